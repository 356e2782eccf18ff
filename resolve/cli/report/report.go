// Package report puts results into words: as text or Markdown, in any of
// its languages. It decides nothing.
//
// A result composes blocks of styled lines from a language's phrases; text and
// Markdown are two ways to lay those blocks out.
package report

import (
	"cmp"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

type prose = layout.Text

// A Result is something to report, such as a [Round] or a [Volley].
type Result interface {
	blocks(*voice) []layout.Block
}

// A Style is how results are written.
type Style struct {
	Format layout.Format
	Lang   language.Code
	Color  bool          // whether to colour text; Markdown has no colour
	Width  int           // the width of text; 0 for the usual 80 columns
	Brief  bool          // whether to leave out the dice
	Story  bool          // whether to leave out what the table is asked to do, as the notes do
	Hebrew text.Glossary // the Hebrew for those names that have one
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

// Hint says how to go on, to a GM whose next command is the newest in the shell's history.
func (s Style) Hint(h line.Hint) string {
	l := s.voice()
	hint := l.RecallOnly.With()
	if wanted := l.wanted(h); wanted != nil {
		hint = l.Recall.With(wanted)
	}
	return strings.TrimSuffix(s.screen(l).Text(layout.Paragraph(hint)), "\n")
}

// ToAdd says only what to add to the next command, if anything. It leaves room for a
// short marker before each line.
func (s Style) ToAdd(h line.Hint) string {
	const marker = 5
	l := s.voice()
	s.Width = cmp.Or(s.Width, layout.PageWidth) - marker
	return strings.TrimSuffix(s.screen(l).Text(layout.Paragraph(l.wanted(h))), "\n")
}

// wanted lists what the GM can add to a line, each with examples in brackets.
func (l *voice) wanted(h line.Hint) prose {
	withExamples := func(what prose, examples []string) prose {
		if len(examples) == 0 {
			return nil
		}
		all := layout.Quoted(examples[0]).Unbroken()
		for _, example := range examples[1:] {
			all = l.Or.With(all, layout.Quoted(example).Unbroken())
		}
		return layout.Words(what, layout.Bracketed(all))
	}
	answer := l.Wants[h.Need].With(l.skill(h.Trait))
	if h.Modifier != 0 {
		answer = l.Before.With(answer, layout.Signed(h.Modifier))
	}
	wanted := l.List([]prose{
		withExamples(answer, h.Answers),
		withExamples(l.AnySoak.With(), h.Soaks),
		withExamples(l.AnyRecovery.With(), h.Recoveries),
	})
	if wanted == nil && h.Need == fight.Harm {
		return l.LastHarm.With()
	}
	return wanted
}
