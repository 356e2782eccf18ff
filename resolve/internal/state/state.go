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
	Scenario  Source         `takes:"path" placeholder:"NAME|FILE" help:"Sides, troops and rules; see that command."`
	Side      []Team         `sep:"none" takes:"notation" placeholder:"SIDE=DICE" help:"A side and its usual dice."`
	Troops    []Troop        `sep:"none" placeholder:"SIDE=UNIT" help:"Such as 'Germans=9 riflemen: Cover 2'."`
	Trait     roll.Skill     `placeholder:"NAME" help:"The governing trait (Tracking)."`
	Terrain   terrain.Source `takes:"path" placeholder:"NAME|FILE" help:"The ground; see that command."`
	Rounds    *Length        `placeholder:"N|open" help:"How many there are (5)."`
	Mod       []Mod          `sep:"none" takes:"notation" placeholder:"[SIDE=]N[@ROUND]" help:"Conditions, such as -2 for darkness."`
	Ambush    *bool          `negatable:"" help:"A Joker ends it in an ambush."`
	Advantage *bool          `negatable:"" help:"A side may attack only lower cards."`
	Morale    *bool          `negatable:"" help:"A side down to half may retreat."`
	Seed      resolve.Seed   `help:"Replay the dice and cards of a seed."`
	Notes     File           `takes:"path" placeholder:"FILE" help:"Also append results to a Markdown file."`
	Round     RoundNumber    `short:"n" placeholder:"N" help:"Which round this is (1)."`
	LostLead  []LostLead     `sep:"none" placeholder:"SIDE[@N]" help:"Its tracker is at -2 this round, or in N."`
	Hurt      []Hurt         `sep:"none" takes:"notation" placeholder:"UNIT=STATE" help:"Such as riflemen=3out,1shaken."`
	Gone      []Gone         `sep:"none" placeholder:"SIDE[=retreats]" help:"It is out of the skirmish."`
	Hold      []resolve.Name `sep:"none" placeholder:"SIDE" help:"It does not attack this round."`
	Turn      resolve.Name   `placeholder:"SIDE" help:"fire goes on from this side's turn."`
	Closing   bool           `negatable:"" help:"fire has only the ending left."`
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
