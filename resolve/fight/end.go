package fight

import (
	"slices"

	"skirmish/resolve"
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
		force := &b.Forces[side]
		if !b.Morale || b.Sides[side].Gone != "" || !force.Halved() || !b.Contested() {
			continue
		}
		if _, players := force.Players(); players > 0 {
			continue
		}
		at := Place{side, slices.IndexFunc(force.Units, func(u Unit) bool { return u.InFight() > 0 })}
		spirit := Roll{b.Unit(at).Spirit.As(roll.WildCard).Throw(b.source("morale", at, 0)), b.personal(at), roll.Target}
		if force.downTo(4) {
			spirit.modifiers.losses = quarterPenalty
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
