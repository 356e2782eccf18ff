// Package layout sets styled lines out as text for a terminal, or as Markdown:
// wrapping, columns, colour, direction and escapes. It knows nothing of the game.
package layout

import (
	"github.com/fatih/color"

	"skirmish/resolve/internal/text"
)

// A Block is a part of a result that can lay itself out in both formats.
type Block interface {
	terminal(*page)
	markdown(*document)
}

type (
	// A Heading begins every result.
	Heading struct{ Title, Aside Text }

	// A Paragraph is a line that wraps.
	Paragraph Text

	// A List is rows whose cells line up on a terminal.
	List []Row

	// Notes are notes that belong to no row.
	Notes []Note

	// A Grid is a table. Its first row is the head.
	Grid []Row

	// A ByFormat is one block on a terminal and another in Markdown.
	ByFormat struct{ OnTerminal, InMarkdown Block }

	// A Gap is a blank line on a terminal. Markdown has one after every block.
	Gap struct{}
)

// A Row belongs to a List or a Grid.
type Row struct {
	Cells  []Text // the first labels the row
	Ranked bool   // whether the row is part of a ranking
	Place  int    // its place in that ranking, or 0 for none
	Notes  []Note // the notes that go under the row
}

// A Note is a sentence or several.
type Note struct {
	Text Text
	// Aside stands apart and dim after the text, so that one who reads aloud can stop before it.
	Aside Text
	// IsUnder indents the note under the last note that is not indented.
	IsUnder bool
}

// RowOf is a row that has only cells.
func RowOf(cells ...Text) Row { return Row{Cells: cells} }

func (b ByFormat) terminal(p *page)     { b.OnTerminal.terminal(p) }
func (b ByFormat) markdown(d *document) { b.InMarkdown.markdown(d) }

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
func (f *Format) UnmarshalText(word []byte) error {
	return text.Choose(f, string(word), formats...)
}

// Choices lists the formats for a shell to complete.
func (Format) Choices() []string { return text.Strings(formats) }

// When says when to use colour. The zero When is auto.
type When string

// The times to use colour.
const (
	auto   When = "auto"
	always When = "always"
	Never  When = "never"
)

var whens = []When{auto, always, Never}

// UnmarshalText reads auto, always or never in any letter case.
func (w *When) UnmarshalText(word []byte) error { return text.Choose(w, string(word), whens...) }

// Choices lists the values for a shell to complete.
func (When) Choices() []string { return text.Strings(whens) }

// Applies reports whether to colour standard output. Left to auto, that takes
// a terminal, no NO_COLOR, and a TERM other than dumb.
func (w When) Applies() bool {
	switch w {
	case always:
		return true
	case Never:
		return false
	}
	return !color.NoColor
}

var palette = [...][]color.Attribute{
	Faint:  {color.Faint},
	Strong: {color.Bold},
	Good:   {color.FgGreen, color.Bold},
	Wary:   {color.FgYellow},
	Bad:    {color.FgRed, color.Bold},
	Red:    {color.FgRed},
	Green:  {color.FgGreen},
	Joker:  {color.FgMagenta, color.Bold},
}

func (t Tone) paint(text string) string {
	if t == Normal {
		return text
	}
	paint := color.New(palette[t]...)
	paint.EnableColor()
	return paint.Sprint(text)
}
