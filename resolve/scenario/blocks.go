package scenario

import (
	"slices"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// A section is a heading and the lines under it. It is a unit or a side.
type section struct {
	heading text.Line
	body    []text.Line
	title   unit.Line   // the heading, read as a unit line
	block   *unit.Block // the body, read as a stat block
}

// A sectionKind is what a heading begins.
type sectionKind int

const (
	sideSection sectionKind = iota
	unitWithStats
	unitWithoutStats
)

// readBlock reads a heading and the lines under it as a unit, and says how many lines that
// took. It takes none if they begin with anything else, or if the heading is that of a side.
func (r *reader) readBlock(lines []text.Line) (used int, err error) {
	if lines[0].Kind != text.Heading || len(r.Sides) == 0 || r.mustBeSide(lines) {
		return 0, nil
	}
	body := lines[1:r.sheetEnd(lines)]
	s := section{heading: lines[0], body: body, title: titleOf(lines[0]), block: unit.NewBlock(body)}
	switch r.kindOf(s) {
	case sideSection:
		return 0, nil
	case unitWithoutStats:
		r.bareUnits++
	}
	r.blockEnd = lines[len(body)].Number
	return 1 + len(body), r.readUnits(s)
}

// mustBeSide reports whether a heading cannot be a unit's, whatever follows it.
func (r *reader) mustBeSide(o outline) bool {
	switch o[0].Level {
	case unitLevel:
		return r.beginsSide(o) && !o.hasTraits() && !titleOf(o[0]).HasStats()
	case 2: // It is a unit's only as the title of a sheet with headings.
		return r.topicOf(o) != blockTitle || o.hasTraits()
	default:
		return r.beginsSide(o)
	}
}

// kindOf says what a heading begins.
func (r *reader) kindOf(s section) sectionKind {
	isBlock := s.block.IsBlock()
	hasText := slices.ContainsFunc(s.body, func(line text.Line) bool { return !isRemark(line) })
	switch {
	case s.heading.Level != unitLevel && !isBlock: // #### Rangers
		return sideSection
	case s.title.HasStats(): // ### Scouts: Shooting d8
		return unitWithStats
	case isBlock && r.isMoreThanASide(s): // "### Orc" above "Attributes: Agility d6, ..."
		return unitWithStats
	case isBlock || hasText: // "### Rangers" above "- 5 scouts"
		return sideSection
	case s.title.HasCountOrKind() && r.takesBareUnits: // "### 5 wolves", with nothing under it
		return unitWithoutStats
	default: // "### Rangers", with nothing under it
		return sideSection
	}
}

// isMoreThanASide reports whether a stat block is still one without the lines that could be
// a side's units and remarks. Those may have the word Attributes in them too.
func (r *reader) isMoreThanASide(s section) bool {
	quotesAreRemarks := r.quotesAreRemarks(s)
	rest := slices.DeleteFunc(slices.Clone(s.body), func(line text.Line) bool {
		if line.Kind == text.Item {
			_, err := unit.Parse(contentOf(line))
			return err == nil
		}
		return line.Kind == text.Quote && quotesAreRemarks
	})
	return len(rest) == len(s.body) || unit.NewBlock(rest).IsBlock()
}

// quotesAreRemarks tells the remarks of a side from a stat block that is set as a quote.
func (r *reader) quotesAreRemarks(s section) bool {
	namesTrait := func(line text.Line) bool {
		_, ok := r.cutTrait(contentOf(line))
		return ok
	}
	isUnquoted := func(line text.Line) bool { return line.Kind != text.Quote }
	switch {
	case s.title.HasCountOrKind(): // "### 5 orcs" is no side.
		return false
	case slices.ContainsFunc(s.body, namesTrait): // "Tracking: d8" is a side's.
		return true
	default: // "> Their attributes are poor." has no dice, as a block would.
		return !unit.NewBlock(slices.DeleteFunc(slices.Clone(s.body), isUnquoted)).HasDice()
	}
}

// readUnits adds the unit of a section, and then any units that are written after its block.
func (r *reader) readUnits(s section) error {
	if err := checkLine(s.heading); err != nil {
		return err
	}
	own, units, err := r.sortLines(s)
	if err != nil {
		return err
	}
	if len(own) < len(s.body) {
		s.block = unit.NewBlock(own)
	}
	u, err := s.block.Unit(s.title)
	if err != nil {
		return err
	}
	if err := r.addUnit(u); err != nil {
		return err
	}
	for _, line := range units {
		if err := r.readLine(line); err != nil {
			return text.LineError{Line: line.Number, Err: err}
		}
	}
	return nil
}
