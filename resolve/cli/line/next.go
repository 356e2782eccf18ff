package line

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// Next is the command that goes on from a played fight that has not ended.
func (g *Game) Next(played fight.Fight) argv.CommandLine {
	command := commandAfter(&played)
	upcoming := g.WithAllSides(played)
	// After a complication with only some of them, the round goes on with those.
	sides := played.Sides
	if command == Round {
		upcoming = upcoming.Upcoming()
		sides = upcoming.Sides
	}

	next := argv.CommandLine{Command: string(command)}
	for i, side := range sides {
		for _, value := range g.valuesFor(command, i, side, played.InMidFire()) {
			word := Word{Name: side.Name, Value: value}
			next.Items = append(next.Items, argv.Argument(word.String()))
		}
	}
	flags := g.flagsOf(&upcoming)
	flags.Recorded = nil

	// A line with pending hits ends with a mark, so that what the GM adds to it is known.
	needsMark := upcoming.HasPendingHit() && !upcoming.InMidFire()
	if recorded := g.recordedAfter(&played, command); recorded > 0 || needsMark {
		flags.Recorded = &recorded
	}
	next.Items = append(next.Items, argv.Encode(flags)...)
	return next
}

// commandAfter is the command that a played fight leads to.
func commandAfter(f *fight.Fight) Command {
	switch {
	case f.IsBetweenRounds():
		return Round
	case f.Step == resolve.Tracked:
		return Deal
	case f.Step == resolve.Dealt:
		return Resolve
	case f.HasTroops():
		return Fire
	}
	return Complication
}

// valuesFor are the arguments that a command is given for the side with that index.
func (g *Game) valuesFor(command Command, i int, side resolve.Side, inMidFire bool) (values []string) {
	switch {
	case command == Round && g.in.typed.Flags.Scenario != "": // The scenario has its dice.
		return nil
	case command == Round:
		for _, team := range g.afterKnownDice(i, side.Team) {
			values = append(values, team.String())
		}
		return values
	case command == Deal:
		return []string{strconv.Itoa(side.Cards)}
	case command == Resolve:
		return []string{side.Hand.String()}
	}
	card := side.Hand.Top().String()
	if obstacle := obstacleValue(side, inMidFire); obstacle != "" {
		card += "," + obstacle
	}
	return []string{card}
}

// afterKnownDice puts the dice that the line knew before a team that waits for totals.
// The later word wins, and the earlier keeps the helpers' skills and serves the odds.
func (g *Game) afterKnownDice(side int, team roll.Team) []roll.Team {
	if dice := g.roster.dice[side]; dice != nil && team.Waits() {
		return []roll.Team{*dice, team}
	}
	return []roll.Team{team}
}

// obstacleValue is what follows a side's card. A roll that was made goes
// on as its total, so that it is not made twice. Once shots rest on it, it
// goes on as pass or fail, which a later --mod cannot undo.
func obstacleValue(side resolve.Side, inMidFire bool) string {
	isPending := side.Verdict.Status == resolve.Pending
	switch {
	case side.Obstacle != nil && !inMidFire:
		return side.Obstacle.AsTyped().String()
	case side.Obstacle != nil && side.Verdict.Status == resolve.Disaster:
		return "fail"
	case side.Obstacle != nil:
		return "pass"
	case isPending && side.Attempt != nil && side.Attempt.HasDice():
		// A line that only records has put this roll off.
		return side.Attempt.String()
	case isPending && !inMidFire && side.ObstacleTrait().Kind() == roll.Ask:
		return "ask"
	}
	return ""
}

// recordedAfter counts the lines of a round that have only recorded. The count puts the
// next line after this one in the notes, where it would otherwise look like a correction.
func (g *Game) recordedAfter(played *fight.Fight, next Command) LineCount {
	before := LineCount(g.in.typed.Flags.LinesRecorded())
	tookNoTurn := len(played.Turns) == 0 && played.Stage == g.Stage && played.Turn == g.Turn
	staysPut := tookNoTurn && next == g.in.typed.Command
	switch {
	case played.Finished():
		return 0
	case g.Asked == fight.Record, staysPut && g.hasRecord:
		return min(before+1, maxLineCount)
	}
	return before
}

// Carried are the flags that a next: line would have, if nothing were played and no notes taken.
func (g *Game) Carried() []argv.Item {
	flags := g.flagsOf(&g.Fight)
	flags.Notes = ""
	return argv.Encode(flags)
}

