package scenario_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

const patrol = `# A patrol
> A remark.

rounds: 10
mod: -1@2
morale: yes

## French
Tracking: d8, notice:d6
- Scout (player): Shooting d8, Cover 2
- 6 poilus

## Germans
Tracking: d6
mod: 1
- 9 riflemen: Toughness 7 (2)
`

const patrolUnderstood = `# A patrol

trait: Tracking
terrain: none
rounds: 10
mod: -1@2
ambush: no
advantage: no
morale: yes

## French
Tracking: d8,notice:d6
- Scout (player): Shooting d8, Cover 2
- 6 poilus

## Germans
Tracking: d6
mod: 1
- 9 riflemen: Toughness 7 (2)
`

func understand(t *testing.T, file, lang string) (string, error) {
	path := filepath.Join(t.TempDir(), "f.md")
	if err := os.WriteFile(path, []byte(file), 0o666); err != nil {
		t.Fatal(err)
	}
	return printed(scenario.Source(path), lang)
}

// printed is what "skirmish scenario" shows.
func printed(source scenario.Source, lang string) (string, error) {
	file, err := source.Load(nil)
	if err != nil {
		return "", err
	}
	game, err := line.ReadScenario(file, lang)
	if err != nil {
		return "", err
	}
	return game.Scenario.Print(lang), nil
}

func TestScenariosAsPeopleSaveThem(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + patrol)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	inHebrew, _ := understand(t, patrol, "he")
	for how, file := range map[string]string{
		"clean":         patrol,
		"as understood": patrolUnderstood,
		"in Hebrew":     inHebrew,
		"CRLF and BOM":  "\ufeff" + strings.ReplaceAll(patrol, "\n", "\r\n"),
		"UTF-16":        string(wide),
		"front matter":  "---\ntags: [a]\nrounds: 3\n---\n" + patrol,
		"other bullets": strings.NewReplacer("- S", "* S", "- 6", "2. 6", "- 9", "•\t9", "rounds", "+ rounds", "Tracking", "- Tracking").Replace(patrol),
		"bold and case": strings.NewReplacer("Tracking:", "**TRACKING:**", "yes", "True", "Scout (player):", "__Scout__ (Player) :", "## French", "### **French** ##").Replace(patrol),
		"comments":      strings.NewReplacer("6 poilus", "6 poilus <!-- or 8 -->", "morale", "<!-- a\nrounds: 3\n-->\nmorale").Replace(patrol),
		"underlines":    strings.ReplaceAll(patrol, "# A patrol", "# A patrol\n==="),
		"indented":      strings.ReplaceAll(patrol, "\n", "\n      "),
		"rules":         strings.ReplaceAll(patrol, "\n## ", "\n---\n\n\n  ## "),
	} {
		if got, err := understand(t, file, "en"); got != patrolUnderstood {
			t.Errorf("%s: error %v, understood as\n%s", how, err, got)
		}
	}
}

func TestErrorsNameFileLineAndWord(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"Shooting", "Shoting"}:                          `f.md:10: "Shoting" is not a stat; did you mean shooting?`,
		{"rounds", "ronds"}:                              `f.md:4: "ronds" is not a setting; did you mean rounds?`,
		{"rounds: 10", "notes: x.md"}:                    `f.md:4: notes: a scenario must not choose a file`,
		{"yes", "maybe"}:                                 `f.md:6: morale: "maybe" is neither`,
		{"> A remark.", "Some prose."}:                   `f.md:2: "Some prose." is not a setting`,
		{"# A patrol", "A patrol"}:                       `f.md:1: "A patrol" is not a setting`,
		{"## Germans", "# A\n## B"}:                      `f.md:13: "# A" is a second title`,
		{"Germans", "FRENCH"}:                            `f.md:13: "FRENCH" is a side already`,
		{"Tracking: d6", "- Notice: d6"}:                 `f.md:14: "Notice" is not the governing trait`,
		{"mod: 1", "rounds: 3"}:                          `f.md:15: "rounds" is not for one side`,
		{"- 6 poilus", "6 poilus"}:                       `f.md:11: "6 poilus" is not tracking, mod or a unit`,
		{"- 6 poilus", "### 6 poilus\nAll d6, Vigor d8"}: `needs a ### heading, and the label "Attributes:"`,
		{"- 6 poilus", "Attributes: Vigor d6"}:           `f.md:11: "Attributes" is part of a stat block`,
		{"poilus", strings.Repeat("poilus ", 600)}:       "is too long for a line",
		{"rounds: 10", "allies: French"}:                 `f.md:4: allies: "French" is not two sides or more`,
		{"6 poilus", "100 poilus"}:                       `f.md:11: "poilus" makes French too large`,
		{"6 poilus", "6 scout"}:                          `f.md:11: "scout" is a unit of French already`,
		{"poilus", "poil\x1bus"}:                         `f.md:11: "- 6 poil\x1bus" holds a control character`,
		{"poilus", "poil\xe9s"}:                          `f.md:11: this is not UTF-8`,
		{"- 9 riflemen", "> 9 riflemen"}:                 `f.md:13: Germans has no troops`,
		{patrol, "Some prose."}:                          `f.md:1: "Some prose." is not a setting`,
		{patrol[strings.Index(patrol, "##"):], ""}:       `f.md:1: the file has no side`,
	} {
		if _, err := understand(t, strings.Replace(patrol, change[0], change[1], 1), "en"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %s", change[1], err, want)
		}
	}
}

