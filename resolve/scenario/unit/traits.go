package unit

import (
	"cmp"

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
	shooting: dice, fighting: dice, spirit: dice, vigor: dice, strength: dice,
	parry: number, toughness: number, bennies: number, cover: number, arrives: number,
}

// readTraits takes the first value of each. Text under other labels serves for the sections that are missing.
func (r *blockReader) readTraits() (err error) {
	for _, in := range []section{attributes, skills, derived, unlabelled, powers, passedOver, edges} {
		for _, p := range r.parts {
			if p.in != in {
				continue
			}
			ts := withDiceLast(p.tokens)
			for i := 0; i < len(ts) && err == nil; {
				if names, end := ts.namesAt(i); len(names) == 0 {
					i++
				} else {
					i, err = r.readValues(ts, i, names, end, in)
				}
			}
		}
	}
	return cmp.Or(err, r.checkTraits())
}

// withDiceLast rewrites "d8 Agility, d6 Smarts" as "Agility d8, Smarts d6".
func withDiceLast(ts tokens) tokens {
	if first := ts.skip(0, bullet); ts.at(first).kind != dice || ts.isDamage(first) || ts.at(first+1).stat == "" {
		return ts
	}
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

// readValues gives each of the names, which stand from first to start, its value. It returns the index after the last.
func (r *blockReader) readValues(ts tokens, first int, names tokens, start int, in section) (end int, err error) {
	var values []int
	end = ts.skip(ts.pastBrackets(ts.skip(start, "'", "’")), ":", "=", ".", "—", "-", "+")
	for len(values) <= len(names) && ts.at(end).isValue() && !ts.isDamage(end) {
		values, end = append(values, end), ts.pastBrackets(end+1)
		if len(names) > 1 {
			end = ts.skip(end, "/")
		} else if ts.at(end).kind != dice {
			break
		}
	}
	isProse := in < attributes || in > derived
	for i, name := range names {
		switch {
		case len(values) == len(names) && (name.stat.isOtherSkill() || name.stat == unusedStat && !name.is("range")):
			ts[first:end].markRead()
			if name.stat != unusedStat && isDice(ts[values[i]].key) {
				r.values[name.stat] = cmp.Or(r.values[name.stat], ts[values[i]].key)
			}
		case !isProse && len(values) > 0 && r.isOfASecondBlock(name):
			return end, secondBlock(r.secondSkills, "Skills")
		case !r.takes(name, in):
		case len(values) == len(names) && (!isProse || ts[values[i]].kind == traits[name.stat]):
			ts[first:end].markRead()
			err = cmp.Or(err, r.readTrait(name, ts, values[i]))
		case len(values) > 0 && len(values) != len(names) && (!isProse || in == unlabelled && name.isTitled()):
			return end, text.ErrorAt(name.line, "it is not clear which value %s has: write each after its name", name.text)
		case !isProse && name.isTitled() && name.stat != cover && !ts.at(ts.skip(start, ":")).is("—", "-"):
			r.valueless = append(r.valueless, name)
		}
	}
	return max(start, min(end, len(ts))), err
}

// isOfASecondBlock holds for a trait after a second "Skills", if it is given already or the first block had ended.
func (r *blockReader) isOfASecondBlock(name token) bool {
	last := max(r.labelLines[gear], r.labelLines[abilities])
	return r.secondSkills > 0 && name.line >= r.secondSkills && traits[name.stat] != none &&
		(r.has(name.stat) || last > 0 && last < r.secondSkills)
}

// takes reports whether a section can give a stat that has no value yet.
func (r *blockReader) takes(name token, in section) bool {
	isPlainWord := name.is("cover", "arrives") && (!name.isTitled() || in == unlabelled && !name.startsLine)
	switch {
	case traits[name.stat] == none || r.has(name.stat) || isPlainWord:
		return false
	case traits[name.stat] == number:
		return in <= derived
	case in >= attributes && in <= derived:
		return true
	case name.stat == shooting || name.stat == fighting:
		return r.labelLines[skills] == 0 || in == powers
	}
	return r.labelLines[attributes] == 0
}

// readTrait takes the token at i for the value of a stat.
func (r *blockReader) readTrait(name token, ts tokens, i int) error {
	value := ts[i]
	switch {
	case value.kind != traits[name.stat]:
		example := map[tokenKind]string{dice: "d8", number: "5"}[traits[name.stat]]
		return text.ErrorAt(value.line, "%.40q is no value for %s: write such as %s", value.text, name.stat, example)
	case value.kind == number && ts.at(i+1).is("+") && !ts.at(i+1).spaced:
		return text.ErrorAt(value.line, "%s is a sum: write its total, as in Toughness 7 (2)", name.stat)
	}
	r.values[name.stat] = value.key
	if ts.at(i+1).is("/") && ts.at(i+3).is("(") && ts.at(i+5).is("/") { // 9/13 (4/8), the second against bullets
		i += 2
	}
	brackets := ts[i+1 : ts.pastBrackets(i+1)]
	if armor, ok := armorIn(brackets); ok && name.stat == toughness {
		r.values[toughness] += "(" + armor.key + ")"
	} else if text.HasDigit(brackets.String()) && !r.heading.has(name.stat) {
		r.list(append(tokens{name, value}, brackets...))
	}
	return nil
}

// armorIn finds the number of "(2)", "(+2)", "(2/4)", "(armor 2)" or "(5+2 armor)".
func armorIn(brackets tokens) (armor token, ok bool) {
	first := brackets.skip(0, "(", "includes", "including", "armor", "armour", ":", "+")
	for i := range brackets {
		after := brackets.at(i + 1)
		standsAlone := i == first && after.is(")", "/", "or", ",", ";", ":", "-", "—", "from")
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
			return text.ErrorAt(name.line, "%s has no value: write one after it, or take it out", name.text)
		}
	}
	for _, p := range r.parts {
		for i, t := range p.tokens {
			value := p.at(p.skip(i+1, ":")).kind
			if p.in > derived || t.kind != word || t.stat != "" || t.depth > 0 || value == word {
				continue
			}
			for name, kind := range traits { // in any order, since no word is one letter off two of them
				fits := kind == value && (kind == dice || t.isTitled()) && name != cover && name != arrives
				if fits && r.lacks(name) && text.IsOneOff(t.key, string(name)) {
					return text.ErrorAt(t.line, "%.40q is not a stat; did you mean %s?", t.text, name)
				}
			}
			if value == dice && p.in == skills && !p.isDamage(p.skip(i+1, ":")) && detailLabels[t.key] == nothing {
				p.tokens[i : p.skip(i+1, ":")+1].markRead() // a setting's own skill
			}
		}
	}
	return nil
}

// lacks reports whether neither the block nor its heading gives one of the traits.
func (r *blockReader) lacks(name stat) bool { return !r.has(name) && !r.heading.has(name) }
