package fight_test

import (
	"fmt"
	"testing"

	"skirmish/resolve"
	. "skirmish/resolve/fight"
	"skirmish/roll"
)

// bands has the least and the greatest Size of each row of the table.
var bands = []struct{ least, greatest, scale, moreWounds int }{
	{-4, -4, -6, 0}, {-3, -3, -4, 0}, {-2, -2, -2, 0}, {-1, 3, 0, 0}, {4, 7, 2, 1}, {8, 11, 4, 2}, {12, 20, 6, 3},
}

// typed is a player's hit on the first unit of B.
func typed(t *testing.T, total int) TypedHit {
	var damage roll.Damage
	if err := damage.UnmarshalText(fmt.Append(nil, total)); err != nil {
		t.Fatal(err)
	}
	return TypedHit{Damage: damage}
}

// land has the players of A make one hit, and gives what is left of its target.
func land(t *testing.T, f Fight, hit TypedHit) *Unit {
	f.Forces[0].Answered, f.Forces[0].Hits = true, []TypedHit{hit}
	played, err := Advance(f, Fired, resolve.Seed("a").Stream)
	if err != nil {
		t.Fatal(err)
	}
	return played.Unit(firstOfB)
}

func TestAnAttackGainsTheTargetsScaleLessItsOwn(t *testing.T) {
	for _, edition := range editions {
		for _, band := range bands {
			for _, size := range []int{band.least, band.greatest} {
				for _, skill := range []string{"Shooting", "Fighting"} {
					// Against Parry 4 a blow needs 4, as a shot does. The die shows 8.
					for sized, want := range map[Place]int{firstOfB: 8 + band.scale, firstOfA: 8 - band.scale} {
						f := dealt(t, "KH|a: Damage 0, "+skill+" d12", "none|b: Parry 4")
						f.Rules.Edition, f.Unit(sized).Size = edition, size
						shot := fire(t, f, shots(8, 1)).Shots[0]
						total, _ := shot.Roll.Result().Total()
						if total != want || (shot.Outcome == resolve.Miss) != (want < 4) {
							t.Errorf("%s, %s with Size %d at %v: a %s with %d, want %d",
								edition, skill, size, sized, shot.Outcome, total, want)
						}
					}
				}
			}
		}
	}
}

func TestTheLargeBearMoreWoundsInSWADE(t *testing.T) {
	usual := map[string]int{"b": 0, "b: Resilient": 1, "b (WC): Bennies 0": 3}
	for _, edition := range editions {
		for _, band := range bands {
			for _, size := range []int{band.least, band.greatest} {
				for target, bears := range usual {
					if edition == roll.SWADE {
						bears += band.moreWounds
					}
					for wounds, out := range map[int]int{bears: 0, bears + 1: 1} {
						f := dealt(t, "KH|p (player)", "none|"+target)
						f.Rules.Edition, f.Unit(firstOfB).Size = edition, size
						if got := land(t, f, typed(t, 5+4*wounds)); got.Out != out {
							t.Errorf("%s: %d wounds leave %s of Size %d as %+v", edition, wounds, target, size, got.Parts)
						}
					}
				}
			}
		}
	}
}

func TestTheWoundPenaltyStopsAtThree(t *testing.T) {
	f := dealt(t, "KH|dragon (WC): Shooting d12, Damage 0", "none|b")
	f.Rules.Edition = roll.SWADE
	f.Unit(firstOfA).Size, f.Unit(firstOfB).Size, f.Unit(firstOfA).Wounds = 8, 8, 5
	if total, _ := fire(t, f, shots(9, 2, 1)).Shots[0].Roll.Result().Total(); total != 9-3 {
		t.Errorf("a 9 comes to %d", total)
	}
}

func TestOnlyAHeavyWeaponHarmsHeavyArmor(t *testing.T) {
	for _, edition := range editions {
		for _, c := range []struct {
			damage int
			heavy  bool
			want   Parts
		}{
			{99, false, Parts{}},
			{19, true, Parts{}},
			{23, true, Parts{Shaken: 1}},
			{24, true, Parts{Out: 1}},
		} {
			const tank = "none|tank: Toughness 20, Heavy Armor, Spirit d4-20"
			byHand, hit := dealt(t, "KH|p (player)", tank), typed(t, c.damage)
			byHand.Rules.Edition, hit.Heavy = edition, c.heavy
			if got := land(t, byHand, hit).Parts; got != c.want {
				t.Errorf("%s: the typed hit %+v does %+v", edition, c, got)
			}
			byGun := dealt(t, fmt.Sprint("KH|gun: Shooting d4+20, Damage ", c.damage), tank)
			byGun.Rules.Edition, byGun.Unit(firstOfA).Ranged.Heavy = edition, c.heavy
			played, _ := Advance(byGun, Fired, resolve.Seed("a").Stream)
			if got := played.Unit(firstOfB).Parts; got != c.want {
				t.Errorf("%s: the shot %+v does %+v", edition, c, got)
			}
		}
	}
}

func TestNoRecoilSparesAWeaponThePenaltyForItsRate(t *testing.T) {
	for noRecoil, want := range map[bool]int{false: 3, true: 5} {
		f := dealt(t, "KH|a: RoF 2, Damage 0", "none|b")
		f.Unit(firstOfA).Ranged.NoRecoil = noRecoil
		if total, _ := fire(t, f, shots(5, 2, 1, 1)).Shots[0].Roll.Result().Total(); total != want {
			t.Errorf("a 5 comes to %d, want %d", total, want)
		}
	}
}

func TestPlayersAreToldNumbersWithScaleInThem(t *testing.T) {
	f := dealt(t, "KH|p (player)", "none|dragon: Parry 7")
	f.Unit(firstOfA).Size, f.Unit(firstOfB).Size = -2, 4
	f = fire(t, f, dice{})
	if toHit := f.ToHitOf(firstOfA)[0]; toHit.ToShoot != 4-2-2 || toHit.InMelee != 7-2-2 {
		t.Errorf("a small player needs %+v against a large foe", toHit)
	}
}

// A simulation drops a shot as soon as it is sure to miss, which Scale must not make it wrong about.
func TestASimulationCountsScale(t *testing.T) {
	f := dealt(t, "KH|a: Shooting d4-3, Damage 40", "none|giant")
	f.Unit(firstOfB).Size, f.Asked, f.Number = 12, PlayOut, 5
	for i := range f.Sides {
		f.Sides[i].Team = roll.Team{Lead: parse(t, "a").Spirit}
	}
	trials := 0
	for last := range Replays(f, resolve.Seed("a").Stream()) {
		if last.Unit(firstOfB).Out != 1 {
			t.Fatal("a 1 misses, though -3 and +6 make it 4")
		}
		if trials++; trials == 50 {
			break
		}
	}
}
