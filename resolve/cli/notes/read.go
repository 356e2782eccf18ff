package notes

import (
	"iter"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

func (m *Mark) unit(at Place) Unit { return m.Sides[at.Side].Units[at.Unit] }

func (m *Mark) who(at Place) report.Who {
	return report.Who{Side: m.Sides[at.Side].Name, Unit: m.unit(at).Name}
}

func (m *Mark) units() iter.Seq2[Place, Unit] {
	return func(yield func(Place, Unit) bool) {
		for s, side := range m.Sides {
			for u, unit := range side.Units {
				if !yield(Place{Side: s, Unit: u}, unit) {
					return
				}
			}
		}
	}
}

// allHits lists the GM's hits, and then those of the turns.
func (m *Mark) allHits() []Hits {
	hits := slices.Clone(m.Struck)
	for _, turn := range m.Turns {
		hits = append(hits, turn.Hits...)
	}
	return hits
}

func (m *Mark) hasTurnOf(side resolve.Name) bool {
	return slices.ContainsFunc(m.Turns, func(turn Turn) bool { return turn.Side == side })
}

// cards lists the mark's cards. A mark older than the field Cards has only the
// disasters, in its turns.
func (m *Mark) cards() (list []report.Card) {
	for _, card := range m.Cards {
		var hand cards.Hand
		_ = hand.UnmarshalText([]byte(card.Card)) // What is no card is reported as none.
		list = append(list, report.Card{
			Side:     card.Side,
			Card:     hand.Top(),
			Trouble:  troubles[card.Trouble],
			Scene:    card.Scene,
			Obstacle: card.Obstacle,
			LostLead: card.LostLead,

			IsOutranked: card.IsOutranked,
		})
	}
	for _, turn := range m.Turns {
		if turn.Disaster && m.Cards == nil {
			disaster := report.Card{Side: turn.Side, Trouble: report.Disaster, Scene: turn.Mishap}
			list = append(list, disaster)
		}
	}
	return list
}

func (u Unit) joined() int {
	if u.Absent {
		return 0
	}
	return u.Count
}

// carriedHits counts the pending hits that an earlier result made, and that are still not settled.
func (u Unit) carriedHits() int { return max(len(u.PendingHits)-len(u.HitBy), 0) }

func (u Unit) blows() (blows fight.Blows) {
	for _, wounds := range u.PendingHits {
		blows = append(blows, fight.Blow{Wounds: wounds})
	}
	if blows == nil && u.Pending.Shaken {
		return fight.Blows{{Wounds: u.Pending.Wounds}}
	}
	return blows
}

// Fight is the sides and their troops as the mark has them. It cannot be played.
func (m *Mark) Fight() fight.Fight {
	var f fight.Fight
	f.Number = m.Began.Round
	f.Rules.Rounds = m.Rounds
	f.Rules.Edition = m.Edition
	for _, side := range m.Sides {
		force := fight.Force{Aim: side.Aim.inFight()}
		for _, u := range side.Units {
			unit := fight.Unit{Name: u.Name, Kind: kinds[u.Kind], Count: u.Count}
			unit.Arrives = u.Arrives
			unit.Size = u.Size
			unit.Orders = u.orders()
			unit.Condition = fight.Condition{
				Parts:  fight.Parts(u.Parts),
				Absent: u.Absent,
				Aftermath: fight.Aftermath{
					Dead:    u.Aftermath[0],
					Wounded: u.Aftermath[1],
					Fit:     u.Aftermath[2],
				},
				Pending: u.blows(),
			}
			force.Units = append(force.Units, unit)
		}
		f.Sides = append(f.Sides, resolve.Side{
			Name:     side.Name,
			Gone:     side.Gone,
			Alliance: side.Alliance,
			Behind:   side.Behind,
		})
		f.Forces = append(f.Forces, force)
	}
	if m.End != nil {
		f.End = &resolve.End{Reason: m.End.Reason, Side: m.End.Side}
	}
	return f
}
