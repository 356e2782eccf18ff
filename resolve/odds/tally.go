package odds

import (
	"math"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// Fight holds the simulated chances of a whole fight.
type Fight struct {
	Trials  int
	Margin  float64 // the widest 95% half-width of any chance
	Rounds  Mean    // the number of the last round
	Endings map[resolve.Ending]float64
	Sides   []Force
}

// A Force holds one side's chances.
type Force struct {
	Holds, Beaten, Retreats float64   // a side holds if it is left with no enemy
	Out                     Mean      // the fighters out, with those who were out already
	Losses                  []float64 // the chance of 0 out, of 1, and so on
	WildCards               []WildCard
	PlayerOut               *float64 // the chance that any player is out; nil without players
}

// A WildCard holds the chances of a Wild Card or a player.
type WildCard struct {
	Name   resolve.Name
	Out    float64
	Wounds Mean
}

// A Mean comes with its own 95% half-width.
type Mean struct{ Value, Margin float64 }

// z95 is the half-width of a 95% interval, in standard deviations.
const z95 = 1.96

var endings = [...]resolve.Ending{
	resolve.Beaten, resolve.Retreats, resolve.Ambush, resolve.NoDecision, resolve.Left,
}

// A tally counts in whole numbers, whose sums do not depend on their order.
type tally struct {
	rounds, endings histogram
	sides           []sideTally
}

type sideTally struct {
	fates, out histogram
	playersOut histogram
	units      []struct{ out, wounds histogram }
}

// What becomes of a side.
const (
	undecided = iota
	holds
	beaten
	retreats
)

// A histogram counts how often each small number came up.
type histogram []int

func (h *histogram) add(value, times int) {
	if value >= len(*h) {
		*h = append(*h, make(histogram, value+1-len(*h))...)
	}
	(*h)[value] += times
}

func (h *histogram) addAll(other histogram) {
	for value, times := range other {
		h.add(value, times)
	}
}

func newTally(f *fight.Fight) *tally {
	t := &tally{sides: make([]sideTally, len(f.Sides))}
	for i, force := range f.Forces {
		t.sides[i].units = make([]struct{ out, wounds histogram }, len(force.Units))
	}
	return t
}

func (t *tally) count(f *fight.Fight) {
	t.rounds.add(f.Number, 1)
	for i, ending := range endings {
		if f.End.Reason == ending {
			t.endings.add(i, 1)
		}
	}
	for i := range t.sides {
		side := &t.sides[i]
		fate := undecided
		switch gone := f.Sides[i].Gone; {
		case gone == resolve.Beaten:
			fate = beaten
		case gone == resolve.Retreats:
			fate = retreats
		case f.Holds(i):
			fate = holds
		}
		inFight, atStart := f.Forces[i].Strength()
		side.fates.add(fate, 1)
		playersLeft, players := f.Forces[i].Players()
		side.playersOut.add(min(players-playersLeft, 1), 1)
		side.out.add(atStart-inFight, 1)
		for j := range side.units {
			if unit := &f.Forces[i].Units[j]; unit.Kind != fight.Extra {
				side.units[j].out.add(unit.Out, 1)
				side.units[j].wounds.add(unit.Wounds, 1)
			}
		}
	}
}

func (t *tally) add(other *tally) {
	t.rounds.addAll(other.rounds)
	t.endings.addAll(other.endings)
	for i, side := range other.sides {
		t.sides[i].fates.addAll(side.fates)
		t.sides[i].out.addAll(side.out)
		t.sides[i].playersOut.addAll(side.playersOut)
		for j, unit := range side.units {
			t.sides[i].units[j].out.addAll(unit.out)
			t.sides[i].units[j].wounds.addAll(unit.wounds)
		}
	}
}

func (t *tally) chances(f *fight.Fight) Fight {
	result := Fight{
		Trials:  t.rounds.total(),
		Rounds:  t.rounds.mean(),
		Endings: map[resolve.Ending]float64{},
	}
	chance := func(h histogram, value int) (p float64) {
		if value < len(h) {
			p = float64(h[value]) / float64(result.Trials)
		}
		result.Margin = max(result.Margin, result.MarginOf(p))
		return p
	}
	for i, ending := range endings {
		// No rule makes a side leave, so that ending is listed only if the GM's line brought it.
		if p := chance(t.endings, i); p > 0 || ending != resolve.Left {
			result.Endings[ending] = p
		}
	}
	for i, side := range t.sides {
		force := Force{
			Holds:    chance(side.fates, holds),
			Beaten:   chance(side.fates, beaten),
			Retreats: chance(side.fates, retreats),
			Out:      side.out.mean(),
		}
		for out := range f.Forces[i].Size() + 1 {
			force.Losses = append(force.Losses, chance(side.out, out))
		}
		for j, unit := range f.Forces[i].Units {
			if unit.Kind == fight.Player && unit.Count > 0 {
				anyOut := side.playersOut.mean().Value
				force.PlayerOut = &anyOut
			}
			if unit.Kind != fight.Extra && unit.Count > 0 {
				card := WildCard{
					Name:   unit.Name,
					Out:    chance(side.units[j].out, 1),
					Wounds: side.units[j].wounds.mean(),
				}
				force.WildCards = append(force.WildCards, card)
			}
		}
		result.Sides = append(result.Sides, force)
	}
	return result
}

func (h histogram) total() (n int) {
	for _, times := range h {
		n += times
	}
	return n
}

func (h histogram) mean() Mean {
	n := float64(h.total())
	var sum, squares float64
	for value, times := range h {
		sum += float64(value) * float64(times)
		squares += float64(value*value) * float64(times)
	}
	mean := sum / n
	// The 1 keeps a few trials that happen to agree from claiming certainty.
	return Mean{mean, z95 * math.Sqrt(max(0, squares-n*mean*mean)+1) / n}
}

// MarginOf is the 95% half-width of one chance. It is that of Wilson's interval,
// which holds for few trials and rare events too.
func (f Fight) MarginOf(p float64) float64 {
	n := float64(f.Trials)
	return z95 * math.Sqrt(max(0, p*(1-p))*n+z95*z95/4) / (n + z95*z95)
}
