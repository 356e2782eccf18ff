package unit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Block is the text under a unit's heading, as it comes from a book, a wiki or a GM's notes.
// Its markup is dropped (flatten.go), and it is cut into tokens (tokens.go), which are sorted
// by the label that they follow (sections.go). Text under no known label is passed over.
type Block struct {
	all      tokens
	text     [sectionCount]tokens // what stands under each kind of label, joined up
	labelled [sectionCount]bool
	err      error // which counts only if the text is read as a unit
}

// NewBlock takes some lines apart.
func NewBlock(lines []text.Line) *Block {
	lines, err := withTabbedRows(unquoted(lines))
	b := &Block{all: scan(flatten(lines))}
	b.err = cmp.Or(err, b.splitAtLabels())
	return b
}

// IsBlock reports whether the text has the label Attributes or Skills, or three attributes with dice.
func (b *Block) IsBlock() bool {
	found := map[string]bool{}
	for i := 0; i < len(b.all); i++ {
		names, end := b.all.namesAt(i)
		hasDice := len(names) > 0 && b.all.at(b.all.skip(end, ":", "=", ".")).kind == dice
		for _, name := range names {
			isAttribute := name.stat == spirit || name.stat == strength || name.stat == vigor ||
				name.is("agility", "smarts") || abbreviations[name.key] == unusedStat
			if hasDice && isAttribute {
				found[name.key] = true
			}
		}
		i = max(i, end-1)
	}
	return b.LabelLine() > 0 || len(found) >= 3
}

// LabelLine is the number of the line with the label Attributes or, failing that, Skills. It is 0 for none.
func (b *Block) LabelLine() int {
	for _, in := range []section{attributes, skills} {
		if b.labelled[in] {
			return b.text[in][0].line
		}
	}
	return 0
}

// HasDice reports whether there are any in the text.
func (b *Block) HasDice() bool { return b.all.countDice() > 0 }

// A blockReader collects what a Block says of a unit.
type blockReader struct {
	*Block
	heading, stats stats

	valueless tokens   // the names of stats that no value follows
	natural   []weapon // among the special abilities
	unplayed  []string
	notes     []string
}

// Unit reads the block under a heading, whose own stats replace the block's. The notes say what is not
// played, or is played otherwise than a GM might think. An error in a line of the block is a [text.LineError].
func (b *Block) Unit(heading Line) (u fight.Unit, notes []string, err error) {
	r := blockReader{Block: b, heading: heading.stats}
	if err := cmp.Or(heading.headErr, heading.statsErr, b.err, r.readTraits()); err != nil {
		return fight.Unit{}, nil, err
	}
	r.readEntries(edges)
	r.readEntries(abilities)
	r.chooseWeapons()

	h := heading.head
	if !h.hasKind && h.count <= 1 && r.saysWildCard() {
		h.kind = fight.WildCard
	}
	if h.kind == fight.Extra {
		r.stats.bennies = nil
	}
	if r.stats == (stats{}) && len(r.unplayed) == 0 && !b.IsBlock() { // only prose, so the heading says it all
		u, err = build(h, heading.stats)
		return u, nil, err
	}
	if err := r.complete(h.kind); err != nil {
		return fight.Unit{}, nil, err
	}

	if len(r.unplayed) > 0 {
		for i, name := range r.unplayed {
			r.unplayed[i] = fmt.Sprintf("%.40s", name)
		}
		notes = append(notes, "not played: "+strings.Join(r.unplayed, ", "))
	}
	u, err = build(h, r.stats)
	return u, append(notes, r.notes...), err
}

// chooseWeapons takes the first ranged weapon and the first hand weapon. Gear comes first, then the
// "Unarmed" that some tools put at the top of it, and then natural weapons.
func (r *blockReader) chooseWeapons() {
	var carried, fists []weapon
	for _, w := range weaponsIn(r.text[gear]) {
		if strings.HasPrefix(strings.ToLower(w.name), "unarmed") {
			fists = append(fists, w)
		} else {
			carried = append(carried, w)
		}
	}
	for _, w := range slices.Concat(carried, fists, r.natural) {
		isPlayable := w.values[damage] != "" && w.values[blast] == ""
		switch {
		case isPlayable && w.isRanged() && r.stats.damage == nil:
			r.stats.set(mainDamage, w.values[damage])
			r.stats.set(mainAP, w.values[piercing])
			r.stats.set(rof, w.values[rateOfFire])
		case isPlayable && !w.isRanged() && r.stats.melee == nil:
			r.stats.set(meleeDamage, w.values[damage])
			r.stats.set(meleeAP, w.values[piercing])
		default:
			r.unplayed = append(r.unplayed, cmp.Or(w.name, w.values[damage], "a weapon"))
		}
	}
}

