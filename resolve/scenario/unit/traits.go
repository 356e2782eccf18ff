package unit

import (
	"cmp"

	"skirmish/resolve/internal/text"
)

// abbreviations are those of stat blocks, which a unit line does not take.
var abbreviations = byWord(map[stat][]string{
	unusedStat: {"ag", "agi", "agl", "sm", "sma", "smt"}, // Agility and Smarts
	spirit:     {"sp", "spi", "spr", "spt"},
	strength:   {"st"},
	vigor:      {"vi", "vig", "vgr"},
	fighting:   {"fight", "fightin"},
	shooting:   {"shoot", "shootin"},
	toughness:  {"tough", "tgh"},
})

// traits are the stats that a block gives by name, and the kind of value that each has.
var traits = map[stat]tokenKind{
	shooting: dice, fighting: dice, spirit: dice, vigor: dice, strength: dice,
	parry: number, toughness: number, bennies: number, cover: number, arrives: number,
}

// traitSections are searched in this order, and the first value of a trait counts.
var traitSections = []section{
	attributes, skills, derived, unlabelled, powers, passedOver, loot, edges,
}

func (r *blockReader) readTraits() error {
	for _, in := range traitSections {
		for _, p := range r.parts {
			if p.in != in {
				continue
			}
			if err := r.readTraitsIn(p); err != nil {
				return err
			}
		}
	}
	return r.checkTraits()
}

func (r *blockReader) readTraitsIn(p part) error {
	p.putDiceLast()
	for i := 0; i < len(p.tokens); {
		run := p.runAt(i)
		for n := range run.names {
			if err := r.readTrait(p, run, n); err != nil {
				return err
			}
		}
		if len(run.names) > 0 && len(run.values) == 0 && p.in.isForTraits() { // Charisma: —
			p.tokens[i:run.namesEnd].mark(aside)
		}
		i = max(i+1, run.end)
	}
	return nil
}

// putDiceLast rewrites "d8 Agility, d6 Smarts" as "Agility d8, Smarts d6".
func (ts tokens) putDiceLast() {
	first := ts.skip(0, bullet)
	isTraitDie := ts.at(first).kind == dice && !ts.isDamage(first)
	if !isTraitDie || ts.at(first+1).stat == "" {
		return
	}
	for i := 0; i+1 < len(ts); i++ {
		if ts[i].kind == dice && ts[i+1].kind == word {
			ts[i], ts[i+1] = ts[i+1], ts[i]
			i++
		}
	}
}

// A run is the name of a stat and its value, or several names and then their values,
// as in "Pace/Parry 6/5".
type run struct {
	names                tokens
	values               []int // the index of each
	start, namesEnd, end int
}

// runAt reads the run that begins at i. It has no names if there is none.
func (ts tokens) runAt(i int) run {
	found := run{start: i}
	found.names, found.namesEnd = ts.namesAt(i)
	if len(found.names) == 0 {
		return found
	}
	at := ts.skip(found.namesEnd, "'", "’") // Fightin' d8
	if len(found.names) == 1 && ts.isValueInBrackets(at) {
		found.values, found.end = []int{at + 1}, at+3
		return found
	}
	at = ts.pastBrackets(at) // Fighting (Axe) d8
	at = ts.skip(at, ":", "=", ".", "—", "-", "+")
	for len(found.values) <= len(found.names) && ts.at(at).isValue() && !ts.isDamage(at) {
		found.values = append(found.values, at)
		at = ts.pastBrackets(at + 1)
		if len(found.names) > 1 {
			at = ts.skip(at, "/")
		} else if ts.at(at).kind != dice {
			break
		}
	}
	found.end = at
	return found
}

// isValueInBrackets finds the die of "Fighting (d6)", but not that of "Str (d8)+d6".
func (ts tokens) isValueInBrackets(i int) bool {
	holdsDie := ts.at(i).is("(") && ts.at(i+1).kind == dice && ts.at(i+2).is(")")
	after := ts.at(i + 3)
	goesOn := !after.startsLine && (after.isValue() || after.is("+", ":"))
	return holdsDie && !ts.isDamage(i+1) && !goesOn
}

