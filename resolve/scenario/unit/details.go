package unit

import (
	"strings"

	"skirmish/resolve/internal/text"
)

// A detail is one thing that is said of a weapon.
type detail int

const (
	nothing detail = iota
	damage
	shortRange // the 12 of 12/24/48
	piercing
	rateOfFire
	ownSkill
	ownDie // of that skill
	handBonus
	rangedBonus
	heavy
	noRecoil
	shield // the Cover that it gives
	blast
	inHand // Reach 1 or "Melee", which show that it is a hand weapon
	aside  // such as Shots 5, which is not played
	detailCount
)

type details [detailCount]string

var detailLabels = map[string]detail{
	"damage": damage, "dmg": damage, "dam": damage, "range": shortRange, "rng": shortRange,
	"ap": piercing, "piercing": piercing, "rof": rateOfFire, "rate": rateOfFire, "reach": inHand,
	"shots": aside, "parry": aside, "weight": aside, "wt": aside, "reload": aside, "min": aside, "minimum": aside,
}

// detailAt reads the detail that begins at i, such as "AP 2", and gives the index after it.
// That is i if there is no detail. The value is empty for a label with nothing after it.
func (ts tokens) detailAt(i int, hasRange bool) (d detail, value string, end int) {
	t := ts.at(i)
	label, after := detailLabels[t.key], i+1
	if label != nothing {
		after = ts.skip(after, "of", "fire", ":", "=", ".")
	}
	switch next := ts.at(after); {
	case label == aside || label == inHand: // without a value the word may be part of a name
		if end = ts.skip(i+1, "str", "st", "strength", ".", ":", "+", "-", "—"); ts.at(end).isValue() {
			return label, t.key, end + 1
		}
		return nothing, "", i
	case label == damage && (next.kind == dice || next.kind == number && t.depth > 0 && ts.at(after+1).is(",", ")")):
		return damage, next.key, after + 1
	case label == rateOfFire && next.kind == number && ts.at(after+1).is("-") && ts.at(after+2).kind == number:
		return label, next.key + "-" + ts[after+2].key, after + 3 // as in "RoF 1-3"
	case label != nothing && label != damage && next.kind == number:
		return label, next.key, ts.pastBands(after)
	case label != nothing && !t.is("piercing"): // a label with no value; Piercing may begin a name
		return nothing, "", ts.skip(i+1, ":", "—", "-")
	case t.kind == number && ts.pastBands(i) >= i+5:
		return shortRange, t.key, ts.pastBands(i) // all three of 12/24/48, which need no label
	case t.kind == number && next.is("ap") && ts.endsNote(i+2) && ts.at(ts.skip(i+2, ":")).kind != number:
		return piercing, t.key, i + 2 // as in "2 AP"
	case t.isStrength() && ts.isDamage(i):
		return damage, "Str", i + 1
	case ts.isDamage(i) || t.kind == dice && hasRange:
		return damage, t.key, i + 1
	case ts.isBlast(i):
		return blast, t.key, i + 1
	}
	return ts.noteAt(i)
}

func (ts tokens) beginsDetail(i int) bool {
	_, value, _ := ts.detailAt(i, false)
	return value != ""
}

// noteAt is [tokens.detailAt] for the skills, bonuses and marks among a weapon's notes.
func (ts tokens) noteAt(i int) (d detail, value string, end int) {
	t, before, next := ts.at(i), ts.at(i-1), ts.at(i+1)
	of, bonus, end := ts.bonusAt(i)
	isSkill := t.stat == shooting || t.stat == fighting || t.stat.isOtherSkill()
	isApart := (before.kind != word || before.is("uses", "using")) && ts.endsNote(i+1) && !next.is("(", "-", "+")
	isDenied := before.is("not", "no") || ts.at(i-2).is("not", "by")         // "not a Heavy Weapon", "hurt by a ..."
	isOfTheName := ts.at(i-2).kind == word && before.is("(") && next.is(")") // "bow (heavy)"
	switch die := ts.skip(i+1, ":"); {
	case of == cover:
		return shield, bonus[1:], end
	case of == fighting && ts.endsNote(end):
		return handBonus, bonus, end
	case (of == shooting || of.isOtherSkill()) && ts.endsNote(end):
		return rangedBonus, bonus, end
	case isSkill && ts.at(die).kind == dice && !ts.isDamage(die) && (before.kind != word || t.depth > 0):
		return ownSkill, string(t.stat), die + 1
	case isSkill && isApart:
		return ownSkill, string(t.stat), i + 1
	case t.is("thrown") && isApart:
		return ownSkill, "throwing", i + 1
	case t.is("melee") && t.depth > 0:
		return inHand, t.key, i + 1
	case t.is("no recoil"):
		return noRecoil, t.key, i + 1
	case t.is("hw", "heavy weapon") && !next.is("(") && !isDenied, t.is("heavy") && isApart && !isOfTheName:
		return heavy, t.key, i + 1
	}
	return nothing, "", i
}

