package fight

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// AtTable reports whether a unit's rolls, and its harm, are left to a player.
func (f *Fight) AtTable(unit *Unit) bool { return unit.Kind == Player && f.Asked != PlayOut }

// HasPlayersAtTable reports whether a side has a player in the fight who rolls for itself.
func (f *Fight) HasPlayersAtTable(side int) bool {
	if f.Asked == PlayOut {
		return false
	}
	players, _ := f.Forces[side].Players()
	return players > 0
}

// playersShoot reports whether a side's turn needs the damage of its players.
func (b *battle) playersShoot(side int) bool {
	if b.targets == 0 || !b.HasPlayersAtTable(side) {
		return false
	}
	return slices.ContainsFunc(b.PlayersOf(side), func(at Place) bool { return !b.HoldsFire(at) })
}

// sidesWithHarmToRecord lists the sides that have a player who was hit, or a unit
// whose attack the GM has yet to play by hand.
func (f *Fight) sidesWithHarmToRecord() []int {
	if f.Asked == PlayOut {
		return nil
	}
	return f.sidesWhere(func(side int) bool {
		hitsPlayer := func(s Shot) bool { return s.At.Side == side && f.hitsAPlayer(s) }
		if slices.ContainsFunc(f.Shots, hitsPlayer) || f.Forces[side].hasPendingHit() {
			return true
		}
		return slices.ContainsFunc(f.ByHand, func(at Place) bool { return at.Side == side })
	})
}

// HasPendingHit reports whether anyone has a hit that the table is yet to answer.
func (f *Fight) HasPendingHit() bool {
	return slices.ContainsFunc(f.Forces, func(force Force) bool { return force.hasPendingHit() })
}

func (f *Force) hasPendingHit() bool {
	return slices.ContainsFunc(f.Units, func(u Unit) bool { return len(u.Pending) > 0 })
}

func (f *Fight) hitsAPlayer(s Shot) bool { return s.Hit != nil && f.AtTable(f.Unit(s.At)) }

// landTypedHits lands the damage that a side's players rolled.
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

// recoverToAttack has a Shaken player recover, since nobody attacks who has not.
func (b *battle) recoverToAttack(at Place) {
	if player := b.Unit(at); player.IsShaken() {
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

// PlayersOf lists a side's players at the table who are in the fight.
func (f *Fight) PlayersOf(side int) []Place {
	return slices.DeleteFunc(f.Places(), func(at Place) bool {
		return at.Side != side || !f.AtTable(f.Unit(at)) || f.Unit(at).InFight() == 0
	})
}

// WouldFall reports whether a player's pending hits, if they stand, put the player out.
func (f *Fight) WouldFall(at Place) bool {
	player := f.Unit(at)
	wounds := player.Pending.Wounds()
	return wounds > 0 && player.Wounds+wounds > player.bearableWounds(f.Rules.Edition)
}

// Reaches reports whether a unit has a weapon for its side's range.
func (f *Fight) Reaches(at Place) bool {
	return f.Unit(at).WeaponAt(f.Sides[at.Side].Verdict.Row.Range) != nil
}

// BeginsShaken reports whether a player's turn begins with a Spirit roll, if no pending
// hit is soaked.
func (f *Fight) BeginsShaken(at Place) bool {
	if f.Asked == Record {
		return f.Unit(at).IsShaken()
	}
	earlier := f.Turns
	if own := slices.Index(f.Turns, at.Side); own >= 0 {
		earlier = f.Turns[:own]
	}
	return f.Unit(at).Shaken > 0 || f.isShakenIn(earlier, at)
}

// MayHaveRecovered reports whether a player's turn has passed without a wait for the
// table, so that nobody has heard of any Spirit roll, and no hit has Shaken the player since.
func (f *Fight) MayHaveRecovered(at Place) bool {
	own := slices.Index(f.Turns, at.Side)
	return own >= 0 && !f.Forces[at.Side].Answered && !f.isShakenIn(f.Turns[own:], at)
}

func (f *Fight) isShakenIn(turns []int, player Place) bool {
	return slices.ContainsFunc(f.Shots, func(s Shot) bool {
		if s.Hit == nil || !s.Hit.Shaken {
			return false
		}
		return s.At == player && slices.Contains(turns, s.By.Side)
	})
}
