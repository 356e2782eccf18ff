// Package cards is the Savage Worlds action deck: 54 cards in a strict order,
// their notation, and one deal for any number of hands.
package cards

import "slices"

// A Card is its own place in the order of the deck, from 1 for the two of
// clubs to [DeckSize] for the red Joker, so the higher card compares as greater.
type Card uint8

// The cards that have no suit.
const (
	None       Card = 0 // no card; lower than any
	BlackJoker Card = 53
	RedJoker   Card = 54
)

// DeckSize counts the cards in the deck.
const DeckSize = int(RedJoker)

// A Rank is a number from 2 to 10, or one of the constants.
type Rank int

// The ranks above ten.
const (
	Jack Rank = 11 + iota
	Queen
	King
	Ace
	Joker
)

// A Suit decides between cards of equal rank.
type Suit int

// The suits, from the lowest.
const (
	NoSuit Suit = iota
	Clubs
	Diamonds
	Hearts
	Spades
)

// Rank is the card's rank, or 0 for [None].
func (c Card) Rank() Rank {
	if c == None {
		return 0
	}
	return Rank(c-1)/4 + 2
}

// Suit is the card's suit. A Joker has none.
func (c Card) Suit() Suit {
	if c == None || c >= BlackJoker {
		return NoSuit
	}
	return Suit(c-1)%4 + Clubs
}

// A Hand is the cards that one side holds. This package gives them highest first.
type Hand []Card

// Top is the highest card, or [None].
func (h Hand) Top() Card {
	if len(h) == 0 {
		return None
	}
	return slices.Max(h)
}

func (h Hand) sort() {
	slices.Sort(h)
	slices.Reverse(h)
}
