// Package line turns a command line into a fight, and a played fight into the
// next command line. The line is all the state that there is.
//
// [Read] is the way in, and [Game.Next] the way out.
package line

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// Typed is a command line as Kong has parsed it.
type Typed struct {
	Command Command
	Words   []Word
	Flags   Flags
	Line    argv.CommandLine // the same line, for the order of its words

	// These hold for this command alone, and are not written into the next.
	End        *End       // the GM's call
	Without    cards.Hand // left out of the deal
	Says       bool       // it has a --say
	Lang       string     // of built-in terrains and names
	Unattended bool       // nobody is at the table, so the program rolls for the players
}

// A Game is a fight that is ready to play, with what [Game.Next] needs of its line.
type Game struct {
	fight.Fight
	Scenario scenario.Scenario // with the line's settings in place of the file's
	Names    Glossary
	IsNew    bool     // it is round 1, and no loss is recorded
	Tuning   *Tuning  // nil unless --count has a range
	Warnings []string // of what the GM's files leave unplayed

	typed    Typed
	file     scenario.Scenario // as it was loaded
	roster   roster
	troops   []typedTroop
	counted  []fight.Place // the units that --count names
	added    []addition
	open     []int          // the sides whose obstacles were open before the line's answers
	allSides []resolve.Side // if the round has only some of them
	records  bool           // the line has something for the record
	playsOn  bool           // it is known to play, and not only to record
	row      *int           // the number to take from a range
}

// Read makes a fight of a line, on top of the scenario that its flags name.
func Read(file scenario.Scenario, typed Typed) (*Game, error) {
	g := &Game{file: file, typed: typed}
	if err := g.read(); err != nil {
		return nil, err
	}
	return g, nil
}

// LeftOpen counts the obstacles that the line's cards left open, before any answer.
func (g *Game) LeftOpen() int { return len(g.open) }

// read goes through the line in the order in which its parts depend on each other.
func (g *Game) read() error {
	// The scenario, under the line's settings, and the sides that it and --side declare.
	if err := g.openScenario(); err != nil {
		return err
	}

	// The arguments say whom they are about, and so may bring in more sides.
	// Dice and totals are taken at once: f=9,5 becomes the Team of the French.
	told, err := g.sortArguments()
	if err != nil {
		return err
	}
	if err := g.findSides(&told); err != nil {
		return err
	}
	if err := g.beginRound(); err != nil {
		return err
	}

	// The troops, and what is recorded of them.
	g.records = g.hasRecord(told)
	g.Paused = !g.playsOn && g.mayOnlyRecord(told)
	if err := g.makeAlliances(); err != nil {
		return err
	}
	if err := g.raiseTroops(); err != nil {
		return err
	}
	if err := g.recordLosses(told.losses); err != nil {
		return err
	}
	if err := g.recordOrders(); err != nil {
		return err
	}
	g.IsNew = g.Number == 1 && len(told.losses) == 0

	// What the table has done of this round: Tracking, the deal, obstacle rolls and damage.
	command := g.typed.Command
	switch {
	case command == Fire && !g.HasTroops():
		return errors.New("fire needs troops: give --scenario or --troops, or roll one volley with attack")
	case command.Plays() && g.HasTroops() && g.Number > 1 && len(told.losses) == 0:
		return fmt.Errorf("round %d needs the losses so far: "+
			"run the last next: line, or add --hurt none if there are none", g.Number)
	case command.Plays() && command != Fire && g.InMidFire():
		return fmt.Errorf("--turn and --closing go on with a round's shots, so they need fire, not %s", command)
	case command == "":
		return g.loadTerrain()
	case command == Deal:
		return g.takeCardCounts(told.dealt)
	case command.BeginsRound() && len(told.dealt) == 0:
		err = cmp.Or(g.checkHelpersAsSides(told.tracking), g.checkDice())
		g.keepOwnDice()
	default:
		err = g.takeCards(told.dealt, told.answers)
	}
	if err == nil && g.Paused && !g.WaitsForTable(g.typed.Flags.Seed.Stream) {
		*g = Game{file: g.file, typed: g.typed, playsOn: true}
		return g.read()
	}
	if err != nil || command.To() < resolve.Resolved || len(told.dealt) == 0 && command != Round {
		return err
	}
	return g.loadTerrain()
}

// openScenario lays the line's settings over the file's, and declares the sides.
func (g *Game) openScenario() error {
	s, flags := g.file, g.typed.Flags
	s.Trait, s.Terrain = cmp.Or(flags.Trait, s.Trait), cmp.Or(flags.Terrain, s.Terrain)
	s.Rounds = *cmp.Or(flags.Rounds, &s.Rounds)
	s.Ambush = *cmp.Or(flags.Ambush, &s.Ambush)
	s.Advantage = *cmp.Or(flags.Advantage, &s.Advantage)
	s.Morale = *cmp.Or(flags.Morale, &s.Morale)
	s.Mods, s.Alliances = slices.Concat(s.Mods, flags.Mod), slices.Concat(s.Alliances, flags.Ally)
	g.Scenario, g.Names = s, Glossary{Hebrew: s.Hebrew, Lang: g.typed.Lang}

	g.roster = roster{glossary: g.Names, declared: len(s.Sides)}
	for _, side := range s.Sides {
		g.roster.names = append(g.roster.names, side.Name)
	}
	words := make([]Word, len(flags.Side))
	for i, side := range flags.Side {
		words[i] = side.Word
	}
	if err := g.roster.placeAll(words); err != nil {
		return fmt.Errorf("--side %w", err)
	}
	for i, word := range words {
		g.roster.giveTeam(word.side, &flags.Side[i].Team)
	}
	g.roster.close()
	return nil
}

