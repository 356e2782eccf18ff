package state

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/argv"
	"skirmish/roll"
)

// Next is the command that goes on from a played round that has not ended.
// With troops it carries the seed, even one that was not given.
func (g Game) Next(f fight.Fight, seed resolve.Seed) argv.Line {
	played := f.Sides
	f = g.withAllSides(f)
	var line argv.Line
	switch {
	case f.Finished():
		if f, line.Command = f.Next(), "round"; g.scenario.given.Scenario == "" {
			line.Args = words(f.Sides, func(side resolve.Side) string { return side.Team.String() })
		}
	case f.Step == resolve.Tracked:
		line.Command, line.Args = "deal", words(played, func(side resolve.Side) string { return strconv.Itoa(side.Cards) })
	case f.Step == resolve.Dealt:
		line.Command, line.Args = "resolve", words(played, func(side resolve.Side) string { return side.Hand.String() })
	case !f.HasTroops():
		line.Command, line.Args = "complication", words(played, drawOf)
	case f.Turn == "" && !f.Closing:
		line.Command, line.Args = "fire", words(played, drawOf)
	default:
		line.Command, line.Args = "fire", words(played, settledDrawOf)
	}
	next := g.stateAt(f)
	if f.HasTroops() {
		next.Seed = seed
	}
	line.Flags = argv.Encode(next)
	return line
}

// withAllSides puts back the sides that a complication left out.
func (g Game) withAllSides(f fight.Fight) fight.Fight {
	if len(g.all) <= len(f.Sides) {
		return f
	}
	sides, forces := slices.Clone(g.all), make([]fight.Force, len(g.all))
	for i, side := range f.Sides {
		place := g.scenario.roster.index(side.Name)
		sides[place], forces[place] = side, f.Forces[i]
	}
	f.Sides, f.Forces = sides, forces
	return f
}

// stateAt updates the flags that play changes. All others stay as they were given.
func (g Game) stateAt(f fight.Fight) State {
	next, roster := g.scenario.given, g.scenario.roster
	// Neither can fail, since the game was set up from the same flags.
	next.Troops, _ = roster.lastTroops(next.Troops)
	next.Mod, _ = roster.lastMods(next.Mod)
	next.Mod = slices.DeleteFunc(next.Mod, func(m Mod) bool { return m.value.round != 0 && int(m.value.round) < f.Number })
	if f.Number > 1 {
		next.Round = RoundNumber(f.Number)
	}
	next.Side, next.LostLead, next.Hold = nil, nil, nil
	for i, side := range f.Sides {
		if team := side.Team.Again(); g.carriesDice(i, team, f.Step) {
			next.Side = append(next.Side, Team{name: side.Name, value: team})
		}
		if side.Behind >= f.Number {
			next.LostLead = append(next.LostLead, LostLead{side.Name, RoundNumber(side.Behind)})
		}
		if f.Forces[i].Holds {
			next.Hold = append(next.Hold, side.Name)
		}
	}
	next.Hurt, next.Gone, next.Turn, next.Closing = hurtIn(&f), goneIn(&f), f.Turn, f.Closing
	return next
}

// carriesDice reports whether the next line needs a --side for these dice.
func (g Game) carriesDice(side int, team roll.Team, step resolve.Step) bool {
	s := g.scenario
	switch {
	case s.given.Scenario == "": // at the start of a round they are the arguments
		return step != 0 && s.dice != [maxSides]*roll.Team{}
	case side >= len(s.file.Side):
		return true
	}
	return s.dice[side] != nil && (slices.ContainsFunc(team.Members(), roll.Trait.HasDice) || !g.playersRoll(side))
}

func hurtIn(f *fight.Fight) (all []Hurt) {
	for side, force := range f.Forces {
		for i, unit := range force.Units {
			if hurt, ok := hurtOf(label(f, fight.Place{Side: side, Unit: i}), unit); ok {
				all = append(all, hurt)
			}
		}
	}
	if len(all) == 0 && f.HasTroops() {
		return []Hurt{{}}
	}
	return all
}

// goneIn lists the side that went last at the end.
func goneIn(f *fight.Fight) (all []Gone) {
	for n := range f.Sides {
		if side := f.Sides[(f.LastGone+1+n)%len(f.Sides)]; side.Gone != "" {
			all = append(all, Gone{side.Name, side.Gone})
		}
	}
	return all
}

func words(sides []resolve.Side, value func(resolve.Side) string) (args []string) {
	for _, side := range sides {
		args = append(args, string(side.Name)+"="+value(side))
	}
	return args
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

// settledDrawOf gives a roll as pass or fail, which a --mod added later cannot undo.
func settledDrawOf(side resolve.Side) string {
	card := side.Hand.Top().String()
	switch {
	case side.Obstacle == nil:
		return card
	case side.Verdict.Status == resolve.Disaster:
		return card + ",fail"
	}
	return card + ",pass"
}
