package line

import (
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// NamesOn lists the sides and units of a line that is half typed, for a shell to complete.
func NamesOn(half argv.CommandLine) (names shell.Names) {
	typed := flagsWithNames(half)
	file, _ := typed.Flags.Scenario.Load(typed.Flags.Edition)
	in := newInput(file, typed)

	// A fault leaves the names that were found before it.
	sides, _ := declareSides(in)
	_ = sides.addSidesOf(typed.Flags.Troops)
	t := table{&newGame(in, sides).Fight, in.names}
	_, _ = raiseTroops(t, in)

	names.Sides = text.Strings(sides.names)
	for _, at := range t.Places() {
		names.Units = append(names.Units, string(t.Unit(at).Name))
		names.Handles = append(names.Handles, string(t.names.handle(t.Fight, at)))
	}
	return names
}

// flagsWithNames reads the flags that bring sides and units, and passes over any that is faulty.
func flagsWithNames(half argv.CommandLine) (typed Typed) {
	flags := &typed.Flags
	for _, item := range half.Items {
		var side SideDice
		var troop Troop
		var edition roll.Edition
		switch value := []byte(item.Value); {
		case item.Flag == "scenario":
			flags.Scenario = scenario.Source(item.Value)
		case item.Flag == "edition" && edition.UnmarshalText(value) == nil:
			flags.Edition = &edition
		case item.Flag == "side" && side.UnmarshalText(value) == nil:
			flags.Side = append(flags.Side, side)
		case item.Flag == "troops" && troop.UnmarshalText(value) == nil:
			flags.Troops = append(flags.Troops, troop)
			typed.Line.Items = append(typed.Line.Items, item)
		}
	}
	return typed
}
