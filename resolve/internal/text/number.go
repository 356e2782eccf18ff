package text

import (
	"fmt"
	"strconv"
	"strings"
)

// ParseNumber reads a whole number within bounds. It is always decimal, where
// Kong would take 010 for octal.
func ParseNumber[T ~int](n *T, word string, low, high int) error {
	value, err := strconv.Atoi(TidyNotation(word))
	if err != nil || value < low || value > high {
		return fmt.Errorf("%.40q is not a whole number from %d to %d", word, low, high)
	}
	*n = T(value)
	return nil
}

// IsDigit knows only 0 to 9.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// HasDigit reports whether there is one in a word.
func HasDigit(word string) bool { return strings.ContainsFunc(word, IsDigit) }

// IsDigits reports whether word is digits, and at least one.
func IsDigits(word string) bool { return word != "" && strings.TrimLeftFunc(word, IsDigit) == "" }
