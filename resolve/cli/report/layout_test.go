package report

import (
	"html"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	renderer "github.com/yuin/goldmark/v2/renderer/html"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/odds"
	"skirmish/resolve/scenario/unit"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func roundOf(team string, names ...resolve.Name) resolve.Round {
	var dice roll.Team
	must(&dice, dice.UnmarshalText([]byte(team)))
	r := resolve.Round{Rules: resolve.Rules{Trait: roll.Tracking, Rounds: 5}, Number: 1}
	for _, name := range names {
		r.Sides = append(r.Sides, resolve.Side{Name: name, Team: dice})
	}
	return r
}

func troopless(r resolve.Round) fight.Fight {
	return fight.Fight{Round: r, Forces: make([]fight.Force, len(r.Sides))}
}

func render(format layout.Format, lang language.Code, result Result) string {
	return Style{Format: format, Lang: lang}.Render(result)
}

func checkFits(t *testing.T, text string, height int) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for _, l := range lines {
		if uniseg.StringWidth(l) > 80 || len(lines) > height {
			t.Fatalf("this does not fit 80x%d:\n%s", height, text)
		}
	}
}

func TestTwoFullSidesFitAScreen(t *testing.T) {
	for _, lang := range language.Codes() {
		r := roundOf("d8,d6,navigation:d6,notice:d10,e6", "French", "Germans")
		r.Sides[0].Mod, r.Sides[1].Mod = -2, -2
		for _, ground := range terrain.Builtin() {
			file, err := ground.Load(string(lang))
			if err != nil {
				t.Fatal(err)
			}
			r.Rules.Terrain = file.Terrain
			for i := range 300 {
				r.Number, r.Rules.Ambush = 1+i%5, i%2 == 0
				played := must(resolve.Play(r, resolve.Seed(string(ground)+strconv.Itoa(i)).Stream))
				checkFits(t, render(layout.PlainText, lang, Round{Fight: troopless(played), Seed: "k3x9w2ab"}), 22) // and a blank, and the last line
			}
		}
	}
}

func TestLongNamesMoveAboveTheirRolls(t *testing.T) {
	r := roundOf("5,navigation:d12-20,navigation:d12-20,notice:d12-20", "Polish Lancers Corps", resolve.Name(strings.Repeat("x", 40)))
	r = must(resolve.Track(r, func(...string) roll.Source { return &script{2, 2} }))
	checkFits(t, render(layout.PlainText, language.English, Round{Fight: troopless(r)}), 1+2*5)
}

func TestTwentyShotsFitAScreen(t *testing.T) {
	var damage roll.Damage
	v := resolve.Volley{Damage: must(&damage, damage.UnmarshalText([]byte("2d8"))), Toughness: 5}
	for _, trait := range must(roll.ParseGroup("20e8+2")) {
		v.Attackers = append(v.Attackers, resolve.Attacker{Trait: trait})
	}
	for _, lang := range language.Codes() {
		for i := range 100 {
			r := roundOf("d6")
			shots := must(resolve.Attack(r, v, resolve.Seed(strconv.Itoa(i)).Stream))
			checkFits(t, render(layout.PlainText, lang, Volley{Volley: v, Round: r, Shots: shots}), 24)
		}
	}
}

func TestOddsAndTableFitAScreen(t *testing.T) {
	r := roundOf("d12+9,navigation:d12+9,notice:d12+9,navigation:d10", resolve.Name(strings.Repeat("W", 40)), resolve.Name(strings.Repeat("軍", 40)))
	r.Rules.Ambush, r.Rules.Rounds = true, 100
	for _, lang := range language.Codes() {
		checkFits(t, render(layout.PlainText, lang, Odds{r, must(odds.Of(r))}), 23)
		checkFits(t, render(layout.PlainText, lang, Table{}), 23)
	}
}

func TestColumnsAlignInAnyScript(t *testing.T) {
	r := must(resolve.Track(roundOf("4", "Army", "日本軍", "Ame\u0301e", "צבא", "🐺s"), resolve.Seed("x").Stream))
	for _, l := range strings.Split(render(layout.PlainText, language.English, Round{Fight: troopless(r)}), "\n")[1:6] {
		if before, _, _ := strings.Cut(l, "1 card"); uniseg.StringWidth(before) != 8 {
			t.Errorf("%q starts its cards at cell %d, want 8", l, uniseg.StringWidth(before))
		}
	}
}

