package fight

import (
	"fmt"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Force is one side's troops, and its orders for this round.
type Force struct {
	Units    []Unit
	Holds    bool       // it does not attack
	Answered bool       // its players have shot
	Hits     []TypedHit // and this is their damage
	Missed   []Place    // those of them who are known by name to have missed

	PlayersTrack bool // while it has players at the table, they roll in place of its dice
}

// A TypedHit is damage that a player rolled.
type TypedHit struct {
	Target *Place // nil for the largest enemy unit
	Damage roll.Damage
	AP     int

	By       *Place // the player, if one is named
	WeaponAP bool   // the AP is that of the player's weapon
}

// A Place finds a unit: its index in a side's Force, and that side's index.
type Place struct{ Side, Unit int }

// Strength counts the fighters who are not out, and all who have joined the fight.
func (f *Force) Strength() (inFight, atStart int) {
	for i := range f.Units {
		joined := f.Units[i].Joined()
		inFight, atStart = inFight+joined-f.Units[i].Out, atStart+joined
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
			inFight, atStart = inFight+unit.InFight(), atStart+unit.Joined()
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

// CheckSize fails if the force, which is that of this side, is past the limits. It blames the last unit.
func (f *Force) CheckSize(side resolve.Name) error {
	if f.Size() > MaxFighters || len(f.Units) > MaxUnits {
		return fmt.Errorf("%q makes %s too large: %d fighters and %d units at most",
			f.Units[len(f.Units)-1].Name, side, MaxFighters, MaxUnits)
	}
	return nil
}
