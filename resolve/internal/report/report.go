// Package report puts results into words: as text, Markdown or JSON, in any of
// its languages. It decides nothing.
//
// A result composes blocks of styled lines from a language's phrases; text and
// Markdown are two ways to lay those blocks out.
package report

import (
	"encoding/json"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/language"
	"skirmish/resolve/internal/layout"
)

type line = layout.Line

// A Result is something to report, such as a [Round] or a [Volley].
type Result interface {
	blocks(*voice) []layout.Block
	encode(*json.Encoder, *voice) error
}

// A Style is how results are written.
type Style struct {
	Format layout.Format
	Lang   language.Code
	Color  bool              // in text only
	Width  int               // of text; 0 for the usual 80 columns
	Brief  bool              // without the dice
	Hebrew map[string]string // for some of the names
}

// Render writes results one after another.
func (s Style) Render(results ...Result) (string, error) {
	var out strings.Builder
	l := s.voice()
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for i, result := range results {
		if s.Format == layout.JSON {
			if err := result.encode(encoder, l); err != nil {
				return "", err
			}
			continue
		}
		if i > 0 && (!s.Brief || s.Format == layout.Markdown) {
			out.WriteString("\n")
		}
		if s.Format == layout.Markdown {
			out.WriteString(layout.ToMarkdown(result.blocks(l), l.RightToLeft))
		} else {
			out.WriteString(s.screen(l).Text(result.blocks(l)...))
		}
	}
	return out.String(), nil
}

// Summary is an ending in a word or two.
func (s Style) Summary(end resolve.End) string {
	return string(s.Lang.Language().Endings[end.Reason].Summary)
}

func (s Style) screen(l *voice) layout.Screen {
	return layout.Screen{Width: s.Width, Color: s.Color, RightToLeft: l.RightToLeft}
}