func TestCountedHeadingsAreSidesInAFileWithoutTroops(t *testing.T) {
	got, err := understand(t, "## French\n### 2 Para\n### 3 Commando", "en")
	if !strings.Contains(got, "## 2 Para\n") || !strings.Contains(got, "## 3 Commando\n") {
		t.Errorf("error %v, understood as\n%s", err, got)
	}
}

func TestBuiltinScenariosAreWholeInHebrew(t *testing.T) {
	for _, name := range scenario.Source("").Choices() {
		file, err := printed(scenario.Source(name), "he")
		if err != nil || strings.ContainsFunc(file, func(r rune) bool { return 'a' <= r && r <= 'z' }) {
			t.Errorf("%s: error %v, file\n%s", name, err, file)
		}
		if again, err := understand(t, file, "he"); again != file {
			t.Errorf("%s loads again as\n%s(%v)", name, again, err)
		}
	}
}

func FuzzScenario(f *testing.F) {
	f.Add(strings.TrimPrefix(patrol, "# A patrol"))
	f.Add("trait: a*b\n## \\*x\\* #1\na*b: 9\n- 2x X Wing\n## [y](z)\n- `q` (WC): Str+d6")
	f.Add(orcs + grom + "- 4 wolves\nGear:\n- 20 arrows\n\nrounds: 3\n# Goblins\nTracking: d8\n- 9")
	f.Fuzz(func(t *testing.T, file string) {
		if strings.Contains(file, "/") {
			t.Skip("this might read other files")
		}
		if printed, err := understand(t, "# t\n"+file, "en"); err == nil {
			remarks := regexp.MustCompile(`\n+ *> .*`)
			if again, err := understand(t, printed, "en"); again != remarks.ReplaceAllString(printed, "") {
				t.Errorf("%s\nloads again as\n%s(%v)", printed, again, err)
			}
		}
	})
}

func TestTheMostBlocksKeepTheirOrderAndTheirOwnStats(t *testing.T) {
	var file, want []string
	for n := range resolve.MaxSides * fight.MaxUnits {
		if n%fight.MaxUnits == 0 {
			file = append(file, fmt.Sprintf("%s Side %d", []string{"##", "###"}[min(n, 1)], n))
		}
		file = append(file, fmt.Sprintf("### band %d\nSkills: Fighting d8\nToughness: %d\nGear: axe (Str+d6)", n, 6+n%50))
		want = append(want, fmt.Sprintf(`band %d: .* Toughness %d,`, n, 6+n%50))
	}
	got, err := understand(t, strings.Join(file, "\n"), "en")
	if !regexp.MustCompile(strings.Join(want, `.*\n(\n.*\n.*\n)?- 1 `)).MatchString(got) {
		t.Errorf("%v\n%s", err, got)
	}
	file[100] += "\nAttributes: Vigor d6\nAttributes: Vigor d8"
	file[110] += "\nmod: -2"
	if _, err := understand(t, strings.Join(file, "\n"), "en"); err == nil || !strings.Contains(err.Error(), "a second") {
		t.Errorf("the error is not the first: %v", err)
	}
}

func TestHeadingsAreNotEscapedAsLists(t *testing.T) {
	got, err := understand(t, "# 1. The ford\n## 2. Army\n## B", "en")
	if !strings.HasPrefix(got, "# 1. The ford\n") || !strings.Contains(got, "\n## 2. Army\n") {
		t.Errorf("%s(%v)", got, err)
	}
}
