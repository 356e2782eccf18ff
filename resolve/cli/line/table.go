package line

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
)

// A table is a fight in which sides and units can be found by what the GM calls them.
// A step that takes one may change its fight.
type table struct {
	*fight.Fight
	names Glossary
}

func (t table) side(name resolve.Name) (int, error) {
	return t.names.find("side", name, sideNames(t.Fight))
}

// sideOfFlag finds the side that a flag names, and blames that flag if there is none.
func (t table) sideOfFlag(flag string, name resolve.Name) (int, error) {
	if len(t.Sides) == 0 {
		return 0, fmt.Errorf("--%s: no side is called %q: name it in an argument or with --side", flag, name)
	}
	side, err := t.side(name)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", flag, err)
	}
	return side, nil
}

func (t table) unit(name resolve.Name) (fight.Place, error) {
	return t.names.unit(t.Fight, name, t.Places())
}

func (t table) enemiesOf(side int) []fight.Place {
	isFriend := func(at fight.Place) bool { return !t.Enemies(side, at.Side) }
	return slices.DeleteFunc(t.Places(), isFriend)
}

// example is a value for a side, as short as it can be typed.
func (t table) example(side int, value string) string {
	return t.names.example(sideNames(t.Fight), side, value)
}

func (g Glossary) example(sides []resolve.Name, side int, value string) string {
	return shell.Quote(g.shortest(sides, side) + "=" + value)
}
