package odds

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario/unit"
	"skirmish/roll"
)

// fightOf is round 1 for sides A, B and so on, each written "DICE|UNIT|UNIT".
func fightOf(t testing.TB, rounds int, sides ...string) fight.Fight {
	f := fight.Fight{Round: resolve.Round{Rules: resolve.Rules{Trait: roll.Tracking, Rounds: rounds}, Number: 1}, Unattended: true}
	for i, text := range sides {
		parts, side, force := strings.Split(text, "|"), resolve.Side{Name: resolve.Name(rune('A' + i))}, fight.Force{}
		if err := side.Team.UnmarshalText([]byte(parts[0])); err != nil {
			t.Fatal(err)
		}
		for _, line := range parts[1:] {
			u, err := unit.Parse(line)
			if err != nil {
				t.Fatal(err)
			}
			force.Units = append(force.Units, u)
		}
		f.Sides, f.Forces = append(f.Sides, side), append(f.Forces, force)
	}
	return f
}

// ardennes is the fight of the reference figures, with two players.
func ardennes(t testing.TB) fight.Fight {
	f := fightOf(t, 10,
		"d8,d6,notice:d6|Scout (player): Shooting d8, Cover 2|Sergeant (player): Toughness 7, Vigor d10, Cover 2|6 poilus: Cover 2",
		"d8,2e6|Leutnant (WC): Shooting d8, 2d6+1, Toughness 6, Spirit d8, Vigor d8, Cover 2|9 riflemen: Cover 2|Maxim: RoF 3, Cover 2")
	f.Morale = true
	return f
}

