package odds

import (
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

// meetings sorts the pairs of highest cards into the hundred or so kinds that
// the rules tell apart.
type meetings struct {
	verdicts []resolve.Verdict // each once
	kinds    [][2]int          // the two sides' verdicts, by index
	kindOf   [tops][tops]uint16
	scratch  pairTable
}

func (m *meetings) judge(rules resolve.Rules) {
	var likely [2][tops]int // what each side's card meant when it was last judged
	for a := range tops {
		for b := range tops {
			pair := []cards.Card{cards.Card(a), cards.Card(b)}
			var kind [2]int
			for side, card := range pair {
				kind[side] = intern(&m.verdicts, rules.Judge(pair, side), likely[side][card])
				likely[side][card] = kind[side]
			}
			m.kindOf[a][b] = uint16(intern(&m.kinds, kind, int(m.kindOf[max(0, a-1)][b])))
		}
	}
}

// intern gives the index of value in list, adding it if need be.
func intern[T comparable](list *[]T, value T, likely int) int {
	if likely < len(*list) && (*list)[likely] == value {
		return likely
	}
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
		m.scratch.deal(counts[winner], counts[1-winner])
		for high := range tops {
			for low, chance := range m.scratch[high][:high] {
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
