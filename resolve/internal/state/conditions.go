package state

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/words"
)

// lastMods keeps the last --mod for each side and round, under the side's full name.
func (r roster) lastMods(mods []words.Mod) ([]words.Mod, error) {
	var last []words.Mod
	for _, mod := range mods {
		if mod.Name != "" {
			i, err := r.find("mod "+mod.Word, mod.Name)
			if err != nil {
				return nil, err
			}
			mod.Name = r.names[i]
		}
		replaced := func(m words.Mod) bool { return m.Name == mod.Name && m.Value.Round == mod.Value.Round }
		last = append(slices.DeleteFunc(last, replaced), mod)
	}
	slices.SortFunc(last, func(a, b words.Mod) int {
		return cmp.Or(int(a.Value.Round-b.Value.Round), r.index(a.Name)-r.index(b.Name))
	})
	return last, nil
}

// underConditions is a side with its own --mod and everyone's added up.
func (s Setup) underConditions(name resolve.Name) resolve.Side {
	side := resolve.Side{Name: name, ModIn: map[int]int{}}
	for _, mod := range s.mods {
		switch {
		case mod.Name != "" && mod.Name != name:
		case mod.Value.Round == 0:
			side.Mod += mod.Value.Value
		default:
			side.ModIn[int(mod.Value.Round)] += mod.Value.Value
		}
	}
	return side
}
