package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// inBrief tells a round as one paragraph, without its dice.
func (r Round) inBrief(l *language) paragraph {
	head := r.heading(l)
	told := concat(words(head.title.in(strong), bracketed(head.seed).in(faint)), prose(":"))
	for _, side := range r.TurnOrder() {
		if r.Step > 0 && r.tells(side) {
			told = words(told, r.sideInBrief(l, side))
		}
	}
	if r.End == nil {
		told = words(told, r.strength(l))
	}
	return paragraph(told)
}

func (r Round) sideInBrief(l *language, i int) line {
	side := r.Sides[i]
	switch r.Step {
	case resolve.Tracked:
		return labelled(l.name(side.Name), l.count(l.cards, side.Cards))
	case resolve.Dealt:
		return labelled(l.name(side.Name), l.hand(side.Hand))
	}
	who, shots := words(l.name(side.Name), l.hand(side.Hand[:min(1, len(side.Hand))])), r.shotsBy(i)
	switch {
	case side.Verdict.Status == resolve.Pending:
		return words(labelled(who, l.status(r.Round, side.Verdict)), quoted(l.scene(side)), l.request(r.Round, side))
	case r.waitsForDamage(i):
		return words(labelled(who, l.reach(side.Verdict.Row)), r.shakenPlayers(l, i), r.playersAim(l, i))
	case side.Verdict.Status != resolve.Ready && r.HasTroops():
		return labelled(who, l.briefStatuses[side.Verdict.Status].with())
	case !slices.Contains(r.Turns, i) && side.Gone != "": // before its turn came
		return labelled(who, l.gone[side.Gone].with())
	case !slices.Contains(r.Turns, i):
		return labelled(who, l.status(r.Round, side.Verdict))
	}
	hits, out := 0, 0
	var atTable []fight.Shot
	for _, shot := range shots {
		if shot.Outcome == resolve.Miss {
			continue
		}
		if hits++; shot.Hit.Out {
			out++
		}
		if r.AtTable(r.Unit(shot.At)) {
			atTable = append(atTable, shot)
		}
	}
	return labelled(who, join(", ", append([]line{l.count(l.hits, hits), l.some(l.out, out).in(bad)}, r.hits(l, atTable)...)...))
}
