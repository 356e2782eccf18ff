package state

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A Glossary has the Hebrew for the names in a built-in scenario. Either can be
// typed, but dice and next: lines go by the English, so a language changes no result.
type Glossary map[string]string

// matches gives the indexes of the names that equal name, or else of those that start with it.
func (g Glossary) matches(name resolve.Name, names []resolve.Name) []int {
	var equal, longer []int
	for i, n := range names {
		if other := resolve.Name(g[string(n)]); n.Is(name) || other.Is(name) {
			equal = append(equal, i)
		} else if n.HasPrefix(name) || other.HasPrefix(name) {
			longer = append(longer, i)
		}
	}
	if len(equal) > 0 {
		return equal
	}
	return longer
}

// find wants exactly one match. What is the word for one of the names.
func (g Glossary) find(what string, name resolve.Name, names []resolve.Name) (int, error) {
	found := g.matches(name, names)
	switch len(found) {
	case 0:
		return 0, fmt.Errorf("no %s is called %.40q; %s", what, name, text.Hint(string(name), names))
	case 1:
		return found[0], nil
	}
	var candidates []resolve.Name
	for _, i := range found {
		candidates = append(candidates, names[i])
	}
	return 0, fmt.Errorf("%q could be %s: type more of the name", name, text.Either(candidates))
}

// shortest is the least of spelling that finds names[i], in lower case.
func (g Glossary) shortest(spelling string, names []resolve.Name, i int) string {
	for end := range spelling {
		if prefix := resolve.Name(spelling[:end]); end > 0 && slices.Equal(g.matches(prefix, names), []int{i}) {
			return strings.ToLower(spelling[:end])
		}
	}
	return spelling
}

// In gives a name as it is shown in a language.
func (g Glossary) In(lang, name string) string {
	if hebrew, ok := g[name]; ok && lang == "he" {
		return hebrew
	}
	return name
}

// abbreviation is the least that the GM can type for a side.
func (g Game) abbreviation(side resolve.Name) string {
	names := g.scenario.roster.names
	return g.Glossary().shortest(g.Glossary().In(g.scenario.Lang, string(side)), names, slices.Index(names, side))
}
