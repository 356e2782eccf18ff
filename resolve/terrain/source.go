package terrain

import (
	"embed"
	"fmt"
	"path"
	"strings"

	"skirmish/resolve/internal/text"
)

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
func (s Source) Load(language string) (Terrain, error) {
	ground, _, err := s.Review(language)
	return ground, err
}

// Review is [Source.Load], with warnings of what may be read otherwise than it was meant.
func (s Source) Review(language string) (_ Terrain, warnings []string, err error) {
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
	return review(string(s), data)
}
