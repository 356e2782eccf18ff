package unit

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve/fight/ability"
)

const boltDamage = "2d6"

// readEntries reads Edges, special abilities or powers: names, each with any text after it.
func (r *blockReader) readEntries(ts tokens, in section) {
	hasComma := slices.ContainsFunc(ts, func(t token) bool { return t.is(",") && t.depth == 0 })
	onePerLine := ts.at(ts.skip(0, bullet)).startsLine && !hasComma
	for start := 0; start < len(ts); start++ {
		if ts[start].kind != word && !ts[start].is("(") || ts[start].is("and") {
			continue
		}
		entry := ts[start:ts.entryEnd(start, in, onePerLine)]
		start += len(entry) - 1
		name, rest := entry.cutName()
		a, end := entry.abilityAt(0)
		bolt := slices.IndexFunc(entry, func(t token) bool { return t.is("bolt") })
		namesNothing := entry[0].is("none", "n", "wild card", "wc", "pp") || // the n is that of N/A
			entry[0].is("power points") && entry.at(1).is(":")
		isOfMagic := name.has(magicWords...) && !name.has(noAttacks...) && len(rest) > 1
		switch {
		case entry[0].isRead || namesNothing && bolt < 0:
			r.listIfUnread(entry)
		case in != powers && end > 0 && entry.endsName(end):
			r.abilities |= ability.Of(a)
		case in == abilities && len(name) == 1 && sizeWords[name[0].key] != "":
			r.sizeByWord = cmp.Or(r.sizeByWord, sizeWords[name[0].key])
		case in == powers && bolt >= 0:
			w := entry.oneWeapon()
			w.name, w.values[damage], w.values[blast] = entry[bolt].text, boltDamage, ""
			r.keep(&r.natural, w)
		case in != powers && isOfMagic && (bolt >= 0 || labels[name[0].key] == powers):
			r.list(name)
			r.readEntries(rest[1:], powers)
		case name[0].is("armor", "armour") && in != powers:
			points := slices.IndexFunc(entry[:min(len(entry), len(name)+5)], func(t token) bool { return t.kind == number })
			r.listIfUnread(entry[:points+1]) // so "Armor +2" is listed, unless the Toughness has it
		default:
			r.readAttack(entry, name, in)
		}
	}
}

var (
	magicWords   = []string{"magic", "arcane", "spellcaster", "spellcasting", "powers", "spells", "miracles"}
	attackPowers = []string{"blast", "burst", "havoc", "pummel", "breath"}

	// An entry with one of these in its name may speak of damage or of bolt, but is no attack.
	noAttacks = []string{"poison", "venom", "disease", "weakness", "sunlight", "regeneration", "resistance", "immunity"}
)

// readAttack takes an entry for a weapon if its numbers make it one, and otherwise lists it.
func (r *blockReader) readAttack(entry, name tokens, in section) {
	const longestName = 8
	items := slices.DeleteFunc(weaponsIn(entry), func(w weapon) bool { return !w.isSure() || !w.before.is("(", ":") })
	isList := len(items) > 1 || len(items) == 1 && items[0].before.is("(") && strings.Count(items[0].name, " ") < 2
	mayBeGear := in != powers || entry[0].startsLine && r.has(shooting)
	if isList && (mayBeGear || items[0].usesStrength()) {
		r.readItems(entry, in)
		return
	}
	w := entry.oneWeapon()
	w.name = weaponName(name)
	first := entry.skip(len(name), ":", "—", "-", ".", "(")
	_, _, end := entry.detailAt(first, true)
	isOneDie := entry.at(first).kind == dice && entry.endsNote(first+1)
	if isOneDie {
		w.take(damage, entry[first].key, entry[first:first+1])
	}
	// The numbers lead if they come right after the name, and not somewhere in a sentence.
	leads := end > first && (isOneDie || entry.at(first).kind != dice || entry.isDamage(first))
	isAffliction := name.has(noAttacks...) && !w.isSure()
	isNamedAttack := name.has(attackPowers...)
	isPower := !mayBeGear && !w.usesStrength() || (in == powers || isNamedAttack) && !w.isSure()
	switch hasDamage := w.values[damage] != "" && !isAffliction; {
	case !isPower && w.isPlayable() && hasDamage && leads:
		r.keep(&r.natural, w)
		r.listIfUnread(entry)
	case !isPower && w.isPlayable() && w.isSure():
		r.keep(&r.loose, w)
		r.listIfUnread(entry)
	case hasDamage && (!w.usesStrength() || w.isSure()) || isNamedAttack && (in == powers || w.values[blast] != ""):
		r.unplayed.Attacks = append(r.unplayed.Attacks, w.title())
	case w.values[shield] != "" && strings.Contains(strings.ToLower(w.name), "shield"):
		r.keep(&r.loose, w)
	case len(name) <= longestName && name[0].kind == word:
		r.list(name)
	default:
		r.listIfUnread(entry)
	}
}

