package state

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/internal/argv"
	"skirmish/roll"
)

// Next is the command that goes on from a played round that has not ended.
func (g Game) Next(r resolve.Round) argv.Line {
	played := r.Sides
	r.Sides = slices.Clone(g.sides)
	for _, side := range played { // a complication may have left some out
		r.Sides[g.scenario.roster.index(side.Name)] = side
	}
	var line argv.Line
	switch {
	case r.Finished():
		r = r.Next()
		line = command("round", r.Sides, func(side resolve.Side) string { return side.Team.String() })
	case r.Step == resolve.Tracked:
		line = command("deal", played, func(side resolve.Side) string { return strconv.Itoa(side.Cards) })
	case r.Step == resolve.Dealt:
		line = command("resolve", played, func(side resolve.Side) string { return side.Hand.String() })
	default:
		line = command("complication", played, drawOf)
	}
	line.Flags = argv.Encode(g.scenario.stateAt(r))
	return line
}

// stateAt updates the flags that play changes. All others stay as they were given.
func (s Scenario) stateAt(r resolve.Round) State {
	next := s.state
	next.Side, next.LostLead = nil, nil
	if r.Number > 1 {
		next.Round = RoundNumber(r.Number)
	}
	knowsDice := s.dice != [maxSides]*roll.Team{}
	for _, side := range r.Sides {
		if r.Step != 0 && knowsDice { // at the start of a round they are the arguments
			next.Side = append(next.Side, Team{name: side.Name, value: side.Team.Again()})
		}
		if side.Behind >= r.Number {
			next.LostLead = append(next.LostLead, LostLead{side.Name, RoundNumber(side.Behind)})
		}
	}
	return next
}

func command(name string, sides []resolve.Side, value func(resolve.Side) string) argv.Line {
	line := argv.Line{Command: name}
	for _, side := range sides {
		line.Args = append(line.Args, string(side.Name)+"="+value(side))
	}
	return line
}

// drawOf gives a roll that was made as its total, so that it is not made twice.
func drawOf(side resolve.Side) string {
	card := side.Hand.Top().String()
	if side.Obstacle != nil {
		return card + "," + side.Obstacle.AsTyped().String()
	}
	if trait := side.ObstacleTrait(); side.Verdict.Status == resolve.Pending && trait.Kind() == roll.Ask {
		return card + "," + trait.String()
	}
	return card
}
