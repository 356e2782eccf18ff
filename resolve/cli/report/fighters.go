package report

import (
	"slices"

	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// group is a unit of which so many fighters do the same in a side's turn, and no other does otherwise.
func (r Round) group(l *voice, at fight.Place, fighters, turn int) prose {
	unit := l.unit(&r.Fight, at)
	switch {
	case r.Unit(at).Count == 1:
		return unit
	case r.leftAtTurn(at, turn) == 1:
		return l.LastOf(unit)
	case fighters == 1:
		return l.FightersOf(1, unit)
	}
	return unit
}

// loneAttacker is one fighter of a unit. Where English has a word for him, that
// spares the reader "one of the poilus hits one of the riflemen".
func (r Round) loneAttacker(l *voice, at fight.Place) prose {
	word := l.names[string(r.Unit(at).Name)].OneInEnglish
	if word != "" && l.code == language.English && r.leftAtTurn(at, at.Side) > 1 {
		return layout.Prose(word)
	}
	return r.group(l, at, 1, at.Side)
}

// groups lists whole units, as they were in a side's turn.
func (r Round) groups(l *voice, places []fight.Place, turn int) prose {
	var names []prose
	for _, at := range places {
		names = append(names, r.group(l, at, r.Unit(at).Count, turn))
	}
	return l.List(names)
}

// leftAtTurn counts the fighters that a unit had in the fight as a side's turn began, or as the GM struck.
func (r Round) leftAtTurn(at fight.Place, side int) int {
	left := r.Unit(at).InFight()
	for _, shot := range r.Shots {
		hasFelled := shot.At == at && shot.Hit != nil && shot.Hit.Out
		turn := slices.Index(r.Turns, side)
		isSince := shot.By.Side == side || turn >= 0 && slices.Contains(r.Turns[turn:], shot.By.Side)
		if hasFelled && isSince {
			left++
		}
	}
	return left
}
