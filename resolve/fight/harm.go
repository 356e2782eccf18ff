package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// hit rolls a shot's damage, and has its target take it at once.
func (b *battle) hit(shot *Shot, damage roll.Damage, ap int, src roll.Source) {
	b.hits = append(b.hits, Hit{})
	hit := &b.hits[len(b.hits)-1]
	hit.throw, hit.joker, hit.AP = damage.Throw(src, shot.Outcome == resolve.Raise), b.Sides[shot.By.Side].Verdict.JokerBonus, ap
	if shot.Hit = hit; shot.Toughness == 0 {
		return
	}
	hit.Shaken, hit.Threatened = resolve.Harm(hit.throw.Total+hit.joker, shot.Toughness, shot.WasShaken)
	hit.Wounds = hit.Threatened
	switch target := b.Unit(shot.At); {
	case !hit.Shaken || b.AtTable(target):
	case target.Kind == Extra:
		hit.Out = hit.Wounds > 0
		b.suffer(shot)
	default:
		b.soak(shot, src)
		target.Wounds = min(target.Wounds+hit.Wounds, FatalWounds)
		hit.Out = target.Wounds == FatalWounds
		b.suffer(shot)
	}
}

// soak spends a Benny against new wounds, which do not hamper that roll.
func (b *battle) soak(shot *Shot, src roll.Source) {
	target, hit := b.Unit(shot.At), shot.Hit
	if hit.Wounds == 0 || target.Bennies == 0 {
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
	if !shot.Hit.Out {
		if shot.Hit.Shaken {
			target.Shaken++
		}
		return
	}
	target.Out++
	b.targets--
	if inFight, _ := b.Forces[shot.At.Side].Strength(); inFight == 0 {
		b.dismiss(shot.At.Side, resolve.Beaten)
	}
}
