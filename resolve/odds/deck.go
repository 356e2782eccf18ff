package odds

import (
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

// tops is the number of values that a side's highest card can have: any card, or none.
const tops = cards.DeckSize + 1

// A pairTable has a chance for each highest card of one side, and of the other.
type pairTable [tops][tops]float64

// pairChances has the chance that the winner's highest card is [high] and the
// loser's is [low], below it. The hands come from one deck, and their sizes
// have the given chances.
//
// Deal the loser's n cards first: all but the top one lie below low. All but
// the top one of the winner's m then lie among the high-1-n cards that are left
// below high. So the chance is
//
//	C(low-1, n-1)/C(54, n) * C(high-1-n, m-1)/C(54-n, m).
func pairChances(winner, loser roll.Chances) (t pairTable) {
	for n, p := range loser[:min(len(loser), cards.DeckSize)] {
		// sizes[m-1] is the chance of one particular hand of m cards together with one of n.
		sizes := make([]float64, min(len(winner)-1, cards.DeckSize-n))
		for i := range sizes {
			ofLoser := p / choose[cards.DeckSize][n]
			sizes[i] = ofLoser * winner[i+1] / choose[cards.DeckSize-n][i+1]
		}
		for high := n + 1; high < tops; high++ {
			each := 0.0
			for i, hands := range choose[high-1-n][:min(len(sizes), high-n)] {
				each += hands * sizes[i]
			}
			if n == 0 {
				t[high][0] = each
				continue
			}
			for low := n; low < high; low++ {
				t[high][low] += each * choose[low-1][n-1]
			}
		}
	}
	return t
}

// choose[n][k] counts the ways to choose k things of n. All are exact in a float64.
var choose = pascalsTriangle()

func pascalsTriangle() (c [tops][tops]float64) {
	for n := range c {
		c[n][0] = 1
		for k := 1; k <= n; k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}

// meetings sorts the three thousand pairs of highest cards into the hundred or so
// kinds that the rules tell apart, such as "long range against an obstacle".
type meetings struct {
	verdicts []resolve.Verdict // every verdict that a side can get, each listed once
	kinds    [][2]int          // the two sides' verdicts, as indexes of verdicts
	kindOf   [tops][tops]int   // for each pair of cards, an index of kinds
}

func newMeetings(rules resolve.Rules) *meetings {
	var m meetings
	for a := range tops {
		for b := range tops {
			pair := []cards.Card{cards.Card(a), cards.Card(b)}
			first := indexIn(&m.verdicts, rules.Judge(pair, 0))
			second := indexIn(&m.verdicts, rules.Judge(pair, 1))
			m.kindOf[a][b] = indexIn(&m.kinds, [2]int{first, second})
		}
	}
	return &m
}

// indexIn gives the index of value in list, adding it if need be.
func indexIn[T comparable](list *[]T, value T) int {
	if i := slices.Index(*list, value); i >= 0 {
		return i
	}
	*list = append(*list, value)
	return len(*list) - 1
}

// chances gives the chance of each kind, from those of the sides' card counts.
func (m *meetings) chances(counts [2]roll.Chances) []float64 {
	chances := make([]float64, len(m.kinds))
	chances[m.kindOf[0][0]] = counts[0][0] * counts[1][0]
	for winner := range counts {
		pairs := pairChances(counts[winner], counts[1-winner])
		for high := range tops {
			for low, chance := range pairs[high][:high] {
				var pair [2]int
				pair[winner], pair[1-winner] = high, low
				chances[m.kindOf[pair[0]][pair[1]]] += chance
			}
		}
	}
	// A round that would overdraw the deck is refused, so it does not count.
	dealt := 0.0
	for _, chance := range chances {
		dealt += chance
	}
	for kind := range chances {
		chances[kind] /= dealt
	}
	return chances
}
