package unit

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/internal/text"
)

// abbreviations are those of stat blocks, which a unit line does not take.
var abbreviations = map[string]stat{
	"ag": unusedStat, "agi": unusedStat, "agl": unusedStat,
	"sm": unusedStat, "sma": unusedStat, "smt": unusedStat,
	"sp": spirit, "spi": spirit, "spr": spirit, "spt": spirit,
	"st": strength, "vi": vigor, "vig": vigor, "vgr": vigor,
	"fight": fighting, "fightin": fighting, "shoot": shooting, "shootin": shooting,
	"tough": toughness, "tgh": toughness,
}

// traits are the stats that a block gives by name, and the kind of value that each has.
var traits = map[stat]tokenKind{
	shooting: dice, fighting: dice, spirit: dice, vigor: dice,
	strength: dice, parry: number, toughness: number, bennies: number,
}

// readTraits takes the first value of each. Text without a label serves for the sections that are missing.
func (r *blockReader) readTraits() error {
	for _, in := range []section{attributes, skills, derived, unlabelled} {
		ts := withDiceLast(r.text[in])
		for i := 0; i < len(ts); {
			names, end := ts.namesAt(i)
			if len(names) == 0 {
				i++
				continue
			}
			var err error
			i, err = r.readValues(ts, names, end, in)
			if err != nil {
				return err
			}
		}
	}
	return r.checkTraits()
}

// withDiceLast turns "d8 Agility, d6 Smarts" into "Agility d8, Smarts d6".
func withDiceLast(ts tokens) tokens {
	if ts.at(ts.skip(0, bullet)).kind != dice {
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

// namesAt finds the name of a stat, or several names before as many values, as in "Pace/Parry 6/5".
func (ts tokens) namesAt(i int) (names tokens, end int) {
	for end = i; ts.at(i).depth == 0 && ts.at(i).stat != ""; i = ts.skip(end, "/", "'", "’") {
		names, end = append(names, ts[i]), i+1
	}
	return names, end
}

// readValues gives each of the names its value, from start on, and returns the index after the last.
func (r *blockReader) readValues(ts, names tokens, start int, in section) (end int, err error) {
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
		case !r.takes(name.stat, in):
		case len(values) == len(names):
			err = cmp.Or(err, r.readTrait(name.stat, ts, values[i], in))
		case len(values) > 0 && (in != unlabelled || name.isTitled()):
			return end, errorAt(name, "it is not clear which value %s has: write each after its name", name.text)
		case in != unlabelled && name.isTitled() && !ts.at(ts.skip(start, ":")).is("—", "-"):
			r.valueless = append(r.valueless, name)
		}
	}
	return max(start, min(end, len(ts))), err
}

// takes reports whether a section can give a stat that has no value yet.
func (r *blockReader) takes(name stat, in section) bool {
	if traits[name] == none || r.stats.hasTrait(name) {
		return false
	}
	switch {
	case in != unlabelled || traits[name] == number:
		return true
	case name == shooting || name == fighting:
		return !r.labelled[skills]
	}
	return !r.labelled[attributes]
}

// readTrait takes the token at i for the value of a stat.
func (r *blockReader) readTrait(name stat, ts tokens, i int, in section) error {
	value := ts[i]
	switch {
	case value.kind != traits[name] && in == unlabelled: // prose
		return nil
	case value.kind != traits[name]:
		example := map[tokenKind]string{dice: "d8", number: "5"}[traits[name]]
		return errorAt(value, "%.40q is no value for %s: write such as %s", value.text, name, example)
	case value.kind == number && ts.at(i+1).is("+") && !ts.at(i+1).spaced:
		return errorAt(value, "%s is a sum: write its total, as in Toughness 7 (2)", name)
	}
	r.stats.set(name, value.key)
	if name != toughness {
		return nil
	}
	if ts.at(i+1).is("/") && ts.at(i+3).is("(") && ts.at(i+5).is("/") { // 9/13 (4/8), the second against bullets
		i += 2
	}
	brackets := ts[i+1 : ts.pastBrackets(i+1)]
	if armor, ok := armorIn(brackets); ok {
		r.stats.set(toughness, value.key+"("+armor.key+")")
	} else if text.HasDigit(brackets.String()) && r.heading.toughness == nil {
		r.note("%.40s is not read as armour: for AP to count, write such as Toughness 7 (2)", brackets)
	}
	return nil
}

// armorIn finds the number of "(2)", "(+2)", "(2/4)", "(armor 2)" or "(5+2 armor)".
func armorIn(brackets tokens) (armor token, ok bool) {
	first := brackets.skip(0, "(", "includes", "including", "armor", "armour", ":", "+")
	for i := range brackets {
		after := brackets.at(i + 1)
		standsAlone := i == first && after.is(")", "/", "or", ",", ";")
		if brackets[i].kind == number && (standsAlone || after.is("armor", "armour")) {
			return brackets[i], true
		}
	}
	return token{}, false
}

// checkTraits refuses to fall back on a default for a stat that the block meant to give.
func (r *blockReader) checkTraits() error {
	for _, name := range r.valueless {
		if r.lacks(name.stat) {
			return errorAt(name, "%s has no value: write one after it, or take it out", name.text)
		}
	}
	for _, ts := range r.text[:edges] {
		for i, t := range ts {
			if t.kind != word || t.stat != "" || t.depth > 0 {
				continue
			}
			value := ts.at(ts.skip(i+1, ":")).kind
			for name, kind := range traits { // in any order, since no word is one letter off two of them
				fits := kind == value && (kind == dice || t.isTitled())
				if fits && r.lacks(name) && text.IsOneOff(t.key, string(name)) {
					return errorAt(t, "%.40q is not a stat; did you mean %s?", t.text, name)
				}
			}
		}
	}
	return nil
}

// lacks reports whether neither the block nor its heading gives one of the traits.
func (r *blockReader) lacks(name stat) bool {
	return !r.stats.hasTrait(name) && !r.heading.hasTrait(name)
}

func (s stats) hasTrait(name stat) bool {
	return map[stat]bool{
		shooting: s.shooting != nil, fighting: s.fighting != nil, spirit: s.spirit != nil, vigor: s.vigor != nil,
		strength: s.strength != nil, parry: s.parry != nil, toughness: s.toughness != nil, bennies: s.bennies != nil,
	}[name]
}

func errorAt(t token, format string, args ...any) error {
	return text.ErrorAt(t.line, fmt.Sprintf(format, args...))
}
