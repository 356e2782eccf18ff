package unit

import (
	"slices"
	"strings"
	"testing"

	"skirmish/resolve/internal/text"
)

func blockOf(body string) *Block {
	lines, _ := text.Lines(body)
	return NewBlock(lines)
}

func TestWhatIsABlock(t *testing.T) {
	for body, want := range map[string]bool{
		"Agility d6, Smarts d6, Spirit d6": true, "Ag d6, Sm d6, St d6": true,
		"Agility d6, Smarts d6": false, "Agility, Smarts, Spirit": false,
		"Notice d6, Riding d6, Fighting d6": false,
	} {
		b := blockOf(body)
		if b.IsBlock() != want || b.HasDice() != strings.Contains(body, "d6") {
			t.Errorf("%s: block %v, dice %v", body, b.IsBlock(), b.HasDice())
		}
	}
}

func TestWhichHeadingHasStats(t *testing.T) {
	for stats, want := range map[string]bool{
		"axe (Str+d6)": true, "Large": true, "shield (-2 Cover)": true, "Hardy": true,
		"Shoting d8": true, "Parry 5, Tufness": true,
		"": false, "the horde": false, "wave 2": false, "Pace 6 or so": false, "Cover them now": false,
	} {
		if ReadLine("x: "+stats).HasStats() != want {
			t.Errorf("%q: want %v", stats, want)
		}
	}
}

func TestWhereAnEntryEnds(t *testing.T) {
	for _, c := range []struct {
		in      section
		written string // A | stands before each entry but the first.
	}{
		{edges, "Frenzy (Imp) |Quick"},
		{edges, "Block and |Dodge"},
		{edges, "Block, |Level\nHeaded"},
		{edges, "Block, |Quick\n|Cyberware: Eyes"},
		{abilities, "Flight - It flies, as\nEagles do"},
		{abilities, "Fear: Few can face it, and\nNone - not one - will stay"},
		{abilities, "Flight - It flies like an\nEagle, or a hawk - fast"},
		{abilities, "Fear: It is bad (very)\n|Hardy"},
		{abilities, "Fear: It is as bad as the\nUndead"},
		{abilities, "Fear. Those flee soon, or faint"},
		{abilities, "Fear. |Wall walker"},
		{abilities, "Fear.\n|Runs up walls"},
		{abilities, "Bite: Str+d6.\nReach 1: it has a long neck."},
		{edges, "Block, |Quick\n|Musket (10/20/40, 2d8)"},
		{edges, "Dodge, |Improved Block"},
		{abilities, "Fear: It is bad, and\nRunning (d8) helps"},
		{abilities, "Flight - It flies at a\nSpeed -2 in rain"},
		{abilities, "Fear: Bad. |Size 2: Big."},
		{abilities, "Fear: 1/2 |Slam: 2d6"},
	} {
		ts := blockOf(strings.ReplaceAll(c.written, "|", "")).all
		var got []string
		for e := range entriesIn(ts, c.in) {
			got = append(got, e.String())
		}
		want := strings.Split(strings.ReplaceAll(c.written, "\n", " "), " |")
		if !slices.Equal(got, want) {
			t.Errorf("%q has the entries %q", c.written, got)
		}
	}
}

func TestWhereASectionBegins(t *testing.T) {
	for written, want := range map[string]section{
		"Special Abilities: Big. Gear is useless to it": abilities,
		"Edges: Block; gear is useless to it":           edges,
		"Edges: Block, good with Gear of any kind":      edges,
		"Edges: Block, Quick Gear axe":                  gear,
		"Edges: Block (as in Gear below)":               edges,
		"Gear: axe\nNatural Weapons: claws (Str+d4)":    abilities,
		"Edges: Block\nEquipment\naxe":                  gear,
		"Edges: Block, Equipment":                       edges,
		"Edges: Block\nEquipment is scarce":             edges,
		"Edges: Block.\nequipment":                      edges,
		"Pace: 6\nNatural Weapons: Str+d4":              derived,
		"Special Abilities: Big\nToughness: 9":          derived,
		"Special Abilities: Big\nToughness: high":       abilities,
		"Gear: rapier, Parry 1":                         gear,
		"Gear: shield; Cover 2":                         gear,
		"Edges: Block; Cover 2":                         derived,
		"Gear: tent, big; Size 2":                       gear,
		"Edges: Block\nSize 2":                          edges,
		"Notes: Heavy Armor (+3)":                       passedOver,
		"Pace: 6\n• Hardy, as the rules say":            abilities,
		"Gear: axe\n• Hardy, as the rules say":          gear,
		"Hindrances:\n• Fearless":                       passedOver,
		"Treasure:\n• Fearless":                         loot,
		"Pace: 6\nBase Toughness: high":                 derived,
		"Pace: 6\nHis Own Weapons are in the stable":    derived,
	} {
		if parts := blockOf("Skills: Notice d6\n" + written).parts; parts[len(parts)-1].in != want {
			t.Errorf("%q ends in section %d, want %d", written, parts[len(parts)-1].in, want)
		}
	}
}

