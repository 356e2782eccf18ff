// Package cards is the Savage Worlds action deck: 54 cards in a strict order,
// their notation, and one deal for any number of hands.
package cards

import (
	"fmt"
	"math/bits"
	"slices"
)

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

// A Source draws numbers from 0 to n-1, each equally likely.
// A math/rand/v2 Rand is one.
type Source interface {
	IntN(n int) int
}

// Deal shuffles the deck and deals a hand for each count, leaving out the
// cards in without.
//
// The places in the shuffled deck belong to the hands in rotation, so with the
// same draws from src one hand's count does not change another's cards. Only a
// hand that outgrows its places takes from what is left, bottom first.
func Deal(src Source, counts []int, without Hand) ([]Hand, error) {
	deck := shuffle(src)
	left := len(deck)
	for place, card := range deck {
		if slices.Contains(without, card) {
			deck[place] = None
			left--
		}
	}
	wanted := 0
	for _, count := range counts {
		if count < 0 || count > DeckSize {
			return nil, fmt.Errorf("cannot deal a hand of %d cards", count)
		}
		wanted += count
	}
	if wanted > left {
		return nil, fmt.Errorf("cannot deal %d cards: the deck holds %d", wanted, left)
	}

	hands := make([]Hand, len(counts))
	offer := func(hand, place int) {
		if deck[place] != None && len(hands[hand]) < counts[hand] {
			hands[hand] = append(hands[hand], deck[place])
			deck[place] = None
		}
	}
	for i := range hands {
		for place := i; place < len(deck); place += len(hands) {
			offer(i, place)
		}
	}
	for i := range hands {
		for place := range slices.Backward(deck) {
			offer(i, place)
		}
		hands[i].sort()
	}
	return hands, nil
}

// A Deck is dealt from at random, card by card. Its hands are as likely as those
// of [Deal], but it needs no shuffle. The figures of a seeded simulation depend on
// its draws. The zero Deck is whole.
type Deck struct {
	gone uint64 // bit n is set once card n is out of the deck
}

// Remove takes cards out of the deck.
func (d *Deck) Remove(cards ...Card) {
	for _, card := range cards {
		d.gone |= 1 << card
	}
}

// Draw adds n cards to a hand, in no order, or as many as are left.
func (d *Deck) Draw(src Source, hand Hand, n int) Hand {
	for n = min(n, DeckSize-bits.OnesCount64(d.gone>>1)); n > 0; {
		if card := Card(src.IntN(DeckSize) + 1); d.gone&(1<<card) == 0 {
			d.Remove(card)
			hand = append(hand, card)
			n--
		}
	}
	return hand
}

// shuffle is Fisher-Yates. It is written out because old seeds must replay,
// whatever becomes of the shuffle in math/rand.
func shuffle(src Source) []Card {
	deck := make([]Card, DeckSize)
	for i := range deck {
		deck[i] = Card(i + 1)
	}
	for i := len(deck) - 1; i > 0; i-- {
		j := src.IntN(i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck
}
