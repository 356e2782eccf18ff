package fight_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"skirmish/resolve"
	. "skirmish/resolve/fight"
	"skirmish/roll"
)

func advance(t *testing.T, f Fight, chance resolve.Chance) Fight {
	t.Helper()
	played, err := Advance(f, Fired, chance)
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func streamOf(seed int) resolve.Chance { return resolve.Seed(strconv.Itoa(seed)).Stream }

// ambush has A fire first, at foes of whom some can fall and others never will.
func ambush(t *testing.T) Fight {
	return dealt(t, "KH|6 men|Maxim: RoF 3|chief (WC): Fighting d10, Str+d8, Frenzy",
		"none|40 crowd|3 guards: Cover 1|boss (WC): Toughness 6|Zeb (player): Toughness 5")
}

// withAims gives side A and each of its units an aim at random, or none.
func withAims(f Fight, src *rand.Rand) Fight {
	aim := func() Aim {
		if src.IntN(3) == 0 {
			return Aim{}
		}
		return Aim{Kind: AtTarget, Target: Place{Side: 1, Unit: 1 + src.IntN(3)}}
	}
	f.Forces[0].Aim = aim()
	for i := range f.Forces[0].Units {
		f.Forces[0].Units[i].Aim = aim()
	}
	return f
}

func TestAnAimChangesNoAttackRoll(t *testing.T) {
	dice := func(f Fight) (all []string) {
		for _, shot := range f.ShotsBy(0) {
			result := shot.Roll.Result()
			all = append(all, fmt.Sprint(shot.By, shot.Fighter, result.Faces, result.Wild))
		}
		return all
	}
	for seed := range 300 {
		free := dice(advance(t, ambush(t), streamOf(seed)))
		aimed := dice(advance(t, withAims(ambush(t), rand.New(rand.NewPCG(uint64(seed), 0))), streamOf(seed)))
		if len(free) != 6+3+2 || !reflect.DeepEqual(free, aimed) {
			t.Fatalf("seed %d: %v became %v", seed, free, aimed)
		}
	}
}

func TestWhileItsTargetStandsNoShotGoesElsewhere(t *testing.T) {
	met := map[string]int{"own": 0, "side": 0, "side after own": 0, "chance after an aim": 0}
	for seed := range 400 {
		start := withAims(ambush(t), rand.New(rand.NewPCG(uint64(seed), 0)))
		standing := []int{40, 3, 1, 1}
		stands := func(aim Aim) bool { return aim.Kind == AtTarget && standing[aim.Target.Unit] > 0 }
		played := advance(t, start, streamOf(seed))
		for _, shot := range played.ShotsBy(0) {
			own, side := start.Unit(shot.By).Aim, start.Forces[0].Aim
			want := shot.At
			switch {
			case stands(own):
				want = own.Target
				met["own"]++
			case stands(side) && own.Kind == AtTarget:
				want = side.Target
				met["side after own"]++
			case stands(side):
				want = side.Target
				met["side"]++
			case own.Kind == AtTarget && shot.At.Unit == 0:
				met["chance after an aim"]++
			}
			if shot.At != want {
				t.Fatalf("seed %d: a shot of %v goes to %v, not %v", seed, shot.By, shot.At, want)
			}
			if hit := shot.Hit; hit != nil && (hit.Out || hit.InAll > 3) {
				standing[shot.At.Unit]--
			}
		}
	}
	for event, count := range met {
		if count == 0 {
			t.Errorf("no shot went by %q", event)
		}
	}
}

// always is a source whose dice all show one face, so that two ways of rolling give the same.
type always int

func (face always) IntN(n int) int               { return min(int(face), n) - 1 }
func (face always) chance(...string) roll.Source { return face }

func TestTheGMsHitDoesWhatAShotDoes(t *testing.T) {
	targets := []string{
		"4 men", "2 ogres: Toughness 7 (2), Resilient", "boss (WC): Toughness 6 (1), Vigor d8+2", "troll (WC): Hardy",
		"tank: Toughness 9 (4), Heavy Armor", "Zeb (player): Toughness 6 (2)", "Ann (player)",
	}
	for seed := range 2000 {
		src := rand.New(rand.NewPCG(uint64(seed), 1))
		total, ap, heavy := 2+src.IntN(20), src.IntN(4), src.IntN(2) == 0
		target, shaken, chance := targets[seed%len(targets)], src.IntN(2), always(2+src.IntN(2)).chance
		fresh := func(card string) Fight {
			f := dealt(t, card+fmt.Sprintf("|gun: Shooting d4+20, Damage %d, AP %d", total, ap), "none|"+target+"|99 far: Arrives 9")
			f.Unit(firstOfA).Ranged.Heavy = heavy
			f.Unit(firstOfB).Shaken = shaken
			f.Unit(firstOfB).Spirit, _ = roll.ParseTrait("d4-9") // so that nobody recovers in B's turn
			return f
		}
		shot := advance(t, fresh("KH"), chance)

		struck := fresh("RJ") // whose bonus must not count
		struck.Asked = Record
		damage := struck.Unit(firstOfA).Ranged.Damage
		struck.Strikes = []Strike{{At: firstOfB, Hits: []TypedHit{{Damage: damage, AP: ap, Heavy: heavy}}}}
		struck = advance(t, struck, chance)

		got, want := struck.Unit(firstOfB), shot.Unit(firstOfB)
		if got.Parts != want.Parts || !reflect.DeepEqual(got.Pending, want.Pending) || len(struck.Turns) > 0 {
			t.Fatalf("%d with AP %d on %s: the GM's hit leaves %+v, and a shot %+v", total, ap, target, got.Condition, want.Condition)
		}
	}
}

func TestFatigueMovesTheRollsOfItsUnitAndNoOthers(t *testing.T) {
	met := map[string]int{"attack": 0, "Spirit": 0, "Soak": 0, "morale": 0, "obstacle": 0}
	for seed := range 300 {
		play := func(level int) Fight {
			f := dealt(t, "none|chief (WC)|6 men", "none|boss (WC)|6 guards")
			f.Stage, f.Morale = BeforeRound, true
			for i := range f.Sides {
				_ = f.Sides[i].Team.UnmarshalText([]byte("d10,d6"))
				f.Forces[i].Units[1].Parts = Parts{Out: 3, Shaken: 1}
			}
			f.Forces[0].Units[seed%2].Fatigue = level
			return advance(t, f, streamOf(seed))
		}
		level := 1 + seed/2%2
		rested, tired := play(0), play(level)

		check := func(kind string, by Place, r Roll) {
			want := 0
			if by == (Place{Side: 0, Unit: seed % 2}) {
				want = -level
				met[kind]++
			}
			result, got := r.Result(), 0
			for _, modifier := range result.Modifiers {
				if modifier.Reason == ForFatigue {
					got += modifier.Value
				}
			}
			if got != want || r.Successes() != result.Successes(r.Target) {
				t.Fatalf("seed %d: the %s roll of %v is %+v at %d levels", seed, kind, by, result, level)
			}
		}
		for _, shot := range tired.Shots {
			check("attack", shot.By, shot.Roll)
			if shot.Hit != nil && shot.Hit.Soaks {
				check("Soak", shot.At, shot.Hit.Soak)
			}
		}
		for _, spirit := range tired.Recoveries {
			check("Spirit", spirit.By, spirit.Roll)
		}
		for _, morale := range tired.Morales {
			check("morale", morale.By, morale.Roll)
		}
		for i, side := range tired.Sides {
			same := rested.Sides[i]
			if !reflect.DeepEqual(side.Tracking, same.Tracking) || !reflect.DeepEqual(side.Obstacle, same.Obstacle) {
				t.Fatalf("seed %d: Fatigue has moved the tracker of %s", seed, side.Name)
			}
			if side.Obstacle != nil {
				met["obstacle"]++
			}
		}
	}
	for kind, count := range met {
		if count == 0 {
			t.Errorf("no %s roll was made", kind)
		}
	}
}

func TestFatigueLeavesTheAftermathAndAPlayersNumberAlone(t *testing.T) {
	play := func(level int) (Aftermath, []ToHit) {
		f := dealt(t, "KH|Zeb (player)|60 men", "none|2 guards")
		f.Forces[0].Units[0].Fatigue = level
		f.Forces[0].Units[1].Parts = Parts{Out: 50, Fatigue: level}
		toHit := advance(t, f, streamOf(1)).ToHitOf(firstOfA)
		f.End = &resolve.End{Reason: resolve.Retreats}
		return advance(t, f, streamOf(1)).Forces[0].Units[1].Aftermath, toHit
	}
	aftermath, toHit := play(0)
	if tired, tiredToHit := play(2); tired != aftermath || aftermath.Dead == 0 || !reflect.DeepEqual(tiredToHit, toHit) {
		t.Errorf("%v and %v became %v and %v", aftermath, toHit, tired, tiredToHit)
	}
}