// bonusAt reads such as "+1 to Shooting rolls" and "Cover -2".
func (ts tokens) bonusAt(i int) (of stat, bonus string, end int) {
	if ts.isBonus(i) && !ts.at(i-1).is("ignores") {
		name := ts.skip(i+2, "to")
		return ts.at(name).stat, ts[i].key + ts[i+1].key, ts.skip(name+1, "roll", "rolls")
	}
	if at := ts.skip(i+1, ":"); ts.at(i).stat != "" && ts.isBonus(at) {
		return ts[i].stat, ts[at].key + ts[at+1].key, at + 2
	}
	return "", "", i
}

// isBonus finds +2 and -2, but not the dash of 1-3, of 3'-4', of M-16 or of "Bow - 12/24/48".
func (ts tokens) isBonus(i int) bool {
	t, before, next := ts.at(i), ts.at(i-1), ts.at(i+1)
	followsMeasure := ts.at(i-2).kind == number && strings.ContainsAny(before.text, measures)
	isMinus := t.is("-") && !next.spaced && (t.spaced || before.kind == sign && !followsMeasure || before.stat != "")
	return next.kind == number && (t.is("+") || isMinus)
}

// endsNote reports whether a note ends before i, and does not go on as in "+1 Shooting when prone".
func (ts tokens) endsNote(i int) bool {
	t := ts.at(i)
	return t.kind != word || t.startsLine && t.isTitled() || detailLabels[t.key] != nothing
}

// pastBands gives the index after 12/24/48.
func (ts tokens) pastBands(i int) int {
	end := i + 1
	for end < i+9 && ts.at(end).is("/", "-") && ts.at(end+1).kind == number {
		end += 2
	}
	return end
}

// isDamage tells damage from a die of a trait, and from dice that count something, as in "2d6 coins".
func (ts tokens) isDamage(i int) bool {
	t, before, after := ts.at(i), ts.at(i-1), ts.at(i+1)
	leadsToDamage := before.is("doing", "does", "dealing", "deals", "for") || detailLabels[before.key] == damage
	isProse := before.kind == word && !leadsToDamage
	switch {
	case t.isStrength():
		isTrait := ts.at(ts.skip(i+1, ":")).kind == dice || after.kind == number
		return !isTrait && (after.kind != word || after.startsLine || after.is("damage")) && !isProse
	case t.kind != dice:
		return false
	case strings.HasPrefix(t.key, "Str") || after.is("damage", "dmg") && !ts.at(i+2).isValue(),
		after.kind == word && ts.at(i+2).is("damage"):
		return true
	}
	isSeveral := !strings.HasPrefix(t.key, "1d") && text.IsDigit(rune(t.key[0])) || strings.Count(t.key, "d") > 1
	goesOn := after.isTitled() || detailLabels[after.key] != nothing || after.is("in", "at", "and")
	counts := after.kind == word && !goesOn || after.is("×") && len(ts.at(i+2).key) > 1 // as in 2d6 × 100
	return isSeveral && !counts && (t.depth == 0 || !isProse) && !before.is("$", "with")
}

// isBlast finds a template or a cone, but not the "burst" of a gun.
func (ts tokens) isBlast(i int) bool {
	t, before := ts.at(i), ts.at(i-1)
	hasSize := before.is("small", "medium", "large", "sm", "med", "lg")
	isInName := t.depth == 0 && before.kind == word && ts.at(i+1).is("(")
	return t.is("sbt", "mbt", "lbt") || t.is("template", "cone") && !isInName ||
		t.is("blast") && t.depth > 0 || t.is("blast", "burst") && hasSize
}
