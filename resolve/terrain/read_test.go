package terrain

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
)

// A bar stands between the entries, => before a disaster, and B: before what blocks sight.
func TestNoEntryIsDroppedOrCut(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"counts.txt", "3 wolves wait.\n4 bandits wait.\n1 tree has fallen.\n2 herons fly up.",
			"3 wolves wait.|4 bandits wait.|1 tree has fallen.|2 herons fly up."},
		{"run.txt", "2 wolves\n3 bandits\n4 goblins\n5 orcs", "2 wolves|3 bandits|4 goblins|5 orcs"},
		{"headless.csv", "1,Encounter\n2,Fog", "Encounter|Fog"},
		{"colon.txt", "Mud\nWolves:", "Mud|Wolves:"},
		{"html.md", "<tr><td>1</td><td>Mud</td></tr>\n<tr><td>2</td><td>Fog</td></tr>", "Mud|Fog"},
		{"stats.md", "|d4|Event|\n|-|-|\n|1|Mud|\n\n|Creature|HP|\n|-|-|\n|Wolf|11|", "Mud"},
		{"dashes.txt", "1 - Mud\n2 - 3 wolves\n3 - 4 - Fog", "Mud|3 wolves|Fog"},
		{"title.txt", "Deep mud\nWolves howl.\nA fallen tree.", "Wolves howl.|A fallen tree."},
		{"bold.md", "**Deep mud**\n**Wolves**\nFog", "Deep mud|Wolves|Fog"},
		{"again.md", "- Mud\n- Wolves. Roll again:\n- Fog", "Mud|Wolves. Roll again:|Fog"},
		{"onfail.md", "|d4|Hazard|On failure|\n|-|-|-|\n|1|Mud|Boot|\n|2|Fog|None|", "Mud=>Boot|Fog"},
		{"nestfail.md", "1. Mud\n   - On a failure: a boot is lost\n2. Fog\n   - **Disaster:** lost",
			"Mud=>a boot is lost|Fog=>lost"},
		{"sections.md", "# Obstacles\n- Mud\n- Fog\n- Ice\n# Disasters\n- A boot is lost\n- A fall",
			"Mud=>A boot is lost|Fog=>A fall|Ice=>A boot is lost"},
		{"nothing.md", "| d20 | Complication |\n|--|--|\n|1|Mud.|\n|2|Fog.|\n|3–20|No complication.|",
			"Mud.|Fog."},
		{"second.md", "|d4|Encounter|\n|-|-|\n|1|Mud|\n|2|Fog|\n\n## Travel\n|Pace|Miles|Effect|\n|-|-|-|\n|Fast|30|Tired|",
			"Mud|Fog"},
		{"dice.md", "|`dice: d4`|Encounter|\n|-|-|\n|1|`dice: 2d6\\|avg` wolves|\n|2|[[Orc\\|orcs]]|\n^tbl",
			"2d6 wolves|orcs"},
		{"blog100.txt", "100 Forest Encounters\nPosted by Jo on May 3, 2019\n\n1. A deer.\n2. 3 bears.\n3. A hut.\n\nShare this:\nTwitter",
			"A deer.|3 bears.|A hut."},
		{"blogbare.txt", "20 things in a swamp\n\n1 A deer\n2 Bears\n3 A hut\n4 Mud", "A deer|Bears|A hut|Mud"},
		{"ownline.txt", "d4\nEncounter\n1\nMud\n2\nFog\n3\nA hut\n4\nWolves", "Mud|Fog|A hut|Wolves"},
		{"ranges.txt", "1-3 wolves\n1-4 bandits\n2-8 rats\nFog", "1-3 wolves|1-4 bandits|2-8 rats|Fog"},
		{"lowerranges.txt", "01-10 wolves\n11-40 bandits\n41-00 rats", "wolves|bandits|rats"},
		{"dicecounts.txt", "1d4 wolves\n2d6 bandits\n1 bear\n2 trolls", "1d4 wolves|2d6 bandits|1 bear|2 trolls"},
		{"bulletcounts.md", "- 1 bear\n- 2 wolves\n- Fog\n- Mud", "1 bear|2 wolves|Fog|Mud"},
		{"2d6.txt", "2d6 Weather\n2 Storm\n3-5 Rain\n6-8 Cloud\n9-11 Sun\n12 Heat", "Storm|Rain|Cloud|Sun|Heat"},
		{"d66.txt", "11 Mud\n12 Fog\n13 Ice\n14 Rain\n15 Hail\n16 Snow\n21 Wolves",
			"Mud|Fog|Ice|Rain|Hail|Snow|Wolves"},
		{"d8d12.txt", "2 Dragon\n3 Troll\n4 Ogre\n5 Wolves\n6 Bandits", "Dragon|Troll|Ogre|Wolves|Bandits"},
		{"boldnum.md", "**1. Mud**\n\n**2. Fog**\n\n**3. Ice**", "Mud|Fog|Ice"},
		{"boldgroups.md", "**Day**\n- Mud\n- Fog\n**Night**\n- Bats", "Mud|Fog|Bats"},
		{"groups.md", "- Animals:\n  - Wolves\n  - Bears\n- Fog", "Wolves|Bears|Fog"},
		{"subroll.md", "1. Mud\n2. A traveller, who is:\n3. Fog", "Mud|A traveller, who is:|Fog"},
		{"headless.md", "| 1 | Mud |\n|---|---|\n| 2 | Fog |", "Mud|Fog"},
		{"keyfirst.md", "|Terrain|Speed|Lost|\n|-|-|-|\n|Bog|half|often|\n\n|d4|Event|\n|-|-|\n|1|Mud|\n|2|Fog|",
			"Mud|Fog"},
		{"twotables.md", "## Obstacles\n|d4|Result|\n|-|-|\n|1|Mud|\n|2|Fog|\n\n## Disasters\n|d4|Result|\n|-|-|\n|1|Boot|\n|2|Lost|\n\n## Blocked\n- Reeds",
			"Mud=>Boot|Fog=>Lost|B:Reeds"},
		{"natural.md", "# Disasters\n1. Flood\n2. Fire", "Flood|Fire"},
		{"sheet.csv", "Swamp table,,\r\n,,\r\nRoll,Obstacle,If failed\r\n1,\"Mud, deep\",Boot\r\n2,Nothing,\r\n3,\"A \"\"hut\"\"\nof reeds\",Fall\r\n",
			"Mud, deep=>Boot|A \"hut\" of reeds=>Fall"},
		{"stacked.csv", "d4,Result\n1,Mud\n2,Fog\n,\nd4,Result\n1,Bats\n2,Owls", "Mud|Fog|Bats|Owls"},
		{"paste.txt", "d6\tEncounter\n1\tMud\n2\t\"Help!\" cries a voice.\n3\tFog",
			"Mud|\"Help!\" cries a voice.|Fog"},
		{"gap.txt", "1. A <monster> waits.\n2. <b>Fog</b>", "A <monster> waits.|Fog"},
		{"chance.txt", "1. Mud\n   1 in 6 chance to sink.\n2. Fog", "Mud 1 in 6 chance to sink.|Fog"},
		{"reddit.md", "1\\. Mud\n\n2\\. Fog \\[u/someone\\]\n\n3\\. Nothing happens.", "Mud|Fog [u/someone]"},
		{"dash.txt", "1 - Mud\n2 – Fog\n3: Ice\n4—Hail", "Mud|Fog|Ice|Hail"},
		{"colonsec.txt", "Obstacles:\nMud\nFog\n\nDisasters:\nBoot\nLost\nDrowned", "Mud=>Boot|Fog=>Lost"},
		{"failline.txt", "Mud\nOn a failure: a boot is lost\nFog\nOn a failure: lost",
			"Mud=>a boot is lost|Fog=>lost"},
		{"midbold.txt", "Fog\n**Wolves**\nMud", "Fog|Wolves|Mud"},
		{"nothingmuch.txt", "- Nothing moves in the dead wood.\n- Nothing\n- No bridge.",
			"Nothing moves in the dead wood.|No bridge."},
	} {
		ground, err := parse(c.name, []byte(c.file))
		if got := scenesOf(ground); got != c.want {
			t.Errorf("%s: %q (%v), want %q", c.name, got, err, c.want)
		}
		if again, err := parse("f", []byte(ground.String())); !reflect.DeepEqual(ground, again) {
			t.Errorf("%s: %+v prints back as %+v (%v)", c.name, ground, again, err)
		}
	}
}

