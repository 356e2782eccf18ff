package fight

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/internal/ability"
	"skirmish/roll"
)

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

// attack has each fighter of a unit who is not Shaken attack once.
func (b *battle) attack(by Place) {
	unit, distance := b.Unit(by), b.Sides[by.Side].Verdict.Row.Range
	melee, reaches := unit.fightsAt(distance)
	fighters := unit.InFight() - unit.Shaken
	if !reaches || fighters == 0 {
		return
	}
	var own modifiers
	skill, dice := b.readyWeapon(&own, by.Side, unit, melee)
	for fighter := range fighters {
		src := b.source("fire", by, fighter)
		for _, throw := range b.Rules.Edition.Burst(skill, b.burst[:0], src, dice) {
			if b.targets == 0 {
				return
			}
			pick := src.IntN(b.targets) // all are equally likely
			if b.dice.Shared != nil && !melee && throw.Total()+own.sum < roll.Target {
				continue // it would miss anyone, and a simulation reads no log
			}
			target, which := b.findTarget(pick)
			all := own
			needs := b.addDefence(&all, target.unit, melee)
			outcome := resolve.OutcomeOf(throw.Successes(all.sum, needs))
			if b.dice.Shared != nil && outcome == resolve.Miss {
				continue
			}
			weapon := unit.weapon(melee, distance)
			shot := b.aim(by, target.Place, which, weapon.AP)
			shot.Melee, shot.Roll, shot.Outcome = melee, Roll{throw, all, needs}, outcome
			if outcome != resolve.Miss {
				b.hit(shot, weapon, src)
			}
		}
	}
}

// readyWeapon adds what bears on a unit's attacks at any target, and says what each fighter rolls.
func (b *battle) readyWeapon(m *modifiers, side int, unit *Unit, melee bool) (skill roll.Trait, dice int) {
	edition := b.Rules.Edition
	b.addSituation(m, side)
	b.addPersonal(m, side, unit)
	if !melee {
		m.add(byRate, resolve.RatePenalty(unit.Rate))
		m.add(byShotgun, resolve.ShotgunBonus(unit.Damage))
		return unit.Shooting, unit.Rate
	}
	m.grant(unit.Abilities, ability.FightingBonus, edition)
	m.abilities |= unit.Abilities.Giving(ability.FightingDice, edition)
	return unit.Fighting, unit.Abilities.Sum(ability.FightingDice, edition)
}

// findTarget counts off the enemies in the fight, to a unit and a fighter in it.
func (b *battle) findTarget(pick int) (target *enemy, fighter int) {
	fighter = pick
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
		shot.leaders = b.leaders(at).Giving(ability.LedToughness, b.Rules.Edition)
		shot.Toughness = target.toughness(ap) + shot.leaders.Sum(ability.LedToughness, b.Rules.Edition)
	}
	return shot
}

func (u *Unit) toughness(ap int) int { return cmp.Or(u.Toughness, usualToughness).Against(ap) }
