package unit

import (
	"strings"
	"unicode"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// longestAbility is the most words that the name of an ability can be typed in.
const longestAbility = 5

// abilitySpellings has the letters of each name in both languages, and of such as "Frenzy (Improved)".
var abilitySpellings = func() map[string]ability.Ability {
	all := map[string]ability.Ability{}
	for a := range ability.Everything.All() {
		all[lettersOf(a.In("en"))], all[lettersOf(a.In("he"))] = a, a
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
	// In "Dodge, Improved Frenzy", the word Improved belongs to Frenzy and not to Dodge.
	if _, isImproved := a.Replaces(); used > 1 && isImproved && !strings.HasPrefix(words[used-1], "(") {
		if _, next := matchAbility(words[used-1:]); next > 1 {
			return matchAbility(words[:used-1])
		}
	}
	return a, used
}
