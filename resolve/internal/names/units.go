package names

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// Label is what a unit is called on a command line.
func Label(f *fight.Fight, at fight.Place) resolve.Name {
	if f.Namesake(at) {
		return f.Sides[at.Side].Name + "/" + f.Unit(at).Name
	}
	return f.Unit(at).Name
}

// Unit finds UNIT or SIDE/UNIT among some places of a fight.
func (g Glossary) Unit(f *fight.Fight, typed resolve.Name, among []fight.Place) (fight.Place, error) {
	if len(among) == 0 {
		return fight.Place{}, fmt.Errorf("no unit is called %q, since the sides have no troops", typed)
	}
	if len(g.Matches(typed, ofUnits(f, among))) == 0 {
		typed, among = g.withinSide(f, typed, among)
	}
	labels := make([]resolve.Name, len(among))
	for i, at := range among {
		labels[i] = Label(f, at)
	}
	i, err := g.only("unit", typed, g.Matches(typed, ofUnits(f, among)), labels)
	return among[i], err
}

// withinSide reads SIDE/UNIT, where either name may hold a slash of its own.
// It gives any other name back as it is.
func (g Glossary) withinSide(f *fight.Fight, typed resolve.Name, among []fight.Place) (resolve.Name, []fight.Place) {
	for slash := len(typed) - 1; slash > 0; slash-- {
		if typed[slash] != '/' {
			continue
		}
		sides := g.Matches(typed[:slash], OfSides(f))
		own := slices.DeleteFunc(slices.Clone(among), func(at fight.Place) bool {
			return !slices.Equal(sides, []int{at.Side})
		})
		if len(own) > 0 {
			return typed[slash+1:], own
		}
	}
	return typed, among
}

func ofUnits(f *fight.Fight, places []fight.Place) (names []resolve.Name) {
	for _, at := range places {
		names = append(names, f.Unit(at).Name)
	}
	return names
}
