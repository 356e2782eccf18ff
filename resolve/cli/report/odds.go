package report

import (
	"fmt"
	"math"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/odds"
)

// Odds are the chances of a round's two sides.
type Odds struct {
	Round resolve.Round
	Sides [2]odds.Side
}

func (o Odds) blocks(l *voice) []layout.Block {
	r := o.Round
	a, b := o.Sides[0], o.Sides[1]
	g := layout.Grid{
		layout.RowOf(nil, l.sideName(r.Sides[0].Name), l.sideName(r.Sides[1].Name)),
		layout.RowOf(l.skill(r.Rules.Trait), l.team(r.Sides[0].Team), l.team(r.Sides[1].Team)),
	}
	add := func(label prose, t layout.Tone, a, b float64) {
		g = append(g, layout.RowOf(label, percent(a, t), percent(b, t)))
	}
	for n := range 3 {
		add(l.Count(l.Cards, n), layout.Faint, a.Cards[n], b.Cards[n])
	}
	add(l.ThreeOrMore.With(), layout.Faint, a.Cards[3], b.Cards[3])
	for at := resolve.Out; at <= resolve.Short; at++ {
		add(l.RangeNames[at].With(), layout.Normal, a.Range[at], b.Range[at])
	}
	add(l.BlockOdds.With(), layout.Wary, a.Blocked, b.Blocked)
	add(l.ObstacleOdds.With(), layout.Wary, a.Obstacle, b.Obstacle)
	add(l.DisasterOdds.With(), layout.Red, a.Disaster, b.Disaster)
	add(l.AttackOdds.With(), layout.Green, a.Attack, b.Attack)
	add(l.FirstOdds.With(), layout.Green, a.First, b.First)
	if r.Rules.Ambush {
		add(l.AmbushOdds.With(), layout.Joker, a.Ambush, b.Ambush)
	}
	head := l.heading(r, l.OddsTitle.With(), "")
	if a.Skirmish == nil {
		return []layout.Block{head, g, layout.Paragraph(l.OpenLength.With())}
	}
	return []layout.Block{head, append(g, o.skirmish(l)...), layout.Paragraph(l.Unchanged.With())}
}

func (o Odds) skirmish(l *voice) layout.Grid {
	r := o.Round
	a, b := o.Sides[0].Skirmish, o.Sides[1].Skirmish
	rounds := float64(r.Rules.Rounds - r.Number + 1)
	expected := func(count float64, t layout.Tone) prose {
		return bar(fmt.Sprintf("%6.2f", count), count/rounds, t)
	}
	title := l.FromRoundTo.With(layout.Number(r.Number), layout.Number(r.Rules.Rounds))
	attacks := func(s *odds.Skirmish) prose { return expected(s.Attacks, layout.Green) }
	disasters := func(s *odds.Skirmish) prose { return expected(s.Disasters, layout.Red) }
	g := layout.Grid{
		layout.RowOf(title.In(layout.Strong)),
		layout.RowOf(l.Attacks.With(), attacks(a), attacks(b)),
		layout.RowOf(l.Disasters.With(), disasters(a), disasters(b)),
	}
	if r.Rules.Ambush {
		ofA, ofB := percent(a.Ambush, layout.Joker), percent(b.Ambush, layout.Joker)
		g = append(g, layout.RowOf(l.EndsByAmbush.With(), ofA, ofB))
	}
	return g
}

func percent(chance float64, t layout.Tone) prose {
	return bar(fmt.Sprintf("%5.1f%%", 100*chance), chance, t)
}

// bar uses whole blocks only, since a part of one faces the wrong way from right to left.
func bar(value string, share float64, t layout.Tone) prose {
	const fullBar = 20
	blocks := int(math.Round(share * fullBar))
	if blocks == 0 {
		return layout.Figure(value)
	}
	return layout.Words(layout.Figure(value), layout.Prose(strings.Repeat("█", blocks)).In(t))
}
