package resolve

import (
	"cmp"
	"errors"

	"skirmish/cards"
)

// Enemies reports whether two sides, given by index, fight each other.
func (r *Round) Enemies(a, b int) bool {
	return a != b && (r.Sides[a].Alliance == 0 || r.Sides[a].Alliance != r.Sides[b].Alliance)
}

// Allies lists the other sides that a side does not fight.
func (r *Round) Allies(side int) (allies []int) {
	for other := range r.Sides {
		if other != side && !r.Enemies(side, other) {
			allies = append(allies, other)
		}
	}
	return allies
}

// Ally makes allies of two sides, and so of all their allies. It fails if that leaves no enemies.
func (r *Round) Ally(a, b int) error {
	alliance := cmp.Or(r.Sides[a].Alliance, a+1)
	for _, side := range append(r.Allies(b), a, b) {
		r.Sides[side].Alliance = alliance
	}
	if len(r.Allies(a)) == len(r.Sides)-1 {
		return errors.New("all the sides would be allies, with nobody to fight")
	}
	return nil
}

// MayAttack reports whether a side that is free to attack may choose this target.
func (r *Round) MayAttack(side, target int) bool {
	if !r.Enemies(side, target) || r.Sides[target].Gone != "" {
		return false
	}
	return !r.Rules.Advantage || hasAdvantage(r.Sides[side].Hand.Top(), r.Sides[target].Hand.Top())
}

// hasAdvantage holds for equal cards too, which only sides without one can have.
func hasAdvantage(card, over cards.Card) bool { return card >= over }
