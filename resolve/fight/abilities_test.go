package fight_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"skirmish/resolve"
	. "skirmish/resolve/fight"
	"skirmish/roll"
)

var editions = []roll.Edition{roll.Deluxe, roll.SWADE}

// Each case has a number for Deluxe and one for SWADE.
type byEdition [2]int

func dealtIn(t *testing.T, edition roll.Edition, sides ...string) Fight {
	f := dealt(t, sides...)
	f.Rules.Edition = edition
	return f
}

// spiritDice are the faces of one fighter's Spirit roll. A Wild Card's Wild Die shows 1.
func spiritDice(u *Unit, face int) []int {
	if u.Kind == Extra {
		return []int{face}
	}
	return []int{face, 1}
}

func TestWhatRecoveryNeeds(t *testing.T) {
	for _, c := range []struct {
		units  string // the first is Shaken
		wounds int
		needs  byEdition
	}{
		{"a: Combat Reflexes", 0, byEdition{2, 2}},
		{"a: Undead, Construct", 0, byEdition{2, 2}},
		{"a: Undead, Combat Reflexes", 0, byEdition{0, 0}},
		{"a (WC): Undead", 3, byEdition{2, 4}},
		{"a (WC): Construct, Nerves of Steel", 3, byEdition{2, 3}},
		{"a (WC): Nerves of Steel", 2, byEdition{5, 5}},
		{"a (WC): Nerves of Steel, Improved Nerves of Steel", 3, byEdition{5, 5}},
		{"a (WC): Improved Nerves of Steel", 1, byEdition{4, 4}},
		{"a: Cover 0|l: Command|m (player): Command", 0, byEdition{3, 3}},
		{"a: Command", 0, byEdition{4, 4}},
		{"a (WC): Cover 0|l: Command", 0, byEdition{4, 4}},
		{"a: Resilient", 1, byEdition{5, 5}},
		{"2 a: Resilient", 1, byEdition{4, 4}},
	} {
		for _, edition := range editions {
			recoversOn := func(total int) bool {
				// With Spirit d12-4, every total that a case needs comes from one face that does not ace.
				units := strings.Replace(c.units, ": ", ": Spirit d12-4, ", 1)
				f := dealtIn(t, edition, "none|"+units, "none|b")
				f.Unit(firstOfA).Shaken, f.Unit(firstOfA).Wounds = 1, c.wounds
				f = fire(t, f, dice{"recover": spiritDice(f.Unit(firstOfA), total+4)})
				return f.Unit(firstOfA).Shaken == 0
			}
			if needs := c.needs[edition]; !recoversOn(needs) || recoversOn(needs-1) {
				t.Errorf("%q with %d wounds should need %d in %s", c.units, c.wounds, needs, edition)
			}
		}
	}
}

func TestALeaderWhoIsOutLeadsNobody(t *testing.T) {
	f := dealt(t, "none|a|l: Command", "none|b")
	f.Unit(firstOfA).Shaken, f.Unit(Place{0, 1}).Out = 1, 1
	if f = fire(t, f, dice{"recover": {3}}); f.Unit(firstOfA).Shaken != 1 {
		t.Error("a 3 recovers")
	}
}

