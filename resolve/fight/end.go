package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// quarterPenalty falls on the morale of a side that is down to a quarter.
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

func (b *battle) rollMorale(order []int) {
	for _, side := range order {
		if !b.isWavering(side) {
			continue
		}
		force := &b.Forces[side]
		at := Place{side, slices.IndexFunc(force.Units, func(u Unit) bool { return u.InFight() > 0 })}
		if b.Unit(at).Abilities.Sum(ability.Steadiness, b.Rules.Edition) > 0 {
			b.Fearless = append(b.Fearless, at)
			continue
		}
		asGroup := b.Unit(at).Spirit.As(roll.WildCard)
		spirit := Roll{throw: b.Rules.Edition.Throw(asGroup, b.source("morale", at, 0)), Target: roll.Target}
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

// isWavering reports whether a side must roll morale.
func (b *battle) isWavering(side int) bool {
	if !b.Morale || b.Sides[side].Gone != "" || !b.Forces[side].Halved() {
		return false
	}
	_, players := b.Forces[side].Players()
	return players == 0 && b.Contested()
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
