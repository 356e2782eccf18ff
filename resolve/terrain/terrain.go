// Package terrain holds the words for obstacles, disasters and blocked sight:
// built-in grounds, and a GM's own lists and tables.
package terrain

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"skirmish/resolve/internal/text"
)

// A Scene is a complication put into words.
type Scene struct {
	Text     string
	Disaster string // for an obstacle: what a failed roll brings; may be empty
}

// Scenes are the scenes for one kind of complication.
type Scenes []Scene

// Pick counts n scenes on from the first, going round. With none to pick from
// it gives the zero Scene.
func (s Scenes) Pick(n int) Scene {
	if len(s) == 0 {
		return Scene{}
	}
	return s[max(n, 0)%len(s)]
}

// A Terrain is one kind of ground.
type Terrain struct {
	Obstacles Scenes
	Blocks    Scenes
}

// The labels that begin the lines of a terrain file.
const (
	obstacle = "obstacle"
	disaster = "disaster"
	blocked  = "blocked"
)

// Parse reads a terrain file: labelled lines, a table, or a list. The name is
// for errors, and says whether the file is CSV.
func Parse(name string, data []byte) (Terrain, error) {
	lines := make([]text.Line, 0, 64)
	for line, err := range text.Lines(text.Decode(withByteOrderMark(data))) {
		if err == nil && !isComment(line.Text) && !text.Printable(line.Text) {
			err = fmt.Errorf("%.40q holds a control character", line.Text)
		}
		if err != nil {
			return Terrain{}, fmt.Errorf("%s:%d: %w", name, line.Number, err)
		}
		if line.Text != "" || len(lines) > 0 && lines[len(lines)-1].Text != "" { // one blank line is as good as many
			lines = append(lines, line)
		}
	}
	ground, err := parseLines(lines, strings.EqualFold(filepath.Ext(name), ".csv"))
	if err == nil && len(ground.Obstacles)+len(ground.Blocks) == 0 {
		err = errorAt(1, "the file has no obstacles: write one on each line")
	}
	if err != nil {
		return Terrain{}, fmt.Errorf("%s:%w", name, err)
	}
	return ground, nil
}

// maxListLines leaves room for a d1000 table with blank lines between its entries.
const maxListLines = 3000

func parseLines(lines []text.Line, isCSV bool) (Terrain, error) {
	if isLabelled(lines) {
		return parseLabelled(lines)
	}
	if len(lines) > maxListLines {
		return Terrain{}, errorAt(lines[maxListLines].Number, fmt.Sprintf("a list or table is too long: %d lines at most", maxListLines))
	}
	if tables := markdownTables(lines); len(tables) > 0 {
		return parseTables(tables...)
	}
	if separator := separatorOf(lines, isCSV); separator != 0 {
		rows, err := csvRows(lines, separator)
		if err != nil {
			return Terrain{}, err
		}
		return parseTables(table{rows: rows})
	}
	return parseList(lines)
}

func errorAt(line int, message string) error { return fmt.Errorf("%d: %s", line, message) }

// isComment takes in Markdown's headings too.
func isComment(line string) bool { return strings.HasPrefix(line, "#") }

// isAside reports whether a line is one that no kind of file reads out.
func isAside(line string) bool {
	return line == "" || isComment(line) || line[0] == '>' || text.IsRule(line) || strings.HasPrefix(line, "```") || strings.HasPrefix(line, "<!--")
}

// withByteOrderMark lets UTF-16 without one open too, if it begins in ASCII.
func withByteOrderMark(data []byte) []byte {
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		return append([]byte{0xFE, 0xFF}, data...)
	case 1:
		return append([]byte{0xFF, 0xFE}, data...)
	}
	return data
}

const preamble = `# A terrain for skirmish. Save it, edit it, and play with --terrain ./FILE.
# Each "obstacle:" may be followed by the "disaster:" that a failed roll brings.
# Each "blocked:" is something that blocks the line of sight.
`

// String is the terrain as a file, with a note on the format.
func (t Terrain) String() string {
	var file strings.Builder
	file.WriteString(preamble + "\n")
	for _, scene := range t.Obstacles {
		if fmt.Fprintf(&file, "%s: %s\n", obstacle, scene.Text); scene.Disaster != "" {
			fmt.Fprintf(&file, "%s: %s\n", disaster, scene.Disaster)
		}
		file.WriteString("\n")
	}
	for _, scene := range t.Blocks {
		fmt.Fprintf(&file, "%s: %s\n", blocked, scene.Text)
	}
	return file.String()
}
