package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// hit rolls a shot's damage, and has its target take it at once.
func (b *battle) hit(shot *Shot, damage roll.Damage, ap int, src roll.Source) {
	b.hits = append(b.hits, Hit{})
	hit, target := &b.hits[len(b.hits)-1], b.Unit(shot.At)
	hit.throw = damage.Throw(src, shot.Outcome == resolve.Raise)
	hit.joker, hit.AP = b.Sides[shot.By.Side].Verdict.JokerBonus, ap
	shot.Hit = hit
	if shot.Toughness > 0 {
		hit.Shaken, hit.Threatened = b.harm(shot, shot.WasShaken)
		hit.Wounds = hit.Threatened
	}
	switch {
	case b.AtTable(target):
		b.addUp(shot)
	case hit.Shaken:
		b.soak(shot, src)
		b.suffer(shot)
	}
}

// harm is what a shot's damage does to its target, before any Soak.
func (b *battle) harm(shot *Shot, wasShaken bool) (shaken bool, wounds int) {
	return resolve.Harm(shot.Hit.throw.Total+shot.Hit.joker, b.Unit(shot.At).toughness(shot.Hit.AP), wasShaken)
}

// addUp takes a hit on a player on top of the earlier ones, as if none were soaked.
func (b *battle) addUp(shot *Shot) {
	before, _ := b.Unsoaked(shot.At)
	shot.Hit.shakesPlayer, shot.Hit.Adds = b.harm(shot, before.Shaken > 0)
	shot.Hit.InAll = before.Wounds + shot.Hit.Adds
}

// soak spends a Benny against new wounds, which do not hamper that roll.
func (b *battle) soak(shot *Shot, src roll.Source) {
	target, hit := b.Unit(shot.At), shot.Hit
	if hit.Wounds == 0 || target.Kind == Extra || target.Bennies == 0 {
		return
	}
	target.Bennies--
	hit.Soaks, hit.Soak = true, Roll{target.Vigor.Throw(src), b.personal(shot.At), roll.Target}
	hit.Wounds = max(hit.Wounds-hit.Soak.Successes(), 0)
	hit.Shaken = hit.Wounds > 0
}

// suffer records that the fighter who was hit is now out, Shaken or neither.
func (b *battle) suffer(shot *Shot) {
	target := b.Unit(shot.At)
	if shot.WasShaken {
		target.Shaken--
	}
	shot.Hit.Out = target.wound(shot.Hit.Wounds)
	if !shot.Hit.Out {
		if shot.Hit.Shaken {
			target.Shaken++
		}
		return
	}
	b.targets--
	if b.Forces[shot.At.Side].emptied() {
		b.dismiss(shot.At.Side, resolve.Beaten)
	}
}

// wound gives one of a unit's fighters new wounds, and says whether they put it out.
func (u *Unit) wound(wounds int) (out bool) {
	if u.Kind == Extra {
		out = wounds > 0
	} else {
		u.Wounds = min(u.Wounds+wounds, FatalWounds)
		out = u.Wounds == FatalWounds
	}
	if out {
		u.Out++
	}
	return out
}
