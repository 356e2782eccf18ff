// Package state is a skirmish between two commands. Kong decodes the flags into
// a [State]; [Load] and a command's arguments make that a [Game] to play; and
// [Game.Next] is the State after it, encoded as the next command.
package state

import (
	"cmp"
	"reflect"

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
	Scenario  Source         `takes:"path" placeholder:"NAME|FILE" help:"Sides, troops and rules."`
	Side      []Team         `sep:"none" takes:"notation" placeholder:"SIDE=DICE" help:"A side and its dice."`
	Troops    []Troop        `sep:"none" placeholder:"SIDE=UNIT" help:"Such as 'G=9 riflemen'."`
	Trait     roll.Skill     `placeholder:"NAME" help:"The governing trait (Tracking)."`
	Terrain   terrain.Source `takes:"path" placeholder:"NAME|FILE" help:"The obstacles."`
	Rounds    *Length        `placeholder:"N|open" help:"How many (5)."`
	Mod       []Mod          `sep:"none" takes:"notation" placeholder:"[SIDE=]N[@R]" help:"Conditions, such as -2."`
	Ambush    *bool          `negatable:"" help:"A Joker ends it."`
	Advantage *bool          `negatable:"" help:"Attack only lower cards."`
	Morale    *bool          `negatable:"" help:"Losses can rout a side."`
	Seed      resolve.Seed   `help:"Replay these dice."`
	Notes     File           `takes:"path" placeholder:"FILE" help:"Append results here."`
	Round     RoundNumber    `short:"n" placeholder:"N" help:"Which round (1)."`
	LostLead  []LostLead     `sep:"none" placeholder:"SIDE[@N]" help:"Tracker at -2 (in round N)."`
	Hurt      []Hurt         `sep:"none" takes:"notation" placeholder:"UNIT=STATE" help:"Such as men=3out,1shaken."`
	Gone      []Gone         `sep:"none" placeholder:"SIDE[=retreats]" help:"Take a side out."`
	Hold      []resolve.Name `sep:"none" placeholder:"SIDE" help:"No attack this round."`
	Turn      resolve.Name   `placeholder:"SIDE" help:"Resume fire here."`
	Closing   bool           `negatable:"" help:"Resume fire at its end."`
}

func (s State) rules() resolve.Rules {
	return resolve.Rules{
		Trait:     cmp.Or(s.Trait, roll.Tracking),
		Rounds:    int(valueOr(s.Rounds, defaultRounds)),
		Ambush:    valueOr(s.Ambush, false),
		Advantage: valueOr(s.Advantage, false),
	}
}

// over lays s over the flags of a scenario file: lists are joined, and any
// other flag that was given wins.
func (s State) over(file State) State {
	joined := reflect.ValueOf(&file).Elem()
	for i := range joined.NumField() {
		if given := reflect.ValueOf(s).Field(i); given.Kind() == reflect.Slice {
			joined.Field(i).Set(reflect.AppendSlice(joined.Field(i), given))
		} else if !given.IsZero() {
			joined.Field(i).Set(given)
		}
	}
	return file
}

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}
