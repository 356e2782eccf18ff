package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// A Weapon is the die that an attack is rolled with, and what a hit does.
type Weapon struct {
	Name      string     // as the GM wrote it, or empty
	SkillName roll.Skill // the skill of a ranged weapon, if it is not Shooting
	Skill     roll.Trait
	Damage    roll.Damage
	AP        int
	Heavy     bool // whether it can harm a target with Heavy Armor

	// Only a ranged weapon has these.
	Rate     int  // the Rate of Fire
	NoRecoil bool // whether its Rate of Fire brings no penalty
}

// Fighting is the unit's die in melee, with or without a hand weapon. It has no dice if
// the unit lacks the skill.
func (s *Stats) Fighting() roll.Trait {
	if s.Hand != nil {
		return s.Hand.Skill
	}
	return s.Unarmed
}

// WeaponAt is what the unit attacks with at a range, or nil if it cannot reach.
// Where both of its weapons would do, it takes the hand weapon only if it is better with that.
func (s *Stats) WeaponAt(at resolve.Range) *Weapon {
	switch {
	case s.Hand == nil || !at.AllowsMelee():
		return s.Ranged
	case s.Ranged == nil || s.Hand.Skill.Level() > s.Ranged.Skill.Level():
		return s.Hand
	}
	return s.Ranged
}

// hasTwoWeaponsAt reports whether a player could have used either of two weapons at a range.
// A spear that is also thrown counts as one weapon.
func (s *Stats) hasTwoWeaponsAt(at resolve.Range) bool {
	if s.Hand == nil || s.Ranged == nil {
		return false
	}
	return at.AllowsMelee() && s.Hand.Name != s.Ranged.Name
}

// sizeBands has the rows of SWADE's table of Size, each from its least Size on.
var sizeBands = [...]struct{ from, scale, moreWounds int }{
	{from: MinSize, scale: -6},
	{from: -3, scale: -4},
	{from: -2, scale: -2},
	{from: -1},
	{from: 4, scale: 2, moreWounds: 1},
	{from: 8, scale: 4, moreWounds: 2},
	{from: 12, scale: 6, moreWounds: 3},
}

// scale is what attacks at the unit gain, and what its own attacks lose.
// Under SWADE a large one bears more wounds too.
func (s *Stats) scale() (scale, moreWounds int) {
	if s.Size == 0 { // This usual case spares a simulation the search.
		return 0, 0
	}
	for _, band := range sizeBands {
		if s.Size >= band.from {
			scale, moreWounds = band.scale, band.moreWounds
		}
	}
	return scale, moreWounds
}
