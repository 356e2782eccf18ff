package unit

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// read gives the unit of a heading and a block, or the error.
func read(heading, body string) (fight.Unit, error) {
	lines, err := text.Lines(body)
	if err != nil {
		return fight.Unit{}, err
	}
	return NewBlock(lines).Unit(ReadLine(heading))
}

// nameless is a unit as it plays, whatever its weapons are called.
func nameless(u fight.Unit) string {
	for _, w := range []*fight.Weapon{u.Ranged, u.Hand} {
		if w != nil {
			w.Name = ""
		}
	}
	return Print(u, "en")
}

// check wants a block to play as a unit line does.
func check(t *testing.T, heading, body, line string) {
	t.Helper()
	u, err := read(heading, body)
	if err != nil {
		t.Errorf("%s\n%s\n%v", heading, body, err)
	} else if got, want := nameless(u), nameless(parse(t, line)); got != want {
		t.Errorf("%s\n%s\n is %s\nwant %s", heading, body, got, want)
	}
}

const (
	usual      = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d8, Vigor d6\nSkills: Fighting d6, Shooting d6\n"
	usualFists = usual + "Gear: club (Str+d4)\n"
)

func TestGear(t *testing.T) {
	const gun = "Fighting d6, Shooting d6, "
	for gear, want := range map[string]string{
		"Gear: Colt .45 (12/24/48, 2d6+1, RoF 1, Shots 7, AP 1), bowie (Str+d4+1, AP 1)":               gun + "2d6+1, AP 1, Melee d8+d4+1, Melee AP 1",
		"Attacks: bow (Shooting; range 15/30/60; 2d6)":                                                 gun + "2d6",
		"Gear: 2d6 coins, a purse with 3d4 gems, salve (heals 2d6), a flail doing Str+d8 damage":       "Melee 2d8",
		"Gear: Double-barrel (12/24/48, 3d6/2d6/1d6, RoF 1–2, Min Str d6)":                             gun + "1-3d6",
		"Gear: M-16 (Range: 24\"/48\"/96\", Damage: 2d8, ROF: 3, AP2, 3RB, three-round burst)":         gun + "2d8, RoF 3, AP 2",
		"Gear: flamer (Cone Template, 2d10), bomb (5/10/20, 3d6, Medium Blast), axe (d6+Str)":          "Melee d8+d6",
		"Gear: Spear (Str + d6, Reach 1, +1 Parry, 3/6/12), sling (4/8/16, Str+d4)":                    "Melee d8+d6",
		"Weapons:\n- Carbine: 15/30/60, 2d8+1, RoF 2\n  Notes: AP 3, Shots 40":                         gun + "2d8+1, RoF 2, AP 3",
		"Gear: Rifle (24/48/96, 2d8). Notes: Semi-auto, AP 2":                                          gun + "2d8, AP 2",
		"Gear: 2d6 × 100 credits, twin guns (2d8 × 2, AP 1)":                                           gun + "2d8, AP 1",
		"Gear: flamer 2d10 small cone; torch 2d6, Cone (large); axe (Str+d6)":                          "Melee d8+d6",
		"Gear: flamer (2d10, small Cone (or a stream)), axe (Str+d6)":                                  "Melee d8+d6",
		"Special Abilities: Armor +2: Hide. Slam: 2d6.":                                                "Melee 2d6",
		"Special Abilities: Fear: Ugh. Long Claws of the King of the Wood: Str+d6.":                    "Melee d8+d6",
		"Gear: pistol (2d6+1, 12/24/48)":                                                               gun + "2d6+1",
		"Gear: (none but) a club (Str+d4)":                                                             "Melee d8+d4",
		"Gear: atlatl (6/12/24, Str+d6)":                                                               gun + "d8+d6",
		"Gear: dart (5/10/20, Str+d4)":                                                                 "Melee d8+d4",
		"Gear: ray pistol (2d6+2, AP 2)":                                                               gun + "2d6+2, AP 2",
		"Gear: stun rod (Melee, 2d6)":                                                                  "Melee 2d6",
		"Weapons: Unarmed (Range Melee, Damage Str), Mace (Range Melee, Damage Str+d6)":                "Melee d8+d6",
		"Gear: Armor: mail (+2), buckler (Parry 1), ammo (AP 4), rapier (Str+d4, Parry +1)":            "Melee d8+d4",
		"Weapons:\n- Rifle: Range 24/48/96, semi-auto, Damage 2d8, two hands, AP 2\n- Knife: Str+d4":   gun + "2d8, AP 2, Melee d8+d4",
		"Gear: sword (Str+d8), bow, 12/24/48, 2d6":                                                     gun + "2d6, Melee 2d8",
		"Gear: pike Str+d8 +1 Parry, musket 10/20/40 2d8":                                              gun + "2d8, Melee 2d8",
		"Gear: sword (Str+d8\nEdges: Block\nWeapons: bow (12/24/48, 1d6)":                              gun + "Damage d6, Melee 2d8",
		"ציוד: חרב (כוח+ק6), קשת (טווח 12/24/48, נזק 2ק6, חדירה 1)":                                    gun + "2d6, AP 1, Melee d8+d6",
		"Special Abilities:\n• Claws: Str.\nGear: club (Str+d4)":                                       "Melee d8+d4",
		"Special Abilities:\n• Gore: On a charge it adds 2d6.\n• Kick (x2): Str-1. A raise has AP 4.":  "Melee d8-1",
		"Special Abilities: Slam: 2d6+2, AP 1. Spines: Damage 2d4, Range 6/12/24.":                     gun + "2d4, Melee 2d6+2, Melee AP 1",
		"Special Abilities:\n**Bite.** Str+d6.\n**Armor +2.** Scales.":                                 "Melee d8+d6",
		"Special Abilities: Horns (Str+d6, AP 2), Low Light Vision":                                    "Melee d8+d6, Melee AP 2",
		"Special Abilities:\n- Natural Weapons: Str+d4.\n- Multiple Attacks: It has 2d6 arms.":         "Melee d8+d4",
		"Special Abilities\nl Gore: It adds +4 to\na Charge.\nl Horns: Str+d6.":                        "Melee d8+d6",
		"Special Abilities\nSpit - It is foul\nArmor +2 - Shell\nGreat Jaws - Str + d4\nFear -2 — Ugh": "Melee d8+d4",
		"Pace: 6\n- Sting: Str+d4\n- Flight: Pace 12":                                                  "Melee d8+d4",
	} {
		check(t, "x", usual+gear, "x: "+want)
	}
}