func TestWhatAnAttackNeedsWithAbilities(t *testing.T) {
	for _, c := range []struct {
		attacker, target string
		dice, needs      byEdition
	}{
		{"Shooting d12", "Dodge", byEdition{1, 1}, byEdition{5, 6}},
		{"Shooting d12", "Dodge, Cover 1", byEdition{1, 1}, byEdition{6, 6}},
		{"Shooting d12", "Dodge, Improved Dodge, Cover 3", byEdition{1, 1}, byEdition{9, 7}},
		{"Fighting d12", "Dodge", byEdition{1, 1}, byEdition{5, 5}},
		{"Shooting d12, Frenzy", "Cover 0", byEdition{1, 1}, byEdition{4, 4}},
		{"Fighting d12, Frenzy", "Cover 0", byEdition{2, 2}, byEdition{7, 5}},
		{"Fighting d12, Improved Frenzy", "Cover 0", byEdition{2, 3}, byEdition{5, 5}},
	} {
		for _, edition := range editions {
			needs, count := c.needs[edition], c.dice[edition]
			for face, want := range map[int]resolve.Outcome{needs - 1: resolve.Miss, needs: resolve.Hit} {
				f := dealtIn(t, edition, "KH|a: Damage 0, "+c.attacker, "none|b: "+c.target)
				attackDice, targets := slices.Repeat([]int{face}, count), slices.Repeat([]int{1}, count)
				f = fire(t, f, shots(slices.Concat(attackDice, targets)...))
				if len(f.Shots) != count || f.Shots[count-1].Outcome != want {
					t.Errorf("%+v in %s: %d gives %+v", c, edition, face, f.Shots)
				}
			}
		}
	}
}

func TestHarmWithAbilities(t *testing.T) {
	for _, c := range []struct {
		damage, units string
		before        Parts
		soak          []int
		want          Parts
		named         string
	}{
		{"5", "3 b|l: Hold the Line!", Parts{}, nil, Parts{}, "Hold the Line!"},
		{"6", "3 b|l: Hold the Line!|m: Hold the Line!", Parts{}, nil, Parts{Shaken: 1}, "Hold the Line!"},
		{"5", "3 b: Hold the Line!", Parts{}, nil, Parts{Shaken: 1}, ""},
		{"8", "3 b: Hardy", Parts{Shaken: 1}, nil, Parts{Shaken: 1}, "Hardy"},
		{"9", "3 b: Hardy", Parts{Shaken: 1}, nil, Parts{Out: 1}, ""},
		{"12", "3 b: Resilient", Parts{}, nil, Parts{Shaken: 1, Wounds: 1}, "Resilient"},
		{"13", "3 b: Resilient", Parts{}, nil, Parts{Out: 1}, ""},
		{"8", "3 b: Resilient", Parts{Wounds: 1}, nil, Parts{Shaken: 1, Wounds: 1}, ""},
		{"9", "3 b: Resilient", Parts{Wounds: 1}, nil, Parts{Out: 1}, ""},
		{"16", "3 b: Resilient, Very Resilient", Parts{}, nil, Parts{Shaken: 1, Wounds: 2}, "Very Resilient"},
		{"17", "3 b: Resilient, Very Resilient", Parts{}, nil, Parts{Out: 1}, ""},
		{"9", "b (WC): Iron Jaw, Vigor d8-1", Parts{Bennies: 1}, []int{3, 1}, Parts{}, ""},
		{"9", "b (WC): Iron Jaw, Vigor d8-1", Parts{Bennies: 1}, []int{2, 1}, Parts{Shaken: 1, Wounds: 1}, ""},
	} {
		for _, edition := range editions {
			f := dealtIn(t, edition, "KH|a: Damage "+c.damage, "none|"+c.units)
			f.Unit(firstOfB).Parts = c.before
			hitsTheFirst, staysShaken := []int{4, 1}, spiritDice(f.Unit(firstOfB), 2)
			f = fire(t, f, dice{
				"fire":    slices.Concat(hitsTheFirst, c.soak),
				"recover": slices.Repeat(staysShaken, c.want.Shaken),
			})
			named := strings.Join(f.Shots[0].Hit.Abilities.Names("en"), ", ")
			if f.Unit(firstOfB).Parts != c.want || named != c.named {
				t.Errorf("%+v in %s: %+v, naming %q", c, edition, f.Unit(firstOfB).Parts, named)
			}
		}
	}
}

func TestFearlessHoldsOnlyIfItIsTheOneToRoll(t *testing.T) {
	for _, edition := range editions {
		f := dealtIn(t, edition, "none|a", "none|4 b: Fearless|2 c")
		f.Morale, f.Unit(firstOfB).Out = true, 3
		if f = fire(t, f, dice{}); f.End != nil {
			t.Errorf("%s: a side whose first unit is Fearless does not hold: %v", edition, f.End)
		}

		f = dealtIn(t, edition, "none|a", "none|4 b|2 c: Fearless")
		f.Morale, f.Unit(firstOfB).Out = true, 3
		if f = fire(t, f, dice{"morale": {2, 2}}); f.End == nil {
			t.Errorf("%s: a side holds for a Fearless unit that does not roll", edition)
		}
	}
}

