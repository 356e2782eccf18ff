// Package report puts results into words: as text, Markdown or JSON, in any of
// its languages. It decides nothing, and serves the skirmish command alone.
//
// A result composes blocks of styled lines from a language's phrases; text and
// Markdown are two ways to lay those blocks out.
package report

import (
	"encoding/json"
	"slices"
	"strings"

	"skirmish/resolve/shell"
)

// A Result is something to report: a [Round], a [Volley], [Odds] or the [Table].
type Result interface {
	blocks(*language) []block
	encode(*json.Encoder, *language) error
}

// A Look is how results are shown.
type Look struct {
	Format shell.Format
	Lang   Lang
	Color  bool // in text only
}

// Render writes results one after another, without a last line.
func (look Look) Render(results ...Result) (string, error) {
	var out strings.Builder
	l := look.Lang.language()
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for i, result := range results {
		if look.Format == shell.JSON {
			if err := result.encode(encoder, l); err != nil {
				return "", err
			}
			continue
		}
		if i > 0 {
			out.WriteString("\n")
		}
		if look.Format == shell.Markdown {
			out.WriteString(markdown(result.blocks(l), l.rightToLeft))
		} else {
			out.WriteString(text(result.blocks(l), l.rightToLeft, look.Color))
		}
	}
	return out.String(), nil
}

// LastLine is the next: or done: line that follows a round, after a blank one.
// JSON has none.
func (look Look) LastLine(r Round, flags ...shell.Flag) string {
	switch {
	case look.Format == shell.JSON:
		return ""
	case r.End != nil:
		return "\n" + look.Format.DoneLine(string(look.Lang.language().endings[r.End.Reason].summary))
	}
	next := r.Next
	next.Flags = slices.Concat(next.Flags, flags)
	return "\n" + look.Format.NextLine(next)
}
