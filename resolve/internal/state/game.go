package state

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/scenario"
)

// A Game is a round to play, and the setup that its next: line is made from.
type Game struct {
	fight.Fight
	Warnings []string // of what may be slips
	LeftOpen int      // how many obstacles the line had open, before its answers
	Tuning   *Tuning  // nil unless --count has a range

	setup    *Setup
	raisedAt map[fight.Place]int // where on the line --troops gives a unit
	counted  []fight.Place       // the units that --count names
	hasCards []bool              // for each side, whether the line gives them
	allSides []resolve.Side      // if the round has only some of them
}

// Glossary finds and shows the game's names.
func (g Game) Glossary() names.Glossary { return g.setup.roster.glossary }

// IsNew reports whether troops start afresh, where the GM might expect losses.
func (g Game) IsNew() bool { return g.HasTroops() && g.startsAfresh() }

func (g Game) startsAfresh() bool { return g.Number == 1 && len(g.setup.hurts()) == 0 }

func (g *Game) warn(warnings ...string) { g.Warnings = append(g.Warnings, warnings...) }

// review lists what the troops' own words leave unplayed or unclear.
func (s *Setup) review() []string {
	return slices.Clone(s.file.scenario.Warnings)
}

// round applies the flags that bear on any roll, once the arguments have
// brought in their sides.
func (s Setup) round() (g Game, err error) {
	g.setup, g.Rules, g.Number = &s, s.flags.Rules(), max(1, int(s.typed.Round))
	if g.Rules.Rounds != resolve.Open && g.Number > g.Rules.Rounds {
		return g, fmt.Errorf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open",
			g.Number, g.Rules.Rounds)
	}
	s.roster, err = s.roster.withSidesOf(s.typed.Troops)
	if err != nil {
		return g, err
	}
	s.mods, err = s.roster.lastMods(s.flags.Mod)
	if err != nil {
		return g, err
	}
	for i, name := range s.roster.names {
		side := s.underConditions(name)
		side.Team = s.team(i)
		g.Sides = append(g.Sides, side)
	}
	for _, lost := range s.typed.LostLead {
		i, err := s.roster.find("lost-lead", lost.Name)
		if err != nil {
			return g, err
		}
		g.Sides[i].Behind = cmp.Or(int(lost.Round), g.Number)
	}
	g.Forces, g.Warnings = make([]fight.Force, len(g.Sides)), slices.Concat(s.warnings, s.flagSlips(g.Number))
	return g, nil
}

// readTerrain is left out by the commands that name no obstacles.
func (g *Game) readTerrain() error {
	ground, warnings, err := g.setup.flags.Terrain.Load(g.setup.Lang)
	g.Rules.Terrain = ground
	if g.startsAfresh() { // they are no news in mid-fight
		g.warn(warnings...)
	}
	return err
}

// Understood is the scenario of some flags as a file that loads again, once it is known to play.
func Understood(typed State, lang string) (_ string, warnings []string, _ error) {
	s, err := Load(State{Scenario: typed.Scenario, Edition: typed.Edition}, Options{Lang: lang, Unattended: true})
	if err != nil {
		return "", nil, err
	}
	g, err := s.muster()
	if err != nil {
		return "", nil, err
	}
	file := s.file.scenario
	file.Mods = nil
	for _, mod := range g.setup.mods {
		file.Mods = append(file.Mods, scenario.Mod{Side: mod.Name, Value: mod.Value.Value, Round: int(mod.Value.Round)})
	}
	err = g.readTerrain()
	return file.Print(lang), append(s.review(), g.Warnings...), err
}