// namesAt finds the names of stats that stand side by side from i on, outside brackets.
func (ts tokens) namesAt(i int) (names tokens, end int) {
	end = i
	for ts.at(i).stat != "" && ts[i].depth == 0 {
		names = append(names, ts[i])
		end = i + 1
		i = ts.skip(end, "/", "'", "’")
	}
	return names, end
}

// countAttributes says how many different attributes have dice after them.
func (ts tokens) countAttributes() int {
	found := map[string]bool{}
	for i := 0; i < len(ts); {
		names, end := ts.namesAt(i)
		for _, name := range names {
			if name.isAttribute() && ts.at(ts.valueAfter(ts.skip(end, "."))).kind == dice {
				found[name.key] = true
			}
		}
		i = max(i+1, end)
	}
	return len(found)
}

func (t token) isAttribute() bool {
	switch t.stat {
	case spirit, strength, vigor:
		return true
	}
	return t.is("agility", "smarts") || abbreviations[t.key] == unusedStat
}

// readTrait reads the nth name of a run. The first case that fits decides.
func (r *blockReader) readTrait(p part, found run, n int) error {
	name := found.names[n]
	hasValues := len(found.values) > 0
	isPaired := len(found.values) == len(found.names)
	isProse := !p.in.isForTraits()
	written := p.tokens[found.start:found.end]
	switch {
	case isPaired && name.stat == unusedStat && !name.is("range"): // Notice d6
		written.mark(taken)
	case isPaired && name.stat.isOtherSkill(): // Faith d8
		written.mark(taken)
		if die := p.at(found.values[n]).key; isDice(die) {
			r.values[name.stat] = cmp.Or(r.values[name.stat], die)
		}
	case hasValues && !isProse && r.isOfSecondBlock(name):
		return secondBlock(r.secondSkills, "Skills")
	case !r.takes(name, p.in):
	case isPaired && isProse && p.at(found.values[n]).kind != traits[name.stat]: // fighting 3 men
	case isPaired: // Fighting d8
		written.mark(taken)
		return r.readValue(name, p.tokens, found.values[n])
	case hasValues && p.meansTrait(name): // Spirit Vigor d6
		return text.ErrorAt(name.line,
			"it is not clear which value %s has: write each after its name", name.text)
	case isProse, !name.isTitled(), name.stat == cover:
	case p.at(p.skip(found.namesEnd, ":")).is("—", "-"): // Parry: —
	default: // Skills: Fighting, Notice d6
		r.valueless = append(r.valueless, name)
	}
	return nil
}

// meansTrait reports whether the name of a trait cannot be an ordinary word here.
func (p part) meansTrait(name token) bool {
	if p.in == unlabelled {
		return name.isTitled()
	}
	return p.in.isForTraits()
}

// isOfSecondBlock reports whether a trait after a second "Skills" is another creature's.
// It is if it has a value already, or if Gear or Special Abilities had ended the first block.
func (r *blockReader) isOfSecondBlock(name token) bool {
	switch {
	case r.secondSkills == 0, name.line < r.secondSkills, traits[name.stat] == none:
		return false
	case r.has(name.stat):
		return true
	}
	lastLabel := max(r.labelLines[gear], r.labelLines[abilities])
	return lastLabel > 0 && lastLabel < r.secondSkills
}

// takes reports whether a trait is read from this section. The first case that fits decides.
func (r *blockReader) takes(name token, in section) bool {
	isOrdinaryWord := name.is("cover", "arrives")
	switch {
	case traits[name.stat] == none, r.has(name.stat):
		return false
	case isOrdinaryWord && !name.isTitled(): // They take cover 2 rounds in.
		return false
	case isOrdinaryWord && in == unlabelled:
		return name.startsLine
	case in.isForTraits():
		return true
	case traits[name.stat] == number: // Toughness 7
		return in == unlabelled
	case name.stat == shooting, name.stat == fighting: // Other text stands in for a missing label.
		return !r.hasLabel(skills) || in == powers
	}
	return !r.hasLabel(attributes)
}

