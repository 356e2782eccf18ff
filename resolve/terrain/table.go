package terrain

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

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
	inTable := false
	for i, line := range lines {
		isDivider := func(i int) bool {
			return i < len(lines) && strings.Contains(lines[i].Text, "|") && strings.Trim(lines[i].Text, "|-:+= ") == ""
		}
		if starts := isDivider(i+1) || strings.HasPrefix(line.Text, "|"); !inTable && starts && strings.Contains(line.Text, "|") {
			tables, inTable = append(tables, table{headed: isDivider(i + 1)}), true
		}
		if inTable = inTable && strings.Contains(line.Text, "|"); inTable && !isDivider(i) {
			cells := strings.Split(strings.ReplaceAll(strings.TrimPrefix(line.Text, "|"), `\|`, "\x00"), "|")
			for j := range cells {
				cells[j] = stripMarkup(strings.TrimSpace(strings.ReplaceAll(cells[j], "\x00", "|")))
			}
			tables[len(tables)-1].rows = append(tables[len(tables)-1].rows, row{line.Number, cells})
		}
	}
	return tables
}

// separatorOf finds what parts the cells of most lines, or gives 0 for a file
// that is not CSV. In prose a space follows the punctuation.
func separatorOf(lines []text.Line, isCSV bool) rune {
	for _, separator := range "\t;," {
		majority := 0
		for _, line := range lines {
			raw := strings.TrimLeft(line.Raw, " \t")
			if _, bulleted := text.CutBullet(line.Text); isAside(line.Text) || bulleted && !unicode.IsDigit(rune(raw[0])) {
				continue
			}
			if majority--; strings.Count(raw, string(separator)) > strings.Count(raw, string(separator)+" ") {
				majority += 2
			}
		}
		if majority > 0 {
			return separator
		}
	}
	if isCSV {
		return '\x1f' // one column, whose quotes still need reading
	}
	return 0
}

func csvRows(lines []text.Line, separator rune) (rows []row, err error) {
	var file strings.Builder
	written := 0
	for _, line := range lines {
		if !isAside(line.Text) && !strings.HasPrefix(line.Text, "sep=") {
			file.WriteString(strings.Repeat("\n", line.Number-1-written) + line.Raw) // at its own line number
			written = line.Number
		}
	}
	reader := csv.NewReader(strings.NewReader(file.String()))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := reader.Read()
		if parseErr := new(csv.ParseError); errors.As(err, &parseErr) {
			return nil, errorAt(parseErr.Line, "a quote is out of place for CSV: put the whole cell in quotes, and double those inside it")
		} else if err == io.EOF {
			return rows, nil
		}
		for i := range cells {
			cells[i] = stripMarkup(text.Tidy(cells[i]))
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, row{line, cells})
	}
}

// A role is what a column holds. Of those for obstacles, the lowest is the likeliest.
type role int

const (
	obstacleText role = iota
	resultText
	otherText
	disasterText
	blockedText
	rollNumber
)

func roleOf(heading string) role {
	switch word := strings.TrimSuffix(text.Term(strings.TrimRight(heading, ":")), "s"); word {
	case obstacle, "hazard", "encounter", "complication", "event":
		return obstacleText
	case "result", "description", "text", "entry":
		return resultText
	case disaster, "failure", "on a failure", "consequence":
		return disasterText
	case blocked:
		return blockedText
	}
	return otherText
}

// isRoll reports whether a cell is such as 3, 01-40, 20% or d6.
func isRoll(cell string) bool {
	return strings.ContainsAny(cell, "0123456789%#") && strings.Trim(strings.ReplaceAll(text.Keyword(cell), " to ", ""), "0123456789d-+.,:()%#<>≤≥ ") == ""
}

func parseTables(tables ...table) (ground Terrain, err error) {
	for _, t := range tables {
		head, body := t.split()
		part, err := readColumns(head, body)
		if err != nil {
			return ground, err
		}
		ground.Obstacles, ground.Blocks = append(ground.Obstacles, part.Obstacles...), append(ground.Blocks, part.Blocks...)
	}
	return ground, nil
}

