package layout

import (
	"math"
	"slices"
	"strings"
)

// PageWidth is the widest that results are wrapped to.
const PageWidth = 80

// A page is terminal lines being filled and wrapped.
type page struct {
	width   int
	lines   []Line
	current Line
	column  int
}

func (p *page) newline() {
	p.lines, p.current, p.column = append(p.lines, p.current), nil, 0
}

func (p *page) padTo(column int) {
	if column > p.column {
		p.put(span{text: strings.Repeat(" ", column-p.column)})
	}
}

// put joins like spans, so that words which were split for wrapping are
// isolated and coloured as one.
func (p *page) put(s span) {
	p.column += cells(s.text)
	if last := len(p.current) - 1; last >= 0 && p.current[last].kind == s.kind && p.current[last].tone == s.tone {
		p.current[last].text += s.text
	} else {
		p.current = append(p.current, s)
	}
}

// flow writes a line, wrapping at spaces to the given indent.
func (p *page) flow(l Line, indent int) {
	if p.column+l.Width() <= p.width {
		for _, s := range l {
			p.put(s)
		}
		return
	}
	for i, word := range splitWords(l) {
		if i > 0 && p.column+word.Width() > p.width {
			p.newline()
			p.padTo(indent)
			word = word[1:]
		}
		for _, s := range word {
			p.put(s)
		}
	}
}

// splitWords gives each word but the first its leading space as a span of its own.
func splitWords(l Line) []Line {
	words := []Line{nil}
	for _, s := range l {
		parts := []string{s.text}
		if s.kind != figureKind {
			parts = strings.Split(s.text, " ")
		}
		for i, part := range parts {
			if i > 0 {
				words = append(words, Line{{" ", s.kind, s.tone}})
			}
			if part != "" {
				words[len(words)-1] = append(words[len(words)-1], span{part, s.kind, s.tone})
			}
		}
	}
	return words
}

const (
	gutter     = 2
	lastColumn = 24 // the most that the last column may claim; it can wrap
)

// stops finds where the columns of some rows begin. If they are too wide
// together, the widest inner column gives way, and its longest cells stick out.
// A label wider than maxLabel gets a line to itself.
func (p *page) stops(rows [][]Line, maxLabel int) []int {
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
func (p *page) fit(rows [][]Line) (best []int) {
	fewest := math.MaxInt
	for _, maxLabel := range []int{p.width / 2, 12, 0} {
		trial := page{width: p.width}
		tried := p.stops(rows, maxLabel)
		if slices.Equal(tried, best) {
			continue
		}
		for _, cells := range rows {
			trial.row(cells, tried)
		}
		if len(trial.lines) < fewest {
			best, fewest = tried, len(trial.lines)
		}
		if fewest == len(rows) {
			break
		}
	}
	return best
}

func (p *page) row(cells []Line, stops []int) {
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