func TestEdgesAndAbilities(t *testing.T) {
	for entries, want := range map[string]string{
		"Edges: Command Presence, Frenzy (Imp), Hold the Line":                                                             "Improved Frenzy, Hold the Line!",
		"Edges: Command\nPresence, Dodge, Improved, Nerves of\nSteel and Iron Jaw.":                                        "Improved Dodge, Nerves of Steel, Iron Jaw",
		"Edges: Block, Combat Reflexes\nCyberware: Eyes":                                                                   "Combat Reflexes",
		"Edges: Block, Command\nPresence: Farther, Lesser\nDodge: Half as good":                                            "",
		"Edges: Dodge, Improved Frenzy":                                                                                    "Dodge, Improved Frenzy",
		"Edges: Block (as Dodge, but in melee), Combat Re\ufb02exes (+2 to recover)":                                       "Combat Reflexes",
		"Edges: Block – +1 Parry, Frenzy – one more attack, Command: +1 to others":                                         "Frenzy, Command",
		"Edges\nBlock\nFrenzy\nCombat Reflexes\nHindrances\nFearless":                                                      "Frenzy, Combat Reflexes",
		"Hindrances & Edges: Mean, Frenzy\nHe fights to the last for his King.":                                            "Frenzy",
		"Edges: —\nPowers: Command, fear\nTactics: Dodge, then run.":                                                       "",
		"Special Abilities:\n• Weakness (Undead): None.\n• Slay Undead: +2.\n• Berserk: It gains Frenzy, Hardy, and more.": "",
		"Special Abilities:\nFear -2: It is awful.\nUndead: +2 Toughness; +2 to recover\nHardy: Not hurt twice":            "Undead, Hardy",
		"Special Abilities:\nInfravision\nFearless\nVery Resilient: Two wounds.":                                           "Fearless, Very Resilient",
		"Special Abilities: Size: 2, Construct, Fearless":                                                                  "Size 2, Construct, Fearless",
		"Special Abilities:\n- **Fearless** Immune to Fear.\n- Command of the Undead: It has some.":                        "Fearless",
		"Special Abilities:\nFlight — Pace 12\nHardy — Not hurt twice":                                                     "Hardy",
		"Special Abilities:\nBig: Hard to miss, and\nEasily Seen\nHardy: Not hurt twice":                                   "Hardy",
		"Powers: light\n• Fearless: Immune to Fear.":                                                                       "Fearless",
		"יתרונות: פיקוד, עצבי פלדה משופרים":                                                                                "Command, Improved Nerves of Steel",
	} {
		check(t, "x", usualFists+entries, "x: Melee d8+d4, "+want)
	}
}

