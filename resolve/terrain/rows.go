package terrain

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// A row is a line of a Markdown table or of CSV.
type row struct {
	line   int // the number of its first line
	breaks int // how many more lines it has, since a cell of CSV may run over several
	cells  []string
}

func rowOf(line int, cells []string) row {
	r := row{line: line}
	for _, cell := range cells {
		r.cells = append(r.cells, plain(text.Tidy(cell)))
		r.breaks += strings.Count(cell, "\n")
	}
	return r
}

// cell is the text in a column. It is empty if the row is too short, or has only a dash there.
func (r row) cell(column int) string {
	if column >= len(r.cells) || strings.Trim(r.cells[column], "-–—") == "" {
		return ""
	}
	return r.cells[column]
}

// filled counts the cells that are not empty.
func (r row) filled() int { return count(r.cells, isFilled) }

func isFilled(cell string) bool { return cell != "" }

func (r row) hasRoll() bool { return slices.ContainsFunc(r.cells, isRoll) }

// A table is rows, of Markdown or of CSV.
type table struct {
	head        row // if the table has no headings, this has no cells and the line of the first row
	body        []row
	under       role // the role of the heading above the table
	hasOnlyBars bool // it has no rule line, and no bar before its rows
}

// rollOfOne matches the first roll of a table, such as "1" or "01-10".
var rollOfOne = regexp.MustCompile(`^0*1( ?\p{Pd} ?\d+)?\.?$`)

// tableOf says which of the rows, if any, has the headings.
func tableOf(rows []row, hasRuleLine bool, under role) table {
	withHead := func(rows []row) table { return table{head: rows[0], body: rows[1:], under: under} }
	headless := func(rows []row) table {
		return table{head: row{line: rows[0].line}, body: rows, under: under}
	}
	proper := withoutTitle(rows)
	switch {
	case len(rows) > 0 && rollOfOne.MatchString(rows[0].cell(0)):
		// Markdown demands a row above the rule line, so "1 | Mud" may have been put there.
		return headless(rows)
	case hasRuleLine: // "Roll | What" above "---|---"
		return withHead(rows)
	case len(proper) == 0:
		return table{under: under}
	case len(proper) > 1 && proper[0].heads(proper[1]): // "Roll,What" above "1,Mud"
		return withHead(proper)
	default: // "Mud" above "Fog"
		return headless(proper)
	}
}

// withoutTitle leaves out a spreadsheet's empty rows, and any title above its columns, such
// as "The swamp,,".
func withoutTitle(rows []row) []row {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.filled() == 0 })
	// In a table of one column, any row would seem a title.
	if len(rows) == 0 || rows[len(rows)-1].filled() == 1 {
		return rows
	}
	for len(rows) > 2 && rows[0].isTitle() {
		rows = rows[1:]
	}
	return rows
}

func (r row) isTitle() bool { return r.filled() == 1 && !endsSentence(strings.Join(r.cells, "")) }

// heads reports whether a row has headings for the next one, which a single cell can show.
func (r row) heads(next row) bool {
	for i := range r.cells {
		cell := r.cell(i)
		switch {
		case roleOf(cell) != otherText: // Hazard
			return true
		case isNameHeading(cell): // Name
			return true
		case !isRoll(next.cell(i)): // Above text, any other word may be an entry.
		case !isRoll(cell): // "Roll" above "1"
			return true
		case strings.ContainsAny(cell, "dD#"): // "d6" above "1"
			return true
		}
	}
	return false
}
