package unit

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A Block is the text under a unit's heading, as it comes from a book, a wiki or a GM's notes.
type Block struct {
	all          tokens
	parts        []part
	labelLines   [sectionCount]int // the line on which each kind of label first stands, or 0
	secondSkills int               // the line on which the label Skills stands again, or 0
	err          error             // It counts only if the text is read as a unit.
}

// NewBlock takes some lines apart.
func NewBlock(lines []text.Line) *Block {
	lines, tableErr := withTabbedRows(unquoted(lines))
	jsonErr := checkNotJSON(lines)
	b := &Block{all: scan(flatten(lines)...)}
	b.all.markPhrases()
	b.err = cmp.Or(jsonErr, tableErr, b.splitAtLabels())
	return b
}

var jsonKey = regexp.MustCompile(`(?i)"(attributes|skills|agility|vigor|fighting)" ?:`)

func checkNotJSON(lines []text.Line) error {
	for _, line := range lines {
		if jsonKey.MatchString(line.Text) {
			return text.ErrorAt(line.Number,
				"this block is JSON: paste it as text, as a book would print it")
		}
	}
	return nil
}

// IsBlock reports whether the text has the label Attributes or Skills, or three attributes
// with dice.
func (b *Block) IsBlock() bool {
	return b.hasLabel(skills) || b.HasAttributes()
}

// HasAttributes reports whether the text has that label, or three attributes with dice.
func (b *Block) HasAttributes() bool {
	return b.hasLabel(attributes) || b.all.countAttributes() >= 3
}

func (b *Block) hasLabel(of section) bool { return b.labelLines[of] > 0 }

// HasDice reports whether there are any in the text.
func (b *Block) HasDice() bool {
	return slices.ContainsFunc(b.all, func(t token) bool { return t.kind == dice })
}

// A blockReader collects what a Block says of a unit.
type blockReader struct {
	*Block
	stats
	heading   stats  // These replace the block's.
	valueless tokens // the names of stats that no value follows
}

// Unit reads the block under a heading, whose own stats replace the block's. It uses the block up.
// An error in a line of the block is a [text.LineError].
func (b *Block) Unit(heading Line) (fight.Unit, error) {
	if err := cmp.Or(heading.headErr, heading.statsErr, b.err); err != nil {
		return fight.Unit{}, err
	}
	r := blockReader{Block: b, heading: heading.stats}
	r.values = map[stat]string{}
	if err := r.readTraits(); err != nil {
		return fight.Unit{}, err
	}

	h := heading.head
	if words := r.wildCardMark(); words != nil && (h.mayBeWildCard() || h.kind != fight.Extra) {
		words.mark(taken)
		if !words.has("no", "false") {
			h.kind = max(h.kind, fight.WildCard)
		}
	}
	if h.kind == fight.Extra {
		delete(r.values, bennies)
	}
	// Text with no traits and no weapons is prose, and the unit has the defaults of a line.
	r.isBlock = b.IsBlock() || len(r.values) > 0
	maps.Copy(r.values, r.heading.values)

	for _, p := range b.parts {
		r.readSizeAndArmor(p)
		switch p.in {
		case edges, abilities, powers:
			r.readEntries(p.tokens, p.in)
		default:
			r.readItems(p.tokens, p.in)
		}
	}
	if r.weaponCount[carried]+r.weaponCount[natural] > 0 {
		r.isBlock = true
	}
	r.listRest(string(h.name))

	r.addHeading()
	if r.isBlock {
		r.deriveStats()
	}
	if r.isBlock && h.kind == fight.Extra && h.count == 0 {
		h.count = countInName(string(h.name))
	}
	u, err := build(h, r.stats)
	if errors.Is(err, errNoWeapon) {
		err = cmp.Or(b.checkSums(), err)
	}
	return u, err
}

// checkSums finds damage that could not be read whole.
func (b *Block) checkSums() error {
	for i, t := range b.all {
		if b.all.isPartOfSum(i) && b.all.isDamage(i) {
			return text.ErrorAt(t.line, "this damage is only part of a sum: write such as Str+d6 or 2d6")
		}
	}
	return nil
}

// wildCardMark finds the words "Wild Card" standing by themselves, with any yes or no after them.
// In a sentence they may be about someone else.
func (b *Block) wildCardMark() tokens {
	for i := range b.all {
		end := b.all.pastWildCard(i)
		before, after := b.all.at(i-1), b.all.at(end)
		switch {
		case end == i:
		case after.is(":") && b.all.at(end+1).is("no", "false", "yes", "true"):
			return b.all[i : end+2]
		case !before.isLowerCaseWord() && !after.isLowerCaseWord():
			return b.all[i:end]
		}
	}
	return nil
}

// pastWildCard gives the index after "Wild Card" or "WC", or i if neither begins there.
func (ts tokens) pastWildCard(i int) int {
	switch {
	case ts[i].is("wc", "wildcard", "wild card"):
		return i + 1
	case ts[i].is("wild") && ts.at(i+1).is("-") && ts.at(i+2).is("card"):
		return i + 3
	}
	return i
}

// addHeading adds the weapons and abilities of the heading to those of the block.
func (r *blockReader) addHeading() {
	for i := range r.weapons {
		if w := &r.weapons[i]; r.heading.has(w.skill()) {
			w.values[ownDie] = "" // The heading's die replaces the weapon's own.
		}
	}
	r.weapons = append(r.weapons, r.heading.weapons...)
	slices.SortStableFunc(r.weapons, func(x, y weapon) int {
		return cmp.Compare(x.source, y.source)
	})

	r.abilities |= r.heading.abilities
	r.sizeByWord = cmp.Or(r.heading.sizeByWord, r.sizeByWord)
	r.shieldCover = cmp.Or(r.heading.shieldCover, r.shieldCover)
	r.unplayed.Others = append(r.unplayed.Others, r.heading.unplayed.Others...)
}

// deriveStats works out a missing Parry or Toughness, as the books do.
func (r *blockReader) deriveStats() {
	if !r.has(parry) {
		r.values[parry] = derivedFrom(r.values[fighting])
	}
	if !r.has(toughness) && r.has(vigor) {
		r.values[toughness] = derivedFrom(r.values[vigor])
	}
}

// derivedFrom is 2 and half of a trait, where only a die above d12 counts its modifier.
func derivedFrom(written string) string {
	// A missing trait counts as 0, and build refuses a wrong one.
	trait, _ := roll.ParseTrait(written)
	faces := int(trait.Die())
	if faces == 12 {
		faces += max(trait.Modifier(), 0)
	}
	return strconv.Itoa(2 + faces/2)
}
