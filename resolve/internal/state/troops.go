package state

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/words"
)

// withSidesOf lets --troops name the sides, if nothing else has.
func (r roster) withSidesOf(troops []words.Troop) (_ roster, err error) {
	if len(r.names) > 1 {
		return r, nil
	}
	for _, troop := range troops {
		r.declared = len(r.names)
		r, _, err = r.place(troop.Side, 0)
		if err != nil {
			return r, fmt.Errorf("--troops: %w", err)
		}
	}
	return r, nil
}

// lastTroops keeps the last unit of each name in a side, in the place of the
// first and under the side's full name. Those of a file are in that state already.
func (r roster) lastTroops(ofFile, typed []words.Troop) ([]words.Troop, error) {
	last := slices.Clone(ofFile)
	for _, troop := range typed {
		side, err := r.find("troops", troop.Side)
		if err != nil {
			return nil, err
		}
		troop.Side = r.names[side]
		troop.Unit.Name = cmp.Or(troop.Unit.Name, troop.Side)
		i := slices.IndexFunc(last, func(t words.Troop) bool {
			return t.Side == troop.Side && r.glossary.Same(troop.Unit.Name, t.Unit.Name)
		})
		if i < 0 {
			last = append(last, troop)
		} else {
			troop.Unit.Name = last[i].Unit.Name
			last[i] = troop
		}
	}
	return last, nil
}

// raiseTroops gives each side its troops, as they are before the fight.
func (g *Game) raiseTroops() error {
	s := g.setup
	troops, err := s.roster.lastTroops(s.file.Troops, s.typed.Troops)
	if err != nil || len(troops) == 0 {
		return err
	}
	for _, troop := range troops {
		force := &g.Forces[s.roster.index(troop.Side)]
		force.Units = append(force.Units, troop.Unit)
		if err := force.CheckSize(troop.Side); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	g.noteTypedTroops()
	for i, force := range g.Forces {
		if len(force.Units) == 0 {
			return fmt.Errorf("%s%s has no troops, but %s has: give every side troops, or none",
				s.file.At(i), g.Sides[i].Name, troops[0].Side)
		}
	}
	if len(g.Sides) == 1 {
		return fmt.Errorf("%s%s has nobody to fight: troops need two sides or more", s.file.At(0), g.Sides[0].Name)
	}
	return nil
}

// noteTypedTroops finds where on the line each unit is given, and warns of one that was likely meant as a count.
func (g *Game) noteTypedTroops() {
	s := g.setup
	g.raisedAt = map[fight.Place]int{}
	for n, troop := range s.typed.Troops {
		side, _ := s.roster.find("troops", troop.Side) // lastTroops has found it
		name, position := cmp.Or(troop.Unit.Name, g.Sides[side].Name), s.position("troops", n)
		isIt := func(u fight.Unit) bool { return g.Glossary().Same(name, u.Name) }
		at := fight.Place{Side: side, Unit: slices.IndexFunc(g.Forces[side].Units, isIt)}
		g.raisedAt[at] = position
		// A next: line has the flag in this form and place, and the line before it has warned.
		isCarried := troop.Side == g.Sides[side].Name && position < min(s.position("seed", 0), s.position("hurt", 0))
		if !isCarried {
			g.warn(g.meantAsCount(at, troop, s.typed.Troops[:n])...)
		}
	}
}

func (g *Game) meantAsCount(at fight.Place, troop words.Troop, earlier []words.Troop) []string {
	unit := g.Unit(at)
	earlier, _ = g.setup.roster.lastTroops(g.setup.file.Troops, earlier) // it has worked for them all
	for _, old := range earlier {
		if old.Side != g.Sides[at.Side].Name || !names.AreAlike(old.Unit.Name, unit.Name) {
			continue
		}
		count := shell.Quote(words.Headcount{Unit: old.Unit.Name, Count: troop.Unit.Count}.String())
		if !old.Unit.Name.Is(unit.Name) {
			return []string{fmt.Sprintf(
				"%s is read as a new unit beside %s; to change that one's number, use --count %s",
				unit.Name, old.Unit.Name, count)}
		}
		if old.HasStats && !troop.HasStats {
			return []string{fmt.Sprintf(
				"--troops replaces %s whole, with the default stats; to keep its own, use --count %s",
				unit.Name, count)}
		}
	}
	return nil
}
