package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	orcs = "## Men\nTracking: d8\n- 9 guards\n\n## Orcs\nTracking: d6\n\n### Grom\n"
	grom = "Attributes: Agility d8, Smarts d6, Spirit d8, Strength d10, Vigor d10\nSkills: Fighting d10, Notice d6\n" +
		"Pace: 6; Parry: 7; Toughness: 9 (2)\nGear: maul (Str+d10)\n"
)

// Each file is a stat block and then some lines. What is wanted is in the printed scenario, or in the error.
func TestWhatFollowsAStatBlock(t *testing.T) {
	for after, want := range map[string]string{
		"- 4 wolves":                                             "\n- 4 wolves",
		"\n* Mira (player)":                                      "\n- Mira (player)",
		"- 4 wolves: Figthing d6":                                `f.md:13: "Figthing" is not a stat`,
		"Special Abilities:\n- Hardy\n\n- 4 wolves":              "\n- 4 wolves",
		"Special Abilities:\n• Hardy\n- 4 wolves":                "\n- 4 wolves",
		"Special Abilities:\n- Hardy\n- 4 wolves":                "> Not played: 4 wolves",
		"Gear:\n- 20 arrows":                                     "> Not played: 20 arrows",
		"**Gear**\n\n- rope\n\n- 20 arrows":                      "> Not played: rope; 20 arrows",
		"- Gear:\n  - 20 arrows":                                 "> Not played: 20 arrows",
		"Gear:\n- 4 wolves: Fighting d6":                         `f.md:14: "4 wolves" is a unit inside a stat block`,
		"- 3 of them guard the gate.":                            "> Not played: 3 of them guard",
		"- 200 wolves":                                           "> Not played: 200 wolves",
		"- 2 groms\n- 3 Rom":                                     "\n- 3 Rom",
		"- Wild Card":                                            "\n- Grom (Wild Card)",
		"Wild-Card":                                              "\n- Grom (Wild Card)",
		"Wild Card: no":                                          "\n- 1 Grom:",
		"\x1b[1mEdges:\x1b[0m Sweep":                             "f.md:13: this line has a terminal's colour codes",
		"### Grom: Parry 5":                                      `f.md:13: "Grom" is a unit of Orcs already`,
		"\n4 wolves":                                             "> Not played: 4 wolves",
		"\n- Sniper: Shooting d10":                               "> Not played: Sniper: Shooting d10",
		"\nrounds: 10\nmorale: yes":                              "rounds: 10\nambush: no\nadvantage: no\nmorale: yes",
		"\nallies: Men, Elves\n## Elves\n- 2":                    "\nallies: Men, Elves\n",
		"\nAllies: goblins, wolves":                              "> Not played: Allies: goblins, wolves",
		"\nTrait: Cowardly":                                      "> Not played: Trait: Cowardly",
		"\nTerrain: Hills and woods.":                            "terrain: none",
		"rounds: 10":                                             "> Not played: rounds: 10",
		"\nrounds: 1000":                                         "> Not played: rounds: 1000",
		"Notice: d6\nTracking: d8, d6":                           `f.md:14: "Tracking: d8, d6" is the side's`,
		"Swimming d4, Riding d6\n\nTracking: d8":                 `f.md:15: "Tracking: d8" is the side's`,
		"Mira (player)":                                          `f.md:13: "Mira (player)" is a unit inside`,
		"#### Imps\n> Small.\nmod: -1\nTracking: d8\n- 9":        "## Imps\nTracking: d8\nmod: -1\n- 9",
		"### Imps\n> Their Attributes: poor.\n- 9":               "## Imps\n",
		"### Imps\n> Skills: Fighting d6\n> Gear: axe (Str+d6)":  "\n- 1 Imps:",
		"### Imps\n> Skills: Fighting d6\nTracking: d8, d6\n- 9": "## Imps\n",
		"### 5 imps\n> Small.":                                   "\n- 5 imps",
		"#### Gear\n- rope\nTracking: d8":                        `f.md:15: "Tracking: d8" is the side's`,
		"## Heavy Weapons\n- 3 gunners":                          "## Heavy Weapons\nTracking: ask\n- 3 gunners",
		"### Special Abilities\n- **Claws:** Str+d12":            "\n- 1 Grom: maul",
		"### 2 Para\n- 9 men":                                    "## 2 Para\n",
		"\nmod: -1":                                              `f.md:14: "mod: -1" is the side's`,
		"\n**Goblins**\nTracking: d8\n- 9 goblins":               `f.md:15: "Tracking: d8" is the side's`,
		"\n# Goblins\nTracking: d8\n- 9 goblins":                 "## Goblins\nTracking: d8\n- 9 goblins",
		"#### Goblins\n- 9 goblins\nTracking: d8":                "## Goblins\nTracking: d8\n- 9 goblins",
		"\n# Goblins\n- 9 goblins":                               "> Not played: Goblins; 9 goblins",
		"\n# Goblins\n### 9 goblins":                             "> Not played: Goblins\n- 9 goblins",
		"#### Skills\nTracking: d8\nStealth: d6\n## X\n- 1":      "## Orcs\nTracking: d6\n- 1 Grom",
	} {
		if got, err := understand(t, orcs+grom+after, "en"); !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%q gives\n%s(%v), want %q", after, got, err, want)
		}
	}
}