// readValue takes the token at i for the value of a trait, with any armour in brackets after it.
func (r *blockReader) readValue(name token, ts tokens, i int) error {
	value, next := ts[i], ts.at(i+1)
	if value.kind != traits[name.stat] {
		example := map[tokenKind]string{dice: "d8", number: "5"}[traits[name.stat]]
		return text.ErrorAt(value.line,
			"%.40q is no value for %s: write such as %s", value.text, name.stat, example)
	}
	if value.kind == number && next.is("+") && !next.spaced {
		return text.ErrorAt(value.line,
			"%s is a sum: write its total, as in Toughness 7 (2)", name.stat)
	}
	r.values[name.stat] = value.key

	// In "9/13 (4/8)" the second of each pair is against bullets, and is passed over.
	if next.is("/") && ts.at(i+3).is("(") && ts.at(i+5).is("/") {
		i += 2
	}
	brackets := ts[i+1 : ts.pastBrackets(i+1)]
	if armor, ok := armorIn(brackets, value); ok && name.stat == toughness {
		r.values[toughness] += "(" + armor.key + ")"
	} else if brackets.givesOtherValue(name.stat) && !r.heading.has(name.stat) {
		r.list(append(tokens{name}, brackets...))
	}
	return nil
}

// givesOtherValue tells brackets that add to a trait from those that show how it was worked out.
func (ts tokens) givesOtherValue(of stat) bool {
	first, second := ts.at(1), ts.at(2)
	switch {
	case !ts.hasValue(): // Smarts d4 (A)
		return false
	case first.kind == number && second.is("+"), ts.has("fighting", "vigor"): // (2 + 1/2 Fighting)
		return ts.has(conditions...)
	case of == parry && !ts.has(notArmor...): // "(7 unarmed)" is another, but not "(+1 shield)".
		return first.kind == number && second.kind == word
	}
	return true
}

// checkTraits refuses to fall back on a default for a trait that the block meant to give.
func (r *blockReader) checkTraits() error {
	for _, name := range r.valueless {
		if r.lacks(name.stat) {
			return text.ErrorAt(name.line,
				"%s has no value: write one after it, or take it out", name.text)
		}
	}
	for _, p := range r.parts {
		if p.in != unlabelled && !p.in.isForTraits() {
			continue
		}
		for i := range p.tokens {
			if err := r.checkUnknownWord(p, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkUnknownWord refuses a misspelt trait at i, such as "Shoting d8". It passes over a skill of
// the block's own setting, such as "Astrogation d6".
func (r *blockReader) checkUnknownWord(p part, i int) error {
	t, at := p.at(i), p.valueAfter(i+1)
	if t.kind != word || t.stat != "" || t.depth > 0 {
		return nil
	}
	if meant, ok := r.misspeltTrait(t, p.at(at)); ok {
		return text.ErrorAt(t.line, "%.40q is not a stat; did you mean %s?", t.text, meant)
	}
	if p.in == skills && !t.isDetailLabel() {
		p.tokens[i:p.pastOtherSkill(i)].mark(taken)
	}
	return nil
}

// pastOtherSkill gives the index after such as "Animal Handling (Spirit) d6", or else i.
func (ts tokens) pastOtherSkill(i int) int {
	end := i + 1
	if second := ts.at(end); second.kind == word && !second.startsLine && !second.isDetailLabel() {
		end++
	}
	die := ts.valueAfter(ts.pastBrackets(ts.skip(end, "'", "’")))
	if ts.at(die).kind != dice || ts.isDamage(die) || traits[ts[end-1].stat] != none {
		return i
	}
	return die + 1
}

// misspeltTrait finds a missing trait that is one letter off a word, and fits the value after it.
func (r *blockReader) misspeltTrait(t, value token) (meant stat, ok bool) {
	if !value.isValue() {
		return "", false
	}
	for name, kind := range traits { // No word is one letter off two, so the order does not matter.
		switch {
		case kind != value.kind, !r.lacks(name):
		case name == cover, name == arrives: // Too many words are like these, such as "over".
		case kind == number && !t.isTitled(): // They carry 2 knives.
		case text.IsOneOff(t.key, string(name)):
			return name, true
		}
	}
	return "", false
}

// lacks reports whether neither the block nor its heading gives one of the traits.
func (r *blockReader) lacks(name stat) bool { return !r.has(name) && !r.heading.has(name) }
