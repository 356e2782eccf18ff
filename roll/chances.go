package roll

import (
	"maps"
	"slices"
)

// tailCut ends the endless tail of an acing roll: once the chance of going
// higher is below it, that chance is counted with the successes reached.
const tailCut = 1e-14

// Chances holds, at index n, the chance of exactly n successes against [Target].
type Chances []float64

func (c *Chances) add(successes int, chance float64) {
	for len(*c) <= successes {
		*c = append(*c, 0)
	}
	(*c)[successes] += chance
}

// Chances computes how [Trait.Roll] can fall, to within 1e-14.
func (t Trait) Chances(modifiers ...Modifier) Chances {
	var chances Chances
	if !t.HasDice() {
		chances.add(t.Roll(nil, modifiers...).Successes(Target), 1)
		return chances
	}
	needs := Modifiers(modifiers).Needs(Target) - t.number
	least := 1
	if t.kind == WildCard {
		least = 2 // two ones fail, however high the modifiers
	}
	// Each pass takes the chance of reaching the next raise from that of having got so far.
	for left := 1.0; left > 0; needs += Raise {
		more := t.exceeds(max(needs, least) - 1)
		if more < tailCut {
			more = 0
		}
		chances = append(chances, left-more)
		left = more
	}
	return chances
}

// exceeds is the chance that the die which is kept comes to more than n.
func (t Trait) exceeds(n int) float64 {
	chance := t.die.exceeds(n)
	if t.kind == WildCard {
		chance += (1 - chance) * wildDie.exceeds(n)
	}
	return chance
}

// exceeds is the chance that an acing die comes to more than n.
func (d Die) exceeds(n int) float64 {
	faces := int(d)
	ways := float64(faces)
	for range n / faces {
		ways *= float64(faces)
	}
	return float64(faces-n%faces) / ways
}

// Chances is [Trait.Chances] by this edition.
func (e Edition) Chances(t Trait, modifiers ...Modifier) Chances {
	chances := t.Chances(modifiers...)
	if e == SWADE && t.kind == Extra {
		// An Extra's 1 may be critical, and then fails however high the modifiers are.
		successesOfOne := Throw{trait: t, die: 1}.Successes(Modifiers(modifiers).Sum(), Target)
		chances[successesOfOne] -= e.criticalChance(t)
		chances[0] += e.criticalChance(t)
	}
	return chances
}

// Chances computes how the lead's part of [Team.Roll] can fall.
func (t Team) Chances(check Check) Chances {
	var chances Chances
	offers := t.offers(check)
	for _, offered := range slices.Sorted(maps.Keys(offers)) {
		for successes, p := range check.Edition.Chances(t.Lead, check.forLead(nil, offered)...) {
			chances.add(successes, offers[offered]*p)
		}
	}
	return chances
}

// offers has the chance of each sum that the helpers may add. Sums so high that
// the helpers yet to roll cannot bring them under the limit are counted together.
func (t Team) offers(check Check) map[int]float64 {
	e := check.Edition
	offers := map[int]float64{0: 1}
	for i, helper := range t.Helpers {
		enough := maxHelp - e.help(0, true)*(len(t.Helpers)-1-i)
		chances := e.Chances(helper.Trait, check.forHelper(nil, &helper)...)
		critical := 0.0
		if helper.Trait.HasDice() {
			critical = e.criticalChance(helper.Trait)
		} else if helper.Trait.kind == Crit {
			critical = 1
		}
		chances[0] -= critical
		more := map[int]float64{}
		// The sums are sorted so that their chances always round the same way.
		for _, before := range slices.Sorted(maps.Keys(offers)) {
			more[min(before+e.help(0, true), enough)] += offers[before] * critical
			for successes, p := range chances {
				more[min(before+e.help(successes, false), enough)] += offers[before] * p
			}
		}
		offers = more
	}
	return offers
}