func TestTheTopOfTheFileWinsOverASettingAfterABlock(t *testing.T) {
	got, err := understand(t, "rounds: 3\n"+orcs+grom+"\nrounds: 10", "en")
	if !strings.Contains(got, "\nrounds: 3\n") || !strings.Contains(got, "> Not played: rounds: 10 (line 15)") {
		t.Errorf("%s(%v)", got, err)
	}
}

func TestAUnitAnywhereInABlockIsPlayedListedOrRefused(t *testing.T) {
	src := rand.New(rand.NewPCG(24, 1))
	pick := func(words ...string) string { return words[src.IntN(len(words))] }
	gromAsHeWas := regexp.MustCompile(`\n- 1 Grom: .*Toughness 9 \(2\)`)
	for range 600 {
		block := grom + pick("", "Edges: Frenzy,\nDodge\n", "Gear:\n- rope\n- 20 arrows\n", "He hates elves.\n") +
			pick("", "Special Abilities:\n- Hardy: No second wound.\n", "#### Special Abilities\n\n* Fearless\n")
		lines := strings.Split(block, "\n")
		margin := pick("", "", "- ", "> ")
		for i := range 4 {
			lines[i] = margin + lines[i]
		}
		at, gap := src.IntN(len(lines)), pick("", "\n")
		wargs := pick("- ", "* ", "  - ", "1. ", "") + pick("4 wargs", "wargs (4)", "**4 wargs**", "Old warg (WC)") +
			pick("", ": Fighting d8", ": Cover 2", ": Toughness 7, Arrives 3")
		if at == 0 && wargs == "Old warg (WC)" {
			continue // that is how a book names the block itself
		}
		file := orcs + strings.Join(slices.Insert(lines, at, gap+wargs), "\n")

		got, err := understand(t, file, "en")
		if err != nil && !strings.Contains(err.Error(), "f.md:"+strconv.Itoa(9+at+len(gap))+":") {
			t.Errorf("%s\nis refused, but not for the unit's line: %v", file, err)
		}
		if err == nil && (!strings.Contains(got, "warg") || !gromAsHeWas.MatchString(got)) {
			t.Fatalf("%s\nhas lost the wargs, or given their stats to Grom:\n%s", file, got)
		}
	}
}

// Each row is some lines after a stat block, and what is then listed as not played.
func TestWhatIsListedAfterAStatBlock(t *testing.T) {
	listing := regexp.MustCompile(`> Not played: (.*)`)
	for after, want := range map[string]string{
		"Gear:\n- rope\nof hemp\n- 20 arrows":  "rope; of hemp; 20 arrows",
		"Gear:\n- rope\n\nof hemp.\n- 20 rats": "rope; of hemp",
		"Gear:\n- rope\nSize: 1\n- 20 rats":    "rope",
		"Gear:\n- rope\n> old\n- 20 rats":      "rope; old",
		"Gear:\n1. rope\n2. 20 arrows":         "rope; 20 arrows",
		"Edges: Dodge,\n- 20 arrows":           "20 arrows",
		"#### In his sack\n- 20 arrows":        "In his sack; 20 arrows",
		"In his sack\n- 20 arrows":             "In his sack; 20 arrows",
		"He hates all elves\n- 20 rats":        "He hates all elves",
		"> Gear\n- 20 rats":                    "",
		"- Sack:\n- 20 arrows":                 "Sack; 20 arrows",
		"- 4 big bad grey wolves":              "",
		"- 4 very big bad grey wolves":         "4 very big bad grey wolves",
		"4 wolves: Fighting d6, and hungry":    "4 wolves: Fighting d6; hungry",
		"Gear:\n- 200 darts (rusty)":           "200 darts (rusty)",
		"Gear:\n- 2 axes (Str+d12)":            "maul",
		"Sniper: Shooting d8":                  "Sniper: Shooting d8",
		"Morale: fights to the death":          "Morale: fights to the death",
		"\nrounds: 3\n> A remark.\n---\nBig":   "A remark; Big",
		"---\nrounds: 3\n\nBig":                "Big",
		"\nrounds: 3\nmorale: yes\nBig":        "rounds: 3; morale: yes; Big",
		"\n---\nrounds: 3\nBig":                "rounds: 3; Big",
		"\nrounds: 3\n---\nBig":                "Big",
		"\nTerrain: Hills. Woods":              "Terrain: Hills; Woods",
		"\nHe hates all elves, and says so.":   "",
		"Tracking: by scent":                   "Tracking: by scent",
	} {
		got, err := understand(t, orcs+grom+after, "en")
		listed := ""
		if found := listing.FindStringSubmatch(got); found != nil {
			listed = found[1]
		}
		if err != nil || listed != want {
			t.Errorf("%q lists %q (%v), want %q", after, listed, err, want)
		}
	}
}

func TestADoubtfulUnitGivesTheBlockNoWeapon(t *testing.T) {
	got, err := understand(t, orcs+grom+"\n- Sniper: Shooting d10, rifle (24/48/96, 2d8)", "en")
	if err != nil || strings.Count(got, "rifle") != 1 || !strings.Contains(got, "\n> Not played: Sniper") {
		t.Errorf("%s(%v)", got, err)
	}
}

func TestTheTraitAfterAListThatGoesOnIsASkill(t *testing.T) {
	for _, above := range []string{"Notice: d6,", "Notice: d6", "Notice: d6\n", "Swimming d4, Riding d6"} {
		got, err := understand(t, orcs+grom+above+"\nTracking: d8", "en")
		if err != nil || !strings.Contains(got, "## Orcs\nTracking: d6\n") {
			t.Errorf("after %q: %s(%v)", above, got, err)
		}
	}
}
