package state

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A Troop is SIDE=UNIT.
type Troop struct {
	side resolve.Name
	line string // the unit as it was written
	unit fight.Unit
}

func (t *Troop) UnmarshalText(word []byte) error {
	side, line, ok := strings.Cut(string(word), "=")
	if !ok {
		return fmt.Errorf("%q needs its side, as in Germans=9 or 'Germans=9 riflemen: Cover 2'", word)
	}
	var err error
	t.line = strings.TrimSpace(line)
	t.unit, err = fight.ParseUnit(line)
	return cmp.Or(t.side.UnmarshalText([]byte(side)), err)
}

func (t Troop) String() string { return string(t.side) + "=" + t.line }

// withSidesOf lets --troops name the sides, if nothing else has.
func (r roster) withSidesOf(troops []Troop) (_ roster, err error) {
	if len(r.names) > 1 {
		return r, nil
	}
	for _, troop := range troops {
		r.declared = len(r.names)
		if r, _, err = r.place(troop.side, 0); err != nil {
			return r, fmt.Errorf("--troops: %w", err)
		}
	}
	return r, nil
}

// lastTroops keeps the last unit of each name in a side, in the place of the
// first and under the side's full name.
func (r roster) lastTroops(troops []Troop) ([]Troop, error) {
	var last []Troop
	for _, troop := range troops {
		side, err := r.find("troops", troop.side)
		if err != nil {
			return nil, err
		}
		troop.side = r.names[side]
		troop.unit.Name = cmp.Or(troop.unit.Name, troop.side)
		i := slices.IndexFunc(last, func(t Troop) bool {
			return t.side == troop.side && (troop.unit.Name.Is(t.unit.Name) || string(troop.unit.Name) == r.glossary[string(t.unit.Name)])
		})
		if i < 0 {
			last = append(last, troop)
		} else {
			troop.unit.Name = last[i].unit.Name
			last[i] = troop
		}
	}
	return last, nil
}

// forces musters each side's troops, as they are before the fight.
func (s Scenario) forces() ([]fight.Force, error) {
	troops, err := s.roster.lastTroops(s.state.Troops)
	if err != nil {
		return nil, err
	}
	forces := make([]fight.Force, len(s.roster.names))
	for _, troop := range troops {
		force := &forces[s.roster.index(troop.side)]
		force.Units = append(force.Units, troop.unit)
		if err := checkSize(troop.side, force); err != nil {
			return nil, fmt.Errorf("--troops: %w", err)
		}
	}
	if i := slices.IndexFunc(forces, func(f fight.Force) bool { return len(f.Units) == 0 }); i >= 0 && len(troops) > 0 {
		return nil, fmt.Errorf("%s%s has no troops, but %s has: give every side troops, or none", s.file.at(i), s.roster.names[i], troops[0].side)
	}
	if len(forces) == 1 && len(troops) > 0 {
		return nil, fmt.Errorf("%s%s has nobody to fight: troops need two sides or more", s.file.at(0), s.roster.names[0])
	}
	return forces, nil
}

func checkSize(side resolve.Name, force *fight.Force) error {
	if _, fighters := force.Strength(); fighters > fight.MaxFighters || len(force.Units) > fight.MaxUnits {
		return fmt.Errorf("%q makes %s too large: %d fighters and %d units at most",
			force.Units[len(force.Units)-1].Name, side, fight.MaxFighters, fight.MaxUnits)
	}
	return nil
}

// findUnit finds UNIT or SIDE/UNIT in any side but the one given.
func (g Game) findUnit(name resolve.Name, notIn int) (fight.Place, error) {
	places, names := g.units(func(side int) bool { return side != notIn })
	if len(places) == 0 {
		return fight.Place{}, fmt.Errorf("no unit is called %q, since the sides have no troops", name)
	}
	found := g.Glossary().matches(name, names)
	if len(found) > 1 && g.Namesake(places[found[0]]) {
		var labels []resolve.Name
		for _, i := range found {
			labels = append(labels, label(&g.Fight, places[i]))
		}
		return fight.Place{}, fmt.Errorf("%q could be %s: write one of those", name, text.Either(labels))
	}
	for slash := len(name) - 1; len(found) == 0 && slash > 0; slash-- { // a name may hold a slash of its own
		if name[slash] != '/' {
			continue
		}
		if sides := g.Glossary().matches(name[:slash], g.scenario.roster.names); len(sides) == 1 && sides[0] != notIn {
			places, names = g.units(func(side int) bool { return side == sides[0] })
			name = name[slash+1:]
			break
		}
	}
	i, err := g.Glossary().find("unit", name, names)
	return places[i], err
}

func (g Game) units(in func(side int) bool) (places []fight.Place, names []resolve.Name) {
	for side, force := range g.Forces {
		for i, unit := range force.Units {
			if in(side) {
				places, names = append(places, fight.Place{Side: side, Unit: i}), append(names, unit.Name)
			}
		}
	}
	return places, names
}

// label is what a unit is called on a command line.
func label(f *fight.Fight, at fight.Place) resolve.Name {
	if f.Namesake(at) {
		return f.Sides[at.Side].Name + "/" + f.Unit(at).Name
	}
	return f.Unit(at).Name
}
