package line

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/scenario"
)

// applyMods gives each side its conditions, from the file and from --mod.
// Those of units are orders.
func (r *reader) applyMods() (err error) {
	isOfUnit := func(mod scenario.Mod) bool { return r.isForUnit(mod.Side) }
	r.sideMods, err = r.lastMods(slices.DeleteFunc(slices.Clone(r.typed.Flags.Mod), isOfUnit))
	if err != nil {
		return err
	}
	r.Scenario.Mods, err = r.lastMods(slices.Concat(r.file.Mods, r.sideMods))
	if err != nil {
		return err
	}
	for i := range r.Sides {
		r.Sides[i] = r.underConditions(r.Sides[i])
	}
	return nil
}

// isForUnit says whether the name in an order is to be looked for among
// the units. A side is looked for first.
func (r *reader) isForUnit(name resolve.Name) bool {
	switch {
	case name == "" || r.Names.findsSide(&r.Fight, name):
		return false
	case r.HasTroops():
		return true
	}
	// The commands attack and roll raise no troops, but their alias may have a unit's modifier.
	unit := name[strings.LastIndexByte(string(name), '/')+1:]
	return len(r.troopsCalled(unit)) > 0
}

// lastMods keeps the last modifier for each side and round, under the side's full name.
func (r *reader) lastMods(mods []scenario.Mod) (last []scenario.Mod, _ error) {
	for _, mod := range mods {
		if mod.Side != "" {
			side, err := r.roster.find("mod "+mod.String(), mod.Side)
			if err != nil {
				return nil, err
			}
			mod.Side = r.roster.names[side]
		}
		isReplaced := func(earlier scenario.Mod) bool {
			return earlier.Side == mod.Side && earlier.Round == mod.Round
		}
		last = append(slices.DeleteFunc(last, isReplaced), mod)
	}
	slices.SortFunc(last, func(a, b scenario.Mod) int {
		return cmp.Or(a.Round-b.Round, r.roster.index(a.Side)-r.roster.index(b.Side))
	})
	return last, nil
}

// underConditions is a side with its own modifiers and everyone's added up.
func (r *reader) underConditions(side resolve.Side) resolve.Side {
	side.ModIn = map[int]int{}
	for _, mod := range r.Scenario.Mods {
		if mod.Side != "" && mod.Side != side.Name {
			continue
		}
		if mod.Round == 0 {
			side.Mod += mod.Value
		} else {
			side.ModIn[mod.Round] += mod.Value
		}
	}
	return side
}
