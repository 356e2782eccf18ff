package scenario

import (
	"embed"
	"fmt"
	"path/filepath"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// builtin has a file for each scenario, and the Hebrew for their names.
//
//go:embed builtin
var builtin embed.FS

// A Source is the name of a built-in scenario, or the path of a file.
type Source string

// UnmarshalText checks a built-in name, but leaves a file unread.
func (s *Source) UnmarshalText(word []byte) error {
	return text.ChooseOrPath((*string)(s), string(word), s.Choices()...)
}

// Choices lists the built-in scenarios.
func (Source) Choices() (names []string) {
	files, _ := builtin.ReadDir("builtin") // embedded, so it is there
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".md"); ok {
			names = append(names, name)
		}
	}
	return names
}

// Load reads the scenario. The empty Source is an empty File. An edition
// that is not nil will replace the file's, so its name for Tracking is known too.
func (s Source) Load(edition *roll.Edition) (File, error) {
	if s == "" {
		return File{}, nil
	}
	if !text.IsPath(string(s)) {
		data, _ := builtin.ReadFile("builtin/" + string(s) + ".md") // UnmarshalText found it
		file, err := parse(string(s), data, edition)
		file.Hebrew = HebrewNames()
		return file, err
	}
	data, err := text.ReadFile(string(s))
	if err != nil {
		return File{}, fmt.Errorf("cannot read the scenario: %w", err)
	}
	file, err := parse(string(s), data, edition)
	if err != nil {
		return file, err
	}
	file.Terrain, err = s.beside(file.Terrain)
	return file, err
}

// beside looks for a terrain file in the scenario's own folder.
func (s Source) beside(ground terrain.Source) (terrain.Source, error) {
	path := string(ground)
	if !text.IsPath(path) || filepath.IsAbs(text.ExpandHome(path)) {
		return ground, nil
	}
	path, err := filepath.Abs(filepath.Join(filepath.Dir(text.ExpandHome(string(s))), path))
	return terrain.Source(path), err
}

// HebrewNames translates the names in the built-in scenarios.
func HebrewNames() map[string]string {
	data, _ := builtin.ReadFile("builtin/he.txt") // embedded, so it is there
	glossary := map[string]string{}
	for line := range strings.Lines(string(data)) {
		if english, hebrew, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			glossary[english] = hebrew
		}
	}
	return glossary
}
