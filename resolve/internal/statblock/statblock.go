// Package statblock reads a stat block, as it comes from a book, a wiki or a
// GM's notes, into the stats of a unit line. It goes by labels and passes over the rest.
//
// The text is flattened, cut into tokens and split into sections. Traits, weapons
// and entries each have a reader of their own.
package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Block is the text under a unit's heading.
type Block struct {
	sections
	all tokens
	err error // of splitting it
}

// New takes the lines of a block apart.
func New(lines []text.Line) *Block {
	b := new(Block)
	b.Reset(lines)
	return b
}

// Reset makes b the block of other lines, in the memory that it has.
func (b *Block) Reset(lines []text.Line) {
	lines, err := withTabbedRows(unquoted(lines))
	b.all = scan(b.all[:0], flatten(lines))
	b.err = cmp.Or(err, b.split(b.all))
}

// IsBlock reports whether the text has the label Attributes or Skills, or three attributes with dice.
func (b *Block) IsBlock() bool {
	if b.LabelLine() > 0 {
		return true
	}
	found := map[string]bool{}
	for i := 0; i < len(b.all); i++ {
		names, end := b.all.namesAt(i)
		hasDice := b.all.at(b.all.skip(end, ":", "=", ".")).kind == dice
		for _, name := range names {
			if hasDice && name.isAttribute() {
				found[name.key] = true
			}
		}
		i = max(i, end-1)
	}
	return len(found) >= 3
}

// LabelLine is the number of the line with the label Attributes or, failing that, Skills. It is 0 for none.
func (b *Block) LabelLine() int {
	for _, in := range []section{attributes, skills} {
		if b.labelled[in] {
			return int(b.text[in][0].line)
		}
	}
	return 0
}

// HasDice reports whether there are any in the text.
func (b *Block) HasDice() bool {
	return slices.ContainsFunc(b.all, func(t token) bool { return t.kind == dice })
}

func (t *token) isAttribute() bool {
	_, isShort := abbreviations[t.key]
	return t.stat == statline.Spirit || t.stat == statline.Strength || t.stat == statline.Vigor ||
		t.is("agility", "smarts") || isShort && t.stat == statline.Other
}

// A Unit is what a heading and its block come to.
type Unit struct {
	statline.Line
	Notes []string // what is not played, or is played otherwise than might be thought
}

// A reading is what has been made of a Block so far.
type reading struct {
	*Block
	heading, stats statline.Stats

	valueless tokens // names of stats
	natural   []weapon
	unplayed  []string
	notes     []string
}

// Read gives the unit of a heading, whose own stats replace the block's. An
// error in the block is a [text.LineError].
func (source *Block) Read(heading statline.Line) (Unit, error) {
	b := reading{Block: source, heading: heading.Stats}
	if err := cmp.Or(heading.Err, b.err, b.readTraits()); err != nil {
		return Unit{}, err
	}
	b.readEntries(edges)
	b.readEntries(abilities)
	b.arm(weaponsIn(b.text[gear]))
	head := &heading.Head
	if head.Kind == statline.Unmarked && head.Count <= 1 && b.marksWildCard() {
		head.Kind = statline.WildCard
	}
	if head.Kind < statline.WildCard {
		b.stats.Values[statline.Bennies] = ""
	}
	if b.isEmpty() {
		return Unit{Line: heading}, nil
	}
	b.applyHeading()
	if err := b.complete(head.Kind == statline.Player); err != nil {
		return Unit{}, err
	}
	return Unit{statline.Line{Head: *head, Stats: b.stats}, b.allNotes()}, nil
}

// isEmpty reports whether the text is only prose, so that the heading is a unit line like any other.
func (b *reading) isEmpty() bool {
	return b.stats == statline.Stats{} && len(b.unplayed) == 0 && !b.IsBlock()
}

// arm takes the first ranged weapon and the first hand weapon, with gear before natural ones.
func (b *reading) arm(gear []weapon) {
	slices.SortStableFunc(gear, func(x, y weapon) int { return x.bareHands() - y.bareHands() })
	for _, w := range slices.Concat(gear, b.natural) {
		switch {
		case w.values[damage] == "" || w.values[blast] != "":
		case w.isRanged() && !b.stats.Has(statline.Damage):
			b.stats.Fill(statline.Damage, w.values[damage])
			b.stats.Fill(statline.AP, w.values[piercing])
			b.stats.Fill(statline.RoF, w.values[rateOfFire])
			continue
		case !w.isRanged() && !b.stats.Has(statline.Melee):
			b.stats.Fill(statline.Melee, w.values[damage])
			b.stats.Fill(statline.MeleeAP, w.values[piercing])
			continue
		}
		b.unplayed = append(b.unplayed, cmp.Or(w.name, w.values[damage], "a weapon"))
	}
}

// bareHands is 1 for the "Unarmed" that some tools list first, though it is no gear.
func (w weapon) bareHands() int {
	if strings.HasPrefix(strings.ToLower(w.name), "unarmed") {
		return 1
	}
	return 0
}

