package terrain

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// These stand in for a separator.
const (
	notCSV    = 0
	oneColumn = '\x1f' // No text has this, so only the quotes of the file are read.
)

// separatorOf says whether a file is CSV, and what parts its cells.
func separatorOf(lines []text.Line, namedCSV bool) rune {
	var rows []string
	for _, line := range lines {
		if !isAside(line) && !isBulleted(line) {
			rows = append(rows, strings.TrimLeft(line.Raw, " \t"))
		}
	}
	for _, separator := range "\t;," {
		if partsMostRows(rows, string(separator)) { // 1,Mud
			return separator
		}
	}
	if !namedCSV { // Mud, and flies
		return notCSV
	}
	for _, separator := range ";," {
		if isSpacedCSV(rows, string(separator)) { // Roll, Obstacle
			return separator
		}
	}
	return oneColumn
}

// partsMostRows reports whether most rows have the separator with no space after it, which
// prose would have.
func partsMostRows(rows []string, separator string) bool {
	parted := count(rows, func(row string) bool {
		return strings.Count(row, separator) > strings.Count(row, separator+" ")
	})
	return 2*parted > len(rows)
}

// isSpacedCSV finds cells despite a space after each separator. It goes by a known heading, as in
// `Roll, Obstacle`, or by a quoted cell after a roll, as in `1, "Mud"`.
func isSpacedCSV(rows []string, separator string) bool {
	if len(rows) == 0 {
		return false
	}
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

// readCSV reads a file strictly if it can, and else forgives the quotes that cannot be CSV's own.
func (r *reader) readCSV(file string, lines []text.Line, separator rune) error {
	rows, err := csvRows(file, lines, separator, false)
	if err != nil && separator == '\t' && all(lines, hasPairedQuotes) {
		// A table copied from a web page has tabs, and its quotes are speech: "Help!" he cries.
		rows, err = csvRows(strings.ReplaceAll(file, `"`, "&quot;"), lines, separator, false)
	}
	if errors.Is(err, csv.ErrBareQuote) && separator != oneColumn {
		// A quote inside a cell may be inches: a 3" pipe.
		rows, err = csvRows(file, lines, separator, true)
	}
	if parseErr := new(csv.ParseError); errors.As(err, &parseErr) {
		return text.ErrorAt(parseErr.StartLine, "a quote is out of place for CSV: "+
			"put the whole cell in quotes, and double those inside it")
	}
	t := tableOf(rows, false, obstacleText)
	if err := t.rejoinCells(separator); err != nil {
		return err
	}
	return r.readColumns(t)
}

func hasPairedQuotes(line text.Line) bool { return strings.Count(line.Text, `"`)%2 == 0 }

// csvRows cuts a file into rows, and leaves out its remarks.
func csvRows(file string, lines []text.Line, separator rune, bareQuotes bool) ([]row, error) {
	reader := csv.NewReader(strings.NewReader(file))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = bareQuotes

	var rows []row
	for {
		cells, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		}
		if parseErr := new(csv.ParseError); errors.As(err, &parseErr) {
			if parseErr.Line == parseErr.StartLine && isAside(lineAt(lines, parseErr.Line)) {
				continue // A remark may have any quotes.
			}
			return nil, err
		}
		number, _ := reader.FieldPos(0)
		if bareQuotes && strings.Contains(strings.Join(cells, ""), "\n") {
			// A quote that is never closed has swallowed the rows after it.
			return nil, &csv.ParseError{StartLine: number, Err: csv.ErrQuote}
		}
		if r := rowOf(number, cells); !isRemark(lineAt(lines, number), r, len(rows) == 0) {
			rows = append(rows, r)
		}
	}
}

// isRemark tells a remark from a row, which may begin with # or > too.
func isRemark(line text.Line, r row, isFirst bool) bool {
	switch {
	case !isAside(line): // Excel's "sep=;" is the only remark without a mark.
		return strings.HasPrefix(line.Text, "sep=")
	case len(line.Text) < 2 || !strings.ContainsAny(line.Text[:1], "#>"): // ---
		return true
	case strings.ContainsAny(line.Text[1:2], "#> "): // # The swamp, by night
		return true
	case text.IsDigits(line.Text[1:2]): // >10,Wolves
		return false
	case r.filled() < 2: // #swamp
		return true
	default: // "#swamp,old" is a remark only above the table, where "#,Obstacle" is the head.
		return isFirst && r.cells[0] != "#"
	}
}

// rejoinCells mends each row that has more cells than the head because its text lacked quotes,
// as in "1,Mud, and flies". That is sure only if the last column is the only one with text.
func (t table) rejoinCells(separator rune) error {
	width := len(t.head.cells)
	switch {
	case separator != ',' && separator != ';': // Text has no other separator in it.
		return nil
	case width == 0:
		return nil
	case width == 1 && roleOf(t.head.cells[0]) == otherText: // A title says nothing of the width.
		return nil
	}
	comma := string(separator) + " "
	for i, r := range t.body {
		if len(r.cells) <= width || !slices.ContainsFunc(r.cells[width:], isFilled) {
			continue
		}
		before, pieces := r.cells[:width-1], r.cells[width-1:]
		if slices.ContainsFunc(before, isText) {
			return text.ErrorAt(r.line, "this row has more cells than the head: "+
				"put quotes round the text that has a %q in it", separator)
		}
		t.body[i].cells = append(before, strings.TrimRight(strings.Join(pieces, comma), comma))
	}
	return nil
}
