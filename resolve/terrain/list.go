package terrain

import (
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// An item is one scene of a list, with the entry that began it.
type item struct {
	entry
	disaster string
}

// endsBefore reports whether a gap above an entry ends the item.
func (i *item) endsBefore(e entry) bool {
	switch {
	case !e.afterGap:
		return false
	case i.sentence == "": // "1." still waits for its text.
		return false
	default: // A paragraph that is indented under the item is part of it.
		return e.indent <= i.indent || e.heading != i.heading
	}
}

// isBoldName reports whether the item so far is only a name in bold, such as "1. **Mud**".
func (i *item) isBoldName() bool {
	name, isBold := between(i.Content, "**")
	return isBold && strings.HasSuffix(i.sentence, name)
}

// goOn adds one more line to the item.
func (i *item) goOn(e entry) {
	isSetApart := e.afterGap || i.isBoldName()
	switch {
	case i.disaster != "": // "is lost." under "Failure: a boot"
		i.disaster = joined(i.disaster, e.sentence)
	case isSetApart && i.sentence != "" && !beginsLower(e.sentence): // "Deep." under "1. **Mud**"
		i.sentence = joined(asName(i.sentence), e.sentence)
	default: // "and flies." under "1. Deep mud,"
		i.sentence = joined(i.sentence, e.sentence)
	}
}

// A list is the items that have been read so far.
type list struct {
	items    []item
	isMarked bool // only a line with a bullet or a roll begins an item
	isOpen   bool // the next line may go on with the last item
}

// A use is what a line of a list is for.
type use int

const (
	newItem use = iota
	moreOfItem
	disasterOfItem
	notPlayed
	unclear
)

// readList reads a scene from each line or, where lines have bullets or rolls, from each of those.
func (r *reader) readList(entries []entry) error {
	entries = withoutRolls(entries)
	markLegends(entries)
	markDetails(entries)
	entries = withNames(entries)
	entries = withoutListed(entries)
	entries = withoutWraps(entries)
	entries = withPlainNames(entries)
	l := list{isMarked: isMarkedList(entries)}
	if !l.isMarked {
		entries = withoutOpening(entries)
	}
	for i, e := range entries {
		if l.last().endsBefore(e) {
			l.isOpen = false
		}
		switch l.useOf(entries[i:]) {
		case newItem:
			l.items = append(l.items, item{entry: e})
			l.isOpen = true
		case moreOfItem:
			l.last().goOn(e)
		case disasterOfItem:
			failure, _ := failureOf(e.sentence)
			l.last().disaster = joined(l.last().disaster, failure.text)
		case notPlayed:
			l.isOpen = false
			continue
		case unclear:
			return text.ErrorAt(e.Number, "%.40q has no number or bullet like the lines above: "+
				"give it one, or indent it", e.sentence)
		}
		for _, number := range e.lines {
			r.taken[number] = true
		}
	}
	for _, item := range l.items {
		r.add(item.heading.role, resolve.Scene{Text: item.sentence, Disaster: item.disaster})
	}
	return nil
}

// isMarkedList tells a list with bullets or rolls from plain lines, one of which may happen to
// begin with a dash or a number.
func isMarkedList(entries []entry) bool {
	marked := count(entries, entry.isMarked)
	if marked == 1 {
		return len(entries) <= 2
	}
	return marked > 1
}

// last is the latest item, or an empty one before the first.
func (l *list) last() *item {
	if len(l.items) == 0 {
		return &item{}
	}
	return &l.items[len(l.items)-1]
}

// useOf says what the first of the entries is for.
func (l *list) useOf(entries []entry) use {
	e := entries[0]
	switch {
	case l.isDisasterOfLast(e): // On a failure: a boot is lost.
		return disasterOfItem
	case !e.marked && l.isMarked:
		return l.useOfUnmarked(e)
	case introduces(entries): // Animals:
		return notPlayed
	default: // - Deep mud.
		return newItem
	}
}

// useOfUnmarked says what a line is for if it lacks the bullet or the roll that others have.
func (l *list) useOfUnmarked(e entry) use {
	switch {
	case !l.isOpen: // It stands above the list, or after a blank line.
		return notPlayed
	case l.last().sentence == "": // "Deep mud." under "1."
		return moreOfItem
	case isBold(e.Line): // **By night**
		return notPlayed
	case e.indent > 0 || beginsLower(e.sentence): // "and flies." under "1. Deep mud,"
		return moreOfItem
	case l.last().isBoldName(): // "It is deep." under "1. **Mud**"
		return moreOfItem
	default: // "Wolves." under "1. Deep mud." may be more of it, or an obstacle of its own.
		return unclear
	}
}

// isDisasterOfLast reports whether a line says what failing at the last item brings.
func (l *list) isDisasterOfLast(e entry) bool {
	failure, ok := failureOf(e.sentence)
	switch {
	case !ok || len(l.items) == 0:
		return false
	case failure.isCondition: // "On a failure: ..." can mean nothing else.
		return true
	case e.indent > l.last().indent: // "  - Failure: ..." under "- Deep mud."
		return true
	default: // "Failure: ..." under "- Deep mud."
		return l.last().marked && !e.marked
	}
}

// introduces reports whether the first entry only heads the next ones.
func introduces(entries []entry) bool {
	e := entries[0]
	switch {
	case len(entries) == 1 || !strings.HasSuffix(e.sentence, ":"):
		return false
	case strings.Contains(e.sentence, ". "): // Wolves. Roll again:
		return false
	case !e.marked: // Animals:
		return true
	default: // "- Animals:" above "  - Wolves"
		return isBulleted(e.Line) && entries[1].indent > e.indent
	}
}
