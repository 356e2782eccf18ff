package unit

import (
	"reflect"
	"strings"
	"testing"

	"skirmish/resolve/fight"
)

func parse(t testing.TB, line string) fight.Unit {
	t.Helper()
	u, err := Parse(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return u
}

func TestDefaults(t *testing.T) {
	for line, want := range map[string]string{
		"9 men: Shooting d6, Damage 2d8, AP 0, RoF 1, Toughness 5, Parry 5, Cover 0, Spirit d6, Vigor d6": "9 men",
		"men: Fighting d8":                      "1 men: Fighting d8, Melee 2d8",
		"Hans (Wild Card): Bennies 2":           "Hans (Wild Card)",
		"Jean (player): Bennies 3, Toughness 5": "Jean (player): Toughness 5",
		"3rd Platoon (old)":                     "1 3rd Platoon (old)",
	} {
		if u := parse(t, line); Print(u, "en") != want {
			t.Errorf("%s is\n%s, want\n%s", line, Print(u, "en"), want)
		}
	}
}

var pasted = map[string][]string{
	"9 riflemen":       {"9x riflemen", "9 x riflemen", "9× riflemen", "9×riflemen", "riflemen (9)", "riflemen(9)", "riflemen ×9", "riflemen×9", "riflemen x 9", "**9 riflemen:**", "9 riflemen (Extras)"},
	"Hans (Wild Card)": {"Hans (WC)", "Hans WC", "WC Hans", "Hans [wild card]", "Hans(Wild Card)", "1 Hans (wildcard)", "Hans (דמות ראשית)"},
	"a: Shooting d8+1, Damage 2d6, AP 2, RoF 3, Toughness 7 (2), Cover 2": {
		"a: SHOOTING: D8 + 1; 2d6; ap2; Rate of Fire 3. **Toughness:** 7(2). Cover -2.",
		"a: Shooting d8+1 Damage 2d6 AP 2 RoF 3 Toughness 7 (2) Cover 2",
		"a: Attributes: Agility d8, Smarts d4 (A), Skills: Knowledge (Battle) d6, Shooting d8+1, Common Knowledge d4; Pace 6; " +
			"Toughness 7 (2); Range 24/48/96, Damage 2d6, RoF 3, Shots 5, AP 2, Cover 2",
		"a: ירי ק8+1, נזק 2ק6, חדירה 2, קצב אש 3, קשיחות 7 (2), מחסה 2",
	},
	"a: Fighting d6, Damage d8+d6, AP 1":                 {"a: Strength d8, Melee Str+d6, Melee AP 1", "a: Melee d8+d6, AP1"},
	"a: Shooting d6, Damage 2d8, Fighting d6, Melee 2d6": {"a: Melee Str+d6, Damage 2d8", "a: Shooting d6, Melee Str+d6, Charisma +2, Size 0"},
	"a: Damage 1-3d6": {"a: 3d6/2d6/1d6", "a: Damage 1–3d6", "a: 1-3d6"},
	"a: Dodge, Improved Frenzy, Hold the Line!": {"a: Edges: hold the line, Frenzy (Imp), DODGE", "a: Frenzy, Dodge, Imp. Frenzy; Hold the Line!", "a: התחמקות, סערת קרב משופרת, החזיקו את הקו"},
	"a: Fighting d8, Damage 2d6":                {"a: Fighting d8, Str+d6", "a: Damage: Str + d6, Fighting d8"},
	"a: Fighting d8, Damage d10+d4+1":           {"a: Strength d10, Fighting d8, Damage Str+d4+1", "a: Str+d4+1, Fighting d8, Str d10"},
}

func TestUnitsAsPeoplePasteThem(t *testing.T) {
	for clean, others := range pasted {
		for _, line := range others {
			if got, want := parse(t, line), parse(t, clean); !reflect.DeepEqual(got, want) {
				t.Errorf("%s is\n%s, want\n%s", line, Print(got, "en"), Print(want, "en"))
			}
		}
	}
}

func TestNoWordBecomesADefault(t *testing.T) {
	for line, want := range map[string]string{
		"a: Shoting d8":               `"Shoting" is not a stat; did you mean shooting?`,
		"a: Skills: Shoting d8":       `"Shoting" is not a stat`,
		"a: Pace 6, Toughnes 7":       `did you mean toughness?`,
		"a: Shooting":                 `"shooting" needs a value`,
		"a: Shooting, Parry 5":        `"shooting" needs a value`,
		"a: Damage, Parry 5":          `"damage" needs a value`,
		"a: Shooting 8":               `"8" is not a die`,
		"a: Shooting d7":              `"d7" has a die that the game lacks`,
		"a: Shooting d8 d6":           `"d6" is not a stat`,
		"a: Shooting d8, Shooting d6": `given twice`,
		"a: RoF 7":                    `"7" is not a whole number from 1 to 6`,
		"a: Toughness 2 (2)":          `is not a Toughness`,
		"a: Bennies 2":                `only a Wild Card has Bennies`,
		"9 men, Shooting d8":          `"d8" looks like a stat`,
		"9 men Toughness 7":           `"Toughness" looks like a stat`,
		"Hans (Wild Crad)":            `did you mean (wild card)?`,
		"Hans Wild Card":              `needs brackets`,
		"2 heroes (player)":           `give each a line`,
		"a: Melee AP 1":               `needs a hand weapon`,
		"a: Melee 1-3d6":              `is a shotgun's damage`,
		"a: Damage 1-3d6+d4":          `adds dice to those of a shotgun`,
		"a: Hardi":                    `did you mean Hardy?`,
		"Gear: Str+d6":                `is part of a stat block`,
		"101 men":                     `"101" is not a count`,
		"Hans (old":                   `leaves a bracket open`,
		"Hans (WC) the tall":          `"the" stands apart from the name "Hans"`,
		"0 men":                       `"0" is not a count`,
		"9 men (3)":                   `second count`,
		"":                            `neither a count nor a name`,
	} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %s", line, err, want)
		}
	}
}

func FuzzUnit(f *testing.F) {
	for _, lines := range pasted {
		for _, line := range lines {
			f.Add(line)
		}
	}
	f.Add("a: bolt (Faith d8), axe (3/6/12, Str+d6, +1 Fighting, HW), shield (+2 Cover), Armor +4 (Heavy), Huge")
	f.Fuzz(func(t *testing.T, line string) {
		if u, err := Parse(line); err == nil && u.Name != "" {
			checkPrinted(t, u)
		}
	})
}
