package shell

import (
	"strings"

	"skirmish/resolve/internal/report"
)

// The markers of the last lines. They are never translated or coloured.
const (
	nextMarker = "next: "
	doneMarker = "done: "
	addMarker  = "add: " // above a next: line
)

// AddLines say what to add to the next: line, if there is anything.
func AddLines(hint string) (lines string) {
	for line := range strings.Lines(hint) {
		lines += addMarker + strings.TrimSpace(line) + "\n"
	}
	return lines
}

// NextLine is the last line of a result that another command follows.
func NextLine(words []string, format report.Format) string {
	command, fence := Command(words), ""
	if format == report.Markdown {
		for fence = "`"; strings.Contains(command, fence); {
			fence += "`"
		}
	}
	return nextMarker + fence + command + fence + "\n"
}

// DoneLine is the last line of a result that ends the skirmish. In Markdown it
// is emphasised, which also tells a later stage of a pipe the format.
func DoneLine(summary string, format report.Format) string {
	if format == report.Markdown {
		summary = "*" + summary + "*"
	}
	return doneMarker + summary + "\n"
}
