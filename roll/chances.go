package roll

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
	chances := make(Chances, 0, 32)
	if !t.HasDice() {
		chances.add(t.Roll(nil, modifiers...).Successes(Target), 1)
		return chances
	}
	needs := Modifiers(modifiers).Needs(Target) - t.number
	least := 1
	if t.critical(least) {
		least++
	}
	for left := 1.0; left > 0; needs += Raise {
		more := t.exceeds(max(needs, least) - 1)
		if more < tailCut {
			more = 0
		}
		chances, left = append(chances, left-more), more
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

func (d Die) exceeds(n int) float64 {
	faces := int(d)
	ways := float64(faces)
	for range n / faces {
		ways *= float64(faces)
	}
	return float64(faces-n%faces) / ways
}

// Chances computes how the lead's part of [Team.Roll] can fall.
func (t Team) Chances(check Check) Chances {
	help := Chances{1}
	for _, helper := range t.Helpers {
		more := make(Chances, maxHelp+1)
		for successes, p := range helper.Trait.Chances(check.forHelper(nil, &helper)...) {
			for before, q := range help {
				more[addHelp(before, successes)] += p * q
			}
		}
		help = more
	}
	var chances Chances
	for bonus, p := range help {
		for successes, q := range t.Lead.Chances(check.forLead(nil, bonus)...) {
			chances.add(successes, p*q)
		}
	}
	return chances
}