func TestTextStaysTextInRenderedMarkdown(t *testing.T) {
	gfm, asHTML := parser.New(parser.WithExtensions(extension.NewGFMParser())), renderer.New(renderer.WithExtensions(extension.NewGFMHTMLRenderer()))
	tags := regexp.MustCompile(`</?(h2|p|ul|ol|li|strong|table|thead|tbody|tr|th|td)>`)
	marks := strings.NewReplacer("\u200e", "", "\u200f", "", "\u2066", "", "\u2068", "", "\u2069", "")
	for _, text := range []string{"*x*", "a|b", "#1", "$(date)", "<b>x", "[a](b)", "`x`", "1. x", "+ x", "&amp;", `x\`, "~~x~~", "_x_", "x.", "www.a.org", "http://a.org"} {
		r := roundOf("d6", resolve.Name(text), "B")
		r.Rules.Terrain.Blocks = resolve.Scenes{{Text: text}}
		chances := Odds{r, must(odds.Of(r))}
		r.Sides[0].Hand = must(cards.ParseHands("KC"))[0]
		r.End = &resolve.End{Reason: resolve.Retreats, Side: resolve.Name(text)}
		round := Round{Fight: troopless(resolve.Resolve(r)), Seed: resolve.Seed(text)}
		tracked := Round{Fight: troopless(must(resolve.Track(r, func(...string) roll.Source { return &script{1, 3} })))}
		for _, lang := range language.Codes() {
			var page strings.Builder
			source := []byte("[1]: url\n[2]: url\n[3]: url\n\n" + markdownOf(lang, round, chances, tracked))
			if err := asHTML.Render(&page, source, gfm.Parse(source)); err != nil {
				t.Fatal(err)
			}
			shown := marks.Replace(tags.ReplaceAllString(page.String(), ""))
			// As seed, name, scene and ending, and at the head of the odds.
			if strings.Count(html.UnescapeString(shown), text) < 5 || strings.Contains(shown, "<") || strings.Contains(shown, "**") {
				t.Errorf("%q in %s renders as\n%s", text, lang, &page)
			}
		}
	}
}

// script shows the given faces, in order.
type script []int

func (s *script) IntN(int) int {
	face := (*s)[0]
	*s = (*s)[1:]
	return face - 1
}

func TestVisualOrder(t *testing.T) {
	if _, err := exec.LookPath("fribidi"); err != nil {
		t.Skip(err)
	}
	r := roundOf("d8-2", "צבא")
	r = must(resolve.Track(r, func(...string) roll.Source { return &script{8, 3, 2} }))
	r.Sides[0].Hand = must(cards.ParseHands("10H,7S"))[0]
	result := Round{Fight: troopless(resolve.Resolve(r))}
	hebrew := []string{"9 = ישיא -2 [2] לרוג [8+3] 8ק בקעמ  םיפלק ינש  אבצ", "-4 רסחמ ,ךורא חווט  (7♠) 10♥  אבצ .1"}
	for _, c := range []struct {
		lang language.Code
		base string
		want []string
	}{
		{"he", "--ltr", hebrew},
		{"he", "--rtl", hebrew},
		{"he", "--wltr", hebrew},
		{"en", "--wltr", []string{"אבצ  2 cards  Tracking d8 [8+3] wild [2] -2 own = 9", "1. אבצ  10♥ (7♠)  long range"}},
	} {
		cmd := exec.Command("fribidi", c.base, "--nopad", "--nobreak", "--clean")
		cmd.Stdin = strings.NewReader(render(layout.PlainText, c.lang, result))
		seen := string(must(cmd.Output()))
		for _, want := range c.want {
			if !strings.Contains(seen, want) {
				t.Errorf("%s %s shows\n%s\nwithout %s", c.lang, c.base, seen, want)
			}
		}
	}
}

func markdownOf(lang language.Code, results ...Result) (page string) {
	for _, result := range results {
		page += render(layout.Markdown, lang, result) + "\n"
	}
	return page
}

// battleOf gives each side of a round these units.
func battleOf(r resolve.Round, units ...string) fight.Fight {
	f := troopless(r)
	for side := range f.Forces {
		for _, line := range units {
			f.Forces[side].Units = append(f.Forces[side].Units, must(unit.Parse(line)))
		}
	}
	return f
}

func TestFightsFitTheWidthAndLeaveNoPhraseUnfilled(t *testing.T) {
	long := strings.Repeat("Ab ", 12)
	for _, lang := range language.Codes() {
		for seed := range 12 {
			f := battleOf(roundOf("d8,2e6", resolve.Name(long+"Foot"), "日本軍", "צבא"),
				"12 "+long+"men: Cover 1", "Hans (WC): RoF 3, Toughness 7 (2)", "Jean (player)")
			f.Morale = true
			for played := range fight.Rounds(f, resolve.Seed(strconv.Itoa(seed)).Stream) {
				text := Style{Lang: lang, Brief: seed%2 == 0}.Render(Round{Fight: played})
				checkFits(t, text, 120)
				if strings.Contains(text, "%") || !strings.Contains(text, "日本軍") {
					t.Fatalf("this lacks a value or a side:\n%s", text)
				}
			}
		}
	}
}

func TestTheOddsOfAFightFitAScreen(t *testing.T) {
	f := battleOf(roundOf("d8", resolve.Name(strings.Repeat("W", 40)), "日本軍"), "98 men", "Hans (WC)", "Jean (player)")
	chances := must((&odds.Simulation{Fight: f, Trials: 20, Seed: "a"}).Run())
	for _, lang := range language.Codes() {
		checkFits(t, render(layout.PlainText, lang, FightOdds{Start: f, Chances: chances}), 23)
	}
}

func TestTwentyRowsOfOddsFitAScreen(t *testing.T) {
	for sides := 2; sides <= 6; sides++ {
		names := []resolve.Name{resolve.Name(strings.Repeat("W", 40)), "日本軍", "C", "D", "E", "F"}
		f := battleOf(roundOf("d8", names[:sides]...), "9 riflemen of the guard")
		f.Forces[0].Units = append(f.Forces[0].Units, must(unit.Parse("Jean (player)")))
		row := FightOdds{Start: f, Chances: must((&odds.Simulation{Fight: f, Trials: 200, Seed: "a"}).Run())}
		for _, lang := range language.Codes() {
			checkFits(t, render(layout.PlainText, lang, Tuning{Rows: slices.Repeat([]FightOdds{row}, 20)}), 24)
		}
	}
}

func TestAVolleyNamesItsDamageWithTheModifier(t *testing.T) {
	for notation, want := range map[string]string{
		"2d6":      "Damage 2d6.",
		"2d6+1":    "Damage 2d6 +1.",
		"d8+2d6-2": "Damage d8+2d6 -2.",
	} {
		var damage roll.Damage
		must(&damage, damage.UnmarshalText([]byte(notation)))
		volley := Volley{Volley: resolve.Volley{Damage: &damage}}
		if got := volley.terms(Style{Lang: language.English}.voice()).String(); got != want {
			t.Errorf("%s is shown as %q, want %q", notation, got, want)
		}
	}
}
