package terrain

import (
	"slices"
	"strings"
)

// A section is the entries under one heading.
type section struct {
	heading *heading
	entries []entry
	shape   shape
}

// A shape is what a section holds.
type shape int

const (
	noObstacle  shape = iota // its heading cannot be the name of one
	description              // "It is deep."
	sentences                // "Mud lies deep." above "Riders fall.", which may be one or two
	plainList                // "Mud" above "Fog"
	markedList               // "- Mud" above "- Fog"
)

// siblings stands for the headings of one depth under one parent.
type siblings struct {
	parent *heading
	depth  int
}

func (s section) siblings() siblings { return siblings{s.heading.parent, s.heading.depth()} }

// withNames makes one item of a heading and its text, such as "Ditch: It is deep.", where the
// headings name obstacles and not groups of them.
func withNames(entries []entry) []entry {
	sections := sectionsOf(entries)
	shapes := map[siblings][]shape{}
	for _, s := range sections {
		shapes[s.siblings()] = append(shapes[s.siblings()], s.shape)
	}
	pageHasList := slices.ContainsFunc(entries, entry.isMarkedObstacle)

	var named []entry
	var lastName *heading
	for _, s := range sections {
		switch {
		case s.isDisasterOf(lastName): // "### On a failure" under "## Ditch"
			named = append(named, s.asFailure())
		case s.shape == noObstacle || !areNames(s.siblings(), shapes[s.siblings()], pageHasList):
			named = append(named, s.entries...)
		case s.shape == plainList || s.shape == markedList: // "## Others" above "Mud" and "Fog"
			named = append(named, s.asItems()...)
		default: // "## Ditch" above "It is deep."
			named = append(named, s.asOneItem()...)
			lastName = s.heading
		}
	}
	return named
}

// sectionsOf cuts entries at each heading.
func sectionsOf(entries []entry) []section {
	hasNewHeading := func(above, e entry) bool { return e.heading != above.heading }
	var sections []section
	headsGroup := map[*heading]bool{}
	for _, run := range cutBefore(entries, hasNewHeading) {
		s := section{heading: run[0].heading, entries: run}
		s.shape = shapeOf(s.heading, s.text())
		sections = append(sections, s)
		headsGroup[s.heading.parent] = headsGroup[s.heading.parent] || s.shape != noObstacle
	}
	// The text between "## Forest" and its "### Ditch" only introduces the group.
	for i, s := range sections {
		if headsGroup[s.heading] {
			sections[i].shape = noObstacle
		}
	}
	return sections
}

// isText reports whether an entry is neither only listed nor a disaster.
func (e entry) isText() bool { return !e.isListed && !e.isFailure() }

func (e entry) isMarkedObstacle() bool {
	return e.marked && e.isText() && !e.heading.role.isDisasterOrBlock()
}

func (s section) text() []entry {
	return slices.DeleteFunc(slices.Clone(s.entries), func(e entry) bool { return !e.isText() })
}

// shapeOf says what the text under a heading is.
func shapeOf(h *heading, lines []entry) shape {
	followsLine := func(e entry) bool { return !e.afterGap }
	hasSeveralSentences := func(e entry) bool { return strings.Contains(e.sentence, ". ") }
	switch {
	case h.words == "" || roleOf(h.words) != otherText: // ## Hazards
		return noObstacle
	case h.role == legendText || h.parent.role == legendText: // "## Credits", or "### Art" under that
		return noObstacle
	case ruleLabels().MatchString(strings.ToLower(h.words)): // "### Effect" under "## Ditch"
		return noObstacle
	case slices.ContainsFunc(lines, entry.isMarked): // - Mud
		return markedList
	case len(lines) < 2: // "It is deep.", or nothing but "DC: 12"
		return description
	case !lines[len(lines)-1].isSentence(): // "Mud" above "Fog"
		return plainList
	case slices.ContainsFunc(lines[1:], entry.mayBeWrapped): // "Riders must" above "dismount."
		return description
	case len(lines)-count(lines, entry.isSentence) > 1: // "Mud" and "Fog" above "Wolves howl."
		return plainList
	case slices.ContainsFunc(lines[1:], followsLine): // "Mud lies deep." right above "Fog falls."
		return sentences
	case slices.ContainsFunc(lines, hasSeveralSentences): // "Mud lies deep. Riders fall." and so on
		return description
	default: // Single sentences, with blank lines between them, may be a list.
		return sentences
	}
}

// areNames says whether some headings name obstacles, given the shapes of their sections.
func areNames(of siblings, shapes []shape, pageHasList bool) bool {
	described := count(shapes, func(s shape) bool { return s == description })
	candidates := count(shapes, func(s shape) bool { return s != noObstacle })
	switch {
	case 2*described < candidates: // Most are such as "## Forest" above several lines.
		return false
	case namesObstacles(of.parent.words): // "### Ditch" under "## Hazards"
		return true
	case of.parent.role.isDisasterOrBlock(): // "### Fall" under "## Disasters"
		return true
	case pageHasList: // Beside a list, "## History" and "## Climate" head the prose of the page.
		return false
	default: // "## Ditch" and "## Fence" will do, but one heading alone is a title.
		return described > 1
	}
}

// asOneItem gives the heading with its text, and then the lines that are no part of that text.
func (s section) asOneItem() []entry {
	h := s.heading
	name := entry{Line: h.Line, lines: []int{h.Number}, sentence: h.words, heading: h}
	if n, ok := numberOf(h.words); ok && n.punctuated { // ### 1. Ditch
		name.sentence = n.rest
	}
	item := nameAndText(name, s.text())
	item.marked = true
	item.afterGap = true

	entries := []entry{item}
	for _, e := range s.entries {
		if !e.isText() {
			e.marked = false // So "- Failure: a fall" belongs to the item, and is no item itself.
			entries = append(entries, e)
		}
	}
	return entries
}

// asItems marks the lines of a plain list, which would else be passed over beside named items.
func (s section) asItems() []entry {
	if s.shape == plainList {
		for i, e := range s.entries {
			s.entries[i].marked = e.isText()
		}
	}
	return s.entries
}

// isDisasterOf reports whether a section is the text of a disaster, under an obstacle's name.
func (s section) isDisasterOf(name *heading) bool {
	isUnderName := name != nil && s.heading.parent == name
	return isUnderName && s.heading.role == disasterText
}

// asFailure makes one line of a section, as if it were "On a failure: you fall in."
func (s section) asFailure() entry {
	failure := merged(s.entries)
	failure.sentence = "On a failure: " + failure.sentence
	return failure
}

// nameAndText makes one entry of them, such as "Ditch: It is deep."
func nameAndText(name entry, text []entry) entry {
	if len(text) > 0 {
		name.sentence = asName(name.sentence)
	}
	return merged(append([]entry{name}, text...))
}

// withPlainNames joins "Ditch" to the "It is deep." under it, where several paragraphs are just
// such a pair.
func withPlainNames(entries []entry) []entry {
	paragraphs := paragraphsOf(entries)
	isPair := func(p []entry) bool { return len(p) == 2 && endsOnlyAtItsEnd(p) }
	if count(paragraphs, isPair) < 2 {
		return entries
	}
	var named []entry
	for _, paragraph := range paragraphs {
		if isPair(paragraph) {
			named = append(named, nameAndText(paragraph[0], paragraph[1:]))
		} else {
			named = append(named, paragraph...)
		}
	}
	return named
}
