package terrain

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// legendLabels head a part of a page that is about the obstacles, and has none.
var legendLabels = text.OnDemand(`^(legend|key|מקרא|הערות|((gm|dm)('s)? |foot)?note|tip|` +
	`(difficulty|difficulties|(\w+ )?(modifier|penalty|penalties|rule))( level| key| guide)?|` +
	`(how )?to (use|roll|run|play|read)\b.*|how (it works|hard|difficult)\b.*|` +
	`using (this|these|the) .*|setup|procedure|step|` +
	`instruction|usage|intro|introduction|overview|about( this .*| the author)?|` +
	`(table of )?content|source|reference|credit|author|licen[cs]e|see also|(external )?link|` +
	`further reading|related( \w+)?|share( this)?|tag|(\d+ )?comment)s?$`)

func isLegendLabel(words string) bool {
	return legendLabels().MatchString(strings.ToLower(strings.TrimRight(words, ":? ")))
}

// grades are what a legend explains: how hard a roll is, or how it went.
var grades = regexp.MustCompile(`(?i)^(very |nearly |critical )?(trivial|simple|easy|normal|` +
	`average|standard|medium|moderate|tricky|hard|difficult|severe|extreme|deadly|impossible|` +
	`success|raise|failure)$`)

// A group is entries that stand together as one list.
type group struct {
	label   string // the line that introduces it, such as "How hard it is:"
	entries []entry
}

// markLegends finds the lists that explain the obstacles, such as "Easy: no penalty" and
// "Hard: roll at -2", and the other parts of a page that have none.
func markLegends(entries []entry) {
	groups := groupsOf(entries)
	hasOtherList := slices.ContainsFunc(groups, group.isListOfObstacles)
	var legends []group
	otherLines := 0
	for _, g := range groups {
		if g.isLegend(hasOtherList) {
			legends = append(legends, g)
		} else {
			otherLines += len(g.entries)
		}
	}
	// With at most a line of introduction beside it, a list under "## Rules" is the obstacles.
	if !hasOtherList && otherLines < 2 {
		return
	}
	for _, g := range legends {
		for i := range g.entries {
			g.entries[i].isListed = true
		}
	}
}

// groupsOf cuts entries into lists. The line that introduces one is its first entry.
func groupsOf(entries []entry) []group {
	var groups []group
	for len(entries) > 0 {
		var g group
		first := 0
		if len(entries) > 1 && entries[0].isLabelOf(entries[1]) {
			g.label = entries[0].sentence
			first = 1
		}
		end := first + 1
		for end < len(entries) && !endsList(entries[first:end], entries[end]) {
			end++
		}
		g.entries = entries[:end]
		groups = append(groups, g)
		entries = entries[end:]
	}
	return groups
}

// isLabelOf reports whether an entry introduces the list that begins with the next one.
func (e entry) isLabelOf(next entry) bool {
	switch {
	case e.marked || e.heading != next.heading:
		return false
	case strings.HasSuffix(e.sentence, ":"): // How hard it is:
		return true
	default: // "Legend" has no colon, so it needs a bullet under it. "Key" may be an obstacle.
		return isLegendLabel(e.sentence) && next.marked
	}
}

// endsList reports whether the next entry is no part of a list.
func endsList(list []entry, next entry) bool {
	first, last := list[0], list[len(list)-1]
	switch {
	case next.heading != first.heading:
		return true
	case next.indent > first.indent || next.mayBeWrapped(): // It belongs to the last item.
		return false
	case next.marked != first.marked || next.hasRoll() != first.hasRoll():
		// "- Easy" after "2. Fog" has another kind of mark.
		return true
	case !next.marked: // Plain lines end at a blank one, or at a label.
		return next.afterGap || strings.HasSuffix(next.sentence, ":")
	default: // Items end at a blank line, unless they are set with blank lines between them.
		return next.afterGap && len(list) > 1 && !last.afterGap
	}
}

// items are the entries of a list without its label.
func (g group) items() []entry {
	if g.label != "" {
		return g.entries[1:]
	}
	return g.entries
}

// isLegend says whether a list is a legend. In doubt its items stay obstacles.
func (g group) isLegend(hasOtherList bool) bool {
	first := g.items()[0]
	switch {
	case isLegendLabel(g.label) || first.heading.headsLegend: // "Legend:" or "## See also"
		return true
	case !g.hasOnlyModifiers(): // - Mud: deep and cold
		return false
	case grades.MatchString(pairOf(first.sentence).label): // - Easy: no penalty
		return true
	case g.label == "" && first.heading.namesObstacles: // "- Mud: -2" under "## Hazards"
		return false
	default: // "- Dim: -2" and "- Dark: -4" are a legend only if the obstacles have another list.
		return first.marked && hasOtherList
	}
}

// hasOnlyModifiers reports whether a list has several items, each a label and a modifier. After a
// grade, as in "Deadly: roll twice", other words will do for some of them.
func (g group) hasOnlyModifiers() bool {
	modifiers := 0
	for _, e := range g.items() {
		p := pairOf(e.sentence)
		switch {
		case e.hasRoll(): // 1. Mud: -2
			return false
		case p.isModifier():
			modifiers++
		case !grades.MatchString(p.label):
			return false
		}
	}
	return modifiers > 0 && len(g.items()) > 1
}

// isListOfObstacles reports whether a list has bullets or rolls, and could be no legend.
func (g group) isListOfObstacles() bool {
	first := g.items()[0]
	return first.marked && !first.heading.role.isDisasterOrBlock() && !g.isLegend(true)
}

// withoutLegendTables leaves out each table that is a legend, if the page has another table or a
// list for its obstacles.
func withoutLegendTables(lines []text.Line) []text.Line {
	entries := entriesOf(lines)
	tables := tablesOf(entries, lines)
	outside := withoutRolls(slices.DeleteFunc(entries, entry.InTable))
	hasList := slices.ContainsFunc(groupsOf(outside), group.isListOfObstacles)
	isLegend := func(t table) bool { return t.isLegend(hasList) }
	if !hasList && all(tables, isLegend) {
		return lines
	}
	inLegend := map[int]bool{}
	for _, t := range tables {
		if isLegend(t) {
			for number := t.head.line; lineAt(lines, number).InTable(); number++ {
				inLegend[number] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line text.Line) bool {
		return inLegend[line.Number]
	})
}

// isLegend says whether a table is a legend, by the same signs as for a list.
func (t table) isLegend(pageHasList bool) bool {
	isGraded := func(r row) bool { return grades.MatchString(r.cell(0)) }
	hasModifier := func(r row) bool { return modifier().MatchString(strings.ToLower(r.cell(1))) }
	switch {
	case slices.ContainsFunc(t.head.cells, namesObstacles): // Difficulty | Hazard
		return false
	case all(t.body, isGraded): // Success | Go on
		return true
	case t.isRandom(): // 1 | Mud
		return false
	case t.underLegend: // ## Modifiers
		return true
	default: // Dim | -2
		return pageHasList && all(t.body, hasModifier)
	}
}
