package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// A Weapon is what a hit does.
type Weapon struct {
	Damage roll.Damage
	AP     int
}

// handWeapon is nil for a unit that only shoots.
func (s *Stats) handWeapon() *Weapon {
	if !s.Shooting.HasDice() {
		return &Weapon{s.Damage, s.AP}
	}
	return s.Melee
}

// WeaponAt is what the unit attacks with at a range, if it can.
func (u *Unit) WeaponAt(at resolve.Range) (weapon Weapon, melee, ok bool) {
	switch {
	case u.MeleeOnly():
		return Weapon{u.Damage, u.AP}, true, at.AllowsMelee()
	case u.Melee != nil && at.AllowsMelee() && level(u.Fighting) > level(u.Shooting):
		return *u.Melee, true, true
	}
	return Weapon{resolve.DamageAt(u.Damage, at), u.AP}, false, true
}

// level compares skills: half the die, and its modifier.
func level(skill roll.Trait) int { return int(skill.Die())/2 + skill.Modifier() }
