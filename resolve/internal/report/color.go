package report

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
	faint:  {color.Faint},
	strong: {color.Bold},
	good:   {color.FgGreen, color.Bold},
	wary:   {color.FgYellow},
	bad:    {color.FgRed, color.Bold},
	red:    {color.FgRed},
	green:  {color.FgGreen},
	joker:  {color.FgMagenta, color.Bold},
}

func (t tone) paint(text string) string {
	if t == normal {
		return text
	}
	paint := color.New(palette[t]...)
	paint.EnableColor()
	return paint.Sprint(text)
}
