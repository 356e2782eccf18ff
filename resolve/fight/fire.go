package fight

import (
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
	order := b.AppendTurnOrder(make([]int, 0, 8))
	for _, side := range order[b.resumesAt(order):] {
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
	if b.End != nil && len(b.sidesWithAPlayerHit()) > 0 {
		b.Closing, b.End = true, nil // for the GM to record the harm first
	}
	return nil
}

type enemy struct {
	Place
	unit *Unit
}

// findEnemies lists the units that a side may attack in its turn.
func (b *battle) findEnemies(side int) {
	b.enemies, b.targets = b.enemies[:0], 0
	if b.Sides[side].Verdict.Status != resolve.Ready || b.Forces[side].Holds {
		return
	}
	for other := range b.Sides {
		if !b.MayAttack(side, other) {
			continue
		}
		for i := range b.Forces[other].Units {
			unit := &b.Forces[other].Units[i]
			b.enemies = append(b.enemies, enemy{Place{other, i}, unit})
			b.targets += unit.InFight()
		}
	}
}

func (b *battle) takeTurn(side int) error {
	b.Turns = append(b.Turns, side)
	if b.JokerBringsBennies(side) {
		b.gainBennies(side)
	}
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

// JokerBringsBennies reports whether each of a side's Wild Cards gains one as its turn begins.
func (f *Fight) JokerBringsBennies(side int) bool {
	return f.Rules.Edition == roll.SWADE && f.Sides[side].Verdict.JokerBonus != 0
}

func (b *battle) gainBennies(side int) {
	for i := range b.Forces[side].Units {
		unit := &b.Forces[side].Units[i]
		isOwnWildCard := unit.Kind != Extra && !b.AtTable(unit)
		if isOwnWildCard && unit.InFight() > 0 && unit.Bennies < MaxBennies {
			unit.Bennies++
			b.Bennies = append(b.Bennies, Place{side, i})
		}
	}
}

// source is the stream of one fighter's rolls of one kind in this round.
func (b *battle) source(kind string, at Place, fighter int) roll.Source {
	return b.dice.Source(b.Number, func() []string {
		return []string{kind, b.Sides[at.Side].Name.Key(), b.Unit(at).Name.Key(), strconv.Itoa(fighter)}
	})
}

// personal are the modifiers of every trait roll that a fighter makes in a round.
func (b *battle) personal(at Place) modifiers {
	return modifiers{joker: b.Sides[at.Side].Verdict.JokerBonus, wounds: -b.Unit(at).Wounds}
}

func (b *battle) recover(at Place) {
	unit := b.Unit(at)
	for fighter := range unit.Shaken {
		spirit := Roll{b.Rules.Edition.Throw(unit.Spirit, b.source("recover", at, fighter)), b.personal(at), roll.Target}
		b.Recoveries = append(b.Recoveries, UnitRoll{at, spirit})
		if spirit.Successes() > 0 {
			unit.Shaken--
		}
	}
}

// situation is what bears on all of a side's attacks.
func (f *Fight) situation(side int) modifiers {
	s := &f.Sides[side]
	return modifiers{reach: s.Verdict.Row.Penalty, conditions: s.Conditions(f.Number), joker: s.Verdict.JokerBonus}
}

// defence is what an attack on the unit loses to cover, and then needs.
func (u *Unit) defence(melee bool) (cover, needs int) {
	if melee {
		return 0, u.Parry
	}
	return u.Cover, roll.Target
}

// attack has each fighter of a unit who is not Shaken attack once.
func (b *battle) attack(by Place) {
	unit, melee := b.Unit(by), b.Unit(by).MeleeOnly()
	trait, rate := unit.Shooting, unit.Rate
	if melee {
		if !b.Sides[by.Side].Verdict.Row.Range.AllowsMelee() {
			return
		}
		trait, rate = unit.Fighting, 1
	}
	m := b.situation(by.Side)
	m.rate, m.wounds = resolve.RatePenalty(rate), b.personal(by).wounds
	var burst [resolve.MaxRate]roll.Throw
	modifier := m.sum()
	for fighter := range unit.InFight() - unit.Shaken {
		src := b.source("fire", by, fighter)
		for _, throw := range b.Rules.Edition.Burst(trait, burst[:0], src, rate) {
			if b.targets == 0 {
				return
			}
			target, which := b.pickTarget(src)
			cover, needs := target.unit.defence(melee)
			outcome := resolve.OutcomeOf(throw.Successes(modifier-cover, needs))
			if outcome == resolve.Miss && b.dice.Shared != nil {
				continue // it changes nothing, and a simulation reads no log
			}
			shot := b.aim(by, target.Place, which, unit.AP)
			shot.Roll, shot.Outcome = Roll{throw, m, needs}, outcome
			shot.Roll.modifiers.cover = -cover
			if outcome != resolve.Miss {
				b.hit(shot, unit.Damage, unit.AP, src)
			}
		}
	}
}

// pickTarget chooses among the enemies in the fight, all equally likely.
func (b *battle) pickTarget(src roll.Source) (target *enemy, fighter int) {
	fighter = src.IntN(b.targets)
	for i := 0; ; i++ {
		target = &b.enemies[i]
		if fighter < target.unit.InFight() {
			return target, fighter
		}
		fighter -= target.unit.InFight()
	}
}

// aim logs a shot at one fighter of a unit. The Shaken ones are counted first.
func (b *battle) aim(by, at Place, fighter, ap int) *Shot {
	target := b.Unit(at)
	b.Shots = append(b.Shots, Shot{})
	shot := &b.Shots[len(b.Shots)-1]
	shot.By, shot.At, shot.WasShaken = by, at, fighter < target.Shaken
	if !b.AtTable(target) || target.Toughness.Total > 0 {
		shot.Toughness = target.toughness(ap)
	}
	return shot
}
