// Package odds tells the chances of a skirmish, and knows no rule itself. [Of] is
// exact, for two sides: it weighs every pair of highest cards, and lets package
// resolve judge it. A [Simulation] has package fight play whole fights.
package odds

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Side holds the chances of one side.
type Side struct {
	Cards [4]float64 // the chances of 0, 1, 2, and 3 or more cards
	Range [resolve.Short + 1]float64

	Blocked, Obstacle, Disaster, Attack, First, Ambush float64

	Skirmish *Skirmish // nil if the length is open
}

// Skirmish is a side's prospect from this round to the last.
type Skirmish struct {
	Attacks, Disasters float64 // expected counts
	Ambush             float64 // the chance that the side ends it by ambush
}

// Of gives the chances of both sides in round r, before it is tracked.
func Of(r resolve.Round) ([2]Side, error) {
	if len(r.Sides) != 2 {
		return [2]Side{}, fmt.Errorf(
			"odds compare two sides, not %d, as in French=d8,d6 Germans=d6",
			len(r.Sides))
	}
	if !r.Enemies(0, 1) {
		return [2]Side{}, errors.New("the two sides are allies, so there are no odds between them")
	}
	if err := r.CheckDice(); err != nil {
		return [2]Side{}, err
	}
	r.Sides = slices.Clone(r.Sides)
	for i := range r.Sides {
		// An attempt was for the obstacle of a card that is dealt already.
		r.Sides[i].Attempt = nil
	}
	c := calculator{round: r, meetings: newMeetings(r.Rules), outlooks: map[[2]hindrance]*outlook{}}
	now := state{r.Sides[0].Behind, r.Sides[1].Behind}
	sides := c.outlook(now, r.Number).sides
	if r.Rules.Rounds != resolve.Open {
		skirmish := c.skirmish(now)
		sides[0].Skirmish, sides[1].Skirmish = &skirmish[0], &skirmish[1]
	}
	return sides, nil
}

// A state is all that one round hands the next: each side's Behind.
type state [2]int

// A branch is a possibility with its chance.
type branch[T comparable] struct {
	value  T
	chance float64
}

// merge adds a chance to the branch with this value. Branches are in a slice, not a
// map, so that sums are always made in the same order and round the same way.
func merge[T comparable](branches []branch[T], value T, chance float64) []branch[T] {
	for i := range branches {
		if branches[i].value == value {
			branches[i].chance += chance
			return branches
		}
	}
	return append(branches, branch[T]{value, chance})
}

// A calculator remembers its outlooks. They differ only in what hampers each
// side, so more rounds cost next to nothing.
type calculator struct {
	round    resolve.Round
	meetings *meetings
	outlooks map[[2]hindrance]*outlook
}

// A hindrance is all that sets one round of a side apart from another.
type hindrance struct {
	behind     bool
	conditions int
}

// outlook has the chances of one round, entered in one state.
func (c *calculator) outlook(s state, round int) *outlook {
	var key [2]hindrance
	for i := range key {
		key[i] = hindrance{s[i] == round, c.round.Sides[i].Conditions(round)}
	}
	if c.outlooks[key] == nil {
		r := c.round
		r.Number = round
		r.Sides = []resolve.Side{r.Sides[0], r.Sides[1]}
		r.Sides[0].Behind, r.Sides[1].Behind = s[0], s[1]
		c.outlooks[key] = newOutlook(r, c.meetings)
	}
	return c.outlooks[key]
}

// skirmish follows every state through the rounds that are left.
func (c *calculator) skirmish(now state) (total [2]Skirmish) {
	states := []branch[state]{{now, 1}}
	for round := c.round.Number; round <= c.round.Rules.Rounds; round++ {
		var next []branch[state]
		for _, s := range states {
			o := c.outlook(s.value, round)
			for i := range total {
				total[i].Attacks += s.chance * o.sides[i].Attack
				total[i].Disasters += s.chance * o.sides[i].Disaster
				total[i].Ambush += s.chance * o.sides[i].Ambush
			}
			for _, end := range o.after {
				var then state
				for i, lostLead := range end.value {
					then[i] = resolve.Behind(round, s.value[i], lostLead)
				}
				next = merge(next, then, s.chance*end.chance)
			}
		}
		states = next
	}
	return total
}

// An outlook is the chances of one round.
type outlook struct {
	sides [2]Side
	after []branch[[2]bool] // who has lost the lead, where the skirmish goes on
}

func newOutlook(r resolve.Round, m *meetings) *outlook {
	var o outlook
	// counts has the chances of each side's number of cards, and outcomes has what
	// each of m.verdicts can become for each side.
	var counts [2]roll.Chances
	var outcomes [2][][]branch[resolve.Verdict]
	for i, side := range r.Sides {
		counts[i] = side.Team.Chances(r.TrackingCheck(&side))
		for n, chance := range counts[i] {
			o.sides[i].Cards[min(n, 3)] += chance
		}
		for _, verdict := range m.verdicts {
			side.Verdict = verdict
			outcomes[i] = append(outcomes[i], settle(r, side))
		}
	}
	for kind, chance := range m.chances(counts) {
		for _, a := range outcomes[0][m.kinds[kind][0]] {
			for _, b := range outcomes[1][m.kinds[kind][1]] {
				o.count(a.value, b.value, chance*a.chance*b.chance)
			}
		}
	}
	return &o
}

// settle lists what a side's verdict can become once any obstacle is rolled.
func settle(r resolve.Round, side resolve.Side) []branch[resolve.Verdict] {
	v := side.Verdict
	if v.Status != resolve.Pending {
		return []branch[resolve.Verdict]{{v, 1}}
	}
	fail := r.Rules.Edition.Chances(side.ObstacleTrait(), r.ObstacleModifiers(side)...)[0]
	return []branch[resolve.Verdict]{{v.After(0), fail}, {v.After(1), 1 - fail}}
}

func (o *outlook) count(a, b resolve.Verdict, chance float64) {
	o.sides[0].count(a, chance)
	o.sides[1].count(b, chance)
	if !a.Ambushes && !b.Ambushes {
		o.after = merge(o.after, [2]bool{a.LostLead, b.LostLead}, chance)
	}
}

func (s *Side) count(v resolve.Verdict, chance float64) {
	add := func(sum *float64, happens bool) {
		if happens {
			*sum += chance
		}
	}
	s.Range[v.Row.Range] += chance
	add(&s.Blocked, v.Complication == resolve.SightBlocked)
	add(&s.Obstacle, v.Complication == resolve.Obstacle)
	add(&s.Disaster, v.Status == resolve.Disaster)
	add(&s.Attack, v.Status == resolve.Ready)
	add(&s.First, v.First)
	add(&s.Ambush, v.Ambushes)
}