// oneWeapon gathers the details of an entry. A sentence after the damage is of other things, or has a condition.
func (ts tokens) oneWeapon() (w weapon) {
	isOver := false
	for i := 1; i < len(ts); {
		isOver = isOver || w.values[damage] != "" && ts[i].is(".") && detailLabels[ts.at(i+1).key] == nothing
		d, value, end := ts.detailAt(i, w.values[shortRange] != "")
		if value != "" && (!isOver || d == heavy || !w.usesStrength() && (d == blast || d == shortRange)) {
			w.take(d, value, ts[i:end])
		}
		i = max(end, i+1)
	}
	return w
}

// abilityAt finds the name of a played ability that begins at i, and gives the index after it, or else i.
func (ts tokens) abilityAt(i int) (a ability.Ability, end int) {
	var words []string
	var ends []int // the index after each word, and after any bracket that closes it
	for at := i; at < i+2*longestAbility && ts.mayBeInName(at); at++ {
		switch t := ts[at]; {
		case t.kind != word:
		case ts.at(at-1).is("(") && ts.at(at+1).is(")"):
			words, ends = append(words, "("+t.text), append(ends, at+2)
		default:
			words, ends = append(words, t.text), append(ends, at+1)
		}
	}
	if a, used := matchAbility(words); used > 0 {
		return a, ends[used-1]
	}
	return 0, i
}

// mayBeInName allows for "Frenzy (Imp)" and "Frenzy, Improved".
func (ts tokens) mayBeInName(i int) bool {
	if ts.at(i).is(",") {
		return ts.at(i+1).is("improved", "imp") && ts.at(i+2).kind != word
	}
	return ts.at(i).kind == word || ts.at(i).is("(", ")", "-")
}

// endsName reports whether what follows a known name at i is its text, and not
// the rest of another name, as in "Command Presence".
func (ts tokens) endsName(i int) bool {
	const shortestText = 3
	next := ts.at(i)
	isText := next.isLowerCaseWord() || ts.at(i+1).kind == word && ts.at(i+shortestText-1).kind == word
	return next.kind != word || next.is("and") || isText && ts.titleEnd(0) == 0 && !next.extendsName()
}

// extendsName holds for the Presence of "Command Presence", which is another Edge than Command.
func (t token) extendsName() bool { return t.is("presence") }

// titleEnd gives the index of the colon, if a short title such as "Low Light Vision:" begins at i. Else it gives i.
func (ts tokens) titleEnd(i int) int {
	const longest = 8
	if !ts.at(i).isTitled() || detailLabels[ts.at(i).key] != nothing {
		return i
	}
	for end := i + 1; end <= i+longest; end++ {
		end = ts.pastBrackets(end)
		t := ts.at(end)
		if t.is(":") {
			followsRange := ts.at(i-2).is("/") && ts.at(i-4).is("/")
			if followsRange && ts.isDamage(end+1) && !strings.HasPrefix(ts[end+1].key, "Str") {
				break // it is still that gun, as in "Rifle 15/30/60 Full power: 2d8"
			}
			return end
		}
		inName := t.kind == word || t.kind == number || t.is("/", "-", "+", "&", "'", "’")
		if !inName || detailLabels[t.key] != nothing {
			break
		}
	}
	return i
}

