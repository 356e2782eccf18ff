// Package report puts results into words: as text or Markdown, in any of
// its languages. It decides nothing.
//
// A result composes blocks of styled lines from a language's phrases; text and
// Markdown are two ways to lay those blocks out.
package report

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
)

type prose = layout.Line

// A Result is something to report, such as a [Round] or a [Volley].
type Result interface {
	blocks(*voice) []layout.Block
}

// A Style is how results are written.
type Style struct {
	Format layout.Format
	Lang   language.Code
	Color  bool              // in text only
	Width  int               // of text; 0 for the usual 80 columns
	Brief  bool              // without the dice
	Story  bool              // without what is meant for the table at that moment, as in the notes
	Hebrew map[string]string // for some of the names
}

// Render writes a result as Markdown, or else as text.
func (s Style) Render(result Result) string {
	l := s.voice()
	if s.Format == layout.Markdown {
		return layout.ToMarkdown(result.blocks(l), l.RightToLeft)
	}
	return s.screen(l).Text(result.blocks(l)...)
}

// Summary is an ending in a word or two.
func (s Style) Summary(end resolve.End) string {
	return string(s.Lang.Language().Endings[end.Reason].Summary)
}

func (s Style) screen(l *voice) layout.Screen {
	return layout.Screen{Width: s.Width, Color: s.Color, RightToLeft: l.RightToLeft}
}
