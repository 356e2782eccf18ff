package line

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// Next is the command that goes on from a played fight that has not ended.
func (g *Game) Next(f fight.Fight) argv.CommandLine {
	command, value := commandAfter(&f)
	recorded := g.recordedAfter(&f, command)
	told := f.Sides // a complication may have had only some
	f = g.WithAllSides(f)
	if command == Round {
		f = f.Upcoming()
		told = f.Sides
	}
	next := argv.CommandLine{Command: string(command)}
	if command != Round || g.typed.Flags.Scenario == "" { // a scenario has the dice
		for _, side := range told {
			next.Items = append(next.Items, argv.Argument(string(side.Name)+"="+value(side)))
		}
	}
	flags := g.flagsOf(&f)
	flags.Recorded = recorded
	next.Items = append(next.Items, argv.Encode(flags)...)
	return next
}

// recordedAfter counts the lines of a round that have only recorded. The count puts the
// next line after this one in the notes, where it would otherwise look like a correction.
func (g *Game) recordedAfter(played *fight.Fight, next Command) LineCount {
	before := g.typed.Flags.Recorded
	tookNoTurn := len(played.Turns) == 0 && played.Turn == g.Turn
	staysPut := tookNoTurn && next == g.typed.Command
	switch {
	case played.Finished():
		return 0
	case staysPut && g.records:
		return min(before+1, maxLineCount)
	}
	return before
}

// Circumstances are the line's --troops, --count and --mod, as a next: line would have them.
func (g *Game) Circumstances() []argv.Item {
	flags := g.flagsOf(&g.Fight)
	return argv.Encode(Flags{Troops: flags.Troops, Count: flags.Count, Mod: flags.Mod})
}

// commandAfter is the command that a fight leads to, and what that is told of each side.
func commandAfter(f *fight.Fight) (command Command, value func(resolve.Side) string) {
	switch {
	case f.IsBetweenRounds():
		return Round, func(side resolve.Side) string { return side.Team.String() }
	case f.Step == resolve.Tracked:
		return Deal, func(side resolve.Side) string { return strconv.Itoa(side.Cards) }
	case f.Step == resolve.Dealt:
		return Resolve, func(side resolve.Side) string { return side.Hand.String() }
	case f.HasTroops():
		command = Fire
	default:
		command = Complication
	}
	// A roll that was made goes on as its total, so that it is not made twice. Once shots
	// rest on it, it goes on as pass or fail, which a --mod added later cannot undo.
	return command, func(side resolve.Side) string {
		card, inMidFire := side.Hand.Top().String(), f.InMidFire()
		switch {
		case side.Obstacle != nil && !inMidFire:
			return card + "," + side.Obstacle.AsTyped().String()
		case side.Obstacle != nil && side.Verdict.Status == resolve.Disaster:
			return card + ",fail"
		case side.Obstacle != nil:
			return card + ",pass"
		case !inMidFire && side.Verdict.Status == resolve.Pending && side.ObstacleTrait().Kind() == roll.Ask:
			return card + ",ask"
		}
		return card
	}
}

// WithAllSides puts back the sides that a complication left out.
func (g *Game) WithAllSides(f fight.Fight) fight.Fight {
	if len(g.allSides) <= len(f.Sides) {
		return f
	}
	sides, forces := slices.Clone(g.allSides), make([]fight.Force, len(g.allSides))
	for i, side := range f.Sides {
		place := g.roster.index(side.Name)
		sides[place], forces[place] = side, f.Forces[i]
	}
	f.Sides, f.Forces = sides, forces
	return f
}

// flagsOf brings up to date the flags that play changes, and writes names in full. The rest stay as they were given.
func (g *Game) flagsOf(f *fight.Fight) Flags {
	next := g.typed.Flags
	next.Side, next.Troops, next.Count, next.LostLead, next.Hurt, next.Gone, next.Hold = nil, nil, nil, nil, nil, nil, nil
	next.Turn, next.Closing = f.Turn, f.Closing
	if f.Number > 1 {
		next.Round = RoundNumber(f.Number)
	}
	next.Mod, _ = g.lastMods(next.Mod) // they have been read once
	next.Mod = slices.DeleteFunc(next.Mod, func(m scenario.Mod) bool { return m.Round != 0 && m.Round < f.Number })

	for i, side := range f.Sides {
		if team := side.Team.Again(); g.needsSideFlag(i, team, f.Step) {
			next.Side = append(next.Side, SideDice{Word{Name: side.Name}, team})
		}
		if side.Behind >= f.Number {
			next.LostLead = append(next.LostLead, LostLead{side.Name, RoundNumber(side.Behind)})
		}
		if f.Forces[i].Holds {
			next.Hold = append(next.Hold, side.Name)
		}
	}
	for _, departure := range f.Departures() {
		next.Gone = append(next.Gone, Gone{f.Sides[departure.Side].Name, departure.How, RoundNumber(departure.Round)})
	}

	for _, troop := range g.troops {
		next.Troops = append(next.Troops, troop.Troop)
	}
	for _, at := range g.counted {
		next.Count = append(next.Count, Count{Unit: label(f, at), Count: f.Unit(at).Count})
	}
	var pending []State
	for _, at := range f.Places() {
		if changes := f.Unit(at).Changes(); len(changes) > 0 {
			next.Hurt = append(next.Hurt, State{Unit: label(f, at), Changes: changes})
		}
		if changes := f.Unit(at).Pending.Changes(); len(changes) > 0 {
			pending = append(pending, State{Unit: label(f, at), Changes: changes})
		}
	}
	if f.HasTroops() && len(next.Hurt) == 0 {
		next.Hurt = []State{{}} // "none"
	}
	next.Hurt = append(next.Hurt, pending...)
	return next
}

// needsSideFlag reports whether the next line would lose a side's dice without a --side.
func (g *Game) needsSideFlag(side int, team roll.Team, step resolve.Step) bool {
	switch {
	case g.typed.Flags.Scenario == "": // at the start of a round they are the arguments
		return step != 0 && g.roster.teams != [resolve.MaxSides]*roll.Team{}
	case side >= len(g.file.Sides):
		return true
	}
	isAskedAnyway := g.HasPlayersAtTable(side) && !slices.ContainsFunc(team.Members(), roll.Trait.HasDice)
	return g.roster.teams[side] != nil && !isAskedAnyway
}