func TestTraits(t *testing.T) {
	const want = "x: Fighting d10, Melee d12+d4+2, Spirit d4, Vigor d8, "
	const whole = "Attributes: Spirit d4, Strength d12+2, Vigor d8\nSkills: Fighting d10\n"
	for block, derived := range map[string]string{
		whole: "Parry 7, Toughness 6",
		whole + "Pace/Parry/Toughness 6 / 5 / 6(1)":                                                   "Parry 5, Toughness 6 (1)",
		whole + "Parry: 6 (1); Toughness: 7 or 8":                                                     "Parry 6, Toughness 7",
		whole + "Edges: Block\nPace 6, Parry 8, Toughness 9 [+2]":                                     "Parry 8, Toughness 9 (2)",
		whole + "Toughness: 9/13 (4/8)":                                                               "Parry 7, Toughness 9 (4)",
		whole + "Toughness: 5/9 (4)":                                                                  "Parry 7, Toughness 5",
		whole + "Toughness: 8 (includes 3 armor)":                                                     "Parry 7, Toughness 8 (3)",
		whole + "Toughness 11 (8+3 armor)":                                                            "Parry 7, Toughness 11 (3)",
		whole + "Parry: —; Toughness: 9 (7 without armor)":                                            "Parry 7, Toughness 9",
		"He has Strength d4 and Fighting d4 by day.\n" + whole + "When angry, Fighting d12.":          "Parry 7, Toughness 6",
		"Agi d6, Sma d6, Spi d4, Str d12 +2, Vig d8; Knowledge (Fighting) d4, Fightin’ d10":           "Parry 7, Toughness 6",
		"Agility\tSmarts\tSpirit\tStrength\tVigor\nd6\td6\td4\td12+2\td8\nSkills: Fighting (Axe) d10": "Parry 7, Toughness 6",
		"Attributes: d4 Spirit, d12+2 Strength, d8 Vigor\nSkills: d6 Notice, d10 Fighting":            "Parry 7, Toughness 6",
		"Attributes: Spirit: D4, Strength: d12+2, Vigor: d8\nSkills: Fight\u00ad\ning d10":            "Parry 7, Toughness 6",
	} {
		check(t, "x", block+"\nGear: club (Str+d4)", want+derived)
	}
	check(t, "x", "Attributes: Vigor d12+2\nGear: club (Str+d4)", "x: Fighting d4-2, Melee d6+d4, Parry 2, Toughness 9, Vigor d12+2")
}

func TestTheHeadingReplacesStatsOneByOne(t *testing.T) {
	const bow = usual + "Gear: bow (12/24/48, 2d6, AP 1), club (Str+d4)"
	check(t, "3 x: Damage 2d8, Strength d4, Hardy", bow, "3 x: Shooting d6, 2d8, AP 1, Melee 2d4, Hardy")
	check(t, "x: Damage 2d6, AP 2", "Skills: Fighting d8", "x: Fighting d8, 2d6, AP 2, Parry 6")
	check(t, "x: Fighting d8", "Only some prose.", "x: Fighting d8")
	check(t, "x (player)", "Skills: Shooting d8", "x (player): Shooting d8, Parry 2")
	check(t, "x (player)", "Skills: Notice d8", "x (player): Shooting d6, Parry 2")
	check(t, "x (player): Damage 2d6", "Skills: Notice d8", "x (player): Fighting d4-2, Melee 2d6, Parry 2")
	for heading, want := range map[string]string{"x": "x (WC)", "2 x": "2 x", "x (Extra)": "x", "x (player)": "x (player)"} {
		check(t, heading, "Grom [Wild Card]\n"+usualFists, want+": Melee d8+d4, Toughness 5")
	}
	check(t, "x", "It is led by a\nWild Card.\n"+usualFists, "x: Melee d8+d4")
}

