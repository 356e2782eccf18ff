package state

import (
	"embed"
	"fmt"
	"path/filepath"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/terrain"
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

func (s Source) load() (scenarioFile, error) {
	if s == "" {
		return scenarioFile{}, nil
	}
	if !text.IsPath(string(s)) {
		data, _ := builtin.ReadFile("builtin/" + string(s) + ".md") // UnmarshalText found it
		file, err := parseFile(string(s), data)
		file.glossary = hebrewNames()
		return file, err
	}
	data, err := text.ReadFile(string(s))
	if err != nil {
		return scenarioFile{}, fmt.Errorf("cannot read the scenario: %w", err)
	}
	file, err := parseFile(string(s), data)
	if path := string(file.Terrain); err == nil && text.IsPath(path) && !filepath.IsAbs(text.ExpandHome(path)) {
		path, err = filepath.Abs(filepath.Join(filepath.Dir(text.ExpandHome(string(s))), path))
		file.Terrain = terrain.Source(path)
	}
	return file, err
}

func hebrewNames() Glossary {
	data, _ := builtin.ReadFile("builtin/he.txt") // embedded, so it is there
	glossary := Glossary{}
	for line := range strings.Lines(string(data)) {
		if english, hebrew, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			glossary[english] = hebrew
		}
	}
	return glossary
}
