package unit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

const (
	maxWeapons    = 1000 // are read from one source. Any more are only listed.
	maxNameLength = 40
	farthestThrow = 5 // is the longest short range of a thrown weapon, as in 5/10/20.
)

// A weapon is an item or an entry that may be one, with its details as they were written.
type weapon struct {
	name   string
	values details
	read   []tokens // the words that gave those values
	named  tokens   // those that its name was made of

	place  place
	source source
	leads  bool   // Its numbers come right after its name, as in "Slam: 2d6".
	words  tokens // those of an entry's name
	kind   weaponKind

	isConditional bool // Its damage has a condition, as in "Str+d10 if it charges".
	mayBeGear     bool // It has a line of its own after the powers of a unit that shoots.
}

// A place is the sort of text in which a weapon is written. It says how far to trust its dice.
type place int

const (
	onLine    place = iota // a unit line, or the heading of a block
	inGear                 // Gear: axe (Str+d6)
	inAbility              // Special Abilities: Claws: Str+d6
	inPower                // Powers: blast (2d6)
	inLoot                 // Treasure: a sword (Str+d8)
	inText                 // He carries an axe (Str+d6).
)

// A source says how a unit comes by a weapon. An earlier one is preferred to a later one.
type source int

const (
	fromLine  source = iota // The GM wrote it on the unit's line, or in the heading of its block.
	carried                 // It is gear.
	natural                 // It is an ability of its own, as claws are.
	mentioned               // It stands in a sentence, under no known label, or as an alternative.
	sourceCount
)

// title is what a weapon is listed as: its name, or its numbers if it has none.
func (w *weapon) title() string {
	return cmp.Or(w.name, w.values[damage], w.values[shortRange], w.values[area])
}

// has reports whether the weapon has any of the details.
func (w *weapon) has(wanted ...detail) bool {
	return slices.ContainsFunc(wanted, func(d detail) bool { return w.values[d] != "" })
}

// skill is the one that the weapon's own notes name, if any.
func (w *weapon) skill() stat { return stat(w.values[ownSkill]) }

// shortRange is the 12 of 12/24/48, or 0.
func (w *weapon) shortRange() int {
	inches, _ := strconv.Atoi(w.values[shortRange])
	return inches
}

// called is what the weapon's name tells. On a unit line it tells nothing, since there the GM
// says what a weapon is by its skill.
func (w *weapon) called() nameKind {
	if w.place == onLine {
		return unknownName
	}
	return thingCalled(w.name)
}

// hasSpread reports whether the damage is a shotgun's.
func (w *weapon) hasSpread() bool {
	var does roll.Damage
	return does.UnmarshalText([]byte(w.values[damage])) == nil && does.IsShotgun()
}

func (w *weapon) isBolt() bool { return text.Term(w.name) == "bolt" }

func (w *weapon) isShield() bool { return strings.Contains(strings.ToLower(w.name), "shield") }

func (w *weapon) usesStrength() bool { return strings.HasPrefix(w.values[damage], "Str") }

// addsTwoDice finds damage such as d8+d6, which is Str+d6 with the unit's die written in.
func (w *weapon) addsTwoDice() bool {
	return strings.HasPrefix(w.values[damage], "d") && strings.Contains(w.values[damage], "+d")
}

// isThrown reports whether a weapon does Str damage and is thrown, by its skill or by its range.
func (w *weapon) isThrown() bool {
	switch {
	case !w.usesStrength():
		return false
	case w.has(ownSkill): // spear (Str+d6, Athletics)
		return w.skill().isThrowing()
	}
	return w.hasRangeOfThrow() // spear (3/6/12, Str+d6)
}

func (w *weapon) hasRangeOfThrow() bool {
	return w.shortRange() > 0 && w.shortRange() <= farthestThrow
}

// hasFullNumbers reports whether the numbers could only be an attack's. They are if the damage
// is Str and a die, or comes with a range, an area or a skill's die. "2d6" alone may be anything.
func (w *weapon) hasFullNumbers() bool {
	if w.usesStrength() && strings.ContainsAny(w.values[damage], "dwק") {
		return true
	}
	return w.has(damage) && w.has(shortRange, area, ownDie)
}

// hasOnlyDice reports whether nothing but its dice shows that this is a weapon: not its name, nor
// Str, nor a range, a skill or another note that only weapons have.
func (w *weapon) hasOnlyDice() bool {
	switch {
	case w.called() != unknownName, w.usesStrength(), w.addsTwoDice(), w.hasSpread():
		return false
	}
	return !w.has(shortRange, ownSkill, ownDie, piercing, rateOfFire, heavy, meleeNote)
}

// take gives the weapon the detail that stands from i to end, if it does not have that one yet.
func (w *weapon) take(d detail, value string, ts tokens, i, end int) {
	if w.has(d) && !d.isMinor() {
		return
	}
	from := ts[i:end]
	w.values[d] = value
	if d == damage {
		w.isConditional = ts.at(ts.skip(end, "damage")).beginsCondition()
	}
	if d != oneUse { // That limit is not played, so its words are left to be listed.
		w.read = append(w.read, from)
	}
	if last := from[len(from)-1]; d == ownSkill && last.kind == dice {
		w.values[ownDie] = last.key
	}
}

// add gives the unit an item, if that is a weapon or a shield.
func (s *stats) add(w weapon) {
	if w.kind = s.kindOf(&w); w.kind == noWeapon {
		s.keepShield(w)
	} else {
		s.keep(w)
	}
}

// keep adds a weapon to the unit's, and marks the words that gave its numbers as read.
func (s *stats) keep(w weapon) {
	if s.weaponCount[w.source] == maxWeapons {
		return
	}
	s.weaponCount[w.source]++
	s.weapons = append(s.weapons, w)
	w.markRead()
	if w.isShield() { // spiked shield (Str+d4, -2 Cover)
		s.keepShield(w)
	}
}

// keepShield gives the unit the Cover of its first shield.
func (s *stats) keepShield(w weapon) {
	if w.has(coverGiven) {
		s.shieldCover = cmp.Or(s.shieldCover, w.values[coverGiven])
		w.markRead()
	}
}

// markRead takes the weapon's numbers, and those words that are still in its name.
func (w *weapon) markRead() {
	for _, ts := range w.read {
		ts.mark(taken)
	}
	for i, t := range w.named {
		if t.is("a", "an", "x") || t.kind == number || strings.Contains(w.name, t.text) {
			w.named[i : i+1].mark(aside)
		}
	}
}