func TestASkillInTheHeadingReplacesAWeaponsOwnDie(t *testing.T) {
	check(t, "x: Shooting d10", usual+"Gear: bow (Shooting d4, 2d6)", "x: Fighting d6, Shooting d10, 2d6")
}

func TestNothingIsGuessed(t *testing.T) {
	for body, want := range map[string]string{
		usual + "Gear: rifle, grenade (5/10/20, 3d6, MBT)":   "no weapon with numbers",
		usualFists + "Attributes: Agility d8":                `4: this is a second "Attributes"`,
		"Skills: Shoting d8\nGear: bow (12/24/48, 2d6)":      `1: "Shoting" is not a stat; did you mean shooting?`,
		usualFists + "Pace: 6; Toughnses: 7":                 `4: "Toughnses" is not a stat`,
		"Skills: Fighting, Notice d8\nGear: axe (Str+d6)":    "1: Fighting has no value",
		"Skills: Fighting 8\nGear: axe (Str+d6)":             `1: "8" is no value for fighting`,
		"Spirit Strength Vigor\nd6 d8\nGear: axe (Str+d6)":   "1: it is not clear which value Spirit has",
		usual + "Weapon Range Damage AP\nBow 12/24/48 2d6 1": "3: it is not clear which column",
		usualFists + "Toughness: 5+2":                        "4: toughness is a sum",
	} {
		if _, err := read("x", body); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\nerror %v, want %s", body, err, want)
		}
	}
}

// madeUp gives the labels and texts of a random block, and the unit line that it means.
func madeUp(src *rand.Rand) (parts [][2]string, line string) {
	pick := func(words ...string) string { return words[src.IntN(len(words))] }
	die := func() string { return pick("d4", "d6", "d8", "d10", "d12", "d12+2") }
	spirit, strength, vigor, fighting, shooting := die(), die(), die(), die(), die()
	toughness, parry, ap := pick("5", "7 (2)", "12 (4)"), pick("2", "6"), pick("0", "1", "2")
	gun, hand := pick("2d6", "2d8+1", "1-3d6", "2d8-1"), pick("Str+d4", "Str+d8+1")
	edge := pick("Combat Reflexes", "Improved Nerves of Steel", "Hold the Line!", "Improved Frenzy")
	special := pick("Undead", "Very Resilient", "Hardy")
	parts = [][2]string{
		{"Attributes", fmt.Sprintf("Agility d8, Smarts d4 (A), Spirit %s, Strength %s, Vigor %s", spirit, strength, vigor)},
		{"Skills", fmt.Sprintf("Common Knowledge d4, Fighting %s, Knowledge (Battle) d6, Shooting %s", fighting, shooting)},
		{"Pace", "6"}, {"Parry", parry}, {"Toughness", toughness},
		{"Hindrances", "Mean, Vow (Major)"},
		{"Edges", "Level Headed, " + edge + ", Command Presence"},
		{"Gear", fmt.Sprintf("Hide coat (+2), old gun (Range 12/24/48, Damage %s, RoF 2, AP %s), 2d6 coins, war axe (%s, AP 1).", gun, ap, hand)},
		{"Special Abilities", "Low Light Vision: It ignores Dim light. " + special + ": As the rules say. Bite: Str+d6."},
	}
	return parts, fmt.Sprintf("x: Spirit %s, Strength %s, Vigor %s, Fighting %s, Shooting %s, Parry %s, Toughness %s, "+
		"Damage %s, RoF 2, AP %s, Melee %s, Melee AP 1, %s, %s",
		spirit, strength, vigor, fighting, shooting, parry, toughness, gun, ap, hand, edge, special)
}

