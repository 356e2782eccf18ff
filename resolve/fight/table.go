package fight

import "slices"

// Two kinds of unit are played at the table: a player, and a foe whose own aim is "none", whom the
// GM plays by hand. The program plays both where a line asks it to play out.

// IsByHand reports whether the GM plays a unit's attacks.
func (f *Fight) IsByHand(unit *Unit) bool { return unit.Aim.Kind == AtNone && f.Asked != PlayOut }

// IsPlayerAtTable reports whether a player rolls for a unit.
func (f *Fight) IsPlayerAtTable(unit *Unit) bool { return unit.Kind == Player && f.Asked != PlayOut }

// AttacksFromTable reports whether the program leaves a unit's attacks to the table.
func (f *Fight) AttacksFromTable(unit *Unit) bool { return f.IsPlayerAtTable(unit) || f.IsByHand(unit) }

// AtTable reports whether a unit's Soak and Spirit rolls are the table's, so that hits on it are pending.
// Extras are always settled by the program. A hit that is pending stays so when the order ends.
func (f *Fight) AtTable(unit *Unit) bool {
	return unit.Kind != Extra && f.AttacksFromTable(unit) || len(unit.Pending) > 0
}

// HasPlayersAtTable reports whether a side has a player in the fight who rolls for itself.
func (f *Fight) HasPlayersAtTable(side int) bool {
	if f.Asked == PlayOut {
		return false
	}
	players, _ := f.Forces[side].Players()
	return players > 0
}

// InFightWhere lists those of a side's units in the fight of which something holds, such as [Fight.AtTable].
func (f *Fight) InFightWhere(side int, holds func(*Unit) bool) (places []Place) {
	for i := range f.Forces[side].Units {
		if unit := &f.Forces[side].Units[i]; unit.InFight() > 0 && holds(unit) {
			places = append(places, Place{side, i})
		}
	}
	return places
}

// ActingByHand lists the units of a side whose turn the GM is to play: those that
// neither hold their fire nor would be put out by their pending hits.
func (f *Fight) ActingByHand(side int) []Place {
	cannotAct := func(at Place) bool { return f.HoldsFire(at) || f.WouldFall(at) }
	return slices.DeleteFunc(f.InFightWhere(side, f.IsByHand), cannotAct)
}

// tableShoots reports whether a side's turn needs the table's damage, once its enemies are found.
func (b *battle) tableShoots(side int) bool {
	if b.targets == 0 || b.Asked == PlayOut {
		return false
	}
	isFree := func(at Place) bool { return !b.HoldsFire(at) }
	return slices.ContainsFunc(b.InFightWhere(side, b.AttacksFromTable), isFree)
}

// HasPendingHit reports whether anyone has a hit that the table is yet to answer.
func (f *Fight) HasPendingHit() bool {
	return slices.ContainsFunc(f.Forces, func(force Force) bool { return force.hasPendingHit() })
}

func (f *Force) hasPendingHit() bool {
	return slices.ContainsFunc(f.Units, func(u Unit) bool { return len(u.Pending) > 0 })
}

// sidesWithHarmToRecord lists the sides that have someone at the table who was hit.
func (f *Fight) sidesWithHarmToRecord() []int {
	if f.Asked == PlayOut {
		return nil
	}
	return f.sidesWhere(func(side int) bool {
		hitsTable := func(s Shot) bool { return s.At.Side == side && s.Hit != nil && f.AtTable(f.Unit(s.At)) }
		return f.Forces[side].hasPendingHit() || slices.ContainsFunc(f.Shots, hitsTable)
	})
}

// WouldFall reports whether a unit's pending hits, if they stand, put it out.
func (f *Fight) WouldFall(at Place) bool {
	unit := f.Unit(at)
	wounds := unit.Pending.Wounds()
	return wounds > 0 && unit.Wounds+wounds > unit.bearableWounds(f.Rules.Edition)
}

// Reaches reports whether a unit has a weapon for its side's range.
func (f *Fight) Reaches(at Place) bool {
	return f.Unit(at).WeaponAt(f.Sides[at.Side].Verdict.Row.Range) != nil
}

// BeginsShaken reports whether the turn of someone at the table begins with a
// Spirit roll, if no pending hit is soaked.
func (f *Fight) BeginsShaken(at Place) bool {
	if slices.Contains(f.Turns, at.Side) {
		return slices.Contains(f.BeganShaken, at)
	}
	return f.Unit(at).IsShaken()
}

// MayHaveRecovered reports whether someone's turn has passed without a wait for the table,
// so that nobody has heard of any Spirit roll, and no hit has Shaken him since.
func (f *Fight) MayHaveRecovered(at Place) bool {
	own := slices.Index(f.Turns, at.Side)
	if own < 0 || f.Forces[at.Side].Answered {
		return false
	}
	return !slices.ContainsFunc(f.Shots, func(s Shot) bool {
		return s.At == at && s.Hit != nil && s.Hit.Shaken && slices.Contains(f.Turns[own:], s.By.Side)
	})
}