func TestWhatADetailIs(t *testing.T) {
	type found struct {
		d     detail
		value string
	}
	for written, want := range map[string]found{
		"Shooting, ": {ownSkill, "shooting"}, "Shooting - far": {}, "good Shooting,": {},
		"Str+d6 -3/6/12": {damage, "Str+d6"}, "Str+d6 -1/ AP 2": {damage, "Str+d6-1"},
		"not a Heavy Weapon": {}, "hurt by a Heavy Weapon": {}, "no HW": {}, "a Heavy Weapon": {heavy, "heavy weapon"},
		"roll of Strength.": {}, "for Str.": {damage, "Str"}, "(deals 2d6)": {damage, "2d6"},
		"Melee": {}, "(Melee)": {meleeNote, "melee"},
		"pine cone (": {}, "a cone": {area, "cone"}, "(a cone (": {area, "cone"}, "cone (": {area, "cone"},
		"blast": {}, "(blast)": {area, "blast"}, "small blast": {area, "blast"},
		"AP 1-3": {piercing, "1"}, "RoF 1, 3": {rateOfFire, "1"}, "RoF 1-": {rateOfFire, "1"},
		"(Damage 9)": {damage, "9"}, "Damage 9,": {}, "(Damage 9 men)": {},
		"2-3d6": {damage, "3d6"}, "1, 3d6": {damage, "3d6"}, "3d6/2d6, 1d6": {damage, "3d6"},
	} {
		ts := scan(text.Line{Text: written})
		var got found
		for i := 0; i < len(ts) && got.value == ""; i++ {
			got.d, got.value, _ = ts.detailAt(i, false)
		}
		if got != want {
			t.Errorf("%s has %v, want %v", written, got, want)
		}
	}
}

// TestWordsThatOnlyLookLikeStats has pairs of a text and the stats that it adds to a unit with a club.
func TestWordsThatOnlyLookLikeStats(t *testing.T) {
	for written, want := range map[string]string{
		"Wild Card: No":                                    "",
		"Gear: sack +4 (Heavy)":                            "",
		"Gear: (old) (heavy)":                              "",
		"Edges: Dodge, Improved Block":                     "Dodge",
		"Notes: It carries 2d6. Its count: Toughnes 9":     "",
		"Notes: Wild-Boar":                                 "",
		"Notes: Wild, Card":                                "",
		"Armor: +4 (Heavy)":                                "Heavy Armor",
		"Notes: +4 (Heavy)":                                "",
		"Gear: sack (heavy)":                               "",
		"Size: Very Large":                                 "",
		"Size: Large, 3)":                                  "Size 4",
		"Special Abilities: Small: Low Toughness.":         "Size -2",
		"Special Abilities:\n• Blur: -2 Cover":             "",
		"Pace: 6, they take cover 2 rounds in":             "",
		"Pace: 6 (Toughnes 7)":                             "",
		"Toughness: 9/13 (4)":                              "Toughness 9",
		"Skills: Notice d6\nTactics: Fighting d8":          "",
		"Special Abilities: Big\nSkills: Notice d6":        "",
		"Weapons: bow (12/24/48, 2d6, AP 1\nOn his back.)": "Shooting d6, 2d6, AP 1",
	} {
		check(t, "x", usualFists+written, "x: Melee d8+d4, "+want)
	}
	for written, want := range map[string]string{
		"Skills: Notice d6\nPowers: Fighting d8\nGear: club (Str+d4)":                           "Fighting d8, Melee d6+d4, Parry 6",
		"Skills: Notice d6\nTactics: Fighting d8\nGear: club (Str+d4)":                          "Fighting d4-2, Melee d6+d4, Parry 2",
		"Skills: Notice d6\nSkills: Fighting d6\nGear: club (Str+d4)":                           "Melee d6+d4",
		"Skills: 2d6 Fighting d6\nGear: club (Str+d4)":                                          "Melee d6+d4",
		"Fighting d6\nSlam: 2d6":                                                                "Melee 2d6",
		usual + "Gear: sling 4/8/16 axe Str+d6":                                                 "Melee d8+d6",
		usual + "Gear: axe Str+d6 rifle 2d8":                                                    "Shooting d6, 2d8, Melee d8+d6",
		usual + "Gear: rifle (24/48/96, 2d8, RoF 3 when braced)":                                "Fighting d6, Shooting d6, RoF 3",
		usual + "Gear: rifle (24/48/96, 2d8), ammo (Shots 1), sword (Str+d6), jar (single use)": "Shooting d6, 2d8, Melee d8+d6",
		usual + "Weapon\tDamage\tAP\naxe\tStr+d6\t1\nToughness 9":                               "Melee d8+d6, Melee AP 1, Toughness 9",
		"Skills: Fighting d6\nPowers: Sword (Str+d6)":                                           "Melee 2d6",
		usual + "Gear: gizmo (d8+1 damage)":                                                     "Fighting d6, Shooting d6, Damage d8+1",
		usual + "Special Abilities: Arms: axe (Str+d6)\nBite: Str+d4":                           "Melee d8+d6",
		usual + "Notes: axe (Str+d6)\nSpecial Abilities: Bite: Str+d4":                          "Melee d8+d4",
	} {
		check(t, "x", written, "x: "+want)
	}
}

func TestHandWeaponsOnALine(t *testing.T) {
	for line, want := range map[string]string{
		"Athletics d8, club (Str+d4), axe (Str+d6), dart (3/6/12, Str+d4)": "axe",
		"dart (3/6/12, Str+d4), axe (Str+d6)":                              "dart",
		"Toughness 7 (2) axe (Str+d6)":                                     "axe",
		"Melee Str":                                                        "",
	} {
		if got := parse(t, "x: "+line).Hand.Name; got != want {
			t.Errorf("%s takes %q, want %q", line, got, want)
		}
	}
}
