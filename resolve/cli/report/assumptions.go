package report

import (
	"slices"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// assumptions lists the targets and the Bennies that a simulation has taken.
func (o FightOdds) assumptions(l *voice) prose {
	targets := l.RandomTargets.With()
	if orders := o.orders(l); orders != nil {
		targets = orders
	}
	return layout.Join(", ", targets, o.bennies(l))
}

// assumesTheUsual reports whether there are no aims, and all have the Bennies that they began with.
func (o FightOdds) assumesTheUsual(l *voice) bool {
	hasSpent := func(at fight.Place) bool { return o.Start.Unit(at).Bennies != o.Start.Unit(at).StartingBennies }
	return o.orders(l) == nil && !slices.ContainsFunc(o.Start.Places(), hasSpent)
}

func (o FightOdds) orders(l *voice) prose {
	start := Round{Fight: o.Start}
	var orders []prose
	add := func(who, aim prose) {
		if aim != nil {
			orders = append(orders, layout.Words(who, aim))
		}
	}
	for i, side := range start.Sides {
		add(l.side(side.Name), start.ordersOfSide(l, i))
	}
	for _, at := range start.Places() {
		add(l.unit(&o.Start, at), start.aim(l, start.Unit(at).Aim, l.ByProgram.With()))
	}
	if orders == nil {
		return nil
	}
	return layout.Join(", ", orders...)
}

// bennies tells those of the Wild Cards who are at the table in real play.
func (o FightOdds) bennies(l *voice) prose {
	atTable := o.Start
	atTable.Asked = fight.Play
	var counts []int
	owners := map[int][]fight.Place{}
	for _, at := range atTable.Places() {
		unit := atTable.Unit(at)
		if !atTable.AtTable(unit) || atTable.IsOutOfTheFight(at) {
			continue
		}
		if owners[unit.Bennies] == nil {
			counts = append(counts, unit.Bennies)
		}
		owners[unit.Bennies] = append(owners[unit.Bennies], at)
	}
	var groups []prose
	for _, count := range counts {
		bennies := l.Count(l.Parts[fight.PartBennies], count)
		names := l.units(&atTable, owners[count])
		isNoPlayer := func(at fight.Place) bool { return atTable.Unit(at).Kind != fight.Player }
		if len(counts) == 1 && !slices.ContainsFunc(owners[count], isNoPlayer) {
			return l.BenniesEach.With(bennies)
		}
		groups = append(groups, l.BenniesFor.With(bennies, names))
	}
	return layout.Join(", ", groups...)
}
