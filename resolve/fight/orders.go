package fight

import "slices"

// Orders are what the GM has told one unit.
type Orders struct {
	Aim     Aim
	HoldsIn int        // the one round in which it does not attack, or 0
	Mods    []Modifier // on its attack rolls, beside its side's
}

// A Modifier is for one round, or with a Round of 0 for all.
type Modifier struct{ Value, Round int }

// An Aim is a standing order of a unit or a side on whom to attack. The zero Aim is no order.
type Aim struct {
	Kind   AimKind
	Target Place // only for AtTarget
}

// An AimKind is what an aim asks for.
type AimKind uint8

// The kinds of aim.
const (
	AtAny    AimKind = iota // Targets are left to chance.
	AtNone                  // A side holds its fire. A unit is played by hand.
	AtTarget                // Every attack goes to one unit.
)

// ModIn adds up the unit's own modifiers in a round.
func (o *Orders) ModIn(round int) (sum int) {
	for _, mod := range o.Mods {
		if mod.Round == 0 || mod.Round == round {
			sum += mod.Value
		}
	}
	return sum
}

// SetMod replaces any earlier modifier for the same round. One of 0 only takes that back.
func (o *Orders) SetMod(mod Modifier) {
	isReplaced := func(earlier Modifier) bool { return earlier.Round == mod.Round }
	o.Mods = slices.DeleteFunc(slices.Clone(o.Mods), isReplaced)
	if mod.Value != 0 {
		o.Mods = append(o.Mods, mod)
	}
	slices.SortFunc(o.Mods, func(a, b Modifier) int { return a.Round - b.Round })
}

// hasAim reports whether a unit or its side has an aim, which may or may not apply just now.
func (f *Fight) hasAim(by Place) bool {
	return f.Unit(by).Aim.Kind != AtAny || f.Forces[by.Side].Aim.Kind != AtAny
}

// aimOf is the aim that a unit follows just now: its own if that applies, and else its side's.
func (f *Fight) aimOf(by Place) Aim {
	own, ofSide := f.Unit(by).Aim, f.aimOfSide(by.Side)
	switch {
	case own.Kind == AtNone && ofSide.Kind == AtNone: // A unit that is played by hand is not held with its side.
		return Aim{}
	case own.Kind == AtTarget && f.applies(own, by.Side):
		return own
	}
	return ofSide
}

func (f *Fight) aimOfSide(side int) Aim {
	if aim := f.Forces[side].Aim; f.applies(aim, side) {
		return aim
	}
	return Aim{}
}

// applies reports whether a side can follow an aim just now. Its target must have someone in the
// fight, be open to attack, and not be a player who is out unless he Soaks.
func (f *Fight) applies(aim Aim, side int) bool {
	if aim.Kind != AtTarget {
		return aim.Kind == AtNone
	}
	if f.Unit(aim.Target).InFight() == 0 || f.WouldFall(aim.Target) {
		return false
	}
	return f.MayAttack(side, aim.Target.Side)
}

// HoldsFire reports whether orders keep a unit from attacking just now.
func (f *Fight) HoldsFire(at Place) bool {
	if f.Unit(at).HoldsIn == f.Number {
		return true
	}
	return f.hasAim(at) && f.aimOf(at).Kind == AtNone
}

// IsOutOfTheFight reports whether a unit has fallen or left. One that is yet to arrive has not.
func (f *Fight) IsOutOfTheFight(at Place) bool {
	unit := f.Unit(at)
	return f.Sides[at.Side].Gone != "" || unit.Out == unit.Count
}

// dropSpentOrders leaves only the orders that can still bear on an attack.
func (f *Fight) dropSpentOrders() {
	for side := range f.Forces {
		force := &f.Forces[side]
		if f.Sides[side].Gone != "" || f.hasLostTarget(force.Aim) {
			force.Aim = Aim{}
		}
	}
	for _, at := range f.Places() {
		orders := &f.Unit(at).Orders
		if f.IsOutOfTheFight(at) {
			*orders = Orders{}
		}
		if f.hasLostTarget(orders.Aim) {
			orders.Aim = Aim{}
		}
		if f.IsPast(orders.HoldsIn, at.Side) {
			orders.HoldsIn = 0
		}
		isPast := func(mod Modifier) bool { return f.IsPast(mod.Round, at.Side) }
		orders.Mods = slices.DeleteFunc(slices.Clone(orders.Mods), isPast)
	}
}

func (f *Fight) hasLostTarget(aim Aim) bool {
	return aim.Kind == AtTarget && f.IsOutOfTheFight(aim.Target)
}