// marksWildCard finds a mark that stands by itself. It notes one that is in a sentence.
func (b *reading) marksWildCard() bool {
	mentioned := false
	for i, t := range b.all {
		end := i + 1
		if next := b.all.skip(end, "-"); t.is("wild", "דמות") && b.all.at(next).is("card", "ראשית") {
			end = next + 1
		} else if !t.is("wc", "wildcard") {
			continue
		}
		before, after := b.all.at(i-1), b.all.at(end)
		inSentence := before.kind == word && !before.isTitled() || after.kind == word && !after.isTitled()
		if after.is(":") && b.all.at(end+1).is("no", "false") {
			return false
		}
		if !inSentence {
			return true
		}
		mentioned = true
	}
	if mentioned {
		b.notes = append(b.notes, "it is an Extra, unless you add (Wild Card) to its heading")
	}
	return false
}

func (b *reading) applyHeading() {
	heading := b.heading
	if heading.Has(statline.Damage) && !heading.Has(statline.Melee) && b.lacks(statline.Shooting) {
		heading.Move(statline.Damage, statline.Melee)
	}
	if !heading.Has(statline.Damage) && !b.stats.Has(statline.Damage) && !heading.Has(statline.MeleeAP) {
		heading.Move(statline.AP, statline.MeleeAP)
	}
	for stat, value := range heading.Values {
		b.stats.Values[stat] = cmp.Or(value, b.stats.Values[stat])
	}
	b.stats.Abilities |= heading.Abilities
}

// unskilled is the die of a skill that is missing.
const unskilled = "d4-2"

// complete fills in what follows from the rest of the block.
func (b *reading) complete(isPlayer bool) error {
	s := &b.stats
	s.Fill(statline.Parry, derivedFrom(s.Values[statline.Fighting]))
	if !isPlayer || s.Has(statline.Vigor) {
		s.Fill(statline.Toughness, derivedFrom(cmp.Or(s.Values[statline.Vigor], "d6")))
	}
	hasGun, hasHandWeapon := s.Has(statline.Damage), s.Has(statline.Melee)
	switch {
	case !hasGun && !hasHandWeapon && isPlayer:
		s.Move(statline.MeleeAP, statline.AP)
		return nil
	case !hasGun && !hasHandWeapon:
		return b.unarmed()
	case !hasGun && s.Has(statline.Shooting):
		s.Values[statline.Shooting] = ""
		b.notes = append(b.notes, "Shooting has no ranged weapon that is played, so it only fights in melee")
	case hasGun && !s.Has(statline.Shooting):
		s.Fill(statline.Shooting, unskilled)
		b.notes = append(b.notes, "it lacks Shooting, so it shoots at "+unskilled)
	}
	if hasHandWeapon && !s.Has(statline.Fighting) {
		s.Fill(statline.Fighting, unskilled)
		b.notes = append(b.notes, "it lacks Fighting, so it fights at "+unskilled)
	}
	usesStrength := strings.Contains(s.Values[statline.Damage]+s.Values[statline.Melee], "Str")
	if usesStrength && !s.Has(statline.Strength) {
		b.notes = append(b.notes, "it lacks Strength, so that is d6")
	}
	for _, stat := range []statline.Stat{statline.Spirit, statline.Vigor} {
		if !s.Has(stat) && b.givesAllAttributes() {
			b.notes = append(b.notes, fmt.Sprintf("no attribute is called %s, so that is d6", stat))
		}
	}
	return nil
}

// givesAllAttributes goes by the dice alone, whatever they are called.
func (b *reading) givesAllAttributes() bool {
	const all = 5
	count, in := 0, unlabelled
	if b.labelled[attributes] {
		in = attributes
	}
	for _, t := range b.text[in] {
		if t.kind == dice {
			count++
		}
	}
	return count >= all
}

// unarmed explains why a block has no weapon.
func (b *reading) unarmed() error {
	const advice = `add such as ": Damage 2d6" or ": Melee Str+d6" to its heading`
	if !b.labelled[gear] && len(weaponsIn(slices.Concat(b.text[:edges]...))) > 0 {
		return errors.New(`the block has no weapon with numbers under a label: put "Gear:" before them, or ` + advice)
	}
	if len(weaponsIn(b.text[abilities])) > 0 {
		return errors.New("the block has no weapon with numbers that can be played, and a special ability " +
			"is one only if its text begins with damage: " + advice)
	}
	return errors.New("the block has no weapon with numbers that can be played: " + advice)
}

// derivedFrom is 2 and half of a trait, where only a die above d12 counts its modifier.
func derivedFrom(written string) string {
	trait, _ := roll.ParseTrait(written) // a wrong one is refused as the line is read
	size := int(trait.Die())
	if size == 12 {
		size += max(trait.Modifier(), 0)
	}
	return strconv.Itoa(2 + size/2)
}

func (b *reading) allNotes() []string {
	if len(b.unplayed) == 0 {
		return b.notes
	}
	names := make([]string, len(b.unplayed))
	for i, name := range b.unplayed {
		names[i] = fmt.Sprintf("%.40s", name)
	}
	return append([]string{"not played: " + strings.Join(names, ", ")}, b.notes...)
}
