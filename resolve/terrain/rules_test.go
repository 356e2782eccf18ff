package terrain

import (
	"reflect"
	"strings"
	"testing"
)

// A reading is a file and how it must be read. In what is played, a bar stands between the scenes,
// => before a disaster, and B: before what blocks sight. What is listed begins with the title.
type reading struct{ file, played, listed string }

// check also reads back what is printed. For a file that is refused, played is how the error begins.
func check(t *testing.T, readings []reading) {
	t.Helper()
	for _, want := range readings {
		ground, err := parse("f", []byte(want.file))
		if err != nil {
			if !strings.HasPrefix(want.played, "f:") || !strings.HasPrefix(err.Error(), want.played) {
				t.Errorf("%q is refused: %v", want.file, err)
			}
			continue
		}
		listed := strings.TrimPrefix(strings.Join(append([]string{ground.Title}, ground.Unplayed...), "|"), "|")
		if got := (reading{want.file, scenesOf(ground), listed}); got != want {
			t.Errorf("%q\nplays %q and lists %q,\n want %q and %q", want.file, got.played, got.listed, want.played, want.listed)
		}
		if again, err := parse("f", []byte(ground.String())); !reflect.DeepEqual(ground, again) {
			t.Errorf("%+v prints back as %+v (%v)", ground, again, err)
		}
	}
}

func scenesOf(ground File) string {
	var scenes []string
	for _, scene := range ground.Obstacles {
		scenes = append(scenes, strings.TrimSuffix(scene.Text+"=>"+scene.Disaster, "=>"))
	}
	for _, scene := range ground.Blocks {
		scenes = append(scenes, "B:"+scene.Text)
	}
	return strings.Join(scenes, "|")
}

func TestDetails(t *testing.T) {
	check(t, []reading{
		{"- Mud\n  - DC: -2\n- Thorns\n  - DC: -1", "Mud|Thorns", "- DC: -2|- DC: -1"},
		{"1. Mud\n   - Check: Athletics\n     - Failure: -2\n2. Fog", "Mud=>-2|Fog", "- Check: Athletics"},
		{"- Mud\n  - Effect: slows\n    all riders\n- Fog", "Mud|Fog", "- Effect: slows|all riders"},
		{"1. Make a\n   check: -2 or fall\n2. Fog", "Make a check: -2 or fall|Fog", ""},
		{"- Mud\n  - Difficulty:\n    - On foot: easy\n- Fog", "Mud|Fog", "- Difficulty:|- On foot: easy"},
		{"1. Mud\n2. Damage: 3 planks are gone", "Mud|Damage: 3 planks are gone", ""},
		{"Mud\nFog\nNote: reroll at night", "Mud|Fog", "Note: reroll at night"},
		{"Mud\nDC: 12\nFog", "Mud|Fog", "DC: 12"},
		{"Mud\n- Effect: slow\nFog\n- Effect: blind", "Mud|Fog", "- Effect: slow|- Effect: blind"},
		{"- Mud\n- Damage: the bridge is down", "Mud|Damage: the bridge is down", ""},
		{"- Mud: -2\n- Ice: -1", "Mud: -2|Ice: -1", ""},
		{"Swamp\n  - Mud: -2\n  - Ice: -1", "Mud: -2|Ice: -1", "Swamp"},
		{"- Ground:\n  - Mud: -2\n  - Ice: -1", "Mud: -2|Ice: -1", "- Ground:"},
		{"- Mud\n\n  - Riders - roll at −2\n- Fog", "Mud|Fog", "- Riders - roll at −2"},
		{"- Wall\n  - DC 15 to climb\n  - Agility -2\n- Fog", "Wall|Fog", "- DC 15 to climb|- Agility -2"},
		{"1. Make a\n   DC 15 check.\n2. Fog", "Make a DC 15 check.|Fog", ""},
		{"- Swamp\n  - Mud: deep and cold\n  - Rats: 2-8 of them", "Swamp|Mud: deep and cold|Rats: 2-8 of them", ""},
		{"Effect: fog\nEffect: rain", "Effect: fog|Effect: rain", ""},
		{"1. Mud\n2. Fog\n\nNote: old\nMore to come", "Mud|Fog", "Note: old|More to come"},
		{"- **Mud:**\n  - Check: Agility\n  - Failure: a fall\n- Fog", "Mud=>a fall|Fog", "- Check: Agility"},
		{"- Beasts:\n  - Note: rare\n  - Wolves", "Wolves", "- Beasts:|- Note: rare"},
		{"1. [Bog](#bog)\n## Bog\n- [Mud](mud.md)", "Mud", "1. [Bog](#bog)|## Bog"},
		{"- Mud\n  - Critical failure: stuck\n  - Riders: -4, or -2 if led\n  - Leave: Strength roll\n- Fog", "Mud|Fog",
			"- Critical failure: stuck|- Riders: -4, or -2 if led|- Leave: Strength roll"},
		{"- Wall\n  - Climb DC 15\n  - 2d6 damage\n  - 2d6 rats\n  - Checkpoint", "Wall|2d6 rats|Checkpoint", "- Climb DC 15|- 2d6 damage"},
		{"- Mud\n- Easy: a ditch\n- Hard: -2", "Mud|Easy: a ditch", "- Hard: -2"},
	})
}

