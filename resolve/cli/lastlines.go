package cli

import (
	"slices"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
)

// nextCommand adds the flags of look to the words of a next: line.
func (o Output) nextCommand(next []string) []string {
	return slices.Concat(next, argv.Words(argv.Encode(o.flags.Display)))
}

// handOver gives the hook the next command, and reports whether Up will bring it.
// Play that has no notes goes on in any file that the typed line appended it to.
func (o Output) handOver(next []string) bool {
	played := o.line.Command
	isPlay := (played == "round" || slices.Contains(notes.Steps, played)) && !o.flags.Odds
	if !isPlay || o.style.Format == layout.JSON || o.flags.State.Notes != "" {
		played = ""
	}
	return o.app.hook.HandOver(next, played)
}

// nextLines are a blank line, what to add to the next command if anything, and
// the next: line. It hands that command to the shell's hook, if there is one,
// and a terminal then needs only a hint.
func (o Output) nextLines(next []string, toAdd report.Hint) string {
	next = o.nextCommand(next)
	askedFor := o.flags.Next != nil && *o.flags.Next
	if askedFor && o.app.hook.IsThere() { // or only this line would be printed
		next = append(next, "--next")
	}
	isRecalled, format := o.handOver(next), o.style.Format
	switch {
	case o.flags.noNext() || format == layout.JSON:
		return ""
	case isRecalled && o.style.Width > 0 && !askedFor:
		return "\n" + o.style.Hint(toAdd) + "\n"
	case format == layout.Markdown: // which is meant for notes
		return "\n" + shell.NextLine(next, format)
	}
	return "\n" + shell.AddLines(o.style.ToAdd(toAdd)) + shell.NextLine(next, format)
}

// doneLines are a blank line and the done: line. It tells the hook that the fight is over.
func (o Output) doneLines(r report.Round) string {
	o.handOver(nil)
	format := o.style.Format
	if o.flags.noNext() || format == layout.JSON {
		return ""
	}
	return "\n" + shell.NotesLine(r.Notes, format) + shell.DoneLine(o.style.Summary(*r.End), format)
}