// saysWildCard finds the words "Wild Card" standing by themselves. In a sentence they may be
// about someone else, so that gets only a note.
func (r *blockReader) saysWildCard() bool {
	mentioned := false
	for i, t := range r.all {
		end := i + 1
		if t.is("wild", "דמות") && r.all.at(r.all.skip(end, "-")).is("card", "ראשית") {
			end = r.all.skip(end, "-") + 1
		} else if !t.is("wc", "wildcard") {
			continue
		}
		before, after := r.all.at(i-1), r.all.at(end)
		if after.is(":") && r.all.at(end+1).is("no", "false") {
			return false
		}
		if !before.isLowerCaseWord() && !after.isLowerCaseWord() {
			return true
		}
		mentioned = true
	}
	if mentioned {
		r.note("it is an Extra, unless you add (Wild Card) to its heading")
	}
	return false
}

func (r *blockReader) note(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// complete lays the heading's stats over the block's, and works out those that the books derive from others.
func (r *blockReader) complete(kind fight.Kind) error {
	// The heading's Damage and AP are the hand weapon's, for a unit that does not shoot.
	heading, s := r.heading, &r.stats
	if heading.melee == nil && r.lacks(shooting) {
		heading.melee, heading.damage = heading.damage, nil
	}
	if heading.damage == nil && s.damage == nil && heading.meleeAP == nil {
		heading.meleeAP, heading.ap = heading.ap, nil
	}
	*s = heading.over(*s)

	if s.parry == nil {
		s.parry = &given[int]{value: derivedFrom(s.fighting.or(roll.Trait{}))}
	}
	if s.toughness == nil && s.vigor != nil {
		s.toughness = &given[resolve.Toughness]{value: resolve.Toughness{Total: derivedFrom(s.vigor.value)}}
	}

	const unskilled = "d4-2"
	switch {
	case s.damage == nil && s.melee == nil && kind == fight.Player: // who rolls damage at the table
		s.ap, s.meleeAP = cmp.Or(s.meleeAP, s.ap), nil
		return nil
	case s.damage == nil && s.melee == nil:
		return r.whyUnarmed()
	case s.damage == nil && s.shooting != nil:
		s.shooting = nil
		r.note("Shooting has no ranged weapon that is played, so it only fights in melee")
	case s.damage != nil && s.shooting == nil:
		s.set(shooting, unskilled)
		r.note("it lacks Shooting, so it shoots at %s", unskilled)
	}
	if s.melee != nil && s.fighting == nil {
		s.set(fighting, unskilled)
		r.note("it lacks Fighting, so it fights at %s", unskilled)
	}
	if s.strength == nil && (s.damage.or(weaponDamage{}).usesStrength || s.melee.or(weaponDamage{}).usesStrength) {
		r.note("it lacks Strength, so that is d6")
	}

	// With five dice the block means to give all the attributes, but under names that are not known.
	in := unlabelled
	if r.labelled[attributes] {
		in = attributes
	}
	for _, name := range []stat{spirit, vigor} {
		if r.lacks(name) && r.text[in].countDice() >= 5 {
			r.note("no attribute is called %s, so that is d6", name)
		}
	}
	return nil
}

// derivedFrom is 2 and half of a trait, where only a die above d12 counts its modifier.
func derivedFrom(trait roll.Trait) int {
	size := int(trait.Die())
	if size == 12 {
		size += max(trait.Modifier(), 0)
	}
	return 2 + size/2
}

func (r *blockReader) whyUnarmed() error {
	const advice = `add such as ": Damage 2d6" or ": Melee Str+d6" to its heading`
	if !r.labelled[gear] && len(weaponsIn(slices.Concat(r.text[:edges]...))) > 0 {
		return errors.New(`the block has no weapon with numbers under a label: put "Gear:" before them, or ` + advice)
	}
	if len(weaponsIn(r.text[abilities])) > 0 {
		return errors.New("the block has no weapon with numbers that can be played, and a special ability " +
			"is one only if its text begins with damage: " + advice)
	}
	return errors.New("the block has no weapon with numbers that can be played: " + advice)
}
