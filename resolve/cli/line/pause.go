package line

import (
	"slices"

	"skirmish/resolve"
)

// decidePause finds out whether the line may be one that only records: one with something for
// the record, and nothing to play with. [Read] then asks the fight whether it is so.
func (r *reader) decidePause() error {
	if len(r.typed.Hits) > 0 { // Such a line never plays, and a slip refuses what would.
		r.Paused = true
		return nil
	}
	r.hasRecord = r.addsToRecord()
	r.Paused = r.hasRecord && !r.mustPlay && !r.bringsPlay()
	return nil
}

// addsToRecord reports whether the GM has added something for the record to a next: line.
func (r *reader) addsToRecord() bool {
	switch {
	case r.typed.Says:
		return true
	case len(r.args.states) > len(r.typed.Flags.Hurt): // A state stands without its --hurt.
		return true
	case r.typed.Command == Fire:
		return r.endsWithChanges()
	}
	return false
}

// endsWithChanges looks for flags that change the troops, after those with which a next: line ends.
func (r *reader) endsWithChanges() bool {
	line := r.typed.Line
	carried := line.Places("turn", "closing", "recorded")
	for _, state := range r.args.states {
		if state.hasPendingHit() {
			carried = append(carried, state.at)
		}
	}
	changes := line.Places("hurt", "count", "troops", "mod", "aim")
	if len(carried) == 0 || len(changes) == 0 {
		return false
	}
	return slices.Max(changes) > slices.Max(carried)
}

// bringsPlay reports whether the line has anything that is there to be played.
func (r *reader) bringsPlay() bool {
	switch {
	case r.typed.Unattended || r.typed.End != nil:
		return true
	case r.typed.Command == Round:
		hasTotals := func(side resolve.Side) bool { return side.Team.HasTotal() }
		return slices.ContainsFunc(r.Sides, hasTotals) || len(r.args.cards) > 0
	case r.typed.Command == Fire:
		return len(r.args.answers) > 0
	}
	return true // The other steps always play.
}
