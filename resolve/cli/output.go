package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/report/record"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/state"
)

// An Output is where a command's result goes: standard output and the notes.
type Output struct {
	app   App
	line  argv.Line
	flags *Flags
	seed  resolve.Seed // the one given, or a fresh one
	style report.Style
	setup func() (Setup, error)

	piped    shell.Piped // from earlier stages of a pipe, to come before the result
	warnings []string
}

func newOutput(app App, flags Flags, line argv.Line) (Output, error) {
	if last, _ := line.Last("color", "no-color"); last.Name == "no-color" && flags.NoColor {
		flags.Display.Color = layout.Never
	}
	style, err := flags.style(line)
	style.Width = terminalWidth(app.Stdout)
	flags.Display.Format = style.Format
	if style.Format == layout.PlainText {
		flags.Display.Format = "" // the default is not carried
	}
	out := Output{app: app, line: line, flags: &flags, seed: cmp.Or(flags.State.Seed, resolve.NewSeed()), style: style}
	out.warn(countSlips(line)...)
	out.warn(swallowedAnswers(line)...)
	return out, err
}

func (o *Output) warn(warnings ...string) { o.warnings = slices.Concat(o.warnings, warnings) }

// about is the output for the results of one game.
func (o Output) about(game state.Game) Output {
	o.style.Hebrew, o.warnings = game.Glossary().Hebrew, slices.Concat(o.warnings, game.Warnings)
	return o
}

// Lang is the code of the language that results are in.
func (o Output) Lang() string { return string(o.style.Lang) }

// Print writes text that is the same in every format.
func (o Output) Print(text string) error { return o.app.print(text) }

// Show prints the result of a command that plays no round.
func (o Output) Show(result report.Result) error {
	if err := o.checkPlaysNothing(); err != nil {
		return err
	}
	return o.show(result)
}

func (o Output) checkPlaysNothing() error {
	const refusal = "%s is a flag of a round and its steps, not of %s"
	switch {
	case o.flags.End != nil:
		return fmt.Errorf(refusal, "--end", o.line.Command)
	case o.flags.Odds:
		return fmt.Errorf(refusal, "--odds", o.line.Command)
	case len(o.flags.Say) > 0:
		return fmt.Errorf(refusal, "--say", o.line.Command)
	}
	return nil
}

// show prints a result that has no next: line.
func (o Output) show(result report.Result) error {
	if err := o.checkNotes(); err != nil {
		return err
	}
	text, err := o.render(result)
	if err != nil {
		return err
	}
	return o.deliver(text, o.noteOf(result))
}

func (o Output) render(result report.Result) (string, error) {
	if o.style.Format == layout.JSON {
		return record.Encode(result, o.style)
	}
	return o.style.Render(result), nil
}

// deliver writes the notes first, because a closed pipe ends the process.
func (o Output) deliver(text, note string) error {
	defer o.app.warn(o.warnings...)
	return errors.Join(o.note(o.noteOfPiped(), note), o.Print(o.piped.Body+text))
}
