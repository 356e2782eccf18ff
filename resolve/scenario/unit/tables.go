package unit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

func plainCells(row text.Line) (cells []string) {
	for _, cell := range row.Cells {
		cells = append(cells, plain(text.Tidy(cell)))
	}
	return cells
}

// headsColumns reports whether the first row names what the cells under it hold:
// weapons, or one value each.
func headsColumns(rows []text.Line) bool {
	head, body := plainCells(rows[0]), rows[1:]
	if hasDivider(rows) {
		body = rows[2:]
	}
	switch {
	case len(body) == 0, len(body[0].Cells) == 0:
		return false
	case slices.ContainsFunc(head, text.HasDigit): // | Pace | 6 |
		return false
	case listsWeapons(head): // | Weapon | Range | Damage |
		return true
	}
	firstCell := scan(text.Line{Text: plain(body[0].Cells[0])})
	return firstCell.at(0).isValue() // | Agility | Smarts |, above | d6 | d8 |
}

// headsPairs finds "| Trait | Die |" above "| Agility | d8 |", which says nothing of the unit.
func headsPairs(rows []text.Line) bool {
	if !hasDivider(rows) || len(rows) < 3 || len(rows[2].Cells) < 2 || text.HasDigit(rows[0].Text) {
		return false
	}
	head := scan(text.Line{Text: plain(rows[0].Cells[0])})
	pair := scan(text.Line{Text: plain(rows[2].Cells[0] + " " + rows[2].Cells[1])})
	return labels[head.at(0).key] == unlabelled && len(pair.runAt(0).values) > 0
}

func hasDivider(rows []text.Line) bool { return len(rows) > 1 && rows[1].Kind == text.Divider }

func listsWeapons(head []string) bool {
	return slices.ContainsFunc(head, func(cell string) bool {
		return detailLabels[text.Term(cell)] == damage
	})
}

// rowText is a row as it would be written on a line.
func rowText(head, cells []string) string {
	isWeapon := listsWeapons(head)
	var pairs []string
	for i, cell := range cells {
		switch {
		case cell == "":
		case i == 0 && isWeapon: // This is its name.
			pairs = append(pairs, cell)
		case i < len(head): // Damage: 2d6;
			pairs = append(pairs, head[i]+": "+cell+";")
		case i == 0 && !strings.ContainsAny(cell, ":0123456789"): // the label of | Pace | 6 |
			pairs = append(pairs, cell+":")
		default:
			pairs = append(pairs, cell)
		}
	}
	if isWeapon && len(pairs) > 0 {
		return bullet + "Gear: " + pairs[0] + " (" + strings.Join(pairs[1:], " ") + ")"
	}
	return bullet + strings.Join(pairs, " ")
}

// withTabbedRows makes rows of a table of weapons that has tabs between its cells, as
// one pasted from a web page has. With only spaces an empty cell would shift the rest.
func withTabbedRows(lines []text.Line) ([]text.Line, error) {
	lines = slices.Clone(lines)
	inTable := false
	for i, line := range lines {
		isHead := line.Kind == text.Prose && headsWeapons(line.Text)
		hasTabs := strings.Contains(strings.TrimSpace(line.Raw), "\t")
		if isHead && !hasTabs {
			return lines, text.ErrorAt(line.Number, "it is not clear which column is which: "+
				"put | or a tab between the cells of this table")
		}
		continuesTable := inTable && hasTabs
		inTable = isHead || continuesTable
		if inTable {
			lines[i].Kind = text.Row
			lines[i].Cells = strings.Split(line.Raw, "\t")
		}
	}
	return lines, nil
}

// headsWeapons finds such as "Weapon Range Damage AP".
func headsWeapons(line string) bool {
	if strings.ContainsAny(line, ":,;()0123456789") {
		return false
	}
	var has [detailCount]bool
	for word := range strings.FieldsSeq(plain(line)) {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) {
			return false // It is a sentence.
		}
		has[detailLabels[strings.ToLower(word)]] = true
	}
	hasOtherColumn := has[piercing] || has[rateOfFire]
	return has[damage] && hasOtherColumn
}
