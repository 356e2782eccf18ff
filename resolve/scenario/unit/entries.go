package unit

import (
	"cmp"
	"slices"

	"skirmish/resolve/fight/ability"
)

// readEntries reads Edges or special abilities: names, each with any text after it.
func (r *blockReader) readEntries(in section) {
	for _, entry := range entriesOf(r.text[in], in) {
		if a, end := entry.abilityAt(0); end > 0 && entry.endsName(end) {
			r.stats.abilities |= ability.Of(a)
			continue
		}
		name, rest := entry.cutName()
		if w, ok := naturalWeapon(rest); ok {
			w.name = name.String()
			r.natural = append(r.natural, w)
			if w.values[piercing] == "" && rest.namesAP() { // in a later sentence, where it may have a condition
				r.unplayed = append(r.unplayed, "the AP of "+w.name)
			}
		} else if name.isWorthListing() {
			r.unplayed = append(r.unplayed, name.String())
		}
	}
}

// abilityAt finds the name of a played ability that begins at i, and gives the index after it, or else i.
func (ts tokens) abilityAt(i int) (a ability.Ability, end int) {
	var words []string
	var ends []int // the index after each word, and after any bracket that closes it
	for at := i; at < i+2*longestAbility && ts.mayBeInName(at); at++ {
		switch t := ts[at]; {
		case t.kind != word:
		case ts.at(at-1).is("(") && ts.at(at+1).is(")"):
			words, ends = append(words, "("+t.key), append(ends, at+2)
		default:
			words, ends = append(words, t.key), append(ends, at+1)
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
	end := i
	for ts.at(end).kind == word && end < i+shortestText {
		end++
	}
	return end == i || ts[i].is("and") || end == i+shortestText && ts.titleEnd(0) == 0 && !ts[i].extendsName()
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
			return end
		}
		inName := t.kind == word || t.kind == number || t.is("/", "-", "+", "&", "'", "’")
		if !inName || detailLabels[t.key] != nothing {
			break
		}
	}
	return i
}

// entriesOf cuts a section into its entries.
func entriesOf(ts tokens, in section) (entries []tokens) {
	hasComma := slices.ContainsFunc(ts, func(t token) bool { return t.is(",") && t.depth == 0 })
	onePerLine := ts.at(ts.skip(0, bullet)).startsLine && !hasComma
	for start := 0; start < len(ts); {
		if ts[start].kind != word && !ts[start].is("(") || ts[start].is("and") {
			start++
			continue
		}
		end := ts.entryEnd(start, in, onePerLine)
		entries, start = append(entries, ts[start:end]), end
	}
	return entries
}

// entryEnd gives the index at which the next entry begins. A bare name ends at a comma or with its line.
// Once it has text, as in "Fear: Those who see it, roll", only a bullet or a clear new name ends it.
func (ts tokens) entryEnd(start int, in section, onePerLine bool) int {
	_, known := ts.abilityAt(start)
	hasText, isDashed := false, ts.hasDashedName(start)
	beganSurely := ts.at(start-1).is(".", bullet) // else it may be the wrapped end of some text
	mayBreak := onePerLine || in == abilities && !beganSurely
	for i := max(start+1, known); i < len(ts); i++ {
		t, before := ts[i], ts[i-1]
		switch {
		case t.is(bullet):
			return i
		case t.depth > 0:
		case t.is(":", "—") || t.is("-") && t.spaced || t.kind == dice:
			hasText = true
		case t.is(".") && in == abilities && ts.at(start-1).is(bullet) && ts.beginsSentence(i+1):
			hasText = true
		case t.kind != word:
		case hasText && (ts.interrupts(i, in) || isDashed && ts[i].startsLine && ts.hasDashedName(i)):
			return i
		case hasText:
		case before.is(",", ";", ".") && !t.isStrength(), before.is(")") && t.isTitled():
			return i
		case before.is("/", "&", "and") && ts.isKnownEntry(i):
			return i
		case !t.startsLine || !t.isTitled():
		case ts.isKnownEntry(i) && (i == known || before.kind != word || mayBreak):
			return i
		case in == edges && ts.isOtherLabel(i):
			return i
		case onePerLine && (i == known || ts.titleEnd(start) < i):
			return i
		}
	}
	return len(ts)
}

// isOtherLabel finds such as "Cyberware:" under the Edges, but not the wrapped end of an Edge's name.
func (ts tokens) isOtherLabel(i int) bool {
	return ts.titleEnd(i) > i && !ts.hasLaterTitle(i) && !ts[i].extendsName() && !ts.isKnownEntry(i)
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
	afterList := before.is(",", ";") && (in == edges || ts.at(i-2).kind != word)
	afterBreak := before.is(".") || afterList
	if afterBreak || ts[i].startsLine || before.kind != word {
		if ts.titleEnd(i) > i && !ts.hasLaterTitle(i) {
			return true
		}
	}
	if afterList && in == edges && ts[i].isTitled() {
		return true
	}
	_, end := ts.abilityAt(i)
	isWholeLine := ts[i].startsLine && before.kind != word && (end == len(ts) || ts.at(end).startsLine)
	hasDash := ts[i].startsLine && ts.at(end).is("—", "-")
	return (afterBreak || isWholeLine || hasDash) && ts.isKnownEntry(i)
}

// hasLaterTitle reports whether the words from i are the wrapped end of some
// text, with the next name on a line of its own.
func (ts tokens) hasLaterTitle(i int) bool {
	for at := i + 1; at < ts.titleEnd(i); at++ {
		if ts[at].startsLine && ts[at].isTitled() && !ts[at-1].isTitled() {
			return true
		}
	}
	return false
}

// cutName parts an entry's name from its text.
func (ts tokens) cutName() (name, rest tokens) {
	if colon := ts.titleEnd(0); colon > 0 {
		return ts[:colon], ts[colon:]
	}
	for i, t := range ts {
		endsName := t.is(":", "—", ".", ",", ";", "(") || t.is("-") && t.spaced && ts.at(i+1).kind != number
		if i > 0 && (endsName || t.kind == dice || t.isStrength() && ts.isDamage(i)) {
			return ts[:i], ts[i:]
		}
	}
	return ts, nil
}

// isWorthListing is false for prose, and for what is in the block's Toughness already.
func (ts tokens) isWorthListing() bool {
	const longest = 8
	isCounted := ts[0].is("armor", "armour", "size", "none", "n", "wild", "wc", "pace", "hindrances", "powers")
	return len(ts) <= longest && !isCounted && ts[0].kind == word
}

// naturalWeapon reads the text of a special ability, if it begins with damage.
func naturalWeapon(ts tokens) (w weapon, ok bool) {
	ts = ts[ts.skip(0, ":", "—", "-", ".", "("):]
	first := ts.skip(0, "damage", "dmg", ":")
	isOneDie := ts.at(first).kind == dice && (first > 0 || ts.at(first+1).kind != word)
	if !ts.isDamage(first) && !isOneDie {
		return w, false
	}
	w.natural, w.values[damage] = true, ts.damageAt(first)
	for i := first + 1; i < len(ts); {
		if ts[i].is(".") && detailLabels[ts.at(i+1).key] == nothing { // what it says later is of other things
			break
		}
		d, value, end := ts.detailAt(i, false)
		w.values[d], i = cmp.Or(w.values[d], value), max(end, i+1)
	}
	return w, true
}
