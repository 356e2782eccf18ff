package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// quarterPenalty is the modifier of the morale roll of a side that is down to a quarter.
const quarterPenalty = -2

// moraleToCome lists the sides that have yet to be looked at for morale, in the order of their turns.
func (f *Fight) moraleToCome(order []int) []int {
	switch {
	case !f.Morale || f.Stage == Closing:
		return nil
	case f.Stage == AtMorale:
		return order[slices.Index(order, f.Turn):]
	}
	return order
}

// A moraleCheck is all that a side's morale roll depends on. The zero one is no roll.
type moraleCheck struct {
	isDue      bool
	by         Place
	isFearless bool
	modifiers  modifiers
}

// moraleCheckOf has a side that is down to half roll by its first unit in the fight.
func (f *Fight) moraleCheckOf(side int) (check moraleCheck) {
	force := &f.Forces[side]
	if f.Sides[side].Gone != "" || !force.Halved() {
		return check
	}
	if _, players := force.Players(); players > 0 || !f.Contested() {
		return check // Players decide for themselves, and nobody runs from an empty field.
	}
	isInFight := func(u Unit) bool { return u.InFight() > 0 }
	check.isDue = true
	check.by = Place{side, slices.IndexFunc(force.Units, isInFight)}
	check.isFearless = f.Unit(check.by).Abilities.Sum(ability.Steadiness, f.Rules.Edition) > 0
	if check.isFearless {
		return check
	}
	f.addPersonal(&check.modifiers, side, f.Unit(check.by))
	if force.downTo(4) {
		check.modifiers.add(byLosses, quarterPenalty)
	}
	return check
}

// moraleRestsOnASoak reports whether a side's roll would be another, if the
// hits stood that are pending on those who are played by hand.
func (f *Fight) moraleRestsOnASoak(side int) bool {
	unsoaked := f.clone()
	unsoaked.Stage = AtMorale
	unsoaked.letHitsStandOn(func(u *Unit) bool { return u.Kind != Player })
	unsoaked.Depart()
	return unsoaked.moraleCheckOf(side) != f.moraleCheckOf(side)
}

// rollMorale has a side roll Spirit or retreat, if it must.
func (b *battle) rollMorale(side int) {
	check := b.moraleCheckOf(side)
	switch {
	case !check.isDue:
		return
	case check.isFearless:
		b.Fearless = append(b.Fearless, check.by)
		return
	}
	asGroup := b.Unit(check.by).Spirit.As(roll.WildCard)
	throw := b.Rules.Edition.Throw(asGroup, b.source("morale", check.by, 0))
	spirit := Roll{throw: throw, modifiers: check.modifiers, Target: roll.Target}
	b.Morales = append(b.Morales, UnitRoll{check.by, spirit})
	if spirit.Successes() == 0 {
		b.dismiss(side, resolve.Retreats)
	}
}
