package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/shell"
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
	contents, err := notes.Read(string(file), c.flags.Game.Seed)
	if err != nil {
		return err
	}
	c.style.Brief = false
	if contents.LastLine != nil {
		return c.recapUnmarked(file, contents.LastLine)
	}
	return c.recapMarked(file, contents)
}

func (c *Call) recapMarked(file line.File, contents notes.Contents) error {
	recap := notes.Recap(contents.Marks)
	recap.Earlier = earlierFight(contents.Earlier)
	last := &contents.Marks[len(contents.Marks)-1]
	c.style.Hebrew = hebrewNamesOf(last)
	if recap.End != nil {
		return c.showRecap(recap, "")
	}
	stored, err := c.parseNext(slices.Concat(last.Next, last.Look))
	if err != nil {
		return fmt.Errorf("%s: the last mark has no next: line that can be played: %w", file, err)
	}
	recap.Next = c.rewrite(stored, file)
	c.inheritLook(stored.flags.Look)
	glossary := line.Glossary{Lang: string(c.style.Lang), Hebrew: c.style.Hebrew}
	return c.showRecap(recap, c.nextLines(recap.Next, last.Wanted.OnLine().Spell(&recap.Fight, glossary)))
}

// recapUnmarked goes on from notes that >> or tee wrote. The next command gets no
// --notes, since the GM keeps them in another way.
func (c *Call) recapUnmarked(file line.File, last *notes.LastLine) error {
	if last.End != nil {
		return c.showRecap(report.Unmarked{End: last.End}, "")
	}
	stored, err := c.parseNext(last.Next)
	if err != nil {
		return fmt.Errorf("%s:%d: this next: line cannot be played: %w", file, last.Number, err)
	}
	recap := report.Unmarked{Seed: stored.flags.Game.Seed, Next: c.rewrite(stored, "")}
	c.inheritLook(stored.flags.Look)
	return c.showRecap(recap, c.nextLines(recap.Next, line.Hint{}))
}

func (c *Call) showRecap(recap report.Result, lastLines string) error {
	story, err := c.render(recap)
	if err != nil {
		return err
	}
	return c.deliver(story + lastLines)
}

// earlierFight is the fight that stopped at a mark, or nil for no mark.
func earlierFight(last *notes.Mark) *report.EarlierFight {
	if last == nil {
		return nil
	}
	earlier := &report.EarlierFight{
		Seed:     last.Seed,
		SeedFlag: shell.Join(argv.Words(argv.Encode(line.Flags{Seed: last.Seed}))),
		Round:    last.Began.Round,
		Hebrew:   hebrewNamesOf(last),
	}
	for _, side := range last.Sides {
		earlier.Sides = append(earlier.Sides, side.Name)
	}
	return earlier
}

func hebrewNamesOf(mark *notes.Mark) text.Glossary {
	if !mark.Builtin {
		return nil
	}
	return scenario.HebrewNames()
}

// rewrite writes a stored next: line afresh, so that it takes notes in this file
// alone, or in none if the file is "".
func (c *Call) rewrite(stored *Call, file line.File) []string {
	flags := stored.flags.Game
	flags.Notes = file
	for _, path := range []string{string(flags.Scenario), string(flags.Terrain)} {
		if text.IsPath(path) && text.IsMissing(path) {
			c.warn(path + " is not found from here, so the next: line will not play: go to its folder first")
		}
	}
	words := append([]string{stored.line.Command}, stored.line.Values("")...)
	return append(words, argv.Words(argv.Encode(flags))...)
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
