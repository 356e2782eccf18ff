package unit

import (
	"iter"
	"slices"
)

// An entry is one Edge, special ability or power: a name, and any text after it.
type entry struct {
	tokens
	in         section
	name, text tokens // The text begins with the colon or the dash, if there is one.
	hasCount   bool   // A number stands before it, as in "20 PP".
}

// entriesIn cuts a section into its entries.
func entriesIn(ts tokens, in section) iter.Seq[entry] {
	hasComma := slices.ContainsFunc(ts, func(t token) bool { return t.is(",") && t.depth == 0 })
	list := entryList{tokens: ts, in: in}
	list.onePerLine = ts.at(ts.skip(0, bullet)).startsLine && !hasComma
	return func(yield func(entry) bool) {
		for start := 0; start < len(ts); {
			if !ts[start].mayBeginEntry() {
				start++
				continue
			}
			end := list.entryEnd(start)
			e := entry{tokens: ts[start:end], in: in}
			e.name, e.text = e.cutName()
			e.hasCount = ts.at(start-1).kind == number && !ts[start].startsLine
			if !yield(e) {
				return
			}
			start = end
		}
	}
}

func (t token) mayBeginEntry() bool {
	if t.kind == word {
		return !t.is("and")
	}
	return t.is("(")
}

// An entryList is a section that is being cut into entries.
type entryList struct {
	tokens
	in         section
	onePerLine bool // It begins on a line of its own, and has no commas.
}

// entryEnd gives the index after the entry that begins at start. A bullet always ends an entry,
// and nothing else in brackets does. Otherwise a word ends it, by one set of rules while the
// entry is a bare name, and by a stricter set once it has text.
func (l entryList) entryEnd(start int) int {
	_, nameEnd := l.abilityAt(start)
	hasText := false
	for i := max(start+1, nameEnd); i < len(l.tokens); i++ {
		switch t := l.at(i); {
		case t.is(bullet):
			return i
		case t.depth > 0:
		case l.beginsParagraphWithName(i):
			return i
		case l.beginsText(start, i), l.followsHeading(i):
			hasText = true
		case t.kind != word:
		case hasText && l.endsText(start, i):
			return i
		case !hasText && l.endsBareName(start, nameEnd, i):
			return i
		}
	}
	return len(l.tokens)
}

// beginsParagraphWithName finds such as "Revolver. Range 12/24/48" after a heading or a blank line.
func (l entryList) beginsParagraphWithName(i int) bool {
	isSetOff := l.followsHeading(i) || l.followsGap(i) && l.at(i-1).is(".")
	return isSetOff && l.at(i).isTitled() && !l.beginsDetail(i) && l.sentenceEnd(i) == i
}

// beginsText reports whether the token at i shows that the entry is more than a name.
func (l entryList) beginsText(start, i int) bool {
	switch t := l.at(i); {
	case t.is(":", "—"), t.kind == dice: // Fear: Those who see it, roll.
		return true
	case t.isDash(): // "Fear - It is awful" has text, but "Fear -2" has none.
		return !l.isBonus(i)
	case t.is(".") && l.in == abilities: // • Fear. Those who see it, roll.
		isItem := start == 0 || l.at(start).startsLine
		return isItem && (l.beginsSentence(i+1) || l.beginsDetail(i+1))
	}
	return false
}

