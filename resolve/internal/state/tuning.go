package state

import (
	"slices"

	"skirmish/resolve/fight"
)

// A Tuning is a range of numbers to try for a unit.
type Tuning struct {
	Unit     fight.Place
	From, To int
}

// Tunings are the game with each number of its Tuning, or else just itself.
func (g Game) Tunings() (games []Game, err error) {
	if g.Tuning == nil {
		return []Game{g}, nil
	}
	for count := g.Tuning.From; count <= g.Tuning.To; count++ {
		tuned, err := g.with(count)
		if err != nil {
			return nil, err
		}
		games = append(games, tuned)
	}
	return games, nil
}

func (g Game) with(count int) (Game, error) {
	s := *g.setup
	s.tuned = &count
	tuned, err := s.muster()
	if err != nil {
		return g, err
	}
	g.Sides, g.Forces, g.LastGone = slices.Clone(g.Sides), tuned.Forces, tuned.LastGone
	for i := range g.Sides {
		g.Sides[i].Gone = tuned.Sides[i].Gone
		if g.Sides[i].Gone != "" && !g.InMidFire() {
			g.Sides[i].Hand = nil
		}
	}
	return g, nil
}
