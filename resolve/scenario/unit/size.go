package unit

import (
	"cmp"
	"slices"
	"strconv"
)

// sizeWords give a Size to a unit that has no number for it.
var sizeWords = map[string]string{"small": "-2", "large": "4", "huge": "8", "gargantuan": "12"}

// readSizeAndArmor reads "Size +2" and "Armor +4 (Heavy)", under whatever label they stand.
func (r *blockReader) readSizeAndArmor(p part) {
	for i := range p.tokens {
		if value, end := p.sizeAt(i); value != "" {
			r.values[size] = cmp.Or(r.values[size], value)
			p.tokens[i:end].mark(taken)
		}
		if p.isHeavyArmor(i) {
			r.abilities |= heavyArmor
		}
	}
}

// readSizeWord reads a special ability such as Large.
func (r *blockReader) readSizeWord(e entry) {
	written := sizeWords[e.name[0].key]
	if e.name.has("small") && e.text.lowersToughnessByOne() {
		written = "-1" // This is the Small of a short people, and not that of a rat.
	}
	r.sizeByWord = cmp.Or(r.sizeByWord, written)
}

// isGargantuan reports whether an entry is that special ability. A Size is one only if its text
// says so, as in "Size 12 (Gargantuan): It has Heavy Armor".
func (e entry) isGargantuan() bool {
	if e.isSizeWord() {
		return e.name.has("gargantuan")
	}
	return e.at(0).stat == size && e.has("gargantuan") && e.has("heavy")
}

// lowersToughnessByOne finds such as "-1 Toughness" and "Toughness is 1 lower",
// where the number nearest to that word is 1.
func (ts tokens) lowersToughnessByOne() bool {
	const near = 6
	at := slices.IndexFunc(ts, func(t token) bool { return t.stat == toughness })
	if at < 0 {
		return false
	}
	for distance := 1; distance <= near; distance++ {
		for _, i := range []int{at + distance, at - distance} {
			if t := ts.at(i); t.kind == number || t.is("one", "two") {
				return t.is("1", "one") && !ts.at(i-1).is("+")
			}
		}
	}
	return false
}

// pastSigns gives the index of the value that follows the word Size or Armor at i.
func (ts tokens) pastSigns(i int) int { return ts.skip(i+1, ":", "(", "+", "-", "—") }

// sizeAt reads "Size -1" or "Size: Large", and gives the index after it.
// The value is empty if the unit's Size does not stand at i.
func (p part) sizeAt(i int) (value string, end int) {
	switch t := p.at(i); {
	case t.stat != size, !t.isTitled(), !p.standsApart(i):
		return "", i
	case t.depth > 0, p.in == gear: // This is the size of a thing.
		return "", i
	}
	at := p.pastSigns(i)
	if p.at(at).is("very") && p.at(at+2).is("(") { // Size: Very Small (-3)
		at++
	}
	written, after := p.at(at), p.at(at+1)
	switch {
	case p.in != abilities && after.isLowerCaseWord() && !after.startsLine: // Size: 6 feet
		return "", i
	case written.kind == number: // Size -1
		return p.signedNumber(at), at + 1
	}
	inBrackets := p.skip(at+1, "(", "+", "-", "—")
	if after.is("(") && p.at(inBrackets).kind == number && p.at(inBrackets+1).is(")") {
		return p.signedNumber(inBrackets), inBrackets + 2 // Size: Normal (3)
	}
	return sizeWords[written.key], at + 1 // Size: Large
}

// signedNumber is the number at i, with any minus that touches it.
func (ts tokens) signedNumber(i int) string {
	if ts.at(i-1).is("-", "—") && !ts[i].spaced {
		return "-" + ts[i].key
	}
	return ts[i].key
}

// isHeavyArmor reports whether "Armor +4 (Heavy)" or "Armor +4: Heavy Armor" begins at i.
func (p part) isHeavyArmor(i int) bool {
	points := p.pastSigns(i)
	hasPoints := p.at(i).isArmor() && p.at(points).kind == number
	followsLabel := i == 0 && p.in == gear && p.isBonus(0) // The label "Armor:" has been cut off.
	if !hasPoints && !followsLabel {
		return false
	}
	note := p.skip(points+1, "(", ")", ",", ":", ".")
	if !p.at(note).is("heavy") {
		return false
	}
	return p.endsNote(note+1) || p.at(note+1).isArmor()
}

// armorIn finds the armour in the brackets after a Toughness:
// the 2 of "(2)", "(+2)", "(2/4)", "(armor 2)", "(5+2 armor)" or "(+2 mail)".
func armorIn(brackets tokens, toughness token) (points token, ok bool) {
	first := brackets.skip(0, "(", "includes", "including", "armor", "armour", ":", "+")
	for i, t := range brackets {
		switch after := brackets.at(i + 1); {
		case t.kind != number:
		case after.isArmor():
			return t, true
		case i == first && after.is(")", "/", "or", ",", ";", ":", "-", "—", "from"):
			return t, true
		}
	}
	return namedArmorIn(brackets, toughness)
}

// notArmor are words that make a bonus to Toughness something else: one that holds only at times,
// as in "(+2 vs fire)", or one that AP does not pierce, as in "(+2 Undead)".
var notArmor = append([]string{
	"with", "without", "w", "in", "at",
	"size", "large", "undead", "brawny", "brawler", "bruiser", "berserk", "rage", "raging",
}, conditions...)

// namedArmorIn finds the 2 of "(+2 mail)" or "(mail +2)": the only number, with a plus before it.
func namedArmorIn(brackets tokens, toughness token) (points token, ok bool) {
	plus := brackets.index("+")
	values := slices.DeleteFunc(slices.Clone(brackets), func(t token) bool { return !t.isValue() })
	if len(values) != 1 || brackets.at(plus+1).kind != number || brackets.has(notArmor...) {
		return token{}, false
	}
	armor, _ := strconv.Atoi(values[0].key)
	total, _ := strconv.Atoi(toughness.key)
	return values[0], armor < total
}