func TestAWrappedDisaster(t *testing.T) {
	check(t, []reading{
		{"- Mud\n  - Failure: a boot\n    is lost\n- Fog", "Mud=>a boot is lost|Fog", ""},
	})
}

func TestLegends(t *testing.T) {
	check(t, []reading{
		{"1. A ditch\n2. A fence\n\nHow hard it is:\n- Easy: no penalty\n- Hard: roll at -2", "A ditch|A fence",
			"How hard it is:|- Easy: no penalty|- Hard: roll at -2"},
		{"Mud\nFog\n\nLegend\n- A star means twice", "Mud|Fog", "Legend|- A star means twice"},
		{"Mud\nKey\nFog", "Mud|Key|Fog", ""},
		{"Mud\nFog\nNotes:\nOld\n\nIce", "Mud|Fog|Ice", "Notes:|Old"},
		{"- Mud\n- Fog\n## See also\n- Swamps\n\n- Bogs", "Mud|Fog", "## See also|- Swamps|- Bogs"},
		{"# Notes\n- Mud\n## Night\n- Bats", "Mud|Bats", "Notes|## Night"},
		{"- Mud\n# Notes\n- Old", "Mud", "# Notes|- Old"},
		{"## Notes\n- Old\n## Night\n- Bats", "Bats", "Notes|- Old|## Night"},
		{"## Notes\n- Mud\n- Fog", "Mud|Fog", "Notes"},
		{"Mud\nFog\n\nEasy: +2\nDeadly: roll twice", "Mud|Fog", "Easy: +2|Deadly: roll twice"},
		{"- Mud\n- Fog\n\n- Easy: a ditch\n- Hard: a wall", "Mud|Fog|Easy: a ditch|Hard: a wall", ""},
		{"- Mud\n- Fog\n\n- Dim: -2\n- Dark: -4", "Mud|Fog", "- Dim: -2|- Dark: -4"},
		{"- Mud\n\n- Fog\n\n- Ice: -2\n\n- Oil: -4", "Mud|Fog|Ice: -2|Oil: -4", ""},
		{"- Mud\n\n- Ice: -2\n- Oil: -4", "Mud|Ice: -2|Oil: -4", ""},
		{"- Mud\n- Fog\n\n- Ice: -2", "Mud|Fog|Ice: -2", ""},
		{"1. Mud\n- Dim: -2\n- Dark: -4\n2. Fog", "Mud|Fog", "- Dim: -2|- Dark: -4"},
		{"- Mud\n- Fog\n\n1. Ice: -2\n2. Oil: -4", "Mud|Fog|Ice: -2|Oil: -4", ""},
		{"- Mud\n- Fog\n\n- Ice: -2\n- Oil: black and slick", "Mud|Fog|Ice: -2|Oil: black and slick", ""},
		{"- Mud\n## Road hazards\n- Ice: -2\n- Oil: -4", "Mud|Ice: -2|Oil: -4", "## Road hazards"},
		{"## Hazards\n- Mud\n- Fog\n\nLight:\n- Dim: -2\n- Dark: -4", "Mud|Fog", "Hazards|Light:|- Dim: -2|- Dark: -4"},
		{"For the road.\n\n- Ice: -2\n- Oil: -4\n## Disasters\n- A fall", "Ice: -2=>A fall|Oil: -4=>A fall", "For the road."},
		{"# Bog\nFor Friday.\n## Chase rules\n- Mud\n- Fog", "Mud|Fog", "Bog|For Friday.|## Chase rules"},
		{"To run it:\n1. Deal.\n2. Roll.\n## Low difficulty\n- Mud", "Mud", "To run it:|1. Deal.|2. Roll.|## Low difficulty"},
		{"- Mud\n\n|Level|Roll|\n|-|-|\n|Easy|roll twice|", "Mud", "|Level|Roll|||Easy|roll twice|"},
		{"- Mud\n\n|Level|What|\n|-|-|\n|Easy|A ditch|", "f:3: the text could be in column", ""},
		{"- Mud\n\n|Light|Mod|\n|-|-|\n|Dim|-2|", "Mud", "|Light|Mod|||Dim|-2|"},
		{"|Ground|Mod|\n|-|-|\n|Mud|-2|", "Mud", "|Ground|Mod|"},
		{"- Be quick\n\n|Ground|DC|\n|-|-|\n|Mud|12|", "Mud", "- Be quick||Ground|DC|"},
		{"- Be quick\n\n|Level|Hazard|\n|-|-|\n|Easy|Mud|", "Mud", `the column "Level": Easy|- Be quick`},
		{"- Be quick\n## Rules\n|d4|Result|\n|-|-|\n|1|Mud|", "Mud", "- Be quick|## Rules"},
		{"## Legend\n|Sign|Means|\n|-|-|\n|A|twice|\n## Bog\n|Mud|", "Mud", "Legend||Sign|Means|||A|twice||## Bog"},
		{"## Notes\n|Ground|DC|\n|-|-|\n|Mud|12|", "Mud", "Notes||Ground|DC|"},
		{"|Event|\n|-|\n|Mud|\n\n|Result|Effect|\n|-|-|\n|Success|Go on|", "Mud", "|Result|Effect|||Success|Go on|"},
	})
}