func simulate(t testing.TB, f fight.Fight, trials int) Fight {
	result, err := (&Simulation{Fight: f, Trials: trials, Seed: "test"}).Run()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkClose(t *testing.T, what string, tolerance float64, gotAndWant ...float64) {
	t.Helper()
	for i := 0; i < len(gotAndWant); i += 2 {
		if math.Abs(gotAndWant[i]-gotAndWant[i+1]) > tolerance {
			t.Errorf("%s, figure %d: %.4f, want %.4f", what, i/2+1, gotAndWant[i], gotAndWant[i+1])
		}
	}
}

// The references come from a separate simulation of the rules, and are good to
// about 0.003 for a chance and 0.02 for a mean.
func TestReferenceFights(t *testing.T) {
	f := simulate(t, fightOf(t, 5, "d6|9", "d6|11"), 100_000)
	a, b := f.Sides[0], f.Sides[1]
	checkClose(t, "patrols", 0.006, f.Endings[resolve.NoDecision], 0.769, a.Holds, 0.046, a.Beaten, 0.185, b.Holds, 0.185, b.Beaten, 0.046)
	checkClose(t, "patrols' means", 0.04, f.Rounds.Value, 4.70, a.Out.Value, 4.36, b.Out.Value, 3.40)

	f = simulate(t, ardennes(t), 100_000)
	a, b = f.Sides[0], f.Sides[1]
	checkClose(t, "Ardennes", 0.006, f.Endings[resolve.NoDecision], 0.633, a.Holds, 0.253, a.Beaten, 0.114, a.Retreats, 0,
		b.Holds, 0.114, b.Beaten, 0.006, b.Retreats, 0.246, a.WildCards[0].Out, 0.263, a.WildCards[1].Out, 0.179, b.WildCards[0].Out, 0.061)
	checkClose(t, "Ardennes' means", 0.04, f.Rounds.Value, 9.03, a.Out.Value, 4.38, b.Out.Value, 4.43)
	checkClose(t, "the margin", 1e-4, f.Margin, 1.96*math.Sqrt(0.633*0.367/100_000))
}

func TestTheReferenceFightWithAbilities(t *testing.T) {
	start := fightOf(t, 10,
		"d8,2e6|Captain (player): Shooting d6, Damage 2d6, Fighting d10, Melee 2d8, Toughness 7 (1), Parry 7, "+
			"Command, Hold the Line!, Frenzy|6 bows: Damage 2d6, Dodge",
		"d6,e4|Wight (Wild Card): Fighting d10, Damage d10+d6, Toughness 8, Undead, Fearless|"+
			"4 ghouls: Fighting d8, Damage d8+d6, Toughness 6, Resilient|5 bones: Damage 2d6, Toughness 6, Hardy")
	start.Morale, start.Rules.Edition = true, roll.SWADE
	f := simulate(t, start, 60_000)
	a, b := f.Sides[0], f.Sides[1]
	checkClose(t, "chances", 0.006, a.Holds, 0.082, a.Beaten, 0.092, a.Retreats, 0, *a.PlayerOut, 0.128,
		b.Holds, 0.092, b.Beaten, 0.040, b.Retreats, 0.042)
	checkClose(t, "means", 0.04, f.Rounds.Value, 9.54, a.Out.Value, 2.86, b.Out.Value, 4.40)
}

func TestTheReferenceFightWithAlliesAndArrivals(t *testing.T) {
	start := fightOf(t, 10, "d6|5 hands: Damage 1-3d6", "d8,e6|2 scouts|6 riders: Arrives 4", "d8,2e6|14 bandits: Cover 1")
	start.Morale = true
	if err := start.Ally(0, 1); err != nil {
		t.Fatal(err)
	}
	f := simulate(t, start, 100_000)
	for i, want := range [][4]float64{{0.127, 0.475, 0.374, 3.97}, {0.139, 0.518, 0.305, 2.79}, {0.802, 0.011, 0.141, 3.14}} {
		side := f.Sides[i]
		checkClose(t, "chances", 0.006, side.Holds, want[0], side.Beaten, want[1], side.Retreats, want[2])
		checkClose(t, "means", 0.04, side.Out.Value, want[3], f.Rounds.Value, 4.59)
	}
}

func TestWhereNobodyIsHurtItEqualsTheExactOdds(t *testing.T) {
	f := fightOf(t, 5, "d8,d6,notice:d6|3: Damage 0", "d6|3: Damage 0")
	f.Rules.Ambush, f.Sides[0].Behind, f.Sides[1].ModIn = true, 1, map[int]int{2: -4, 3: 4}
	exact, err := Of(f.Round)
	if err != nil {
		t.Fatal(err)
	}
	got := simulate(t, f, 200_000)
	checkClose(t, "an ambush", 2*got.Margin, got.Endings[resolve.Ambush], exact[0].Skirmish.Ambush+exact[1].Skirmish.Ambush, got.Sides[0].Losses[0], 1)
}

func TestItEqualsRealFights(t *testing.T) {
	f := fightOf(t, 6, "d8,d6|p (player)|3 a", "d6,2e6|4 b: Fighting d8", "d4|c (WC): RoF 2|2 d")
	f.Rules.Advantage, f.Morale, f.Number, f.Forces[1].Units[0].Out = true, true, 2, 1
	played := newTally(&f)
	for seed := range 3000 {
		for round, err := range fight.Rounds(f, resolve.Seed(strconv.Itoa(seed)).Stream) {
			if err != nil {
				t.Fatal(err)
			}
			if round.End != nil {
				played.count(&round)
			}
		}
	}
	got, want := simulate(t, f, 50_000), played.chances(&f)
	checkClose(t, "rounds", 2*want.Rounds.Margin, got.Rounds.Value, want.Rounds.Value)
	for i, side := range want.Sides {
		checkClose(t, "fates", 2*want.Margin, got.Sides[i].Holds, side.Holds, got.Sides[i].Beaten, side.Beaten, got.Sides[i].Retreats, side.Retreats)
		checkClose(t, "losses", 2*side.Out.Margin, got.Sides[i].Out.Value, side.Out.Value)
	}
}

func TestASeedGivesTheSameFiguresOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := simulate(t, ardennes(t), 3001)
	runtime.GOMAXPROCS(5)
	if got := simulate(t, ardennes(t), 3001); !reflect.DeepEqual(got, want) || got.Trials != 3001 {
		t.Errorf("%+v on five cores, %+v on one", got, want)
	}
}

func TestTheGeneratorDrawsWhatRandDraws(t *testing.T) {
	own, std := &generator{PCG: *rand.NewPCG(1, 2)}, rand.New(rand.NewPCG(1, 2))
	for i := range 10_000 {
		n := 1 + i%60
		if i%7 == 0 {
			n = math.MaxInt / 3 * 2 // of which many draws are rejected
		}
		if got, want := own.IntN(n), std.IntN(n); got != want {
			t.Fatalf("draw %d below %d is %d, want %d", i, n, got, want)
		}
	}
}
