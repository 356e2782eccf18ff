package cli

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/odds"
)

// Odds works out a game's chances and shows them.
func (o Output) Odds(game state.Game) error {
	r := game.Round
	r.Sides = slices.DeleteFunc(slices.Clone(r.Sides), resolve.Side.Absent)
	sides, err := odds.Of(r)
	if err != nil {
		return err
	}
	return o.about(game).Show(report.Odds{Round: r, Sides: sides})
}
