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
	derived
	edges
	gear
	abilities
	powers
	passedOver
	sectionCount
)

var labels = map[string]section{
	"attributes": attributes, "תכונות": attributes, "מאפיינים": attributes,
	"skills": skills, "מיומנויות": skills,

	"derived": derived, "derived stats": derived, "derived statistics": derived, "derived traits": derived,
	"derived attributes": derived, "secondary attributes": derived, "stats": derived, "traits": derived,

	"edges": edges, "edge": edges, "יתרונות": edges,

	"gear": gear, "equipment": gear, "weapons": gear, "weapon": gear, "attacks": gear, "attack": gear,
	"possessions": gear, "armor": gear, "armour": gear, "inventory": gear, "ציוד": gear, "נשק": gear,

	"special abilities": abilities, "special ability": abilities, "special": abilities, "abilities": abilities,
	"special rules": abilities, "specialabilities": abilities, "natural weapons": abilities, "יכולות מיוחדות": abilities,

	"powers": powers, "spells": powers, "power points": powers, "miracles": powers,

	"hindrances": passedOver, "hindrance": passedOver, "treasure": passedOver, "languages": passedOver,
	"description": passedOver, "tactics": passedOver, "notes": passedOver, "advances": passedOver,
	"חסרונות": passedOver,
}

// mainLabels count without a colon too, and wherever they stand.
var mainLabels = []string{"attributes", "skills", "edges", "hindrances", "gear", "special abilities"}

// A part is the text from one label to the next.
type part struct {
	in section
	tokens
}

// splitAtLabels cuts the block into its parts.
func (b *Block) splitAtLabels() (err error) {
	ts, in, start := b.all, unlabelled, 0
	for i := 0; i < len(ts); i++ {
		next, end := ts.labelAt(i, in)
		if next == unlabelled {
			continue
		}
		line := ts[i].line
		if next == attributes && b.labelLines[next] > 0 {
			err = cmp.Or(err, secondBlock(line, "Attributes"))
		} else if next == skills && b.labelLines[next] > 0 && ts[i].startsLine {
			b.secondSkills = cmp.Or(b.secondSkills, line)
		}
		b.parts, b.labelLines[next] = append(b.parts, part{in, ts[start:i]}), cmp.Or(b.labelLines[next], line)
		in, start, i = next, end, max(i, end-1) // a label may be the first word of its own text
	}
	b.parts = append(b.parts, part{in, ts[start:]})
	return err
}

func secondBlock(line int, label string) error {
	return text.ErrorAt(line, "this is a second %q: give each block a ### heading", label)
}

// labelAt finds a label, and where its text begins. It gives unlabelled if no new section begins at i.
func (ts tokens) labelAt(i int, in section) (next section, end int) {
	next, end = labels[ts[i].key], i+1
	if other, ok := labels[ts.at(i+2).key]; ok && ts.at(i+1).is("/", "&", "and") { // as in "Hindrances & Edges"
		next, end = min(next, other), i+3
	}
	switch {
	case next != unlabelled && ts.isLabel(i, end, in):
		return next, ts.skip(ts.skipQualifier(end), ":")
	case ts[i].kind != word || ts[i].depth > 0 || in == unlabelled:
	case in != derived && ts.beginsDerived(i, in):
		return derived, i
	case in != edges && in != abilities && ts.beginsAbility(i, in):
		return abilities, i
	}
	return unlabelled, i
}

// skipQualifier passes the brackets of "Gear (typical):".
func (ts tokens) skipQualifier(i int) int {
	if after := ts.pastBrackets(i); ts.at(after).is(":") {
		return after
	}
	return i
}

// isLabel tells a label from the same word in prose, or in the name of an ability.
func (ts tokens) isLabel(i, end int, in section) bool {
	name, depth := ts[i].key, ts[i].depth
	before, after := ts.at(i-1), ts.at(ts.skipQualifier(end))
	hasColon, isMain := after.is(":"), slices.Contains(mainLabels, name)
	standsAlone := ts[i].startsLine && (after.kind == none || after.startsLine) && ts[i].isTitled()
	followsProse := before.isLowerCaseWord()
	switch {
	case isMain:
		standsOut := depth == 0 && in != abilities && ts[i].isTitled() && (ts[i].startsLine || !followsProse)
		return hasColon || standsAlone || standsOut
	case depth > 0, in == gear && name == "notes" && ts.hasDetailSoon(i): // a weapon's own notes
		return false
	case in == abilities: // whose own names may be such as Armor, Powers or Natural Weapons
		isWeaponList := labels[name] == gear && !ts[i].is("armor", "armour") && !ts.isDamage(ts.skip(end, ":"))
		return isWeaponList && hasColon && ts.standsApart(i)
	}
	namesOneWeapon := name == "natural weapons" && ts.isDamage(end+1)
	return hasColon && !namesOneWeapon || standsAlone && (!followsProse || !after.isLowerCaseWord() && in != unlabelled)
}

func (ts tokens) hasDetailSoon(i int) bool {
	for at := i; at < i+12; at++ {
		if d, _, _ := ts.detailAt(at, false); d >= piercing && d <= shield {
			return true
		}
	}
	return false
}

// beginsDerived finds such as "Toughness: 7". The text of an ability may speak of one too.
func (ts tokens) beginsDerived(i int, in section) bool {
	isUsual := ts[i].is("pace", "parry", "toughness", "charisma")
	isRarer := ts[i].is("cover", "arrives", "bennies") || ts[i].is("size") && in == gear && ts[i].startsLine
	if !ts[i].isTitled() || !isUsual && !(isRarer && ts.standsApart(i)) {
		return false
	}
	value := ts.at(ts.skip(i+1, ":"))
	if in == abilities {
		return value.kind == number && ts.at(i+1).is(":") && !ts[i].is("pace")
	}
	if in == gear && (ts.at(i-1).is(",") || isRarer && !ts[i].startsLine && !ts.at(i+1).is(":")) { // a weapon's own
		return false
	}
	return value.kind == number || value.is("/") || ts[i].is("charisma", "size", "cover") && value.is("+", "-")
}

// beginsAbility finds an ability that has no label above it: one that is played,
// or any that follows the derived stats.
func (ts tokens) beginsAbility(i int, in section) bool {
	if !ts[i].isTitled() || ts[i].stat != "" || !ts.standsApart(i) {
		return false
	}
	if a, end := ts.abilityAt(i); end > i {
		if ability.Of(a) == heavyArmor { // which among Gear is only plate, and among a vehicle's Notes is the rule
			return in != gear && ts.endsNote(end) && !ts.at(end).is("(", "+")
		}
		hasItsOwnLine := ts.at(end).kind == none || ts.at(end).startsLine
		return ts.at(end).is(":") || ts.at(i-1).is(bullet) && (in == derived || hasItsOwnLine && in != passedOver)
	}
	if in != derived {
		return false
	}
	colon := ts.titleEnd(i)
	isLabelOrStat := func(t token) bool { return labels[t.key] != unlabelled || t.stat != "" }
	if colon == i || slices.ContainsFunc(ts[i:colon], isLabelOrStat) {
		return false
	}
	return ts.at(colon+1).kind == word || ts.isDamage(colon+1)
}
