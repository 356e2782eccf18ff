package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Choose sets choice to the one that word names, in any letter case or language.
func Choose[T ~string](choice *T, word string, choices ...T) error {
	keyword := T(Term(word))
	if !slices.Contains(choices, keyword) {
		return fmt.Errorf("%q is unknown; %s", word, Hint(word, choices))
	}
	*choice = keyword
	return nil
}

// ChooseOrPath is [Choose], but takes a word that [IsPath] as it is.
func ChooseOrPath[T ~string](choice *T, word string, choices ...T) error {
	*choice = T(word)
	if IsPath(word) {
		return nil
	}
	if err := Choose(choice, word, choices...); err != nil {
		return fmt.Errorf("%w\nfor a file of that name, write ./%s", err, word)
	}
	return nil
}

// Hint names the choice that word was likely meant to be, or else all of them.
func Hint[T ~string](word string, choices []T) string {
	if nearest, ok := Nearest(word, choices); ok {
		return fmt.Sprintf("did you mean %s?", nearest)
	}
	return "use " + Either(choices)
}

// Either lists choices as "a, b or c".
func Either[T ~string](choices []T) string {
	words := Strings(choices)
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return strings.Join(words, "")
}

// Strings converts words of any string type to strings.
func Strings[T ~string](words []T) []string {
	untyped := make([]string, len(words))
	for i, word := range words {
		untyped[i] = string(word)
	}
	return untyped
}

// Nearest finds a choice that starts with word, or is a typo or two away from
// it. Another first letter makes another word.
func Nearest[T ~string](word string, choices []T) (nearest T, ok bool) {
	word = strings.ToLower(word)
	typed := []rune(word)
	if len(typed) == 0 {
		return "", false
	}
	// A word of four letters may have one typo, and one of seven may have two.
	tooMany := min(3, (len(typed)+2)/3)
	for _, choice := range choices {
		lower := strings.ToLower(string(choice))
		if len(typed) > len(lower)+2 || !strings.HasPrefix(lower, string(typed[0])) {
			continue
		}
		typos := levenshtein.ComputeDistance(word, lower)
		if strings.HasPrefix(lower, word) {
			typos = 0
		}
		if typos < tooMany {
			nearest, ok = choice, true
			tooMany = typos // A later choice must be nearer still.
		}
	}
	return nearest, ok
}

// IsOneOff reports whether two words differ by one letter, or by two that have changed places.
func IsOneOff(a, b string) bool {
	switch levenshtein.ComputeDistance(a, b) {
	case 1: // "vigor" and "vigr"
		return true
	case 2: // "vigor" and "vigro"
		return slices.Equal(sortedLetters(a), sortedLetters(b))
	default:
		return false
	}
}

func sortedLetters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
