package unit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/fight"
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
	ranged = cmp.Or(b.withBestUse(ofLine)...)
	if ranged == nil {
		ranged = b.best(b.withBestUse(ofBlock), (*builder).rangedWeapon)
	}
	hand = b.handWeaponOfLine(ofLine)
	if hand == nil {
		hand = b.best(filter(ofBlock, (*weapon).servesInHand), (*builder).handWeapon)
	}
	return ranged, hand
}

// best picks among the weapons of a block that serve the same end, for which play works out their
// dice. Each step narrows the choice that the steps before it have left.
func (b *builder) best(weapons []*weapon, play func(*builder, *weapon) *fight.Weapon) *weapon {
	if len(weapons) == 0 {
		return nil
	}
	played := map[*weapon]*fight.Weapon{}
	for _, w := range weapons {
		trial := builder{stats: b.stats, rollsAs: b.rollsAs}
		if dice := play(&trial, w); trial.err == nil {
			played[w] = dice
		}
	}
	// A slip in the first weapon, such as 2d7, is reported. A later one with a slip is only listed.
	if played[weapons[0]] == nil {
		return weapons[0]
	}
	weapons = filter(weapons, func(w *weapon) bool { return played[w] != nil })

	// Dice alone under an unknown name may be anything, and displace no other weapon.
	if others := slices.DeleteFunc(slices.Clone(weapons), (*weapon).hasOnlyDice); len(others) > 0 {
		weapons = others
	}

	// Gear goes before natural attacks, and those before a weapon that is only mentioned.
	first := weapons[0]
	weapons = filter(weapons, func(w *weapon) bool { return w.source == first.source })

	// A Heavy or one-shot weapon, or one with a condition, is taken if it is listed first,
	// as a tank's gun is. Otherwise it is kept for a special occasion.
	if first.isSpecial() {
		return first
	}
	weapons = slices.DeleteFunc(weapons, (*weapon).isSpecial)

	// The best does most in a turn. Then the higher AP decides, and then the order.
	return slices.MaxFunc(weapons, func(x, y *weapon) int {
		return cmp.Or(
			cmp.Compare(damagePerTurn(played[x]), damagePerTurn(played[y])),
			cmp.Compare(played[x].AP, played[y].AP),
		)
	})
}

// damagePerTurn is the mean damage times the Rate of Fire, with a shotgun at medium range.
func damagePerTurn(w *fight.Weapon) float64 { return w.Damage.Farther(1).Mean() * float64(w.Rate) }

// isSpecial reports whether a weapon is not one to use in every turn against anybody.
func (w *weapon) isSpecial() bool {
	switch called := w.called(); {
	case w.has(heavy, oneUse): // cannon (4d8, HW), dart (2d10, single use)
		return true
	case w.isConditional: // Charge: Str+d10 if it moves first.
		return true
	case called == launcher, called == supplies: // Panzerfaust, scroll of fire
		return true
	case called == unknownName && w.looksLikeGrenade(): // pineapple (5/10/20, 3d6)
		return true
	default: // A musket has Shots 1 too, but is loaded again.
		return w.values[shots] == "1" && called != gun
	}
}

// looksLikeGrenade reports whether a weapon does three dice or more, no farther than a throw.
func (w *weapon) looksLikeGrenade() bool {
	written, _, _ := strings.Cut(w.values[damage], "d")
	dice, _ := strconv.Atoi(written) // Str+d6 and 1-3d6 count as none.
	return dice >= 3 && w.hasRangeOfThrow()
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

// handWeaponOfLine is the first hand weapon on a unit line. A unit that throws one takes the
// strongest instead, and the thrown one if that is as strong as any.
func (b *builder) handWeaponOfLine(weapons []*weapon) *weapon {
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
	case w.has(ownDie) && isForThrowing && !w.has(ownSkill): // knife d8 (3/6/12, Str+d4)
		return s.bestOf(throwingSkills), w.values[ownDie]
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
