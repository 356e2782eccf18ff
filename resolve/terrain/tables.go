package terrain

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// readTables reads a page that has Markdown tables. Of its lists it reads only those of disasters
// and of things that block sight.
//
// A page may have tables about other things, such as speeds or creatures. So one that cannot be
// read is an error only if it comes before any obstacles, and no random table comes after it.
func (r *reader) readTables(lines []text.Line) error {
	entries := entriesOf(lines)
	tables := tablesOf(entries, lines)
	outside := slices.DeleteFunc(entries, entry.InTable)
	hasList := slices.ContainsFunc(groupsOf(withoutRolls(outside)), group.isListOfObstacles)
	isLegend := func(t table) bool { return t.isLegend(hasList) }
	switch {
	case !all(tables, isLegend):
		tables = slices.DeleteFunc(tables, isLegend)
	case hasList:
		return r.readList(outside)
	}
	if all(tables, table.isAboutSomethingElse) && tables[0].isOutweighedBy(outside) {
		return text.ErrorAt(tables[0].head.line, `the obstacles could be this table or the other lines: `+
			`head a column "Obstacle", or take the table out`)
	}
	var refusal error
	hasRandom := slices.ContainsFunc(tables, table.hasRandomObstacles)
	for _, t := range tables {
		hasBetter := len(r.Obstacles) > 0 || hasRandom
		if hasBetter && t.isAboutSomethingElse() {
			continue
		}
		err := r.readColumns(t)
		switch {
		case len(r.Obstacles) == 0:
			refusal = cmp.Or(refusal, err)
		case err == nil && t.isRandom():
			refusal = nil
		}
	}

	listed := slices.DeleteFunc(outside, func(e entry) bool {
		return !e.marked || !e.heading.role.isDisasterOrBlock()
	})
	return cmp.Or(refusal, r.readList(listed))
}

// tablesOf gathers the rows that stand together.
func tablesOf(entries []entry, lines []text.Line) []table {
	var tables []table
	var rows []row
	hasRuleLine := false
	for _, e := range entries {
		switch {
		case e.Kind == text.Row:
			rows = append(rows, rowOf(e.Number, e.Cells))
		case e.Kind == text.Divider && len(rows) == 1:
			hasRuleLine = true
		}
		if len(rows) > 0 && !lineAt(lines, e.Number+1).InTable() {
			t := tableOf(rows, hasRuleLine, e.heading.role)
			t.hasOnlyBars = !hasRuleLine && !strings.HasPrefix(e.Text, "|")
			tables = append(tables, t)
			rows = nil
			hasRuleLine = false
		}
	}
	return tables
}

// isRandom reports whether a table is one to roll on: it has a heading such as "d6" or "Hazard",
// or its first row begins with a roll.
func (t table) isRandom() bool {
	isKnown := func(heading string) bool {
		return isRoll(heading) || columnRole(heading) != otherText
	}
	if slices.ContainsFunc(t.head.cells, isKnown) {
		return true
	}
	return len(t.body) > 0 && isRoll(t.body[0].cell(0))
}

func (t table) hasRandomObstacles() bool {
	columns, err := t.layout()
	hasObstacles := err == nil && len(columns.obstacles) > 0
	return hasObstacles && t.isRandom() && !t.under.isDisasterOrBlock()
}

// isAboutSomethingElse holds for such as "Creature | HP": several headings, of which none is known.
func (t table) isAboutSomethingElse() bool {
	return t.head.filled() > 1 && !t.isRandom() && !t.under.isDisasterOrBlock()
}

// isOutweighedBy reports whether a page has more items than the table has rows. Against a table of
// modifiers, plain lines count too.
func (t table) isOutweighedBy(outside []entry) bool {
	items := count(withoutRolls(outside), entry.isMarkedObstacle)
	return items > len(t.body) || t.isLegend(true) && len(outside) > len(t.body)
}

// lineAt finds a line by its number. It gives a blank one for front matter or a comment.
func lineAt(lines []text.Line, number int) text.Line {
	i, found := slices.BinarySearchFunc(lines, number, func(line text.Line, number int) int {
		return line.Number - number
	})
	if !found {
		return text.Line{}
	}
	return lines[i]
}
