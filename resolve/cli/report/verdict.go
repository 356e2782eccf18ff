package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/roll"
)

// order lists the sides as they act, each with what it did.
func (r Round) order(l *voice) (blocks []layout.Block) {
	var rows layout.List
	place, idleJoker := 0, false // a Joker that laid no ambush
	for _, i := range r.TurnOrder() {
		side := r.Sides[i]
		place++
		if !r.tells(i) {
			continue
		}
		entry := layout.RowOf(l.sideName(side.Name), l.hand(side.Hand), l.status(r.Round, side.Verdict))
		entry.Ranked = true
		if len(side.Hand) > 0 {
			entry.Place = place
		}
		if !r.Resumed {
			entry.Notes = r.notes(l, side)
			idleJoker = idleJoker || side.Verdict.JokerBonus != 0 && !side.Verdict.Ambushes
		}
		entry.Notes = append(entry.Notes, r.turn(l, i)...)
		entry.Notes = slices.DeleteFunc(entry.Notes, func(note prose) bool { return len(note) == 0 })
		rows = append(rows, entry)
	}
	if len(rows) > 0 {
		blocks = append(blocks, rows)
	}
	if r.Rules.Advantage && len(rows) > 2 {
		blocks = append(blocks, layout.Paragraph(l.AdvantageRule.With()))
	}
	if r.Rules.Ambush && idleJoker {
		blocks = append(blocks, layout.Paragraph(l.AmbushCancelled.With()))
	}
	return blocks
}

// tells reports whether this result has anything to say of a side's turn.
func (r Round) tells(side int) bool {
	return !r.Sides[side].Absent() && (!r.Resumed || slices.Contains(r.Turns, side) || r.waitsForDamage(side))
}

func (l *voice) status(r resolve.Round, v resolve.Verdict) prose {
	status := l.Statuses[v.Status]
	if v.LostLead && r.Last() {
		status = l.LeadLostAtEnd
	} else if v.LostLead {
		status = l.LeadLost
	}
	text := status.With(l.reach(v.Row), layout.Signed(resolve.LostLeadPenalty))
	switch v.Status {
	case resolve.Ready:
		return text.In(layout.Good)
	case resolve.Disaster, resolve.Ambushed:
		return text.In(layout.Bad)
	}
	return text.In(layout.Wary)
}

func (l *voice) reach(row resolve.Row) prose {
	return l.Ranges[row.Range].With(layout.Signed(row.Penalty))
}

// notes tell of a side's Joker or complication.
func (r Round) notes(l *voice, side resolve.Side) []prose {
	switch v := side.Verdict; {
	case v.JokerBonus != 0:
		return []prose{l.JokerBonus.With(layout.Signed(v.JokerBonus)).In(layout.Joker)}
	case v.Complication == resolve.NoComplication:
		return nil
	}
	notes := []prose{layout.Quoted(l.Scene(side))}
	if side.Verdict.Status == resolve.Pending {
		return append(notes, r.request(l, side))
	}
	if side.Obstacle == nil {
		return notes
	}
	rolled := layout.Words(l.skill(r.Rules.Trait), l.wholeRoll(*side.Obstacle))
	if side.Verdict.Status == resolve.Disaster {
		disaster := layout.Words(l.Disaster.With().In(layout.Bad), layout.Quoted(l.DisasterScene(side)))
		return append(notes, rolled, disaster)
	}
	if side.Obstacle.Trait.Kind() != roll.Pass {
		rolled = l.Cleared.With(rolled)
	}
	return append(notes, rolled)
}

// request says what a pending roll needs.
func (r Round) request(l *voice, side resolve.Side) prose {
	if l.story && r.HasTroops() {
		return nil
	}
	modifiers := slices.DeleteFunc(r.ObstacleModifiers(side), func(m roll.Modifier) bool { return m.Value == 0 })
	ask := l.ToRollWith
	if len(modifiers) == 0 {
		ask = l.ToRoll
	}
	return ask.With(l.skill(r.Rules.Trait), total(modifiers.Needs(roll.Target)), l.modifiers(modifiers))
}
