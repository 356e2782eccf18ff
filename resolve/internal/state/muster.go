package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/words"
)

// muster is the round with its troops as the line has them: who is hurt, who is
// gone, and whose turn it is.
func (s Setup) muster() (Game, error) {
	g, err := s.round()
	if err != nil {
		return g, err
	}
	g.Morale, g.Unattended, g.Closing = *s.flags.Morale, s.Unattended, s.typed.Closing
	for _, step := range []func() error{
		g.recordAllies, g.raiseTroops, g.recordLosses, g.recordOrders, g.recordGone, g.recordEnd,
	} {
		if err := step(); err != nil {
			return g, err
		}
	}
	return g, nil
}

// resume is muster for a command that plays on, and so must know the losses.
func (s Setup) resume(command string) (Game, error) {
	g, err := s.muster()
	switch {
	case err != nil:
		return g, err
	case g.HasTroops() && g.Number > 1 && len(s.hurts()) == 0:
		return g, fmt.Errorf("round %d needs the losses so far: "+
			"run the last next: line, or add --hurt none if there are none", g.Number)
	case command != "fire" && g.InMidFire():
		return g, fmt.Errorf("--turn and --closing go on with a round's shots, so they need fire, not %s", command)
	}
	g.warn(g.surplusTotals()...)
	if g.startsAfresh() { // in mid-fight they would be no news
		g.warn(g.setup.review()...)
	}
	return g, nil
}

func (g *Game) recordAllies() error {
	for n, alliance := range g.setup.flags.Ally {
		if err := g.ally(alliance); err != nil {
			return fmt.Errorf("%s%w", g.setup.file.AllyAt(n), err)
		}
	}
	return nil
}

func (g *Game) ally(alliance words.Alliance) error {
	var sides []int
	for _, name := range alliance {
		side, err := g.Glossary().Find("side", name, g.setup.roster.names)
		if err != nil {
			return err
		}
		if slices.Contains(sides, side) {
			return fmt.Errorf("%s is named twice", g.Sides[side].Name)
		}
		sides = append(sides, side)
	}
	for _, side := range sides[1:] {
		if err := g.Ally(sides[0], side); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) recordGone() error {
	var departures []fight.Departure
	for _, gone := range g.setup.typed.Gone {
		side, err := g.setup.roster.find("gone", gone.Name)
		if err != nil {
			return err
		}
		departures = append(departures, fight.Departure{Side: side, How: gone.How, Round: int(gone.Round)})
	}
	g.Depart(departures...)
	for i := range g.Forces {
		g.Forces[i].PlayersTrack = g.setup.dice[i] == nil
	}
	g.Muster()
	return nil
}

func (g *Game) recordOrders() error {
	for _, name := range g.setup.typed.Hold {
		side, err := g.setup.roster.find("hold", name)
		if err != nil {
			return err
		}
		g.Forces[side].Holds = true
	}
	if name := g.setup.typed.Turn; name != "" {
		side, err := g.setup.roster.find("turn", name)
		if err != nil {
			return err
		}
		g.Turn = g.Sides[side].Name
	}
	return nil
}

// recordEnd takes the GM's call, which may name the only side that the line knows.
func (g *Game) recordEnd() error {
	end := g.setup.End
	if end == nil {
		return nil
	}
	if end.Name == "" {
		return fmt.Errorf("--end %s needs the side: write --end SIDE=%[1]s", end.Value)
	}
	roster, i, err := g.setup.roster.sealed().place(end.Name, 0)
	if err != nil {
		return fmt.Errorf("--end %s: %w", end.Word, err)
	}
	if i == len(g.Sides) {
		g.Sides, g.Forces = append(g.Sides, resolve.Side{Name: roster.names[i]}), append(g.Forces, fight.Force{})
	}
	g.End = &resolve.End{Reason: resolve.Ending(end.Value), Side: g.Sides[i].Name}
	rest := g.Round
	rest.Sides = slices.Delete(slices.Clone(g.Sides), i, i+1)
	if g.Present() > 2 && rest.Contested() {
		g.warn(fmt.Sprintf("--end ends it for all %d sides; for the others to fight on, use --gone %s",
			g.Present(), shell.Quote(string(g.End.Side))))
	}
	return nil
}
