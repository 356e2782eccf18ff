package terrain

import (
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// withBarsAsTables makes a table of lines such as "1 | Mud", though Markdown would want a rule
// line in it or a bar before each.
func withBarsAsTables(lines []text.Line) []text.Line {
	lines = slices.Clone(lines)
	items := count(lines, func(line text.Line) bool { return line.Kind == text.Item })
	for _, run := range runsOf(lines, hasBars) {
		if isTable(run, items) {
			for i := range run {
				run[i] = run[i].AsRow()
			}
		}
	}
	return lines
}

// hasBars reports whether a line could be a row. The bar of a link, [[page|words]], parts no cells.
func hasBars(line text.Line) bool {
	switch {
	case line.InTable() || isBulleted(line):
		return false
	case isAside(line): // Of headings and remarks, only "# | Hazard" could.
		return isHeadOfRolls(line)
	default:
		return strings.Contains(line.Text, "|") && strings.Contains(text.Plain(line.Text), "|")
	}
}

// isHeadOfRolls reports whether the # that begins a line is the heading of a column.
func isHeadOfRolls(line text.Line) bool {
	return strings.HasPrefix(line.Text, "# |") || strings.HasPrefix(line.Text, "#|")
}

// isTable says whether some lines with bars are a table, on a page with so many items of lists.
func isTable(run []text.Line, items int) bool {
	if len(run) < 2 || len(run) < items { // "Home | About" may stand above the list of a blog.
		return false
	}
	var rows []row
	for _, line := range run {
		rows = append(rows, rowOf(line.Number, line.AsRow().Cells))
	}
	t := tableOf(rows, false, obstacleText)
	columns, doubt := t.layout()
	switch {
	case len(columns.obstacles) == 0 || columns.width() > maxColumns: // 1 | 2
		return false
	case t.isRandom(): // 1 | Mud | Agility
		return true
	default: // "Mud | 12" is a row, but "Mud | slime" may be one obstacle, bar and all.
		return doubt == nil
	}
}
