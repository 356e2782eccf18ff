package scenario_test

import (
	"fmt"
	"strings"
	"testing"
)

const heroes = "## Orcs\nTracking: d6\n- 9\n## Heroes\nTracking: d8\n"

// sheet is a character sheet whose own headings begin with some marks.
func sheet(marks string) string {
	return strings.ReplaceAll(`@ Attributes
* Agility: d8
* Spirit: d6
* Strength: d8
* Vigor: d8
@ Skills
* Fighting: d8
* Tracking: d6
@ Combat
* Pace: 6
* Parry: 7
@ Racial Abilities
* Hardy
@ Edges (Novice)
* Dodge
* Quick
@ Gear
* sabre (Str+d6)
* 20 arrows
`, "@", marks)
}

const sheetAsPlayed = "sabre (Fighting d8, Damage d8+d6), Toughness 6, Parry 7, Vigor d8, Hardy, Dodge\n" +
	"  > Not played: Quick; Combat; 20 arrows\n"

func TestASheetIsOneBlockAtAnyLevel(t *testing.T) {
	titles := []string{"# Ann", "## Ann", "### Ann", "#### Ann", "### Ann\n# Ann", "### Ann\n## Ann"}
	for _, title := range titles {
		for level := 1; level <= 6; level++ {
			file := heroes + title + "\n" + sheet(strings.Repeat("#", level))
			got, err := understand(t, file, "en")
			if !strings.HasSuffix(got, "## Heroes\nTracking: d8\n- 1 Ann: "+sheetAsPlayed) {
				t.Errorf("%q with headings of level %d gives\n%s(%v)", title, level, got, err)
			}
		}
	}
}

// What is wanted is in the printed scenario, or in the error.
func TestWhatFollowsASheet(t *testing.T) {
	for after, want := range map[string]string{
		"# Bob\n" + sheet("##"):                          "\n- 1 Bob: " + sheetAsPlayed,
		"# Bob\n## Past\nHe was a cook.\n" + sheet("##"): "\n- 1 Bob: sabre",
		"## Elves\n# Bob\n" + sheet("##"):                "## Elves\nTracking: ask\n- 1 Bob: ",
		"## Elves\n### Bob\n" + sheet("####"):            "## Elves\nTracking: ask\n- 1 Bob: ",
		"### Elves\nTracking: d4\n# Bob\n" + sheet("##"): "## Elves\nTracking: d4\n- 1 Bob: ",
		"## Special Abilities\n### Claws: Str+d4":        "> Not played: Claws; Quick",
		"### 4 wolves":                                 "20 arrows\n- 4 wolves",
		"## Elves\n- 5 scouts":                         "## Elves\nTracking: ask\n- 5 scouts",
		"## Elves\n- Mira: Shooting d8":                "## Elves\nTracking: ask\n- 1 Mira",
		"## Elves\n- Mira\nTracking: d8":               "## Elves\nTracking: d8\n- 1 Mira",
		"## Powers\nTracking: d8\n- 5":                 "## Powers\nTracking: d8\n- 5",
		"## Axis Powers\n### 5 men":                    "## Axis Powers\nTracking: ask\n- 5 men",
		"## Wealth\n- 50 gold":                         "20 arrows; Wealth; 50 gold\n",
		"## Past\nShe was a cook in the army.":         "20 arrows; Past\n",
		"## Friends\n- 2 cousins\nThey live far away.": `if "Friends" on line 26 is part of the stat block`,
		"## Attributes\n* Vigor: d4":                   `f.md:26: this is a second "Attributes"`,
	} {
		got, err := understand(t, heroes+"# Ann\n"+sheet("##")+after, "en")
		if !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%q gives\n%s(%v), want %q", after, got, err, want)
		}
	}
}

func TestASheetNeedsASide(t *testing.T) {
	_, err := understand(t, "# Ann\n"+sheet("##"), "en")
	const want = `f.md:2: "Attributes" is part of a stat block, which needs a side`
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error %v, want %s", err, want)
	}
}

func TestAPlayerWithoutAWeaponIsNotShownOne(t *testing.T) {
	got, err := understand(t, heroes+"### Ann (player)\nSkills: Fighting d8", "en")
	if !strings.HasSuffix(got, "- Ann (player): Fighting d8, Parry 6\n") {
		t.Errorf("%s(%v)", got, err)
	}
}
