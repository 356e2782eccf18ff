// Package state is a skirmish between two commands. Kong decodes the flags into
// a [State]; [Load] and a command's arguments make that a [Game] to play; and
// [Game.Next] is the State after it, encoded as the next command.
package state

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

const defaultRounds = 5

// A State is the flags that every command accepts and every next: line carries,
// in this order. To carry another flag, add a field.
//
// A field is zero unless it was given. A default that was given is carried too,
// or an alias on a later stage of a pipe would undo it.
type State struct {
	Side      []Team         `sep:"none" takes:"notation" placeholder:"NAME=DICE" help:"A side and its usual dice."`
	Trait     roll.Skill     `placeholder:"NAME" help:"The governing trait (default Tracking)."`
	Terrain   terrain.Source `takes:"path" placeholder:"NAME|FILE" help:"The ground; see the terrain command."`
	Rounds    *Length        `placeholder:"N|open" help:"How many there are (default 5)."`
	Mod       []Mod          `sep:"none" takes:"notation" placeholder:"[NAME=]N" help:"Conditions, for all or for one side."`
	Ambush    *bool          `negatable:"" help:"A Joker ends the skirmish in an ambush."`
	Advantage *bool          `negatable:"" help:"A side may attack only a lower card."`
	Seed      resolve.Seed   `placeholder:"TEXT" help:"Replay the dice and cards of this seed."`
	Notes     File           `takes:"path" placeholder:"FILE" help:"Also append the result to a Markdown file."`
	Round     RoundNumber    `short:"n" placeholder:"N" help:"Which round this is (default 1)."`
	LostLead  []LostLead     `sep:"none" placeholder:"NAME[@N]" help:"That tracker is at -2 in round N, or this one."`
}

func (s State) rules() resolve.Rules {
	return resolve.Rules{
		Trait:     cmp.Or(s.Trait, roll.Tracking),
		Rounds:    int(valueOr(s.Rounds, defaultRounds)),
		Ambush:    valueOr(s.Ambush, false),
		Advantage: valueOr(s.Advantage, false),
	}
}

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}