func TestTitles(t *testing.T) {
	check(t, []reading{
		{"Mud\nOn a failure: a fall.\nFog falls.", "Mud=>a fall.|Fog falls.", ""},
		{"Mud lies deep.\n\nFog\nIce", "Mud lies deep.|Fog|Ice", ""},
		{"Hazards\nFog", "Fog", "Hazards"},
		{"Bog (d6)\nFog", "Fog", "Bog (d6)"},
		{"Bog (wet)\nFog falls.", "Bog (wet)|Fog falls.", ""},
		{"Bog\n\nFog\nIce", "Fog|Ice", "Bog"},
		{"Bog\n\nFog\n\nIce", "Bog|Fog|Ice", ""},
		{"Bog\nFog falls.\nIce cracks.", "Fog falls.|Ice cracks.", "Bog"},
		{"Bog hazards\nMud\nFog", "Mud|Fog", "Bog hazards"},
		{"Bog\nRoll 1d4 each round.\nMud\nFog", "Mud|Fog", "Bog|Roll 1d4 each round."},
		{"Draw one each round.\nMud", "Mud", "Draw one each round."},
		{"Roll a d6 or fall.", "Roll a d6 or fall.", ""},
		{"Roll Agility or fall.\nFog falls.", "Roll Agility or fall.|Fog falls.", ""},
		{"For town.\n\n**Dogs.** Run.\n\n**Carts.** Jump.", "Dogs. Run.|Carts. Jump.", "For town."},
		{"Fog falls.\n**Dogs.** Run.", "Fog falls.|Dogs. Run.", ""},
		{"**Fog.** Wait.\n**Dogs.** Run.\n**Carts.** Jump.", "Fog. Wait.|Dogs. Run.|Carts. Jump.", ""},
		{"Fog\n\n**Mud**\n\n**Ice**\n\nOil", "Fog|Mud|Ice|Oil", ""},
		{"- Fog\n\n**Mud**", "Fog", "**Mud**"},
		{"Fog\n\n**Mud**", "Fog|Mud", ""},
	})
}

