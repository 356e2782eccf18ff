package fight

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

type enemy struct {
	Place
	unit *Unit
}

// findEnemies lists the units that a side may attack in its turn.
func (b *battle) findEnemies(side int) {
	b.enemies = b.enemies[:0]
	b.targets = 0
	b.largestScale = 0
	if !b.isFreeToAttack(side) {
		return
	}
	for other := range b.Sides {
		if !b.MayAttack(side, other) {
			continue
		}
		for i := range b.Forces[other].Units {
			unit := &b.Forces[other].Units[i]
			b.enemies = append(b.enemies, enemy{Place{other, i}, unit})
			scale, _ := unit.scale()
			b.targets += unit.InFight()
			b.largestScale = max(b.largestScale, scale)
		}
	}
}

func (f *Fight) isFreeToAttack(side int) bool {
	return f.Sides[side].Verdict.Status == resolve.Ready && !f.Forces[side].Holds
}

// A volley is what the attacks of one unit's turn have in common.
type volley struct {
	by        Place
	unit      *Unit
	distance  resolve.Range
	weapon    *Weapon
	melee     bool
	hasAim    bool
	fighter   int       // which of the unit's fighters is attacking, from 0
	modifiers modifiers // all but those that depend on the target
}

// attack has each fighter of a unit who is not Shaken attack once.
func (b *battle) attack(by Place) {
	unit := b.Unit(by)
	distance := b.Sides[by.Side].Verdict.Row.Range
	weapon := unit.WeaponAt(distance)
	fighters := unit.readyFighters()
	if weapon == nil {
		return
	}
	// The volley is filled in place, since copying a literal took 3% of a simulation.
	var v volley
	v.by = by
	v.unit = unit
	v.distance = distance
	v.weapon = weapon
	v.melee = weapon == unit.Hand
	v.hasAim = b.hasAim(by)
	skill := weapon.Skill
	dice := b.prepare(&v)
	for fighter, more := 0, true; more && fighter < fighters; fighter++ {
		src := b.source("fire", by, fighter)
		v.fighter = fighter
		if dice <= 1 {
			more = b.shoot(&v, b.Rules.Edition.Throw(skill, src), src)
			continue
		}
		for _, throw := range b.Rules.Edition.Burst(skill, b.burst[:0], src, dice) {
			more = b.shoot(&v, throw, src)
		}
	}
}

// prepare adds the modifiers that hold for a volley at any target, and says how many
// dice each fighter rolls.
func (b *battle) prepare(v *volley) (dice int) {
	m := &v.modifiers
	unit := v.unit
	edition := b.Rules.Edition
	b.addSituation(m, v.by)
	b.addPersonal(m, v.by.Side, unit)
	if !v.melee {
		if !v.weapon.NoRecoil {
			m.add(byRate, resolve.RatePenalty(v.weapon.Rate))
		}
		m.add(byShotgun, resolve.ShotgunBonus(v.weapon.Damage))
		return v.weapon.Rate
	}
	m.grant(unit.Abilities, ability.FightingBonus, edition)
	m.abilities |= unit.Abilities.Giving(ability.FightingDice, edition)
	return unit.Abilities.Sum(ability.FightingDice, edition)
}

// shoot sends one throw at any of the enemies that it may go to, all equally likely.
// A miss changes nothing, so a simulation, which reads no log, drops it as soon as it is sure.
func (b *battle) shoot(v *volley, throw roll.Throw, src roll.Source) (hadTarget bool) {
	// The caller has thrown the dice even so, since a seed's odds depend on that draw.
	if b.targets == 0 {
		return false
	}
	first, count := 0, b.targets
	if v.hasAim {
		first, count = b.aimedFighters(v.by)
		if count == 0 {
			return false
		}
	}
	pick := first + src.IntN(count)
	simulated := b.shared != nil
	if simulated && !v.melee && throw.Total()+v.modifiers.sum+b.largestScale < roll.Target {
		return true
	}
	target, fighter := b.findTarget(pick)
	all := v.modifiers
	needs := b.addDefence(&all, target.unit, v.melee)
	outcome := resolve.OutcomeOf(throw.Successes(all.sum, needs))
	if simulated && outcome == resolve.Miss {
		return true
	}
	shot := b.logShot(v.by, target.Place, fighter, v.weapon.AP)
	shot.Fighter = v.fighter
	shot.With = v.weapon
	shot.Melee = v.melee
	shot.Outcome = outcome
	shot.Roll.throw = throw
	shot.Roll.modifiers = all
	shot.Roll.Target = needs
	if outcome != resolve.Miss {
		b.hit(shot, resolve.DamageAt(v.weapon.Damage, v.distance), v.weapon.AP, v.weapon.Heavy, src)
	}
	return true
}

// aimedFighters gives the enemies that a unit's next attack may go to, as findTarget numbers
// them: those of the unit that it is aimed at, or all of them if no aim applies.
// There are none once its target has fallen, if its side holds its fire.
func (b *battle) aimedFighters(by Place) (first, count int) {
	aim := b.aimOf(by)
	if aim.Kind == AtNone {
		return 0, 0
	}
	for _, e := range b.enemies {
		if aim.Kind == AtTarget && e.Place == aim.Target {
			return first, e.unit.InFight()
		}
		first += e.unit.InFight()
	}
	return 0, b.targets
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

// logShot logs a shot at one fighter of a unit, whose Shaken fighters have the lowest numbers.
func (b *battle) logShot(by, at Place, fighter, ap int) *Shot {
	target := b.Unit(at)
	b.Shots = append(b.Shots, Shot{})
	shot := &b.Shots[len(b.Shots)-1]
	shot.By = by
	shot.At = at
	shot.WasShaken = fighter < target.Shaken
	if len(target.Pending) > 0 {
		shot.WasShaken = target.IsShaken()
	}
	if !b.AtTable(target) || target.Toughness.Total > 0 {
		shot.leaders = b.leaders(at).Giving(ability.LedToughness, b.Rules.Edition)
		bonus := shot.leaders.Sum(ability.LedToughness, b.Rules.Edition)
		shot.Toughness = target.toughness(ap) + bonus
	}
	return shot
}

func (u *Unit) toughness(ap int) int { return cmp.Or(u.Toughness, UsualToughness).Against(ap) }