// split finds the row of headings, if there is one, and drops a title above it.
func (t table) split() (head row, body []row) {
	filled := func(r row) int {
		return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
	}
	if t.headed && len(t.rows) > 0 {
		return t.rows[0], t.rows[1:]
	}
	body = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return filled(r) == 0 })
	for len(body) > 2 && filled(body[0]) == 1 && filled(body[len(body)-1]) > 1 && !endsSentence(strings.Join(body[0].cells, "")) {
		body = body[1:]
	}
	for i := 0; len(body) > 1 && i < len(body[0].cells); i++ {
		if cell := body[0].cell(i); roleOf(cell) != otherText || isRoll(body[1].cell(i)) && (!isRoll(cell) || strings.ContainsAny(cell, "dD#")) {
			return body[0], body[1:]
		}
	}
	if len(body) > 0 {
		head.line = body[0].line
	}
	return head, body
}

// columnsOf sorts a table's columns by their roles.
func columnsOf(head row, body []row) (columns [rollNumber + 1][]int) {
	var holdsText []bool
	for _, r := range body {
		holdsText = append(holdsText, make([]bool, max(0, len(r.cells)-len(holdsText)))...)
		for i := range r.cells {
			holdsText[i] = holdsText[i] || r.cell(i) != "" && !isRoll(r.cell(i))
		}
	}
	for i, isText := range holdsText {
		kind := rollNumber
		if isText {
			kind = roleOf(head.cell(i))
		}
		columns[kind] = append(columns[kind], i)
	}
	return columns
}

func readColumns(head row, body []row) (ground Terrain, err error) {
	columns := columnsOf(head, body)
	var texts []int
	if i := slices.IndexFunc(columns[:otherText+1], func(c []int) bool { return len(c) > 0 }); i >= 0 {
		texts = columns[i]
	}
	switch {
	case len(texts)+len(columns[blockedText]) == 0 && len(body) > 0:
		return ground, errorAt(head.line, "no column of this table holds text for obstacles")
	case slices.ContainsFunc(texts, func(i int) bool { return head.cell(i) != head.cell(texts[0]) || len(texts) > 1 && head.cell(i) == "" }):
		return ground, ambiguous(head, texts)
	case len(head.cells) == 0 && len(texts) == 1 && !slices.ContainsFunc(body, func(r row) bool { return slices.ContainsFunc(r.cells, isRoll) }):
		return parseList(asLines(body, texts[0]))
	}
	for n, column := range texts { // more than one, where a long table is set side by side
		for _, r := range body {
			if scene := (Scene{Text: r.cell(column)}); scene.Text != "" {
				if n < len(columns[disasterText]) {
					scene.Disaster = r.cell(columns[disasterText][n])
				}
				ground.Obstacles = append(ground.Obstacles, scene)
			}
		}
	}
	for _, column := range columns[blockedText] {
		for _, r := range body {
			if r.cell(column) != "" {
				ground.Blocks = append(ground.Blocks, Scene{Text: r.cell(column)})
			}
		}
	}
	return ground, nil
}

func ambiguous(head row, columns []int) error {
	var names []string
	for _, i := range columns[:min(len(columns), 5)] {
		name := fmt.Sprint(i + 1)
		if head.cell(i) != "" {
			name = fmt.Sprintf("%.20q", head.cell(i))
		}
		names = append(names, name)
	}
	return errorAt(head.line, fmt.Sprintf("the text could be in column %s: head the right one %q", text.Either(names), "Obstacle"))
}

// asLines makes a list of a lone column, which may have a title or numbers of its own.
func asLines(body []row, column int) (lines []text.Line) {
	for i, r := range body {
		if i > 0 && r.line > body[i-1].line+1 {
			lines = append(lines, text.Line{})
		}
		lines = append(lines, text.Line{Number: r.line, Text: r.cell(column), Raw: r.cell(column)})
	}
	return lines
}
