package line

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// hasRecord reports whether the GM has added something for the record to a next: line.
// A round line takes a --say or a bare UNIT=STATE for that, and a fire line any change to the troops too.
func (g *Game) hasRecord(told arguments) bool {
	hasBareState := len(told.losses) > len(g.typed.Flags.Hurt)
	if g.typed.Says || hasBareState {
		return true
	}
	return g.typed.Command == Fire && g.endsWithChanges(told.losses)
}

// endsWithChanges looks for flags that change the troops, after those with which a next: line ends.
func (g *Game) endsWithChanges(losses []State) bool {
	line := g.typed.Line
	carried := slices.Concat(line.Places("turn"), line.Places("closing"), line.Places("recorded"))
	for _, loss := range losses {
		if slices.ContainsFunc(loss.Changes, func(c fight.Change) bool { return c.Part == fight.PartPending }) {
			carried = append(carried, loss.at)
		}
	}
	changes := slices.Concat(line.Places("hurt"), line.Places("count"), line.Places("troops"), line.Places("mod"))
	if len(carried) == 0 || len(changes) == 0 {
		return false
	}
	return slices.Max(changes) > slices.Max(carried)
}

// mayOnlyRecord reports whether the line has something for the record, and nothing to
// play with. It then only records if the fight turns out to be waiting for the table.
func (g *Game) mayOnlyRecord(told arguments) bool {
	switch {
	case !g.records, g.typed.Unattended, g.typed.End != nil:
		return false
	case g.typed.Command == Round:
		hasTotals := slices.ContainsFunc(g.Sides, func(side resolve.Side) bool { return hasTotal(side.Team) })
		return !hasTotals && len(told.dealt) == 0
	}
	return g.typed.Command == Fire && len(told.answers) == 0
}
