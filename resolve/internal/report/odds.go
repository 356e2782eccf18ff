package report

import (
	"fmt"
	"math"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/odds"
)

// Odds are the chances of a round's two sides.
type Odds struct {
	Round resolve.Round
	Sides [2]odds.Side
}

func (o Odds) blocks(l *language) []block {
	r, a, b := o.Round, o.Sides[0], o.Sides[1]
	g := grid{
		cellsRow(nil, l.sideName(r.Sides[0].Name), l.sideName(r.Sides[1].Name)),
		cellsRow(l.skill(r.Rules.Trait), l.team(r.Sides[0].Team), l.team(r.Sides[1].Team)),
	}
	add := func(label line, t tone, a, b float64) { g = append(g, cellsRow(label, percent(a, t), percent(b, t))) }
	for n := range 3 {
		add(l.count(l.cards, n), faint, a.Cards[n], b.Cards[n])
	}
	add(l.threeOrMore.with(), faint, a.Cards[3], b.Cards[3])
	for at := resolve.Out; at <= resolve.Short; at++ {
		add(l.rangeNames[at].with(), normal, a.Range[at], b.Range[at])
	}
	add(l.blockOdds.with(), wary, a.Blocked, b.Blocked)
	add(l.obstacleOdds.with(), wary, a.Obstacle, b.Obstacle)
	add(l.disasterOdds.with(), red, a.Disaster, b.Disaster)
	add(l.attackOdds.with(), green, a.Attack, b.Attack)
	add(l.firstOdds.with(), green, a.First, b.First)
	if r.Rules.Ambush {
		add(l.ambushOdds.with(), joker, a.Ambush, b.Ambush)
	}
	head := l.heading(r, l.oddsTitle.with(), "")
	if a.Skirmish == nil {
		return []block{head, g, paragraph(l.openLength.with())}
	}
	return []block{head, append(g, o.skirmish(l)...), paragraph(l.unchanged.with())}
}

func (o Odds) skirmish(l *language) grid {
	r, a, b := o.Round, o.Sides[0].Skirmish, o.Sides[1].Skirmish
	rounds := float64(r.Rules.Rounds - r.Number + 1)
	expected := func(count float64, t tone) line { return bar(fmt.Sprintf("%6.2f", count), count/rounds, t) }
	g := grid{
		cellsRow(l.fromRoundTo.with(number(r.Number), number(r.Rules.Rounds)).in(strong)),
		cellsRow(l.attacks.with(), expected(a.Attacks, green), expected(b.Attacks, green)),
		cellsRow(l.disasters.with(), expected(a.Disasters, red), expected(b.Disasters, red)),
	}
	if r.Rules.Ambush {
		g = append(g, cellsRow(l.endsByAmbush.with(), percent(a.Ambush, joker), percent(b.Ambush, joker)))
	}
	return g
}

func percent(chance float64, t tone) line { return bar(fmt.Sprintf("%5.1f%%", 100*chance), chance, t) }

// bar uses whole blocks only, since a part of one faces the wrong way from right to left.
func bar(value string, share float64, t tone) line {
	const fullBar = 20
	blocks := int(math.Round(share * fullBar))
	if blocks == 0 {
		return figure(value)
	}
	return words(figure(value), prose(strings.Repeat("█", blocks)).in(t))
}
