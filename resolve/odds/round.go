package odds

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// An outlook is the chances of one round.
type outlook struct {
	sides [2]Side
	after []branch[[2]bool] // who has lost the lead, where the skirmish goes on
}

func newOutlook(r resolve.Round, m *meetings) *outlook {
	var o outlook
	var counts [2]roll.Chances
	var outcomes [2][][]branch[resolve.Verdict]
	for i, side := range r.Sides {
		counts[i] = side.Team.Chances(r.TrackingCheck(side))
		for n, chance := range counts[i] {
			o.sides[i].Cards[min(n, 3)] += chance
		}
		for _, side.Verdict = range m.verdicts {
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