// endsBareName reports whether the word at i begins a new entry, after one that has no text.
// If that one begins with the name of a played ability, nameEnd is the index after it.
func (l entryList) endsBareName(start, nameEnd, i int) bool {
	t, before := l.at(i), l.at(i-1)
	switch {
	// Punctuation parts two names, but not a name and its damage, as in "Claws, Str".
	case before.is(",", ";", ".") && !t.isStrength():
		return true
	// A capital after brackets is a new name: "Frenzy (Imp) Quick".
	case before.is(")") && t.isTitled():
		return true
	// So is whatever follows a slash between spaces: "Sweep / Noble".
	case before.isSpacedSlash() && !l.beginsTitle(start):
		return true
	// "And" parts two names only beside one that is played: "Block and Dodge", "bolt and fear".
	case before.is("/", "&", "and"):
		return l.isPlayedAbility(i) || l.in == powers && (t.is("bolt") || l.at(i-2).is("bolt"))
	// Powers are often written in lower case.
	case l.in == powers && l.onePerLine && t.startsLine && !l.at(start).isTitled():
		return true
	// Otherwise only a line that begins with a capital can be a new entry.
	case !t.startsLine || !t.isTitled():
		return false
	// It is one if it is a weapon with its numbers: "Musket (10/20/40, 2d8)".
	case l.beginsWeapon(i):
		return true
	// It is one if it is a played ability, unless it may be the end of a wrapped name.
	case l.isPlayedAbility(i):
		return i == nameEnd || !l.mayBeWrapped(start, i)
	// Among Edges and powers, a title is a label that we do not know: "Cyberware: Eyes".
	case l.in != abilities && l.beginsTitle(i) && !t.extendsName():
		return true
	// In a list without commas every line is one, unless it is inside a wrapped title.
	case l.onePerLine:
		return i == nameEnd || l.titleEnd(start) < i
	}
	return false
}

// mayBeWrapped reports whether the line at i may go on with the name that begins at start,
// as "Dodge" does after a line that ends in "Lesser".
func (l entryList) mayBeWrapped(start, i int) bool {
	switch {
	case l.at(i-1).kind != word, l.onePerLine:
		return false
	case l.in == abilities: // After anything else, the words at start may be the end of some text.
		return start == 0 || l.at(start-1).is(".", bullet)
	}
	return true
}

// endsText reports whether the word at i begins a new entry, in the text of the one before.
func (l entryList) endsText(start, i int) bool {
	t := l.at(i)
	switch {
	// A skill's name may be an ability's too: "Spellcasting: It knows fear."
	case t.stat.isAttackSkill() && t.startsLine && l.at(i+1).is(":") && l.beginsSentence(i+2):
		return true
	// A detail such as "AP 2" belongs to the entry that it follows.
	case l.beginsDetail(i):
		return false
	// A line that is a weapon with its numbers is a new entry: "Musket (10/20/40, 2d8)".
	case t.startsLine && t.isTitled() && l.beginsWeapon(i):
		return true
	// So is a title, at the start of a line or after punctuation: "Low Light Vision:".
	case l.standsApart(i) && l.beginsTitle(i):
		return true
	// So is a line like "Flight - It flies", if the entry before it was written that way.
	case t.startsLine && l.hasDashedName(start) && l.hasDashedName(i):
		return true
	// Powers are parted by commas, whatever text they have.
	case l.in == powers && l.followsListComma(i):
		return true
	// So are Edges, which have capitals.
	case l.in == edges && l.followsListComma(i) && t.isTitled():
		return true
	}
	// A played ability is a new entry wherever it is not part of a sentence.
	return l.isPlayedAbility(i) && l.isOutsideSentence(i)
}

// followsListComma reports whether a comma before i parts entries. The text of a special ability
// is prose, so there a comma after a word does not: "It gains Frenzy, Hardy, and more."
func (l entryList) followsListComma(i int) bool {
	if !l.at(i-1).is(",", ";") {
		return false
	}
	return l.in != abilities || l.at(i-2).kind != word
}

// isOutsideSentence reports whether the played ability at i stands by itself.
func (l entryList) isOutsideSentence(i int) bool {
	_, end := l.abilityAt(i)
	switch {
	case l.at(i - 1).is("."), l.followsListComma(i): // Claws: Str+d6, Hardy
		return true
	case !l.at(i).startsLine:
		return false
	case l.at(end).is("—", "-"): // Hardy - No second wound.
		return true
	}
	return l.at(i-1).kind != word && l.endsLine(end) // It has a line to itself.
}

