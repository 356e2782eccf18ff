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
	f := fight.Fight{Round: resolve.Round{Rules: resolve.Rules{Trait: roll.Tracking, Rounds: rounds}, Number: 1}}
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
		"d8,d6,notice:d6|Scout (player): Shooting d8, Cover 2|"+
			"Sergeant (player): Toughness 7, Vigor d10, Cover 2|6 poilus: Cover 2",
		"d8,2e6|Leutnant (WC): Shooting d8, 2d6+1, Toughness 6, Spirit d8, Vigor d8, Cover 2|"+
			"9 riflemen: Cover 2|Maxim: RoF 3, Cover 2")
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

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s: %.7f, want %.7f", what, got, want)
	}
}

// A fate is a side's chances to hold the field, be beaten or retreat, and its mean losses.
type fate struct{ holds, beaten, retreats, out float64 }

// How far a simulated chance and a simulated mean may lie from their references.
const chanceTolerance, meanTolerance = 0.006, 0.04

// checkFight compares the mean length of a fight, and each side's fate.
func checkFight(t *testing.T, f Fight, rounds float64, fates ...fate) {
	t.Helper()
	near(t, "rounds", f.Rounds.Value, rounds, meanTolerance)
	for i, want := range fates {
		side, name := f.Sides[i], string(rune('A'+i))
		near(t, name+" holds", side.Holds, want.holds, chanceTolerance)
		near(t, name+" is beaten", side.Beaten, want.beaten, chanceTolerance)
		near(t, name+" retreats", side.Retreats, want.retreats, chanceTolerance)
		near(t, name+" loses", side.Out.Value, want.out, meanTolerance)
	}
}

// The references come from a separate simulation of the rules, and are good to
// about 0.003 for a chance and 0.02 for a mean.
func TestTheReferenceFightOfTwoPatrols(t *testing.T) {
	f := simulate(t, fightOf(t, 5, "d6|9", "d6|11"), 100_000)
	checkFight(t, f, 4.70, fate{holds: 0.046, beaten: 0.185, out: 4.36}, fate{holds: 0.185, beaten: 0.046, out: 3.40})
	near(t, "no decision", f.Endings[resolve.NoDecision], 0.769, chanceTolerance)
}

func TestTheReferenceFightInTheArdennes(t *testing.T) {
	f := simulate(t, ardennes(t), 100_000)
	checkFight(t, f, 9.03,
		fate{holds: 0.253, beaten: 0.114, out: 4.38},
		fate{holds: 0.114, beaten: 0.006, retreats: 0.246, out: 4.43})
	near(t, "no decision", f.Endings[resolve.NoDecision], 0.633, chanceTolerance)
	near(t, "the Scout is out", f.Sides[0].WildCards[0].Out, 0.263, chanceTolerance)
	near(t, "the Sergeant is out", f.Sides[0].WildCards[1].Out, 0.179, chanceTolerance)
	near(t, "the Leutnant is out", f.Sides[1].WildCards[0].Out, 0.061, chanceTolerance)
	near(t, "the margin", f.Margin, 1.96*math.Sqrt(0.633*0.367/100_000), 1e-4)
}

func TestTheReferenceFightWithAbilities(t *testing.T) {
	start := fightOf(t, 10,
		"d8,2e6|Captain (player): Shooting d6, Damage 2d6, Fighting d10, Melee 2d8, Toughness 7 (1), Parry 7, "+
			"Command, Hold the Line!, Frenzy|6 bows: Damage 2d6, Dodge",
		"d6,e4|Wight (Wild Card): Fighting d10, Damage d10+d6, Toughness 8, Undead, Fearless|"+
			"4 ghouls: Fighting d8, Damage d8+d6, Toughness 6, Resilient|5 bones: Damage 2d6, Toughness 6, Hardy")
	start.Morale, start.Rules.Edition = true, roll.SWADE
	f := simulate(t, start, 60_000)
	checkFight(t, f, 9.54,
		fate{holds: 0.082, beaten: 0.092, out: 2.86},
		fate{holds: 0.092, beaten: 0.040, retreats: 0.042, out: 4.40})
	near(t, "the Captain is out", *f.Sides[0].PlayerOut, 0.128, chanceTolerance)
}

func TestTheReferenceFightWithAlliesAndArrivals(t *testing.T) {
	start := fightOf(t, 10,
		"d6|5 hands: Damage 1-3d6", "d8,e6|2 scouts|6 riders: Arrives 4", "d8,2e6|14 bandits: Cover 1")
	start.Morale = true
	if err := start.Ally(0, 1); err != nil {
		t.Fatal(err)
	}
	checkFight(t, simulate(t, start, 100_000), 4.59,
		fate{holds: 0.127, beaten: 0.475, retreats: 0.374, out: 3.97},
		fate{holds: 0.139, beaten: 0.518, retreats: 0.305, out: 2.79},
		fate{holds: 0.802, beaten: 0.011, retreats: 0.141, out: 3.14})
}

func TestWhereNobodyIsHurtItEqualsTheExactOdds(t *testing.T) {
	f := fightOf(t, 5, "d8,d6,notice:d6|3: Damage 0", "d6|3: Damage 0")
	f.Rules.Ambush, f.Sides[0].Behind, f.Sides[1].ModIn = true, 1, map[int]int{2: -4, 3: 4}
	exact, err := Of(f.Round)
	if err != nil {
		t.Fatal(err)
	}
	got := simulate(t, f, 200_000)
	ambush := exact[0].Skirmish.Ambush + exact[1].Skirmish.Ambush
	near(t, "an ambush", got.Endings[resolve.Ambush], ambush, 2*got.Margin)
	near(t, "no losses", got.Sides[0].Losses[0], 1, 0)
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
	near(t, "rounds", got.Rounds.Value, want.Rounds.Value, 2*want.Rounds.Margin)
	for i, side := range want.Sides {
		near(t, "holds", got.Sides[i].Holds, side.Holds, 2*want.Margin)
		near(t, "beaten", got.Sides[i].Beaten, side.Beaten, 2*want.Margin)
		near(t, "retreats", got.Sides[i].Retreats, side.Retreats, 2*want.Margin)
		near(t, "losses", got.Sides[i].Out.Value, side.Out.Value, 2*side.Out.Margin)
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
