package scenario

import (
	"strings"

	"skirmish/resolve/internal/text"
)

// A list follows the lists of a stat block, to know whether a label such as "Gear:" introduces
// a line. Under such a label "- 20 arrows" is part of the block, and elsewhere it is a unit.
type list struct {
	introduced     bool      // a label, a heading or an outer item introduces the current line
	introducesNext bool      // one will introduce the next item, if that is of the same list
	last           text.Line // the latest item that is not nested, if the list has begun
	isSpaced       bool      // a blank line stands before that item
}

func (l *list) hasBegun() bool { return l.last.Kind == text.Item }

// follow moves on to a line.
func (l *list) follow(above, line text.Line) {
	afterGap := hasGap(above, line)
	switch {
	case l.hasBegun() && line.Indent() > l.last.Indent(): // "  - 20 arrows" under "- Gear:"
		l.introduced = true
	case line.Kind == text.Item: // - 20 arrows
		l.introduced = l.introducesNext && !l.isBrokenBy(line, afterGap)
		l.introducesNext = l.introduced || leadsOn(line)
		l.last = line
		l.isSpaced = afterGap
	case l.hasBegun() && !afterGap && isRestOfItem(line): // "of black wood" under "- 20 arrows"
	default: // Any other line ends the list, and may introduce the next.
		*l = list{introducesNext: isLabel(line)}
	}
}

// isBrokenBy reports whether an item begins a new list, by its spacing or its bullet.
func (l *list) isBrokenBy(item text.Line, afterGap bool) bool {
	switch {
	case !l.hasBegun():
		return false
	case afterGap && !l.isSpaced: // A blank line ends a list that has had none.
		return true
	case text.HasDigit(item.Text[:1]): // "2." follows "1."
		return false
	default: // "- 4 wolves" under "• Hardy"
		return item.Text[0] != l.last.Text[0]
	}
}

// leadsOn reports whether a line ends in a colon or a comma, so that more must follow.
func leadsOn(line text.Line) bool {
	return strings.HasSuffix(strings.TrimRight(line.Text, "*_'"), ":") ||
		strings.HasSuffix(line.Text, ",")
}

// isRestOfItem reports whether a line could be the rest of an item that was wrapped.
func isRestOfItem(line text.Line) bool {
	return line.Kind == text.Prose && !leadsOn(line) && !strings.Contains(line.Text, ":")
}

// maxLabelWords leaves room for "Weapons and gear".
const maxLabelWords = 3

// isLabel reports whether a line that is no item would introduce a list.
func isLabel(line text.Line) bool {
	switch {
	case line.Kind == text.Heading || leadsOn(line): // "#### Gear" or "Gear:"
		return true
	case line.Kind != text.Prose: // > A remark
		return false
	case strings.ContainsAny(line.Text, ":.0123456789"): // "Pace 6" or "He hates elves."
		return false
	default: // Special Abilities
		return len(strings.Fields(line.Text)) <= maxLabelWords
	}
}