// entryEnd gives the index at which the next entry begins. A bare name ends at a comma or with its line.
// Once it has text, as in "Fear: Those who see it, roll", only a bullet or a clear new name ends it.
func (ts tokens) entryEnd(start int, in section, onePerLine bool) int {
	_, known := ts.abilityAt(start)
	hasText, isDashed := false, ts.hasDashedName(start)
	beganSurely := start == 0 || ts.at(start-1).is(".", bullet) // else it may be the wrapped end of some text
	mayBreak := onePerLine || in == abilities && !beganSurely
	for i := max(start+1, known); i < len(ts); i++ {
		t, before := ts[i], ts[i-1]
		switch {
		case t.is(bullet):
			return i
		case t.depth > 0: // nothing in brackets ends an entry
		case t.is(":", "—") || t.is("-") && t.spaced && !ts.isBonus(i) || t.kind == dice:
			hasText = true
		case t.is(".") && in == abilities && (start == 0 || ts[start-1].is(bullet)) && ts.beginsSentence(i+1):
			hasText = true // as in "Fear. Those who see it roll"
		case t.kind != word || hasText && ts.beginsDetail(i): // a name begins with a word, and not with "AP 2"
		case t.startsLine && t.isTitled() && ts.namesWeapon(i):
			return i
		case hasText && (ts.interrupts(i, in) || isDashed && t.startsLine && ts.hasDashedName(i)):
			return i
		case hasText: // the cases below are for a bare name
		case before.is(",", ";", ".") && !t.isStrength(), before.is(")") && t.isTitled():
			return i
		case before.is("/", "&", "and") && ts.isKnownEntry(i):
			return i
		case !t.startsLine || !t.isTitled(): // the cases below are for a new line, which may only be a wrapped name
		case ts.isKnownEntry(i) && (i == known || before.kind != word || mayBreak):
			return i
		case in != abilities && ts.beginsTitle(i) && !t.extendsName() && !ts.isKnownEntry(i):
			return i // an unknown label, such as "Cyberware:" under the Edges
		case onePerLine && (i == known || ts.titleEnd(start) < i):
			return i
		}
	}
	return len(ts)
}

// namesWeapon reports whether a few words from i on have damage or a range right after them.
func (ts tokens) namesWeapon(i int) bool {
	end := i + 1
	for end < i+4 && ts.at(end).kind == word && detailLabels[ts[end].key] == nothing {
		end++
	}
	d, _, _ := ts.detailAt(ts.skip(end, "(", "-", "—"), false)
	return d == shortRange && ts.at(end).kind != word || d == damage && ts.at(end).kind == sign
}

// hasDashedName reports whether a short name begins at i, with a dash after it on the same line.
func (ts tokens) hasDashedName(i int) bool {
	const longest = 5
	for end := i + 1; end <= i+longest && ts[i].isTitled() && !ts.at(end).startsLine; end++ {
		if t := ts.at(end); t.is("—") || t.is("-") && t.spaced && ts.at(end+1).spaced {
			return true
		} else if t.is(":", ",", ".", ";") {
			break
		}
	}
	return false
}

// beginsSentence tells a sentence from the name of the next ability: it soon has two words in lower case.
func (ts tokens) beginsSentence(i int) bool {
	inLowerCase := 0
	for end := i; end < i+6 && ts.at(end).kind == word; end++ {
		if !ts[end].isTitled() {
			inLowerCase++
		}
	}
	return inLowerCase >= 2 && !ts[i].startsLine && ts.titleEnd(i) == i
}

// isKnownEntry reports whether the whole name of an ability that is played begins at i.
func (ts tokens) isKnownEntry(i int) bool {
	_, end := ts.abilityAt(i)
	next := ts.at(end)
	return end > i && ts[i].isTitled() && (next.kind != word || next.startsLine && next.isTitled())
}

// interrupts reports whether a new entry begins at i, in the text of the one before.
func (ts tokens) interrupts(i int, in section) bool {
	before := ts[i-1]
	afterList := before.is(",", ";") && (in != abilities || ts.at(i-2).kind != word)
	afterBreak := before.is(".") || afterList
	if ts.standsApart(i) && ts.beginsTitle(i) {
		return true
	}
	if afterList && (in == powers || in == edges && ts[i].isTitled()) {
		return true
	}
	_, end := ts.abilityAt(i)
	isWholeLine := ts[i].startsLine && before.kind != word && (end == len(ts) || ts.at(end).startsLine)
	hasDash := ts[i].startsLine && ts.at(end).is("—", "-")
	return (afterBreak || isWholeLine || hasDash) && ts.isKnownEntry(i)
}

// beginsTitle reports whether a title begins at i. The words there may instead be the wrapped
// end of some text, with the title after them on a line of its own.
func (ts tokens) beginsTitle(i int) bool {
	colon := ts.titleEnd(i)
	for at := i + 1; at < colon; at++ {
		if ts.beginsNewLine(at) {
			return false
		}
	}
	return colon > i
}

// cutName parts an entry's name from its text.
func (ts tokens) cutName() (name, rest tokens) {
	if colon := ts.titleEnd(0); colon > 0 {
		return ts[:colon], ts[colon:]
	}
	for i, t := range ts {
		endsName := t.is(":", "—", ".", ",", ";", "(") || t.is("-") && t.spaced && ts.at(i+1).kind != number
		isDetail := t.kind == dice || ts.isDamage(i) || ts.pastBands(i) >= i+5 || t.is("range")
		if i > 0 && (endsName || isDetail) {
			return ts[:i], ts[i:]
		}
	}
	return ts, nil
}
