package fight_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skirmish/cards"
	"skirmish/resolve"
	. "skirmish/resolve/fight"
	"skirmish/resolve/scenario/unit"
	"skirmish/roll"
)

func parse(t testing.TB, line string) Unit {
	t.Helper()
	u, err := unit.Parse(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return u
}

// dice script the faces that each kind of roll shows, in order. In "fire" an
// attacker's dice come first; then for each shot its target, counted from 1,
// its damage and any Soak.
type dice map[string][]int

type scripted struct {
	dice
	kind string
}

func (d dice) chance(labels ...string) roll.Source { return scripted{d, labels[1]} }

func (s scripted) IntN(n int) int {
	if _, ok := s.dice[s.kind]; !ok && s.kind == "aftermath" {
		return 0
	}
	face := s.dice[s.kind][0]
	if s.dice[s.kind] = s.dice[s.kind][1:]; face > n {
		panic(fmt.Sprintf("%s: %d is more than %d", s.kind, face, n))
	}
	return face - 1
}

// dealt is round 1 of 5 for sides A, B and so on, each written "CARD|UNIT|UNIT".
func dealt(t testing.TB, sides ...string) Fight {
	f := Fight{Round: resolve.Round{Rules: resolve.Rules{Trait: roll.Tracking, Rounds: 5}, Number: 1}, Stage: AfterDeal}
	for i, side := range sides {
		parts := strings.Split(side, "|")
		hands, err := cards.ParseHands(parts[0])
		if err != nil {
			t.Fatal(err)
		}
		var force Force
		for _, line := range parts[1:] {
			force.Units = append(force.Units, parse(t, line))
		}
		f.Sides, f.Forces = append(f.Sides, resolve.Side{Name: resolve.Name(rune('A' + i)), Hand: hands[0]}), append(f.Forces, force)
	}
	return f
}

func fire(t *testing.T, f Fight, d dice) Fight {
	t.Helper()
	f, err := Advance(f, Fired, d.chance)
	if err != nil {
		t.Fatal(err)
	}
	for kind, faces := range d {
		if len(faces) > 0 {
			t.Fatalf("%s: %v were not rolled", kind, faces)
		}
	}
	return f
}

func shots(faces ...int) dice { return dice{"fire": faces} }

var firstOfA, firstOfB = Place{0, 0}, Place{1, 0}

func TestWhatAShotNeeds(t *testing.T) {
	for _, c := range []struct {
		attacker, target string
		mod, wounds      int
		needs            int
	}{
		{"KH|a: Shooting d12, Damage 0", "b", 0, 0, 4},
		{"QH|a: Shooting d12, Damage 0", "b", 0, 0, 6},
		{"9H|a: Shooting d12+2, Damage 0", "b", 0, 0, 6},
		{"RJ|a: Shooting d12, Damage 0", "b: Cover 2", 0, 0, 4},
		{"KH|a: Shooting d12, Fighting d4, Damage 0", "b: Cover 2, Parry 2", -1, 0, 7},
		{"KH|a: Fighting d12, RoF 3, Damage 0", "b: Cover 2, Parry 7", 0, 0, 7},
		{"KH|a (WC): Shooting d12, Damage 0", "b", 0, 2, 6},
	} {
		for beyond, want := range map[int]resolve.Outcome{-1: resolve.Miss, 0: resolve.Hit, 3: resolve.Hit, 4: resolve.Raise} {
			f, faces := dealt(t, c.attacker, "none|"+c.target), []int{c.needs + beyond, 1}
			if f.Sides[0].Mod, f.Unit(firstOfA).Wounds = c.mod, c.wounds; c.wounds > 0 {
				faces = append(faces, 1) // the Wild Die
			}
			if got := fire(t, f, shots(faces...)).Shots[0].Outcome; got != want {
				t.Errorf("%+v: %d is a %s, want %s", c, faces[0], got, want)
			}
		}
	}
}

func TestWhoDoesNotAttack(t *testing.T) {
	for name, f := range map[string]Fight{
		"melee at medium range": dealt(t, "QH|a: Fighting d8", "none|b"),
		"out of range":          dealt(t, "2H|a", "none|b"),
		"blocked":               dealt(t, "KC|a", "none|b"),
		"holding":               dealt(t, "KH|a|p (player)", "none|b"),
	} {
		f.Forces[0].Holds = name == "holding"
		if f = fire(t, f, dice{}); len(f.Shots) > 0 || !f.Finished() {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestHarm(t *testing.T) {
	const tough, hero = "3 b: Toughness 7 (2)", "b (WC): Toughness 5, Vigor d12"
	for _, c := range []struct {
		weapon, target string
		before         Parts
		soak           []int
		want           Parts
	}{
		{"Damage 6", tough, Parts{}, nil, Parts{}},
		{"Damage 7", tough, Parts{}, nil, Parts{Shaken: 1}},
		{"Damage 10", tough, Parts{}, nil, Parts{Shaken: 1}},
		{"Damage 11", tough, Parts{}, nil, Parts{Out: 1}},
		{"Damage 30", tough, Parts{}, nil, Parts{Out: 1}},
		{"Damage 7", tough, Parts{Shaken: 2}, nil, Parts{Out: 1, Shaken: 1}},
		{"Damage 6, AP 1", tough, Parts{}, nil, Parts{Shaken: 1}},
		{"Damage 5, AP 9", tough, Parts{}, nil, Parts{Shaken: 1}},
		{"Damage 4, AP 9", tough, Parts{}, nil, Parts{}},

		{"Damage 8", hero, Parts{Bennies: 1}, nil, Parts{Shaken: 1, Bennies: 1}},
		{"Damage 17", hero, Parts{}, nil, Parts{Shaken: 1, Wounds: 3}},
		{"Damage 21", hero, Parts{}, nil, Parts{Out: 1, Wounds: 4}},
		{"Damage 5", hero, Parts{Shaken: 1, Wounds: 3}, nil, Parts{Out: 1, Wounds: 4}}, // a second Shaken is the fourth wound
		{"Damage 13", hero, Parts{Bennies: 2}, []int{3, 1}, Parts{Shaken: 1, Wounds: 2, Bennies: 1}},
		{"Damage 13", hero, Parts{Bennies: 2}, []int{4, 1}, Parts{Shaken: 1, Wounds: 1, Bennies: 1}}, // the new wounds do not count
		{"Damage 13", hero, Parts{Bennies: 1}, []int{8, 1}, Parts{}},
		{"Damage 9", hero, Parts{Bennies: 1, Wounds: 1}, []int{4, 1}, Parts{Shaken: 1, Wounds: 2}}, // the earlier ones do
		{"Damage 5", hero, Parts{Bennies: 1, Wounds: 1, Shaken: 1}, []int{5, 1}, Parts{Wounds: 1}},
	} {
		f := dealt(t, "KH|a: "+c.weapon, "none|"+c.target+"|others")
		f.Unit(firstOfB).Parts, f.Sides[0].Mod, f.Sides[1].Mod = c.before, 1, -9 // which spares Spirit and Vigor
		hitsTheFirst, staysShaken := []int{3, 1}, spiritDice(f.Unit(firstOfB), 1)
		f = fire(t, f, dice{
			"fire":    slices.Concat(hitsTheFirst, c.soak),
			"recover": slices.Repeat(staysShaken, c.want.Shaken),
		})
		if f.Unit(firstOfB).Parts != c.want {
			t.Errorf("%s on %s %+v: %+v, want %+v", c.weapon, c.target, c.before, f.Unit(firstOfB).Parts, c.want)
		}
	}
}

func TestAJokerAndARaiseAddToDamage(t *testing.T) {
	f := fire(t, dealt(t, "RJ|a: Shooting d12", "none|2 b"), shots(6, 1, 3, 4, 5))
	if total := f.Shots[0].Hit.Damage().Total; total != 3+4+5+2 {
		t.Errorf("the damage is %d", total)
	}
}

func TestABurstHasOneWildDieAndPicksEachTarget(t *testing.T) {
	f := dealt(t, "KH|a (WC): Shooting d12, RoF 3, Damage 9", "none|b|c: Cover 1|d")
	f = fire(t, f, shots(6, 6, 2, 6, 1, 1, 1, 2))
	var got []string
	for _, shot := range f.Shots {
		got = append(got, fmt.Sprint(f.Unit(shot.At).Name, " ", shot.Outcome))
	}
	if want := "b hit, c miss, d hit"; strings.Join(got, ", ") != want {
		t.Errorf("%v, want %s", got, want)
	}
}

func TestRecovery(t *testing.T) {
	f := dealt(t, "KH|3 a", "none|b (WC)")
	f.Unit(firstOfA).Shaken, f.Unit(firstOfB).Shaken, f.Unit(firstOfB).Wounds = 2, 1, 1
	f = fire(t, f, dice{"recover": {3, 4, 4, 4}, "fire": {1, 1, 1, 1}})
	if len(f.Shots) != 2 || f.Unit(firstOfA).Shaken != 1 || f.Unit(firstOfB).Shaken != 1 {
		t.Errorf("%d shots, %+v", len(f.Shots), f.Forces)
	}
	f = dealt(t, "RJ|a", "none|b")
	f.Unit(firstOfA).Shaken, f.Forces[0].Holds = 1, true
	if f = fire(t, f, dice{"recover": {2}}); f.Unit(firstOfA).Shaken != 0 {
		t.Error("a Joker did not help the Spirit roll")
	}
}

func TestTheFallenDoNotShootBack(t *testing.T) {
	f := fire(t, dealt(t, "KH|3 a", "KS|b: Damage 9"), shots(4, 1, 1, 1, 1, 1))
	if got := fmt.Sprint(f.Turns, len(f.Shots)); got != "[1 0] 3" {
		t.Errorf("turns and shots: %s", got)
	}
}

func TestAdvantageLimitsTheTargets(t *testing.T) {
	f := dealt(t, "KS|a", "KH|b", "KD|c")
	f.Rules.Advantage = true
	f = fire(t, f, shots(1, 2, 1, 1))
	if len(f.Shots) != 2 || f.Shots[0].At.Side != 2 || f.Shots[1].At.Side != 2 {
		t.Errorf("%+v", f.Shots)
	}
}

func TestMorale(t *testing.T) {
	for _, c := range []struct {
		units string
		out   int
		faces []int
		gone  resolve.Ending
	}{
		{"8 b", 3, nil, ""},
		{"8 b", 4, []int{1, 4}, ""},
		{"8 b", 4, []int{3, 3}, resolve.Retreats},
		{"8 b", 5, []int{4, 1}, ""},
		{"8 b", 6, []int{5, 5}, resolve.Retreats},
		{"8 b: Spirit d8", 6, []int{6, 1}, ""},
		{"4 b|4 c: Spirit d12", 4, []int{11, 1}, ""},
		{"7 b|p (player)", 7, nil, ""},
	} {
		f := dealt(t, "none|a", "none|"+c.units)
		f.Morale, f.Unit(firstOfB).Out = true, c.out
		if f = fire(t, f, dice{"morale": c.faces}); f.Sides[1].Gone != c.gone || (f.End != nil) != (c.gone != "") {
			t.Errorf("%+v: gone %q, end %v", c, f.Sides[1].Gone, f.End)
		}
	}
	f := dealt(t, "none|2 a", "2H|2 b")
	f.Morale, f.Unit(firstOfA).Out, f.Unit(firstOfB).Out = true, 1, 1
	if f = fire(t, f, dice{"morale": {2, 2}}); *f.End != (resolve.End{Reason: resolve.Retreats, Side: "B"}) {
		t.Errorf("the last side left rolled too: %v", f.End)
	}
}

func TestEndings(t *testing.T) {
	for attack, want := range map[int]resolve.End{3: {Reason: resolve.NoDecision}, 4: {Reason: resolve.Beaten, Side: "B"}} {
		f := dealt(t, "KH|a: Damage 9", "none|b")
		f.Number = 5
		if f = fire(t, f, shots(attack, 1)); *f.End != want {
			t.Errorf("the last round's shot of %d ends it with %v", attack, f.End)
		}
	}
	f := dealt(t, "RJ|a", "KH|b")
	f.Rules.Ambush, f.Unit(firstOfA).Shaken = true, 1
	if f = fire(t, f, dice{}); f.End.Reason != resolve.Ambush || len(f.Turns) > 0 {
		t.Errorf("an ambush: %+v", f)
	}
}

func TestAftermath(t *testing.T) {
	f := dealt(t, "none|5 a: Vigor d12|hero (WC)", "none|b")
	f.End, f.Unit(firstOfA).Out, f.Unit(Place{0, 1}).Out = &resolve.End{Reason: resolve.Caught, Side: "A"}, 4, 1
	if f = fire(t, f, dice{"aftermath": {3, 4, 7, 8}}); f.Unit(firstOfA).Aftermath != (Aftermath{Dead: 1, Wounded: 2, Fit: 1}) {
		t.Errorf("%+v", f.Unit(firstOfA).Aftermath)
	}
}

func TestTheLastHelpersDropOutFirst(t *testing.T) {
	for out, want := range []string{"d8,d6,d4", "d8,d6,d4", "d8,d6", "d8"} {
		f := dealt(t, "none|4 a", "none|b")
		if err := f.Sides[0].Team.UnmarshalText([]byte("d8,d6,d4")); err != nil {
			t.Fatal(err)
		}
		f.Unit(firstOfA).Out = out
		if f.Trackers(0).String() != want {
			t.Errorf("with %d out %s rolls, want %s", out, f.Trackers(0), want)
		}
	}
}

func TestPlayersOwnTheirCharacters(t *testing.T) {
	start := dealt(t, "QH|p (player): Toughness 5|a", "KH|b: Damage 13|2 c: Cover 2, Toughness 7 (2)")
	start.Unit(Place{1, 1}).Shaken = 2
	f := fire(t, start, dice{"fire": {4, 1}, "recover": {1, 1}})
	need, sides := f.Waiting()
	if hit := f.Shots[0].Hit; need != Damage || sides[0] != 0 || hit.Wounds != 2 || f.Unit(firstOfA).Wounds != 0 || !reflect.DeepEqual(f.Unit(firstOfA).Pending, Blows{{Wounds: 2}}) {
		t.Fatalf("waiting for %s of %v after %+v", need, sides, hit)
	}
	if toHits := f.ToHitOf(firstOfA); !reflect.DeepEqual(toHits, []ToHit{{Place{1, 1}, 8, 7}, {firstOfB, 6, 7}}) {
		t.Errorf("they need %v", toHits)
	}

	var five, nine roll.Damage
	if five.UnmarshalText([]byte("5")) != nil || nine.UnmarshalText([]byte("9")) != nil {
		t.Fatal("no damage")
	}
	f.Forces[0].Answered, f.Forces[0].Hits = true, []TypedHit{{Damage: five}, {Damage: five, AP: 2}, {Target: &firstOfB, Damage: nine}, {Target: &firstOfB, Damage: nine}}
	f = fire(t, f, dice{"players": {1, 1, 1}, "fire": {1, 1}})
	if got := fmt.Sprint(f.Turns, f.Unit(firstOfB).Out, f.Unit(Place{1, 1}).Out, len(f.WastedHits), f.Finished()); got != "[0] 1 1 1 true" {
		t.Errorf("turns, out, out, strays and finished: %s", got)
	}
}

func TestAnEndingWaitsForHarmToAPlayer(t *testing.T) {
	f := dealt(t, "none|p (player)", "KH|b: Damage 1")
	f.Number = 5
	f = fire(t, f, shots(4, 1))
	if need, _ := f.Waiting(); need != Harm || f.End != nil {
		t.Fatalf("waiting for %q, with the end %v", need, f.End)
	}
	if f = fire(t, f, dice{}); f.End == nil || len(f.Turns) > 0 {
		t.Errorf("then %+v", f)
	}
}

func TestPlayLeavesItsInputAlone(t *testing.T) {
	fresh := func() Fight { return dealt(t, "KH|a: Damage 9", "none|b") }
	f := fresh()
	if fire(t, f, shots(4, 1)); !reflect.DeepEqual(f, fresh()) {
		t.Errorf("playing changed it to %+v", f)
	}
}
