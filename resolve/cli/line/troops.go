package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// A placedTroop is a unit that --troops gives, under the full name of its side.
type placedTroop struct {
	Troop
	unit  fight.Place
	place // that of the last flag that gives it
}

// raiseTroops gives each side its units as they are before the fight: the file's,
// and then those of --troops, each of which replaces whole any of the same name.
func raiseTroops(t table, in *input) (troops []placedTroop, _ error) {
	for i, side := range in.file.Sides {
		t.Forces[i].Units = slices.Clone(side.Units)
	}
	for _, flag := range in.troops {
		troop, err := addTroop(t, flag)
		if err != nil {
			return nil, err
		}
		if i := indexOfTroop(troops, troop.unit); i >= 0 {
			troops[i] = troop
		} else {
			troops = append(troops, troop)
		}
	}
	return troops, checkForces(t.Fight, in.file)
}

func addTroop(t table, flag given[Troop]) (placedTroop, error) {
	troop := flag.value
	side, err := t.sideOfFlag("troops", troop.Side)
	if err != nil {
		return placedTroop{}, err
	}
	troop.Side = t.Sides[side].Name
	unit := troop.Unit
	unit.Name = cmp.Or(unit.Name, troop.Side)

	force := &t.Forces[side]
	i := slices.IndexFunc(force.Units, func(u fight.Unit) bool { return t.names.same(unit.Name, u.Name) })
	if i < 0 {
		i = len(force.Units)
		force.Units = append(force.Units, unit)
	}
	unit.Name = force.Units[i].Name // The first spelling stays, since the unit's dice depend on it.
	force.Units[i] = unit
	return placedTroop{Troop: troop, unit: fight.Place{Side: side, Unit: i}, place: flag.place}, nil
}

func indexOfTroop(troops []placedTroop, unit fight.Place) int {
	return slices.IndexFunc(troops, func(troop placedTroop) bool { return troop.unit == unit })
}

// checkForces wants troops for no side, or for two or more and then for all.
func checkForces(f *fight.Fight, file scenario.Scenario) error {
	armed := slices.IndexFunc(f.Forces, func(force fight.Force) bool { return len(force.Units) > 0 })
	if armed < 0 {
		return nil
	}
	for i, force := range f.Forces {
		if len(force.Units) == 0 {
			fault := fmt.Sprintf("has no troops, but %s has: give every side troops, or none", f.Sides[armed].Name)
			return errorOfSide(f, file, i, fault)
		}
		if err := force.CheckSize(f.Sides[i].Name); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	if len(f.Sides) == 1 {
		return errorOfSide(f, file, 0, "has nobody to fight: troops need two sides or more")
	}
	return nil
}

// errorOfSide begins an error with a side's name, and with its line if it stands in the file.
func errorOfSide(f *fight.Fight, file scenario.Scenario, side int, fault string) error {
	where := ""
	if side < len(file.Sides) {
		where = file.At(file.Sides[side].Line)
	}
	return fmt.Errorf("%s%s %s", where, f.Sides[side].Name, fault)
}
