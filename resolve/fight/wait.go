package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Need is something that only the table can supply.
type Need string

// The needs.
const (
	Tracking Need = "tracking"
	Obstacle Need = "obstacle"
	Damage   Need = "damage"
	Harm     Need = "harm" // to a player, for the GM to record
)

// Waiting says what a played round needs before play can go on, and from which sides.
func (f *Fight) Waiting() (Need, []int) {
	switch {
	case f.End != nil:
		return "", nil
	case f.Closing:
		return Harm, f.sidesWithAPlayerHit()
	case f.Finished():
		next := f.Next()
		return Tracking, f.sidesWhere(func(side int) bool {
			return f.Sides[side].Gone == "" && slices.Contains(next.Trackers(side).Members(), roll.Trait{})
		})
	case f.Turn != "" && f.Round.Finished():
		return Damage, f.sidesWhere(func(side int) bool { return f.Sides[side].Name == f.Turn })
	}
	return Obstacle, f.sidesWhere(func(side int) bool {
		return f.Sides[side].Verdict.Status == resolve.Pending && f.Sides[side].ObstacleTrait().Kind() == roll.Ask
	})
}

func (f *Fight) sidesWhere(holds func(side int) bool) (sides []int) {
	for side := range f.Sides {
		if holds(side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// An Aim is what a player's own roll must show to hit a unit.
type Aim struct {
	At               Place
	ToShoot, InMelee int
}

// PlayersAims lists the units that the players of a side may attack. The first
// is the one that they hit unless they name another.
func (f Fight) PlayersAims(side int) (aims []Aim) {
	b := battle{Fight: f}
	b.findEnemies(side)
	usual, _ := b.largestEnemy()
	for _, e := range b.enemies {
		needs := func(melee bool) int {
			var m modifiers
			f.addSituation(&m, side)
			m.add(byJoker, f.Sides[side].Verdict.JokerBonus)
			target := f.addDefence(&m, e.unit, melee)
			return target - m.sum
		}
		if aim := (Aim{e.Place, needs(false), needs(true)}); e.Place == usual {
			aims = slices.Insert(aims, 0, aim)
		} else if e.unit.InFight() > 0 {
			aims = append(aims, aim)
		}
	}
	return aims
}
