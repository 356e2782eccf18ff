package terrain

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A reader gathers the scenes of a file.
type reader struct {
	File
	disasters resolve.Scenes // those that stand in a list of their own
	taken     map[int]bool   // by line number; any other line is listed as not played
}

// maxListLines leaves room for a d1000 table with blank lines between its entries.
const maxListLines = 3000

// parse reads a terrain file. The name is for errors, and says whether the file is CSV.
func parse(name string, data []byte) (File, error) {
	r := reader{taken: map[int]bool{}}
	namedCSV := strings.EqualFold(filepath.Ext(name), ".csv")
	if err := r.read(text.Decode(data), namedCSV); err != nil {
		return File{}, fmt.Errorf("%s:%w", name, err)
	}
	return r.File, nil
}

func (r *reader) read(file string, namedCSV bool) error {
	lines, err := text.Lines(file)
	if err != nil {
		return err
	}
	for _, line := range lines {
		if !text.Printable(line.Text) && line.Kind != text.Heading {
			return text.ErrorAt(line.Number, "%.40q holds a control character", line.Text)
		}
	}
	separator := separatorOf(lines, namedCSV)
	if separator == notCSV && len(lines) <= maxListLines && !isLabelled(lines) {
		lines = asMarkdown(lines)
	}
	if err := r.readByKind(file, lines, separator); err != nil {
		return err
	}
	r.dealDisasters()
	r.listTheRest(lines)
	if len(r.Obstacles)+len(r.Blocks) == 0 {
		return text.ErrorAt(1,
			"the file has no obstacles: write one on each line, with no # or > before it")
	}
	return nil
}

// asMarkdown rewrites the other ways to set a list or a table as the usual ones.
func asMarkdown(lines []text.Line) []text.Line {
	lines = withoutOtherMarkup(lines)
	lines = withoutQuotes(lines)
	return withBarsAsTables(lines)
}

// readByKind says which kind of file this is, and reads it as one.
func (r *reader) readByKind(file string, lines []text.Line, separator rune) error {
	switch {
	case isLabelled(lines): // obstacle: Deep mud.
		return r.readLabelled(lines)
	case len(lines) > maxListLines:
		return text.ErrorAt(lines[maxListLines].Number,
			"a list or table is too long: %d lines at most", maxListLines)
	case slices.ContainsFunc(lines, text.Line.InTable): // | 1 | Deep mud. |
		return r.readTables(lines)
	case separator != notCSV: // 1,Deep mud.
		return r.readCSV(file, lines, separator)
	default: // "1. Deep mud.", "- Deep mud." or just "Deep mud."
		return r.readList(entriesOf(lines))
	}
}
