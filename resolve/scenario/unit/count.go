package unit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve/fight"
)

// countInName finds the count in a block's heading such as "Four orcs" or "Orcs - 6", or gives 0.
// A number counts only beside a plural, since "Two Face" and "Guard - 2" are one fighter each.
func countInName(name string) int {
	if found := dashedCount.FindStringSubmatch(name); found != nil {
		count, _ := strconv.Atoi(found[2]) // One that overflows is too large as well.
		if count <= fight.MaxFighters && isPlural(found[1]) {
			return count
		}
	}
	first, rest, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(name), "a "), " ")
	if isPlural(strings.TrimPrefix(rest, "of the ")) {
		return numberWords[first]
	}
	return 0
}

var dashedCount = regexp.MustCompile(`^(.*?) ?[\p{Pd}−] ?(\d+)$`)

var numberWords = byWord(map[int][]string{
	2: {"two", "שני", "שתי"}, 3: {"three", "שלושה", "שלוש"}, 4: {"four", "ארבעה", "ארבע"},
	5: {"five", "חמישה", "חמש"}, 6: {"six", "שישה", "שש"}, 7: {"seven", "שבעה", "שבע"},
	8: {"eight", "שמונה"}, 9: {"nine", "תשעה", "תשע"}, 10: {"ten", "עשרה", "עשר"},
	11: {"eleven"}, 12: {"twelve", "dozen", "תריסר"}, 13: {"thirteen"}, 14: {"fourteen"},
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

// isPlural reports whether the noun of a name is one for many. That is its last word, or the last
// before a word such as "of": "orc archers" and "men of Dale" are, and "Fingers Jack" is not.
func isPlural(name string) bool {
	noun := strings.TrimSpace(afterNoun.Split(strings.ToLower(name), 2)[0])
	if strings.HasSuffix(noun, "ss") { // boss
		return false
	}
	return slices.ContainsFunc(pluralEndings, func(ending string) bool {
		return strings.HasSuffix(noun, ending)
	})
}
