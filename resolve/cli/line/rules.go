package line

import (
	"skirmish/resolve"
	"skirmish/resolve/scenario"
)

// RulesOf gives the rules of a scenario under some flags, to a command that needs no sides.
func RulesOf(file scenario.Scenario, flags Flags) resolve.Rules {
	return withSettings(file, flags).Rules()
}
