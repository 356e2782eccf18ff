package state

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// Next is the command that goes on from a played round that has not ended.
// With troops it carries the seed, even one that was not given.
func (g Game) Next(f fight.Fight, seed resolve.Seed) argv.Line {
	command, argument := stepAfter(&f)
	played, pending := f.Sides, pendingIn(&f)
	f = g.withAllSides(f)
	if f.Finished() {
		f = f.Next()
		played = f.Sides
	}
	line := argv.Line{Command: command}
	if command != "round" || g.setup.typed.Scenario == "" { // a scenario has the dice
		for _, side := range played {
			line.Args = append(line.Args, string(side.Name)+"="+argument(side))
		}
	}
	next := g.stateAt(f)
	if f.HasTroops() {
		next.Seed, next.Hurt = seed, append(next.Hurt, pending...)
	}
	line.Flags = argv.Encode(next)
	return line
}

// stepAfter is the command that a round leads to, and what that takes for each side.
func stepAfter(f *fight.Fight) (command string, argument func(resolve.Side) string) {
	switch {
	case f.Finished():
		return "round", func(side resolve.Side) string { return side.Team.String() }
	case f.Step == resolve.Tracked:
		return "deal", func(side resolve.Side) string { return strconv.Itoa(side.Cards) }
	case f.Step == resolve.Dealt:
		return "resolve", func(side resolve.Side) string { return side.Hand.String() }
	case !f.HasTroops():
		return "complication", drawOf
	case f.InMidFire():
		return "fire", settledDrawOf
	}
	return "fire", drawOf
}

// withAllSides puts back the sides that a complication left out.
func (g Game) withAllSides(f fight.Fight) fight.Fight {
	if len(g.allSides) <= len(f.Sides) {
		return f
	}
	sides, forces := slices.Clone(g.allSides), make([]fight.Force, len(g.allSides))
	for i, side := range f.Sides {
		place := g.setup.roster.index(side.Name)
		sides[place], forces[place] = side, f.Forces[i]
	}
	f.Sides, f.Forces = sides, forces
	return f
}

// stateAt updates the flags that play changes. All others stay as they were given.
func (g Game) stateAt(f fight.Fight) State {
	next, roster := g.setup.typed, g.setup.roster
	// Neither can fail, since the game was set up from the same flags.
	next.Troops, _ = roster.lastTroops(nil, next.Troops)
	next.Mod, _ = roster.lastMods(next.Mod)
	next.Mod = slices.DeleteFunc(next.Mod, func(m words.Mod) bool { return m.Value.IsPast(f.Number) })
	if f.Number > 1 {
		next.Round = words.RoundNumber(f.Number)
	}
	next.Side, next.LostLead, next.Hold, next.Count = nil, nil, nil, nil
	for _, at := range g.counted {
		next.Count = append(next.Count, words.Headcount{Unit: names.Label(&f, at), Count: f.Unit(at).Count})
	}
	for i, side := range f.Sides {
		if team := side.Team.Again(); g.carriesDice(i, team, f.Step) {
			next.Side = append(next.Side, words.Team{Name: side.Name, Value: team})
		}
		if side.Behind >= f.Number {
			lost := words.LostLead{Name: side.Name, Round: words.RoundNumber(side.Behind)}
			next.LostLead = append(next.LostLead, lost)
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
	s := g.setup
	switch {
	case s.typed.Scenario == "": // at the start of a round they are the arguments
		return step != 0 && s.dice != [resolve.MaxSides]*roll.Team{}
	case side >= len(s.file.Side):
		return true
	}
	isAskedAnyway := g.HasPlayersAtTable(side) && !slices.ContainsFunc(team.Members(), roll.Trait.HasDice)
	return s.dice[side] != nil && !isAskedAnyway
}

func hurtIn(f *fight.Fight) (all []words.Hurt) {
	for _, at := range f.Places() {
		if marks := f.Unit(at).Marks(); len(marks) > 0 {
			all = append(all, words.Hurt{Unit: names.Label(f, at), Marks: marks})
		}
	}
	if len(all) == 0 && f.HasTroops() {
		return []words.Hurt{{}}
	}
	return all
}

// pendingIn has the hits on players that a round has just made.
func pendingIn(f *fight.Fight) (all []words.Hurt) {
	for _, at := range f.Places() {
		if marks := f.Unit(at).Pending.Marks(); len(marks) > 0 {
			all = append(all, words.Hurt{Unit: names.Label(f, at), Marks: marks})
		}
	}
	return all
}

func goneIn(f *fight.Fight) (all []words.Gone) {
	for _, departure := range f.Departures() {
		name := f.Sides[departure.Side].Name
		all = append(all, words.Gone{Name: name, How: departure.How, Round: words.RoundNumber(departure.Round)})
	}
	return all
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
