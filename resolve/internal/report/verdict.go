package report

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/roll"
)

// order lists the sides as they act, and then those without a card.
func (l *language) order(r resolve.Round) []block {
	var rows list
	idleJoker := false // one that laid no ambush
	add := func(side resolve.Side, place int) {
		cells := []line{sideName(side.Name), l.hand(side.Hand), l.status(r, side.Verdict)}
		rows = append(rows, row{cells: cells, ranked: true, place: place, notes: l.notes(r, side)})
		idleJoker = idleJoker || side.Verdict.JokerBonus != 0 && !side.Verdict.Ambushes
	}
	for i, side := range r.Order() {
		add(side, i+1)
	}
	for _, side := range r.Sides {
		if len(side.Hand) == 0 {
			add(side, 0)
		}
	}
	blocks := []block{rows}
	if r.Rules.Advantage && len(r.Sides) > 2 {
		blocks = append(blocks, paragraph(l.advantageRule.with()))
	}
	if r.Rules.Ambush && idleJoker {
		blocks = append(blocks, paragraph(l.ambushCancelled.with()))
	}
	return blocks
}

func (l *language) status(r resolve.Round, v resolve.Verdict) line {
	status := l.statuses[v.Status]
	if v.LostLead && r.Last() {
		status = l.leadLostAtEnd
	} else if v.LostLead {
		status = l.leadLost
	}
	text := status.with(l.reach(v.Row), signed(resolve.LostLeadPenalty))
	switch v.Status {
	case resolve.Ready:
		return text.in(good)
	case resolve.Disaster, resolve.Ambushed:
		return text.in(bad)
	}
	return text.in(wary)
}

func (l *language) reach(row resolve.Row) line { return l.ranges[row.Range].with(signed(row.Penalty)) }

// notes tell of a side's Joker or complication.
func (l *language) notes(r resolve.Round, side resolve.Side) []line {
	switch v := side.Verdict; {
	case v.JokerBonus != 0:
		return []line{l.jokerBonus.with(signed(v.JokerBonus)).in(joker)}
	case v.Complication == resolve.NoComplication:
		return nil
	}
	notes := []line{quoted(l.scene(side))}
	if side.Verdict.Status == resolve.Pending {
		return append(notes, l.request(r, side))
	}
	if side.Obstacle == nil {
		return notes
	}
	rolled := words(l.skill(r.Rules.Trait), l.roll(*side.Obstacle, l.modifiers(side.Obstacle.Modifiers)))
	if side.Verdict.Status == resolve.Disaster {
		return append(notes, rolled, words(l.disaster.with().in(bad), quoted(l.harm(side))))
	}
	if side.Obstacle.Trait.Kind() != roll.Pass {
		rolled = l.cleared.with(rolled)
	}
	return append(notes, rolled)
}

// scene is the terrain's text for a side's complication, or a general one.
func (l *language) scene(side resolve.Side) string {
	if side.Verdict.Complication == resolve.SightBlocked {
		return cmp.Or(side.Scene.Text, string(l.someBlock))
	}
	return cmp.Or(side.Scene.Text, string(l.someObstacle))
}

func (l *language) harm(side resolve.Side) string {
	return cmp.Or(side.Scene.Disaster, string(l.someDisaster))
}

// request says what a pending roll needs and, if players roll it, what to type.
func (l *language) request(r resolve.Round, side resolve.Side) line {
	modifiers := r.ObstacleModifiers(side)
	ask := l.toRollWith
	if len(modifiers) == 0 {
		ask = l.toRoll
	}
	request := ask.with(l.skill(r.Rules.Trait), total(modifiers.Needs(roll.Target)), l.modifiers(modifiers))
	switch trait := side.ObstacleTrait(); {
	case trait.Kind() != roll.Ask:
	case modifiers.Sum() == 0:
		request = l.toType.with(request, figure(trait.String()))
	default:
		request = l.toTypeBefore.with(request, figure(trait.String()), signed(modifiers.Sum()))
	}
	return concat(request, prose("."))
}