func wrapped(paragraph, margin string, width int) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(paragraph) {
		if last := &lines[len(lines)-1]; *last == "" || len(*last)+1+len(word) <= width {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n"+margin) + "\n"
}

var shapes = map[string]func(label, text string, width int) string{
	"plain": func(label, text string, width int) string { return wrapped(label+": "+text, "", width) },
	"capitals": func(label, text string, width int) string {
		return wrapped(strings.ToUpper(label)+": "+text, "", width)
	},
	"bold":  func(label, text string, width int) string { return wrapped("**"+label+":** "+text, "", width) + "\n" },
	"list":  func(label, text string, width int) string { return "- " + wrapped("__"+label+"__: "+text, "  ", width) },
	"quote": func(label, text string, width int) string { return "> " + wrapped(label+": "+text, "> ", width) },
	"forum": func(label, text string, width int) string {
		return wrapped("[*][size=120][B]"+label+":[/B][/size] "+text, "", width)
	},
	"wiki": func(label, text string, width int) string { return wrapped("'''"+label+":''' "+text+"<br>", "", width) },
	"wiki page": func(label, text string, width int) string {
		return label + "[edit | edit source]\n" + wrapped(text, "", width)
	},
	"headings": func(label, text string, width int) string { return "#### " + label + "\n" + wrapped(text, "", width) },
	"table":    func(label, text string, _ int) string { return "| " + label + " | " + text + " |\n" },
	"flowed":   func(label, text string, _ int) string { return label + ": " + text + " " },
}

func TestAUnitReadsBackInAnyShapeAtAnyWidth(t *testing.T) {
	src := rand.New(rand.NewPCG(1, 2))
	for width := 1; width <= 100 && !t.Failed(); width++ {
		parts, want := madeUp(src)
		for _, name := range slices.Sorted(maps.Keys(shapes)) {
			body := ""
			for _, part := range parts {
				body += shapes[name](part[0], part[1], width)
			}
			if name == "flowed" {
				body = wrapped(body, "", width)
			}
			check(t, "x", "They come at dusk, in good spirit.\n"+body, want)
		}
	}
}

func TestColumnsOfATable(t *testing.T) {
	check(t, "x", "|Spirit|Strength|Vigor|\n|-|-|-|\n|d4|d8|d10|\n\n|Skill|Die|\n|-|-|\n|Shooting|d8|\n|Fighting|d4|\n\n"+
		"|Weapon|Range|Damage|AP|Notes|\n|-|-|-|-|-|\n|Maul|—|Str+d8|2|Two hands|\n|Bow|12/24/48|2d6|—||",
		"x: Shooting d8, 2d6, Fighting d4, Melee 2d8, Melee AP 2, Spirit d4, Vigor d10, Toughness 7, Parry 4")
}

func FuzzBlock(f *testing.F) {
	parts, _ := madeUp(rand.New(rand.NewPCG(1, 2)))
	for _, shape := range shapes {
		body := ""
		for _, part := range parts {
			body += shape(part[0], part[1], 40)
		}
		f.Add(body)
	}
	f.Add("|Weapon|Damage|\n|-|-|\n|Maul|3d6/2d6/1d6|\nPace/Parry 6/5 [WC] Frenzy (Imp)")
	f.Fuzz(func(t *testing.T, body string) {
		u, err := read("x", body)
		if shown := fmt.Sprint(u.Unplayed, err); !text.Printable(shown) {
			t.Errorf("%q gives %q", body, shown)
		}
		if err == nil {
			checkPrinted(t, u)
		}
	})
}

// BenchmarkSize shows that time and memory grow in step with the text, whatever it repeats.
func BenchmarkSize(b *testing.B) {
	for _, piece := range []string{
		"- Fear (-2): Those who see it roll, as for 2d6 damage.\n", "d6+", "(", "a:2d6.", "2d6,", "1/", "Gear:", "a\n",
		"Pace/", "+1,", "A ", "Magic: bolt ", "Hardy,", "|a", ":", "Size ",
	} {
		for _, label := range []string{"", "Gear: ", "Special Abilities: "} {
			for _, size := range []int{1 << 16, 1 << 20} {
				body := usualFists + "Pace: 6\n" + label + strings.Repeat(piece, size/len(piece))
				b.Run(fmt.Sprintf("%d/%.4s%.6q", size, label, piece), func(b *testing.B) {
					b.SetBytes(int64(len(body)))
					b.ReportAllocs()
					for b.Loop() {
						_, _ = read("x", body) // a refusal must be as quick
					}
				})
			}
		}
	}
}

func TestATableOfWeaponsWithTabs(t *testing.T) {
	check(t, "x", usual+"Weapons\nName\tRange\tDamage\tAP\tRoF\nLaser\t30/60/120\t3d6\t\t3\nBlade\t\tStr+d4\t2\t\n"+
		"Special Abilities\nHardy:\tIt takes less damage from AP\nrounds",
		"x: Shooting d6, 3d6, RoF 3, Melee d8+d4, Melee AP 2, Hardy")
}

func TestNamesAndDescriptionsInYAML(t *testing.T) {
	check(t, "x", "```statblock\nname: Brute\nspirit: d8\nstrength: d12\nvigor: d10\nskills:\n  - Fighting: d8\ntoughness: 11 (2)\n"+
		"special_abilities:\n  - name: Claws\n    desc: \"Str+d6\"\n  - name: Hardy\n    desc: No second wound.\n```",
		"x: Fighting d8, Melee d12+d6, Spirit d8, Vigor d10, Parry 6, Toughness 11 (2), Hardy")
}

func TestRowsWithoutAHead(t *testing.T) {
	for rows, want := range map[string]string{
		"| Bite | 2d6 |":                                                       "Melee 2d6",
		"| Claws | Str+d8 |\n| Toughness | 9 |":                                "Melee 2d8, Toughness 9",
		"| Pace | 6 | Parry | 7 |\n| Bite | 2d6 |":                             "Melee 2d6, Parry 7",
		"| Toughness | 9 |\n| 2 | heads |\n| Bite | 2d6 |":                     "Melee 2d6, Toughness 9",
		"Gear: club (Str+d4)\nSpecial Abilities:\n| Hardy | no second wound |": "Melee d8+d4, Hardy",
	} {
		check(t, "x", usual+rows, "x: Fighting d6, "+want)
	}
}

func TestOnlyArmourIsHeavyArmor(t *testing.T) {
	for more, want := range map[string]string{
		"Special Abilities:\n- Armor: 4, heavy":              ", Heavy Armor",
		"Special Abilities:\n- Strong: it lifts 200, heavy.": "",
		"Special Abilities:\n- Slow, heavy":                  "",
		"Gear: sack, heavy":                                  "",
	} {
		check(t, "x", usual+more+"\nWeapons: club (Str+d4)", "x: Fighting d6, Melee d8+d4"+want)
	}
}

func TestAnyDashMayStandBeforeAValue(t *testing.T) {
	for _, dash := range []string{" - ", "-", " – ", "–", " — ", "—", " − ", " ‑ "} {
		traits := "Agility=d8\nSmarts=d6\nSpirit=d6\nStrength=d10\nFighting=d8\n"
		lines, _ := text.Lines(strings.ReplaceAll(traits, "=", dash))
		if !NewBlock(lines).IsBlock() {
			t.Errorf("attributes with %q are no block", dash)
		}
		body := strings.ReplaceAll(traits+"Toughness=9\nGear: axe (Str+d6)", "=", dash)
		check(t, "x", body, "x: Fighting d8, Melee d10+d6, Parry 6, Toughness 9")
	}
	check(t, "x", usualFists+"Parry - 7\nToughness — 9 (2)", "x: Melee d8+d4, Parry 7, Toughness 9 (2)")
}

func TestAHeadingMayGiveItsCountInWordsOrAfterADash(t *testing.T) {
	for heading, want := range map[string]int{
		"Four orcs": 4, "FOUR ORC ARCHERS": 4, "Five men of Dale": 5, "Three of the guards": 3,
		"A dozen undead (Hardy)": 12, "Six men-at-arms": 6, "ארבעה אורקים": 4,
		"Orcs - 6": 6, "Orcs — 6": 6, "Orc spearmen–100": 100,
		"Two dozen orcs": 24, "Twenty-five orcs": 25, "Twenty one orcs": 21, "Four drow": 4,
		"Orcs - six": 6, "Orcs (four)": 4, "Two-Gun kids": 1, "Two Headed Cyclops": 1,
		"Seven of nine": 1, "Ten": 1,
		"One Eye": 1, "Seven of Nine": 1, "Seven of Swords": 1, "Two Face": 1, "Three Fingers Jack": 1,
		"Six Gun Bess": 1, "Guard - 2": 1, "T-34": 1, "Orcs - 101": 1, "Orcs - 0": 1,
		"Four Winds (Wild Card)": 1, "Two Bears (player)": 1, "1 Two Bears": 1, "3 Four Arms": 3,
	} {
		u, err := read(heading, usualFists)
		if err != nil || u.Count != want || u.Name != parse(t, heading).Name {
			t.Errorf("%s is %d of %q (%v), want %d", heading, u.Count, u.Name, err, want)
		}
		checkPrinted(t, u)
	}
	check(t, "Two Bears", "Wild Card\n"+usualFists, "Two Bears (WC): Melee d8+d4")
	check(t, "Four orcs: Parry 6", "Only some prose.", "1 Four orcs: Parry 6")
}
