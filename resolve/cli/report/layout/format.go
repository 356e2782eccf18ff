package layout

import "skirmish/resolve/internal/text"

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
func (f *Format) UnmarshalText(word []byte) error { return text.Choose(f, string(word), formats...) }

// Choices lists the formats for a shell to complete.
func (Format) Choices() []string { return text.Strings(formats) }
