package line

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/scenario"
)

// applyMods gives each side its conditions, and lists those of the line alone
// and those with the file's. The modifiers of units are orders.
func applyMods(t table, in *input) (ofLine, all []scenario.Mod, err error) {
	isOfUnit := func(mod scenario.Mod) bool { return isForUnit(t, in, mod.Side) }
	ofLine, err = lastMods(t, slices.DeleteFunc(slices.Clone(in.typed.Flags.Mod), isOfUnit))
	if err != nil {
		return nil, nil, err
	}
	all, err = lastMods(t, slices.Concat(in.file.Mods, ofLine))
	for i := range t.Sides {
		t.Sides[i] = underConditions(t.Sides[i], all)
	}
	return ofLine, all, err
}

// isForUnit says whether the name in an order is to be looked for among
// the units. A side is looked for first.
func isForUnit(t table, in *input, name resolve.Name) bool {
	switch {
	case name == "" || t.names.findsSide(t.Fight, name):
		return false
	case t.HasTroops():
		return true
	}
	// The commands attack and roll raise no troops, but their alias may have a unit's modifier.
	unit := name[strings.LastIndexByte(string(name), '/')+1:]
	return len(in.troopsCalled(unit)) > 0
}

// lastMods keeps the last modifier for each side and round, under the side's full name.
func lastMods(t table, mods []scenario.Mod) (last []scenario.Mod, _ error) {
	names := sideNames(t.Fight)
	for _, mod := range mods {
		if mod.Side != "" {
			side, err := t.sideOfFlag("mod "+mod.String(), mod.Side)
			if err != nil {
				return nil, err
			}
			mod.Side = names[side]
		}
		isReplaced := func(earlier scenario.Mod) bool {
			return earlier.Side == mod.Side && earlier.Round == mod.Round
		}
		last = append(slices.DeleteFunc(last, isReplaced), mod)
	}
	slices.SortFunc(last, func(a, b scenario.Mod) int {
		return cmp.Or(a.Round-b.Round, slices.Index(names, a.Side)-slices.Index(names, b.Side))
	})
	return last, nil
}

// underConditions is a side with its own modifiers and everyone's added up.
func underConditions(side resolve.Side, mods []scenario.Mod) resolve.Side {
	side.ModIn = map[int]int{}
	for _, mod := range mods {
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
