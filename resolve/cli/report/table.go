package report

import (
	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
)

// Table is the range and complication table, as some rules read it.
type Table struct{ Rules resolve.Rules }

func (t Table) blocks(l *voice) []layout.Block {
	g := layout.Grid{headRow(l.HighestCard, l.RangeHead, l.IfClub)}
	for _, row := range t.Rules.Table() {
		reach := l.reach(row)
		if row.Range.AllowsMelee() {
			reach = l.ShortOrMelee.With()
		}
		g = append(g, layout.RowOf(l.rankRange(row.Low, row.High), reach, l.club(row)))
	}
	note := l.TableNote.With(layout.Signed(resolve.JokerBonus))
	return []layout.Block{layout.Heading{Title: l.TableTitle.With()}, g, layout.Paragraph(note)}
}

func headRow(titles ...language.Phrase) (head layout.Row) {
	for _, title := range titles {
		head.Cells = append(head.Cells, title.With().In(layout.Strong))
	}
	return head
}

func (l *voice) rankRange(low, high cards.Rank) prose {
	if low < high && high < cards.Jack {
		return l.RankSpan.With(layout.Number(int(low)), layout.Number(int(high)))
	}
	var names []prose
	for rank := low; rank <= high; rank++ {
		if name, ok := l.Ranks[rank]; ok {
			names = append(names, name.With())
		} else {
			names = append(names, layout.Number(int(rank)))
		}
	}
	return layout.Join(", ", names...)
}

func (l *voice) club(row resolve.Row) prose {
	obstacle := l.ClubRollAt.With(layout.Signed(row.Obstacle))
	penalty := layout.Signed(resolve.LostLeadPenalty)
	switch {
	case row.Club == resolve.SightBlocked:
		return l.ClubBlocks.With()
	case row.Obstacle == 0:
		return l.ClubRoll.With()
	case row.Lead == resolve.LostOnDisaster:
		return l.ClubRisksLead.With(obstacle, penalty)
	case row.Lead == resolve.LostAlways:
		return l.ClubLosesLead.With(obstacle, penalty)
	}
	return obstacle
}
