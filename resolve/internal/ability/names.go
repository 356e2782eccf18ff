package ability

import (
	"strings"
	"sync"
	"unicode"

	"skirmish/resolve/internal/text"
)

// LongestName is the most words that [Match] needs.
const LongestName = 5

// spellings has each name, and each with its first word last, as in "Frenzy (Improved)".
var spellings = sync.OnceValue(func() map[string]Ability {
	all := map[string]Ability{}
	for i, r := range table {
		all[plain(r.name)], all[plain(r.hebrew)] = Ability(i), Ability(i)
		if first, rest, _ := strings.Cut(r.name, " "); rest != "" && rest == r.replaces {
			all[plain(rest)+plain(first)] = Ability(i)
		}
	}
	return all
})

// plain leaves only the letters, in lower case.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Named finds an ability by its whole name.
func Named(name string) (Ability, bool) {
	a, ok := spellings()[plain(name)]
	return a, ok
}

// Match finds the longest name that the words begin with, in either language and
// with any punctuation. It uses no words if there is none.
func Match(words []string) (a Ability, used int) {
	spelling := ""
	for i, word := range words[:min(len(words), LongestName)] {
		letters := plain(word)
		if letters == "" || text.HasDigit(word) {
			break
		}
		if letters == "imp" || letters == "impr" {
			letters = "improved"
		}
		spelling += letters
		if found, ok := spellings()[spelling]; ok {
			a, used = found, i+1
		}
	}
	// In "Dodge, Improved Frenzy" the word belongs to what follows it.
	if used > 1 && table[a].replaces != "" && !strings.HasPrefix(words[used-1], "(") {
		if _, next := Match(words[used-1:]); next > 1 {
			return Match(words[:used-1])
		}
	}
	return a, used
}

// Count is how many abilities there are, and Everything is the set of them.
const (
	Count      = len(table)
	Everything = Set(1)<<Count - 1
)
