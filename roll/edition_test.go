package roll

import (
	"math"
	"testing"
)

func TestCriticalFailuresInEachEdition(t *testing.T) {
	for _, c := range []struct {
		edition Edition
		trait   string
		rate    int
		faces   script
		want    bool
	}{
		{Deluxe, "e6+9", 1, script{1}, false},
		{SWADE, "e6+9", 1, script{1, 1}, true},
		{SWADE, "e6+9", 1, script{1, 2}, false},
		{SWADE, "e6+9", 1, script{2}, false},
		{SWADE, "d6+9", 1, script{1, 2}, false},
		{Deluxe, "d6+9", 3, script{1, 1, 5, 1}, false},
		{SWADE, "d6+9", 3, script{1, 1, 5, 1}, true},
		{SWADE, "d6+9", 3, script{1, 5, 5, 1}, false},
		{SWADE, "d6+9", 3, script{1, 1, 1, 2}, false},
		{SWADE, "e6+9", 2, script{1, 5}, false},
		{SWADE, "e6+9", 3, script{5, 1, 1, 1}, true},
		{SWADE, "e6+9", 3, script{5, 1, 1, 2}, false},
		{Deluxe, "e6+9", 2, script{1, 1}, false},
	} {
		faces := c.faces
		for _, throw := range c.edition.Burst(parsed[Trait](t, c.trait), nil, &faces, c.rate) {
			if r := throw.Result(); r.Critical() != c.want || (r.Successes(Target) == 0) != c.want || len(faces) > 0 {
				t.Errorf("%+v: critical %v, with %v not rolled", c, r.Critical(), faces)
			}
		}
	}
}

func TestABurstOfThreeFailsCriticallySoOftenIn1296(t *testing.T) {
	for edition, want := range map[Edition]int{Deluxe: 1, SWADE: 16} {
		got := 0
		for n := range 1296 {
			var faces script
			for range 4 { // a 6 would ace, and 5 is as good
				faces, n = append(faces, min(n%6+1, 5)), n/6
			}
			if edition.Burst(parsed[Trait](t, "d6"), nil, &faces, 3)[0].critical() {
				got++
			}
		}
		if got != want {
			t.Errorf("%s: %d, want %d", edition, got, want)
		}
	}
}

func TestSupport(t *testing.T) {
	for team, want := range map[string][2]int{ // the help in Deluxe, and in SWADE
		"4,3": {0, 0}, "4,4": {1, 1}, "4,8": {2, 2}, "4,12": {3, 2}, "4,crit": {0, -2}, "4,crit,crit,4": {1, -3},
		"4,8,8,8": {4, 4}, "4,8,8,8,crit": {4, 4}, "4,8,8,crit": {4, 2}, "4,tracking:4": {0, 1}, "4,notice:4": {0, 0},
	} {
		for edition, help := range want {
			check := Check{Skill: "Survival", Edition: Edition(edition)}
			result := parsed[Team](t, team).Roll(check, func(int) Source { return nil })
			chances := parsed[Team](t, team).Chances(check)
			if result.Help != help || chances[result.Lead.Successes(Target)] != 1 {
				t.Errorf("%s in %s: %+d, want %+d", team, check.Edition, result.Help, help)
			}
		}
	}
}

// The references were worked out apart from this code.
func TestCardsUnderSWADE(t *testing.T) {
	for team, want := range map[string][]float64{
		"d8,d6,notice:d6": {0.072741, 0.459326, 0.297410},
		"e6,e4,e4":        {0.424491, 0.423744, 0.107647},
		"e4+3":            {1.0 / 24, 3.0/4 - 1.0/24},
	} {
		got := parsed[Team](t, team).Chances(Check{Skill: Survival, Edition: SWADE})
		for cards, chance := range want {
			if math.Abs(got[cards]-chance) > 1e-6 {
				t.Errorf("%s earns %d cards with %f, want %f", team, cards, got[cards], chance)
			}
		}
	}
}
