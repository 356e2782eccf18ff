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
	Forces   []Force // one for each side
	Morale   bool    // whether a side that is down to half may retreat
	LastGone int     // the side that went last, if any is gone

	Stage Stage
	Turn  int // the side that the stages AtTurn and AtMorale are at
	Asked Request

	Without cards.Hand // the cards that are left out of the deal
	Strikes []Strike   // the hits that the GM decides, on a line that asks to Record
	// LinesRecorded counts the lines of this round that have only recorded, so that
	// the same strike on the next line rolls afresh.
	LinesRecorded int

	Log
}

// HasTroops reports whether the sides have troops. Either all have, or none.
func (f *Fight) HasTroops() bool { return len(f.Forces) > 0 && len(f.Forces[0].Units) > 0 }

// Unit is the unit at a place.
func (f *Fight) Unit(at Place) *Unit { return &f.Forces[at.Side].Units[at.Unit] }

// Places lists the place of every unit, side by side.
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

// Next is the round after a finished one, with only what carries over.
func (f Fight) Next() Fight {
	f = f.clone()
	f.MoveOn()
	for i := range f.Sides {
		f.Sides[i].Hand = nil // Its memory still belongs to the round before.
	}
	f.clearOrders()
	for _, at := range f.Places() {
		unit := f.Unit(at)
		unit.WasHit = false
		unit.SawArrivals = false
		unit.Pending = unit.Pending.inNextRound()
		unit.Landed = nil
		unit.Stood = 0
	}
	f.Muster()
	return f
}

// clearOrders drops what the table said of one round alone.
func (f *Fight) clearOrders() {
	f.Stage = BeforeRound
	f.Without = nil
	for i := range f.Forces {
		force := &f.Forces[i]
		*force = Force{Units: force.Units, Aim: force.Aim, PlayersTrack: force.PlayersTrack}
	}
}

// clone copies all that play changes.
func (f Fight) clone() Fight {
	f.Sides = slices.Clone(f.Sides)
	f.Forces = slices.Clone(f.Forces)
	f.Log = Log{}
	for i := range f.Forces {
		f.Forces[i].Units = slices.Clone(f.Forces[i].Units)
	}
	return f
}

// Trackers is the side's team without the helpers that it has no fighters for.
func (f *Fight) Trackers(side int) roll.Team {
	return roll.Team{Lead: f.Sides[side].Team.Lead, Helpers: f.helpersLeft(side)}
}

func (f *Fight) helpersLeft(side int) []roll.Helper {
	helpers := f.Sides[side].Team.Helpers
	if inFight, atStart := f.Forces[side].Strength(); atStart > 0 {
		return helpers[:min(len(helpers), max(inFight-1, 0))]
	}
	return helpers
}

// A Force is one side's troops, and its orders.
type Force struct {
	Units     []Unit
	Aim       Aim        // for its units that have none of their own
	Holds     bool       // whether it holds its fire in this round
	Answered  bool       // whether the table has played its turn
	Hits      []TypedHit // the damage that was rolled there
	Missed    []Place    // those who are known by name to have missed
	AllMissed bool       // whether a miss was given for its players as a whole

	// OwnDice is the team that the side goes back to, if a typed total stands in for it this once.
	OwnDice *roll.Team

	// PlayersTrack has its players, while any are at the table, roll in place of its dice.
	PlayersTrack bool
}

// A TypedHit is damage that a player rolled.
type TypedHit struct {
	Target *Place // nil for the usual target: that of an aim, or the largest enemy unit
	// Follows is set if the hit only took its Target from an earlier hit. It goes to
	// the usual target once that target has fallen.
	Follows bool
	Damage  roll.Damage
	AP      int
	Heavy   bool

	By       *Place // the player, if one is named
	WeaponAP bool   // whether the AP is that of the player's weapon
}

// A Place finds a unit: its index in a side's Force, and that side's index.
type Place struct{ Side, Unit int }

// Strength counts the fighters who are not out, and all who have joined the fight.
func (f *Force) Strength() (inFight, atStart int) {
	for i := range f.Units {
		joined := f.Units[i].Joined()
		inFight += joined - f.Units[i].Out
		atStart += joined
	}
	return inFight, atStart
}

// emptied reports whether the force has troops, but nobody in the fight.
func (f *Force) emptied() bool {
	inFight, _ := f.Strength()
	return inFight == 0 && len(f.Units) > 0
}

// Halved reports whether the force is down to half its starting number, or less.
func (f *Force) Halved() bool { return f.downTo(2) }

func (f *Force) downTo(oneIn int) bool {
	inFight, atStart := f.Strength()
	return inFight*oneIn <= atStart
}

// Players counts the players in the fight, and all who have joined the fight.
func (f *Force) Players() (inFight, atStart int) {
	for i := range f.Units {
		if unit := &f.Units[i]; unit.Kind == Player {
			inFight += unit.InFight()
			atStart += unit.Joined()
		}
	}
	return inFight, atStart
}

// Size counts all the force's fighters, those who are yet to arrive too.
func (f *Force) Size() (fighters int) {
	for i := range f.Units {
		fighters += f.Units[i].Count
	}
	return fighters
}

// CheckSize fails if the force, which is that of this side, is past the limits. It
// blames the last unit.
func (f *Force) CheckSize(side resolve.Name) error {
	if f.Size() > MaxFighters || len(f.Units) > MaxUnits {
		return fmt.Errorf("%q makes %s too large: %d fighters and %d units at most",
			f.Units[len(f.Units)-1].Name, side, MaxFighters, MaxUnits)
	}
	return nil
}

// A ToHit is what a player's own roll must show to hit a unit.
type ToHit struct {
	At               Place
	ToShoot, InMelee int
}

// ToHitOf lists the units that a player may attack, with what the roll must show for each.
// The first is the unit that is hit unless another is named.
func (f Fight) ToHitOf(player Place) (all []ToHit) {
	b := battle{Fight: f}
	b.findEnemies(player.Side)
	usual, _ := b.usualTarget(player.Side, &player)
	for _, e := range b.enemies {
		toHit := ToHit{
			At:      e.Place,
			ToShoot: f.playerNeeds(player, e.unit, false),
			InMelee: f.playerNeeds(player, e.unit, true),
		}
		if e.Place == usual {
			all = slices.Insert(all, 0, toHit)
		} else if e.unit.InFight() > 0 {
			all = append(all, toHit)
		}
	}
	return all
}

// playerNeeds is what a player's own roll must show to hit a target.
func (f *Fight) playerNeeds(player Place, target *Unit, melee bool) int {
	var m modifiers
	f.addSituation(&m, player)
	m.add(byJoker, f.Sides[player.Side].Verdict.JokerBonus)
	needs := f.addDefence(&m, target, melee)
	return needs - m.sum
}
