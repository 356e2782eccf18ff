package line

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/scenario"
)

// applyMods gives each side its conditions, from the file and from --mod.
func (r *reader) applyMods() (err error) {
	r.Scenario.Mods, err = r.lastMods(r.Scenario.Mods)
	if err != nil {
		return err
	}
	for i := range r.Sides {
		r.Sides[i] = r.underConditions(r.Sides[i])
	}
	return nil
}

// lastMods keeps the last modifier for each side and round, under the side's full name.
func (g *Game) lastMods(mods []scenario.Mod) (last []scenario.Mod, _ error) {
	for _, mod := range mods {
		if mod.Side != "" {
			side, err := g.roster.find("mod "+mod.String(), mod.Side)
			if err != nil {
				return nil, err
			}
			mod.Side = g.roster.names[side]
		}
		isReplaced := func(earlier scenario.Mod) bool { return earlier.Side == mod.Side && earlier.Round == mod.Round }
		last = append(slices.DeleteFunc(last, isReplaced), mod)
	}
	slices.SortFunc(last, func(a, b scenario.Mod) int {
		return cmp.Or(a.Round-b.Round, g.roster.index(a.Side)-g.roster.index(b.Side))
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
