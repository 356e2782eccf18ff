package state

import (
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// Names lists the sides and units that some flags give, for a shell to complete.
func Names(line argv.Line) (names shell.Names) {
	var typed State
	for _, flag := range line.Flags { // one that is half typed is passed over
		var team words.Team
		var troop words.Troop
		value := []byte(flag.Value)
		switch flag.Name {
		case "side":
			if team.UnmarshalText(value) == nil {
				typed.Side = append(typed.Side, team)
			}
		case "troops":
			if troop.UnmarshalText(value) == nil {
				typed.Troops = append(typed.Troops, troop)
			}
		case "edition":
			if edition := new(roll.Edition); edition.UnmarshalText(value) == nil {
				typed.Edition = edition
			}
		case "scenario":
			typed.Scenario = scenario.Source(flag.Value)
		}
	}
	s, _ := Load(typed, Options{})
	g, err := s.muster()
	if err != nil {
		return shell.Names{Sides: text.Strings(s.roster.names)}
	}
	for _, at := range g.Places() {
		names.Units = append(names.Units, string(g.Unit(at).Name))
		names.Handles = append(names.Handles, string(g.Glossary().Handle(&g.Fight, at)))
	}
	names.Sides = text.Strings(g.setup.roster.names)
	return names
}
