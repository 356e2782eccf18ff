package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/fight"
)

// A typedTroop is a unit that --troops gives, under the full name of its side.
type typedTroop struct {
	Troop
	place fight.Place
	at    int // where on the line it is last given
}

// An addition is a --count or a --troops, either of which may give a side more fighters.
type addition struct {
	side, at int
	isMore   bool // it is such as +3, which no next: line has
}

// isLater reports whether the GM gave one item of the line after another. The flags of a
// pipe's stage stand first, so that the piped line wins, but they are news all the same.
func (g *Game) isLater(a, b int) bool {
	if items := g.typed.Line.Items; items[a].OfStage != items[b].OfStage {
		return items[a].OfStage
	}
	return a > b
}

// raiseTroops gives each side its units as they are before the fight: the file's,
// and then those of --troops, each of which replaces whole any of the same name.
func (g *Game) raiseTroops() error {
	for i, side := range g.file.Sides {
		g.Forces[i].Units = slices.Clone(side.Units)
	}
	for n, at := range g.typed.Line.Places("troops") {
		troop := g.typed.Flags.Troops[n]
		side, err := g.roster.find("troops", troop.Side)
		if err != nil {
			return err
		}
		force, unit := &g.Forces[side], troop.Unit
		troop.Side = g.Sides[side].Name
		unit.Name = cmp.Or(unit.Name, troop.Side)
		i := slices.IndexFunc(force.Units, func(u fight.Unit) bool { return g.Names.same(unit.Name, u.Name) })
		if i < 0 {
			i, force.Units = len(force.Units), append(force.Units, unit)
		}
		unit.Name = force.Units[i].Name // its dice depend on the spelling
		force.Units[i] = unit

		g.added = append(g.added, addition{side: side, at: at})
		typed := typedTroop{troop, fight.Place{Side: side, Unit: i}, at}
		if earlier := g.typedTroopAt(typed.place); earlier != nil {
			*earlier = typed
		} else {
			g.troops = append(g.troops, typed)
		}
	}

	armed := slices.IndexFunc(g.Forces, func(f fight.Force) bool { return len(f.Units) > 0 })
	if armed < 0 {
		return nil
	}
	for i, force := range g.Forces {
		if len(force.Units) == 0 {
			return fmt.Errorf("%s%s has no troops, but %s has: give every side troops, or none",
				g.headingOf(i), g.Sides[i].Name, g.Sides[armed].Name)
		}
		if err := force.CheckSize(g.Sides[i].Name); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	if len(g.Sides) == 1 {
		return fmt.Errorf("%s%s has nobody to fight: troops need two sides or more", g.headingOf(0), g.Sides[0].Name)
	}
	return nil
}

func (g *Game) typedTroopAt(place fight.Place) *typedTroop {
	if i := slices.IndexFunc(g.troops, func(t typedTroop) bool { return t.place == place }); i >= 0 {
		return &g.troops[i]
	}
	return nil
}

// headingOf is where a side stands in the file, to begin an error with. It is empty for a side from elsewhere.
func (g *Game) headingOf(side int) string {
	if side >= len(g.file.Sides) {
		return ""
	}
	return g.file.At(g.file.Sides[side].Line)
}

// recordLosses applies --count and the losses. Those go on a unit at the largest
// that it has been, since some may be from before a count that lowers it.
func (g *Game) recordLosses(losses []State) error {
	g.Muster()
	sizes, err := g.readCounts()
	if err != nil {
		return err
	}
	for _, at := range g.counted {
		g.Unit(at).Count = slices.Max(sizes[at])
	}

	losses = slices.DeleteFunc(slices.Clone(losses), func(loss State) bool { return loss.Unit == "" })
	records := make([]fight.StateWord, len(losses))
	for i, loss := range losses {
		at, err := g.Names.unit(&g.Fight, loss.Unit, g.Places())
		if err != nil {
			return fmt.Errorf("%s: %w", loss, err)
		}
		records[i] = fight.StateWord{At: at, Changes: loss.Changes, WasAlone: slices.Contains(sizes[at], 1)}
	}
	if faulty, err := g.Record(records...); err != nil {
		return g.explainState(losses[faulty], err)
	}
	if !g.Paused {
		g.LetHitsStand()
	}

	final := func(at fight.Place) int { return sizes[at][len(sizes[at])-1] }
	for _, at := range g.counted { // first, so that a side's size is judged with all its counts
		g.Unit(at).Count = min(g.Unit(at).Count, final(at))
	}
	for _, at := range g.counted {
		if err := g.Resize(at, final(at)); err != nil {
			return fmt.Errorf("--count: %w", err)
		}
	}
	for i, force := range g.Forces {
		if force.StartsEmpty() {
			return fmt.Errorf("%s%s has nobody from round 1: every side needs someone", g.headingOf(i), g.Sides[i].Name)
		}
	}
	return nil
}

// readCounts lists, for each unit that --count names, the sizes that it has had from its own line on.
func (g *Game) readCounts() (map[fight.Place][]int, error) {
	sizes := map[fight.Place][]int{}
	ofStage := map[fight.Place]int{} // where a stage of a pipe adds to a unit
	for n, where := range g.typed.Line.Places("count") {
		count := g.typed.Flags.Count[n]
		at, err := g.Names.unit(&g.Fight, count.Unit, g.Places())
		if err != nil {
			return nil, fmt.Errorf("--count %s: %w", count, err)
		}
		items, troop := g.typed.Line.Items, g.typedTroopAt(at)
		if troop != nil && troop.at > where && items[troop.at].OfStage == items[where].OfStage {
			continue // since that --troops replaces the unit whole
		}
		g.added = append(g.added, addition{at.Side, where, count.More})
		if sizes[at] == nil {
			sizes[at], g.counted = []int{g.Unit(at).Count}, append(g.counted, at)
		}
		size := count.Count
		switch {
		case count.IsRange && g.Tuning != nil:
			return nil, fmt.Errorf("--count %s is a second range: one to a line", count)
		case count.IsRange:
			g.Tuning, size = &Tuning{at, count.Count, count.UpTo}, *cmp.Or(g.row, &count.UpTo)
		case count.More:
			size += sizes[at][len(sizes[at])-1]
		}
		// An alias adds the same at every stage, and then the piped line has that sum already.
		if added, ok := ofStage[at]; ok && !items[where].OfStage && size != sizes[at][len(sizes[at])-1] {
			return nil, g.slip(edits{added: nil, g.end(): {items[added]}},
				"the piped line has counted %s, so a stage cannot add to them: an alias would do so at every stage",
				count.Unit)
		}
		if count.More && items[where].OfStage {
			ofStage[at] = where
		}
		sizes[at] = append(sizes[at], size)
	}
	return sizes, nil
}

// A Tuning is a range of numbers to try for a unit.
type Tuning struct {
	Unit     fight.Place
	From, To int
}

// Rows are the fight with each number of its Tuning, or else just itself.
func (g *Game) Rows() (rows []fight.Fight, _ error) {
	if g.Tuning == nil {
		return []fight.Fight{g.Fight}, nil
	}
	for count := g.Tuning.From; count <= g.Tuning.To; count++ {
		row := Game{file: g.file, typed: g.typed, row: &count}
		if err := row.read(); err != nil {
			return nil, err
		}
		rows = append(rows, row.Fight)
	}
	return rows, nil
}
