package roll

import (
	"encoding"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// script shows the given faces, in order.
type script []int

func (s *script) IntN(int) int {
	face := (*s)[0]
	*s = (*s)[1:]
	return face - 1
}

func parsed[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, text string) (value T) {
	t.Helper()
	if err := P(&value).UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestTrait(t *testing.T) {
	for _, c := range []struct {
		trait            string
		faces            script
		total, successes int
		critical         bool
	}{
		{"d8", script{3, 2}, 3, 0, false},
		{"d8", script{4, 2}, 4, 1, false},
		{"d8", script{2, 4}, 4, 1, false},
		{"d8", script{7, 1}, 7, 1, false},
		{"d10", script{8, 1}, 8, 2, false},
		{"d8", script{8, 3, 2}, 11, 2, false},
		{"d8", script{8, 4, 2}, 12, 3, false},
		{"d4", script{3, 6, 6, 1}, 13, 3, false},
		{"d4", script{4, 4, 4, 4, 1, 5}, 17, 4, false},
		{"d4-2", script{3, 5}, 3, 0, false},
		{"d12+1-2", script{5, 5}, 4, 1, false},
		{"d12+20", script{1, 1}, 21, 0, true},
		{"d4+3", script{1, 2}, 5, 1, false},
		{"e6+3", script{1}, 4, 1, false},
		{"e6", script{6, 2}, 8, 2, false},
		{"3", nil, 3, 0, false},
		{"12", nil, 12, 3, false},
		{"-5", nil, -5, 0, false},
		{"crit", nil, 0, 0, true},
		{"pass", nil, 0, 1, false},
		{"fail", nil, 0, 0, false},
	} {
		r := parsed[Trait](t, c.trait).Roll(&c.faces)
		if total, _ := r.Total(); total != c.total || r.Successes(Target) != c.successes || r.Critical() != c.critical || len(c.faces) > 0 {
			t.Errorf("%s %v %v: total %d, %d successes, critical %t, unused %v", c.trait, r.Faces, r.Wild, total, r.Successes(Target), r.Critical(), c.faces)
		}
	}
}

func TestTeam(t *testing.T) {
	for _, c := range []struct {
		team        string
		help, total int
	}{
		{"5,3", 0, 5},
		{"5,4,7,8", 4, 9},
		{"5,12,12", 4, 9},
		{"5,crit,-3", 0, 5},
		{"5,notice:4", 0, 5},
		{"5,notice:5,Navigation:9", 3, 8},
		{"5,TRACKING:4,מעקב:4", 2, 7},
	} {
		r := parsed[Team](t, c.team).Roll(Check{Skill: Tracking}, func(int) Source { return nil })
		if total, _ := r.Lead.Total(); r.Help != c.help || total != c.total {
			t.Errorf("%s: help %d and total %d, want %d and %d", c.team, r.Help, total, c.help, c.total)
		}
	}
}

func TestHelpNeverPassesFour(t *testing.T) {
	src, team := rand.New(rand.NewPCG(1, 1)), parsed[Team](t, "d6,d12+2,d4,e10,notice:d8")
	capped := 0
	for range 2000 {
		r := team.Roll(Check{}, func(int) Source { return src })
		offered := 0
		for _, helper := range r.Helpers {
			offered += helper.Successes(Target)
		}
		if r.Help != min(offered, 4) || r.Lead.Modifiers.Sum() != r.Help {
			t.Fatalf("offered %d, got %+v", offered, r)
		}
		if offered > 4 {
			capped++
		}
	}
	if capped == 0 {
		t.Error("no roll tried the cap")
	}
}

func TestAgainKeepsDiceAndDropsTotals(t *testing.T) {
	for team, want := range map[string]string{
		"d8,2e6": "d8,2e6", "9": "ask", "9,5,notice:crit": "ask", "9,d6": "ask,d6", "d8,notice:5": "d8,notice:ask",
	} {
		if got := parsed[Team](t, team).Again().String(); got != want {
			t.Errorf("%s again is %s, want %s", team, got, want)
		}
	}
}

func TestAsTypedHasTheSameOutcome(t *testing.T) {
	src, obstacle := rand.New(rand.NewPCG(2, 2)), Modifier{-2, "obstacle"}
	for range 2000 {
		r := parsed[Trait](t, "d4+5").Roll(src, obstacle)
		typed := parsed[Trait](t, r.AsTyped().String()).Roll(nil, obstacle)
		if typed.Successes(Target) != r.Successes(Target) || typed.Critical() != r.Critical() {
			t.Fatalf("%+v became %+v", r, typed)
		}
	}
}

func TestDamage(t *testing.T) {
	for _, c := range []struct {
		damage string
		raise  bool
		faces  script
		total  int
	}{
		{"2d8", false, script{1, 1}, 2},
		{"2d8", false, script{8, 2, 3}, 13},
		{"2d8", true, script{7, 7, 6, 2}, 22}, // the 6 aces, so the third die is a d6
		{"d8+d6-1", false, script{6, 6, 1}, 12},
		{"13", true, nil, 13},
	} {
		if r := parsed[Damage](t, c.damage).Roll(&c.faces, c.raise); r.Total != c.total || len(c.faces) > 0 {
			t.Errorf("%s: %+v, want %d; unused %v", c.damage, r, c.total, c.faces)
		}
	}
}

func atLeast(c Chances, successes int) (sum float64) {
	for _, chance := range c[successes:] {
		sum += chance
	}
	return sum
}

// The figures are from the Savage Worlds dice calculator at tablegameshub.com.
func TestChancesMatchPublishedFigures(t *testing.T) {
	for trait, want := range map[string][2]float64{
		"e4": {25, 6.3}, "e6": {50, 13.9}, "e8": {62.5, 12.5}, "e10": {70, 30}, "e12": {75, 41.7},
		"d4": {62.5, 19.3}, "d6": {75, 25.9}, "d8": {81.3, 24.7}, "d10": {85, 39.7}, "d12": {87.5, 49.8},
	} {
		for i, percent := range want {
			if got := 100 * atLeast(parsed[Trait](t, trait).Chances(), i+1); math.Abs(got-percent) > 0.1 {
				t.Errorf("%s reaches %d in %.2f%%, want %.1f%%", trait, 4*(i+1), got, percent)
			}
		}
	}
	for i, want := range []float64{13.0 / 16, 71.0 / 288, 239.0 / 2304} {
		if got := atLeast(parsed[Trait](t, "d8").Chances(), i+1); math.Abs(got-want) > 1e-14 {
			t.Errorf("d8 reaches %d with %v, want %v", 4*(i+1), got, want)
		}
	}
}

// Every way for two dice to fall, up to 20 aces each, goes through the real roll.
func TestChancesMatchBruteForce(t *testing.T) {
	ways := func(die int) (all []script) {
		for aces := range 20 {
			for last := 1; last < die; last++ {
				all = append(all, append(slices.Repeat(script{die}, aces), last))
			}
		}
		return all
	}
	for _, text := range []string{"d4", "d4-2", "d6+3", "d8+9", "d12-20", "d10+1"} {
		trait := parsed[Trait](t, text)
		want := make(Chances, 99)
		for _, own := range ways(int(trait.die)) {
			for _, wild := range ways(6) {
				faces := slices.Concat(own, wild)
				want[trait.Roll(&faces).Successes(Target)] += math.Pow(float64(trait.die), -float64(len(own))) * math.Pow(6, -float64(len(wild)))
			}
		}
		for n, got := range trait.Chances() {
			if math.Abs(got-want[n]) > 1e-11 {
				t.Errorf("%s has %d successes with %v, want %v", text, n, got, want[n])
			}
		}
	}
}
