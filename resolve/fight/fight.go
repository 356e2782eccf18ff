// Package fight adds troops to a [resolve.Round]: the fifth step, in which they
// fire, and then morale, the endings by losses and the aftermath.
//
// [Advance] plays a [Fight] from whatever step it has reached. A fight without
// troops is just its round, so the skirmish command plays every round this way.
package fight

import (
	"fmt"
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

	Given   resolve.Step // the last step that the table has taken itself: Tracked, Dealt or 0
	Without cards.Hand   // left out of the deal
	Turn    resolve.Name // the sides before this one have had their turns
	Closing bool         // all have had their turns, and only the ending is left

	Log
}

// HasTroops reports whether the sides have troops. Either all have, or none.
func (f *Fight) HasTroops() bool { return len(f.Forces) > 0 && len(f.Forces[0].Units) > 0 }

// Unit is the unit at a place.
func (f *Fight) Unit(at Place) *Unit { return &f.Forces[at.Side].Units[at.Unit] }

// Namesake reports whether another side has a unit of the same name as this one.
func (f *Fight) Namesake(at Place) bool {
	for side, force := range f.Forces {
		if side != at.Side && slices.ContainsFunc(force.Units, func(u Unit) bool { return u.Name.Is(f.Unit(at).Name) }) {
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
	next := Fight{Round: f.Round.Next(), Morale: f.Morale, Unattended: f.Unattended, LastGone: f.LastGone}
	for _, force := range f.Forces {
		next.Forces = append(next.Forces, Force{Units: force.Units})
	}
	return next
}

// clone copies all that play changes.
func (f Fight) clone() Fight {
	f.Sides, f.Forces, f.Log = slices.Clone(f.Sides), slices.Clone(f.Forces), Log{}
	for i := range f.Forces {
		f.Forces[i].Units = slices.Clone(f.Forces[i].Units)
	}
	return f
}

// Advance plays f up to a step, or until it must wait for the table or is over.
func Advance(f Fight, to resolve.Step, chance resolve.Chance) (Fight, error) {
	b := battle{Fight: f.clone(), chance: chance}
	if err := b.advance(to); err != nil {
		return Fight{}, err
	}
	if b.End != nil {
		b.aftermath()
	}
	for i, force := range b.Forces {
		if len(force.Hits) > 0 && b.End == nil && !b.Closing {
			return Fight{}, fmt.Errorf("the round is not waiting for the damage of %s", b.Sides[i].Name)
		}
	}
	return b.Fight, nil
}

// PlayToEnd plays an unattended fight, round after round, until it is over.
func PlayToEnd(f Fight, chance resolve.Chance) ([]Fight, error) {
	check := f.CheckEnds
	if f.HasTroops() { // their losses can end an open skirmish too
		check = f.CheckDice
	}
	if err := check(); err != nil {
		return nil, err
	}
	var rounds []Fight
	for {
		played, err := Advance(f, Fired, chance)
		if err != nil {
			return nil, err
		}
		if rounds = append(rounds, played); played.End != nil {
			return rounds, nil
		}
		f = played.Next()
	}
}

// A battle is a Fight being played: the one place where it changes.
type battle struct {
	Fight
	chance resolve.Chance

	enemies []Place // those that the side whose turn it is may attack
	targets int     // their fighters in the fight
}

func (b *battle) advance(to resolve.Step) error {
	if b.End != nil { // the GM's call, after which only hands that are given are resolved
		if to == resolve.Resolved && b.Given == resolve.Dealt {
			b.Round = resolve.Resolve(b.Round)
		}
		return nil
	}
	if b.End = b.lastOneLeft(); b.End != nil {
		return nil
	}
	if err := b.takeSteps(to); err != nil || !b.HasTroops() {
		return err
	}
	if b.End != nil && b.End.Reason == resolve.NoDecision {
		b.End = nil // the last round's shots come first
	}
	if to == Fired && b.End == nil && b.Round.Finished() {
		return b.fire()
	}
	return nil
}

// takeSteps takes those of the first four steps that lie ahead.
func (b *battle) takeSteps(to resolve.Step) (err error) {
	for step := b.Given + 1; step <= to && err == nil; step++ {
		switch step {
		case resolve.Tracked:
			err = b.track()
		case resolve.Dealt:
			b.Round, err = resolve.Deal(b.Round, b.Without, b.chance)
		case resolve.Resolved:
			b.Round = resolve.Resolve(b.Round)
		case resolve.Complicated:
			b.Round = resolve.Complicate(b.Round, b.chance)
		}
	}
	return err
}

func (b *battle) track() error {
	thinned := b.Round
	thinned.Sides = slices.Clone(b.Sides)
	for i := range thinned.Sides {
		thinned.Sides[i].Team = b.Trackers(i)
	}
	tracked, err := resolve.Track(thinned, b.chance)
	for i := range tracked.Sides {
		tracked.Sides[i].Team = b.Sides[i].Team
	}
	b.Round = tracked
	return err
}

// Trackers is as much of a side's team as it has fighters for.
func (f *Fight) Trackers(side int) roll.Team {
	team := f.Sides[side].Team
	if inFight, atStart := f.Forces[side].Strength(); atStart > 0 {
		team.Helpers = team.Helpers[:min(len(team.Helpers), max(inFight-1, 0))]
	}
	return team
}
