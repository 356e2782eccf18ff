package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/hint"
	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/record"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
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
	if o.flags.End != nil {
		return errors.New("--end is a flag of a round and its steps, not of " + o.line.Command)
	}
	if o.flags.Odds {
		return errors.New("--odds is a flag of a round and its steps, not of " + o.line.Command)
	}
	return o.show(result)
}

// show prints a result that has no next: line.
func (o Output) show(result report.Result) error {
	text, err := o.render(result)
	if err != nil {
		return err
	}
	return o.deliver(text, o.noteOf(result))
}

func (o Output) render(result report.Result) (string, error) {
	if o.style.Format == layout.JSON {
		return record.Encode(result, o.style.Lang)
	}
	return o.style.Render(result), nil
}

func (o Output) showRounds(game state.Game, rounds []report.Round) error {
	var told strings.Builder
	for i, r := range rounds {
		text, err := o.render(r)
		if err != nil {
			return err
		}
		if i > 0 {
			told.WriteString(o.betweenRounds())
		}
		told.WriteString(text)
	}
	return o.deliver(told.String()+o.lastLines(game, rounds[len(rounds)-1]), o.noteOfRounds(rounds))
}

// betweenRounds is a blank line, except in JSON and in brief text.
func (o Output) betweenRounds() string {
	if o.style.Format == layout.JSON || o.style.Format == layout.PlainText && o.style.Brief {
		return ""
	}
	return "\n"
}

// nextCommand is the words of a round's next: line.
func (o Output) nextCommand(r report.Round) []string {
	return slices.Concat(r.Next, argv.Words(argv.Encode(o.flags.Display)))
}

// lastLines are a blank line, what to add to the next command if anything, and
// the next: or done: line. It hands that command to the shell's hook, if there
// is one, and a terminal then needs only a hint.
func (o Output) lastLines(game state.Game, r report.Round) string {
	var next []string
	if r.End == nil {
		next = o.nextCommand(r)
	}
	hook, format := shell.HandOver(next), o.style.Format
	if o.flags.noNext() || format == layout.JSON {
		return ""
	}
	if r.End != nil {
		return "\n" + shell.NotesLine(r.Notes, format) + shell.DoneLine(o.style.Summary(*r.End), format)
	}
	toAdd := hint.Of(&r.Fight).Spell(&r.Fight, game.Glossary())
	switch {
	case hook == shell.Recall && o.style.Width > 0:
		return "\n" + o.style.Hint(toAdd) + "\n"
	case format == layout.Markdown: // which is meant for notes
		return "\n" + shell.NextLine(next, format)
	}
	return "\n" + shell.AddLines(o.style.ToAdd(toAdd)) + shell.NextLine(next, format)
}

// deliver writes the notes first, because a closed pipe ends the process.
func (o Output) deliver(text, note string) error {
	err := errors.Join(o.note(o.noteOfPiped(), note), o.Print(o.piped.Body+text))
	for _, warning := range o.warnings {
		o.app.complain("warning: " + warning)
	}
	return err
}
