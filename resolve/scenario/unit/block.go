package unit

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Block is the text under a unit's heading, as it comes from a book, a wiki or a GM's notes.
// Its markup is dropped (flatten.go), and it is cut into tokens (tokens.go), which are sorted
// by the label that they follow (sections.go). Weapons are found by their numbers, under any label.
type Block struct {
	all          tokens
	parts        []part
	labelLines   [sectionCount]int // where each kind of label first stands, or 0
	secondSkills int               // where that label stands again, or 0
	err          error             // which counts only if the text is read as a unit
}

var jsonKey = regexp.MustCompile(`(?i)"(attributes|skills|agility|vigor|fighting)" ?:`)

// NewBlock takes some lines apart.
func NewBlock(lines []text.Line) *Block {
	lines, err := withTabbedRows(unquoted(lines))
	if i := slices.IndexFunc(lines, func(line text.Line) bool { return jsonKey.MatchString(line.Text) }); i >= 0 {
		err = text.ErrorAt(lines[i].Number, "this block is JSON: paste it as text, as a book would print it")
	}
	b := &Block{all: scan(flatten(lines)...)}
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
	return b.labelLines[attributes] > 0 || b.labelLines[skills] > 0 || len(found) >= 3
}

// HasDice reports whether there are any in the text.
func (b *Block) HasDice() bool {
	return slices.ContainsFunc(b.all, func(t token) bool { return t.kind == dice })
}

// A blockReader collects what a Block says of a unit.
type blockReader struct {
	*Block
	stats
	heading stats // which replace the block's

	valueless            tokens   // the names of stats that no value follows
	gear, natural, loose []weapon // in the order of choice; a loose one stands in prose or under no known label
}

// Unit reads the block under a heading, whose own stats replace the block's. It uses the block up.
// An error in a line of the block is a [text.LineError].
func (b *Block) Unit(heading Line) (fight.Unit, error) {
	h, r := heading.head, blockReader{Block: b, stats: stats{values: map[stat]string{}}, heading: heading.stats}
	if err := cmp.Or(heading.headErr, heading.statsErr, b.err, r.readTraits()); err != nil {
		return fight.Unit{}, err
	}
	if !h.hasKind && h.count <= 1 && r.saysWildCard() {
		h.kind = fight.WildCard
	}
	if h.kind == fight.Extra {
		delete(r.values, bennies)
	}
	r.isBlock = len(r.values) > 0 || b.IsBlock() // else it is prose, and the heading says it all
	maps.Copy(r.values, r.heading.values)
	for _, p := range b.parts {
		r.readBulk(p)
		if p.in == edges || p.in == abilities || p.in == powers {
			r.readEntries(p.tokens, p.in)
		} else {
			r.readItems(p.tokens, p.in)
		}
	}
	r.isBlock = r.isBlock || len(r.gear)+len(r.natural) > 0
	r.complete()
	return build(h, r.stats)
}

// readBulk reads Size and "Armor +4 (Heavy)", wherever they stand.
func (r *blockReader) readBulk(p part) {
	for i, t := range p.tokens {
		at := p.skip(i+1, ":", "(", "+", "-", "—")
		switch value := p.at(at); {
		case t.stat == size && t.isTitled() && t.depth == 0 && p.standsApart(i) && p.in != gear:
			if value.kind == number && p.at(at-1).is("-", "—") && !value.spaced {
				value.key = "-" + value.key
			}
			isProse := p.in != abilities && p.at(at+1).isLowerCaseWord() && !p.at(at+1).startsLine
			if (value.kind == number || sizeWords[value.key] != "") && !isProse {
				r.values[size] = cmp.Or(r.values[size], sizeWords[value.key], value.key)
				p.tokens[i : at+1].markRead()
			}
		case t.is("armor", "armour") && value.kind == number, i == 0 && p.in == gear && p.isBonus(0):
			note := p.skip(at+1, "(", ")", ",", ":", ".")
			if p.at(note).is("heavy") && (p.endsNote(note+1) || p.at(note+1).is("armor", "armour")) {
				r.abilities |= heavyArmor
			}
		}
	}
}

// readItems reads weapons and shields. Outside Gear a weapon needs sure numbers, or damage right after its name.
func (r *blockReader) readItems(ts tokens, in section) {
	for _, w := range weaponsIn(ts) {
		w.carried = in == gear
		leads := w.values[damage] != "" && w.name != "" && w.before.is(":", "—", "-")
		switch {
		case in == gear && !strings.HasPrefix(strings.ToLower(w.name), "unarmed"): // which some tools put at the top
			r.keep(&r.gear, w)
		case in == gear, in == abilities && w.isSure():
			r.keep(&r.natural, w)
		case w.isSure(), w.values[shield] != "", leads && (in != unlabelled || len(r.parts) == 1):
			r.keep(&r.loose, w)
		}
	}
	r.listUnread(ts)
}

// saysWildCard finds the words "Wild Card" standing by themselves. In a sentence they may be
// about someone else, so they are only listed.
func (r *blockReader) saysWildCard() bool {
	for i, t := range r.all {
		end := i + 1
		if t.is("wild") && r.all.at(end).is("-") && r.all.at(end+1).is("card") {
			end += 2
		} else if !t.is("wc", "wildcard", "wild card") {
			continue
		}
		before, after := r.all.at(i-1), r.all.at(end)
		if after.is(":") && r.all.at(end+1).is("no", "false") {
			return false
		}
		if !before.isLowerCaseWord() && !after.isLowerCaseWord() {
			return true
		}
		r.list(r.all[i:end])
	}
	return false
}

// complete adds the rest of the heading, and works out the stats that the books derive from others.
func (r *blockReader) complete() {
	r.weapons, r.pasted = r.heading.weapons, slices.Concat(r.gear, r.natural, r.loose)
	for i, w := range r.pasted {
		if r.heading.has(stat(w.values[ownSkill])) {
			r.pasted[i].values[ownDie] = ""
		}
	}
	r.abilities |= r.heading.abilities
	r.sizeByWord = cmp.Or(r.heading.sizeByWord, r.sizeByWord)
	r.shieldCover = cmp.Or(r.heading.shieldCover, r.shieldCover)
	r.unplayed.Others = append(r.unplayed.Others, r.heading.unplayed.Others...)
	if r.isBlock && !r.has(parry) {
		r.values[parry] = derivedFrom(r.values[fighting])
	}
	if r.isBlock && !r.has(toughness) && r.has(vigor) {
		r.values[toughness] = derivedFrom(r.values[vigor])
	}
}

// derivedFrom is 2 and half of a trait, where only a die above d12 counts its modifier.
func derivedFrom(written string) string {
	trait, _ := roll.ParseTrait(written) // a missing one counts as 0, and build refuses a wrong one
	faces := int(trait.Die())
	if faces == 12 {
		faces += max(trait.Modifier(), 0)
	}
	return strconv.Itoa(2 + faces/2)
}
