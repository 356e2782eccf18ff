package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"syscall"

	"skirmish/resolve"
	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/state"
)

// An Output is where a command's result goes: standard output and the notes.
type Output struct {
	app     App
	command string
	flags   Flags
	seed    resolve.Seed // the one given, or a fresh one
	style   report.Style

	piped    shell.Piped // from earlier stages of a pipe, to come before the result
	warnings []string
}

func newOutput(app App, flags Flags, line argv.Line) (Output, error) {
	style, err := flags.style(line)
	if flags.Display.Format = style.Format; style.Format == report.PlainText {
		flags.Display.Format = "" // the default is not carried
	}
	return Output{app: app, command: line.Command, flags: flags, seed: cmp.Or(flags.State.Seed, resolve.NewSeed()), style: style}, err
}

// about is the output for the results of one game.
func (o Output) about(game state.Game) Output {
	o.style.Hebrew, o.warnings = game.Glossary(), slices.Concat(o.warnings, game.Warnings)
	return o
}

// Lang is the code of the language that results are in.
func (o Output) Lang() string { return string(o.style.Lang) }

// Print writes text that is the same in every format.
func (o Output) Print(text string) error { return o.app.print(text) }

// Show prints a result that has no next: line.
func (o Output) Show(result report.Result) error {
	if o.flags.End != nil {
		return fmt.Errorf("--end is a flag of a round and its steps, not of %s", o.command)
	}
	text, err := o.style.Render(result)
	if err != nil {
		return err
	}
	return o.deliver(text, o.noteOf(result))
}

func (o Output) showRounds(game state.Game, rounds []report.Round) error {
	results := make([]report.Result, len(rounds))
	for i, r := range rounds {
		results[i] = r
	}
	text, err := o.style.Render(results...)
	if err != nil {
		return err
	}
	return o.deliver(text+o.lastLines(game, rounds[len(rounds)-1]), o.noteOfRounds(rounds))
}

// nextCommand is the words of a round's next: line.
func (o Output) nextCommand(r report.Round) []string {
	return slices.Concat(r.Next, argv.Line{Flags: argv.Encode(o.flags.Display)}.Words()[1:])
}

// lastLines are a blank line, what to add to the next command if anything, and
// the next: or done: line.
func (o Output) lastLines(game state.Game, r report.Round) string {
	switch {
	case !o.flags.Next || o.style.Format == report.JSON:
		return ""
	case r.End != nil:
		return "\n" + shell.DoneLine(o.style.Summary(*r.End), o.style.Format)
	case o.style.Format == report.Markdown:
		return "\n" + shell.NextLine(o.nextCommand(r), o.style.Format)
	}
	hint := report.Hint{Round: r, Answer: shell.Join(game.ExampleAnswers(&r.Fight))}
	for _, hurt := range game.ExampleHurt(&r.Fight) {
		hint.Hurt = append(hint.Hurt, shell.Join([]string{"--hurt", hurt}))
	}
	return "\n" + shell.AddLines(o.style.Hint(hint, report.Bare)) + shell.NextLine(o.nextCommand(r), o.style.Format)
}

// deliver writes the notes first, because a closed pipe ends the process.
func (o Output) deliver(text, note string) error {
	err := errors.Join(o.note(note), o.Print(o.piped.Body+text))
	for _, warning := range o.warnings {
		o.app.complain("warning: " + warning)
	}
	return err
}

// print ignores a pipe that its reader, such as head, has closed.
func (app App) print(text string) error {
	if _, err := io.WriteString(app.Stdout, text); err != nil && !errors.Is(err, syscall.EPIPE) {
		return fmt.Errorf("cannot write the result: %w", err)
	}
	return nil
}
