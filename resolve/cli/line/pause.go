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
	return g.typed.Command == Fire && g.changesTroopsAfterHits(told.losses)
}

// changesTroopsAfterHits looks for flags after the last pending hit, where a next: line never has them.
func (g *Game) changesTroopsAfterHits(losses []Loss) bool {
	isPending := func(c fight.Change) bool { return c.Part == fight.PartPending }
	lastHit := -1
	for _, loss := range losses {
		if slices.ContainsFunc(loss.Changes, isPending) {
			lastHit = loss.at
		}
	}
	if lastHit < 0 {
		return false
	}
	for _, flag := range []string{"hurt", "count", "troops", "mod"} {
		if slices.ContainsFunc(g.typed.Line.Places(flag), func(at int) bool { return at > lastHit }) {
			return true
		}
	}
	return false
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
