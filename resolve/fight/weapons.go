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
	melee, ok = u.fightsAt(at)
	return u.weapon(melee, at), melee, ok
}

// fightsAt says whether the unit goes by Fighting at a range, and whether it can attack there.
func (u *Unit) fightsAt(at resolve.Range) (melee, reaches bool) {
	if u.MeleeOnly() {
		return true, at.AllowsMelee()
	}
	return u.Melee != nil && at.AllowsMelee() && level(u.Fighting) > level(u.Shooting), true
}

func (u *Unit) weapon(melee bool, at resolve.Range) Weapon {
	if melee {
		return *u.handWeapon()
	}
	return Weapon{resolve.DamageAt(u.Damage, at), u.AP}
}

// level compares skills: half the die, and its modifier.
func level(skill roll.Trait) int { return int(skill.Die())/2 + skill.Modifier() }
