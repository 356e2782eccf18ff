package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// A Weapon is the die that an attack is rolled with, and what a hit does.
type Weapon struct {
	Skill  roll.Trait
	Damage roll.Damage
	AP     int
	Rate   int // of Fire; it counts only for a ranged weapon
}

// Fighting is the unit's die in melee, with or without a hand weapon. It has no dice if the unit lacks the skill.
func (s *Stats) Fighting() roll.Trait {
	if s.Hand != nil {
		return s.Hand.Skill
	}
	return s.Unarmed
}

// WeaponAt is what the unit attacks with at a range, or nil if it cannot reach.
// Where both of its weapons would do, it takes the hand weapon only if it is better with that.
func (s *Stats) WeaponAt(at resolve.Range) *Weapon {
	if s.Hand != nil && at.AllowsMelee() && (s.Ranged == nil || level(s.Hand.Skill) > level(s.Ranged.Skill)) {
		return s.Hand
	}
	return s.Ranged
}

// level compares skills: half the die, and its modifier.
func level(skill roll.Trait) int { return int(skill.Die())/2 + skill.Modifier() }
