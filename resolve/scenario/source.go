package scenario

import (
	"embed"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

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
func (s Source) Load(edition *roll.Edition) (loaded Scenario, err error) {
	switch path := string(s); {
	case path == "":
		loaded.Rounds = defaultRounds
	case text.IsPath(path):
		loaded, err = readFile(path, edition)
	default:
		data, missing := builtin.ReadFile("builtin/" + path + ".md")
		if missing != nil {
			return Scenario{}, fmt.Errorf("no scenario is called %.40q", s)
		}
		loaded, err = read(path, data, edition)
		loaded.Hebrew = HebrewNames()
	}
	if edition != nil {
		loaded.Edition = *edition
		loaded.namesEdition = true
	}
	return loaded, err
}

// readFile reads a scenario, and looks for any terrain file in its folder.
func readFile(path string, edition *roll.Edition) (Scenario, error) {
	data, err := text.ReadFile(path)
	if err != nil {
		return Scenario{}, fmt.Errorf("cannot read the scenario: %w", err)
	}
	loaded, err := read(path, data, edition)
	if err != nil {
		return Scenario{}, err
	}
	ground := string(loaded.Terrain)
	if text.IsPath(ground) && !filepath.IsAbs(text.ExpandHome(ground)) {
		ground, err = filepath.Abs(filepath.Join(filepath.Dir(text.ExpandHome(path)), ground))
		loaded.Terrain = terrain.Source(ground)
	}
	return loaded, err
}

// HebrewNames translates the names in the built-in scenarios.
var HebrewNames = sync.OnceValue(func() text.Glossary {
	data, _ := builtin.ReadFile("builtin/he.txt") // embedded, so it is there
	return text.ParseGlossary(string(data))
})
