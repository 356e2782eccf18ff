package unit

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skirmish/resolve/fight"
)

// summary is a unit's stats as they are printed, then any attacks that are not played after "!", and the rest after "?".
func summary(u fight.Unit, err error) string {
	if err != nil {
		return "refused: " + err.Error()
	}
	line := strings.TrimPrefix(Print(u, "en"), "1x x: ")
	for _, attack := range u.Unplayed.Attacks {
		line += " ! " + attack
	}
	for _, other := range u.Unplayed.Others {
		line += " ? " + other
	}
	return line
}

// checkPrinted wants a unit to load again from its line, in both languages.
func checkPrinted(t *testing.T, u fight.Unit) {
	t.Helper()
	for _, lang := range []string{"en", "he"} {
		again, err := Parse(Print(u, lang))
		if again.Unplayed = u.Unplayed; !reflect.DeepEqual(u, again) {
			t.Errorf("%s\nloads again as\n%s (%v)", Print(u, lang), Print(again, lang), err)
		}
	}
}

func checkSummary(t *testing.T, written, want string, u fight.Unit, err error) {
	t.Helper()
	if got := summary(u, err); got != want && (err == nil || !strings.HasPrefix(got, want)) {
		t.Errorf("%s\n is %s\nwant %s", written, got, want)
	} else if err == nil {
		checkPrinted(t, u)
	}
}

func TestWeaponsAndSizeOnALine(t *testing.T) {
	for _, c := range [][2]string{
		{"Fighting d10, Strength d8, long sword (Str+d8), Parry 8", "long sword (Fighting d10, Damage 2d8), Parry 8"},
		{"bolt (Spellcasting d10, Damage 2d6), Toughness 5", "bolt (Spellcasting d10, Damage 2d6)"},
		{"javelin (Athletics d8, Range 3/6/12, Damage 2d6), knife (Fighting d4, Damage d6+d4)",
			"javelin (Athletics d8, Damage 2d6), knife (Fighting d4, Damage d6+d4)"},
		{"cannon (Shooting d8, Damage 4d8, AP 6, Heavy), Toughness 20 (8), Heavy Armor, Size 6",
			"cannon (Shooting d8, Damage 4d8, AP 6, Heavy), Toughness 20 (8), Size 6, Heavy Armor"},
		{"Shooting d8, sword (Str+d6)", "sword (Fighting d6, Damage 2d6) ? Shooting d8"},
		{"Throwing d8, axe (3/6/12, Str+d6)", "axe (Throwing d8, Damage 2d6), axe (Fighting d6, Damage 2d6)"},
		{"axe (3/6/12, Str+d6)", "axe (Fighting d6, Damage 2d6)"},
		{"Spellcasting d10, Damage 2d6", "(Spellcasting d10, Damage 2d6)"},
		{"Athletics d8, 2d6", "(Athletics d8, Damage 2d6)"},
		{"Athletics d8, Shooting d4, 2d6", "Shooting d4, Damage 2d6"},
		{"Athletics d8, Fighting d4, 2d6", "Fighting d4, Melee 2d6"},
		{"Athletics d8, Parry 6", "Parry 6"},
		{"Faith d6, Weird Science d8, Powers: bolt", "bolt (Weird Science d8, Damage 2d6)"},
		{"Shooting d8 Colt .45 (12/24/48, 2d6+1) Toughness 7 (2)", "Colt .45 (Shooting d8, Damage 2d6+1), Toughness 7 (2)"},
		{"Gear: *Sting* [old] (mk 2) (Str+d4) and bow (2d6)",
			"bow (Shooting d6, Damage 2d6), *Sting* [old] (mk 2) (Fighting d6, Damage d6+d4)"},
		{"Hardy, Command staff (Str+d4)", "Command staff (Fighting d6, Damage d6+d4), Hardy"},
		{"Fighting d8, slam (2d6), shield (+2 Parry, -2 Cover), Parry 8", "slam (Fighting d8, Damage 2d6), Parry 8, Cover 2"},
		{"Armor +4 (Heavy), Huge", "Size 8, Heavy Armor"},
		{"Small, Size -1", "Size -1"},
		{"Size 8 (Huge), RoF 1-3, Range (12/24/48), Knowledge (Fighting) d4, Pace 6 (d6)", "RoF 3, Size 8"},
		{"rifle (2d8), grenade (5/10/20, 3d6, MBT), pistol (2d6)", "rifle (Shooting d6, Damage 2d8) ! grenade ? pistol"},
		{"תותח (ירי ק8, נזק 4ק8, קצב אש 2, ללא רתע, נשק כבד), גודל 6, שריון כבד",
			"תותח (Shooting d8, Damage 4d8, RoF 2, No Recoil, Heavy), Size 6, Heavy Armor"},
		{"rifle (2d8, AP 2 (or 4))", "rifle (Shooting d6, Damage 2d8, AP 2)"},
		{"rifle (Shoting d8, 2d8)", `refused: "Shoting" is not a stat`},
		{"rifle (Shooting d8)", `refused: "rifle" is not a stat`},
		{"grenade (3d6, MBT)", "refused: it has no weapon with numbers"},
		{"ri\x1bfle (2d8)", `refused: "ri\x1bfle" cannot name a weapon`},
		{strings.Repeat("a", 41) + " (2d8)", `refused: "aaaa`},
	} {
		u, err := Parse("x: " + c[0])
		checkSummary(t, c[0], c[1], u, err)
	}
}

