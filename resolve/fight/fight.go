// Package fight adds troops to a [resolve.Round]: the fifth step, in which they
// fire, and then morale, the endings by losses and the aftermath.
//
// [Advance] plays a [Fight] from whatever step it has reached. A fight without
// troops is just its round, so the skirmish command plays every round this way.
package fight

import (
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

// Fired is the fifth step: every side has had its turn, and morale is rolled.
const Fired = resolve.Complicated + 1

// A Fight is one round with its troops, as far as it has been played.
type Fight struct {
	resolve.Round
	Forces     []Force // one for each side
	Morale     bool    // a side that is down to half may retreat
	Unattended bool    // players are played as Wild Cards
	LastGone   int     // the side that went last, if any is gone

	Given   resolve.Step // the last step whose result the table gives: Tracked, Dealt or 0
	Without cards.Hand   // left out of the deal
	Turn    resolve.Name // the sides before this one have had their turns
	Closing bool         // all have had their turns, and only the ending is left

	Log
}

// HasTroops reports whether the sides have troops. Either all have, or none.
func (f *Fight) HasTroops() bool { return len(f.Forces) > 0 && len(f.Forces[0].Units) > 0 }

// Unit is the unit at a place.
func (f *Fight) Unit(at Place) *Unit { return &f.Forces[at.Side].Units[at.Unit] }

// Places lists every unit's.
func (f *Fight) Places() (places []Place) {
	for side, force := range f.Forces {
		for unit := range force.Units {
			places = append(places, Place{side, unit})
		}
	}
	return places
}

// Namesake reports whether another side has a unit of the same name as this one.
func (f *Fight) Namesake(at Place) bool {
	isNamesake := func(u Unit) bool { return u.Name.Is(f.Unit(at).Name) }
	for side, force := range f.Forces {
		if side != at.Side && slices.ContainsFunc(force.Units, isNamesake) {
			return true
		}
	}
	return false
}

// Finished reports whether the round has nothing left to play or to wait for.
func (f *Fight) Finished() bool {
	if f.HasTroops() {
		return f.Step == Fired && !f.Closing
	}
	return f.Round.Finished()
}

// Next is the round after a finished one, with only what carries over.
func (f Fight) Next() Fight {
	f = f.clone()
	f.Round = f.Round.Next()
	f.clearOrders()
	for _, at := range f.Places() {
		f.Unit(at).WasHit, f.Unit(at).Stood = false, Blow{}
	}
	f.Muster()
	return f
}

// clearOrders drops what the table said of one round alone.
func (f *Fight) clearOrders() {
	f.Given, f.Without, f.Turn, f.Closing = 0, nil, "", false
	for i := range f.Forces {
		f.Forces[i] = Force{Units: f.Forces[i].Units, PlayersTrack: f.Forces[i].PlayersTrack}
	}
}

// clone copies all that play changes.
func (f Fight) clone() Fight {
	f.Sides, f.Forces, f.Log = slices.Clone(f.Sides), slices.Clone(f.Forces), Log{}
	for i := range f.Forces {
		f.Forces[i].Units = slices.Clone(f.Forces[i].Units)
	}
	return f
}

// helpers are as many of a side's helpers as it has fighters for.
func (f *Fight) helpers(side int) []roll.Helper {
	helpers := f.Sides[side].Team.Helpers
	if inFight, atStart := f.Forces[side].Strength(); atStart > 0 {
		return helpers[:min(len(helpers), max(inFight-1, 0))]
	}
	return helpers
}

// Trackers is the side's team without the helpers that it has no fighters for.
func (f *Fight) Trackers(side int) roll.Team {
	return roll.Team{Lead: f.Sides[side].Team.Lead, Helpers: f.helpers(side)}
}
