package fight

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// landTypedHits lands the damage that was rolled at the table for a side.
func (b *battle) landTypedHits(side int) error {
	ranks := map[Place][]fighter{}
	for i, typed := range b.Forces[side].Hits {
		if typed.By != nil {
			b.recoverToAttack(*typed.By)
		}
		at, ok := b.usualTarget(side, typed.By)
		if b.keepsItsTarget(typed) {
			at = *typed.Target
			if !slices.Contains(b.enemies, enemy{at, b.Unit(at)}) {
				return fmt.Errorf("%s may not attack %s in this round",
					b.Sides[side].Name, b.Unit(at).Name)
			}
			ok = b.Unit(at).InFight() > 0
		}
		if !ok {
			b.WastedHits = append(b.WastedHits, WastedHit{side, typed})
			continue
		}
		if ranks[at] == nil {
			ranks[at] = make([]fighter, b.Unit(at).InFight())
		}
		src := b.source("players", Place{Side: side}, i)
		ranks[at] = b.landOnOneOf(ranks[at], at, typed.By, src, func(picked int) *Shot {
			return b.landTypedHit(side, typed, at, picked, src)
		})
	}
	b.Forces[side].Hits = nil
	return nil
}

// landOnOneOf picks a fighter from a unit's rank, lands a hit on it, and gives the
// rank that is left. The rank follows the order in which logShot numbers fighters.
// One who is out leaves it, and one who is newly Shaken moves to its front.
func (b *battle) landOnOneOf(
	rank []fighter, at Place, by *Place, src roll.Source, land func(picked int) *Shot,
) []fighter {
	picked := pickFighter(rank, by, src)
	wereShaken := b.Unit(at).Shaken
	shot := land(picked)

	struck := rank[picked]
	if by != nil {
		struck.hitBy = append(struck.hitBy, *by)
	}
	rank = slices.Delete(rank, picked, picked+1)
	switch {
	case shot.Hit.Out:
		return rank
	case b.Unit(at).Shaken > wereShaken:
		return slices.Insert(rank, 0, struck)
	}
	return slices.Insert(rank, picked, struck)
}

// keepsItsTarget reports whether a hit goes to its own Target, and not to the usual one.
func (b *battle) keepsItsTarget(typed TypedHit) bool {
	if typed.Target == nil {
		return false
	}
	return !typed.Follows || b.Unit(*typed.Target).InFight() > 0
}

// landTypedHit logs one hit on one fighter of a unit, and has that fighter take it.
func (b *battle) landTypedHit(side int, typed TypedHit, at Place, pick int, src roll.Source) *Shot {
	by := Place{Side: side}
	var distance resolve.Range
	var weapon *Weapon
	if typed.By != nil {
		by = *typed.By
		distance = b.Sides[side].Verdict.Row.Range
		weapon = b.Unit(by).WeaponAt(distance)
	}
	if weapon != nil && typed.WeaponAP {
		typed.AP = weapon.AP
	}
	if weapon != nil && weapon.Heavy {
		typed.Heavy = true
	}
	shot := b.logShot(by, at, pick, typed.AP)
	shot.Typed = true
	shot.Named = typed.By != nil
	shot.Outcome = resolve.Hit
	if shot.Named && !b.Unit(by).hasTwoWeaponsAt(distance) {
		shot.With = weapon
	}
	b.hit(shot, typed.Damage, typed.AP, typed.Heavy, src)
	return shot
}

// recoverToAttack has a Shaken Wild Card at the table recover, since nobody attacks who has not.
func (b *battle) recoverToAttack(at Place) {
	if player := b.Unit(at); b.AtTable(player) && player.IsShaken() {
		player.recoverAfter(len(player.Pending))
		b.Recovered = append(b.Recovered, at)
	}
}

// A fighter is one member of a unit. It remembers who has hit it in this turn or strike.
type fighter struct{ hitBy []Place }

// pickFighter picks at random, but one attacker's hits fall on different fighters while
// there are any.
func pickFighter(rank []fighter, by *Place, src roll.Source) int {
	var fresh []int
	for i, f := range rank {
		if by == nil || !slices.Contains(f.hitBy, *by) {
			fresh = append(fresh, i)
		}
	}
	if len(fresh) == 0 {
		return src.IntN(len(rank))
	}
	return fresh[src.IntN(len(fresh))]
}

// usualTarget is where a player's hit lands if it names no target: where the player or
// else the side is aimed, and without an aim on the largest enemy. The player may be nil.
func (b *battle) usualTarget(side int, player *Place) (target Place, ok bool) {
	aim := b.aimOfSide(side)
	if player != nil {
		aim = b.aimOf(*player)
	}
	if aim.Kind == AtTarget {
		return aim.Target, true
	}
	return b.largestEnemy()
}

// largestEnemy is the first of the largest units that have anyone in the fight.
func (b *battle) largestEnemy() (largest Place, ok bool) {
	for _, e := range b.enemies {
		if e.unit.InFight() <= 0 {
			continue
		}
		if !ok || e.unit.Count > b.Unit(largest).Count {
			largest, ok = e.Place, true
		}
	}
	return largest, ok
}
