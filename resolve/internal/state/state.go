// Package state is a skirmish between two commands. Kong decodes the flags into
// a [State]; [Load] makes that a [Setup], and a command's arguments a [Game] to
// play; and [Game.Next] is the State after it, encoded as the next command.
package state

import (
	"reflect"

	"skirmish/resolve"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/scenario"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// A State is the flags that every command accepts and every next: line carries,
// in this order. To carry another flag, add a field.
//
// A field is zero unless it was given. A default that was given is carried too,
// or an alias on a later stage of a pipe would undo it.
type State struct {
	Scenario  scenario.Source   `takes:"path" placeholder:"NAME|FILE" help:"Sides, troops and rules."`
	Side      []words.Team      `sep:"none" takes:"notation" placeholder:"SIDE=DICE" help:"A side and its dice."`
	Troops    []words.Troop     `sep:"none" placeholder:"SIDE=UNIT" help:"Such as 'G=9 riflemen'."`
	Count     []words.Headcount `sep:"none" takes:"notation" placeholder:"UNIT=N" help:"Such as men=12, +5 or 6..14."`
	Ally      []words.Alliance  `sep:"none" takes:"notation" placeholder:"SIDE,SIDE" help:"They fight together."`
	Edition   *roll.Edition     `placeholder:"NAME" help:"deluxe or swade."`
	Trait     roll.Skill        `placeholder:"NAME" help:"The governing trait (Tracking)."`
	Terrain   terrain.Source    `takes:"path" placeholder:"NAME|FILE" help:"The obstacles."`
	Rounds    *words.Length     `placeholder:"N|open" help:"How many (5)."`
	Mod       []words.Mod       `sep:"none" takes:"notation" placeholder:"[SIDE=]N[@R]" help:"Conditions, such as -2."`
	Ambush    *bool             `negatable:"" help:"A Joker ends it."`
	Advantage *bool             `negatable:"" help:"Attack only lower cards."`
	Morale    *bool             `negatable:"" help:"Losses can rout a side."`
	Seed      resolve.Seed      `help:"Replay these dice."`
	Notes     words.File        `takes:"path" placeholder:"FILE" help:"Append results here."`
	Round     words.RoundNumber `group:"In play" short:"n" placeholder:"N" help:"Which round (1)."`
	LostLead  []words.LostLead  `sep:"none" hidden:""`
	Hurt      []words.Hurt      `group:"In play" sep:"none" takes:"notation" placeholder:"UNIT=STATE" help:"Such as men=3out."`
	Gone      []words.Gone      `group:"In play" sep:"none" placeholder:"SIDE[=retreats]" help:"Take a side out."`
	Hold      []resolve.Name    `group:"In play" sep:"none" placeholder:"SIDE" help:"No attack this round."`
	Turn      resolve.Name      `hidden:""`
	Closing   bool              `negatable:"" hidden:""`
}

func valueOr[T any](given *T, fallback T) T {
	if given == nil {
		return fallback
	}
	return *given
}

// over lays s over the flags of a scenario file: lists are joined, and any
// other flag that was given wins.
func (s State) over(file fileFlags) fileFlags {
	joined := reflect.ValueOf(&file).Elem()
	for i := range joined.NumField() {
		field, typed := joined.Field(i), reflect.ValueOf(s).FieldByName(joined.Type().Field(i).Name)
		if typed.Kind() == reflect.Slice {
			field.SetCap(field.Len()) // the file may serve another line too
			field.Set(reflect.AppendSlice(field, typed))
		} else if !typed.IsZero() {
			field.Set(typed)
		}
	}
	return file
}
