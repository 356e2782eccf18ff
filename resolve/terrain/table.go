package terrain

import (
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// A table is rows of cells, from Markdown or CSV.
type table struct {
	rows   []row
	headed bool // known to be; CSV does not say
}

type row struct {
	line  int
	cells []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) || strings.Trim(r.cells[i], "-–—") == "" {
		return ""
	}
	return r.cells[i]
}

func markdownTables(lines []text.Line) (tables []table) {
	for i, line := range lines {
		if line.InTable() && (i == 0 || !lines[i-1].InTable()) {
			tables = append(tables, table{headed: i+1 < len(lines) && lines[i+1].Kind == text.Divider})
		}
		if line.Kind == text.Row {
			t := &tables[len(tables)-1]
			t.rows = append(t.rows, rowOf(line.Number, line.Cells))
		}
	}
	return tables
}

func rowOf(line int, cells []string) row {
	r := row{line: line}
	for _, cell := range cells {
		r.cells = append(r.cells, text.Plain(text.Tidy(cell)))
	}
	return r
}

// filled counts the cells that are not empty.
func (r row) filled() int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
}

func (r *reader) readTables(tables ...table) error {
	for _, t := range tables {
		if err := r.readColumns(t.split()); err != nil {
			return err
		}
	}
	return nil
}

// split finds the row of headings, if there is one, and drops a title above it.
func (t table) split() (head row, body []row) {
	if t.headed && len(t.rows) > 0 {
		return t.rows[0], t.rows[1:]
	}
	body = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return r.filled() == 0 })
	for len(body) > 2 && body[0].isTitle() && body[len(body)-1].filled() > 1 {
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

func (r row) isTitle() bool { return r.filled() == 1 && !endsSentence(strings.Join(r.cells, "")) }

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

func (r *reader) readColumns(head row, body []row) error {
	columns := columnsOf(head, body)
	texts, err := obstacleColumns(head, columns)
	isPlainList := len(head.cells) == 0 && len(texts) == 1 && !slices.ContainsFunc(body, row.hasRoll)
	switch {
	case err != nil:
		return err
	case len(texts)+len(columns[blockedText]) == 0 && len(body) > 0:
		return text.ErrorAt(head.line, "no column of this table holds text for obstacles")
	case isPlainList:
		return r.readList(asLines(body, texts[0]))
	}
	for n, column := range texts {
		disasters := -1
		if n < len(columns[disasterText]) {
			disasters = columns[disasterText][n]
		}
		r.Obstacles = append(r.Obstacles, scenesIn(body, column, disasters)...)
	}
	for _, column := range columns[blockedText] {
		r.Blocks = append(r.Blocks, scenesIn(body, column, -1)...)
	}
	return nil
}

// scenesIn reads a column, and the disasters from another unless that is -1.
func scenesIn(body []row, column, disasters int) (scenes Scenes) {
	for _, r := range body {
		if r.cell(column) != "" {
			scenes = append(scenes, Scene{Text: r.cell(column), Disaster: r.cell(disasters)})
		}
	}
	return scenes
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
