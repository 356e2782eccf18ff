package report

import (
	"cmp"
	"slices"

	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/odds"
)

// A Tuning is the odds of one fight for each of some numbers of a unit.
type Tuning struct {
	Unit fight.Place
	Rows []FightOdds
}

// A measure is one figure of a side in each row.
type measure struct {
	title  language.Phrase
	sides  []int
	figure func(o FightOdds, side odds.Force) prose
}

func (t Tuning) measures(l *voice) []measure {
	var all, withPlayers []int
	for i := range t.Rows[0].Chances.Sides {
		all = append(all, i)
		hasPlayers := func(o FightOdds) bool { return o.Chances.Sides[i].PlayerOut != nil }
		if slices.ContainsFunc(t.Rows, hasPlayers) {
			withPlayers = append(withPlayers, i)
		}
	}
	measures := []measure{
		{title: l.HoldsField, sides: all, figure: holdsFigure},
		{title: l.MeanLosses, sides: all, figure: lossesFigure},
	}
	if withPlayers == nil {
		return measures
	}
	playerOut := measure{title: l.PlayerOut, sides: withPlayers, figure: playerOutFigure}
	return append(measures, playerOut)
}

func holdsFigure(o FightOdds, side odds.Force) prose { return layout.Figure(o.percent(side.Holds)) }

func lossesFigure(_ FightOdds, side odds.Force) prose { return tenths(side.Out) }

func playerOutFigure(o FightOdds, side odds.Force) prose {
	if side.PlayerOut == nil {
		return layout.Figure("-")
	}
	return layout.Figure(o.percent(*side.PlayerOut))
}

func (t Tuning) blocks(l *voice) []layout.Block {
	first := t.Rows[0]
	measures := t.measures(l)
	byMargin := func(a, b FightOdds) int { return cmp.Compare(a.margin(), b.margin()) }
	widest := slices.MaxFunc(t.Rows, byMargin)
	caveat := l.RowsOfOdds.With(layout.Number(first.Chances.Trials), widest.plusOrMinus())
	if !first.assumesTheUsual(l) { // Twenty rows leave a screen no room for the usual.
		caveat = layout.Words(caveat, l.Assumes.With(first.assumptions(l)))
	}
	return append([]layout.Block{
		l.heading(first.Start.Round, l.OddsTitle.With(), first.Seed),
		layout.ByFormat{OnTerminal: t.grouped(l, measures), InMarkdown: t.flat(l, measures)},
		layout.Paragraph(caveat.In(layout.Faint)),
	}, l.unplayed(&t.Rows[len(t.Rows)-1].Start)...)
}

// flat has a column for each measure of each side.
func (t Tuning) flat(l *voice, measures []measure) layout.Grid {
	start := &t.Rows[0].Start
	g := layout.Grid{layout.RowOf(l.label(start, t.Unit))}
	for _, o := range t.Rows {
		g = append(g, layout.RowOf(layout.Number(o.Start.Unit(t.Unit).Count)))
	}
	for _, m := range measures {
		for _, side := range m.sides {
			title := l.OfSide.With(m.title.With(), l.name(start.Sides[side].Name))
			g[0].Cells = append(g[0].Cells, title)
			for i, o := range t.Rows {
				g[i+1].Cells = append(g[i+1].Cells, m.figure(o, o.Chances.Sides[side]))
			}
		}
	}
	return g
}

// grouped has a column for each measure, with the sides beside each other in it.
// The names are cut down as far as it takes to fit the page.
func (t Tuning) grouped(l *voice, measures []measure) (g layout.Grid) {
	const widest, narrowest, gutter = 10, 4, 2
	for width := widest; width >= narrowest; width-- {
		g = t.groupedAt(l, measures, width)
		if layout.Concat(g[1].Cells...).Width()+gutter*len(measures) <= layout.PageWidth {
			break
		}
	}
	return g
}

func (t Tuning) groupedAt(l *voice, measures []measure, width int) layout.Grid {
	start := &t.Rows[0].Start
	label := func(text prose) layout.Row {
		return layout.RowOf(text.Fitted(width).In(layout.Strong))
	}
	g := layout.Grid{label(nil), label(l.name(start.Unit(t.Unit).Name))}
	for _, o := range t.Rows {
		g = append(g, label(layout.Number(o.Start.Unit(t.Unit).Count)))
	}
	for _, m := range measures {
		title := m.title.With()
		beside := func(cell func(side int) prose) (all prose) {
			for _, side := range m.sides {
				all = layout.Join(layout.Glue, all, cell(side).Fitted(width))
			}
			return all.Fitted(max(all.Width(), title.Width()))
		}
		names := beside(func(side int) prose { return l.sideName(start.Sides[side].Name) })
		g[0].Cells = append(g[0].Cells, title.Fitted(names.Width()))
		g[1].Cells = append(g[1].Cells, names)
		for i, o := range t.Rows {
			cell := beside(func(side int) prose { return m.figure(o, o.Chances.Sides[side]) })
			g[i+2].Cells = append(g[i+2].Cells, cell)
		}
	}
	return g
}
