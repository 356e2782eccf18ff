package unit

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/fight"
)

// countInName finds the count in a block's heading such as "Four orcs" or "Orcs - 6", or gives 0.
func countInName(name string) int {
	count := cmp.Or(countAfterName(name), countBeforeName(name))
	if count > fight.MaxFighters {
		return 0
	}
	return count
}

// lastNumber finds what follows a dash at the end of a name, or stands in brackets there.
var lastNumber = regexp.MustCompile(`^(.*?) ?[\p{Pd}−(] ?([\pL\d]+)\)?$`)

// countAfterName reads "Orcs - 6" and "Orcs (six)". After a singular, as in "Guard - 2",
// a number tells one fighter from another.
func countAfterName(name string) int {
	found := lastNumber.FindStringSubmatch(strings.ToLower(name))
	if found == nil || !isPlural(found[1]) {
		return 0
	}
	inDigits, _ := strconv.Atoi(found[2]) // A word gives 0.
	return cmp.Or(inDigits, numberWords[found[2]])
}

// countBeforeName reads "Four orcs", but not the names "Two Face" and "Seven of Nine".
func countBeforeName(name string) int {
	count, rest := cutNumberWords(name)
	first, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "of the "): // Three of the guards
		return count
	case strings.HasPrefix(rest, "of "): // Seven of Swords
		return 0
	case unicode.IsLower(first), isPlural(rest): // Four drow, Four Orc Archers
		return count
	}
	return 0
}

// cutNumberWords reads such as "four", "twenty-five" and "a dozen" from the start of a name.
func cutNumberWords(name string) (count int, rest string) {
	rest = name
	for {
		word, after, _ := strings.Cut(rest, " ")
		tens, units, hasHyphen := strings.Cut(strings.ToLower(word), "-")
		switch {
		case tens == "a" && count == 0:
		case tens == "dozen":
			count = max(count, 1) * 12
		case numberWords[tens] == 0, hasHyphen && numberWords[units] == 0: // Two-Gun Pete
			return count, rest
		default:
			count += numberWords[tens] + numberWords[units]
		}
		rest = after
	}
}

var numberWords = byWord(map[int][]string{
	1: {"one"}, 2: {"two", "שני", "שתי"}, 3: {"three", "שלושה", "שלוש"}, 4: {"four", "ארבעה", "ארבע"},
	5: {"five", "חמישה", "חמש"}, 6: {"six", "שישה", "שש"}, 7: {"seven", "שבעה", "שבע"},
	8: {"eight", "שמונה"}, 9: {"nine", "תשעה", "תשע"}, 10: {"ten", "עשרה", "עשר"},
	11: {"eleven"}, 12: {"twelve", "תריסר"}, 13: {"thirteen"}, 14: {"fourteen"},
	15: {"fifteen"}, 16: {"sixteen"}, 17: {"seventeen"}, 18: {"eighteen"}, 19: {"nineteen"},
	20: {"twenty", "עשרים"}, 30: {"thirty"}, 40: {"forty"}, 50: {"fifty"},
})

// afterNoun finds where a name goes on after its noun, as in "knights of the lake".
var afterNoun = regexp.MustCompile(`(^| )(of|with|from|in|on|at)\b|[(\[,]|-at-| \p{Pd}`)

// pluralEndings also has the ends of words for many that have no plural of their own.
var pluralEndings = []string{
	"s", "men", "folk", "people", "children", "dead", "infantry", "cavalry", "militia", "police",
	"crew", "mice", "fish", "samurai", "ninja", "spawn", "ים", "ות",
}

// singularEndings are those of such as "boss", "succubus" and "cyclops".
var singularEndings = []string{"ss", "us", "cyclops"}

// isPlural reports whether the noun of a name is one for many. That is its last word, or the last
// before a word such as "of": "orc archers" and "men of Dale" are, and "Fingers Jack" is not.
func isPlural(name string) bool {
	noun := strings.TrimSpace(afterNoun.Split(strings.ToLower(name), 2)[0])
	endsNoun := func(ending string) bool { return strings.HasSuffix(noun, ending) }
	return slices.ContainsFunc(pluralEndings, endsNoun) &&
		!slices.ContainsFunc(singularEndings, endsNoun)
}
