package terrain

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// oneColumn is a separator that no text has, for CSV whose quotes still need reading.
const oneColumn = '\x1f'

// separatorOf finds what parts the cells of most lines, or gives 0 for a file
// that is not CSV. In prose a space follows the punctuation.
func separatorOf(lines []text.Line, isCSV bool) rune {
	var rows []string
	for _, line := range lines {
		if !isAside(line) && !isBulleted(line) {
			rows = append(rows, strings.TrimLeft(line.Raw, " \t"))
		}
	}
	for _, separator := range "\t;," {
		parted := 0
		for _, row := range rows {
			if strings.Count(row, string(separator)) > strings.Count(row, string(separator)+" ") {
				parted++
			}
		}
		if 2*parted > len(rows) {
			return separator
		}
	}
	if !isCSV {
		return 0
	}
	for _, separator := range ";," {
		if len(rows) > 0 && isSpacedCSV(rows, string(separator)) {
			return separator
		}
	}
	return oneColumn
}

// isSpacedCSV finds cells despite a space after each separator: by a known heading, or a quoted cell after a roll.
func isSpacedCSV(rows []string, separator string) bool {
	headings := strings.Split(rows[0], separator)
	isKnown := func(heading string) bool { return roleOf(text.Tidy(heading)) != otherText }
	if len(headings) > 1 && slices.ContainsFunc(headings, isKnown) {
		return true
	}
	return slices.ContainsFunc(rows, func(row string) bool {
		roll, _, quoted := strings.Cut(row, separator+` "`)
		return quoted && isRoll(roll)
	})
}

func (r *reader) readCSV(file string, lines []text.Line, separator rune) error {
	rows, err := csvRows(file, lines, separator, false)
	hasOpenQuote := func(line text.Line) bool { return strings.Count(line.Text, `"`)%2 == 1 }
	if err != nil && separator == '\t' && !slices.ContainsFunc(lines, hasOpenQuote) { // speech, from a web page
		rows, err = csvRows(strings.ReplaceAll(file, `"`, "&quot;"), lines, separator, false)
	}
	if errors.Is(err, csv.ErrBareQuote) && separator != oneColumn { // as in 3" pipe
		rows, err = csvRows(file, lines, separator, true)
	}
	if parseErr := new(csv.ParseError); errors.As(err, &parseErr) {
		return text.ErrorAt(parseErr.StartLine,
			"a quote is out of place for CSV: put the whole cell in quotes, and double those inside it")
	}
	head, body := split(rows, false)
	if err := rejoin(head, body, separator); err != nil {
		return err
	}
	return r.readColumns(head, body, obstacleText)
}

func csvRows(file string, lines []text.Line, separator rune, bareQuotes bool) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(file))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	reader.FieldsPerRecord, reader.LazyQuotes = -1, bareQuotes
	for {
		cells, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		}
		if parseErr := new(csv.ParseError); errors.As(err, &parseErr) {
			if parseErr.Line == parseErr.StartLine && isAside(lineAt(lines, parseErr.Line)) {
				continue
			}
			return nil, err
		}
		number, _ := reader.FieldPos(0)
		if bareQuotes && strings.Contains(strings.Join(cells, ""), "\n") { // a quote that is never closed
			return nil, &csv.ParseError{StartLine: number, Err: csv.ErrQuote}
		}
		if r := rowOf(number, cells); !isRemark(lineAt(lines, number), r, len(rows) == 0) {
			rows = append(rows, r)
		}
	}
}

// lineAt gives a blank line for one of front matter or of a comment.
func lineAt(lines []text.Line, number int) text.Line {
	i, found := slices.BinarySearchFunc(lines, number, func(line text.Line, n int) int { return line.Number - n })
	if !found {
		return text.Line{}
	}
	return lines[i]
}

// isRemark tells "# Swamp" from a row such as "#3 shaft,A fall" or ">10,Wolves".
func isRemark(line text.Line, r row, isFirst bool) bool {
	if !isAside(line) {
		return strings.HasPrefix(line.Text, "sep=")
	}
	if len(line.Text) < 2 || !strings.ContainsAny(line.Text[:1], "#>") || strings.ContainsAny(line.Text[1:2], "#> ") {
		return true
	}
	hasCells := r.filled() > 1 && (!isFirst || r.cells[0] == "#")
	return !hasCells && !text.IsDigits(line.Text[1:2])
}

// rejoin mends a row that has more cells than the head, since a separator in its text lacked quotes.
func rejoin(head row, body []row, separator rune) error {
	width := len(head.cells)
	isTitle := width == 1 && roleOf(head.cells[0]) == otherText
	if width == 0 || isTitle || separator != ',' && separator != ';' {
		return nil
	}
	for i, r := range body {
		if (row{cells: r.cells[min(width, len(r.cells)):]}).filled() == 0 {
			continue
		}
		if slices.ContainsFunc(r.cells[:width-1], func(cell string) bool { return cell != "" && !isRoll(cell) }) {
			return text.ErrorAt(r.line, "this row has more cells than the head: "+
				"put quotes round the text that has a %q in it", separator)
		}
		whole := strings.Join(r.cells[width-1:], string(separator)+" ")
		body[i].cells = append(r.cells[:width-1], strings.TrimRight(whole, string(separator)+" "))
	}
	return nil
}
