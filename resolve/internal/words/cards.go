package words

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/roll"
)

// An opening is an argument of round: a side's dice or totals, or else its real cards.
type opening struct {
	Team    *roll.Team
	Holding Holding
}

func (o *opening) UnmarshalText(word []byte) error {
	team := new(roll.Team)
	err := team.UnmarshalText(word)
	first, _, _ := strings.Cut(string(word), ",")
	switch {
	case err == nil:
		o.Team = team
	case isHand(first):
		return o.Holding.UnmarshalText(word)
	}
	return err
}

// A Holding is a hand, an obstacle roll, or a hand and then its roll.
type Holding struct {
	Hand    HandText
	Attempt *roll.Trait
}

func (d *Holding) UnmarshalText(word []byte) error {
	if attempt, err := roll.ParseTrait(string(word)); err == nil {
		d.Attempt = &attempt
		return nil
	}
	if isHand(string(word)) {
		return d.Hand.UnmarshalText(word)
	}
	cut := strings.LastIndexAny(string(word), ", ")
	last := string(word[cut+1:])
	attempt, err := roll.ParseTrait(last)
	switch {
	case err == nil:
		d.Attempt = &attempt
		return d.Hand.UnmarshalText(word[:cut])
	case isHand(last):
		return d.Hand.UnmarshalText(word)
	case strings.TrimRight(last, "0123456789") != last: // no card ends in a digit
		return err
	}
	return fmt.Errorf("%q is neither a card such as 9C nor a roll such as d6, 7, pass or fail", last)
}

func isHand(word string) bool { return new(HandText).UnmarshalText([]byte(word)) == nil }

// AnyCards reports whether any of the arguments gives a hand.
func AnyCards[T interface{ HasCards() bool }, P Parser[T]](args []Named[T, P]) bool {
	return slices.ContainsFunc(args, func(arg Named[T, P]) bool { return arg.Value.HasCards() })
}
