package unit

import (
	"slices"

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
	"possessions": gear, "armor": gear, "armour": gear, "ציוד": gear, "נשק": gear,

	"special abilities": abilities, "special ability": abilities, "special": abilities, "abilities": abilities,
	"special rules": abilities, "specialabilities": abilities, "natural weapons": abilities, "יכולות מיוחדות": abilities,

	"hindrances": passedOver, "hindrance": passedOver, "powers": passedOver, "spells": passedOver,
	"power points": passedOver, "treasure": passedOver, "languages": passedOver, "description": passedOver,
	"tactics": passedOver, "notes": passedOver, "advances": passedOver, "חסרונות": passedOver, "כוחות": passedOver,
}

// mainLabels count without a colon too, and wherever they stand.
var mainLabels = []string{"attributes", "skills", "edges", "hindrances", "gear", "special abilities"}

// splitAtLabels sorts the block's tokens into its sections, and counts the brackets that each stands inside.
func (b *Block) splitAtLabels() (err error) {
	ts, in, depth := b.all, unlabelled, 0
	for i := 0; i < len(ts); i++ {
		if next, end, ok := ts.labelAt(i, in, depth); ok {
			if next == attributes && b.labelled[attributes] {
				err = text.ErrorAt(ts[i].line, `this is a second "Attributes": give each block a ### heading`)
			}
			in, depth, b.labelled[next] = next, 0, true
			b.text[in] = append(b.text[in], token{text: bullet, key: bullet, kind: sign, line: ts[i].line})
			if end > i { // else the label is the first word of its own text
				i = end - 1
				continue
			}
		}
		t := ts[i]
		if t.is(")") || t.is(bullet) && !ts.closesSoon(i) {
			depth = max(depth-1, 0)
		}
		t.depth = depth
		if t.is("(") {
			depth = min(depth+1, 9)
		}
		b.text[in] = append(b.text[in], t)
	}
	return err
}

// closesSoon reports whether the next bracket is a closing one. If not, an open one was a slip, and a bullet ends it.
func (ts tokens) closesSoon(i int) bool {
	soon := ts[i:min(i+30, len(ts))]
	return soon.at(slices.IndexFunc(soon, func(t token) bool { return t.is("(", ")") })).is(")")
}

// labelAt finds a label, and where its text begins.
func (ts tokens) labelAt(i int, in section, depth int) (next section, end int, ok bool) {
	if ts[i].kind != word {
		return 0, 0, false
	}
	if name, end := ts.labelName(i); name != "" {
		next, end = ts.withOtherLabels(labels[name], end)
		if ts.isLabel(i, end, name, in, depth) {
			return next, ts.skip(ts.skipQualifier(end), ":"), true
		}
	}
	switch {
	case depth > 0 || in == unlabelled:
	case in != derived && ts.beginsDerived(i, in):
		return derived, i, true
	case in != edges && in != abilities && ts.beginsAbility(i, in):
		return abilities, i, true
	}
	return 0, 0, false
}

func (ts tokens) labelName(i int) (name string, end int) {
	if next := ts.at(i + 1); next.kind == word {
		if _, ok := labels[ts.at(i).key+" "+next.key]; ok {
			return ts[i].key + " " + next.key, i + 2
		}
	}
	if _, ok := labels[ts.at(i).key]; ok {
		return ts[i].key, i + 1
	}
	return "", i
}

// withOtherLabels reads a double label such as "Hindrances & Edges", and takes the half that is played.
func (ts tokens) withOtherLabels(first section, end int) (section, int) {
	if name, after := ts.labelName(end + 1); name != "" && ts.at(end).is("/", "&", "and") {
		return min(first, labels[name]), after
	}
	return first, end
}

// skipQualifier passes the brackets of "Gear (typical):".
func (ts tokens) skipQualifier(i int) int {
	if after := ts.pastBrackets(i); ts.at(after).is(":") {
		return after
	}
	return i
}

// isLabel tells a label from the same word in prose, or in the name of an ability.
func (ts tokens) isLabel(i, end int, name string, in section, depth int) bool {
	before, after := ts.at(i-1), ts.at(ts.skipQualifier(end))
	hasColon, isMain := after.is(":"), slices.Contains(mainLabels, name)
	standsAlone := ts[i].startsLine && (after.kind == none || after.startsLine) && ts[i].isTitled()
	followsProse := before.isLowerCaseWord()
	switch {
	case isMain:
		standsOut := depth == 0 && in != abilities && ts[i].isTitled() && (ts[i].startsLine || !followsProse)
		return hasColon || standsAlone || standsOut
	case depth > 0, in == gear && name == "notes" && ts[i:min(i+12, len(ts))].namesAP(): // a weapon's own notes
		return false
	case in == abilities: // whose own names may be such as Armor, Powers or Natural Weapons
		isWeaponList := labels[name] == gear && !ts[i].is("armor", "armour") && !ts.isDamage(ts.skip(end, ":"))
		return isWeaponList && hasColon && (before.kind != word || ts[i].startsLine)
	}
	namesOneWeapon := name == "natural weapons" && ts.isDamage(end+1)
	return hasColon && !namesOneWeapon || standsAlone && !followsProse
}

// beginsDerived finds such as "Toughness: 7". The text of an ability may speak of one too.
func (ts tokens) beginsDerived(i int, in section) bool {
	if !ts[i].is("pace", "parry", "toughness", "charisma") || !ts[i].isTitled() {
		return false
	}
	value := ts.at(ts.skip(i+1, ":"))
	if in == abilities {
		return value.kind == number && ts.at(i+1).is(":") && !ts[i].is("pace")
	}
	if in == gear && ts.at(i-1).is(",") { // a weapon's own
		return false
	}
	return value.kind == number || value.is("/") || ts[i].is("charisma") && value.is("+", "-")
}

// beginsAbility finds an ability that has no label above it: one that is played,
// or any that follows the derived stats.
func (ts tokens) beginsAbility(i int, in section) bool {
	if !ts[i].isTitled() || ts[i].stat != "" || ts.at(i-1).kind == word && !ts[i].startsLine {
		return false
	}
	if _, end := ts.abilityAt(i); end > i {
		return ts.at(end).is(":") || in == derived && ts.at(i-1).is(bullet)
	}
	if in != derived {
		return false
	}
	colon := ts.titleEnd(i)
	if colon == i || slices.ContainsFunc(ts[i:colon], isOfTheBlock) {
		return false
	}
	return ts.at(colon+1).kind == word || ts.isDamage(colon+1)
}

// isOfTheBlock reports whether a word is a label or the name of a stat.
func isOfTheBlock(t token) bool {
	_, isLabel := labels[t.key]
	return t.stat != "" || isLabel
}
