// Package scenario turns the scenario flags and a command's arguments into a
// round to play, and a played round back into the command that comes next.
// It serves the skirmish command alone.
package scenario

import (
	"skirmish/resolve"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

const defaultRounds = 5

// Flags are accepted by every command, so that a scenario can be an alias.
// Each is zero or nil unless it was given: a given default has to be carried
// down a pipe too, or an alias on a later stage would undo it.
type Flags struct {
	Side      []Team `sep:"none" takes:"notation"`
	Trait     roll.Skill
	Terrain   terrain.Source `takes:"path"`
	Round     RoundNumber    `short:"n"`
	Rounds    *Length
	Mod       []Mod      `sep:"none" takes:"notation"`
	LostLead  []LostLead `sep:"none"`
	Ambush    *bool      `negatable:""`
	Advantage *bool      `negatable:""`
	Seed      resolve.Seed
	Notes     File `takes:"path"`
}

func (f Flags) rules() resolve.Rules {
	rules := resolve.Rules{
		Trait:     roll.Tracking,
		Rounds:    defaultRounds,
		Ambush:    f.Ambush != nil && *f.Ambush,
		Advantage: f.Advantage != nil && *f.Advantage,
	}
	if f.Trait != "" {
		rules.Trait = f.Trait
	}
	if f.Rounds != nil {
		rules.Rounds = int(*f.Rounds)
	}
	return rules
}