// isPlayedAbility reports whether the whole name of one begins at i, with a capital.
func (ts tokens) isPlayedAbility(i int) bool {
	_, end := ts.abilityAt(i)
	return end > i && ts[i].isTitled() && !ts.at(end).continuesPhrase()
}

// beginsWeapon reports whether a few words from i on have a range or damage right after them.
func (ts tokens) beginsWeapon(i int) bool {
	const longestName = 4
	end := i + 1
	for end < i+longestName && ts.at(end).kind == word && !ts[end].isDetailLabel() {
		end++
	}
	switch d, _, _ := ts.detailAt(ts.skip(end, "(", "-", "—"), false); d {
	case shortRange: // Musket 10/20/40
		return ts.at(end).kind != word
	case damage: // Axe (Str+d6)
		return ts.at(end).kind == sign
	}
	return false
}

// hasDashedName reports whether a short name begins at i, with a dash after it on the same line.
func (ts tokens) hasDashedName(i int) bool {
	const longest = 5
	if !ts[i].isTitled() {
		return false
	}
	for end := i + 1; end <= i+longest; end++ {
		switch t := ts.at(end); {
		case t.startsLine, t.is(":", ",", ".", ";"):
			return false
		case ts.isSeparatingDash(end):
			return true
		}
	}
	return false
}

// beginsSentence tells a sentence from the name of the next ability. A sentence stays on its
// line, and soon has two words in lower case.
func (ts tokens) beginsSentence(i int) bool {
	const soon = 6
	inLowerCase := 0
	for end := i; end < i+soon && !ts.endsPhrase(end) && !ts.at(end).is(":", "("); end++ {
		if ts.at(end).isLowerCaseWord() {
			inLowerCase++
		}
	}
	return inLowerCase >= 2 && !ts[i].startsLine && ts.titleEnd(i) == i
}

// titleEnd gives the index of the colon, if a title such as "Low Light Vision:" begins at i.
// Otherwise it gives i.
func (ts tokens) titleEnd(i int) int {
	const longest = 8
	if !ts.at(i).isTitled() || ts.at(i).isDetailLabel() {
		return i
	}
	for end := i + 1; end <= i+longest; end++ {
		end = ts.pastBrackets(end)
		if ts.at(end).is(":") && !ts.isFiringMode(i, end) {
			return end
		}
		if !ts.at(end).mayBeInTitle() {
			break
		}
	}
	return i
}

func (t token) mayBeInTitle() bool {
	if t.kind == word {
		return !t.isDetailLabel()
	}
	return t.kind == number || t.is("/", "-", "+", "&", "'", "’")
}

// isFiringMode reports whether the words from i to a colon stand between a gun's range and its
// damage, as in "Rifle 15/30/60 Full power: 2d8".
func (ts tokens) isFiringMode(i, colon int) bool {
	followsRange := ts.at(i-2).is("/") && ts.at(i-4).is("/")
	return followsRange && ts.isDamage(colon+1) && !ts[colon+1].addsToStrength()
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

// cutName parts an entry's name from its text: after a title, or else at the first
// punctuation or detail.
func (ts tokens) cutName() (name, text tokens) {
	if colon := ts.titleEnd(0); colon > 0 {
		return ts[:colon], ts[colon:]
	}
	for i := 1; i < len(ts); i++ {
		if ts.endsEntryName(i) {
			return ts[:i], ts[i:]
		}
	}
	return ts, nil
}

func (ts tokens) endsEntryName(i int) bool {
	switch t := ts[i]; {
	case t.is(":", "—", ".", ",", ";", "(", "range"), t.kind == dice, ts.followsHeading(i):
		return true
	case t.is("/", "&", "and"): // It parted this entry from the next.
		return i == len(ts)-1
	case t.isDash(): // The minus of "Fear -2" is part of its name.
		return !ts.isBonus(i)
	}
	return ts.isDamage(i) || ts.isRange(i)
}
