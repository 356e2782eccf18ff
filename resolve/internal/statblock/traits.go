package statblock

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
)

// abbreviations are those of stat blocks, which a unit line does not take.
var abbreviations = map[string]statline.Stat{
	"ag": statline.Other, "agi": statline.Other, "agl": statline.Other,
	"sm": statline.Other, "sma": statline.Other, "smt": statline.Other,
	"sp": statline.Spirit, "spi": statline.Spirit, "spr": statline.Spirit, "spt": statline.Spirit,
	"st": statline.Strength, "vi": statline.Vigor, "vig": statline.Vigor, "vgr": statline.Vigor,
	"fight": statline.Fighting, "fightin": statline.Fighting, "shoot": statline.Shooting, "shootin": statline.Shooting,
	"tough": statline.Toughness, "tgh": statline.Toughness,
}

func statOf(t token) (statline.Stat, bool) {
	if t.kind != word {
		return statline.Other, false
	}
	if stat, ok := abbreviations[t.key]; ok {
		return stat, true
	}
	return statline.OfTerm(t.key)
}

// traits are the stats that a block gives by name, and the kind of value that each has.
var traits = map[statline.Stat]tokenKind{
	statline.Shooting: dice, statline.Fighting: dice, statline.Spirit: dice, statline.Vigor: dice,
	statline.Strength: dice, statline.Parry: number, statline.Toughness: number, statline.Bennies: number,
}

// readTraits takes the first value of each. Text without a label serves for the sections that are missing.
func (b *reading) readTraits() error {
	for _, in := range []section{attributes, skills, derived, unlabelled} {
		ts := withDiceLast(b.text[in])
		for i := 0; i < len(ts); {
			names, end := ts.namesAt(i)
			if len(names) == 0 {
				i++
				continue
			}
			var err error
			i, err = b.readValues(ts, names, end, in)
			if err != nil {
				return err
			}
		}
	}
	return b.checkTraits()
}

// withDiceLast turns "d8 Agility, d6 Smarts" round.
func withDiceLast(ts tokens) tokens {
	if ts.at(ts.skip(0, itemMark)).kind != dice {
		return ts
	}
	ts = slices.Clone(ts)
	for i := 0; i+1 < len(ts); i++ {
		if ts[i].kind == dice && ts[i+1].kind == word {
			ts[i], ts[i+1] = ts[i+1], ts[i]
			i++
		}
	}
	return ts
}

// namesAt finds a stat's name, or several that their values follow in a row, as in "Pace/Parry 6/5".
func (ts tokens) namesAt(i int) (names tokens, end int) {
	for end = i; ts.at(i).depth == 0 && ts.at(i).isStat; i = ts.skip(end, "/", "'", "’") {
		names, end = append(names, ts[i]), i+1
	}
	return names, end
}

// readValues reads from the end of some names, and gives the index after what it used.
func (b *reading) readValues(ts, names tokens, start int, in section) (end int, err error) {
	var values []int
	end = ts.skip(ts.pastBrackets(ts.skip(start, "'", "’")), ":", "=", ".", "—", "-")
	for len(values) <= len(names) && (ts.at(end).kind == dice || ts.at(end).kind == number) {
		values, end = append(values, end), ts.pastBrackets(end+1)
		if len(names) > 1 {
			end = ts.skip(end, "/")
		} else if ts.at(end).kind != dice {
			break
		}
	}
	for i, name := range names {
		switch {
		case !b.takes(name.stat, in):
		case len(values) == len(names):
			err = cmp.Or(err, b.set(name.stat, ts, values[i], in))
		case len(values) > 0 && (in != unlabelled || name.isTitled()):
			return end, errorAt(name, "it is not clear which value %s has: write each after its name", name.text)
		case in != unlabelled && name.isTitled() && !ts.at(ts.skip(start, ":")).is("—", "-"):
			b.valueless = append(b.valueless, name)
		}
	}
	return max(start, min(end, len(ts))), err
}

