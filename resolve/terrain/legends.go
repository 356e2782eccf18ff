package terrain

import (
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// legendLabels speak to the GM. None may name a place or an event, as Steps, Key or Source can.
var legendLabels = text.OnDemand(`^(legend|מקרא|הערות|((gm|dm)('s)? |foot)?notes?|` +
	`(gm|dm)('s)? tips?|(\w+ )?(modifiers|rules)|difficulty( levels| key| guide)?|` +
	`instructions|usage|introduction|overview|(about|using) (this|these)\b.*|` +
	`(how )?to (use|roll|run|play|read)( it| th(is|ese).*| the (table|list)s?)?|how (it works|hard it is)|` +
	`table of contents|references|credits|licen[cs]e|see also|external links|further reading|` +
	`share this|tags|(\d+ )?comments)$`)

func isLegendLabel(words string) bool {
	return legendLabels().MatchString(strings.ToLower(strings.TrimRight(words, ":? ")))
}

// A group is entries that stand together as one list.
type group struct {
	label   string  // the line that introduces it, such as "How hard it is:"
	entries []entry // with that line
	items   []entry // without it
}

// markLegends finds the lists that explain the obstacles, such as "Easy: no penalty" and
// "Hard: roll at -2", and the other parts of a page that have none.
func markLegends(entries []entry) {
	groups := groupsOf(entries)
	hasOtherList := slices.ContainsFunc(groups, group.isListOfObstacles)
	others := slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return g.isLegend(hasOtherList) })
	// With at most a line of introduction beside it, a list under "## Notes" is the obstacles.
	hasObstacles := hasOtherList || len(others) > 1 || len(others) == 1 && len(others[0].entries) > 1
	for _, g := range groups {
		isListed := hasObstacles && g.isLegend(hasOtherList)
		for i := range g.entries {
			g.entries[i].isListed = isListed
		}
	}
}

// groupsOf cuts entries into lists.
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
		g.items = entries[first:end]
		groups = append(groups, g)
		entries = entries[end:]
	}
	return groups
}

// isLabelOf reports whether an entry introduces the list that begins with the next one.
func (e entry) isLabelOf(next entry) bool {
	isLabel := strings.HasSuffix(e.sentence, ":") || isLegendLabel(e.sentence) && next.marked
	return isLabel && !e.marked && e.heading == next.heading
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

// isLegend says whether a list is a legend. In doubt its items stay obstacles.
func (g group) isLegend(hasOtherList bool) bool {
	first := g.items[0]
	switch {
	case isLegendLabel(g.label) || first.heading.role == legendText: // "Legend:" or "## See also"
		return true
	case !g.hasOnlyModifiers(): // - Mud: deep and cold
		return false
	case first.isMeasure(): // - Easy: no penalty
		return true
	case g.label == "" && namesObstacles(first.heading.words): // "- Mud: -2" under "## Hazards"
		return false
	default: // "- Dim: -2" and "- Dark: -4" are a legend only if the obstacles have another list.
		return first.marked && hasOtherList
	}
}

// hasOnlyModifiers reports whether a list has several items, each a label and a modifier.
func (g group) hasOnlyModifiers() bool {
	isModifier := func(e entry) bool { return !e.hasRoll() && e.isModifier() }
	return len(g.items) > 1 && all(g.items, isModifier)
}

// isListOfObstacles reports whether a list has bullets or rolls, and could be no legend.
func (g group) isListOfObstacles() bool {
	first := g.items[0]
	return first.marked && !first.heading.role.isDisasterOrBlock() && !g.isLegend(true)
}

// isLegend says whether a table is a legend, by the same signs as for a list.
func (t table) isLegend(pageHasList bool) bool {
	isRule := func(r row) bool {
		return pairOf(r.cell(0)+": "+r.cell(1)).isRule() || roleOf(r.cell(0)) == disasterText
	}
	hasModifier := func(r row) bool { return modifier().MatchString(strings.ToLower(r.cell(1))) }
	switch {
	case slices.ContainsFunc(t.head.cells, namesObstacles): // Difficulty | Hazard
		return false
	case all(t.body, isRule): // Success | Go on
		return true
	case t.isRandom(): // 1 | Mud
		return false
	default: // "Dim | -2", or any table under "## Notes"
		return t.under == legendText || pageHasList && all(t.body, hasModifier)
	}
}
