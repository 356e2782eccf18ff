package fight

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/roll"
)

// fire is the fifth step. It stops at the turn of a side whose players have yet to shoot.
func (b *battle) fire() error {
	if b.Closing {
		b.Step, b.Closing, b.End = Fired, false, b.ending()
		return nil
	}
	order := b.TurnOrder()
	resume := slices.IndexFunc(order, func(side int) bool { return b.Turn != "" && b.Sides[side].Name == b.Turn })
	for _, side := range order[max(resume, 0):] {
		if b.Sides[side].Gone != "" {
			continue
		}
		b.findEnemies(side)
		if b.playersShoot(side) && !b.Forces[side].Answered {
			b.Turn = b.Sides[side].Name
			return nil
		}
		if err := b.takeTurn(side); err != nil {
			return err
		}
	}
	b.rollMorale(order)
	b.Step, b.Turn, b.End = Fired, "", b.ending()
	if b.End != nil && b.hitAPlayer() {
		b.Closing, b.End = true, nil // for the GM to record the harm first
	}
	return nil
}

// TurnOrder lists the sides by their cards, and those without one last.
func (f *Fight) TurnOrder() []int {
	order := make([]int, len(f.Sides))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return int(f.Sides[b].Hand.Top()) - int(f.Sides[a].Hand.Top()) })
	return order
}

// findEnemies lists the units that a side may attack in its turn.
func (b *battle) findEnemies(side int) {
	b.enemies, b.targets = b.enemies[:0], 0
	if b.Sides[side].Verdict.Status != resolve.Ready || b.Forces[side].Holds {
		return
	}
	for other := range b.Sides {
		if other == side || b.Sides[other].Gone != "" || b.Rules.Advantage && b.Sides[other].Hand.Top() > b.Sides[side].Hand.Top() {
			continue
		}
		for i := range b.Forces[other].Units {
			b.enemies = append(b.enemies, Place{other, i})
			b.targets += b.Forces[other].Units[i].InFight()
		}
	}
}

// AtTable reports whether a unit's rolls, and its harm, are left to a player.
func (f *Fight) AtTable(unit *Unit) bool { return unit.Kind == Player && !f.Unattended }

func (b *battle) playersShoot(side int) bool {
	if b.Unattended || b.targets == 0 {
		return false
	}
	players, _ := b.Forces[side].Players()
	return players > 0
}

func (b *battle) hitAPlayer() bool {
	for i := range b.Shots {
		if shot := &b.Shots[i]; shot.Hit != nil && b.AtTable(b.Unit(shot.At)) {
			return true
		}
	}
	return false
}

func (b *battle) takeTurn(side int) error {
	b.Turns = append(b.Turns, side)
	units := b.Forces[side].Units
	for i := range units {
		if units[i].Shaken > 0 && !b.AtTable(&units[i]) {
			b.recover(Place{side, i})
		}
	}
	if b.playersShoot(side) {
		if err := b.landTypedHits(side); err != nil {
			return err
		}
	}
	for i := range units {
		if b.targets > 0 && !b.AtTable(&units[i]) {
			b.attack(Place{side, i})
		}
	}
	return nil
}

// source is the stream of one fighter's rolls of one kind in this round.
func (b *battle) source(kind string, at Place, fighter int) roll.Source {
	return b.chance(strconv.Itoa(b.Number), kind, b.Sides[at.Side].Name.Key(), b.Unit(at).Name.Key(), strconv.Itoa(fighter))
}

// personal are the modifiers of every trait roll that a fighter makes in a round.
func (b *battle) personal(at Place) modifiers {
	return modifiers{joker: int8(b.Sides[at.Side].Verdict.JokerBonus), wounds: int8(-b.Unit(at).Wounds)}
}

func (b *battle) recover(at Place) {
	unit := b.Unit(at)
	for fighter := range unit.Shaken {
		spirit := Roll{unit.Spirit.Throw(b.source("recover", at, fighter)), b.personal(at), roll.Target}
		if b.Recoveries = append(b.Recoveries, UnitRoll{at, spirit}); spirit.Successes() > 0 {
			unit.Shaken--
		}
	}
}

