package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

func (s Style) terminal(blocks []block, l *language) string {
	p, rightToLeft, colored := page{width: cmp.Or(s.Width, PageWidth)}, l.rightToLeft, s.Color
	for _, b := range blocks {
		b.terminal(&p)
	}
	if rightToLeft {
		p.square()
	}
	var out, row strings.Builder
	for _, l := range p.lines {
		row.Reset()
		for _, s := range l {
			text := s.isolated(rightToLeft)
			if colored {
				text = s.tone.paint(text)
			}
			row.WriteString(text)
		}
		out.WriteString(directed(row.String(), rightToLeft) + "\n")
	}
	return out.String()
}

// square pads all lines to one width, so that right-to-left columns line up
// even where a display starts every line at the left.
func (p *page) square() {
	widest := 0
	for _, l := range p.lines {
		widest = max(widest, min(l.width(), p.width))
	}
	for i, l := range p.lines {
		if len(l) > 0 {
			p.lines[i] = append(l, span{text: strings.Repeat(" ", max(0, widest-l.width()))})
		}
	}
}

func (h heading) terminal(p *page) {
	const seedColumn = 58
	p.flow(h.title.in(strong), gutter)
	if len(h.seed) > 0 {
		p.padTo(max(p.column+gutter, min(seedColumn, p.width-h.seed.width())))
		p.flow(h.seed.in(faint), gutter)
	}
	p.newline()
}

func (para paragraph) terminal(p *page) {
	p.flow(line(para), gutter)
	p.newline()
}

func (gap) terminal(p *page) { p.newline() }

func (l list) terminal(p *page) {
	const noteIndent = 5
	rows := make([][]line, len(l))
	for i, r := range l {
		cells := slices.Clone(r.cells)
		switch {
		case r.place > 0:
			cells[0] = concat(number(r.place), prose(". "), cells[0])
		case r.ranked:
			cells[0] = concat(prose("-  "), cells[0])
		case len(cells[0]) == 0:
			cells[1] = concat(prose(glue+glue), cells[1])
		}
		rows[i] = cells
	}
	stops := p.fit(rows)
	for i, r := range l {
		p.row(rows[i], stops)
		for _, note := range r.notes {
			p.padTo(noteIndent)
			p.flow(note, noteIndent+gutter)
			p.newline()
		}
	}
}

func (g grid) terminal(p *page) {
	widestInner := p.width/2 - 13 // two such columns fit beside a label
	rows := make([][]line, len(g))
	for i, r := range g {
		for _, cell := range r.cells {
			if len(cell) == 1 && cell[0].kind != proseKind {
				cell = line{{clip(cell[0].text, widestInner), cell[0].kind, cell[0].tone}}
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
		if width == 0 || cells(text) <= width+1 {
			out.WriteString(text)
			continue
		}
		p, words := page{width: width}, strings.TrimLeft(text, " ")
		p.padTo(len(text) - len(words))
		p.flow(prose(strings.TrimSuffix(words, "\n")), p.column+gutter)
		p.newline()
		for _, l := range p.lines {
			out.WriteString(l[0].text + "\n") // all of one kind, so one span
		}
	}
	return out.String()
}