// WithAllSides puts back the sides that a complication left out.
func (g *Game) WithAllSides(f fight.Fight) fight.Fight {
	if len(g.allSides) <= len(f.Sides) {
		return f
	}
	sides := slices.Clone(g.allSides)
	forces := make([]fight.Force, len(sides))
	for i, side := range f.Sides {
		place := g.roster.index(side.Name)
		sides[place] = side
		forces[place] = f.Forces[i]
	}
	f.Sides, f.Forces = sides, forces
	return f
}

// flagsOf brings up to date the flags that play changes, and writes names
// in full. The rest stay as they were given.
func (g *Game) flagsOf(f *fight.Fight) Flags {
	next := g.in.typed.Flags
	if f.Number > 1 {
		next.Round = RoundNumber(f.Number)
	}
	next.Side = g.sideFlags(f)
	next.Troops = g.troopFlags()
	next.Count = g.countFlags(f)
	next.Mod = g.modFlags(f)
	next.LostLead = lostLeadFlags(f)
	next.Aim = g.aimFlags(f)
	next.Hurt = g.hurtFlags(f)
	next.Gone = goneFlags(f)
	next.Hold = g.holdFlags(f)
	next.Turn = ""
	if f.Stage == fight.AtTurn || f.Stage == fight.AtMorale {
		next.Turn = f.Sides[f.Turn].Name
	}
	next.Closing = f.Stage == fight.AtMorale || f.Stage == fight.Closing
	return next
}

func (g *Game) sideFlags(f *fight.Fight) (flags []SideDice) {
	for i, side := range f.Sides {
		team := side.Team.Again()
		if !g.needsSideFlag(i, team, f.Step) {
			continue
		}
		for _, team := range g.afterKnownDice(i, team) {
			flags = append(flags, SideDice{Word: Word{Name: side.Name}, Team: team})
		}
	}
	return flags
}

// needsSideFlag reports whether the next line would lose a side's dice without a --side.
func (g *Game) needsSideFlag(side int, team roll.Team, step resolve.Step) bool {
	hasScenario := g.in.typed.Flags.Scenario != ""
	switch {
	case !hasScenario && step == 0: // At the start of a round the dice are the arguments.
		return false
	case !hasScenario: // If any side has dice, all are written, which keeps their order.
		return g.roster.teams != [resolve.MaxSides]*roll.Team{}
	case side >= len(g.in.file.Sides): // The scenario lacks this side.
		return true
	case g.roster.teams[side] == nil: // The scenario's dice stand.
		return false
	case g.roster.dice[side] != nil: // The line has dice in their place.
		return true
	}
	hasDice := slices.ContainsFunc(team.Members(), roll.Trait.HasDice)
	return hasDice || !g.HasPlayersAtTable(side) // Players are asked for their totals anyway.
}

func (g *Game) troopFlags() (flags []Troop) {
	for _, troop := range g.troops {
		flags = append(flags, troop.Troop)
	}
	return flags
}

func (g *Game) countFlags(f *fight.Fight) (flags []Count) {
	for _, at := range g.counted {
		flags = append(flags, Count{Unit: label(f, at), Count: f.Unit(at).Count})
	}
	return flags
}

func lostLeadFlags(f *fight.Fight) (flags []LostLead) {
	for _, side := range f.Sides {
		if side.Behind >= f.Number {
			flags = append(flags, LostLead{Side: side.Name, Round: RoundNumber(side.Behind)})
		}
	}
	return flags
}

// hurtFlags has each unit's state, or else "none". The pending hits come
// last, so that what the GM adds answers them.
func (g *Game) hurtFlags(f *fight.Fight) []State {
	var states, pending []State
	for _, at := range f.Places() {
		if changes := f.Unit(at).Changes(); len(changes) > 0 {
			state := State{Unit: label(f, at), Changes: changes}
			if isAllFatigue(changes) {
				state.Unit = g.Names.labelBesideSides(f, at)
			}
			states = append(states, state)
		}
		if changes := f.Unit(at).Pending.Changes(); len(changes) > 0 {
			pending = append(pending, State{Unit: label(f, at), Changes: changes})
		}
	}
	if f.HasTroops() && len(states) == 0 {
		states = []State{{}}
	}
	return append(states, pending...)
}

func goneFlags(f *fight.Fight) (flags []Gone) {
	for _, gone := range f.Departures() {
		name := f.Sides[gone.Side].Name
		flags = append(flags, Gone{Side: name, How: gone.How, Round: RoundNumber(gone.Round)})
	}
	return flags
}
