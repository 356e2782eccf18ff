package resolve

import (
	"math/rand/v2"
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
	at := func(word string) AttackRange { return parsed[AttackRange](t, word) }
	for _, c := range []struct {
		volley Volley
		needs  int
	}{
		{Volley{}, 4},
		{Volley{At: at("short")}, 4},
		{Volley{At: at("QC")}, 6},
		{Volley{At: at("LONG")}, 8},
		{Volley{At: at("9D,3C"), Cover: 2}, 10},
		{Volley{At: at("BJ")}, 2},
		{Volley{At: at("KH"), Parry: 7}, 7},
		{Volley{At: at("joker"), Parry: 2}, 0},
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
	if d := attack(t, Volley{At: parsed[AttackRange](t, "RJ")}, "5", "2d8", 7, 7)[0].Damage; d.Total != 16 {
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

func TestRateOfFire(t *testing.T) {
	for _, c := range []struct {
		trait string
		faces []int
		want  string
	}{
		{"e8", []int{6, 5, 8, 2}, "hit miss raise"},   // three dice, each at -2, and no Wild Die
		{"d8", []int{6, 2, 3, 6, 1}, "hit hit miss"},  // the one Wild Die replaces the lowest
		{"d8", []int{6, 7, 6, 5}, "hit hit hit"},      // but only if it is higher
		{"d8+5", []int{1, 1, 2, 1}, "hit hit hit"},    // not all are ones
		{"d8+5", []int{1, 1, 1, 1}, "miss miss miss"}, // a critical failure
		{"e8+5", []int{1, 1, 1}, "hit hit hit"},       // which an Extra cannot roll
		{"6", nil, "hit"},                             // a typed total is one shot
	} {
		var got []string
		for _, shot := range attack(t, Volley{Rate: 3}, c.trait, "", c.faces...) {
			got = append(got, shot.Outcome().String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s with %v: %v, want %s", c.trait, c.faces, got, c.want)
		}
	}
}

// The reference figure is 1.283. A Wild Die for each shot would make it 1.437.
func TestHitsOfABurst(t *testing.T) {
	const bursts = 200_000
	src, hits := rand.New(rand.NewPCG(1, 2)), 0
	for range bursts {
		for _, throw := range roll.Deluxe.Burst(parsed[roll.Trait](t, "d8"), nil, src, 3) {
			hits += min(1, throw.Successes(-2, roll.Target))
		}
	}
	if mean := float64(hits) / bursts; mean < 1.275 || mean > 1.291 {
		t.Errorf("%.3f hits", mean)
	}
}

func TestAPTakesAwayArmourAndNoMore(t *testing.T) {
	for ap, needs := range []int{7, 6, 5, 5} {
		v := Volley{Toughness: 7, Armor: 2, AP: ap}
		if attack(t, v, "4", strconv.Itoa(needs-1))[0].Shaken || !attack(t, v, "4", strconv.Itoa(needs))[0].Shaken {
			t.Errorf("AP %d: the damage should need %d", ap, needs)
		}
	}
}
