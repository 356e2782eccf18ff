package report

import (
	"skirmish/cards"
	"skirmish/resolve"
)

// Table is the range and complication table.
type Table struct{}

func (Table) blocks(l *language) []block {
	g := grid{cellsRow(l.highestCard.with().in(strong), l.rangeHead.with().in(strong), l.ifClub.with().in(strong))}
	for _, row := range resolve.Table() {
		reach := l.reach(row)
		if row.Range == resolve.Short {
			reach = l.shortOrMelee.with()
		}
		g = append(g, cellsRow(l.rankRange(row.Low, row.High), reach, l.club(row)))
	}
	return []block{heading{title: l.tableTitle.with()}, g, paragraph(l.tableNote.with(signed(resolve.JokerBonus)))}
}

func (l *language) rankRange(low, high cards.Rank) line {
	if low < high && high < cards.Jack {
		return l.rankSpan.with(number(int(low)), number(int(high)))
	}
	var names []line
	for rank := low; rank <= high; rank++ {
		if name, ok := l.ranks[rank]; ok {
			names = append(names, name.with())
		} else {
			names = append(names, number(int(rank)))
		}
	}
	return join(", ", names...)
}

func (l *language) club(row resolve.Row) line {
	switch {
	case row.Club == resolve.SightBlocked:
		return l.clubBlocks.with()
	case row.Obstacle == 0:
		return l.clubRoll.with()
	case row.RisksLead:
		return l.clubRisksLead.with(l.clubRollAt.with(signed(row.Obstacle)), signed(resolve.LostLeadPenalty))
	}
	return l.clubRollAt.with(signed(row.Obstacle))
}