func TestWrappedLines(t *testing.T) {
	check(t, []reading{
		{"A cart has overturned and its load\nlies across the road.\n\nThe bridge sags under the weight\nof the first rider.",
			"A cart has overturned and its load lies across the road.|The bridge sags under the weight of the first rider.", ""},
		{"The road to\nBree is flooded.", "The road to Bree is flooded.", ""},
		{"Bog\nA cart\nblocks\nthe road.\n\nFog falls.", "A cart blocks the road.|Fog falls.", "Bog"},
		{"A cart has overturned near old\nBree.\n\nFog falls.", "A cart has overturned near old Bree.|Fog falls.", ""},
		{"Mud\nA cart has overturned near the old mill\nWolves howl.", "Mud|A cart has overturned near the old mill|Wolves howl.", ""},
		{"mud\nfog\nwolves howl.", "mud|fog|wolves howl.", ""},
		{"Mud\nfog\nwolves", "Mud|fog|wolves", ""},
		{"Fog falls.\nMud\nwolves howl.", "Fog falls.|Mud|wolves howl.", ""},
		{"Deep mud lies all over the low road\nOn a failure: a boot\nis lost.\n\nFog falls.",
			"Deep mud lies all over the low road=>a boot is lost.|Fog falls.", ""},
		{"Draw one\neach round.\n\n- Mud\n- Fog", "Mud|Fog", "Draw one|each round."},
	})
}

func TestNamedObstacles(t *testing.T) {
	check(t, []reading{
		{"## Hazards\nDraw one each round.\n#### Ditch\nIt is deep.\n#### Fence\nIt is high.",
			"Ditch: It is deep.|Fence: It is high.", "Hazards|Draw one each round."},
		{"## Hazards\n#### Ditch\nIt is deep.", "Ditch: It is deep.", "Hazards"},
		{"# Bog\nMud lies deep.", "Mud lies deep.", "Bog"},
		{"**1. Ditch:**\nDeep\n\n**2. Fence**\nHigh", "Ditch: Deep|Fence: High", ""},
		{"## Halt!\nA guard\n## Fence\nHigh", "Halt! A guard|Fence: High", ""},
		{"## 2 wolves\nThey howl.\n## Ditch\n- DC: 12\n- Failure: a fall", "2 wolves: They howl.|Ditch=>a fall", "- DC: 12"},
		{"## Ditch\nDeep.\nRiders must\ndismount.\n## Fence\nHigh.", "Ditch: Deep. Riders must dismount.|Fence: High.", ""},
		{"## Ditch\nA. B.\n\nC.\n\nD.\n## Fence\nHigh.", "Ditch: A. B. C. D.|Fence: High.", ""},
		{"## Wood\nMud.\nFog.\n## Town\nCarts.\nDogs.", "Mud.|Fog.|Carts.|Dogs.", "Wood|## Town"},
		{"## Wood\nA.\n\nB.\n\nC.\n## Town\nD.\n\nE.\n\nF.", "A.|B.|C.|D.|E.|F.", "Wood|## Town"},
		{"## A\nOne.\n## B\nTwo.\n## C\nOld hazard\nIt is wet.\n## D\nMud\nFog\nIce falls.",
			"A: One.|B: Two.|C: Old hazard It is wet.|Mud|Fog|Ice falls.", "## D"},
		{"## A\nOne.\n## B\nTwo.\n## C\nMud\nFog\n## Notes\nOld.", "A: One.|B: Two.|Mud|Fog", "## C|## Notes|Old."},
		{"## History\nOld.\n## Climate\nWet.\n## Table\n1. Mud\n2. Fog", "Mud|Fog", "History|Old.|## Climate|Wet.|## Table"},
		{"## Ditch\nDeep.\n## Fence\nHigh.\n## Disasters\n### Fall\nIt hurts.\n## Blocked\n- Reeds",
			"Ditch: Deep.=>Fall: It hurts.|Fence: High.=>Fall: It hurts.|B:Reeds", ""},
		{"Ditch\nIt is deep.\n\nFence\nIt is high.\n\nFog falls.", "Ditch: It is deep.|Fence: It is high.|Fog falls.", ""},
		{"Fog falls.\n\nDitch\nWolves howl.", "Fog falls.|Ditch|Wolves howl.", ""},
		{"## Ditch\nDeep.\n### Effect\nSlow.\n### Trigger\nA step.\n### Failure\nA fall.\n## Fence\nHigh.",
			"Ditch: Deep.=>A fall.|Fence: High.", "### Effect|Slow.|### Trigger|A step."},
		{"## Wood\nDark.\n### A\nOne.\n### B\nTwo.\n## Town\nLoud.\n### C\nThree.\n### D\nFour.",
			"A: One.|B: Two.|C: Three.|D: Four.", "Wood|Dark.|## Town|Loud."},
		{"## A\nOne.\n## B\nTwo.\n## Credits\n### Art\nJo.\n### Maps\nAl.", "A: One.|B: Two.", "## Credits|### Art|Jo.|### Maps|Al."},
		{"## Wood\nMud.\n\nFog.\n## Town\nCarts.\n\nDogs.", "Mud.|Fog.|Carts.|Dogs.", "Wood|## Town"},
		{"## Wood\nMud.\nIt rains.\n## Town\nIt is hot.\nDogs.", "Mud.|It rains.|It is hot.|Dogs.", "Wood|## Town"},
		{"Ditch\nIt is deep.\n\nFence\nIt is high.\n\nMud\nFog", "Ditch: It is deep.|Fence: It is high.|Mud|Fog", ""},
	})
}

