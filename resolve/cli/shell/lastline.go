package shell

import (
	"strings"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/internal/text"
)

// The markers of the last lines. They are never translated or coloured.
const (
	nextMarker  = "next: "
	doneMarker  = "done: "
	addMarker   = "add: "   // above a next: line
	notesMarker = "notes: " // above a done: line
)

// NotesLine tells a later stage of a pipe which notes have an ending already.
// A next: line says that with its --notes.
func NotesLine(file string, format layout.Format) string {
	if file == "" {
		return ""
	}
	return notesMarker + Spelling(file, format) + "\n"
}

// Spelling is how a file's name stands in [Piped.Notes].
func Spelling(file string, format layout.Format) string {
	if format == layout.Markdown {
		return text.EscapeMarkdown(file, false)
	}
	return file
}

// AddLines say what to add to the next: line, if there is anything.
func AddLines(hint string) (lines string) {
	for line := range strings.Lines(hint) {
		lines += addMarker + strings.TrimSpace(line) + "\n"
	}
	return lines
}

// NextLine is the last line of a result that another command follows.
func NextLine(words []string, format layout.Format) string {
	command := Command(words)
	fence := ""
	if format == layout.Markdown {
		fence = text.Fence(command, 1)
	}
	return nextMarker + fence + command + fence + "\n"
}

// DoneLine is the last line of a result that ends the skirmish. In Markdown it
// is emphasised, which also tells a later stage of a pipe the format.
func DoneLine(summary string, format layout.Format) string {
	if format == layout.Markdown {
		summary = "*" + summary + "*"
	}
	return doneMarker + summary + "\n"
}
