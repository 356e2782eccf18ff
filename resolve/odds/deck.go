package odds

import (
	"sync"

	"skirmish/cards"
	"skirmish/roll"
)

// tops counts what a side's highest card can be: any card, or none.
const tops = cards.DeckSize + 1

// A pairTable has a chance for each highest card of one side, and of the other.
type pairTable [tops][tops]float64

// deal fills in the chance that the winner's highest card is [high] and the
// loser's is [low], below it. The hands come from one deck, and their sizes
// have the given chances.
//
// Deal the loser's n cards first: all but the top one lie below low. All but
// the top one of the winner's m then lie among the high-1-n cards that are left
// below high. So the chance is
//
//	C(low-1, n-1)/C(54, n) * C(high-1-n, m-1)/C(54-n, m).
func (t *pairTable) deal(winner, loser roll.Chances) {
	*t = pairTable{}
	c := binomials()
	for n, p := range loser[:min(len(loser), cards.DeckSize)] {
		var perHand [tops]float64 // the chance of one hand of m and one of n cards, at m-1
		sizes := perHand[:min(len(winner)-1, cards.DeckSize-n)]
		for i := range sizes {
			sizes[i] = p / c[cards.DeckSize][n] * winner[i+1] / c[cards.DeckSize-n][i+1]
		}
		for high := n + 1; high < tops; high++ {
			each := 0.0
			for i, hands := range c[high-1-n][:min(len(sizes), high-n)] {
				each += hands * sizes[i]
			}
			if n == 0 {
				t[high][0] = each
				continue
			}
			for low := n; low < high; low++ {
				t[high][low] += each * c[low-1][n-1]
			}
		}
	}
}

// binomials is Pascal's triangle. All its numbers are exact in a float64.
var binomials = sync.OnceValue(func() *[tops][tops]float64 {
	var c [tops][tops]float64
	for n := range c {
		c[n][0] = 1
		for k := 1; k <= n; k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return &c
})
