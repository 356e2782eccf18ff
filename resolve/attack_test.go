package resolve

import (
	"strconv"
	"strings"
	"testing"

	"skirmish/roll"
)

func attackers(t *testing.T, traits string) (all []Attacker) {
	for trait := range strings.FieldsSeq(traits) {
		all = append(all, Attacker{Trait: parsed[roll.Trait](t, trait)})
	}
	return all
}

func attack(t *testing.T, v Volley, traits, damage string, faces ...int) []Shot {
	t.Helper()
	if v.Attackers = attackers(t, traits); damage != "" {
		d := parsed[roll.Damage](t, damage)
		v.Damage = &d
	}
	dice := script(faces)
	shots, err := Attack(Round{Number: 1}, v, dice.stream)
	if err != nil || len(dice) > 0 {
		t.Fatalf("error %v, unused dice %v", err, dice)
	}
	return shots
}

func TestWhatAnAttackNeeds(t *testing.T) {
	at := func(aim string) Aim { return parsed[Aim](t, aim) }
	for _, c := range []struct {
		volley Volley
		needs  int
	}{
		{Volley{}, 4},
		{Volley{Aim: at("short")}, 4},
		{Volley{Aim: at("QC")}, 6},
		{Volley{Aim: at("LONG")}, 8},
		{Volley{Aim: at("9D,3C"), Cover: 2}, 10},
		{Volley{Aim: at("BJ")}, 2},
		{Volley{Aim: at("KH"), Parry: 7}, 7},
		{Volley{Aim: at("joker"), Parry: 2}, 0},
	} {
		for beyond, want := range map[int]int{-1: 0, 0: 1, 3: 1, 4: 2} {
			if shot := attack(t, c.volley, strconv.Itoa(c.needs+beyond), "")[0]; shot.Successes != want {
				t.Errorf("%+v: %d has %d successes, want %d", c.volley, c.needs+beyond, shot.Successes, want)
			}
		}
	}
}

func TestWoundThresholds(t *testing.T) {
	for damage, want := range map[int]struct{ wounds, ifShaken int }{
		4: {0, 0}, 5: {0, 1}, 8: {0, 1}, 9: {1, 1}, 12: {1, 1}, 13: {2, 2}, 16: {2, 2}, 17: {3, 3}, 20: {3, 3}, 21: {4, 4},
	} {
		fresh := attack(t, Volley{Toughness: 5}, "4", strconv.Itoa(damage))[0]
		shaken := attack(t, Volley{Toughness: 5, Shaken: true}, "4", strconv.Itoa(damage))[0]
		if fresh.Shaken != (damage >= 5) || fresh.Wounds != want.wounds || shaken.Wounds != want.ifShaken {
			t.Errorf("damage %d: %+v, and on a Shaken target %+v", damage, fresh, shaken)
		}
	}
}

func TestAnyNumberOfRaisesAddsOneD6(t *testing.T) {
	for _, total := range []string{"8", "12", "30"} {
		if d := attack(t, Volley{}, total, "2d8", 7, 7, 6, 1)[0].Damage; d.Total != 21 || len(d.Dice) != 2 {
			t.Errorf("attack %s: %+v", total, d)
		}
	}
	if d := attack(t, Volley{Aim: parsed[Aim](t, "RJ")}, "5", "2d8", 7, 7)[0].Damage; d.Total != 16 {
		t.Errorf("a hit with a Joker: %+v", d)
	}
	if d := attack(t, Volley{}, "d12+9", "2d8", 1, 1)[0].Damage; d != nil {
		t.Errorf("a critical failure: %+v", d)
	}
}

func TestLosses(t *testing.T) {
	for _, c := range []struct {
		volley Volley
		damage string
		want   Losses
	}{
		{Volley{Toughness: 5}, "5", Losses{Hits: 3, Raises: 1, Shaken: 3}},
		{Volley{Toughness: 5}, "13", Losses{Hits: 3, Raises: 1, Out: 3, Wounds: 6}},
		{Volley{Toughness: 5, OneTarget: true}, "5", Losses{Hits: 3, Raises: 1, Out: 1, Wounds: 2}},
		{Volley{Toughness: 5, OneTarget: true}, "4", Losses{Hits: 3, Raises: 1}},
	} {
		if got := c.volley.Losses(attack(t, c.volley, "4 3 8 5", c.damage)); got != c.want {
			t.Errorf("%+v with damage %s: %+v, want %+v", c.volley, c.damage, got, c.want)
		}
	}
}
