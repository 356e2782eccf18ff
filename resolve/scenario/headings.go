package scenario

import (
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
)

// unitLevel is that of the heading which a stat block is meant to have.
const unitLevel = 3

// An outline is some lines that begin with a heading, up to the end of the file.
type outline []text.Line

// body is what stands between the first heading and the next.
func (o outline) body() []text.Line {
	end := 1
	for end < len(o) && o[end].Kind != text.Heading {
		end++
	}
	return o[1:end]
}

// next begins at the next heading. It is empty if there is none.
func (o outline) next() outline { return o[1+len(o.body()):] }

// opening is as much of the body as tells what its heading is about. A long body is costly to read.
func (o outline) opening() []text.Line {
	const longest = 200
	body := o.body()
	return body[:min(len(body), longest)]
}

// block is the first heading and its opening, read as a stat block.
func (o outline) block() *unit.Block { return unit.NewBlock(o[:1+len(o.opening())]) }

// said is the opening without its remarks.
func (o outline) said() []text.Line { return slices.DeleteFunc(slices.Clone(o.opening()), isRemark) }

func (o outline) hasTraits() bool { return o.block().IsBlock() }

// leadsToAttributes reports whether the labels right after the first heading have them.
func (o outline) leadsToAttributes() bool {
	for o = o.next(); len(o) > 0 && unit.IsLabel(o[0]); o = o.next() {
		if o.block().HasAttributes() {
			return true
		}
	}
	return false
}

// listsFighters reports whether the body has only such as "- 3 gunners" and "- Tiger: Shooting d8".
func (o outline) listsFighters() bool {
	isOther := func(line text.Line) bool {
		return likestItem(o[0], []text.Line{line}) < skilled || namesAThing(line)
	}
	return len(o.said()) > 0 && !slices.ContainsFunc(o.said(), isOther)
}

// A topic is what a heading is about, to go by its words and by what stands under it.
type topic int

const (
	sideWithDice topic = iota // "## Orcs" above "Tracking: d8"
	sideOfUnits               // "## Orcs" above "- 9 archers"
	label                     // "## Gear"
	blockTitle                // "# Ann" above "## Attributes", or above the attributes themselves
	unitAlone                 // "### 4 wolves"
	sideOrList                // "## Allies" above "- Bob", "- Claws: Str+d6" or "- 50 gold"
	otherText                 // "## Background" above some prose
	nothing                   // It has only remarks under it, at most.
)

// topicOf says what the first heading is about. The first case that fits decides.
func (r *reader) topicOf(o outline) topic {
	if len(o) == 0 {
		return nothing
	}
	body := o.said()
	title := titleOf(o[0])
	switch likest := likestItem(o[0], body); {
	case r.beginsSide(o):
		return sideWithDice
	case unit.IsLabel(o[0]) && likest < sure && !o.hasOnlyUnitsUnderIt():
		return label
	case o.hasTraits(), likest < counted && o.leadsToAttributes():
		return blockTitle
	case title.HasCountOrKind(), title.HasStats():
		return unitAlone
	case likest == sure, r.hasSideLine(o):
		return sideOfUnits
	case len(body) == 0:
		return nothing
	case likest >= skilled && !slices.ContainsFunc(body, namesAThing):
		return sideOfUnits
	case likest == unlike && slices.ContainsFunc(body, cannotBeUnit):
		return otherText
	default:
		return sideOrList
	}
}

// hasOnlyUnitsUnderIt finds a side with a name such as "## Axis Powers" above "### 9 riflemen".
func (o outline) hasOnlyUnitsUnderIt() bool {
	next := o.next()
	if len(next) == 0 || next[0].Level <= o[0].Level || unit.IsLabel(next[0]) {
		return false
	}
	return len(o.said()) == 0 && (titleOf(next[0]).HasCountOrKind() || next.hasTraits())
}

// hasSideLine finds dice or "mod: -1" anywhere under the first heading, even "Notice: d8, d6".
func (r *reader) hasSideLine(o outline) bool {
	for i, line := range o.opening() {
		key, value := keyAndValue(line)
		team, err := parseTeam(value)
		hasHelpers := err == nil && len(team.Helpers) > 0
		if hasHelpers || settingCalled(key) == "mod" || r.isSideDice(o[i], line) {
			return true
		}
	}
	return false
}