func TestQuotes(t *testing.T) {
	check(t, []reading{
		{"> [!note] Bog\n> - Mud\n>   - DC: 2\n> - Fog", "Mud|Fog", "Bog|- DC: 2"},
		{"Roll once.\n\n> [!tip]-\n> 1 Mud\n> 2 Fog\n\nEnjoy.\n\n> A remark.", "Mud|Fog", "Roll once.|Enjoy.|> A remark."},
		{"> | d4 | Event |\n> |-|-|\n> | 1 | Mud |", "Mud", ""},
		{"> - obstacle: Mud\n> - disaster: A fall", "Mud=>A fall", ""},
		{"- Mud\n> [!danger] Disasters\n> - A fall", "Mud=>A fall", ""},
		{"- Be quick\n> [!danger] Bog hazards\n> A remark.", "Be quick", "> [!danger] Bog hazards|> A remark."},
		{"- Mud\n> - Wolves\n> - Bears", "Mud", "> - Wolves|> - Bears"},
		{"Mud\nFog\nIce\n> - Draw\n> - Roll", "Mud|Fog|Ice", "> - Draw|> - Roll"},
		{"obstacle: Mud\n> - Draw\n> - Roll", "Mud", "> - Draw|> - Roll"},
		{"> Only a remark.", "f:1: the file has no obstacles", ""},
	})
}

func TestTablesWithoutARuleLine(t *testing.T) {
	check(t, []reading{
		{"d6 | Hazard | On failure\n1 | Mud | A fall\n2 | Fog | Lost", "Mud=>A fall|Fog=>Lost", ""},
		{"Bog\n\n# | Hazard | DC\n1 | Mud | 12\n\nThe end.", "Mud", "Bog|The end."},
		{"# | Hazard | Disaster\n-|-|-\n1 | Mud | A fall", "Mud=>A fall", ""},
		{"1. | Mud | 12\n2. | Fog | 10", "Mud|Fog", ""},
		{"Mud | slime\nFog | mist", "Mud | slime|Fog | mist", ""},
		{"Mud\nFog | 2\nIce", "Mud|Fog | 2|Ice", ""},
		{"[[bog|Mud]] 1\n[[mist|Fog]] 2", "Mud 1|Fog 2", ""},
		{"- Mud | 1\n- Fog | 2", "Mud | 1|Fog | 2", ""},
		{"Page | 1\nLikes | 2\n\n- Mud\n- Fog\n- Ice", "Mud|Fog|Ice", "Page | 1|Likes | 2"},
		{"1 | Mud | Agility\n2 | Fog | Notice", "Mud|Fog", `the column "": Agility | Notice`},
		{"|1|Mud|Agility|\n|2|Fog|Notice|", "f:1: the text could be in column 2 or 3", ""},
		{"d4 | A | B\n-|-|-\n1 | Mud | Agility", "f:1: the text could be in column", ""},
		{"12 | 2\n7 | 4", "2|4", ""},
		{"[[bog|Mud]]\n[[1|2]]", "Mud|2", ""},
	})
}

