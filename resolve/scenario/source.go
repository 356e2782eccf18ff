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

// Load reads the scenario. The empty Source gives the defaults, and no sides.
// An edition that is not nil replaces the file's.
func (s Source) Load(edition *roll.Edition) (Scenario, error) {
	loaded := Scenario{Rounds: defaultRounds}
	switch {
	case text.IsPath(string(s)):
		data, err := text.ReadFile(string(s))
		if err != nil {
			return Scenario{}, fmt.Errorf("cannot read the scenario: %w", err)
		}
		if loaded, err = read(string(s), data, edition); err != nil {
			return Scenario{}, err
		}
		if loaded.Terrain, err = s.beside(loaded.Terrain); err != nil {
			return Scenario{}, err
		}
	case s != "":
		data, err := builtin.ReadFile("builtin/" + string(s) + ".md")
		if err != nil {
			return Scenario{}, fmt.Errorf("no scenario is called %.40q", s)
		}
		if loaded, err = read(string(s), data, edition); err != nil {
			return Scenario{}, err
		}
		loaded.Hebrew = HebrewNames()
	}
	if edition != nil {
		loaded.Edition, loaded.namesEdition = *edition, true
	}
	return loaded, nil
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
