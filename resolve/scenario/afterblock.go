package scenario

import (
	"fmt"
	"strings"

	"skirmish/resolve/internal/text"
)

// A use is what a line under a unit's heading is for.
type use int

const (
	blockLine         use = iota
	doubtfulUnit          // is only listed, since the block would take its stats for a weapon
	unitLine              // is read as a unit of its own
	settingLine           // is read once the whole file is known
	misplacedUnit         // is an error
	misplacedSideLine     // is an error
)

// A place is where a line stands in a stat block.
type place struct {
	heading, above text.Line
	list           list
	amongSettings  bool // its paragraph has nothing but settings and remarks
	afterNumbers   bool // the block has had a number, so its title and its lore are over
}

// moveTo goes on to the first of the lines.
func (p *place) moveTo(lines []text.Line) {
	isFirst := p.above.Number == p.heading.Number
	if isFirst || hasGap(p.above, lines[0]) || p.above.Kind == text.Rule {
		p.amongSettings = isAllSettings(lines)
	}
	p.list.follow(p.above, lines[0])
}

// sortLines parts a stat block from the units and settings that are written in or after it, since
// nothing marks its end.
func (r *reader) sortLines(s section) (block, units []text.Line, err error) {
	at := place{heading: s.heading, above: s.heading}
	for i, line := range s.body {
		if strings.Contains(line.Text, "\x1b") {
			return nil, nil, text.ErrorAt(line.Number,
				"this line has a terminal's colour codes: paste it as plain text")
		}
		at.moveTo(s.body[i:])
		switch r.useOf(line, at) {
		case misplacedSideLine:
			return nil, nil, text.ErrorAt(line.Number,
				"%.40q is the side's, but inside a stat block: "+
					"move it above the side's first ### heading, or begin a new side with ##",
				contentOf(line))
		case misplacedUnit:
			name, _ := keyAndValue(line)
			return nil, nil, text.ErrorAt(line.Number, "%.40q is a unit inside a stat block: "+
				"move it above the side's first ### heading, after a -", name)
		case settingLine:
			r.lateSettings = append(r.lateSettings, line)
		case unitLine:
			units = append(units, line)
		case doubtfulUnit:
			r.passOver(line)
		case blockLine:
			block = append(block, line)
			at.afterNumbers = at.afterNumbers || text.HasDigit(contentOf(line))
		}
		at.above = line
	}
	return block, units, nil
}

// useOf says what a line under a unit's heading is for. An item is free if no label such as
// "Gear:" introduces its list.
func (r *reader) useOf(line text.Line, at place) use {
	key, value := keyAndValue(line)
	likeness := likenessToAUnit(line, at)
	isFreeItem := line.Kind == text.Item && !at.list.introduced
	switch {
	case settingCalled(key) == "mod" && value != "": // mod: -1
		return misplacedSideLine
	case r.isSideDice(at.above, line): // Tracking: d8, d6
		return misplacedSideLine
	case at.amongSettings && !isRemark(line): // "rounds: 10", after a blank line
		return settingLine
	case likeness >= counted && isFreeItem: // - 4 wolves
		return unitLine
	case likeness == sure: // "- 4 wolves: Fighting d6" under "Gear:"
		return misplacedUnit
	case likeness == skilled && isFreeItem && at.afterNumbers: // - Sniper: Shooting d10
		return doubtfulUnit
	default: // "Pace: 6", or "- 20 arrows" under "Gear:". The block lists what it does not play.
		return blockLine
	}
}

// passOver lists a line that no block has read as not played.
func (r *reader) passOver(line text.Line) {
	if text.Printable(line.Content) {
		r.Unplayed = append(r.Unplayed, fmt.Sprintf("%s (line %d)", contentOf(line), line.Number))
	}
}