func TestWhatIsNotPlayedIsShown(t *testing.T) {
	for file, want := range map[string]string{
		"Deep mud\nWolves howl.\nA fallen tree.":        "# Title: Deep mud",
		"- Mud\n- Fog\n\nWolves":                        "> Not played: Wolves",
		"- Mud\n- Fog\n> - Wolves":                      "> Not played: > - Wolves",
		"- Mud\n- No complication.":                     "> Not played: No complication.",
		"|Hazard|\n|-|\n|Mud|\n\n- Wolves":              "> Not played: - Wolves",
		"Hazard,Night\nMud,Bats\nFog,Owls":              `> Not played: the column "Night": Bats | Owls`,
		"- Mud\n# Disasters\n- A lost boot\n- Drowning": "> Not played: Drowning",
	} {
		if ground, err := parse("f", []byte(file)); !strings.Contains(ground.String(), "\n"+want+"\n") {
			t.Errorf("%q gives\n%s(%v), want %s", file, ground, err, want)
		}
	}
}

// BenchmarkSize shows that the time grows in step with the text.
func BenchmarkSize(b *testing.B) {
	for _, size := range []int{1 << 12, 1 << 16, 1 << 20} {
		entry := "1. " + strings.Repeat("Deep *mud* lies here. ", 20) + "\n"
		file := []byte(strings.Repeat(entry, size/len(entry)))
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if _, err := parse("f", file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
