package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// A Screen is what text is laid out for.
type Screen struct {
	Width       int // 0 for PageWidth
	Color       bool
	RightToLeft bool
}

// Text writes blocks for the screen.
func (screen Screen) Text(blocks ...Block) string {
	p := page{width: cmp.Or(screen.Width, PageWidth)}
	for _, b := range blocks {
		b.terminal(&p)
	}
	if screen.RightToLeft {
		p.square()
	}
	var out, row strings.Builder
	for _, l := range p.lines {
		row.Reset()
		for _, s := range l {
			text := s.isolated(screen.RightToLeft)
			if screen.Color {
				text = s.tone.paint(text)
			}
			row.WriteString(text)
		}
		out.WriteString(directed(row.String(), screen.RightToLeft) + "\n")
	}
	return out.String()
}

// square pads all lines to one width, so that right-to-left columns line up
// even where a display starts every line at the left.
func (p *page) square() {
	widest := 0
	for _, l := range p.lines {
		widest = max(widest, min(l.Width(), p.width))
	}
	for i, l := range p.lines {
		if len(l) > 0 {
			p.lines[i] = append(l, span{text: strings.Repeat(" ", max(0, widest-l.Width()))})
		}
	}
}

func (h Heading) terminal(p *page) {
	const asideColumn = 58
	p.flow(h.Title.In(Strong), gutter)
	if len(h.Aside) > 0 {
		p.padTo(max(p.column+gutter, min(asideColumn, p.width-h.Aside.Width())))
		p.flow(h.Aside.In(Faint), gutter)
	}
	p.newline()
}

func (para Paragraph) terminal(p *page) {
	p.flow(Line(para), gutter)
	p.newline()
}

func (Gap) terminal(p *page) { p.newline() }

func (l List) terminal(p *page) {
	const noteIndent = 5
	rows := make([][]Line, len(l))
	for i, r := range l {
		cells := slices.Clone(r.Cells)
		switch {
		case r.Place > 0:
			cells[0] = Concat(Number(r.Place), Prose(". "), cells[0])
		case r.Ranked:
			cells[0] = Concat(Prose("-  "), cells[0])
		case len(cells[0]) == 0:
			cells[1] = Concat(Prose(Glue+Glue), cells[1])
		}
		rows[i] = cells
	}
	stops := p.fit(rows)
	for i, r := range l {
		p.row(rows[i], stops)
		for _, note := range r.Notes {
			p.padTo(noteIndent)
			p.flow(note, noteIndent+gutter)
			p.newline()
		}
	}
}

func (g Grid) terminal(p *page) {
	widestInner := p.width/2 - 13 // two such columns fit beside a label
	rows := make([][]Line, len(g))
	for i, r := range g {
		for _, cell := range r.Cells {
			if len(cell) == 1 && cell[0].kind != proseKind {
				cell = Line{{clip(cell[0].text, widestInner), cell[0].kind, cell[0].tone}}
			}
			rows[i] = append(rows[i], cell)
		}
	}
	stops := p.fit(rows)
	for _, cells := range rows {
		p.row(cells, stops)
	}
}

// clip cuts text down to a width, between whole characters.
func clip(text string, width int) string {
	if cells(text) <= width {
		return text
	}
	end := 0
	for g := uniseg.NewGraphemes(text); g.Next() && g.Width() < width; width -= g.Width() {
		_, end = g.Positions()
	}
	return text[:end] + "…"
}

// Wrap breaks the lines of a message between words. A width of 0 leaves them whole.
func Wrap(message string, width int) string {
	var out strings.Builder
	for text := range strings.Lines(message) {
		if width == 0 || cells(text) <= width {
			out.WriteString(text)
			continue
		}
		p, words := page{width: width}, strings.TrimLeft(text, " ")
		p.padTo(len(text) - len(words))
		p.flow(Prose(strings.TrimSuffix(words, "\n")), p.column+gutter)
		p.newline()
		for _, l := range p.lines {
			out.WriteString(l[0].text + "\n") // all of one kind, so one span
		}
	}
	return out.String()
}
