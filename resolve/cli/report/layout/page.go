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
	if gap := column - p.column; gap > 0 {
		p.put(Prose(strings.Repeat(" ", gap)), gap)
	}
}

// put adds a line of some width. It joins like spans, so that words which were
// split for wrapping are isolated and coloured as one.
func (p *page) put(l Line, width int) {
	p.column += width
	for _, s := range l {
		if last := len(p.current) - 1; last >= 0 && p.current[last].kind == s.kind && p.current[last].tone == s.tone {
			p.current[last].text += s.text
		} else {
			p.current = append(p.current, s)
		}
	}
}

// flow writes a line, wrapping at spaces to the given indent.
func (p *page) flow(l Line, indent int) {
	if width := l.Width(); p.column+width <= p.width {
		p.put(l, width)
		return
	}
	var space, word Line // the first word has no space before it
	for _, s := range l {
		if s.kind == figureKind {
			word = append(word, s)
			continue
		}
		for part := range strings.SplitAfterSeq(s.text, " ") {
			part, endsWord := strings.CutSuffix(part, " ")
			if part != "" {
				word = append(word, span{part, s.kind, s.tone})
			}
			if endsWord {
				p.putWord(space, word, indent)
				space, word = append(space[:0], span{" ", s.kind, s.tone}), word[:0]
			}
		}
	}
	p.putWord(space, word, indent)
}

// putWord begins a new line in place of the space, if the word would not fit after it.
func (p *page) putWord(space, word Line, indent int) {
	width := word.Width()
	if len(space) > 0 && p.column+1+width > p.width {
		p.newline()
		p.padTo(indent)
	} else {
		p.put(space, len(space))
	}
	p.put(word, width)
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
