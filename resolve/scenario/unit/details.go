package unit

import "strings"

// A detail is one thing that is said of a weapon.
type detail int

const (
	noDetail     detail = iota
	damage              // 2d6, Str+d4
	shortRange          // the 12 of 12/24/48
	piercing            // AP 2
	rateOfFire          // RoF 3
	ownSkill            // Shooting
	ownDie              // the d8 of Shooting d8
	handBonus           // +1 Fighting
	rangedBonus         // +1 Shooting
	heavy               // Heavy Weapon
	noRecoil            // No Recoil
	oneUse              // single use, once per day
	coverGiven          // a shield's -2 Cover
	area                // Medium Blast Template
	meleeNote           // Reach 1 or Melee, which show that it is a hand weapon
	shots               // Shots 5
	unusedDetail        // Weight 8
	detailCount
)

// isMinor reports whether a detail plays no part in an attack.
func (d detail) isMinor() bool { return d == shots || d == oneUse || d == unusedDetail }

// details has the value of each detail as it was written, or an empty string.
type details [detailCount]string

var detailLabels = map[string]detail{
	"damage": damage, "dmg": damage, "dam": damage,
	"range": shortRange, "rng": shortRange,
	"ap": piercing, "piercing": piercing,
	"rof": rateOfFire, "rate": rateOfFire,
	"reach": meleeNote,
	"shots": unusedDetail, "parry": unusedDetail, "weight": unusedDetail, "wt": unusedDetail,
	"reload": unusedDetail, "min": unusedDetail, "minimum": unusedDetail,
}

func (t token) isDetailLabel() bool { return detailLabels[t.key] != noDetail }

// detailAt reads the detail that begins at i, such as "AP 2", and gives the index after it.
// That is i if there is no detail. The value is empty for a label with nothing after it.
// After a range, even one die is damage.
func (ts tokens) detailAt(i int, followsRange bool) (d detail, value string, end int) {
	switch t := ts.at(i); {
	case t.isDetailLabel(): // AP 2
		return ts.labelledDetailAt(i)
	case ts.isPartOfSum(i): // Stg+d6
		return noDetail, "", i
	case ts.isRange(i): // 12/24/48
		return shortRange, t.key, ts.pastRange(i)
	case ts.isNumberBeforeAP(i): // 2 AP
		return piercing, t.key, i + 2
	case t.isStrength() && ts.isDamage(i): // Str
		return damage, "Str", i + 1
	case ts.isDamage(i), t.kind == dice && followsRange: // 2d6
		return damage, t.key, i + 1
	case ts.isArea(i): // MBT
		return area, t.key, i + 1
	}
	return ts.noteAt(i)
}

func (ts tokens) beginsDetail(i int) bool {
	_, value, _ := ts.detailAt(i, false)
	return value != ""
}

// labelledDetailAt is [tokens.detailAt] for a detail that begins with its label.
func (ts tokens) labelledDetailAt(i int) (d detail, value string, end int) {
	label := ts[i]
	d = detailLabels[label.key]
	if d == unusedDetail || d == meleeNote { // Min Str d6, Parry +1
		at := ts.skip(i+1, "str", "st", "strength", ".", ":", "+", "-", "—")
		if !ts.at(at).isValue() {
			return noDetail, "", i // Without a value the word may be part of a name.
		}
		if label.is("shots") {
			return shots, ts[at].key, at + 1
		}
		return d, label.key, at + 1
	}

	at := ts.skip(i+1, "of", "fire", ":", "=", ".")
	switch next := ts.at(at); {
	case d == damage && next.kind == dice: // Damage 2d6
		return d, next.key, at + 1
	case next.kind != number:
	case d == rateOfFire && ts.at(at+1).is("-") && ts.at(at+2).kind == number: // RoF 1-3
		return d, next.key + "-" + ts[at+2].key, at + 3
	case d != damage: // AP 2, Range 12/24/48
		return d, next.key, ts.pastRange(at)
	case label.depth > 0 && ts.at(at+1).is(",", ")"): // (Damage 9)
		return d, next.key, at + 1
	}
	if label.is("piercing") { // Piercing Gaze
		return noDetail, "", i
	}
	return noDetail, "", ts.skip(i+1, ":", "—", "-") // AP —
}

// isNumberBeforeAP finds "2 AP", but neither "20 AP rounds" nor the 3 of "RoF 3 AP 2".
func (ts tokens) isNumberBeforeAP(i int) bool {
	if ts.at(i).kind != number || !ts.at(i+1).is("ap") {
		return false
	}
	return ts.endsNote(i+2) && ts.at(ts.skip(i+2, ":")).kind != number
}

// noteAt is [tokens.detailAt] for the bonuses, skills and marks among a weapon's notes.
func (ts tokens) noteAt(i int) (d detail, value string, end int) {
	t := ts.at(i)
	of, bonus, end := ts.bonusAt(i)
	switch {
	case of == cover: // -2 Cover
		return coverGiven, bonus[1:], end
	case of == fighting && ts.endsNote(end): // +1 Fighting
		return handBonus, bonus, end
	case of.isAttackSkill() && ts.endsNote(end): // +1 Shooting
		return rangedBonus, bonus, end
	case ts.isSkillWithDie(i): // Shooting d8
		return ownSkill, string(t.stat), ts.skip(i+1, ":") + 1
	case t.stat.isAttackSkill() && ts.isWholeNote(i): // Athletics
		return ownSkill, string(t.stat), i + 1
	case t.is("thrown") && ts.isWholeNote(i):
		return ownSkill, "throwing", i + 1
	case t.is("melee") && t.depth > 0:
		return meleeNote, t.key, i + 1
	case t.is("no recoil"):
		return noRecoil, t.key, i + 1
	case t.is(oneUseKey):
		return oneUse, t.key, i + 1
	case ts.saysHeavy(i):
		return heavy, t.key, i + 1
	}
	return noDetail, "", i
}

