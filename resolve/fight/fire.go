package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// fire is the fifth step: the turns, morale, and any ending. It stops wherever the table is needed.
func (b *battle) fire() error {
	if b.Stage == Closing { // The GM has now recorded the harm that the ending waited for.
		b.Stage = RoundOver
		b.End = b.ending()
		return nil
	}
	order := b.TurnOrder()
	for _, side := range order[b.resumesAt(order):] {
		if b.Sides[side].Gone != "" {
			continue
		}
		if b.stopsAtTurnOf(side) {
			return nil
		}
		if err := b.takeTurn(side); err != nil {
			return err
		}
	}
	b.rollMorale(order)
	b.Stage = RoundOver
	b.End = b.ending()
	if b.End == nil {
		return nil
	}
	// The end waits until the GM has recorded any harm that the program does not settle.
	b.ByHand = b.playedByHand()
	if len(b.sidesWithHarmToRecord()) > 0 {
		b.Stage = Closing
		b.End = nil
	}
	return nil
}

// stopsAtTurnOf finds a side's enemies, and stops the round there if the table has yet to shoot at them.
func (b *battle) stopsAtTurnOf(side int) bool {
	b.findEnemies(side)
	if !b.playersShoot(side) || b.Forces[side].Answered {
		return false
	}
	b.Stage = AtTurn
	b.Turn = side
	return true
}

// takeTurn has a side gain its Bennies, recover, land its players' hits and attack, in that order.
func (b *battle) takeTurn(side int) error {
	b.Turns = append(b.Turns, side)
	if b.JokerBringsBennies(side) {
		b.gainBennies(side)
	}
	units := b.Forces[side].Units
	for i := range units {
		if units[i].Shaken > 0 && !b.AtTable(&units[i]) {
			b.recover(Place{side, i})
		}
	}
	if b.playersShoot(side) {
		if err := b.landTypedHits(side); err != nil {
			return err
		}
	}
	for i := 0; i < len(units) && b.targets > 0; i++ {
		switch at := (Place{side, i}); {
		case units[i].readyFighters() == 0:
		case b.HoldsFire(at):
			b.Held = append(b.Held, at)
		case !b.AtTable(&units[i]):
			b.attack(at)
		}
	}
	return nil
}

// JokerBringsBennies reports whether each Wild Card of a side and its allies gains one
// as its turn begins.
func (f *Fight) JokerBringsBennies(side int) bool {
	return f.Rules.Edition == roll.SWADE && f.Sides[side].Verdict.JokerBonus != 0
}

// gainBennies gives one to each of the program's Wild Cards on the side that has the
// Joker, and on its allies.
func (b *battle) gainBennies(side int) {
	for friend := range b.Sides {
		if b.Enemies(side, friend) || b.Sides[friend].Gone != "" {
			continue
		}
		for i := range b.Forces[friend].Units {
			unit := &b.Forces[friend].Units[i]
			if unit.Kind == Extra || b.AtTable(unit) {
				continue
			}
			if unit.InFight() > 0 && unit.Bennies < MaxBennies {
				unit.Bennies++
				b.Bennies = append(b.Bennies, Benny{side, Place{friend, i}})
			}
		}
	}
}

// recover has each Shaken fighter of a unit roll Spirit.
func (b *battle) recover(at Place) {
	unit := b.Unit(at)
	edition := b.Rules.Edition
	spirit := Roll{Target: roll.Target}
	b.addPersonal(&spirit.modifiers, at.Side, unit)
	spirit.modifiers.grant(unit.Abilities, ability.Recovery, edition)
	spirit.modifiers.grant(b.leaders(at), ability.LedRecovery, edition)
	for fighter := range unit.Shaken {
		spirit.throw = edition.Throw(unit.Spirit, b.source("recover", at, fighter))
		b.Recoveries = append(b.Recoveries, UnitRoll{at, spirit})
		if spirit.Successes() > 0 {
			unit.Shaken--
		}
	}
}

// quarterPenalty is the modifier of the morale roll of a side that is down to a quarter.
const quarterPenalty = -2

// Decided reports whether the skirmish is over before anything more is played.
func (f *Fight) Decided() bool { return f.End != nil || f.Decision(f.LastGone) != nil }

// ending is how the skirmish ends after this round's shots and morale, if it does.
func (f *Fight) ending() *resolve.End {
	if end := f.Decision(f.LastGone); end != nil {
		return end
	}
	return f.OutOfRounds()
}

// rollMorale has each side that is down to half roll Spirit, or retreat.
// Its first unit in the fight rolls for it.
func (b *battle) rollMorale(order []int) {
	for _, side := range order {
		force := &b.Forces[side]
		if !b.Morale || b.Sides[side].Gone != "" || !force.Halved() {
			continue
		}
		if _, players := force.Players(); players > 0 || !b.Contested() {
			continue // Players decide for themselves, and nobody runs from an empty field.
		}
		isInFight := func(u Unit) bool { return u.InFight() > 0 }
		at := Place{side, slices.IndexFunc(force.Units, isInFight)}
		if b.Unit(at).Abilities.Sum(ability.Steadiness, b.Rules.Edition) > 0 {
			b.Fearless = append(b.Fearless, at)
			continue
		}
		asGroup := b.Unit(at).Spirit.As(roll.WildCard)
		throw := b.Rules.Edition.Throw(asGroup, b.source("morale", at, 0))
		spirit := Roll{throw: throw, Target: roll.Target}
		b.addPersonal(&spirit.modifiers, side, b.Unit(at))
		if force.downTo(4) {
			spirit.modifiers.add(byLosses, quarterPenalty)
		}
		b.Morales = append(b.Morales, UnitRoll{at, spirit})
		if spirit.Successes() == 0 {
			b.dismiss(side, resolve.Retreats)
		}
	}
}

// aftermath has each Extra who is out roll Vigor.
func (b *battle) aftermath() {
	for _, at := range b.Places() {
		unit := b.Unit(at)
		for fighter := 0; unit.Kind == Extra && fighter < unit.Out; fighter++ {
			vigor := b.Rules.Edition.Throw(unit.Vigor, b.source("aftermath", at, fighter))
			switch successes := vigor.Successes(0, roll.Target); {
			case successes == 0:
				unit.Aftermath.Dead++
			case successes == 1 || b.Rules.Edition == roll.SWADE:
				unit.Aftermath.Wounded++
			default:
				unit.Aftermath.Fit++
			}
		}
	}
}
