package unit

import (
	"strings"
	"unicode"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// longestAbility is the most words that the name of an ability can be typed in.
const longestAbility = 5

// abilitySpellings has the letters of each name in both languages.
// It has those of "Frenzy (Improved)" as well as those of "Improved Frenzy".
var abilitySpellings = func() map[string]ability.Ability {
	all := map[string]ability.Ability{}
	for a := range ability.Everything.All() {
		all[lettersOf(a.In("en"))] = a
		all[lettersOf(a.In("he"))] = a
		first, rest, _ := strings.Cut(a.String(), " ")
		if lesser, ok := a.Replaces(); ok && rest == lesser.String() {
			all[lettersOf(rest+first)] = a
		}
	}
	return all
}()

var heavyArmor = ability.Of(abilitySpellings["heavyarmor"])

// lettersOf keeps only the letters of a name, in lower case.
func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// matchAbility finds the longest name that the words begin with, whatever their
// punctuation, and says how many words it takes: none if there is no such name.
func matchAbility(words []string) (a ability.Ability, used int) {
	spelling := ""
	for i, word := range words[:min(len(words), longestAbility)] {
		letters := lettersOf(word)
		if letters == "" || text.HasDigit(word) {
			break
		}
		if letters == "imp" || letters == "impr" {
			letters = "improved"
		}
		spelling += strings.Replace(letters, "armour", "armor", 1)
		if found, ok := abilitySpellings[spelling]; ok {
			a, used = found, i+1
		}
	}
	if _, isImproved := a.Replaces(); !isImproved || used < 2 {
		return a, used
	}
	// In "Dodge, Improved Frenzy", the word Improved belongs to Frenzy and not to Dodge.
	fromLast := words[used-1:]
	if _, next := matchAbility(fromLast); next > 1 && !strings.HasPrefix(fromLast[0], "(") {
		return matchAbility(words[:used-1])
	}
	return a, used
}

// abilityAt finds the name of a played ability that begins at i, and gives the index after it.
// That is i if there is no such name.
func (ts tokens) abilityAt(i int) (a ability.Ability, end int) {
	var words []string
	var ends []int // the index after each word, and after any bracket that closes it
	for at := i; at < i+2*longestAbility && ts.mayBeInAbility(at); at++ {
		switch t := ts[at]; {
		case t.kind != word:
		case ts.at(at-1).is("(") && ts.at(at+1).is(")"):
			words = append(words, "("+t.text)
			ends = append(ends, at+2)
		default:
			words = append(words, t.text)
			ends = append(ends, at+1)
		}
	}
	if a, used := matchAbility(words); used > 0 {
		return a, ends[used-1]
	}
	return 0, i
}

// mayBeInAbility allows for the signs of "Frenzy (Imp)" and "Frenzy, Improved".
func (ts tokens) mayBeInAbility(i int) bool {
	if ts.at(i).is(",") {
		return ts.at(i+1).is("improved", "imp") && ts.at(i+2).kind != word
	}
	return ts.at(i).kind == word || ts.at(i).is("(", ")", "-")
}