func TestMoreOfAnItem(t *testing.T) {
	check(t, []reading{
		{"1. Mud\n\n   It is deep.\n\n2. Fog\n\nThe end.", "Mud: It is deep.|Fog", "The end."},
		{"1. Mud\n2. Fog\n## Bog\n   It is wet.", "Mud|Fog", "## Bog|It is wet."},
		{"1. **Mud**\nIt is deep.\n2. **Fog**\nhides all.", "Mud: It is deep.|Fog hides all.", ""},
		{"1. **Mud**\nIt is deep.\nWolves.\n2. Fog", `f:3: "Wolves." has no number`, ""},
		{"1. The road to\n   Bree\n2. Fog", "The road to Bree|Fog", ""},
		{"1.\n\nMud\n\n2.\n\nFog", "Mud|Fog", ""},
		{"1. Mud\n**Night**\n**Cold**\n2. Fog", "Mud|Fog", "**Night**|**Cold**"},
		{"Fog\n- Mud", "Mud", "Fog"},
		{"Fog\n- Mud\nIce", "Fog|Mud|Ice", ""},
		{"- Mud\n- Failure: the engine stops", "Mud|Failure: the engine stops", ""},
		{"Mud\nFailure: the engine stops", "Mud|Failure: the engine stops", ""},
		{"- Wolves:\n- Fog", "Wolves:|Fog", ""},
		{"1. A rider:\n   - Friend\n2. Fog", "A rider:|Friend|Fog", ""},
	})
}

func TestColumns(t *testing.T) {
	check(t, []reading{
		{"|d4|Name|Effect|\n|-|-|-|\n|1|Fog|Blind|", "Fog", `the column "Effect": Blind||d4|Name|Effect|`},
		{"Name | Effect\nFog | Blind", "Fog", `the column "Effect": Blind|Name | Effect`},
		{"|Name|Result|\n|-|-|\n|Fog|Blind|", "Blind", `the column "Name": Fog`},
		{"|Name|HP|\n|-|-|\n|Wolf|9|\n\n|d4|Event|\n|-|-|\n|1|Mud|", "Mud", "|Name|HP|||Wolf|9|"},
		{"|Ground|DC|\n|-|-|\n|Mud|9|\n## Disasters\n|d4|Result|\n|-|-|\n|1|A fall|", "Mud=>A fall", "|Ground|DC|"},
		{"|Ground|DC|\n|-|-|\n|Mud|9|\n\n|d4|Disaster|\n|-|-|\n|1|A fall|", "Mud=>A fall", "|Ground|DC|"},
		{"|d4|Event|\n|-|-|\n|1|Mud|\n\n|Night|\n|-|\n|Bats|", "Mud|Bats", "|Night|"},
		{"|d4|Event|\n|-|-|\n|1|Mud|\n\n|Hazard|DC|\n|-|-|\n|Fog|9|", "Mud|Fog", ""},
	})
}

func TestOtherMarkup(t *testing.T) {
	check(t, []reading{
		{"<h2>Bog</h2>\n<ol>\n<li>Mud</li>\n<li class=\"x\">Fog</li>\n</ol>\n<h3>Disasters</h3>\n<li>A fall", "Mud=>A fall|Fog=>A fall", "Bog"},
		{"[b]Bog[/b]\n[list=1]\n[*]Mud\n[*][i]Thick[/i] [url=a]fog[/url]\n[/list]", "Mud|Thick fog", "Bog"},
		{"- A [quote](a.md)\n- Plan [b]", "A quote|Plan [b]", ""},
		{"== Bog ==\n# '''Mud'''\n## DC: 2\n*Fog\n[[Category:Bogs]]", "Mud|Fog", "Bog|- DC: 2|> [[Category:Bogs]]"},
		{"=== Ditch ===\nDeep.\n=== Fence ===\nHigh.", "Ditch: Deep.|Fence: High.", ""},
		{"# Bog\n- Mud\n- ==Fog==\n^bog", "Mud|Fog", "Bog"},
		{"# Bog\n==Mud==\nFog", "Mud|Fog", "Bog"},
		{"||Roll||Hazard||\n|1|Mud|", "Mud", ""},
		{"^ Roll ^ Hazard ^ Failure ^\n| 1 | Mud | A fall |", "Mud=>A fall", ""},
		{"Bog\na) Mud\nb) Fog", "Mud|Fog", "Bog"},
		{"A. Smith waits\nFog", "A. Smith waits|Fog", ""},
		{"Mud\n: Deep.\n\nFog\n: Thick.", "Mud: Deep.|Fog: Thick.", ""},
		{"{| class=\"wikitable\"\n|+ Bog\n|-\n! d4 !! Hazard\n|-\n| 1 || Mud\n|-\n| style=\"a\" | 2\n| [[Mist|Fog]]\n|}\nThe end.",
			"Mud|Fog", "Bog|The end."},
		{"{|\n! d4 !! Hazard\n|-\n| 1 || Mud\n|-\n| 2 || Fog\n|}\n\n| d4 | Hazard |\n|---|---|\n| 3 | Ice |\n| 4 | Rain |",
			"Mud|Fog|Ice|Rain", ""},
	})
}

