package resolve

import (
	"encoding"
	"slices"
	"strings"
	"testing"

	"skirmish/cards"
	"skirmish/roll"
)

// script shows the given faces, in order, on every stream.
type script []int

func (s *script) stream(...string) roll.Source { return s }

func (s *script) IntN(int) int {
	face := (*s)[0]
	*s = (*s)[1:]
	return face - 1
}

func parsed[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](t testing.TB, text string) (value T) {
	t.Helper()
	if err := P(&value).UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return value
}

// first is round 1 of 5 for sides A, B and so on, with spaces between their teams.
func first(t testing.TB, teams string) Round {
	r := Round{Rules: Rules{Trait: roll.Tracking, Rounds: 5}, Number: 1}
	for i, team := range strings.Fields(teams) {
		r.Sides = append(r.Sides, Side{Name: Name(rune('A' + i)), Team: parsed[roll.Team](t, team)})
	}
	return r
}

// holding is round 1 of 5 for sides that track with a d6 and hold these hands.
func holding(t testing.TB, hands string) Round {
	r := first(t, strings.Repeat("d6 ", len(strings.Fields(hands))))
	for i, hand := range strings.Fields(hands) {
		r.Sides[i].Hand = parsed[cards.Hand](t, hand)
	}
	return r
}

// next is the round after r.
func next(r Round) Round {
	r.Sides = slices.Clone(r.Sides)
	r.MoveOn()
	return r
}

func play(t testing.TB, r Round, seed Seed) Round {
	t.Helper()
	r, err := Play(r, seed.Stream)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
