package ability

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// LongestName is the most words that [Match] needs.
const LongestName = 5

// spellings has each name, and each with its first word last, as in "Frenzy (Improved)".
var spellings = sync.OnceValue(func() map[string]Ability {
	all := map[string]Ability{}
	for i, r := range table {
		all[spelling(r.name)], all[spelling(r.hebrew)] = Ability(i), Ability(i)
		if first, rest, _ := strings.Cut(r.name, " "); rest != "" && rest == r.replaces {
			all[spelling(rest+first)] = Ability(i)
		}
	}
	return all
})

func spelling(name string) string { return string(appendLetters(make([]byte, 0, 64), name)) }

// appendLetters takes only the letters of a word, in lower case.
func appendLetters(letters []byte, word string) []byte {
	for _, r := range word {
		if unicode.IsLetter(r) {
			letters = utf8.AppendRune(letters, unicode.ToLower(r))
		}
	}
	return letters
}

// Named finds an ability by its whole name.
func Named(name string) (Ability, bool) {
	a, ok := spellings()[spelling(name)]
	return a, ok
}

// Match finds the longest name that the words begin with, in either language and
// with any punctuation. It uses no words if there is none.
func Match(words []string) (a Ability, used int) {
	spelt := make([]byte, 0, 64)
	for i, word := range words[:min(len(words), LongestName)] {
		start := len(spelt)
		spelt = appendLetters(spelt, word)
		letters := string(spelt[start:])
		if letters == "" || text.HasDigit(word) {
			break
		}
		if letters == "imp" || letters == "impr" {
			spelt = append(spelt[:start], "improved"...)
		}
		if found, ok := spellings()[string(spelt)]; ok {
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
