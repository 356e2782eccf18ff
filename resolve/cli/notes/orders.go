package notes

import "skirmish/resolve/fight"

// An Aim is a standing order of a side or a unit. The zero Aim is no order.
type Aim struct {
	None   bool         `json:"none,omitempty"`
	Target *fight.Place `json:"target,omitempty"`
}

// A Modifier is a unit's own, for one round or without a Round for all.
type Modifier struct {
	Value int `json:"value"`
	Round int `json:"round,omitempty"`
}

func aimOf(aim fight.Aim) Aim {
	if aim.Kind == fight.AtTarget {
		return Aim{Target: &aim.Target}
	}
	return Aim{None: aim.Kind == fight.AtNone}
}

func (a Aim) inFight() fight.Aim {
	switch {
	case a.Target != nil:
		return fight.Aim{Kind: fight.AtTarget, Target: *a.Target}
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

// targets lists the units that the aims of the mark name.
func (m *Mark) targets() (targets []fight.Place) {
	add := func(aim Aim) {
		if aim.Target != nil {
			targets = append(targets, *aim.Target)
		}
	}
	for _, side := range m.Sides {
		add(side.Aim)
		for _, unit := range side.Units {
			add(unit.Aim)
		}
	}
	return targets
}
