package scenario

import (
	"fmt"
	"strconv"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/plain"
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

func (n *RoundNumber) UnmarshalText(text []byte) error { return parse(n, text, 1, resolve.MaxRounds) }
func (n *Score) UnmarshalText(text []byte) error       { return parse(n, text, 1, roll.MaxTotal) }
func (n *cardCount) UnmarshalText(text []byte) error   { return parse(n, text, 0, cards.DeckSize) }

func (n *modifier) UnmarshalText(text []byte) error {
	return parse(n, text, -roll.MaxModifier, roll.MaxModifier)
}

func (n *Cover) UnmarshalText(text []byte) error {
	err := parse(n, text, -roll.MaxModifier, roll.MaxModifier)
	*n = max(*n, -*n)
	return err
}

const open = "open"

func (n *Length) UnmarshalText(text []byte) error {
	if plain.Keyword(string(text)) == open {
		*n = resolve.Open
	} else if err := parse(n, text, 1, resolve.MaxRounds); err != nil {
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
func parse[T ~int](n *T, text []byte, low, high int) error {
	value, err := strconv.Atoi(plain.Notation(string(text)))
	if err != nil || value < low || value > high {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
	}
	*n = T(value)
	return nil
}
