package unit

// A weaponKind says whether something attacks, and how.
type weaponKind int

const (
	noWeapon         weaponKind = iota
	unwielded                   // It has dice, but is carried and not fought with.
	unplayedAttack              // No rule here plays it, so a fight's first result names it.
	passedOverAttack            // It is not played either, unless the unit has no other attack.
	handWeapon
	thrownWeapon // It serves in the hand too.
	rangedWeapon
)

// kindOf says whether an item or an entry is a weapon, and of which kind. The first case that fits
// decides. The manual's table and TestKindsOfWeapon have the same cases in the same order.
func (s *stats) kindOf(w *weapon) weaponKind {
	inBlock := w.place != onLine
	switch {
	// It is no weapon, or none that is played.
	case w.isAttackPower(): // Powers: blast
		return unplayedAttack
	case !w.has(damage, shortRange, area): // Gear: rope
		return noWeapon
	case w.isAffliction(): // Poison: 2d6 damage
		return noWeapon
	case !w.isTrusted() && w.isHarmfulEntry(): // Gore: A charge does 2d6 damage
		return unplayedAttack
	case !w.isTrusted(): // Tactics: It flees after 2d6 damage
		return noWeapon
	case w.place == inLoot: // Treasure: a sword (Str+d8)
		return unwielded
	case w.has(area), !w.has(damage): // Gear: shell (3d6, MBT)
		return unplayedAttack
	case w.isOtherPower(): // Powers: dart (12/24/48, 2d6)
		return unplayedAttack
	case inBlock && s.cannotCast(w): // Powers: bolt, with no arcane skill
		return passedOverAttack
	case w.called() == areaWeapon && !w.usesStrength(): // Gear: grenades (5/10/20, 3d6)
		return passedOverAttack
	case w.called() == supplies && !w.hasFullNumbers(): // Gear: potion (2d6)
		return unwielded

	// Its numbers tell its kind.
	case w.isThrown(): // Gear: spear (3/6/12, Str+d6)
		return thrownWeapon
	case w.skill() == fighting: // Gear: zapper (Fighting, 2d6)
		return handWeapon
	case w.has(ownSkill), w.shortRange() > 0, w.isBolt(): // Gear: atlatl (6/12/24, Str+d6)
		return rangedWeapon
	case w.usesStrength(), w.has(meleeNote, handBonus): // Gear: zapper (2d6, Reach 1)
		return handWeapon
	case inBlock && w.hasSpread(): // Gear: Betsy (1-3d6)
		return rangedWeapon

	// Its name tells its kind.
	case w.called() == gun, w.called() == launcher: // Eye Lasers: 2d8
		return rangedWeapon
	case w.called() == meleeWeapon: // Gear: chainsaw (2d6+4)
		return handWeapon

	// Its notes or its dice suggest a kind.
	case inBlock && w.has(rateOfFire): // Spines: 2d4, RoF 3
		return rangedWeapon
	case inBlock && w.addsTwoDice(): // Gear: kukri (d8+d4)
		return handWeapon

	// It has only dice, so the unit's skills tell its kind.
	case s.onlyFights(): // Gear: Lebel (2d8), with Fighting and no Shooting
		return handWeapon
	case w.isEquipment(), s.onlyShoots(): // Gear: Lebel (2d8)
		return rangedWeapon
	default: // Zap: 2d6
		return handWeapon
	}
}

// isEquipment reports whether w stands where weapons are expected: in Gear, or on a unit line.
func (w *weapon) isEquipment() bool { return w.place == inGear || w.place == onLine }

// isEvident reports whether the place of w or its numbers show an attack, whatever its name is.
func (w *weapon) isEvident() bool { return w.isEquipment() || w.hasFullNumbers() }

// isTrusted reports whether the dice of w can be taken for its damage.
func (w *weapon) isTrusted() bool {
	switch {
	case w.isEvident():
		return true
	case w.place == inPower, w.words.tells(attackPower): // A power has rules of its own.
		return false
	}
	return w.leads // Slam: 2d6
}

// isAttackPower finds a power that is an attack by its name, with or without numbers.
// Among the special abilities it needs an area, as in "Fiery Breath: It fills a cone".
func (w *weapon) isAttackPower() bool {
	if w.isEvident() || !w.words.tells(attackPower) {
		return false
	}
	return w.place == inPower || w.has(area)
}

func (w *weapon) isAffliction() bool { return !w.isEvident() && w.words.tells(affliction) }

// isHarmfulEntry reports whether w is an ability or a power whose text has dice of damage.
// Str alone does not count, since a sentence may mean a roll of Strength.
func (w *weapon) isHarmfulEntry() bool {
	isEntry := w.place == inAbility || w.place == inPower
	return isEntry && w.has(damage) && !w.usesStrength()
}

// isOtherPower reports whether w is a power, and not a weapon that was written after the powers.
func (w *weapon) isOtherPower() bool {
	return w.place == inPower && !w.usesStrength() && !w.mayBeGear
}

// cannotCast reports whether w is bolt, and the unit has no skill that we know for it.
func (s *stats) cannotCast(w *weapon) bool {
	if !w.isBolt() {
		return false
	}
	_, die := s.skillFor(w)
	return die == ""
}