// isSkillWithDie finds "Shooting d8" in brackets or after punctuation, and not in a sentence.
func (ts tokens) isSkillWithDie(i int) bool {
	die := ts.skip(i+1, ":")
	switch {
	case !ts.at(i).stat.isAttackSkill(), ts.at(die).kind != dice, ts.isDamage(die):
		return false
	}
	return ts[i].depth > 0 || ts.at(i-1).kind != word
}

// isWholeNote reports whether the word at i is a note by itself, or follows "uses".
func (ts tokens) isWholeNote(i int) bool {
	if before := ts.at(i - 1); before.kind == word && !before.is("uses", "using") {
		return false
	}
	return ts.endsNote(i+1) && !ts.at(i+1).is("(", "-", "+")
}

// saysHeavy reports whether the token at i marks a Heavy Weapon.
func (ts tokens) saysHeavy(i int) bool {
	t, before, next := ts.at(i), ts.at(i-1), ts.at(i+1)
	switch {
	case t.is("heavy"): // It does in "(4d8, heavy)", but in "bow (heavy)" it is part of the name.
		isOfTheName := ts.at(i-2).kind == word && before.is("(") && next.is(")")
		return ts.isWholeNote(i) && !isOfTheName
	case !t.is("hw", "heavy weapon"):
		return false
	case before.is("not", "no"), ts.at(i-2).is("not", "by"): // not a Heavy Weapon
		return false
	}
	return !next.is("(") // Before brackets it is a name.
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

// isBonus finds +2 and -2, and tells a minus from a dash.
func (ts tokens) isBonus(i int) bool {
	t, before, next := ts.at(i), ts.at(i-1), ts.at(i+1)
	switch {
	case next.kind != number:
		return false
	case t.is("+"):
		return true
	case !t.is("-"), next.spaced: // Bow - 12/24/48
		return false
	case t.spaced, before.stat != "": // Fear -2, Parry-1
		return true
	case ts.at(i-2).kind == number && strings.ContainsAny(before.text, measures): // 3'-4'
		return false
	}
	return before.kind == sign // "(-2)" has a minus, but "M-16" and "1-3" have none.
}

// endsNote reports whether a note ends before i, and does not go on as "+1 Shooting if prone" does.
func (ts tokens) endsNote(i int) bool {
	return !ts.at(i).continuesPhrase() || ts.at(i).isDetailLabel()
}

// isRange finds all three numbers of 12/24/48, which need no label.
func (ts tokens) isRange(i int) bool { return ts.at(i).kind == number && ts.pastRange(i) >= i+5 }

// pastRange gives the index after the numbers of 12/24/48 or 12-24-48, or after a single one.
func (ts tokens) pastRange(i int) int {
	const longest = 9
	end := i + 1
	for end < i+longest && ts.at(end).is("/", "-") && ts.at(end+1).kind == number {
		end += 2
	}
	return end
}

// isDamage tells damage from the die of a trait, and from dice that count something.
func (ts tokens) isDamage(i int) bool {
	t, before, after := ts.at(i), ts.at(i-1), ts.at(i+1)
	switch {
	case t.isStrength():
		return ts.isStrengthAsDamage(i)
	case t.kind != dice:
		return false
	case t.addsToStrength(): // Str+d6
		return true
	case after.is("damage", "dmg") && !ts.at(i+2).isValue(): // d6 damage
		return true
	case after.kind == word && ts.at(ts.skip(i+2, "-")).is("damage"): // d6 fire damage
		return true
	case t.isOneDie(): // Notice d6
		return false
	case before.is("$", "with"), ts.countsSomething(i): // $2d6, 2d6 coins
		return false
	}
	return t.depth == 0 || !ts.followsOtherWord(i) // "(heals 2d6)" is none.
}

// isStrengthAsDamage tells the Str of "Bite: Str." from the attribute.
func (ts tokens) isStrengthAsDamage(i int) bool {
	after := ts.at(i + 1)
	switch {
	case ts.at(ts.valueAfter(i+1)).kind == dice, after.kind == number: // Strength d8
		return false
	case ts.followsOtherWord(i): // a roll of Strength
		return false
	}
	return after.kind != word || after.startsLine || after.is("damage")
}

// followsOtherWord reports whether a word stands before i, other than one that announces damage.
func (ts tokens) followsOtherWord(i int) bool {
	before := ts.at(i - 1)
	if before.is("doing", "does", "dealing", "deals", "for") {
		return false
	}
	return before.kind == word && detailLabels[before.key] != damage
}

// countsSomething reports whether the dice at i are a number of things, such as "2d6 coins".
func (ts tokens) countsSomething(i int) bool {
	switch after := ts.at(i + 1); {
	case after.is("×"): // "2d6 × 100" is money, but "2d8 × 2" is twin guns.
		return len(ts.at(i+2).key) > 1
	case after.isDetailLabel(), after.is("in", "at", "and"): // 2d6 in a cone
		return false
	default:
		return after.isLowerCaseWord()
	}
}

// isArea finds a template or a cone.
func (ts tokens) isArea(i int) bool {
	t, before := ts.at(i), ts.at(i-1)
	hasSize := before.is("small", "medium", "large", "sm", "med", "lg")
	switch t.key {
	case "sbt", "mbt", "lbt":
		return true
	case "template", "cone": // In "pine cone (2d4)" it is part of the name.
		endsName := before.kind == word && ts.at(i+1).is("(")
		return t.depth > 0 || !endsName
	case "blast":
		return t.depth > 0 || hasSize
	case "burst": // A gun has a "three-round burst".
		return hasSize
	}
	return false
}
