package fight

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// AtTable reports whether a unit's rolls, and its harm, are left to a player.
func (f *Fight) AtTable(unit *Unit) bool { return unit.Kind == Player && !f.Unattended }

// HasPlayersAtTable reports whether a side has a player in the fight who rolls for itself.
func (f *Fight) HasPlayersAtTable(side int) bool {
	if f.Unattended {
		return false
	}
	players, _ := f.Forces[side].Players()
	return players > 0
}

func (b *battle) playersShoot(side int) bool { return b.targets > 0 && b.HasPlayersAtTable(side) }

// sidesWithAPlayerHit lists those for which the GM may have harm to record.
func (f *Fight) sidesWithAPlayerHit() []int {
	return f.sidesWhere(func(side int) bool {
		return slices.ContainsFunc(f.Shots, func(s Shot) bool {
			return s.At.Side == side && s.Hit != nil && f.AtTable(f.Unit(s.At))
		})
	})
}

// landTypedHits lands the damage that a side's players rolled.
func (b *battle) landTypedHits(side int) error {
	ranks := map[Place][]fighter{}
	for i, typed := range b.Forces[side].Hits {
		at, ok := b.largestEnemy()
		if typed.Target != nil && (!typed.Follows || b.Unit(*typed.Target).InFight() > 0) {
			at = *typed.Target
			if !slices.Contains(b.enemies, enemy{at, b.Unit(at)}) {
				return fmt.Errorf("%s may not attack %s in this round", b.Sides[side].Name, b.Unit(at).Name)
			}
			ok = b.Unit(at).InFight() > 0
		}
		if !ok {
			b.Strays = append(b.Strays, Stray{side, typed})
			continue
		}
		target, src := b.Unit(at), b.source("players", Place{Side: side}, i)
		if ranks[at] == nil {
			ranks[at] = make([]fighter, target.InFight())
		}
		picked := pickFighter(ranks[at], typed.By, src)
		var weapon *Weapon
		if typed.By != nil {
			weapon = b.Unit(*typed.By).WeaponAt(b.Sides[side].Verdict.Row.Range)
		}
		if weapon != nil && typed.WeaponAP {
			typed.AP = weapon.AP
		}
		shot := b.aim(*cmp.Or(typed.By, &Place{Side: side}), at, picked, typed.AP)
		shot.Typed, shot.Named, shot.With, shot.Outcome = true, typed.By != nil, weapon, resolve.Hit
		wereShaken := target.Shaken
		b.hit(shot, typed.Damage, typed.AP, typed.Heavy || weapon != nil && weapon.Heavy, src)

		// The fighter moves to where aim will count it: out of the rank, or among the Shaken at its front.
		struck := ranks[at][picked]
		if typed.By != nil {
			struck.hitBy = append(struck.hitBy, *typed.By)
		}
		ranks[at] = slices.Delete(ranks[at], picked, picked+1)
		if target.Shaken > wereShaken {
			picked = 0
		}
		if !shot.Hit.Out {
			ranks[at] = slices.Insert(ranks[at], picked, struck)
		}
	}
	b.Forces[side].Hits = nil
	return nil
}

// A fighter is one of a unit, for as long as the players' hits of one turn are landing.
type fighter struct{ hitBy []Place }

// pickFighter picks at random, but one player's hits fall on different fighters while there are any.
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

// largestEnemy is the first of the largest units that have anyone in the fight.
func (b *battle) largestEnemy() (largest Place, ok bool) {
	for _, e := range b.enemies {
		if e.unit.InFight() > 0 && (!ok || e.unit.Count > b.Unit(largest).Count) {
			largest, ok = e.Place, true
		}
	}
	return largest, ok
}

// PlayersCanMelee reports whether a side has a player with Fighting, and the range for it.
func (f *Fight) PlayersCanMelee(side int) bool {
	fights := func(u Unit) bool { return f.AtTable(&u) && u.Fighting().HasDice() }
	return f.Sides[side].Verdict.Row.Range.AllowsMelee() && slices.ContainsFunc(f.Forces[side].Units, fights)
}

// WoundsIfRecovered are the pending wounds of a player whose Spirit roll, which the round did not wait for,
// succeeded. It is not ok if that roll makes no difference.
func (f *Fight) WoundsIfRecovered(at Place) (wounds int, ok bool) {
	ok = slices.ContainsFunc(f.Shots, func(s Shot) bool { return s.At == at && s.Hit != nil && s.Hit.UnlessRecovered })
	return f.Unit(at).Pending.Wounds - 1, ok
}

// SurePlayers lists a side's players who are in the fight, even if they soak none of this command's hits.
func (f *Fight) SurePlayers(side int) []Place {
	return slices.DeleteFunc(f.Places(), func(at Place) bool {
		unit := f.Unit(at)
		return at.Side != side || unit.Kind != Player || unit.InFight() == 0 || f.WouldFall(at)
	})
}

// A SpiritRoll says whether a player begins a turn with a roll to recover from Shaken.
type SpiritRoll int

// The answers.
const (
	NoSpiritRoll           SpiritRoll = iota
	SpiritRollDue                     // it is Shaken on record
	SpiritRollUnlessSoaked            // a hit in an earlier turn of this command would leave it Shaken
)

// SpiritRollOf tells of the player at a place, as its side's turn begins.
func (f *Fight) SpiritRollOf(at Place) SpiritRoll {
	earlier := f.Turns
	if own := slices.Index(f.Turns, at.Side); own >= 0 {
		earlier = f.Turns[:own]
	}
	shook := func(s Shot) bool {
		return s.At == at && s.Hit != nil && s.Hit.Shaken && slices.Contains(earlier, s.By.Side)
	}
	switch unit := f.Unit(at); {
	case !f.AtTable(unit):
		return NoSpiritRoll
	case slices.ContainsFunc(f.Shots, shook):
		return SpiritRollUnlessSoaked
	case unit.Shaken > 0:
		return SpiritRollDue
	}
	return NoSpiritRoll
}