func TestWhichWeaponIsUsed(t *testing.T) {
	for _, c := range []struct {
		stats string
		at    resolve.Range
		want  string
	}{
		{"Shooting d6, Fighting d8, Melee 2d4, Melee AP 1", resolve.Short, "strikes, 2d4, AP 1"},
		{"Shooting d6, Fighting d8, Melee 2d4, AP 2", resolve.Medium, "shoots, 2d8, AP 2"},
		{"Shooting d6+1, Fighting d8, Melee 2d4", resolve.Short, "shoots, 2d8, AP 0"},
		{"Shooting d8-1, Fighting d8, Melee 2d4", resolve.Short, "strikes, 2d4, AP 0"},
		{"Shooting d4, Fighting d12", resolve.Short, "shoots, 2d8, AP 0"},
		{"Melee 2d4", resolve.Medium, "nothing"},
		{"Damage 1-3d6", resolve.Short, "shoots, 3d6, AP 0"},
		{"Damage 1-3d6", resolve.Medium, "shoots, 2d6, AP 0"},
		{"Damage 1-3d8+1", resolve.Long, "shoots, d8+1, AP 0"},
	} {
		u := parse(t, "a: "+c.stats)
		got := "nothing"
		if weapon := u.WeaponAt(c.at); weapon != nil {
			how := "shoots"
			if weapon == u.Hand {
				how = "strikes"
			}
			got = fmt.Sprintf("%s, %s, AP %d", how, resolve.DamageAt(weapon.Damage, c.at), weapon.AP)
		}
		if got != c.want {
			t.Errorf("%s at %s range: %s, want %s", c.stats, c.at, got, c.want)
		}
	}
	f := fire(t, dealt(t, "QH|a: Damage 1-3d6", "none|b"), shots(4, 1, 1, 2))
	if got := f.Shots[0].Hit.Damage().Total; got != 3 {
		t.Errorf("a shotgun that hits on 4 at medium range does %d", got)
	}
}

func TestAJokerBringsBenniesInSWADE(t *testing.T) {
	for edition, hero := range map[roll.Edition]int{roll.Deluxe: 2, roll.SWADE: 3} {
		f := dealtIn(t, edition, "RJ|hero (WC)|rich (WC): Bennies 20|fallen (WC)|pc (player)|extra", "none|foe (WC)")
		f.Unit(Place{Side: 0, Unit: 2}).Out = 1
		if waiting := fire(t, f, dice{}); waiting.Unit(firstOfA).Bennies != 2 {
			t.Error("the Benny came before the player had shot")
		}
		f.Forces[0].Holds = true
		f = fire(t, f, dice{})
		want := map[resolve.Name]int{"hero": hero, "rich": 20, "fallen": 2, "pc": 3, "extra": 0, "foe": 2}
		for _, at := range f.Places() {
			if u := f.Unit(at); u.Bennies != want[u.Name] {
				t.Errorf("%s: %s has %d Bennies, want %d", edition, u.Name, u.Bennies, want[u.Name])
			}
		}
	}
}

func TestNobodyIsFitAgainInSWADE(t *testing.T) {
	f := dealtIn(t, roll.SWADE, "none|5 a: Vigor d12", "none|b")
	f.End, f.Unit(firstOfA).Out = &resolve.End{Reason: resolve.Caught, Side: "A"}, 3
	if f = fire(t, f, dice{"aftermath": {3, 4, 8}}); f.Unit(firstOfA).Aftermath != (Aftermath{Dead: 1, Wounded: 2}) {
		t.Errorf("%+v", f.Unit(firstOfA).Aftermath)
	}
}
