package terrain

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"skirmish/resolve"
)

const swamp = "# A swamp\nobstacle: Deep mud: é.\ndisaster: A boot is lost.\nblocked: Reeds 🌾.\n"

func played(f File) resolve.Terrain { return f.Terrain }

func inUTF16(text string, order binary.AppendByteOrder) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

var saved = map[string]string{
	"clean":             swamp,
	"CRLF":              strings.ReplaceAll(swamp, "\n", "\r\n"),
	"CR":                strings.ReplaceAll(swamp, "\n", "\r"),
	"BOM":               "\ufeff" + swamp,
	"no last line end":  strings.TrimSpace(swamp),
	"blanks and spaces": strings.NewReplacer("\n", " \t\n\n\u00a0 ", "le:", "le :  ", " mud", "\u200f  mud").Replace(swamp),
	"letter case":       strings.NewReplacer("obstacle", "OBSTACLE", "blocked", "Blocked").Replace(swamp),
	"UTF-16LE":          string(inUTF16("\ufeff"+swamp, binary.LittleEndian)),
	"UTF-16BE":          string(inUTF16("\ufeff"+swamp, binary.BigEndian)),
}

var broken = map[string]string{
	"":                                     "f:1: the file has no",
	"#\ndisaster: a":                       "f:2: this disaster has no",
	"blocked: a\r\nobstacel: b":            `f:2: "obstacel" is not a label`,
	"obstacel: a\ndisastr: b":              `f:1: "obstacel" is not a label; did you mean obstacle?`,
	"- **Obstacle:** a\n- **Disater:** b":  `f:2: "Disater" is not a label`,
	"obstacle: a\nblocked: b\ndisaster: c": "f:3: this disaster has no",
	"Area,Weight,Source\nFen,20,Mud\nFen,10,Fence": `f:1: the text could be in column "Area" or "Source"`,
	"| d6 | Page |\n|---|---|\n| 1 | 20 |":         "f:1: no column of this table holds text",
	"1. Mud.\n2. Fence.\nHerons.":                  `f:3: "Herons." has no number or bullet`,
	strings.Repeat("a\n", 3001):                    "f:3001: a list or table is too long",
	"# Only a title":                               "f:1: the file has no",
	"blocked: a\nblocked:":                         "f:2: \"blocked:\" needs a sentence",
	"blocked: a\x1b[2Jb":                           `f:1: "blocked: a\x1b[2Jb" holds a control`,
	"#\nblocked: caf\xe9":                          "f:2: this is not UTF-8",
	"\xff\xfe\x00\x00#\x00\x00\x00":                "f:1: this is not UTF-8", // UTF-32
	"\x00\x00\xfe\xff\x00\x00\x00#":                "f:1: this is not UTF-8",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := resolve.Terrain{Obstacles: resolve.Scenes{{Text: "Deep mud: é.", Disaster: "A boot is lost."}}, Blocks: resolve.Scenes{{Text: "Reeds 🌾."}}}
	for how, file := range saved {
		if got, err := parse("f", []byte(file)); !reflect.DeepEqual(played(got), want) {
			t.Errorf("%s: %+v, error %v", how, got, err)
		}
	}
}

