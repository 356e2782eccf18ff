package terrain

import (
	"regexp"
	"strings"

	"skirmish/resolve/internal/text"
)

var (
	cellBreak = regexp.MustCompile(`\|\||!!`)
	cellStyle = regexp.MustCompile(`^ *\w+=[^|\[]*\|`) // style="color: red" |
)

// withoutWikiTables gives each row of a MediaWiki table one line, such as "| 1 | Mud |". Such a
// table runs from "{|" to "|}", has "|-" between its rows, and may have a line for each cell.
// The lines that this frees become rule lines, so that the table stays in one piece.
func withoutWikiTables(lines []text.Line) []text.Line {
	const ruleLine = "|-|"
	var rewritten []text.Line
	inTable := false
	rowStart := -1 // the index of the row that is being filled, if there is one
	for _, line := range lines {
		mark := line.Text[:min(2, len(line.Text))]
		switch {
		case mark == "{|":
			inTable = true
			line.Text = ""
		case !inTable:
		case mark == "|}":
			inTable = false
			rowStart = -1
			line.Text = ""
		case mark == "|+": // This is the caption.
			line.Text = "### " + strings.TrimSpace(line.Text[2:])
		case mark == "|-":
			rowStart = -1
			line.Text = ruleLine
		case strings.IndexAny(mark, "|!") != 0: // It is no cell, so it is left to be listed.
		case rowStart < 0:
			rowStart = len(rewritten)
			line.Text = "|" + wikiCells(line.Text)
		default:
			rewritten[rowStart].Text += wikiCells(line.Text)
			line.Text = ruleLine
		}
		rewritten = append(rewritten, line)
	}
	return rewritten
}

// wikiCells gives the cells of a line such as "| 1 || Mud", each with a bar after it.
func wikiCells(line string) string {
	var cells strings.Builder
	for _, cell := range cellBreak.Split(line[1:], -1) {
		cell = cellStyle.ReplaceAllString(cell, "")
		cells.WriteString(strings.ReplaceAll(cell, "|", `\|`) + " |")
	}
	return cells.String()
}
