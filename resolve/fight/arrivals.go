package fight

import (
	"fmt"
	"slices"

	"skirmish/roll"
)

// Muster settles who has arrived by this round, and who rolls its Tracking.
// Nobody arrives for a side that is gone.
func (f *Fight) Muster() {
	for side := range f.Forces {
		if f.Sides[side].Gone != "" {
			continue
		}
		force := &f.Forces[side]
		for i := range force.Units {
			force.Units[i].Absent = force.Units[i].Arrives > f.Number
		}
		if force.PlayersTrack && f.HasPlayersAtTable(side) {
			f.Sides[side].Team = roll.Team{}
		}
	}
}

// Arrivals lists the units that join the fight in this round.
func (f *Fight) Arrivals() []Place {
	return slices.DeleteFunc(f.Places(), func(at Place) bool {
		return f.Number == 1 || f.Unit(at).Arrives != f.Number || f.Unit(at).Joined() == 0
	})
}

func (f *Fight) hasArrivals(side int) bool {
	return slices.ContainsFunc(f.Arrivals(), func(at Place) bool { return at.Side == side })
}

// Resize changes a unit's number, and keeps its stats and its losses.
func (f *Fight) Resize(at Place, count int) error {
	u := f.Unit(at)
	switch {
	case count < 0:
		return fmt.Errorf("that leaves %s fewer than none", u.Name)
	case count < u.Out:
		return fmt.Errorf("%s cannot be %d, with %d out already", u.Name, count, u.Out)
	case count > 1 && u.Kind != Extra:
		return fmt.Errorf(
			"%s is a Wild Card or a player, and so one fighter: add another with --troops",
			u.Name)
	}
	u.Count = count
	u.Shaken = min(u.Shaken, u.InFight())
	if f.Forces[at.Side].Size() > MaxFighters {
		return fmt.Errorf("that makes %s too large: %d fighters at most",
			f.Sides[at.Side].Name, MaxFighters)
	}
	return nil
}

// StartsEmpty reports whether the force has troops, but nobody from round 1.
func (f *Force) StartsEmpty() bool {
	isThere := func(u Unit) bool { return u.Arrives <= 1 && u.Count > 0 }
	return len(f.Units) > 0 && !slices.ContainsFunc(f.Units, isThere)
}