func TestANameMayTellAKindAnAbilityOrAnArrival(t *testing.T) {
	for line, want := range map[string]string{
		"Wild Card Stein":               "Wild Card Stein (Wild Card)",
		"Wild Card Stein (Extra)":       "1 Wild Card Stein (Extra)",
		"3 Wild Card hunters":           "3 Wild Card hunters",
		"5 orcs (Hardy)":                "5 orcs (Hardy): Hardy",
		"5 orcs (Command post)":         "5 orcs (Command post)",
		"5 gunmen (round 4)":            "5 gunmen (round 4): Arrives 4",
		"5 gunmen (round 4): Arrives 1": "5 gunmen (round 4): Arrives 1",
	} {
		u, err := Parse(line)
		checkSummary(t, line, want, u, err)
	}
}

// TestBlocks reads pairs of a block and what it must give, which follows "=> ".
// A block that begins with "+" has the usual attributes and skills.
func TestBlocks(t *testing.T) {
	for _, c := range casesIn(t, "testdata/blocks.txt") {
		u, err := read("x", bodyOf(c))
		checkSummary(t, bodyOf(c), c.want, u, err)
	}
}

func bodyOf(c blockCase) string {
	body := strings.ReplaceAll(c.written, "⏎", "\n")
	if rest, ok := strings.CutPrefix(body, "+"); ok {
		return usual + rest
	}
	return body
}

func TestAPrintedUnitLoadsAndPlaysTheSame(t *testing.T) {
	src := rand.New(rand.NewPCG(2, 4))
	choices := [][]string{
		{"Shooting d8", "Shooting d6", "Shooting d4-2"}, {"Fighting d6", "Fighting d12+1"}, {"Athletics d8", "Focus d10"},
		{"Damage 2d8", "Damage 1-3d6", "Damage 9", "Damage Str+d4"}, {"AP 2"}, {"RoF 3"}, {"Melee Str+d6", "Melee 2d8"},
		{"axe (3/6/12, Str+d6, HW)", "bolt", "M-60 (30/60/120, 2d8+1, RoF 3, No Recoil, +1 Shooting)", "<b>_x_ (Str)"},
		{"Size -3", "Large", "Heavy Armor", "shield (-2 Cover)"}, {"Toughness 5", "Toughness 9 (2)"}, {"Arrives 2"},
	}
	for range 3000 {
		line := []string{"3 orcs (Hardy)", "Wild Card Stein", "Ann (player)", "men (round 3)"}[src.IntN(4)] + ":"
		for _, stats := range choices {
			if src.IntN(3) == 0 {
				line += " " + stats[src.IntN(len(stats))] + ","
			}
		}
		if u, err := Parse(line); err == nil {
			checkPrinted(t, u)
		} else if !strings.Contains(err.Error(), "shotgun's damage") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestAWeaponAnywhereIsPlayedOrListed(t *testing.T) {
	src := rand.New(rand.NewPCG(3, 4))
	for _, weapon := range []string{
		"Zapper (Range 12/24/48, Damage 2d10)", "Zapper: Str+d12", "- Zapper: 2d10, Range 12/24/48", "Kit: Zapper (Str+d12)",
		"**Zapper** - 12/24/48; 2d10; RoF 1", "- Zapper: Cone Template, 2d10 damage.", "Weapons: Zapper (2d10, AP 2)",
	} {
		parts, _ := madeUp(src)
		parts = append(parts, [2]string{"Powers", "fear, healing"}, [2]string{"Notes", "It hates the light."})
		for range 10 {
			src.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
			for at := range len(parts) + 1 {
				var lines []string
				for _, part := range parts {
					lines = append(lines, fmt.Sprintf("%s: %s", part[0], part[1]))
				}
				body := strings.Join(slices.Insert(lines, at, weapon), "\n")
				if got := summary(read("x", body)); !strings.Contains(got, "Zapper") {
					t.Fatalf("%s\n is %s", body, got)
				}
			}
		}
	}
}

// TestBestiary reads whole blocks in the styles of many books and sites. After "=> " stands
// the unit line that each must play as, whatever the names. Each "!" adds an attack that is not played.
func TestBestiary(t *testing.T) {
	for _, c := range casesIn(t, "testdata/bestiary.txt") {
		heading, body, _ := strings.Cut(strings.TrimPrefix(c.written, "### "), "\n")
		u, err := read(heading, body)
		if isRefused := err != nil; isRefused != (c.want == "refused") {
			t.Errorf("%s: error %v, want %s", heading, err, c.want)
		}
		if err != nil || c.want == "refused" {
			continue
		}
		checkPrinted(t, u)
		want := strings.Split(c.want, " ! ")
		meant := parse(t, want[0])
		u.Name = meant.Name
		if got, want := nameless(u), nameless(meant); got != want {
			t.Errorf("%s\n is %s\nwant %s", heading, got, want)
		}
		if !slices.Equal(u.Unplayed.Attacks, want[1:]) {
			t.Errorf("%s does not play %q, want %q", heading, u.Unplayed.Attacks, want[1:])
		}
	}
}

type blockCase struct{ written, want string }

// casesIn reads a file whose paragraphs each have a text and, after "=> ", what it must give.
func casesIn(t *testing.T, path string) (cases []blockCase) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(string(file), "\r", ""), "\n\n") {
		written, want, _ := strings.Cut(strings.TrimSpace(paragraph), "\n=> ")
		cases = append(cases, blockCase{written, want})
	}
	return cases
}
