package terrain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A row is a line of a Markdown table or of CSV, where it may run over several.
type row struct {
	line, breaks int
	cells        []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) || strings.Trim(r.cells[i], "-–—") == "" {
		return ""
	}
	return r.cells[i]
}

func rowOf(line int, cells []string) row {
	r := row{line: line}
	for _, cell := range cells {
		r.cells = append(r.cells, text.Plain(text.Tidy(cell)))
		r.breaks += strings.Count(cell, "\n")
	}
	return r
}

// filled counts the cells that are not empty.
func (r row) filled() int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
}

// readTables reads those of a page, and of its lists the ones that hold disasters or blocks.
// Once there are obstacles, a table that has no clear column of them is about something else.
func (r *reader) readTables(lines []text.Line) (err error) {
	var rows []row
	var listed []entry
	headed := false
	for _, e := range entriesOf(lines) {
		if e.Kind == text.Row {
			rows = append(rows, rowOf(e.Number, e.Cells))
		} else if !e.InTable() && e.under.isApart() && e.marked {
			listed = append(listed, e)
		}
		headed = headed || e.Kind == text.Divider && len(rows) == 1
		if len(rows) == 0 || lineAt(lines, e.Number+1).InTable() {
			continue
		}
		head, body := split(rows, headed)
		rows, headed = nil, false
		isKnown := func(heading string) bool { return isRoll(heading) || columnRole(heading) != otherText }
		isRandom := slices.ContainsFunc(head.cells, isKnown) || len(body) > 0 && isRoll(body[0].cell(0))
		if len(r.Obstacles) > 0 && head.filled() > 1 && !isRandom && !e.under.isApart() {
			continue
		}
		if failed := r.readColumns(head, body, e.under); len(r.Obstacles) == 0 {
			err = cmp.Or(err, failed)
		} else if failed == nil && isRandom { // so a table above it was about something else
			err = nil
		}
	}
	return cmp.Or(err, r.readList(listed))
}

var rollOfOne = regexp.MustCompile(`^0*1( ?\p{Pd} ?\d+)?\.?$`)

// split finds the row of headings, if there is one, and leaves out a title above it.
// Markdown must have such a row, so its first entry may stand there.
func split(rows []row, headed bool) (head row, body []row) {
	if len(rows) > 0 && rollOfOne.MatchString(rows[0].cell(0)) {
		return row{line: rows[0].line}, rows
	}
	if headed {
		return rows[0], rows[1:]
	}
	body = slices.DeleteFunc(rows, func(r row) bool { return r.filled() == 0 })
	isTitle := func(r row) bool { return r.filled() == 1 && !endsSentence(strings.Join(r.cells, "")) }
	for len(body) > 2 && isTitle(body[0]) && body[len(body)-1].filled() > 1 {
		body = body[1:]
	}
	if len(body) > 1 && body[0].heads(body[1]) {
		return body[0], body[1:]
	}
	if len(body) > 0 {
		head.line = body[0].line
	}
	return head, body
}

// heads reports whether a row has a known heading, or one above a roll in the next.
func (r row) heads(next row) bool {
	for i := range r.cells {
		namesRolls := !isRoll(r.cell(i)) || strings.ContainsAny(r.cell(i), "dD#")
		if roleOf(r.cell(i)) != otherText || namesRolls && isRoll(next.cell(i)) {
			return true
		}
	}
	return false
}

func (r row) hasRoll() bool { return slices.ContainsFunc(r.cells, isRoll) }

const maxColumns = 100

// readColumns takes nothing from a table if it fails.
func (r *reader) readColumns(head row, body []row, under role) error {
	columns := columnsOf(head, body)
	texts, err := obstacleColumns(head, columns)
	disasters := columns[disasterText]
	switch {
	case err != nil:
		return err
	case len(slices.Concat(columns[:rollNumber]...)) > maxColumns:
		return text.ErrorAt(head.line, "this table is too wide: %d columns of text at most", maxColumns)
	case len(texts)+len(disasters)+len(columns[blockedText]) == 0 && len(body) > 0:
		return text.ErrorAt(head.line, "no column of this table holds text for obstacles")
	case len(head.cells) == 0 && len(texts) == 1 && !slices.ContainsFunc(body, row.hasRoll) && !under.isApart():
		return r.readList(entriesOf(asLines(body, texts[0])))
	case len(texts) == 0:
		texts, disasters, under = disasters, nil, disasterText
	}
	for n, column := range texts {
		for _, row := range body {
			scene := resolve.Scene{Text: row.cell(column)}
			if n < len(disasters) {
				scene.Disaster = row.cell(disasters[n])
			}
			if scene.Text != head.cell(column) || scene.Text == "" { // else it heads one more table
				r.add(under, scene)
			}
		}
	}
	for _, column := range columns[blockedText] {
		for _, row := range body {
			r.add(blockedText, resolve.Scene{Text: row.cell(column)})
		}
	}

	// The other columns are shown, and so is a head with no known word, since it may be an entry.
	unpaired := disasters[min(len(texts), len(disasters)):]
	spare := append(slices.Concat(columns[:otherText+1]...), unpaired...)
	spare = slices.DeleteFunc(spare, func(column int) bool { return slices.Contains(texts, column) })
	for _, column := range spare {
		var cells []string
		for _, row := range body {
			cells = append(cells, row.cell(column))
		}
		r.passOver(fmt.Sprintf("the column %q: %s", head.cell(column), strings.Join(cells, " | ")))
	}
	r.taken[head.line] = len(texts) == 0 || columnRole(head.cell(texts[0])) != otherText
	for _, row := range body {
		for i := range 1 + row.breaks {
			r.taken[row.line+i] = true
		}
	}
	return nil
}

// asLines makes a list of a lone column, which may have a title or numbers of its own.
func asLines(body []row, column int) []text.Line {
	var lines []text.Line
	for i, r := range body {
		if i > 0 && r.line > body[i-1].line+1 {
			lines = append(lines, text.Line{})
		}
		lines = append(lines, text.Line{Number: r.line, Text: r.cell(column), Raw: r.cell(column)})
	}
	text.Classify(lines)
	return lines
}
