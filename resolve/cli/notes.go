package cli

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// noteOf is a result as the notes have it, or "" if there are no notes.
func (c *Call) noteOf(result report.Result) string {
	if c.flags.Game.Notes == "" {
		return ""
	}
	style := c.style
	style.Format = layout.Markdown
	style.Story = true
	return notes.EscapeMarks(style.Render(result))
}

// noteRounds writes each result to the notes, with its mark.
func (c *Call) noteRounds(game *line.Game, rounds iter.Seq[report.Round]) error {
	if c.flags.Game.Notes == "" {
		return nil
	}
	piped := c.noteOfPiped()
	began := notes.PointOf(c.command(), &game.Fight, len(game.LeftOpen))
	began.Recorded = c.flags.Game.LinesRecorded()
	for r := range rounds {
		if err := c.note(piped, c.noteOf(r), c.markOf(game, r, began), c.nextLineOf(r)); err != nil {
			return err
		}
		piped = ""
		began = notes.Point{Round: r.Number + 1}
	}
	return nil
}

func (c *Call) markOf(game *line.Game, r report.Round, began notes.Point) string {
	r.Fight = game.WithAllSides(r.Fight)
	mark := notes.MarkOf(r)
	mark.Seed = c.seed
	mark.Began = began
	mark.Builtin = game.Names.Hebrew != nil
	if r.End == nil {
		mark.Look = c.withLook(nil)
	}
	return mark.Comment()
}

// nextLineOf is a result's next: line for the notes, or "". They have one
// wherever an evening may end: after a round, and after a line that only records.
func (c *Call) nextLineOf(r report.Round) string {
	switch {
	case r.End != nil:
		return ""
	case r.Asked == fight.PlayOut && c.style.Brief: // Many rounds in brief read as one story.
		return ""
	case r.Finished() || r.Asked == fight.Record:
		return notes.EscapeMarks(shell.NextLine(c.withLook(r.Next), layout.Markdown))
	}
	return ""
}

// noteOfPiped is what earlier stages of a pipe wrote, unless they put it in these notes themselves.
func (c *Call) noteOfPiped() string {
	if c.pipedText() == "" || c.flags.Game.Notes == "" || c.pipedHasNotes() {
		return ""
	}
	story := notes.EscapeMarks(c.piped.Story())
	if story == "" || c.piped.Format == layout.Markdown {
		return strings.TrimPrefix(story+"\n", "\n")
	}
	fence := text.Fence(story, 3)
	return fence + "\n" + story + "\n" + fence + "\n"
}

func (c *Call) pipedHasNotes() bool {
	own := string(c.flags.Game.Notes)
	isOwn := func(file string) bool { return notes.SameFile(file, own) }
	if slices.ContainsFunc(c.piped.Values("notes"), isOwn) {
		return true
	}
	return c.piped.Notes == shell.Spelling(own, c.piped.Format)
}

// note appends to the scenario's notes whichever parts are not empty.
func (c *Call) note(parts ...string) error {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 || c.isTrial {
		return nil
	}
	if err := notes.Append(string(c.flags.Game.Notes), strings.Join(parts, "\n")); err != nil {
		return fmt.Errorf("the result is not in the notes: %w", err)
	}
	return nil
}

// checkNotes refuses to write into a file that the game is read from.
func (c *Call) checkNotes(others ...string) error {
	own := string(c.flags.Game.Notes)
	if own == "" {
		return nil
	}
	for _, source := range append(others, c.sources()...) {
		if text.IsPath(source) && notes.SameFile(source, own) {
			return fmt.Errorf("--notes %s would write into %s, which the game is read from: choose another file",
				own, source)
		}
	}
	return nil
}

// sources are the scenario and the terrains that a line names, as files or as built-in ones.
func (c *Call) sources() []string {
	file, _ := c.scenario() // A command that needs it has reported any error.
	return []string{string(c.flags.Game.Scenario), string(c.flags.Game.Terrain), string(file.Terrain)}
}