var tables = map[string]string{
	"plain.txt":       "@1\n@2\n@3",
	"titled.txt":      "Bog hazards\n\n@1\n@2\n@3\n",
	"spaced.txt":      "Bog hazards (d6):\n\n@1\n\n@2\n\n@3\n",
	"underlined.txt":  "Bog hazards\n=====\n@1\n@2\n@3\n",
	"numbered.md":     "---\ntags: [a]\n---\n# Bog\nRoll when a club comes up.\n\n1. @1\n2) @2\n3. @3\n\nFrom my old notes.\n",
	"bare.txt":        "d6 Bog\n1 @1\n2-5 @2\n6 @3",
	"ranges.txt":      "01 - 40  @1\n41–75 @2\n76-00: @3",
	"tabs.txt":        "d6\tResult\n1-2\t@1\n3\t@2\n4+\t@3",
	"bullets.md":      "**Bog**\n- @1\n* [ ] @2\n+ @3",
	"marked.md":       "- **1-2:** Thick *fog*,\n  grey and wet.\n- **3-4:** A [[ditch|dry ditch]]<br>lies `ahead`.[^1]\n- **5-6:** 2 [crows](http://a.b) give __you__ away.",
	"table.md":        "Bog\n\n| d6 | Weight | Hazard | Source |\n|:-:|---|---|---|\n| 1-2 | 3 | **@1** | p. 4 |\n| 3 | 1 | @2 | x |\n| 4+ | 1 | @3 | y |\n\nThe end.",
	"two-up.md":       "d4 | Result | d4 | Result\n--- | --- | --- | ---\n1 | @1 | 3 | @3\n2 | @2 | 4 |",
	"labelled.md":     "# Bog\n1. **Obstacle:** @1\n- *obstacle*: @2\n\n---\nמכשול: @3",
	"one-column.csv":  "\"@1\"\n@2\n@3",
	"headed.csv":      "Obstacle\r\n\"@1\"\r\n\"@2\"\r\n@3",
	"empty-cells.csv": "Bog hazards,,\n,,\n\"@1\",,\n@2,,\n@3,,",
	"semicolons.csv":  "sep=;\nRoll;What happens\n1;@1\n2;@2\n3;@3",
}

func TestTablesThatGMsHave(t *testing.T) {
	want := resolve.Scenes{{Text: "Thick fog, grey and wet."}, {Text: "A dry ditch lies ahead."}, {Text: "2 crows give you away."}}
	for name, file := range tables {
		file = strings.NewReplacer("@1", want[0].Text, "@2", want[1].Text, "@3", want[2].Text).Replace(file)
		if got, err := parse(name, []byte(file)); !reflect.DeepEqual(played(got), resolve.Terrain{Obstacles: want}) {
			t.Errorf("%s: %+v, error %v", name, got, err)
		}
	}
}

func TestDisastersAndBlocksInTables(t *testing.T) {
	want := resolve.Terrain{Obstacles: resolve.Scenes{{Text: "Mud | slime", Disaster: "A boot is lost."}, {Text: "A fence"}}, Blocks: resolve.Scenes{{Text: "Reeds"}}}
	file := "|d6|Hazard|Disaster|\n|-|-|-|\n|1|Mud \\| slime|A boot is lost.|\n|2|A fence|—|\n\n|Blocked|\n|-|\n|Reeds|"
	if got, err := parse("f", []byte(file)); !reflect.DeepEqual(played(got), want) {
		t.Errorf("%+v, error %v", got, err)
	}
	want = resolve.Terrain{Obstacles: resolve.Scenes{{Text: "2 crows"}, {Text: "3 wolves"}, {Text: "Blockade: soldiers"}}, Blocks: resolve.Scenes{{Text: "Reeds"}}}
	if got, err := parse("f", []byte("2 crows\n3 wolves\nBlockade: soldiers\n## Blocked\nReeds")); !reflect.DeepEqual(played(got), want) {
		t.Errorf("%+v, error %v", got, err)
	}
}

func TestABareLabelKeepsItsSentenceAsItIs(t *testing.T) {
	const sentence = "1. **Mud** | [x](y)"
	if got, err := parse("f.csv", []byte("obstacle: "+sentence+"\ndisaster: a,b")); !reflect.DeepEqual(got.Obstacles, resolve.Scenes{{Text: sentence, Disaster: "a,b"}}) {
		t.Errorf("%+v, error %v", got, err)
	}
}