// takes reports whether a section can give a stat that has no value yet.
func (b *reading) takes(stat statline.Stat, in section) bool {
	if traits[stat] == none || b.stats.Has(stat) {
		return false
	}
	switch {
	case in != unlabelled || traits[stat] == number:
		return true
	case stat == statline.Shooting || stat == statline.Fighting:
		return !b.labelled[skills]
	}
	return !b.labelled[attributes]
}

func (b *reading) set(stat statline.Stat, ts tokens, i int, in section) error {
	value := ts[i]
	switch {
	case value.kind != traits[stat] && in == unlabelled: // prose
		return nil
	case value.kind != traits[stat]:
		example := map[tokenKind]string{dice: "d8", number: "5"}[traits[stat]]
		return errorAt(value, "%.40q is no value for %s: write such as %s", value.text, stat, example)
	case value.kind == number && ts.at(i+1).is("+") && !ts.at(i+1).spaced:
		return errorAt(value, "%s is a sum: write its total, as in Toughness 7 (2)", stat)
	}
	b.stats.Values[stat] = value.key
	if stat == statline.Toughness {
		if ts.at(i+1).is("/") && ts.at(i+3).is("(") && ts.at(i+5).is("/") { // 9/13 (4/8), the second against bullets
			i += 2
		}
		b.readArmor(ts[i+1 : ts.pastBrackets(i+1)])
	}
	return nil
}

// readArmor takes the armour from the brackets after a Toughness, or notes that it cannot.
func (b *reading) readArmor(brackets tokens) {
	if armor, ok := armorIn(brackets); ok {
		b.stats.Values[statline.Toughness] += "(" + armor.key + ")"
	} else if text.HasDigit(brackets.String()) && !b.heading.Has(statline.Toughness) {
		b.notes = append(b.notes,
			fmt.Sprintf("%.40s is not read as armour: for AP to count, write such as Toughness 7 (2)", brackets))
	}
}

// armorIn finds the number of "(2)", "(+2)", "(2/4)", "(armor 2)" or "(5+2 armor)".
func armorIn(brackets tokens) (armor *token, ok bool) {
	first := brackets.skip(0, "(", "includes", "including", "armor", "armour", ":", "+")
	for i := range brackets {
		after := brackets.at(i + 1)
		standsAlone := i == first && after.is(")", "/", "or", ",", ";")
		if brackets[i].kind == number && (standsAlone || after.is("armor", "armour")) {
			return &brackets[i], true
		}
	}
	return nil, false
}

// checkTraits refuses to fall back on a default for a stat that the block meant to give.
func (b *reading) checkTraits() error {
	for _, name := range b.valueless {
		if b.lacks(name.stat) {
			return errorAt(name, "%s has no value: write one after it, or take it out", name.text)
		}
	}
	for _, ts := range b.text[:edges] {
		for i, t := range ts {
			if t.kind != word || t.isStat || t.depth > 0 {
				continue
			}
			if stat, ok := b.misspelt(t, ts.at(ts.skip(i+1, ":")).kind); ok {
				return errorAt(t, "%.40q is not a stat; did you mean %s?", t.text, stat)
			}
		}
	}
	return nil
}

func (b *reading) lacks(stat statline.Stat) bool { return !b.stats.Has(stat) && !b.heading.Has(stat) }

func (b *reading) misspelt(name token, value tokenKind) (statline.Stat, bool) {
	if value != dice && (value != number || !name.isTitled()) {
		return 0, false
	}
	for stat, kind := range traits { // no word is that near to two of them
		if kind == value && b.lacks(stat) && text.IsOneOff(name.key, stat.String()) {
			return stat, true
		}
	}
	return 0, false
}

func errorAt(t token, format string, args ...any) error {
	return text.ErrorAt(int(t.line), fmt.Sprintf(format, args...))
}
