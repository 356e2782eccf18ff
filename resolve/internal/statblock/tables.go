package statblock

import (
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

func plainCells(row text.Line) (cells []string) {
	for _, cell := range row.Cells {
		cells = append(cells, plain(cell))
	}
	return cells
}

// headsColumns reports whether the first row names what the cells under it hold:
// weapons, or one value each.
func headsColumns(rows []text.Line) bool {
	below := 1
	if hasDivider(rows) {
		below++
	}
	head := plainCells(rows[0])
	if len(rows) <= below || len(rows[below].Cells) == 0 || slices.ContainsFunc(head, text.HasDigit) {
		return false
	}
	return listsWeapons(head) || isValue(plain(rows[below].Cells[0]))
}

func hasDivider(rows []text.Line) bool { return len(rows) > 1 && rows[1].Kind == text.Divider }

func listsWeapons(head []string) bool {
	return slices.ContainsFunc(head, func(cell string) bool { return detailLabels[text.Term(cell)] == damage })
}

func isValue(cell string) bool {
	ts := scan(nil, []flatLine{{text: cell}})
	return len(ts) > 0 && (ts[0].kind == number || ts[0].kind == dice)
}

// rowText is a row as it would be written on a line.
func rowText(head, cells []string) string {
	var pairs []string
	for i, cell := range cells {
		switch {
		case cell == "":
		case i < len(head) && (i > 0 || !listsWeapons(head)):
			pairs = append(pairs, head[i]+": "+cell+";")
		case i == 0 && len(head) == 0 && !strings.ContainsAny(cell, ":0123456789"):
			pairs = append(pairs, cell+":")
		default:
			pairs = append(pairs, cell)
		}
	}
	if listsWeapons(head) && len(pairs) > 0 {
		return itemMark + "Gear: " + pairs[0] + " (" + strings.Join(pairs[1:], " ") + ")"
	}
	return itemMark + strings.Join(pairs, " ")
}