func TestNumbers(t *testing.T) {
	check(t, []reading{
		{"1 bear\n2 wolves\n3 bandits", "1 bear|2 wolves|3 bandits", ""},
		{"1 mud\n2 fog\n3 ice\n4 rain", "mud|fog|ice|rain", ""},
		{"1-2 mud\n3 fog", "mud|fog", ""},
		{"1 Mud\n2 fog", "Mud|fog", ""},
		{"1 Mud\nFog", "1 Mud|Fog", ""},
		{"1. Mud\n2. Fog\n  5-6 feet deep", "Mud|Fog 5-6 feet deep", ""},
		{"1 Mud\n5-6 wolves", "Mud|wolves", ""},
		{"1 Mud\n5 Wolves", "1 Mud|5 Wolves", ""},
		{"1 Mud\n2 Fog\n1-4 wolves", `f:3: "1-4 wolves" has no number`, ""},
		{"1 Mud\n2 Fog\n  5 feet deep", "Mud|Fog 5 feet deep", ""},
		{"1 Mud\n2 Fog\n1 Bats\n2 Owls", "Mud|Fog|Bats|Owls", ""},
		{"1. Mud\n2. Fog\n\n1 bats\n2 owls", "Mud|Fog|bats|owls", ""},
		{"2 Mud\n3 Fog\n4 Ice", "2 Mud|3 Fog|4 Ice", ""},
		{"2 Mud\n3 Fog\n4 Ice\n5 Oil", "Mud|Fog|Ice|Oil", ""},
		{"2 Mud\n3 Fog\n4 Ice\n7 Oil", "2 Mud|3 Fog|4 Ice|7 Oil", ""},
		{"01-99 Mud\n00 wolves", "Mud|wolves", ""},
	})
}

func TestKindsOfFile(t *testing.T) {
	check(t, []reading{
		{"Bloc: a\nBloc: b", "Bloc: a|Bloc: b", ""},
		{"obstacel: a\nMud: b", "obstacel: a|Mud: b", ""},
		{strings.Repeat("> a\n", 2999) + "Mud", "Mud", strings.Repeat("> a|", 2998) + "> a"},
		{"Mud,deep\nFog", "Mud,deep|Fog", ""},
	})
}

func TestCSV(t *testing.T) {
	check(t, []reading{
		{"d4,Event\n1,Mud\n---\n#\n```a,b\n2,Fog", "Mud|Fog", "```a,b"},
		{"Event,DC\nMud,1\n#old,2", "Mud|#old", ""},
		{"d4;Event\n1;Mud; flies", "Mud; flies", ""},
		{"d4\tEvent\n1\tMud\tflies", "Mud", `the column "": flies`},
		{"Bog,\nMud,\nFog,", "Bog|Mud|Fog", ""},
		{"Bog,\n,\nMud,\nFog,", "Mud|Fog", "Bog"},
		{"Event,DC\nMud,1\n#note", "Mud", "#note"},
	})
}

func TestAnEmptyCSVFileIsRefused(t *testing.T) {
	if _, err := parse("f.csv", nil); err == nil || !strings.Contains(err.Error(), "no obstacles") {
		t.Errorf("error %v", err)
	}
}
