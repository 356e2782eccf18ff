package unit

import (
	"cmp"
	"slices"

	"skirmish/roll"
)

// choose picks the weapon that a unit uses at range, and the one that it uses in the hand.
// Either may be nil. Those of its line or heading go before those of its block.
func (b *builder) choose() (ranged, hand *weapon) {
	var ofLine, ofBlock []*weapon
	for i := range b.weapons {
		if w := &b.weapons[i]; w.source == fromLine {
			ofLine = append(ofLine, w)
		} else {
			ofBlock = append(ofBlock, w)
		}
	}
	ranged = cmp.Or(b.firstAtRange(ofLine), b.firstAtRange(ofBlock))
	hand = cmp.Or(b.firstInHand(ofLine), b.firstInHand(ofBlock))
	return ranged, hand
}

// A use is how a unit would attack with a weapon at range. An earlier one is preferred.
type use int

const (
	shot use = iota
	cast
	thrown
	unskilled // The unit lacks the weapon's skill.
	notAtRange
)

func (s *stats) useOf(w *weapon) use {
	skill, die := s.skillFor(w)
	switch {
	case w.kind != rangedWeapon && w.kind != thrownWeapon:
		return notAtRange
	case w.kind == thrownWeapon && die == "": // Nothing is thrown without the skill.
		return notAtRange
	case die == "":
		return unskilled
	case skill == shooting:
		return shot
	case skill.isArcane():
		return cast
	}
	return thrown
}

// firstAtRange is the first of the weapons that have the most preferred use.
func (s *stats) firstAtRange(weapons []*weapon) *weapon {
	return cmp.Or(s.withBestUse(weapons)...)
}

// withBestUse gives the weapons that have the most preferred use at range, in their order.
func (s *stats) withBestUse(weapons []*weapon) []*weapon {
	for wanted := range notAtRange {
		found := filter(weapons, func(w *weapon) bool { return s.useOf(w) == wanted })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// firstInHand is the first hand weapon. A unit that throws one takes the strongest instead,
// and the thrown one if that is as strong as any.
func (b *builder) firstInHand(weapons []*weapon) *weapon {
	isThrown := func(w *weapon) bool { return w.kind == thrownWeapon && b.useOf(w) != notAtRange }
	firstThrown := cmp.Or(filter(weapons, isThrown)...)
	held := filter(weapons, func(w *weapon) bool { return w.servesInHand() && !isThrown(w) })
	if firstThrown == nil {
		return cmp.Or(held...)
	}
	return slices.MaxFunc(append([]*weapon{firstThrown}, held...), func(x, y *weapon) int {
		return cmp.Compare(b.halfDamage(x), b.halfDamage(y))
	})
}

func (w *weapon) servesInHand() bool { return w.kind == handWeapon || w.kind == thrownWeapon }

// filter gives the weapons that are wanted, in their order.
func filter(weapons []*weapon, isWanted func(*weapon) bool) []*weapon {
	return slices.DeleteFunc(slices.Clone(weapons), func(w *weapon) bool { return !isWanted(w) })
}

// halfDamage is what a weapon does if every die shows half its faces.
func (b *builder) halfDamage(w *weapon) int {
	dice, _ := roll.ParseDice(b.damageOf(w), true) // Damage that cannot be read counts as none.
	return dice.Throw(halves{}, false).Total
}

// halves is a source of chance whose dice always show half their faces.
type halves struct{}

func (halves) IntN(faces int) int { return faces/2 - 1 }

// skillFor gives the skill that a weapon is used with at range.
// The die is empty if the unit lacks that skill.
func (s *stats) skillFor(w *weapon) (skill stat, die string) {
	skill = cmp.Or(w.skill(), shooting)
	isForThrowing := w.isThrown() || skill.isThrowing()
	switch {
	case w.has(ownDie): // bow (Shooting d8, 2d6)
		return skill, w.values[ownDie]
	case isForThrowing && w.name != "": // The editions call that skill by different names.
		skill = s.bestOf(throwingSkills)
	case w.isBolt() && !w.has(ownSkill):
		skill = s.bestOf(arcaneSkills)
	}
	return skill, s.values[skill]
}

// bestOf is the skill that the unit has the best die in, or the first if it has none of them.
func (s *stats) bestOf(skills []stat) stat {
	level := func(skill stat) int {
		die, err := roll.ParseTrait(s.values[skill])
		if err != nil {
			return -roll.MaxTotal
		}
		return die.Level()
	}
	return slices.MaxFunc(skills, func(x, y stat) int { return cmp.Compare(level(x), level(y)) })
}