func namesAThing(line text.Line) bool { return titleOf(line).NamesAThing() }

// cannotBeUnit reports whether a line is no unit, nor one with a misspelt stat.
func cannotBeUnit(line text.Line) bool {
	if line.Kind != text.Item {
		return true
	}
	_, err := unit.Parse(contentOf(line))
	return err != nil && !titleOf(line).HasStats()
}

func titleOf(heading text.Line) unit.Line { return unit.ReadLine(text.Tidy(contentOf(heading))) }

// A sheet is as much of a stat block as has been seen, with any headings of its own.
type sheet struct {
	heading    text.Line
	hasTraits  bool
	labelLevel int // that of its highest label such as "## Gear", or 0 if it has none
}

// sheetEnd gives the index of the first heading that is no part of the first one's stat block.
func (r *reader) sheetEnd(all outline) int {
	s := sheet{heading: all[0], hasTraits: all.hasTraits()}
	o := all.next()
	for ; len(o) > 0; o = o.next() {
		about := r.topicOf(o)
		if !r.goesOn(s, o, about) {
			break
		}
		s.hasTraits = s.hasTraits || o.hasTraits()
		if about == label && (s.labelLevel == 0 || o[0].Level < s.labelLevel) {
			s.labelLevel = o[0].Level
		}
	}
	return len(all) - len(o)
}

// goesOn reports whether a heading is part of the sheet above it. The first case that fits decides.
func (r *reader) goesOn(s sheet, o outline, about topic) bool {
	level := o[0].Level
	isAmongLabels := s.labelLevel > 0 && level >= s.labelLevel
	isUnderALabel := isAmongLabels && level > s.labelLevel
	switch {
	case about == sideWithDice:
		return false
	case level == 2 && s.labelLevel == 0 && o.listsFighters(): // "## Armor" above "- 3 tanks"
		return false
	case about == label, level > max(unitLevel, s.heading.Level): // "## Gear" or "#### In his sack"
		return true
	case about == blockTitle && isAmongLabels && level != s.heading.Level && !o.hasTraits():
		return len(o.body()) > 0 // "## Combat" above its stats is no title, whatever follows.
	case about == blockTitle:
		return !s.hasTraits && s.takesTitle(o)
	case level == 1 && s.heading.Level > 1 && s.labelLevel == 0: // "# Goblins" is listed.
		return true
	case about == unitAlone && isUnderALabel && namesAThing(o[0]):
		return true // "### Claws: Str+d6" under "## Special Abilities"
	case about == unitAlone, about == sideOfUnits, r.headsUnits(o):
		return false
	case level == 1 && !isAmongLabels: // It is the title of the next sheet.
		return false
	case about == otherText: // No side has prose.
		return true
	case about == sideOrList:
		isAboveTraits := s.heading.Level == 1 && !s.hasTraits
		return isAmongLabels || isAboveTraits
	default: // A heading with nothing under it may have labels, or be one of a list of Edges.
		return isUnderALabel || r.topicOf(o.next()) == label
	}
}

// headsUnits reports whether the next heading is a unit of this one, which is then a side.
func (r *reader) headsUnits(o outline) bool {
	next := o.next()
	if len(next) == 0 || next[0].Level <= o[0].Level {
		return false
	}
	about := r.topicOf(next)
	return about == unitAlone || about == blockTitle
}

// takesTitle reports whether a heading with traits after it belongs to the sheet, which has none yet.
func (s sheet) takesTitle(o outline) bool {
	level, own := o[0].Level, s.heading.Level
	switch {
	case level == own, own == 2 && s.labelLevel == 0: // "### 4 wolves" above "### Grom"
		return false
	case level == 2 && own > 2 && o.hasTraits(): // "## Orcs" may be a side that lacks a ### heading.
		name := text.Keyword(contentOf(o[0]))
		return strings.Contains(text.Keyword(contentOf(s.heading)), name)
	default:
		return true
	}
}
