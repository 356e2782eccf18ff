package notes

import (
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

// These say what each stored value stands for.
var (
	kinds = map[Kind]fight.Kind{Extra: fight.Extra, WildCard: fight.WildCard, Player: fight.Player}
	needs = map[Need]fight.Need{
		Tracking: fight.Tracking, ObstacleRoll: fight.Obstacle, Damage: fight.Damage, Harm: fight.Harm,
	}
	troubles = map[Trouble]report.Trouble{
		Blocked: report.Blocked, Obstacle: report.Obstacle, Cleared: report.Cleared, Disaster: report.Disaster,
	}
)

// storedAs is the stored value that stands for one of the program's, or else the zero one.
func storedAs[Stored, Own comparable](meanings map[Stored]Own, value Own) (stored Stored) {
	for stored, meaning := range meanings {
		if meaning == value {
			return stored
		}
	}
	return stored
}

func placeOf(at fight.Place) Place { return Place{Side: at.Side, Unit: at.Unit} }

func (p Place) inFight() fight.Place { return fight.Place{Side: p.Side, Unit: p.Unit} }

func each[From, To any](items []From, convert func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

func wantedOf(w line.Wanted) Wanted {
	return Wanted{
		Need:     storedAs(needs, w.Need),
		Sides:    w.Sides,
		Examples: each(w.Examples, func(e line.Example) Example { return Example(e) }),
		Trait:    w.Trait,
		Modifier: w.Modifier,
		Hit:      each(w.Hit, placeOf),
		Shaken:   each(w.Shaken, placeOf),
		Shooter:  each(w.Shooter, placeOf),
		ByHand:   each(w.ByHand, placeOf),
		Target:   each(w.Target, placeOf),
	}
}

// OnLine is what was wanted, as a line would be told it.
func (w Wanted) OnLine() line.Wanted {
	return line.Wanted{
		Need:     needs[w.Need],
		Sides:    w.Sides,
		Examples: each(w.Examples, func(e Example) line.Example { return line.Example(e) }),
		Trait:    w.Trait,
		Modifier: w.Modifier,
		Hit:      each(w.Hit, Place.inFight),
		Shaken:   each(w.Shaken, Place.inFight),
		Shooter:  each(w.Shooter, Place.inFight),
		ByHand:   each(w.ByHand, Place.inFight),
		Target:   each(w.Target, Place.inFight),
	}
}

func aimOf(aim fight.Aim) Aim {
	if aim.Kind == fight.AtTarget {
		target := placeOf(aim.Target)
		return Aim{Target: &target}
	}
	return Aim{None: aim.Kind == fight.AtNone}
}

func (a Aim) inFight() fight.Aim {
	switch {
	case a.Target != nil:
		return fight.Aim{Kind: fight.AtTarget, Target: a.Target.inFight()}
	case a.None:
		return fight.Aim{Kind: fight.AtNone}
	}
	return fight.Aim{}
}

func (u Unit) orders() fight.Orders {
	orders := fight.Orders{Aim: u.Aim.inFight(), HoldsIn: u.HoldsIn}
	for _, mod := range u.Mods {
		orders.Mods = append(orders.Mods, fight.Modifier(mod))
	}
	return orders
}
