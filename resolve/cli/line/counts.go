package line

import (
	"fmt"
	"slices"

	"skirmish/resolve/fight"
)

// A placedCount is a --count with its unit, and that unit's number before and after it.
type placedCount struct {
	Count
	place
	unit          fight.Place
	before, after int
}

// counts are those of a line that have any effect, in order.
type counts []placedCount

// workOutCounts goes through each --count, but changes no unit yet. A range counts as its largest number.
func workOutCounts(t table, flags []given[Count], troops []placedTroop) (all counts, tuning *Tuning, _ error) {
	for _, flag := range flags {
		count := flag.value
		unit, err := t.unit(count.Unit)
		if err != nil {
			return nil, nil, fmt.Errorf("--count %s: %w", count, err)
		}
		if i := indexOfTroop(troops, unit); i >= 0 && undoes(troops[i].place, flag.place) {
			continue
		}
		placed := placedCount{Count: count, place: flag.place, unit: unit, before: all.lastSizeOf(t.Fight, unit)}
		switch {
		case count.IsRange && tuning != nil:
			return nil, nil, fmt.Errorf("--count %s is a second range: one to a line", count)
		case count.IsRange:
			tuning = &Tuning{Unit: unit, From: count.Count, To: count.UpTo, place: flag.place}
			placed.after = count.UpTo
		case count.More:
			placed.after = placed.before + count.Count
		default:
			placed.after = count.Count
		}
		all = append(all, placed)
	}
	return all, tuning, nil
}

// undoes reports whether a --troops gives a unit anew after its --count. In a pipe both
// must be the stage's or both the piped line's, since an alias repeats its --troops.
func undoes(troop, count place) bool { return troop.ofStage == count.ofStage && troop.isAfter(count) }

// units lists those that are counted, each once.
func (all counts) units() (units []fight.Place) {
	for _, count := range all {
		if !slices.Contains(units, count.unit) {
			units = append(units, count.unit)
		}
	}
	return units
}

// sizesOf lists the numbers that a unit has had on this line, from its own
// on. It is empty without a --count.
func (all counts) sizesOf(unit fight.Place) (sizes []int) {
	for _, count := range all {
		if count.unit == unit {
			sizes = append(sizes, count.before, count.after)
		}
	}
	return sizes
}

// yetToJoin counts the fighters of a unit at its largest who are given only after a place.
func (all counts) yetToJoin(unit fight.Place, p place) int {
	for _, count := range all {
		if count.unit == unit && count.isAfter(p) {
			return slices.Max(all.sizesOf(unit)) - count.before
		}
	}
	return 0
}

func (all counts) lastSizeOf(f *fight.Fight, unit fight.Place) int {
	if sizes := all.sizesOf(unit); len(sizes) > 0 {
		return sizes[len(sizes)-1]
	}
	return f.Unit(unit).Count
}

// applyLastCounts gives each counted unit its final number.
func applyLastCounts(f *fight.Fight, all counts) error {
	// All shrink before any is checked, so that a side's size is judged with all its counts.
	for _, at := range all.units() {
		f.Unit(at).Count = min(f.Unit(at).Count, all.lastSizeOf(f, at))
	}
	for _, at := range all.units() {
		if err := f.Resize(at, all.lastSizeOf(f, at)); err != nil {
			return fmt.Errorf("--count: %w", err)
		}
	}
	return nil
}

// A Tuning is a range of numbers to try for a unit.
type Tuning struct {
	Unit     fight.Place
	From, To int
	place    place
}

// Rows are the fight with each number of its Tuning, or else just itself. Each row is the
// line with that number in the range's place. They have no terrain, since the odds name no obstacle.
func (g *Game) Rows() (rows []fight.Fight, _ error) {
	if g.Tuning == nil {
		return []fight.Fight{g.Fight}, nil
	}
	in := *g.in
	in.counts = slices.Clone(in.counts)
	i := slices.IndexFunc(in.counts, func(count given[Count]) bool { return count.place == g.Tuning.place })
	for number := g.Tuning.From; number <= g.Tuning.To; number++ {
		in.counts[i].value = Count{Unit: in.counts[i].value.Unit, Count: number}
		row, err := read(&in)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row.Fight)
	}
	return rows, nil
}
