package cli

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/text"
)

// noteOf is a result as the notes have it, or "" if there are no notes.
func (o Output) noteOf(result report.Result) string {
	if o.flags.State.Notes == "" {
		return ""
	}
	o.style.Format, o.style.Story = layout.Markdown, true
	return notes.Defuse(o.style.Render(result))
}

// noteRounds gives each result with troops its mark, and ends each finished round
// with its next: line. A brief tale of many rounds does without those lines.
func (o Output) noteRounds(game state.Game, rounds iter.Seq[report.Round]) error {
	if o.flags.State.Notes == "" {
		return nil
	}
	before, began := o.noteOfPiped(), notes.PointOf(o.line.Command, &game.Fight, game.LeftOpen)
	for r := range rounds {
		parts := []string{before, o.noteOf(r)}
		if r.HasTroops() {
			mark := notes.MarkOf(r)
			mark.Seed, mark.Began, mark.Builtin = o.seed, began, game.Glossary().Hebrew != nil
			parts = append(parts, mark.Line())
		}
		goesOn, isTale := r.Finished() && r.End == nil, r.Unattended && o.style.Brief
		if r.HasTroops() && goesOn && !isTale {
			parts = append(parts, notes.Defuse(shell.NextLine(o.nextCommand(r.Next), layout.Markdown)))
		}
		if err := o.note(parts...); err != nil {
			return err
		}
		before, began = "", notes.Point{Round: r.Number + 1}
	}
	return nil
}

// noteOfPiped is what earlier stages of a pipe wrote, unless they put it in these notes themselves.
func (o Output) noteOfPiped() string {
	if o.piped.Body == "" || o.flags.State.Notes == "" || o.pipedHasNotes() {
		return ""
	}
	story := notes.Defuse(o.piped.Story())
	if story == "" || o.piped.Format == layout.Markdown {
		return strings.TrimPrefix(story+"\n", "\n")
	}
	fence := text.Fence(story, 3)
	return fence + "\n" + story + "\n" + fence + "\n"
}

func (o Output) pipedHasNotes() bool {
	own := string(o.flags.State.Notes)
	if slices.ContainsFunc(o.piped.Values("notes"), func(file string) bool { return notes.SameFile(file, own) }) {
		return true
	}
	return o.piped.Notes == shell.Spelling(own, o.piped.Format)
}

// note appends to the scenario's notes whichever parts are not empty.
func (o Output) note(parts ...string) error {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return nil
	}
	if err := notes.Append(string(o.flags.State.Notes), strings.Join(parts, "\n")); err != nil {
		return fmt.Errorf("the result is not in the notes: %w", err)
	}
	return nil
}

// checkNotes refuses to write into a file that the game is read from.
func (o Output) checkNotes(others ...string) error {
	own := string(o.flags.State.Notes)
	if own == "" {
		return nil
	}
	setup, _ := o.setup() // a command that needs it has reported any error
	for _, source := range slices.Concat(setup.Files(), others) {
		if text.IsPath(source) && notes.SameFile(source, own) {
			return fmt.Errorf("--notes %s would write into %s, which the game is read from: choose another file",
				own, source)
		}
	}
	return nil
}
