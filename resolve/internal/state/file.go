package state

import (
	"skirmish/resolve"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/scenario"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// fileFlags are the flags that a scenario can give, under their names in the State.
type fileFlags struct {
	Side                      []words.Team
	Troops                    []words.Troop
	Ally                      []words.Alliance
	Edition                   *roll.Edition
	Trait                     roll.Skill
	Terrain                   terrain.Source
	Rounds                    *words.Length
	Mod                       []words.Mod
	Ambush, Advantage, Morale *bool
}

func (f fileFlags) Rules() resolve.Rules {
	return scenario.Scenario{
		Edition: *f.Edition, Trait: f.Trait, Rounds: scenario.Length(*f.Rounds),
		Ambush: *f.Ambush, Advantage: *f.Advantage,
	}.Rules()
}

// A file is a scenario as flags.
type file struct {
	fileFlags
	scenario scenario.Scenario
}

func fileOf(s scenario.Scenario) file {
	f := fileFlags{
		Edition: &s.Edition, Trait: s.Trait, Terrain: s.Terrain, Rounds: (*words.Length)(&s.Rounds),
		Ambush: &s.Ambush, Advantage: &s.Advantage, Morale: &s.Morale,
	}
	for _, side := range s.Sides {
		f.Side = append(f.Side, words.Team{Name: side.Name, Value: side.Team})
		for _, u := range side.Units {
			f.Troops = append(f.Troops, words.Troop{Side: side.Name, Unit: u, HasStats: true})
		}
	}
	for _, alliance := range s.Alliances {
		f.Ally = append(f.Ally, alliance.Sides)
	}
	for _, mod := range s.Mods {
		value := words.Modifier{Value: mod.Value, Round: words.RoundNumber(mod.Round)}
		f.Mod = append(f.Mod, words.Mod{Word: value.String(), Name: mod.Side, Value: value})
	}
	return file{f, s}
}

func (f file) At(side int) string {
	if side >= len(f.Side) {
		return ""
	}
	return f.scenario.At(f.scenario.Sides[side].Line)
}

func (f file) AllyAt(n int) string {
	if n >= len(f.Ally) {
		return "--ally: "
	}
	return f.scenario.At(f.scenario.Alliances[n].Line) + "allies: "
}
