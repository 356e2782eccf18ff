package state

import (
	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/text"
)

// Names lists the sides and units that some flags give, for a shell to complete.
func Names(line argv.Line) (sides, units []string) {
	var given State
	for _, flag := range line.Flags { // one that is half typed is passed over
		var team Team
		var troop Troop
		switch value := []byte(flag.Value); {
		case flag.Name == "side" && team.UnmarshalText(value) == nil:
			given.Side = append(given.Side, team)
		case flag.Name == "troops" && troop.UnmarshalText(value) == nil:
			given.Troops = append(given.Troops, troop)
		case flag.Name == "scenario":
			given.Scenario = Source(flag.Value)
		}
	}
	s, _ := Load(given, Setting{})
	g, err := s.standing()
	if err != nil {
		return text.Strings(s.roster.names), nil
	}
	_, names := g.units(func(int) bool { return true })
	return text.Strings(g.scenario.roster.names), text.Strings(names)
}
