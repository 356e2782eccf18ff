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
	"skirmish/resolve/internal/text"
)

// A Result is something to report, such as a [Round] or a [Volley].
type Result interface {
	blocks(*language) []block
	encode(*json.Encoder, *language) error
}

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

// A Style is how results are written.
type Style struct {
	Format Format
	Lang   Lang
	Color  bool              // in text only
	Width  int               // of text; 0 for the usual 80 columns
	Brief  bool              // without the dice
	Hebrew map[string]string // for some of the names
}

func (s Style) language() *language {
	l := s.Lang.language()
	if l.code, l.brief = s.Lang, s.Brief; s.Lang == Hebrew {
		l.names = s.Hebrew
	}
	return l
}

// Render writes results one after another.
func (s Style) Render(results ...Result) (string, error) {
	var out strings.Builder
	l := s.language()
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for i, result := range results {
		if s.Format == JSON {
			if err := result.encode(encoder, l); err != nil {
				return "", err
			}
			continue
		}
		if i > 0 && (!s.Brief || s.Format == Markdown) {
			out.WriteString("\n")
		}
		if s.Format == Markdown {
			out.WriteString(markdown(result.blocks(l), l.rightToLeft))
		} else {
			out.WriteString(s.terminal(result.blocks(l), l))
		}
	}
	return out.String(), nil
}

// Summary is an ending in a word or two.
func (s Style) Summary(end resolve.End) string {
	return string(s.Lang.language().endings[end.Reason].summary)
}
