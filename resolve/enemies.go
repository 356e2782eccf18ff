package resolve

import "skirmish/cards"

// Enemies reports whether two sides, given by index, fight each other.
func (r *Round) Enemies(a, b int) bool { return a != b }

// MayAttack reports whether a side that is free to attack may choose this target.
func (r *Round) MayAttack(side, target int) bool {
	if !r.Enemies(side, target) || r.Sides[target].Gone != "" {
		return false
	}
	return !r.Rules.Advantage || hasAdvantage(r.Sides[side].Hand.Top(), r.Sides[target].Hand.Top())
}

// hasAdvantage holds for equal cards too, which only sides without one can have.
func hasAdvantage(card, over cards.Card) bool { return card >= over }
