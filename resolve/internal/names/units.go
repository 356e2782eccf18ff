package names

import (
	"fmt"
	"slices"
	"strings"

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

// Handle is a short way to type a unit: the last word of its name that finds it
// and no side, as "weber" does Leutnant Weber, or else its label.
func (g Glossary) Handle(f *fight.Fight, at fight.Place) resolve.Name {
	shown := strings.ToLower(string(g.Shown(f.Unit(at).Name)))
	words := strings.FieldsFunc(shown, func(r rune) bool { return !isInWord(r) && r != '-' })
	for _, word := range slices.Backward(words) {
		word := resolve.Name(strings.Trim(word, "-"))
		found, err := g.Unit(f, word, f.Places())
		if err == nil && found == at && len(g.Matches(word, OfSides(f))) == 0 {
			return word
		}
	}
	return g.Shown(Label(f, at))
}

// Unit finds UNIT or SIDE/UNIT among some places of a fight.
func (g Glossary) Unit(f *fight.Fight, typed resolve.Name, among []fight.Place) (fight.Place, error) {
	if len(among) == 0 {
		return fight.Place{}, fmt.Errorf("no unit is called %q, since the sides have no troops", typed)
	}
	if len(g.Matches(typed, OfUnits(f, among))) == 0 {
		typed, among = g.withinSide(f, typed, among)
	}
	labels := make([]resolve.Name, len(among))
	for i, at := range among {
		labels[i] = Label(f, at)
	}
	i, err := g.only("unit", typed, g.Fits(typed, OfUnits(f, among)), labels)
	return among[i], err
}

// withinSide reads SIDE/UNIT, where either name may hold a slash of its own.
// It gives any other name back as it is.
func (g Glossary) withinSide(f *fight.Fight, typed resolve.Name, among []fight.Place) (resolve.Name, []fight.Place) {
	for slash := len(typed) - 1; slash > 0; slash-- {
		if typed[slash] != '/' {
			continue
		}
		sides := g.Fits(typed[:slash], OfSides(f))
		own := slices.DeleteFunc(slices.Clone(among), func(at fight.Place) bool {
			return !slices.Equal(sides, []int{at.Side})
		})
		if len(own) > 0 {
			return typed[slash+1:], own
		}
	}
	return typed, among
}

// OfUnits lists the names of some of a fight's units.
func OfUnits(f *fight.Fight, places []fight.Place) (names []resolve.Name) {
	for _, at := range places {
		names = append(names, f.Unit(at).Name)
	}
	return names
}
