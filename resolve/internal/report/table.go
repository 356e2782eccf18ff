package report

import (
	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/layout"
)

// Table is the range and complication table.
type Table struct{}

func (Table) blocks(l *language) []layout.Block {
	g := layout.Grid{layout.RowOf(l.highestCard.with().In(layout.Strong), l.rangeHead.with().In(layout.Strong), l.ifClub.with().In(layout.Strong))}
	for _, row := range resolve.Table() {
		reach := l.reach(row)
		if row.Range == resolve.Short {
			reach = l.shortOrMelee.with()
		}
		g = append(g, layout.RowOf(l.rankRange(row.Low, row.High), reach, l.club(row)))
	}
	return []layout.Block{layout.Heading{Title: l.tableTitle.with()}, g, layout.Paragraph(l.tableNote.with(layout.Signed(resolve.JokerBonus)))}
}

func (l *language) rankRange(low, high cards.Rank) line {
	if low < high && high < cards.Jack {
		return l.rankSpan.with(layout.Number(int(low)), layout.Number(int(high)))
	}
	var names []line
	for rank := low; rank <= high; rank++ {
		if name, ok := l.ranks[rank]; ok {
			names = append(names, name.with())
		} else {
			names = append(names, layout.Number(int(rank)))
		}
	}
	return layout.Join(", ", names...)
}

func (l *language) club(row resolve.Row) line {
	switch {
	case row.Club == resolve.SightBlocked:
		return l.clubBlocks.with()
	case row.Obstacle == 0:
		return l.clubRoll.with()
	case row.RisksLead:
		return l.clubRisksLead.with(l.clubRollAt.with(layout.Signed(row.Obstacle)), layout.Signed(resolve.LostLeadPenalty))
	}
	return l.clubRollAt.with(layout.Signed(row.Obstacle))
}
