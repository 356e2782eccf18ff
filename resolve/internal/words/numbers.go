package words

import (
	"fmt"
	"strconv"
	"strings"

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
	// A Score is a number to roll against, such as Parry.
	Score int
	// A Rate is a Rate of Fire.
	Rate int
	// AP is how much armour a weapon pierces.
	AP int
	// Cover is a penalty, whether it is typed as 2 or as -2.
	Cover int

	// A CardCount is how many cards a side is dealt.
	CardCount int
)

func (n *RoundNumber) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, resolve.MaxRounds)
}
func (n *Score) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, roll.MaxTotal)
}
func (n *Rate) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, resolve.MaxRate)
}
func (n *AP) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 0, roll.MaxTotal)
}
func (n *CardCount) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 0, cards.DeckSize)
}

// A Modifier is N, or N@ROUND for that round alone.
type Modifier struct {
	Value int
	Round RoundNumber
}

func (m *Modifier) UnmarshalText(word []byte) error {
	value, round, once := strings.Cut(string(word), "@")
	if err := text.ParseNumber(&m.Value, value, -roll.MaxModifier, roll.MaxModifier); err != nil || !once {
		return err
	}
	return m.Round.UnmarshalText([]byte(round))
}

// IsPast reports whether the modifier is for a round before this one alone.
func (m Modifier) IsPast(round int) bool { return m.Round != 0 && int(m.Round) < round }

func (m Modifier) String() string {
	if m.Round == 0 {
		return strconv.Itoa(m.Value)
	}
	return fmt.Sprintf("%d@%d", m.Value, m.Round)
}

func (n *Cover) UnmarshalText(word []byte) error {
	err := text.ParseNumber(n, string(word), -roll.MaxModifier, roll.MaxModifier)
	*n = max(*n, -*n)
	return err
}

const open = "open"

func (n *Length) UnmarshalText(word []byte) error {
	if text.Term(string(word)) == open {
		*n = resolve.Open
	} else if err := text.ParseNumber(n, string(word), 1, resolve.MaxRounds); err != nil {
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
