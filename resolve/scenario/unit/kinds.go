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

// kindOf says whether an item or an entry is a weapon, and of which kind.
// The first case that fits decides.
func (s *stats) kindOf(w *weapon) weaponKind {
	// Dice are trusted where weapons are expected, and elsewhere if the numbers are full.
	isExpected := w.place == onLine || w.place == inGear
	isDoubtful := !isExpected && !w.hasFullNumbers()
	isPowerByName := isDoubtful && w.words.tells(attackPower)

	switch {
	// These are no weapons, or none that is played.
	case isPowerByName && w.place == inPower: // Powers: blast
		return unplayedAttack
	case isPowerByName && w.has(area): // Fiery Breath: It fills a cone.
		return unplayedAttack
	case !w.has(damage, shortRange, area): // Gear: rope
		return noWeapon
	case isDoubtful && w.words.tells(affliction): // Poison: 2d6 damage.
		return noWeapon
	case isDoubtful && !w.leads, isDoubtful && w.place == inPower, isPowerByName:
		return kindOfDoubtful(w)
	case w.place == inLoot: // Treasure: a scroll of fire (Range 12/24/48, 2d6)
		return unwielded
	case !w.has(damage): // Gear: net (3/6/12)
		return unplayedAttack
	case w.has(area): // Gear: bomb (5/10/20, 3d6, MBT)
		return unplayedAttack
	case w.place == inPower && !w.usesStrength() && !w.mayBeGear: // Powers: dart (12/24/48, 2d6)
		return unplayedAttack
	case w.place != onLine && s.cannotCast(w): // Powers: bolt, with only Witchcraft d10
		return passedOverAttack
	case w.called() == areaWeapon && !w.usesStrength(): // Gear: 2 grenades (5/10/20, 3d6)
		return passedOverAttack
	case w.called() == supplies && !w.hasFullNumbers(): // Gear: healing potion (2d6)
		return unwielded

	// Its numbers tell its kind.
	case w.isThrown(): // spear (3/6/12, Str+d6)
		return thrownWeapon
	case w.skill() == fighting: // prod (Fighting d8, 2d6)
		return handWeapon
	case w.has(ownSkill), w.shortRange() > 0, w.isBolt(): // sling (12/24/48, 2d4)
		return rangedWeapon
	case w.usesStrength(), w.has(meleeNote, handBonus): // axe (Str+d6), prod (2d6, Reach 1)
		return handWeapon
	case w.place != onLine && w.hasSpread(): // Betsy (1-3d6)
		return rangedWeapon

	// Its name tells its kind, or else a Rate of Fire or the form of its dice.
	case w.called() == gun, w.called() == launcher: // rifle (2d8)
		return rangedWeapon
	case w.called() == meleeWeapon: // chainsaw (2d6+4)
		return handWeapon
	case w.place != onLine && w.has(rateOfFire): // Bren (2d8, RoF 3)
		return rangedWeapon
	case w.place != onLine && w.addsTwoDice(): // kukri (d8+d4)
		return handWeapon

	// It has only dice, so the unit's skills tell its kind.
	case s.onlyFights(): // Lebel (2d8), with Fighting and no Shooting
		return handWeapon
	case isExpected, s.onlyShoots(): // Gear: Lebel (2d8)
		return rangedWeapon
	default: // Special Abilities: Zap: 2d6
		return handWeapon
	}
}

// cannotCast reports whether w is bolt, and the unit has no skill that we know for it.
func (s *stats) cannotCast(w *weapon) bool {
	if !w.isBolt() {
		return false
	}
	_, die := s.skillFor(w)
	return die == ""
}

// kindOfDoubtful is the kind of something whose numbers are too few to play it by. An entry that
// does damage is still an attack, as in "Gore: On a charge it does 2d6 damage".
func kindOfDoubtful(w *weapon) weaponKind {
	if len(w.words) == 0 || !w.has(damage) || w.usesStrength() {
		return noWeapon
	}
	return unplayedAttack
}