func TestErrorsNameFileAndLine(t *testing.T) {
	for file, want := range broken {
		if _, err := parse("f", []byte(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: error %v, want %s...", file, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, file := range saved {
		f.Add([]byte(file))
	}
	for _, file := range tables {
		f.Add([]byte(file))
	}
	for file := range broken {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if ground, err := parse("f", file); err == nil {
			if again, err := parse("f", []byte(ground.String())); !reflect.DeepEqual(ground, again) {
				t.Errorf("%+v prints back as %+v (%v)", ground, again, err)
			}
		}
	})
}

// A bar stands between the obstacles.
func TestFilesThatInviteAMisreading(t *testing.T) {
	for _, c := range []struct{ name, file, want string }{
		{"f.csv", "Obstacle,Disaster\nMud,Wet\n#3 shaft,A fall", "Mud|#3 shaft"},
		{"f.csv", "#swamp,old\n# A 3\" pipe, \"x\" y\n#,Obstacle\n1,Mud\n>1,Thorns\n#note", "Mud|Thorns"},
		{"f.csv", "Roll,Obstacle\n1,Mud, and flies\n2,Thorns", "Mud, and flies|Thorns"},
		{"f.csv", "Roll, Obstacle\n1, \"Mud, and flies\"\n2, Thorns", "Mud, and flies|Thorns"},
		{"f.csv", "1, \"Mud, and flies\"\n2, Thorns", "Mud, and flies|Thorns"},
		{"f.csv", "Mud, and flies\nThorns, and more", "Mud, and flies|Thorns, and more"},
		{"f.csv", "Roll,Obstacle\n1,\"Mud\n# and flies\"\n2,Thorns", "Mud # and flies|Thorns"},
		{"f.csv", "Obstacle,Disaster\nMud,Wet\nMud, and flies,Wet", "f.csv:3: this row has more cells"},
		{"f.csv", "Roll,Obstacle\n1,\"Mud\n2,Thorns", "f.csv:2: a quote is out of place"},
		{"f.tsv", "Roll\tObstacle\n1\tA 3\" pipe\n2\tThorns", `A 3" pipe|Thorns`},
		{"f.tsv", "Roll\tObstacle\n1\tA 3\" pipe\n2\t\"Thorns\n3\tMud", "f.tsv:3: a quote is out of place"},
		{"f", "1. 2*2d6 wolves and 3*d4 cubs\n2. *2* *bears*", "2*2d6 wolves and 3*d4 cubs|2 bears"},
		{"f", "- Mud\n  - knee high\n- Thorns", "Mud|knee high|Thorns"},
		{"f", "- Mud <!-- or\n- not -->\n<!--\nA note\n-->\n- Thorns", "Mud|Thorns"},
		{"f", "<!-- never closed\n- Mud\n- Thorns", "Mud|Thorns"},
		{"f", "---\n\n- Mud\n- An oak\n\n---\n\n- Thorns", "Mud|An oak|Thorns"},
		{"f", "---\nMud\nAn oak\n---\nThorns", "Mud|An oak|Thorns"},
		{"f", "1 Mud\n2 An oak\n4 Thorns", "Mud|An oak|Thorns"},
		{"f", "1 Mud\n2 An oak\n\n10 more are on page 4.", "Mud|An oak"},
		{"f", "1 bear\n3 wolves\n4 bandits", "1 bear|3 wolves|4 bandits"},
		{"f", "|d6|Natural Hazard|Description|\n|-|-|-|\n|1|Bog|Wet|", "Bog"},
		{"f", "\"Mud, and flies\"\nThorns", "Mud, and flies|Thorns"},
		{"f", "- Mud ![a bog](bog.png)\n- Thorns", "Mud|Thorns"},
		{"f", "1. 2*3*d4 rats, *all* hungry\n2. Fog", "2*3*d4 rats, all hungry|Fog"},
		{"f.csv", "# Swamp, by night\nRoll,Obstacle\n1,Mud\n2,Thorns", "Mud|Thorns"},
		{"f.csv", "Obstacle" + strings.Repeat(",a", 100) + "\nMud" + strings.Repeat(",b", 100), "f.csv:1: this table is too wide"},
		{"f", "Chemical hazard\nMud", "Chemical hazard|Mud"},
		{"f", "- `dice: 1d4` wolves\n- `dice: d6|nodice` bats", "1d4 wolves|d6 bats"},
		{"f", "    • Mud\n    • Thorns\n```\n", "Mud|Thorns"},
		{"f", "|1|Mud|\n|2|Thorns||", "Mud|Thorns"},
	} {
		ground, err := parse(c.name, []byte(c.file))
		var texts []string
		for _, scene := range ground.Obstacles {
			texts = append(texts, scene.Text)
		}
		if got := strings.Join(texts, "|"); got != c.want && (err == nil || !strings.HasPrefix(err.Error(), c.want)) {
			t.Errorf("%q: %q (%v), want %q", c.file, got, err, c.want)
		}
	}
}