// beginRound gives each side its dice and its conditions. All the sides are known by now.
func (g *Game) beginRound() (err error) {
	flags := g.typed.Flags
	g.Rules, g.Number = g.Scenario.Rules(), max(1, int(flags.Round))
	g.Morale, g.Unattended, g.Closing = g.Scenario.Morale, g.typed.Unattended, flags.Closing
	if g.Rules.Rounds != resolve.Open && g.Number > g.Rules.Rounds {
		return fmt.Errorf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open",
			g.Number, g.Rules.Rounds)
	}
	g.Scenario.Mods, err = g.lastMods(g.Scenario.Mods)
	if err != nil {
		return err
	}
	for i, name := range g.roster.names {
		side := g.underConditions(name)
		side.Team = g.teamOf(i)
		g.Sides = append(g.Sides, side)
		g.Forces = append(g.Forces, fight.Force{})
	}
	for _, lost := range flags.LostLead {
		side, err := g.roster.find("lost-lead", lost.Side)
		if err != nil {
			return err
		}
		g.Sides[side].Behind = cmp.Or(int(lost.Round), g.Number)
	}
	return nil
}

// lastMods keeps the last modifier for each side and round, under the side's full name.
func (g *Game) lastMods(mods []scenario.Mod) (last []scenario.Mod, _ error) {
	for _, mod := range mods {
		if mod.Side != "" {
			side, err := g.roster.find("mod "+mod.String(), mod.Side)
			if err != nil {
				return nil, err
			}
			mod.Side = g.roster.names[side]
		}
		replaced := func(m scenario.Mod) bool { return m.Side == mod.Side && m.Round == mod.Round }
		last = append(slices.DeleteFunc(last, replaced), mod)
	}
	slices.SortFunc(last, func(a, b scenario.Mod) int {
		return cmp.Or(a.Round-b.Round, g.roster.index(a.Side)-g.roster.index(b.Side))
	})
	return last, nil
}

// underConditions is a side with its own modifiers and everyone's added up.
func (g *Game) underConditions(name resolve.Name) resolve.Side {
	side := resolve.Side{Name: name, ModIn: map[int]int{}}
	for _, mod := range g.Scenario.Mods {
		switch {
		case mod.Side != "" && mod.Side != name:
		case mod.Round == 0:
			side.Mod += mod.Value
		default:
			side.ModIn[mod.Round] += mod.Value
		}
	}
	return side
}

func (g *Game) makeAlliances() error {
	for _, alliance := range g.Scenario.Alliances {
		source := "--ally"
		if alliance.Line > 0 {
			source = g.file.At(alliance.Line) + "allies"
		}
		var sides []int
		for _, name := range alliance.Sides {
			side, err := g.Names.find("side", name, g.roster.names)
			switch {
			case err != nil:
			case slices.Contains(sides, side):
				err = fmt.Errorf("%s is named twice", g.Sides[side].Name)
			case len(sides) > 0:
				err = g.Ally(sides[0], side)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
			sides = append(sides, side)
		}
	}
	return nil
}

// recordOrders takes what the flags say of whole sides: who holds fire, whose
// turn it is, who is gone, and how the GM ends it.
func (g *Game) recordOrders() error {
	flags := g.typed.Flags
	for _, name := range flags.Hold {
		side, err := g.roster.find("hold", name)
		if err != nil {
			return err
		}
		g.Forces[side].Holds = true
	}
	if flags.Turn != "" {
		side, err := g.roster.find("turn", flags.Turn)
		if err != nil {
			return err
		}
		g.Turn = g.Sides[side].Name
	}
	var departures []fight.Departure
	for _, gone := range flags.Gone {
		side, err := g.roster.find("gone", gone.Side)
		if err != nil {
			return err
		}
		departures = append(departures, fight.Departure{Side: side, How: gone.How, Round: int(gone.Round)})
	}
	g.Depart(departures...)
	if err := g.checkNobodyReturns(departures); err != nil {
		return err
	}
	for side := range g.Forces { // only now is it known which players are in the fight
		g.Forces[side].PlayersTrack = g.roster.teams[side] == nil
	}
	g.Muster()

	end := g.typed.End
	if end == nil {
		return nil
	}
	// The call may name a side that is not on the line, as in "resolve --end Germans=caught".
	roster := g.roster
	roster.close()
	side, err := roster.place(end.Side, 0)
	if err != nil {
		return fmt.Errorf("--end: %w", err)
	}
	if side == len(g.Sides) {
		g.Sides, g.Forces = append(g.Sides, resolve.Side{Name: end.Side}), append(g.Forces, fight.Force{})
	}
	g.End = &resolve.End{Reason: end.How, Side: g.Sides[side].Name}
	return nil
}

func (g *Game) loadTerrain() error {
	if g.row != nil { // the odds name no obstacle, and a pipe can be read only once
		return nil
	}
	ground, err := g.Scenario.Terrain.Load(g.typed.Lang)
	g.Rules.Terrain = ground.Terrain
	return err
}
