// Package terrain holds the words for obstacles, disasters and blocked sight:
// built-in grounds, and a GM's own lists and tables.
package terrain

import (
	"embed"
	"fmt"
	"path"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A File is a terrain with the rest of the text that it was read from.
type File struct {
	resolve.Terrain

	Title    string   // the first line of its file, if that is no entry
	Unplayed []string // the rest of the file's text, so that a GM can see what was taken for no entry
}

// What begins the lines of a printed terrain.
const (
	obstacle = "obstacle"
	disaster = "disaster"
	blocked  = "blocked"

	titleMark    = "# Title: "
	unplayedMark = "> Not played: "
)

const preamble = `# A terrain for skirmish. Save it, edit it, and play with --terrain ./FILE.
# Each "obstacle:" may be followed by the "disaster:" that a failed roll brings.
# Each "blocked:" is something that blocks the line of sight.
`

// String is the terrain as a file, with a note on the format.
func (t File) String() string {
	var file strings.Builder
	file.WriteString(preamble + "\n")
	if t.Title != "" {
		file.WriteString(titleMark + t.Title + "\n\n")
	}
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
	for _, remark := range t.Unplayed {
		file.WriteString(unplayedMark + remark + "\n")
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

// Load reads the terrain. A built-in one comes in the given language.
func (s Source) Load(language string) (_ File, err error) {
	var data []byte
	switch {
	case s == "" || s == None:
		return File{}, nil
	case text.IsPath(string(s)):
		data, err = text.ReadFile(string(s))
	default:
		data, err = builtin.ReadFile(path.Join("builtin", language, string(s)+".txt"))
	}
	if err != nil {
		return File{}, fmt.Errorf("cannot read the terrain: %w", err)
	}
	return parse(string(s), data)
}
