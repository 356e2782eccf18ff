package unit

import (
	"cmp"
	"slices"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// A section is what a label says of the text that follows it.
type section int

const (
	unlabelled section = iota // before any label
	attributes
	skills
	derived // Pace, Parry and Toughness
	edges
	gear
	abilities
	powers
	loot
	passedOver // Hindrances, Tactics and the like
	sectionCount
)

// isForTraits reports whether the section is meant for traits, and not for prose.
func (s section) isForTraits() bool { return s == attributes || s == skills || s == derived }

var labels = byWord(map[section][]string{
	attributes: {"attributes", "תכונות", "מאפיינים"},
	skills:     {"skills", "מיומנויות"},
	derived: {
		"derived", "derived stats", "derived statistics", "derived traits", "derived attributes",
		"secondary attributes", "stats", "traits",
	},
	edges: {"edges", "edge", "יתרונות"},
	gear: {
		"gear", "equipment", "weapons", "weapon", "attacks", "attack", "possessions", "armor",
		"armour", "inventory", "ציוד", "נשק",
	},
	abilities: {
		"special abilities", "special ability", "special", "abilities", "special rules",
		"specialabilities", "natural weapons", "יכולות מיוחדות",
	},
	powers: {
		"powers", "spells", "power points", "miracles", "arcane powers", "psionic powers",
		"magic powers", "divine powers", "innate powers", "known powers", "powers known",
		"known spells", "spells known",
	},
	loot: {"treasure", "loot", "booty", "hoard", "spoils", "אוצר", "שלל"},
	passedOver: {
		"hindrances", "hindrance", "languages", "description", "tactics", "notes", "advances",
		"חסרונות",
	},
})

// byWord turns a table of the words for each meaning into one of the meaning of each word.
func byWord[T comparable](table map[T][]string) map[string]T {
	meanings := map[string]T{}
	for meaning, words := range table {
		for _, word := range words {
			meanings[word] = meaning
		}
	}
	return meanings
}

// mainLabels are those of the books. They count without a colon too.
var mainLabels = []string{
	"attributes", "skills", "edges", "hindrances", "gear", "special abilities",
}

// A part is the text from one label to the next.
type part struct {
	in section
	tokens
}

// splitAtLabels cuts the block into its parts.
func (b *Block) splitAtLabels() (err error) {
	ts := b.all
	in, start := unlabelled, 0
	for i := 0; i < len(ts); i++ {
		next, textStart := ts.sectionAt(i, in)
		if next == unlabelled && in == loot && ts.endsLoot(start, i) {
			next = passedOver
		}
		if next == unlabelled {
			continue
		}
		line := ts[i].line
		switch {
		case !b.hasLabel(next):
			b.labelLines[next] = line
		case next == attributes:
			err = cmp.Or(err, secondBlock(line, "Attributes"))
		case next == skills && ts[i].startsLine:
			b.secondSkills = cmp.Or(b.secondSkills, line)
		}
		b.parts = append(b.parts, part{in, ts[start:i]})
		if label := ts[i:textStart]; label.hasValue() || label.has(",") { // Powers (10 PP):
			b.parts = append(b.parts, part{passedOver, label})
		}
		in, start = next, textStart
		i = max(i, textStart-1)
	}
	b.parts = append(b.parts, part{in, ts[start:]})
	return err
}

// endsLoot reports whether the loot that begins at start is over at i. Loot that is written on the
// line of its label ends at the next line with a title, which may be an attack: "Bite: Str+d6".
func (ts tokens) endsLoot(start, i int) bool {
	if ts.at(start).startsLine {
		return false
	}
	return ts[i].startsLine && ts.beginsTitle(i)
}

func secondBlock(line int, label string) error {
	return text.ErrorAt(line, "this is a second %q: give each block a ### heading", label)
}

// sectionAt finds the section that begins at i, after one of the kind in, and says where its text
// begins. It gives unlabelled if no section begins there.
func (ts tokens) sectionAt(i int, in section) (next section, textStart int) {
	next, end := ts.labelWordsAt(i)
	switch {
	case next == abilities && ts.beginsAttributes(end): // Abilities: Agility d8, Smarts d6
		return derived, ts.skip(end, ":") // Traits are read there, and Attributes may yet follow.
	case next != unlabelled && ts.isLabel(i, end, in): // Gear:
		if ts.isSeparatingDash(end) && !ts[end].startsLine {
			end++
		}
		return next, ts.pastLoneNumber(ts.skip(end, ":"))
	case in == unlabelled, !ts[i].isTitled(), ts[i].depth > 0:
		return unlabelled, i // Only a capital after some label can begin a section without one.
	case ts.beginsDerived(i, in): // Pace: 6
		return derived, i
	case ts.beginsAbilities(i, in): // • Hardy
		return abilities, i
	}
	return unlabelled, i
}

// pastLoneNumber gives the index after the 20 of "Power Points: 20", or else i.
func (ts tokens) pastLoneNumber(i int) int {
	isAlone := ts.endsLine(i+1) || ts.endsPhrase(i+1)
	if ts.at(i).kind == number && !ts[i].startsLine && isAlone {
		return i + 1
	}
	return i
}

// labelWordsAt finds words that may be a label, such as "Gear", "Gear (typical)", "(Gear)" or
// "Hindrances & Edges", and gives the index after them.
func (ts tokens) labelWordsAt(i int) (named section, end int) {
	if ts[i].is("(") && ts.at(i+2).is(")") && ts[i].startsLine {
		return labels[ts[i+1].key], i + 3
	}
	named, end = labels[ts[i].key], i+1
	if ts.isHeadingOfTwoWords(i) && named == unlabelled { // ## Melee Weapons
		return labels[ts[i+1].key], i + 2
	}
	if other, ok := labels[ts.at(i+2).key]; ok && ts.at(i+1).is("/", "&", "and") {
		named, end = min(named, other), i+3
	}
	after := ts.pastBrackets(end)
	switch {
	case ts.at(after).is(":"): // Gear (typical):
		return named, after
	case !ts.endsLine(after), named == gear && ts[end:after].hasValue(): // Armor (+2)
	case ts[i].inHeading: // #### Powers (Druid)
		return named, after
	case after < len(ts) && labels[ts[after].key] == unlabelled: // "Edges (Frenzy)" has no other list.
		return named, after
	}
	return named, end
}

func (ts tokens) isHeadingOfTwoWords(i int) bool {
	beginsHeading := ts[i].inHeading && ts[i].startsLine && ts[i].kind == word
	return beginsHeading && !ts.endsLine(i+1) && ts.endsLine(ts.skip(i+2, ":"))
}

// IsLabel reports whether a heading is nothing but a label of a stat block, such as "## Gear".
func IsLabel(heading text.Line) bool {
	ts := scan(flatten([]text.Line{heading})...)
	first := slices.IndexFunc(ts, func(t token) bool { return !t.is(bullet) })
	if first < 0 {
		return false
	}
	named, end := ts.labelWordsAt(first)
	return named != unlabelled && ts.skip(end, ":") == len(ts)
}

// isLabel tells the words of a label, from i to end, from the same words in prose or in a name.
// The first case that fits decides.
func (ts tokens) isLabel(i, end int, in section) bool {
	t, after := ts[i], ts.at(end)
	hasColon := after.is(":")
	hasOwnLine := !t.isLowerCaseWord() && t.startsLine && ts.endsLine(end)
	followsProse := ts.at(i - 1).isLowerCaseWord()
	switch {
	case t.inHeading && t.startsLine && ts.endsLine(ts.skip(end, ":")): // #### Powers
		return true
	case t.is("("): // (Edges)
		return hasOwnLine || hasColon
	case t.is(mainLabels...):
		return hasColon || hasOwnLine || ts.standsOut(i, in)
	case t.depth > 0: // (Armor: 2)
		return false
	case in == gear && t.is("notes") && ts.hasNoteSoon(i): // Rifle (2d8). Notes: AP 2
		return false
	case in == abilities: // Abilities have names such as Armor and Powers.
		isProse := labels[t.key] == passedOver && hasOwnLine
		return isProse || hasColon && ts.beginsWeaponList(i, end)
	case t.is("natural weapons") && ts.isDamage(end+1) && !hasOwnLine: // Natural Weapons: Str+d4
		return false
	case hasColon: // Equipment:
		return true
	case t.startsLine && t.isTitled() && ts.isSeparatingDash(end) && !ts.isDamage(end+1): // Weapons - axe
		return true
	case followsProse: // A wrapped sentence may leave such a word alone on a line.
		return hasOwnLine && in != unlabelled && !after.isLowerCaseWord()
	}
	return hasOwnLine
}

// beginsAttributes reports whether a label that ends before i is followed by an attribute, and
// soon by two more, each with its die.
func (ts tokens) beginsAttributes(i int) bool {
	const soon = 30
	first := ts.skip(i, ":", bullet, "-", "—")
	if !ts.at(first).isAttribute() {
		return false
	}
	return ts[first:min(first+soon, len(ts))].countAttributes() >= 3
}

// standsOut reports whether a main label without a colon is one, as in "Vigor d6 Skills Notice d6".
func (ts tokens) standsOut(i int, in section) bool {
	switch t := ts[i]; {
	case t.depth > 0, in == abilities, !t.isTitled():
		return false
	default:
		return t.startsLine || !ts.at(i-1).isLowerCaseWord()
	}
}

// beginsWeaponList finds "Weapons: axe (Str+d6)", but not "Armor: 2" or "Attack: Str+d6".
func (ts tokens) beginsWeaponList(i, end int) bool {
	if labels[ts[i].key] != gear || ts[i].isArmor() {
		return false
	}
	return ts.standsApart(i) && !ts.isDamage(ts.skip(end, ":"))
}

// hasNoteSoon reports whether a weapon's note, such as "AP 2", stands at i or soon after.
func (ts tokens) hasNoteSoon(i int) bool {
	const soon = 12
	for at := i; at < i+soon; at++ {
		switch d, _, _ := ts.detailAt(at, false); d {
		case piercing, rateOfFire, ownSkill, handBonus, rangedBonus, heavy, noRecoil, coverGiven:
			return true
		}
	}
	return false
}

// beginsDerived finds a stat such as "Toughness: 7", which needs no label above it.
// The first case that fits decides.
func (ts tokens) beginsDerived(i int, in section) bool {
	t := ts[i]
	hasSeparator := ts.at(i+1).is(":") || ts.isSeparatingDash(i+1)
	isSetOff := hasSeparator || t.startsLine
	value := ts.at(ts.valueAfter(i + 1))
	switch {
	case in == derived, !ts.namesDerivedStat(i, in):
		return false
	case in == abilities: // Their text may speak of a stat too, as in "Flight: Pace: 12".
		return hasSeparator && value.kind == number && !t.is("pace")
	case in == gear && ts.at(i-1).is(","): // rapier, Parry 1
		return false
	case in == gear && t.is("cover", "arrives", "bennies") && !isSetOff: // shield; Cover 2
		return false
	case t.is("size") && hasSeparator: // Size: Large
		return true
	case value.is("+", "-"): // "Charisma +2" is the stat, but "Parry +1" is a bonus to it.
		return t.is("charisma", "size", "cover")
	}
	return value.kind == number || value.is("/") // Pace 6, Pace/Parry 6/5
}

func (ts tokens) namesDerivedStat(i int, in section) bool {
	switch ts[i].key {
	case "pace", "parry", "toughness", "charisma":
		return true
	case "cover", "arrives", "bennies": // These are ordinary words too, as in "Takes Cover 2".
		return ts.standsApart(i)
	case "size": // It is read under any other label.
		return in == gear && ts[i].startsLine
	}
	return false
}

// beginsAbilities finds a special ability that has no label above it.
// The first case that fits decides.
func (ts tokens) beginsAbilities(i int, in section) bool {
	if in == edges || in == abilities {
		return false
	}
	if ts[i].stat != "" || !ts.standsApart(i) {
		return false
	}
	a, end := ts.abilityAt(i)
	switch {
	case end == i: // One that is not played counts only after the derived stats.
		return in == derived && ts.beginsTitledText(i)
	case ability.Of(a) == heavyArmor: // It is plate among Gear, but the rule in a tank's Notes.
		return in != gear && ts.endsNote(end) && !ts.at(end).is("(", "+")
	case ts.at(end).is(":"): // Hardy: No second wound.
		return true
	case !ts.at(i - 1).is(bullet):
		return false
	case in == derived: // • Hardy, as the rules say
		return true
	case in == passedOver, in == loot:
		return false
	}
	return ts.endsLine(end) // • Hardy
}

// beginsTitledText finds such as "Sting: Str+d4", where the title is neither a label nor a stat.
func (ts tokens) beginsTitledText(i int) bool {
	colon := ts.titleEnd(i)
	isLabelOrStat := func(t token) bool { return labels[t.key] != unlabelled || t.stat != "" }
	if colon == i || slices.ContainsFunc(ts[i:colon], isLabelOrStat) {
		return false
	}
	return ts.at(colon+1).kind == word || ts.isDamage(colon+1)
}
