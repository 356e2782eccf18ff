// Package terrain holds the words for obstacles, disasters and blocked sight:
// built-in grounds, and a GM's own lists and tables.
package terrain

import (
	"embed"
	"fmt"
	"path"
	"path/filepath"
	"slices"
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

// parse reads a terrain file: labelled lines, a table, or a list. The name is
// for errors and warnings, and says whether the file is CSV.
func parse(name string, data []byte) (_ Terrain, warnings []string, _ error) {
	r := reader{isCSV: strings.EqualFold(filepath.Ext(name), ".csv")}
	err := r.read(text.Decode(data))
	if err == nil && len(r.Obstacles)+len(r.Blocks) == 0 {
		err = text.ErrorAt(1, "the file has no obstacles: write one on each line")
	}
	if err != nil {
		return Terrain{}, nil, fmt.Errorf("%s:%w", name, err)
	}
	if r.nested.Number == 0 {
		return r.Terrain, nil, nil
	}
	warning := fmt.Sprintf("%s:%d: %.40q is read as an entry of its own, like the item that it is under; "+
		"to make them one, take off its bullet", name, r.nested.Number, r.nested.Content)
	return r.Terrain, []string{warning}, nil
}

// A reader gathers the scenes of a file.
type reader struct {
	Terrain
	isCSV  bool
	nested text.Line // the first item of a list that is inside another, if there is one
}

// maxListLines leaves room for a d1000 table with blank lines between its entries.
const maxListLines = 3000

func (r *reader) read(file string) error {
	lines, err := text.Lines(file)
	if err != nil {
		return err
	}
	if err := checkLines(lines); err != nil {
		return err
	}
	if isLabelled(lines) {
		return r.readLabelled(lines)
	}
	if len(lines) > maxListLines {
		return tooLong(lines[maxListLines])
	}
	if slices.ContainsFunc(lines, text.Line.InTable) {
		return r.readTables(markdownTables(lines)...)
	}
	if separator := separatorOf(lines, r.isCSV); separator != 0 {
		return r.readCSV(file, lines, separator)
	}
	return r.readList(lines)
}

// checkLines refuses control characters, and a list that is surely too long before it is parsed.
func checkLines(lines []text.Line) error {
	unlabelled := 0
	for _, line := range lines {
		if line.Text == "" || line.Text[0] == '#' {
			continue
		}
		if !text.Printable(line.Text) {
			return text.ErrorAt(line.Number, fmt.Sprintf("%.40q holds a control character", line.Text))
		}
		if line.Text[0] != '>' && !strings.Contains(line.Text, ":") {
			unlabelled++
		}
		if unlabelled > maxListLines {
			return tooLong(lines[maxListLines])
		}
	}
	return nil
}

func tooLong(at text.Line) error {
	return text.ErrorAt(at.Number, fmt.Sprintf("a list or table is too long: %d lines at most", maxListLines))
}

// isAside reports whether a line is one that no kind of file reads out: a
// remark, a heading, or no text at all.
func isAside(line text.Line) bool {
	if line.Kind == text.Blank || line.Kind == text.Rule || strings.ContainsAny(line.Text[:1], "#>") {
		return true
	}
	return strings.HasPrefix(line.Text, "```") || strings.HasPrefix(strings.TrimSpace(line.Raw), "<!--")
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
		fmt.Fprintf(&file, "%s: %s\n", obstacle, scene.Text)
		if scene.Disaster != "" {
			fmt.Fprintf(&file, "%s: %s\n", disaster, scene.Disaster)
		}
		file.WriteString("\n")
	}
	for _, scene := range t.Blocks {
		fmt.Fprintf(&file, "%s: %s\n", blocked, scene.Text)
	}
	return file.String()
}

// builtin has a folder for each language, with a file for each ground.
//
//go:embed builtin
var builtin embed.FS

// A Source is the name of a built-in terrain, or the path of a file.
type Source string

// None is the plain ground, which also undoes the terrain of an alias.
const None Source = "none"

// Builtin lists the built-in terrains.
func Builtin() []Source {
	files, _ := builtin.ReadDir("builtin/en") // embedded, so it is there
	names := make([]Source, len(files))
	for i, file := range files {
		names[i] = Source(strings.TrimSuffix(file.Name(), ".txt"))
	}
	return names
}

// UnmarshalText checks a built-in name, but leaves a file unread.
func (s *Source) UnmarshalText(word []byte) error {
	return text.ChooseOrPath(s, string(word), append(Builtin(), None)...)
}

// Choices lists the names that a shell can complete.
func (Source) Choices() []string { return text.Strings(append(Builtin(), None)) }

// Load reads the terrain, and warns of what may be read otherwise than it was
// meant. A built-in one comes in the given language.
func (s Source) Load(language string) (_ Terrain, warnings []string, err error) {
	var data []byte
	switch {
	case s == "" || s == None:
		return Terrain{}, nil, nil
	case text.IsPath(string(s)):
		data, err = text.ReadFile(string(s))
	default:
		data, err = builtin.ReadFile(path.Join("builtin", language, string(s)+".txt"))
	}
	if err != nil {
		return Terrain{}, nil, fmt.Errorf("cannot read the terrain: %w", err)
	}
	return parse(string(s), data)
}
