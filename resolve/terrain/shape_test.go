package terrain

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAWordAloneTakesNoObstacle(t *testing.T) {
	check(t, []reading{
		{"## Yard\n- A cart\n## Steps\n- Stones\n- Oil", "A cart|Stones|Oil", "Yard|## Steps"},
		{"- Mud\n- Escape: 2 prisoners bolt\n- Thorns", "Mud|Escape: 2 prisoners bolt|Thorns", ""},
		{"- Mud\n- Damage: 2d6 planks are gone", "Mud|Damage: 2d6 planks are gone", ""},
		{"Roll a d6 or fall.\nFog falls.", "Roll a d6 or fall.|Fog falls.", ""},
		{"Wolves (2d4)\nA pedlar", "Wolves (2d4)|A pedlar", ""},
		{"- Mud\n- All clear", "Mud|All clear", ""},
	})
}

func TestShapeShowsADetail(t *testing.T) {
	check(t, []reading{
		{"- Mud\n  - Escape: by rope\n- Fog", "Mud|Fog", "- Escape: by rope"},
		{"- Wood\n  - Log\n  - Mud\n- River\n  - Ford: deep", "Wood|Log|Mud|River|Ford: deep", ""},
		{"- Mud\n  - DC: 9\n  - Escape: dig\n- Escape: 2 bolt", "Mud|Escape: 2 bolt", "- DC: 9|- Escape: dig"},
		{"Mud\nDC: 9\nCost: a boot\nFog\nDC: 7\nCost: time", "Mud|Fog", "DC: 9|Cost: a boot|DC: 7|Cost: time"},
		{"Mud\nDC: 9\nEscape: 2 bolt", "Mud|Escape: 2 bolt", "DC: 9"},
		{"Mud\nDamage: 2d6\nFog", "Mud|Fog", "Damage: 2d6"},
		{"## A\nOne.\n- Cost: 1\n## B\nTwo.\n- Cost: 2", "A: One.|B: Two.", "- Cost: 1|- Cost: 2"},
		{"Go.\n- Raid: a\n  - DC: 9\n- Raid: b", "Raid: a|Raid: b", "Go.|- DC: 9"},
		{"Hazard: Mud\nDC: 9\n\nOil\n\nHazard: Fog\nDC: 7", "Hazard: Mud|Oil|Hazard: Fog", "DC: 9|DC: 7"},
	})
}

func TestALineWithoutWordsOnlySeparates(t *testing.T) {
	for _, rule := range []string{"..........", "----------", "=====", "~~~", ". . .", "───", "* * *"} {
		parted := func(lines ...string) string { return strings.Join(lines, "\n"+rule+"\n") }
		check(t, []reading{
			{parted("1 Mud: deep.", "2 Wall: high.", "3 Gate: shut."), "Mud: deep.|Wall: high.|Gate: shut.", ""},
			{parted("Mud", "Wall", "Gate"), "Mud|Wall|Gate", ""},
			{parted("Mud", "Wall", ""), "Mud|Wall", ""},
			{parted("Mud lies deep.", "Fog falls."), "Mud lies deep.|Fog falls.", ""},
			{parted("Bog", "Mud\nFog"), "Mud|Fog", "Bog"},
		})
	}
}

func TestDoubtAboutATableIsRefused(t *testing.T) {
	check(t, []reading{
		{"|Suit|Mod|Failure Result|\n|-|-|-|\n|Spades|-2|A crash|", "f:1: the text could be in column", ""},
		{"Card,Mod,On failure\nKing,0,A crash", "f:1: the text could be in column", ""},
		{"|Hazard|Mod|Failure Result|\n|-|-|-|\n|Mud|-2|A fall|", "Mud=>A fall", ""},
		{"|Ground|Mod|Failure|\n|-|-|-|\n|Deep mud|-2|A fall|", "Deep mud=>A fall", "|Ground|Mod|Failure|"},
		{"1. Mud\n2. Fog\n\n|Beast|HP|\n|-|-|\n|Wolf|9|", "f:4: the obstacles could be this table or", ""},
		{"Mud\nFog\n\n|Light|Mod|\n|-|-|\n|Dim|-2|", "f:4: the obstacles could be this table or", ""},
	})
}

func TestEmbeddedFiles(t *testing.T) {
	check(t, []reading{
		{"- Mud ![[mud.png]]\n- ![[a b.JPEG|200]] Fog", "Mud|Fog", ""},
		{"|Hazard|\n|-|\n|Mud ![[mud.png\\|90]]|", "Mud", ""},
		{"- ![[Mud]]\n- Run! [[Wolves]]\n- ![[map.png]]", "Mud|Run! Wolves", "- ![[map.png]]"},
	})
}

var placesAndEvents = strings.Fields(`Steps Key Keys Source Sources Tip Tips Link Links Setup Range Level
	Terrain Escape Damage Fatigue Time Cost Test Check Save Roll Penalty Bonus Page Tag Credit Author
	Procedure Contents Difficulties Detection Raise Fumble Special Weight Courtyard Market Ambush Flood`)

// randomPage has lists whose headings and labels are places and events. Each obstacle has a mark
// of its own, such as "#7#", and so has each line that is none.
func randomPage(chance *rand.Rand) (page string, obstacles, others []string) {
	pick := func(choices ...string) string { return choices[chance.IntN(len(choices))] }
	mark := func(kind *[]string) string {
		*kind = append(*kind, fmt.Sprintf("#%d#", len(obstacles)+len(others)))
		return (*kind)[len(*kind)-1]
	}
	heading := pick("## %s\n", "**%s**\n", "%s:\n", "%s\n-----\n")
	bullet := pick("- ", "• ", "1. ", "")
	for range 2 + chance.IntN(3) {
		page += fmt.Sprintf(heading, pick(placesAndEvents...))
		for range 2 + chance.IntN(3) {
			label := pick("", pick(placesAndEvents...)+pick(": ", " - ", ": 2 ", ": 2d6 "))
			page += bullet + label + "Riders bolt at " + mark(&obstacles) + "\n"
			if bullet != "" && chance.IntN(4) == 0 {
				page += "   - DC: 12 at " + mark(&others) + "\n"
			}
		}
		page += "\n"
	}
	return page + "## See also\n- Page " + mark(&others), obstacles, others
}

func TestNoWordLosesAnObstacleOrALine(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		page, obstacles, others := randomPage(chance)
		ground, err := parse("f", []byte(page))
		if err != nil || len(ground.Obstacles) != len(obstacles) {
			t.Fatalf("%s\n\ngives\n%s(%v), want %d obstacles", page, ground, err, len(obstacles))
		}
		for i, mark := range obstacles {
			if !strings.Contains(ground.Obstacles[i].Text, mark) {
				t.Fatalf("%s\n\ndoes not play %s", page, mark)
			}
		}
		listed := ground.Title + strings.Join(ground.Unplayed, "\n")
		for _, mark := range others {
			if !strings.Contains(listed, mark) {
				t.Fatalf("%s\n\ndoes not list %s", page, mark)
			}
		}
	}
}
