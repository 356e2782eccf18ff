package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// Recap tells the fight in a notes file, by default that of --notes, and hands
// on its next: line. It writes no notes itself.
func (o Output) Recap(parser *kong.Kong, file File) error {
	file = cmp.Or(file, o.flags.State.Notes)
	if file == "" {
		return errors.New("the notes are missing: give their file, or --notes")
	}
	if err := o.checkPlaysNothing(); err != nil {
		return err
	}
	marks, err := notes.Standing(string(file), o.flags.State.Seed)
	if err != nil {
		return err
	}
	recap, last, err := notes.Recap(marks)
	if err != nil {
		return err
	}
	glossary := names.Glossary{Lang: o.Lang()}
	if last.Builtin {
		glossary.Hebrew = scenario.HebrewNames()
	}
	o.style.Hebrew, o.style.Brief = glossary.Hebrew, false
	lastLines := ""
	if recap.End == nil {
		recap.Next, err = o.rewrite(parser, last.Next, file)
		if err != nil {
			return fmt.Errorf("%s: the last mark has no next: line that can be played: %w", file, err)
		}
		lastLines = o.nextLines(recap.Next, last.Wanted.Spell(&recap.Fight, glossary))
	}
	if len(recap.Story) < recap.Number {
		o.warn(fmt.Sprintf("the notes have only %d of this fight's %d rounds", len(recap.Story), recap.Number))
	}
	told, err := o.render(recap)
	if err != nil {
		return err
	}
	return o.deliver(told+lastLines, "")
}

// rewrite parses a stored next: line and writes it afresh, so that it can only
// be a step of a round whose notes go to the file that was read.
func (o *Output) rewrite(parser *kong.Kong, next []string, file File) ([]string, error) {
	line, err := argv.Tidy(next, parser.Model.Node)
	if err != nil {
		return nil, err
	}
	if line.Command != "round" && !slices.Contains(notes.Steps, line.Command) {
		return nil, fmt.Errorf("%.40q is no step of a round", line.Command)
	}
	_, parsed, err := o.app.parse(parser, line)
	if err != nil {
		return nil, err
	}
	flags := parsed.flags.State
	flags.Notes = file
	for _, path := range []string{string(flags.Scenario), string(flags.Terrain)} {
		if text.IsPath(path) && text.IsMissing(path) {
			o.warn(path + " is not found from here, so the next: line will not play: go to its folder first")
		}
	}
	return argv.Line{Command: line.Command, Args: line.Args, Flags: argv.Encode(flags)}.Words(), nil
}
