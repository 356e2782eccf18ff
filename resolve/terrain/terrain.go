// Package terrain holds the words for obstacles, disasters and blocked sight:
// built-in grounds, and a GM's own lists and tables.
//
// A file is read in these stages. Each decision is one function, in which the first case that
// fits decides.
//
//  1. Other ways to set a list or a table are rewritten as Markdown: those of wikis, forums and web
//     pages by markup.go and wikitables.go, a callout by quotes.go, and bare bars by bars.go.
//  2. read.go says which kind of file it is. Labelled lines are read by labelled.go, and go
//     straight to the last stage.
//  3. headings.go finds the headings, and roles.go says what each means. entries.go gives the
//     lines under them.
//  4. In a list, numbers.go takes off the rolls. legends.go and details.go find the lines that only
//     give rules. names.go joins an obstacle's name to its text, and wrapped.go the lines of one
//     sentence. title.go finds a title, and list.go says what each line that is left is for.
//  5. A table is cut into rows by tables.go or csv.go. Then rows.go finds its head, and columns.go
//     says what each column holds.
//  6. scenes.go sorts what was found into obstacles, disasters and things that block sight.
//  7. unplayed.go lists every line that no stage took.
//
// A word alone never takes an obstacle out of play. Only shape may: a line that is nested under an
// obstacle, a list of modifiers, or a label that could name neither a place nor an event.
//
// print.go writes the result as labelled lines, which read back the same.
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

	Title    string   // the first line of its file, if that is not played
	Unplayed []string // the rest of the text that is not played, for the GM to check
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
