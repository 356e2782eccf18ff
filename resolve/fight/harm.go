package fight

import (
	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// hit rolls a shot's damage, and has its target take it at once.
func (b *battle) hit(shot *Shot, damage roll.Damage, ap int, heavy bool, src roll.Source) {
	b.hits = append(b.hits, Hit{})
	hit := &b.hits[len(b.hits)-1]
	hit.throw = damage.Throw(src, shot.Outcome == resolve.Raise)
	if shot.By.Side != GM.Side {
		hit.joker = b.Sides[shot.By.Side].Verdict.JokerBonus
	}
	hit.AP = ap
	hit.heavy = heavy
	hit.Abilities = shot.leaders
	shot.Hit = hit
	if b.AtTable(b.Unit(shot.At)) {
		b.addPending(shot)
		return
	}
	hit.Shaken, hit.Threatened = b.harm(shot, shot.Toughness, shot.WasShaken)
	hit.Wounds = hit.Threatened
	if hit.Shaken {
		b.soak(shot, src)
		b.suffer(shot)
	}
}

// harm is what a shot's damage does to its target, before any Soak.
func (b *battle) harm(shot *Shot, toughness int, wasShaken bool) (shaken bool, wounds int) {
	abilities := b.Unit(shot.At).Abilities
	damage := shot.Hit.throw.Total + shot.Hit.joker
	armor := abilities.Giving(ability.Impenetrability, b.Rules.Edition)
	if armor != 0 && !shot.Hit.heavy {
		shot.Hit.Abilities |= armor
		return false, 0
	}
	shaken, wounds = resolve.Harm(damage, toughness, wasShaken)
	if hardy := abilities.Giving(ability.Hardiness, b.Rules.Edition); hardy != 0 {
		if _, fewer := resolve.Harm(damage, toughness, false); fewer < wounds {
			wounds = fewer
			shot.Hit.Abilities |= hardy
		}
	}
	return shaken, wounds
}

// addPending takes a hit on a player on top of the earlier ones, as if none were soaked.
func (b *battle) addPending(shot *Shot) {
	player := b.Unit(shot.At)
	hit := shot.Hit
	toughness := player.toughness(hit.AP)
	spiritRollInDoubt := b.MayHaveRecovered(shot.At) && b.BeginsShaken(shot.At)
	hit.Shaken, hit.Wounds = b.harm(shot, toughness, shot.WasShaken)
	_, ifNotShaken := b.harm(shot, toughness, false)
	blow := Blow{Wounds: hit.Wounds, IfShaken: ifNotShaken < hit.Wounds}
	blow.AfterSpiritRoll = spiritRollInDoubt
	blow.AfterArrivals = shot.By == GM && b.hasArrivals(shot.At.Side)
	if hit.Shaken {
		player.Pending = player.Pending.with(blow)
	}
	hit.ForEarlierHit = blow.IfShaken && player.Shaken == 0
	hit.UnlessRecovered = blow.AfterSpiritRoll && blow.IfShaken
	hit.InAll = player.Wounds + player.Pending.Wounds()
}

// soak spends a Benny against new wounds.
func (b *battle) soak(shot *Shot, src roll.Source) {
	target := b.Unit(shot.At)
	hit := shot.Hit
	if hit.Wounds == 0 || target.Kind == Extra || target.Bennies == 0 {
		return
	}
	target.Bennies--
	hit.Soaks = true
	hit.Soak = Roll{throw: b.Rules.Edition.Throw(target.Vigor, src), Target: roll.Target}
	hit.Soak.modifiers = b.soakModifiers(shot.At)
	hit.Wounds = max(hit.Wounds-hit.Soak.Successes(), 0)
	hit.Shaken = hit.Wounds > 0
}

// suffer records that the fighter who was hit is now out, Shaken or neither.
func (b *battle) suffer(shot *Shot) {
	target := b.Unit(shot.At)
	hit := shot.Hit
	if shot.WasShaken {
		target.Shaken--
	}
	hit.Out = target.wound(hit.Wounds, b.Rules.Edition)
	if hit.Out {
		b.targets--
		if b.Forces[shot.At.Side].emptied() {
			b.dismiss(shot.At.Side, resolve.Beaten)
		}
		return
	}
	if hit.Shaken {
		target.Shaken++
	}
	if hit.Wounds > 0 && target.Kind == Extra {
		hit.Abilities |= target.Abilities.Giving(ability.ExtraWounds, b.Rules.Edition)
	}
}

// wound gives one of a unit's fighters new wounds, and says whether they put it
// out. The wounds of Extras are pooled, and go with the one who falls.
func (u *Unit) wound(wounds int, edition roll.Edition) (out bool) {
	bearable := u.bearableWounds(edition)
	u.Wounds = min(u.Wounds+wounds, bearable+1)
	if u.Wounds <= bearable {
		return false
	}
	u.Out++
	if u.Kind == Extra {
		u.Wounds = 0
	}
	return true
}

// usualWounds is the most that a Wild Card of a man's size can bear, and the most that
// hamper anyone.
const usualWounds = 3

// bearableWounds is the most that leave a fighter of the unit in the fight.
func (u *Unit) bearableWounds(edition roll.Edition) int {
	wounds := usualWounds
	if u.Kind == Extra {
		wounds = u.Abilities.Sum(ability.ExtraWounds, edition)
	}
	if _, more := u.scale(); edition == roll.SWADE {
		wounds += more
	}
	return wounds
}
