package cli

import (
	"cmp"
	"errors"
	"fmt"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// Recap tells the fight in a notes file, by default that of --notes, and hands
// on its next: line. It writes no notes itself.
func (c *Call) Recap(file line.File) error {
	file = cmp.Or(file, c.flags.Game.Notes)
	if file == "" {
		return errors.New("the notes are missing: give their file, or --notes")
	}
	if err := c.checkPlaysNothing(); err != nil {
		return err
	}
	marks, err := notes.Standing(string(file), c.flags.Game.Seed)
	if err != nil {
		return err
	}
	recap := notes.Recap(marks)
	last := marks[len(marks)-1]
	glossary := line.Glossary{Lang: string(c.style.Lang)}
	if last.Builtin {
		glossary.Hebrew = scenario.HebrewNames()
	}
	c.style.Hebrew = glossary.Hebrew
	c.style.Brief = false
	lastLines := ""
	if recap.End == nil {
		recap.Next, err = c.rewrite(last.Next, file)
		if err != nil {
			return fmt.Errorf("%s: the last mark has no next: line that can be played: %w", file, err)
		}
		lastLines = c.nextLines(recap.Next, last.Wanted.Spell(&recap.Fight, glossary))
	}
	story, err := c.render(recap)
	if err != nil {
		return err
	}
	return c.deliver(story + lastLines)
}

// rewrite parses a stored next: line and writes it afresh, so that it can only
// be a step of a round whose notes go to the file that was read.
func (c *Call) rewrite(next []string, file line.File) ([]string, error) {
	stored, err := c.parseNext(next)
	if err != nil {
		return nil, err
	}
	flags := stored.flags.Game
	flags.Notes = file
	for _, path := range []string{string(flags.Scenario), string(flags.Terrain)} {
		if text.IsPath(path) && text.IsMissing(path) {
			c.warn(path + " is not found from here, so the next: line will not play: go to its folder first")
		}
	}
	words := append([]string{stored.line.Command}, stored.line.Values("")...)
	return append(words, argv.Words(argv.Encode(flags))...), nil
}

// parseNext parses a next: line from elsewhere, which must be a round or one of its steps.
func (c *Call) parseNext(words []string) (*Call, error) {
	next, err := argv.Tidy(words, c.parser.Model.Node)
	if err != nil {
		return nil, err
	}
	if !line.Command(next.Command).Plays() {
		return nil, fmt.Errorf("%.40q is no step of a round", next.Command)
	}
	return c.parse(next)
}