// situation is what bears on all of a side's attacks.
func (f *Fight) situation(side int) modifiers {
	s := &f.Sides[side]
	return modifiers{reach: int8(s.Verdict.Row.Penalty), conditions: int8(s.Conditions(f.Number)), joker: int8(s.Verdict.JokerBonus)}
}

// against completes an attack roll once its target is known.
func against(target *Unit, melee bool, m modifiers) (_ modifiers, needs int) {
	if melee {
		return m, target.Parry
	}
	m.cover = int8(-target.Cover)
	return m, roll.Target
}

// attack has each fighter of a unit who is not Shaken attack once.
func (b *battle) attack(by Place) {
	unit, melee := b.Unit(by), b.Unit(by).MeleeOnly()
	trait, rate := unit.Shooting, unit.Rate
	if melee {
		if trait, rate = unit.Fighting, 1; b.Sides[by.Side].Verdict.Row.Range != resolve.Short {
			return
		}
	}
	m := b.situation(by.Side)
	m.rate, m.wounds = int8(resolve.RatePenalty(rate)), b.personal(by).wounds
	var burst [resolve.MaxRate]roll.Throw
	for fighter := range unit.InFight() - unit.Shaken {
		src := b.source("fire", by, fighter)
		for _, throw := range trait.Burst(burst[:0], src, rate) {
			if b.targets == 0 {
				return
			}
			at, which := b.pickTarget(src)
			shot := b.aim(by, at, which, unit.AP)
			shot.Roll.throw = throw
			shot.Roll.modifiers, shot.Roll.Target = against(b.Unit(at), melee, m)
			if shot.Outcome = resolve.OutcomeOf(shot.Roll.Successes()); shot.Outcome != resolve.Miss {
				b.hit(shot, unit.Damage, unit.AP, src)
			}
		}
	}
}

// pickTarget chooses among the enemies in the fight, all equally likely.
func (b *battle) pickTarget(src roll.Source) (at Place, fighter int) {
	fighter = src.IntN(b.targets)
	for _, at = range b.enemies {
		inFight := b.Unit(at).InFight()
		if fighter < inFight {
			break
		}
		fighter -= inFight
	}
	return at, fighter
}

// aim logs a shot at one fighter of a unit. The Shaken ones are counted first.
func (b *battle) aim(by, at Place, fighter, ap int) *Shot {
	target := b.Unit(at)
	shot := Shot{By: by, At: at, WasShaken: fighter < target.Shaken}
	if !b.AtTable(target) || target.Toughness.Total > 0 {
		shot.Toughness = target.toughness(ap)
	}
	b.Shots = append(b.Shots, shot)
	return &b.Shots[len(b.Shots)-1]
}

// landTypedHits lands the damage that a side's players rolled.
func (b *battle) landTypedHits(side int) error {
	for i, typed := range b.Forces[side].Hits {
		at, ok := b.largestEnemy()
		if typed.Target != nil {
			if at = *typed.Target; !slices.Contains(b.enemies, at) {
				return fmt.Errorf("%s may not attack %s in this round", b.Sides[side].Name, b.Unit(at).Name)
			}
			ok = b.Unit(at).InFight() > 0
		}
		if !ok {
			b.Strays = append(b.Strays, Stray{side, typed})
			continue
		}
		src := b.source("players", Place{Side: side}, i)
		shot := b.aim(Place{Side: side}, at, src.IntN(b.Unit(at).InFight()), typed.AP)
		shot.Typed, shot.Outcome = true, resolve.Hit
		b.hit(shot, typed.Damage, typed.AP, src)
	}
	b.Forces[side].Hits = nil
	return nil
}

// largestEnemy is the first of the largest units that have anyone in the fight.
func (b *battle) largestEnemy() (largest Place, ok bool) {
	for _, at := range b.enemies {
		if unit := b.Unit(at); unit.InFight() > 0 && (!ok || unit.Count > b.Unit(largest).Count) {
			largest, ok = at, true
		}
	}
	return largest, ok
}
