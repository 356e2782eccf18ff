package shell

import (
	"strings"

	"skirmish/resolve/plain"
)

// A Format is a way to write results.
type Format string

// The formats.
const (
	PlainText Format = "text"
	Markdown  Format = "markdown"
	JSON      Format = "json"
)

var formats = []Format{PlainText, Markdown, JSON}

// UnmarshalText reads a format in any letter case.
func (f *Format) UnmarshalText(text []byte) error { return plain.Choose(f, string(text), formats...) }

// Choices lists the formats for a shell to complete.
func (Format) Choices() []string { return plain.Strings(formats) }

// The markers of a last line. They are never translated or coloured.
const (
	nextMarker = "next: "
	doneMarker = "done: "
)

// NextLine is the last line of a result that leads on to a command.
func (f Format) NextLine(next Line) string {
	command, fence := next.String(), ""
	if f == Markdown {
		for fence = "`"; strings.Contains(command, fence); {
			fence += "`"
		}
	}
	return nextMarker + fence + command + fence + "\n"
}

// DoneLine is the last line of a result that ends the skirmish. In Markdown it
// is emphasised, which also tells a later stage the format.
func (f Format) DoneLine(summary string) string {
	if f == Markdown {
		summary = "*" + summary + "*"
	}
	return doneMarker + summary + "\n"
}
