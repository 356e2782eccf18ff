package odds

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

func round(t *testing.T, rules resolve.Rules, teams ...string) resolve.Round {
	rules.Trait = roll.Tracking
	r := resolve.Round{Rules: rules, Number: 1, Sides: []resolve.Side{{Name: "A"}, {Name: "B"}}}
	for i, team := range teams {
		if err := r.Sides[i].Team.UnmarshalText([]byte(team)); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func of(t *testing.T, r resolve.Round) [2]Side {
	sides, err := Of(r)
	if err != nil {
		t.Fatal(err)
	}
	return sides
}

// The figures were computed from the rules apart from this code, to six places.
func TestReferenceFigures(t *testing.T) {
	type figures struct{ noCard, short, disaster, attack, first, attacksInFive, ambushInFive float64 }
	for _, c := range []struct {
		rules resolve.Rules
		want  [2]figures
	}{
		{resolve.Rules{Rounds: 5}, [2]figures{
			{0.058406, 0.281757, 0.070318, 0.790176, 0.618116, 3.946189, 0},
			{0.25, 0.189307, 0.081382, 0.601795, 0.367283, 2.999278, 0}}},
		{resolve.Rules{Rounds: 5, Ambush: true}, [2]figures{
			{0.058406, 0.281757, 0.067393, 0.759730, 0.618116, 3.107454, 0.249747},
			{0.25, 0.189307, 0.076182, 0.565796, 0.367283, 2.309611, 0.159762}}},
		{resolve.Rules{Rounds: 5, Advantage: true}, [2]figures{
			{0.058406, 0.281757, 0.070318, 0.531436, 0.618116, 2.657698, 0},
			{0.25, 0.189307, 0.081382, 0.312521, 0.367283, 1.559477, 0}}},
	} {
		for i, s := range of(t, round(t, c.rules, "d8,d6,notice:d6", "d6")) {
			const sixPlaces = 0.51e-6
			want, side := c.want[i], fmt.Sprintf("%+v, side %d, ", c.rules, i)
			near(t, side+"no card", s.Cards[0], want.noCard, sixPlaces)
			near(t, side+"short range", s.Range[resolve.Short], want.short, sixPlaces)
			near(t, side+"disaster", s.Disaster, want.disaster, sixPlaces)
			near(t, side+"attack", s.Attack, want.attack, sixPlaces)
			near(t, side+"first", s.First, want.first, sixPlaces)
			near(t, side+"attacks in five rounds", s.Skirmish.Attacks, want.attacksInFive, sixPlaces)
			near(t, side+"ambush in five rounds", s.Skirmish.Ambush, want.ambushInFive, sixPlaces)
		}
	}
}

// A hand of n misses the ten short-range cards with C(44,n)/C(54,n), whatever
// the other hand is; and someone goes first unless neither has a card.
func TestClosedFormsHoldToTheStatedPrecision(t *testing.T) {
	for _, teams := range [][]string{{"d4-20", "e4"}, {"d12+20,d12,d12,d12,d12", "d4+9"}, {"d8,d6", "e12"}} {
		r := round(t, resolve.Rules{}, teams...)
		sides := of(t, r)
		for i, side := range r.Sides {
			short, misses := 0.0, 1.0
			for n, chance := range side.Team.Chances(r.TrackingCheck(&side)) {
				short += chance * (1 - misses)
				misses *= float64(44-n) / float64(54-n)
			}
			if got := sides[i].Range[resolve.Short]; math.Abs(got-short) > 1e-11 {
				t.Errorf("%v: side %d is at short range with %v, want %v", teams, i, got, short)
			}
		}
		if all := sides[0].First + sides[1].First + sides[0].Cards[0]*sides[1].Cards[0]; math.Abs(all-1) > 1e-11 {
			t.Errorf("%v: the chances of going first add up to %v", teams, all)
		}
	}
}

// Round 2 is a mix of two known rounds, one with a lost lead and one without.
func TestTwoLosesLeadCostsEveryTwoOfClubs(t *testing.T) {
	r := round(t, resolve.Rules{Rounds: 2, TwoLosesLead: true}, "d12", "d6")
	first := of(t, r)[0]

	// Only a hand of one card can have the lowest card of the deck as its highest.
	twoOfClubs := first.Cards[1] / 54
	behind := r
	behind.Sides = slices.Clone(r.Sides)
	behind.Sides[0].Behind = 1
	second := (1-twoOfClubs)*first.Attack + twoOfClubs*of(t, behind)[0].Attack
	near(t, "attacks in two rounds", first.Skirmish.Attacks, first.Attack+second, 1e-9)
}

func TestAgainstRealRounds(t *testing.T) {
	const trials = 20000
	r := round(t, resolve.Rules{Rounds: 6, Ambush: true, Advantage: true}, "d6,e6,notice:d4", "e8+1")
	r.Number = 2
	r.Sides[0].Behind, r.Sides[1].Behind, r.Sides[1].Mod = 2, 4, -1
	src := rand.New(rand.NewPCG(1, 2))
	var seen [2]Side
	var whole [2]Skirmish
	count := func(sum *float64, happened bool) {
		if happened {
			*sum += 1.0 / trials
		}
	}
	for range trials {
		var rounds []resolve.Round
		start := fight.Fight{Round: r, Forces: make([]fight.Force, len(r.Sides))}
		for played, err := range fight.Rounds(start, func(...string) roll.Source { return src }) {
			if err != nil {
				t.Fatal(err)
			}
			rounds = append(rounds, played.Round)
		}
		for i, side := range rounds[0].Sides {
			order, end := rounds[0].Order(), rounds[0].End
			count(&seen[i].Cards[min(side.Cards, 3)], true)
			count(&seen[i].Range[side.Verdict.Row.Range], true)
			count(&seen[i].Blocked, side.Verdict.Status == resolve.Blocked)
			count(&seen[i].Obstacle, side.Obstacle != nil)
			count(&seen[i].Disaster, side.Verdict.Status == resolve.Disaster)
			count(&seen[i].Attack, side.Verdict.Status == resolve.Ready)
			count(&seen[i].First, len(order) > 0 && order[0].Name == side.Name)
			count(&seen[i].Ambush, end != nil && end.Side == side.Name)
			for _, played := range rounds {
				count(&whole[i].Attacks, played.Sides[i].Verdict.Status == resolve.Ready)
				count(&whole[i].Disasters, played.Sides[i].Verdict.Status == resolve.Disaster)
				count(&whole[i].Ambush, played.End != nil && played.End.Side == side.Name)
			}
		}
	}
	figures := func(s Side, all Skirmish) []float64 {
		return slices.Concat(s.Cards[:], s.Range[:],
			[]float64{s.Blocked, s.Obstacle, s.Disaster, s.Attack, s.First, s.Ambush},
			[]float64{all.Attacks, all.Disasters, all.Ambush})
	}
	for i, exact := range of(t, r) {
		for j, want := range figures(exact, *exact.Skirmish) {
			// Four standard errors, with the mean standing in for the variance.
			if got := figures(seen[i], whole[i])[j]; math.Abs(got-want) > 4*math.Sqrt(want/trials) {
				t.Errorf("figure %d of side %d: %f in play, %f computed", j, i, got, want)
			}
		}
	}
}
