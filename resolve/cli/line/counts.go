package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/fight"
)

// A placedCount is a --count with its unit, and that unit's number before and after it.
type placedCount struct {
	Count
	place         fight.Place
	at            int // its index among the items of the line
	before, after int
}

// takeCounts works through each --count in order, but changes no unit yet.
func (r *reader) takeCounts() error {
	for i, at := range r.typed.Line.Places("count") {
		count := r.typed.Flags.Count[i]
		place, err := r.Names.unit(&r.Fight, count.Unit, r.Places())
		if err != nil {
			return fmt.Errorf("--count %s: %w", count, err)
		}
		if r.isReplacedAfter(place, at) {
			continue
		}
		if !slices.Contains(r.counted, place) {
			r.counted = append(r.counted, place)
		}

		placed := placedCount{Count: count, place: place, at: at, before: r.lastSizeOf(place)}
		switch {
		case count.IsRange && r.Tuning != nil:
			return fmt.Errorf("--count %s is a second range: one to a line", count)
		case count.IsRange:
			r.Tuning = &Tuning{Unit: place, From: count.Count, To: count.UpTo}
			placed.after = *cmp.Or(r.row, &count.UpTo)
		case count.More:
			placed.after = placed.before + count.Count
		default:
			placed.after = count.Count
		}
		r.counts = append(r.counts, placed)
	}
	return nil
}

// isReplacedAfter reports whether a --troops gives a unit anew after an
// item, which undoes that item's count. In a pipe both must be the stage's
// or both the piped line's, since only then is their order the GM's.
func (r *reader) isReplacedAfter(place fight.Place, at int) bool {
	troop := r.troopAt(place)
	if troop == nil || troop.at < at {
		return false
	}
	items := r.typed.Line.Items
	return items[troop.at].OfStage == items[at].OfStage
}

// sizesOf lists the numbers that a unit has had on this line, from its own
// on. It is empty without a --count.
func (r *reader) sizesOf(place fight.Place) (sizes []int) {
	for _, count := range r.counts {
		if count.place == place {
			sizes = append(sizes, count.before, count.after)
		}
	}
	return sizes
}

func (r *reader) lastSizeOf(place fight.Place) int {
	if sizes := r.sizesOf(place); len(sizes) > 0 {
		return sizes[len(sizes)-1]
	}
	return r.Unit(place).Count
}

// applyLastCounts gives each counted unit its final number.
func (r *reader) applyLastCounts() error {
	// All shrink before any is checked, so that a side's size is judged with all its counts.
	for _, at := range r.counted {
		r.Unit(at).Count = min(r.Unit(at).Count, r.lastSizeOf(at))
	}
	for _, at := range r.counted {
		if err := r.Resize(at, r.lastSizeOf(at)); err != nil {
			return fmt.Errorf("--count: %w", err)
		}
	}
	return nil
}

// A Tuning is a range of numbers to try for a unit.
type Tuning struct {
	Unit     fight.Place
	From, To int
}

// Rows are the fight with each number of its Tuning, or else just itself.
// Those of a Tuning have no terrain, since the odds name no obstacle.
func (g *Game) Rows() (rows []fight.Fight, _ error) {
	if g.Tuning == nil {
		return []fight.Fight{g.Fight}, nil
	}
	for count := g.Tuning.From; count <= g.Tuning.To; count++ {
		row := newReader(g.file, g.typed)
		row.row = &count
		if err := row.read(); err != nil {
			return nil, err
		}
		rows = append(rows, row.Fight)
	}
	return rows, nil
}
