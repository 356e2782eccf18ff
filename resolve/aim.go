package resolve

import (
	"fmt"

	"skirmish/cards"
	"skirmish/resolve/internal/text"
)

// An Aim is the range of an attack, named or taken from a card.
// The zero Aim is no range given, which is as good as short.
type Aim struct {
	row  Row
	card cards.Card
}

// Range is the range of the attack.
func (a Aim) Range() Range { return a.row.Range }

// Card is the card that set the range, if any did.
func (a Aim) Card() cards.Card { return a.card }

// UnmarshalText reads long, medium or short, or a card or hand that allows an attack.
func (a *Aim) UnmarshalText(word []byte) error {
	for _, row := range table {
		if row.Range.Reaches() && text.Term(string(word)) == row.Range.String() {
			*a = Aim{row: row}
			return nil
		}
	}
	var hand cards.Hand
	if hand.UnmarshalText(word) != nil || len(hand) == 0 {
		return fmt.Errorf("%q is not a range: write a card such as 9D, or long, medium or short", word)
	}
	verdict := Rules{}.Judge([]cards.Card{hand.Top()}, 0)
	switch {
	case !verdict.Row.Range.Reaches():
		return fmt.Errorf("%q allows no attack: a two is out of range", word)
	case verdict.Status == Blocked:
		return fmt.Errorf("%q allows no attack: its line of sight is blocked", word)
	}
	*a = Aim{verdict.Row, hand.Top()}
	return nil
}

func (a Aim) String() string {
	if a.card != cards.None {
		return a.card.String()
	}
	return a.row.Range.String()
}

// Choices lists the ranges that can be named.
func (Aim) Choices() []string { return []string{Long.String(), Medium.String(), Short.String()} }
