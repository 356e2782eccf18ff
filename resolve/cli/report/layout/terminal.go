package layout

import (
	"cmp"
	"math"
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
	var out strings.Builder
	for _, l := range p.lines {
		var row strings.Builder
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
	p.flow(Text(para), gutter)
	p.newline()
}

func (Gap) terminal(p *page) { p.newline() }

func (l List) terminal(p *page) {
	rows := make([][]Text, len(l))
	for i, r := range l {
		cells := slices.Clone(r.Cells)
		switch {
		case r.Place > 0:
			cells[0] = Concat(Number(r.Place), Prose(". "), cells[0])
		case r.Ranked:
			cells[0] = Concat(Prose("-  "), cells[0])
		}
		rows[i] = cells
	}
	stops := p.fit(rows)
	for i, r := range l {
		p.row(rows[i], stops)
		for _, note := range r.Notes {
			p.note(note, underRow)
		}
	}
}

func (notes Notes) terminal(p *page) {
	for _, note := range notes {
		p.note(note, 0)
	}
}

// note sets an aside in a column of its own where there is room, and else as far to
// that side as it fits.
func (p *page) note(n Note, indent int) {
	const asideColumn = 56
	if n.IsUnder {
		indent += gutter
	}
	p.padTo(indent)
	p.flow(n.Text, indent+gutter)
	if len(n.Aside) > 0 {
		column := min(asideColumn, p.width-n.Aside.Width())
		if p.column+gutter+n.Aside.Width() > p.width {
			p.newline()
			column = max(column, indent+2*gutter)
		}
		p.padTo(max(column, p.column+gutter))
		p.flow(n.Aside.In(Faint), indent+2*gutter)
	}
	p.newline()
}

func (g Grid) terminal(p *page) {
	widestInner := p.width/2 - 13 // Two such columns fit beside a label.
	rows := make([][]Text, len(g))
	for i, r := range g {
		for _, cell := range r.Cells {
			if len(cell) == 1 && cell[0].kind != proseKind {
				clipped := cell[0]
				clipped.text = clip(clipped.text, widestInner)
				cell = Text{clipped}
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
	if uniseg.StringWidth(text) <= width {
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
		if width == 0 || uniseg.StringWidth(text) <= width {
			out.WriteString(text)
			continue
		}
		p := page{width: width}
		words := strings.TrimLeft(text, " ")
		p.padTo(len(text) - len(words))
		p.flow(Prose(strings.TrimSuffix(words, "\n")), p.column+gutter)
		p.newline()
		for _, l := range p.lines {
			out.WriteString(l[0].text + "\n") // The line is all of one kind, so it is one span.
		}
	}
	return out.String()
}

// PageWidth is the widest that results are wrapped to.
const PageWidth = 80

// A page is terminal lines being filled and wrapped.
type page struct {
	width   int
	lines   []Text
	current Text
	column  int
}

func (p *page) newline() {
	p.lines = append(p.lines, p.current)
	p.current = nil
	p.column = 0
}

func (p *page) padTo(column int) {
	if gap := column - p.column; gap > 0 {
		p.put(Prose(strings.Repeat(" ", gap)))
	}
}

// put adds a line without wrapping it. It joins like spans, so that words which were
// split for wrapping are isolated and coloured as one.
func (p *page) put(l Text) {
	p.column += l.Width()
	for _, s := range l {
		last := len(p.current) - 1
		if last >= 0 && p.current[last].kind == s.kind && p.current[last].tone == s.tone {
			p.current[last].text += s.text
		} else {
			p.current = append(p.current, s)
		}
	}
}

// flow writes a line, wrapping at spaces to the given indent.
func (p *page) flow(l Text, indent int) {
	if p.column+l.Width() <= p.width {
		p.put(l)
		return
	}
	var space, word Text // The first word has no space before it.
	for _, s := range l {
		if s.kind == figureKind {
			word = append(word, s)
			continue
		}
		for part := range strings.SplitAfterSeq(s.text, " ") {
			part, endsWord := strings.CutSuffix(part, " ")
			if part != "" {
				word = append(word, span{text: part, kind: s.kind, tone: s.tone})
			}
			if endsWord {
				p.putWord(space, word, indent)
				space = Text{{text: " ", kind: s.kind, tone: s.tone}}
				word = nil
			}
		}
	}
	p.putWord(space, word, indent)
}

// putWord begins a new line in place of the space, if the word would not fit after it.
func (p *page) putWord(space, word Text, indent int) {
	if len(space) > 0 && p.column+1+word.Width() > p.width {
		p.newline()
		p.padTo(indent)
	} else {
		p.put(space)
	}
	p.put(word)
}

const (
	gutter     = 2
	underRow   = 5  // the indent of a row's notes
	lastColumn = 24 // the most that the last column may claim; it can wrap
)

// stops finds where the columns of some rows begin. If they are too wide
// together, the widest inner column gives way, and its longest cells stick out.
// A label wider than maxLabel gets a line to itself.
func (p *page) stops(rows [][]Text, maxLabel int) []int {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if width := cell.Width(); i > 0 || width <= maxLabel {
				widths[i] = max(widths[i], width)
			}
		}
	}
	last := len(widths) - 1
	widths[last] = min(widths[last], lastColumn)
	excess := gutter*last - p.width
	for _, width := range widths {
		excess += width
	}
	for ; excess > 0 && last > 1; excess-- {
		inner := widths[1:last]
		inner[slices.Index(inner, slices.Max(inner))]--
	}
	starts := make([]int, len(widths))
	for i := range last {
		starts[i+1] = starts[i] + widths[i] + gutter
	}
	return starts
}

// fit gives the stops at which rows take the fewest lines: with their labels
// beside them if that works, and else with the longer labels above.
func (p *page) fit(rows [][]Text) (best []int) {
	fewest := math.MaxInt
	for _, maxLabel := range []int{p.width / 2, 12, 0} {
		trial := page{width: p.width}
		tried := p.stops(rows, maxLabel)
		for _, cells := range rows {
			trial.row(cells, tried)
		}
		if len(trial.lines) < fewest {
			best = tried
			fewest = len(trial.lines)
		}
	}
	return best
}

func (p *page) row(cells []Text, stops []int) {
	for i, cell := range cells {
		if len(cell) == 0 {
			continue
		}
		if start := p.column + gutter; p.column > 0 && start > stops[i] {
			if i == 1 || start+cell.Width() > p.width {
				p.newline()
			} else {
				p.padTo(start)
			}
		}
		p.padTo(stops[i])
		p.flow(cell, stops[i]+gutter)
	}
	p.newline()
}
