package layout

import (
	"github.com/fatih/color"

	"skirmish/resolve/internal/text"
)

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
func (w When) Applies() bool { return w == always || w != Never && !color.NoColor }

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
