package line

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// aimFlags are the aims that stand, each side's before those of its units.
func (g *Game) aimFlags(f *fight.Fight) (flags []Aim) {
	add := func(giver resolve.Name, aim fight.Aim) {
		if aim.Kind != fight.AtAny {
			flags = append(flags, Aim{Giver: giver, Foe: foeLabel(f, aim)})
		}
	}
	for side, force := range f.Forces {
		add(f.Sides[side].Name, force.Aim)
		for i, unit := range force.Units {
			add(g.Names.labelBesideSides(f, fight.Place{Side: side, Unit: i}), unit.Aim)
		}
	}
	return flags
}

func foeLabel(f *fight.Fight, aim fight.Aim) resolve.Name {
	if aim.Kind == fight.AtNone {
		return noFoe
	}
	name := label(f, aim.Target)
	if term := text.Term(string(name)); term == anyFoe || term == noFoe {
		return fullLabel(f, aim.Target)
	}
	return name
}

func (g *Game) holdFlags(f *fight.Fight) (flags []Holder) {
	for side, force := range f.Forces {
		if force.Holds {
			flags = append(flags, Holder(f.Sides[side].Name))
		}
	}
	for _, at := range f.Places() {
		if f.Unit(at).HoldsIn == f.Number {
			flags = append(flags, Holder(g.Names.labelBesideSides(f, at)))
		}
	}
	return flags
}

// modFlags has the sides' modifiers without those of rounds that are past, and then the units'.
func (g *Game) modFlags(f *fight.Fight) []scenario.Mod {
	isPast := func(mod scenario.Mod) bool { return mod.Round != 0 && mod.Round < f.Number }
	flags := slices.DeleteFunc(slices.Clone(g.sideMods), isPast)
	for _, at := range f.Places() {
		for _, mod := range f.Unit(at).Mods {
			unit := g.Names.labelBesideSides(f, at)
			flags = append(flags, scenario.Mod{Side: unit, Value: mod.Value, Round: mod.Round})
		}
	}
	return flags
}
