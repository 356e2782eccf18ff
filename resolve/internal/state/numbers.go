package state

import (
	"fmt"
	"strconv"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// The numbers that can be typed, each with its bounds.
type (
	// A RoundNumber counts from 1.
	RoundNumber int
	// A Length is a number of rounds, or resolve.Open.
	Length int
	// A Score is a target's Parry or Toughness.
	Score int
	// Cover is a penalty, whether it is typed as 2 or as -2.
	Cover int

	modifier  int
	cardCount int
)

func (n *RoundNumber) UnmarshalText(word []byte) error { return parse(n, word, 1, resolve.MaxRounds) }
func (n *Score) UnmarshalText(word []byte) error       { return parse(n, word, 1, roll.MaxTotal) }
func (n *cardCount) UnmarshalText(word []byte) error   { return parse(n, word, 0, cards.DeckSize) }

func (n *modifier) UnmarshalText(word []byte) error {
	return parse(n, word, -roll.MaxModifier, roll.MaxModifier)
}

func (n *Cover) UnmarshalText(word []byte) error {
	err := parse(n, word, -roll.MaxModifier, roll.MaxModifier)
	*n = max(*n, -*n)
	return err
}

const open = "open"

func (n *Length) UnmarshalText(word []byte) error {
	if text.Keyword(string(word)) == open {
		*n = resolve.Open
	} else if err := parse(n, word, 1, resolve.MaxRounds); err != nil {
		return fmt.Errorf("%w, or %s", err, open)
	}
	return nil
}

func (n Length) String() string {
	if n == resolve.Open {
		return open
	}
	return strconv.Itoa(int(n))
}

// Choices lists the usual lengths for a shell to complete.
func (Length) Choices() []string { return []string{"5", "10", open} }

// parse reads decimal only, where Kong would take 010 for octal.
func parse[T ~int](n *T, word []byte, low, high int) error {
	value, err := strconv.Atoi(text.TidyNotation(string(word)))
	if err != nil || value < low || value > high {
		return fmt.Errorf("%q is not a whole number from %d to %d", word, low, high)
	}
	*n = T(value)
	return nil
}
