package unit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/internal/text"
)

// A weapon is an item of gear or a special ability, with the words that give its numbers.
type weapon struct {
	name    string
	values  [detailCount]string
	natural bool
	closed  bool // its numbers stood in brackets, which have ended
}

// A detail is one thing that is said of a weapon.
type detail int

const (
	nothing detail = iota
	damage
	shortRange // the 12 of 12/24/48
	piercing
	rateOfFire
	blast
	inHand // Reach 1 or "Melee", which show that it is a hand weapon
	aside  // such as Shots 5, which is not played
	detailCount
)

var detailLabels = map[string]detail{
	"damage": damage, "dmg": damage, "dam": damage, "range": shortRange, "rng": shortRange,
	"ap": piercing, "piercing": piercing, "rof": rateOfFire, "rate": rateOfFire, "reach": inHand,
	"shots": aside, "parry": aside, "weight": aside, "wt": aside, "reload": aside, "min": aside, "minimum": aside,
}

// isRanged tells a gun or a bow from a hand weapon. One with Str damage is ranged only if it goes farther
// than a throw. One with fixed damage and no range is a gun in the Gear, but claws among the abilities.
func (w weapon) isRanged() bool {
	const farthestThrow = 5
	reach, _ := strconv.Atoi(w.values[shortRange])
	if strings.HasPrefix(w.values[damage], "Str") {
		return reach > farthestThrow
	}
	return reach > 0 || !w.natural && w.values[inHand] == ""
}

// weaponsIn finds the weapons in a list of gear, however its items are set apart.
func weaponsIn(ts tokens) []weapon {
	var r weaponReader
	for i := 0; i < len(ts); {
		d, value, end := ts.detailAt(i, r.hasRange())
		if end == i {
			r.passWord(ts, i)
			i++
			continue
		}
		if value != "" {
			r.add(d, value, ts[i].depth > 0 || ts.at(i-1).is(":", "—", "-"))
		}
		i = end
	}
	return slices.DeleteFunc(r.weapons, func(w weapon) bool {
		return w.values[damage]+w.values[shortRange]+w.values[blast] == ""
	})
}

// A weaponReader has no commas to go by, since those part a weapon's details as well as the weapons.
// So it remembers the last words that could be a name, and decides at the next detail.
type weaponReader struct {
	weapons    []weapon
	name       tokens // the last words outside brackets
	hasNewName bool   // those words came after the last detail
	isInName   bool   // and no comma has ended them yet
}

// hasRange reports whether damage at this point would go to a weapon with a range.
func (r *weaponReader) hasRange() bool {
	return len(r.weapons) > 0 && !r.isInName && r.weapons[len(r.weapons)-1].values[shortRange] != ""
}

// passWord gathers the name of the next weapon.
func (r *weaponReader) passWord(ts tokens, i int) {
	const longestName = 8
	t := ts[i]
	endsSentence := t.is(".") && ts.at(i+1).spaced
	endsItem := endsSentence || t.is(",", ";", bullet) || t.is("and", "or", "with") && !r.isInName
	switch {
	case t.depth > 0:
	case t.is("notes") && len(r.weapons) > 0: // the last weapon goes on
		r.weapons[len(r.weapons)-1].closed, r.isInName = false, false
	case t.is(")") && !r.hasNewName && len(r.weapons) > 0:
		r.weapons[len(r.weapons)-1].closed = true
	case endsItem:
		r.isInName = false
	case t.is("(", ")", ":", "—", "doing", "does", "dealing", "deals") || t.is("-") && t.spaced:
	case !r.isInName && t.kind != sign:
		r.name, r.hasNewName, r.isInName = tokens{t}, true, true
	case r.isInName && len(r.name) < longestName:
		r.name = append(r.name, t)
	}
}

// add gives a detail to the last weapon, or begins the next with it.
// It is set off if brackets, a colon or a dash part it from the words before.
func (r *weaponReader) add(d detail, value string, setOff bool) {
	if r.beginsWeapon(d, setOff) {
		w := weapon{}
		if r.hasNewName {
			w.name = r.name.String()
		}
		r.weapons = append(r.weapons, w)
	}
	w := &r.weapons[len(r.weapons)-1]
	w.values[d] = cmp.Or(w.values[d], value)
	r.hasNewName, r.isInName = false, false
}

// beginsWeapon reports whether a detail belongs to a new weapon: after a new name, or as a second damage or range.
func (r *weaponReader) beginsWeapon(d detail, setOff bool) bool {
	if len(r.weapons) == 0 {
		return true
	}
	last, isMain := r.weapons[len(r.weapons)-1], d == damage || d == shortRange
	switch {
	case r.isInName && (isMain || setOff):
		return true
	case r.hasNewName && (last.closed || d == shortRange && last.values[damage] != ""):
		return true
	}
	return isMain && last.values[d] != ""
}

