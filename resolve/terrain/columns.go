package terrain

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

const maxColumns = 100

// A layout says what each column of a table is used for. A column is known by its index.
type layout struct {
	obstacles []int // there are several where a long table is set side by side
	disasters []int // the first is for the first column of obstacles, and so on
	blocks    []int
	others    []int // these have text that is not played
}

// width counts the columns that have text.
func (l layout) width() int {
	return len(l.obstacles) + len(l.disasters) + len(l.blocks) + len(l.others)
}

// readColumns reads the scenes of a table. It takes nothing from one that it refuses.
func (r *reader) readColumns(t table) error {
	columns, err := t.layout()
	if err != nil {
		return err
	}
	width := columns.width()
	switch {
	case width > maxColumns:
		return text.ErrorAt(t.head.line,
			"this table is too wide: %d columns of text at most", maxColumns)
	case width == 0 && len(t.body) > 0:
		return text.ErrorAt(t.head.line, "no column of this table holds text for obstacles")
	case len(columns.obstacles) == 1 && t.isBare():
		return r.readList(entriesOf(t.asLines(columns.obstacles[0])))
	case len(columns.obstacles) == 0: // A table may have nothing but disasters.
		columns.obstacles = columns.disasters
		columns.disasters = nil
		t.under = disasterText
	}
	r.addRows(t, columns)
	r.listOtherColumns(t, columns)
	return nil
}

// layout says which columns are played, and as what.
func (t table) layout() (layout, error) {
	byRole := t.columnsByRole()
	columns := layout{disasters: byRole[disasterText], blocks: byRole[blockedText]}
	for _, role := range obstacleRoles {
		if len(columns.obstacles) == 0 {
			columns.obstacles = byRole[role]
		} else {
			columns.others = append(columns.others, byRole[role]...)
		}
	}
	if t.beginsWithKeys(columns) {
		return columns, t.askWhich(slices.Concat(columns.obstacles, columns.disasters))
	}
	doubt := t.checkAlike(columns.obstacles)
	if doubt != nil && t.hasOnlyBars {
		// Such lines load as a plain list too, so they are not refused.
		columns.others = slices.Concat(columns.obstacles[1:], columns.others)
		columns.obstacles = columns.obstacles[:1]
		return columns, nil
	}
	return columns, doubt
}

// beginsWithKeys reports whether the column that would be played may only pick the row, as Spades
// does in "Spades | -2 | You crash." It stands where the rolls would, and has mostly single words.
func (t table) beginsWithKeys(columns layout) bool {
	isUnknown := columnRole(t.head.cell(0)) == otherText && !isNameHeading(t.head.cell(0))
	if !isUnknown || !slices.Equal(columns.obstacles, []int{0}) || len(columns.disasters) == 0 {
		return false
	}
	hasKey := func(r row) bool { return count(strings.Fields(r.cell(0)), hasWords) == 1 }
	return 2*count(t.body, hasKey) > len(t.body) && t.head.filled() > columns.width()
}

// columnsByRole says what each column holds.
func (t table) columnsByRole() map[role][]int {
	hasSeveralHeadings := t.head.filled() > 1
	byRole := map[role][]int{}
	for column, hasText := range t.columnsWithText() {
		var holds role
		switch {
		case !hasText: // 1, 2-3, 4
			holds = rollNumber
		case isNameHeading(t.head.cell(column)): // "Name" beside "Effect"
			holds = nameText
		case hasSeveralHeadings: // "Bog hazards" beside "d6"
			holds = columnRole(t.head.cell(column))
		default: // "Bog hazards" alone may be a title.
			holds = roleOf(t.head.cell(column))
		}
		byRole[holds] = append(byRole[holds], column)
	}
	return byRole
}

// columnsWithText says of each column whether it has more than rolls.
func (t table) columnsWithText() []bool {
	var hasText []bool
	for _, r := range t.body {
		for column := range r.cells {
			if column == len(hasText) {
				hasText = append(hasText, false)
			}
			hasText[column] = hasText[column] || isText(r.cell(column))
		}
	}
	return hasText
}

func isText(cell string) bool { return cell != "" && !isRoll(cell) }

// checkAlike refuses several columns of obstacles, unless they have the same heading.
func (t table) checkAlike(columns []int) error {
	if len(columns) < 2 {
		return nil
	}
	heading := t.head.cell(columns[0])
	isAlike := func(column int) bool { return t.head.cell(column) == heading }
	if heading != "" && all(columns, isAlike) {
		return nil
	}
	return t.askWhich(columns)
}

func (t table) askWhich(columns []int) error {
	var names []string
	for _, column := range columns[:min(len(columns), 5)] {
		name := fmt.Sprint(column + 1)
		if t.head.cell(column) != "" {
			name = fmt.Sprintf("%.20q", t.head.cell(column))
		}
		names = append(names, name)
	}
	return text.ErrorAt(t.head.line,
		`the text could be in column %s: head the right one "Obstacle"`, text.Either(names))
}

// isBare reports whether a table has no headings and no rolls. Its obstacles are then read as a
// list, which may have a title or numbers of its own.
func (t table) isBare() bool {
	if len(t.head.cells) > 0 || t.under.isDisasterOrBlock() {
		return false
	}
	return !slices.ContainsFunc(t.body, row.hasRoll)
}

// asLines makes a list of a column, with a blank line wherever a row was left out.
func (t table) asLines(column int) []text.Line {
	var lines []text.Line
	for i, r := range t.body {
		if i > 0 && r.line > t.body[i-1].line+1 {
			lines = append(lines, text.Line{})
		}
		lines = append(lines, text.Line{Number: r.line, Text: r.cell(column), Raw: r.cell(column)})
	}
	text.Classify(lines)
	return lines
}

func (r *reader) addRows(t table, columns layout) {
	for n, column := range columns.obstacles {
		for _, row := range t.body {
			scene := resolve.Scene{Text: row.cell(column)}
			if n < len(columns.disasters) {
				scene.Disaster = row.cell(columns.disasters[n])
			}
			// The headings come again where a sheet has one table under another.
			repeatsHeading := scene.Text != "" && scene.Text == t.head.cell(column)
			if !repeatsHeading {
				r.add(t.under, scene)
			}
		}
	}
	for _, column := range columns.blocks {
		for _, row := range t.body {
			r.add(blockedText, resolve.Scene{Text: row.cell(column)})
		}
	}

	// A head with no word that we know is left to be listed, since it may be an entry.
	r.taken[t.head.line] = len(columns.obstacles) == 0 ||
		columnRole(t.head.cell(columns.obstacles[0])) != otherText
	for _, row := range t.body {
		for i := range 1 + row.breaks {
			r.taken[row.line+i] = true
		}
	}
}

// listOtherColumns lists the text that is not played, and any disasters that have no obstacles.
func (r *reader) listOtherColumns(t table, columns layout) {
	paired := min(len(columns.obstacles), len(columns.disasters))
	for _, column := range slices.Concat(columns.others, columns.disasters[paired:]) {
		var cells []string
		for _, row := range t.body {
			cells = append(cells, row.cell(column))
		}
		heading := t.head.cell(column)
		r.passOver(fmt.Sprintf("the column %q: %s", heading, strings.Join(cells, " | ")))
	}
}
