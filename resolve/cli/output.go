package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall"

	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
)

// An Output is where a command's result goes: standard output and the notes.
type Output struct {
	app     App
	command string
	flags   Flags
	style   report.Style
	copied  string // from earlier stages of a pipe, to come before the result
}

func newOutput(app App, flags Flags, line argv.Line) (Output, error) {
	style, err := flags.style(line)
	if flags.Display.Format = style.Format; style.Format == report.PlainText {
		flags.Display.Format = "" // the default is not carried
	}
	return Output{app: app, command: line.Command, flags: flags, style: style}, err
}

// Lang is the code of the language that results are in.
func (o Output) Lang() string { return string(o.style.Lang) }

// Print writes text that is the same in every format.
func (o Output) Print(text string) error { return o.app.print(text) }

// Show prints a result that has no next: line.
func (o Output) Show(result report.Result) error { return o.deliver([]report.Result{result}, "") }

// lastLine is the next: or done: line after a round, with a blank line above it.
func (o Output) lastLine(r report.Round) string {
	switch {
	case !o.flags.Next || o.style.Format == report.JSON:
		return ""
	case r.End != nil:
		return "\n" + shell.DoneLine(o.style.Summary(*r.End), o.style.Format)
	}
	display := argv.Line{Flags: argv.Encode(o.flags.Display)}.Words()[1:]
	return "\n" + shell.NextLine(slices.Concat(r.Next, display), o.style.Format)
}

// deliver writes the notes first, because a closed pipe ends the process.
func (o Output) deliver(results []report.Result, lastLine string) error {
	text, err := o.style.Render(results...)
	if err != nil {
		return err
	}
	return errors.Join(o.note(results), o.Print(o.copied+text+lastLine))
}

// print ignores a pipe that its reader, such as head, has closed.
func (app App) print(text string) error {
	if _, err := io.WriteString(app.Stdout, text); err != nil && !errors.Is(err, syscall.EPIPE) {
		return fmt.Errorf("cannot write the result: %w", err)
	}
	return nil
}