// detailAt reads the detail that begins at i, such as "AP 2", and gives the index after it.
// That is i if there is no detail. The value is empty for a label with nothing after it.
func (ts tokens) detailAt(i int, hasRange bool) (d detail, value string, end int) {
	t, label, after := ts[i], detailLabels[ts[i].key], i+1
	if label != nothing {
		after = ts.skip(after, "of", "fire", ":", "=", ".")
	}
	switch {
	case label == aside || label == inHand:
		return ts.asideAt(i, label)
	case label == damage && ts.at(after).kind == dice:
		return damage, ts[after].key, after + 1
	case label == damage:
		return nothing, "", ts.skip(i+1, ":")
	case label != nothing && ts.at(after).kind == number:
		return label, ts[after].key, ts.pastBands(after)
	case label != nothing && (label != piercing || t.is("ap")):
		return nothing, "", ts.skip(i+1, ":", "—", "-")
	case t.kind == number && ts.pastBands(i) >= i+5:
		return shortRange, t.key, ts.pastBands(i)
	case t.kind == number && ts.at(i+1).is("ap") && ts.at(ts.skip(i+2, ":")).kind != number:
		return piercing, t.key, i + 2
	case ts.isDamage(i) || t.kind == dice && hasRange:
		return damage, ts.damageAt(i), i + 1
	case ts.isBlast(i):
		return blast, t.key, i + 1
	case t.is("melee", "fighting") && t.depth > 0:
		return inHand, t.key, i + 1
	}
	return nothing, "", i
}

// namesAP reports whether the text has such as "AP 2".
func (ts tokens) namesAP() bool {
	for i, t := range ts {
		if t.is("ap") && ts.at(ts.skip(i+1, ":")).kind == number {
			return true
		}
	}
	return false
}

// asideAt passes such as "Shots 5", "Parry +1" and "Min Str d6". Without a value the word may be part of a name.
func (ts tokens) asideAt(i int, label detail) (d detail, value string, end int) {
	end = ts.skip(i+1, "str", "st", "strength", ".", ":", "+", "-", "—")
	if kind := ts.at(end).kind; kind != number && kind != dice {
		return nothing, "", i
	}
	if label == inHand {
		return inHand, ts[end].key, end + 1
	}
	return aside, "", end + 1
}

// pastBands gives the index after 12/24/48 or 1-2.
func (ts tokens) pastBands(i int) int {
	for i++; ts.at(i).is("/", "-") && ts.at(i+1).kind == number; {
		i += 2
	}
	return i
}

// isDamage tells damage from a die of a trait, and from dice that count something, as in "2d6 coins".
func (ts tokens) isDamage(i int) bool {
	t, before, after := ts.at(i), ts.at(i-1), ts.at(i+1)
	if t.isStrength() {
		isTrait := ts.at(ts.skip(i+1, ":")).kind == dice || ts.at(i+1).kind == number
		return !isTrait && (after.kind != word || after.startsLine || after.is("damage")) && !isProse(before)
	}
	switch {
	case t.kind != dice:
		return false
	case strings.HasPrefix(t.key, "Str") || after.is("damage", "dmg") || ts.at(i+2).is("damage"):
		return true
	}
	isSeveral := !strings.HasPrefix(t.key, "1d") && text.IsDigit(rune(t.key[0])) || strings.Count(t.key, "d") > 1
	goesOn := after.isTitled() || detailLabels[after.key] != nothing || after.is("in", "at", "and")
	counts := after.kind == word && !goesOn || after.is("×") && len(ts.at(i+2).key) > 1 // as in 2d6 × 100
	return isSeveral && !counts && (t.depth == 0 || !isProse(before)) && !before.is("$", "with")
}

// isProse reports whether a word before dice or Str makes them something other than damage.
func isProse(before token) bool {
	leadsToDamage := before.is("doing", "does", "dealing", "deals", "for") || detailLabels[before.key] == damage
	return before.kind == word && !leadsToDamage
}

func (ts tokens) damageAt(i int) string {
	if ts[i].isStrength() {
		return "Str"
	}
	return ts[i].key
}

// isBlast finds a template or a cone, but not the "burst" of a gun.
func (ts tokens) isBlast(i int) bool {
	t, before := ts[i], ts.at(i-1)
	hasSize := before.is("small", "medium", "large", "sm", "med", "lg")
	isInName := t.depth == 0 && before.kind == word && ts.at(i+1).is("(")
	switch t.key {
	case "sbt", "mbt", "lbt":
		return true
	case "template", "cone":
		return !isInName
	case "blast":
		return hasSize || t.depth > 0
	}
	return t.is("burst") && hasSize
}
