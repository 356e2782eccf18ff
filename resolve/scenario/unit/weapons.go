package unit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/internal/text"
)

// maxWeapons is how many are read of one unit. Any more are only listed.
const maxWeapons, maxNameLength = 1000, 40

// A weapon is an item of gear or a special ability, with the words that give its numbers.
type weapon struct {
	name    string
	values  details
	read    []tokens // what gave those values
	before  token    // the one before the first of them
	carried bool     // it is gear, where fixed damage without a range is a gun's and not a claw's
	closed  bool     // its numbers stood in brackets, which have ended
}

func (w *weapon) title() string {
	return cmp.Or(w.name, w.values[damage], w.values[shortRange], w.values[blast])
}

func (w *weapon) isLike(other *weapon) bool { return other != nil && w.title() == other.title() }

func (w *weapon) isPlayable() bool { return w.values[damage] != "" && w.values[blast] == "" }

func (w *weapon) awaitsDamage() bool { return w.values[shortRange] != "" && w.values[damage] == "" }

func (w *weapon) isBolt() bool { return text.Term(w.name) == "bolt" }

func (w *weapon) usesStrength() bool { return strings.HasPrefix(w.values[damage], "Str") }

func (w *weapon) isThrown() bool {
	const farthestThrow = 5
	reach, _ := strconv.Atoi(w.values[shortRange])
	skill := stat(w.values[ownSkill])
	isShort := reach > 0 && reach <= farthestThrow
	return w.usesStrength() && (slices.Contains(throwingSkills, skill) || skill == "" && isShort)
}

func (w *weapon) isRanged() bool {
	if skill := stat(w.values[ownSkill]); skill != "" {
		return skill != fighting
	}
	reach, _ := strconv.Atoi(w.values[shortRange])
	return reach > 0 || w.isBolt() || w.carried && !w.usesStrength() && w.values[inHand]+w.values[handBonus] == ""
}

// isSure reports whether its numbers make it a weapon outside Gear too.
func (w *weapon) isSure() bool {
	return w.usesStrength() && strings.ContainsAny(w.values[damage], "dwק") ||
		w.values[damage] != "" && w.values[shortRange]+w.values[blast]+w.values[ownDie] != ""
}

// over is a copy of under, with w's values in place of its own. It is nil if neither does damage.
func (w weapon) over(under *weapon) *weapon {
	if under != nil {
		w.name = under.name
		for d, value := range under.values {
			w.values[d] = cmp.Or(w.values[d], value)
		}
	}
	if w.values[damage] == "" {
		return nil
	}
	return &w
}

// take gives the weapon a detail that it does not have yet.
func (w *weapon) take(d detail, value string, from tokens) {
	if w.values[d] != "" && d != aside {
		return
	}
	w.values[d], w.read = value, append(w.read, from)
	if last := from[len(from)-1]; d == ownSkill && last.kind == dice {
		w.values[ownDie] = last.key
	}
}

// keep adds what is a weapon or a shield to a list, and marks the words that gave its numbers as read.
func (s *stats) keep(list *[]weapon, w weapon) {
	isWeapon := w.values[damage]+w.values[shortRange]+w.values[blast] != ""
	if len(*list) >= maxWeapons || !isWeapon && w.values[shield] == "" {
		return
	}
	for _, ts := range w.read {
		ts.markRead()
	}
	if !isWeapon || strings.Contains(strings.ToLower(w.name), "shield") {
		s.shieldCover = cmp.Or(s.shieldCover, w.values[shield])
	}
	if isWeapon {
		*list = append(*list, w)
	}
}

