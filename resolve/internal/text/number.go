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

// IsDigits reports whether word is digits, and at least one.
func IsDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }
