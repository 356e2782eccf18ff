package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// standing is the round with its troops as the line has them: who is hurt,
// who is gone, and whose turn it is.
func (s Scenario) standing() (Game, error) {
	g, err := s.round()
	if err != nil {
		return g, err
	}
	if g.Forces, err = g.scenario.forces(); err != nil {
		return g, err
	}
	g.Morale, g.Unattended, g.Closing = valueOr(s.state.Morale, false), s.Unattended, s.state.Closing
	for _, apply := range []func(Game) (Game, error){Game.withHurt, Game.withGone, Game.withOrders, Game.withEnd} {
		if g, err = apply(g); err != nil {
			return g, err
		}
	}
	return g, nil
}

// playing is standing for a command that plays on, and so must know the losses.
func (s Scenario) playing(command string) (Game, error) {
	g, err := s.standing()
	switch {
	case err != nil:
		return g, err
	case g.HasTroops() && g.Number > 1 && len(s.state.Hurt) == 0:
		return g, fmt.Errorf("round %d needs the losses so far: run the last next: line, or add --hurt none if there are none", g.Number)
	case command != "fire" && (g.Turn != "" || g.Closing):
		return g, fmt.Errorf("--turn and --closing go on with a round's shots, so they need fire, not %s", command)
	}
	g.Warnings = append(g.Warnings, g.surplusTotals()...)
	return g, nil
}

func (g Game) withHurt() (Game, error) {
	for _, hurt := range g.scenario.state.Hurt {
		if hurt.unit == "" {
			continue
		}
		at, err := g.findUnit(hurt.unit, -1)
		if err == nil {
			*g.Unit(at), err = hurt.applyTo(*g.Unit(at))
		}
		if err != nil {
			return g, fmt.Errorf("--hurt %s: %w", hurt, err)
		}
	}
	for i := range g.Sides {
		if g.playersRoll(i) && g.scenario.dice[i] == nil {
			g.Sides[i].Team = roll.Team{}
		}
	}
	return g, nil
}

// playersRoll reports whether a side is ask unless the command line gives it dice.
func (g Game) playersRoll(side int) bool {
	players, _ := g.Forces[side].Players()
	return players > 0 && !g.Unattended
}

// withGone takes out the sides that --gone names, and then those that --hurt has emptied.
func (g Game) withGone() (Game, error) {
	emptied := func(side int) bool {
		inFight, atStart := g.Forces[side].Strength()
		return inFight == 0 && atStart > 0
	}
	var order []int
	for _, gone := range g.scenario.state.Gone {
		i, err := g.scenario.roster.find("gone", gone.name)
		if err != nil {
			return g, err
		}
		order = slices.DeleteFunc(order, func(side int) bool { return side == i })
		if g.Sides[i].Gone = ""; gone.how != stays && (gone.how != resolve.Beaten || emptied(i) || !g.HasTroops()) {
			g.Sides[i].Gone, order = gone.how, append(order, i)
		}
	}
	for i := range g.Sides {
		if g.Sides[i].Gone == "" && emptied(i) {
			g.Sides[i].Gone, order = resolve.Beaten, append(order, i)
		}
	}
	if len(order) > 0 {
		g.LastGone = order[len(order)-1]
	}
	return g, nil
}

func (g Game) withOrders() (Game, error) {
	for _, name := range g.scenario.state.Hold {
		i, err := g.scenario.roster.find("hold", name)
		if err != nil {
			return g, err
		}
		g.Forces[i].Holds = true
	}
	if name := g.scenario.state.Turn; name != "" {
		i, err := g.scenario.roster.find("turn", name)
		if err != nil {
			return g, err
		}
		g.Turn = g.Sides[i].Name
	}
	return g, nil
}

// withEnd records the GM's call, which may name the only side that the line knows.
func (g Game) withEnd() (Game, error) {
	end := g.scenario.End
	if end == nil {
		return g, nil
	}
	if end.name == "" {
		return g, fmt.Errorf("--end %s needs the side, as in --end Germans=%[1]s", end.value)
	}
	roster, i, err := g.scenario.roster.sealed().place(end.name, 0)
	if err != nil {
		return g, fmt.Errorf("--end %s: %w", end.word, err)
	}
	if i == len(g.Sides) {
		g.Sides, g.Forces = append(g.Sides, resolve.Side{Name: roster.names[i]}), append(g.Forces, fight.Force{})
	}
	g.End = &resolve.End{Reason: resolve.Ending(end.value), Side: g.Sides[i].Name}
	if g.Present() > 2 {
		g.Warnings = append(g.Warnings, fmt.Sprintf("--end ends it for all %d sides; for the others to fight on, use --gone %s", g.Present(), g.End.Side))
	}
	return g, nil
}