// weaponsIn finds the items with numbers in some text, however they are set apart.
func weaponsIn(ts tokens) []weapon {
	r := weaponReader{weapons: []weapon{{closed: true}}} // so that there always is a last one
	for i := 0; i < len(ts) && len(r.weapons) <= maxWeapons; {
		last := &r.weapons[len(r.weapons)-1]
		d, value, end := ts.detailAt(i, !r.isInName && last.awaitsDamage())
		if end == i || ts[i].isRead {
			r.passWord(ts, i)
			i++
			continue
		}
		if value != "" && (d != aside || !r.hasNewName) {
			if r.beginsWeapon(d, value, ts[i].depth > 0 || ts.at(i-1).is(":", "—", "-")) {
				r.weapons = append(r.weapons, weapon{before: ts.at(i - 1)})
				last = &r.weapons[len(r.weapons)-1]
				if die := ts.at(i - 2); r.hasNewName && last.before.is("(") && die.kind == dice && die.key[0] == 'd' {
					last.take(ownDie, die.key, ts[i-2:i-1]) // as in "Bite d8 (Str+d6)"
					last.name = weaponName(r.name[:len(r.name)-1])
				} else if r.hasNewName {
					last.name = weaponName(r.name)
				}
			}
			last.take(d, value, ts[i:end])
			r.hasNewName, r.isInName = false, false
		}
		i = end
	}
	return r.weapons[1:]
}

// A weaponReader has no commas to go by, since those part a weapon's details as well as the weapons.
// So it remembers the last words that could be a name, and decides at the next detail.
type weaponReader struct {
	weapons    []weapon
	name       tokens // the last words outside brackets
	hasNewName bool   // those words came after the last detail
	isInName   bool   // and no comma has ended them yet
}

// passWord gathers the name of the next weapon.
func (r *weaponReader) passWord(ts tokens, i int) {
	t, last := ts[i], &r.weapons[len(r.weapons)-1]
	endsSentence := t.is(".") && ts.at(i+1).spaced
	switch {
	case t.depth > 0:
	case t.is("notes"): // the last weapon goes on
		last.closed, r.isInName = false, false
	case t.is(")") && !r.hasNewName:
		last.closed = true
	case t.isRead || endsSentence || t.is(",", ";", bullet),
		t.is(":") && ts.at(i+1).kind == word && !ts.beginsDetail(i+1), // as in "Kit: bow"
		t.is("and", "or", "with") && !r.isInName:
		r.isInName = false
	case t.is("(", ")", ":", "—", "doing", "does", "dealing", "deals") || t.is("-") && t.spaced:
	case t.kind != sign && (!r.isInName || ts.beginsNewLine(i)):
		r.name, r.hasNewName, r.isInName = tokens{t}, true, true
	case r.isInName:
		r.name = append(r.name[max(len(r.name)-maxNameLength, 0):], t)
	}
}

// beginsWeapon reports whether a detail belongs to a new weapon: after a new name, or as a second damage or range.
// It is set off if brackets, a colon or a dash part it from the words before.
func (r *weaponReader) beginsWeapon(d detail, value string, setOff bool) bool {
	last, isMain := &r.weapons[len(r.weapons)-1], d == damage || d == shortRange
	switch {
	case d == damage && last.awaitsDamage() && !last.closed && !strings.HasPrefix(value, "Str"):
		return false
	case len(r.weapons) == 1, r.isInName && (isMain || setOff):
		return true
	case r.hasNewName && (last.closed || d == shortRange && last.values[damage] != ""):
		return true
	}
	return isMain && last.values[d] != ""
}

// weaponName is the last words that fit, as a unit line would read them.
func weaponName(ts tokens) string {
	if ts.at(1).is("×", "x") && ts[0].kind == number {
		ts = ts[2:]
	}
	name := []rune(nameSigns.Replace(ts[ts.skip(0, "a", "an"):].String()))
	fitting := string(name[max(len(name)-maxNameLength, 0):])
	if _, whole, ok := strings.Cut(fitting, " "); ok && len(name) > maxNameLength {
		fitting = whole
	}
	_, fitting = cutWeaponName(fitting)
	return fitting
}

var nameSigns = strings.NewReplacer("(", "", ")", "", ",", "", ";", "")
