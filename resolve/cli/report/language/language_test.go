package language

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/terrain"
)

// phrases flattens a language into its phrases, by the path to each.
func phrases(l *Language) map[string]string {
	all := map[string]string{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.String:
			all[path] = v.String()
		case reflect.Struct:
			for i := range v.NumField() {
				walk(path+"."+v.Type().Field(i).Name, v.Field(i))
			}
		case reflect.Map:
			for key, value := range v.Seq2() {
				walk(fmt.Sprint(path, ".", key), value)
			}
		case reflect.Array:
			for i, value := range v.Seq2() {
				walk(fmt.Sprint(path, ".", i), value)
			}
		case reflect.Slice:
			for _, n := range []int{0, 1, 2, 3, 11, 22} {
				if form := l.Form(n); form < v.Len() {
					walk(fmt.Sprint(path, "#", n), v.Index(form))
				}
			}
		}
	}
	walk("", reflect.ValueOf(*l))
	return all
}

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	slots := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`%.?`).FindAllString(text, -1))))
	}
	spelledOut := regexp.MustCompile(`#[012]$|\.OneHit$`) // "one card" needs no number, and an English hit no second subject
	want := phrases(&english)
	for _, lang := range Codes() {
		got := phrases(lang.Language())
		if !slices.Equal(slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want))) {
			t.Errorf("%s has other phrases than English", lang)
		}
		for path, english := range want {
			switch text := got[path]; {
			case text == "" || lang != English && text == english:
				t.Errorf("%s lacks %s", lang, path)
			case lang.Language().RightToLeft && regexp.MustCompile(`[A-Za-z]|[-+]\d`).MatchString(text):
				t.Errorf("%s: %q has left-to-right text that is not isolated", lang, text)
			case !slices.Equal(slots(text), slots(english)) && !spelledOut.MatchString(path):
				t.Errorf("%s: %q takes other values than %q", lang, text, english)
			}
		}
	}
}

// The constants come from the source, so a new one cannot be forgotten here.
func TestEveryReasonAndEndingHasAPhrase(t *testing.T) {
	all, found := phrases(&english), 0
	for _, folder := range []string{"../../../../roll", "../../..", "../../../fight"} {
		files, _ := filepath.Glob(folder + "/*.go")
		for _, file := range files {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range regexp.MustCompile(`\b(Reason|Ending) += "(.*?)"`).FindAllStringSubmatch(string(source), -1) {
				if found++; all[".Reasons."+c[2]] == "" && all[".Endings."+c[2]+".Story"] == "" {
					t.Errorf("%s: the %s %q has no phrase", file, c[1], c[2])
				}
			}
		}
	}
	if l := &english; found != len(l.Reasons)+len(l.Endings) {
		t.Errorf("found %d constants for %d phrases", found, len(l.Reasons)+len(l.Endings))
	}
	for status := resolve.Ambushed; status < resolve.Ready; status++ {
		if english.Statuses[status] == "" {
			t.Errorf("the status %s has no phrase", status)
		}
	}
}

func TestEveryLanguageHasEveryTerrainLine(t *testing.T) {
	if got := fmt.Sprint(terrain.Builtin()); got != "[forest mountains ruins town trenches]" {
		t.Errorf("the terrains are %s", got)
	}
	seen := map[string]bool{}
	for _, name := range terrain.Builtin() {
		english, _ := name.Load(string(English))
		for _, lang := range Codes() {
			ground, err := name.Load(string(lang))
			if err != nil || len(ground.Obstacles) != max(11, len(english.Obstacles)) || len(ground.Blocks) != max(4, len(english.Blocks)) {
				t.Errorf("%s in %s has %d obstacles and %d blocks (%v)", name, lang, len(ground.Obstacles), len(ground.Blocks), err)
			}
			for _, scene := range slices.Concat(ground.Obstacles, ground.Blocks) {
				for _, text := range []string{scene.Text, scene.Disaster} {
					if text != "" && seen[text] || uniseg.StringWidth(text) > 65 {
						t.Errorf("%s in %s: %q is repeated, untranslated or too long for its line", name, lang, text)
					}
					seen[text] = true
				}
			}
		}
	}
}

func TestHebrewPlurals(t *testing.T) {
	l := hebrew
	for n, want := range []string{"אין קלף", "קלף אחד", "שני קלפים", "3 קלפים"} {
		if got := layout.ToMarkdown([]layout.Block{layout.Paragraph(l.Count(l.Cards, n))}, false); got != want+"\n" {
			t.Errorf("%d cards: %s", n, got)
		}
	}
}

func TestEveryPartOfAConditionHasItsWords(t *testing.T) {
	if fields := reflect.TypeFor[fight.Parts]().NumField(); fields != len(fight.CountedParts()) {
		t.Errorf("fight.Parts has %d fields, but its table has the rows %v", fields, fight.CountedParts())
	}
	for _, part := range fight.CountedParts() {
		for _, code := range Codes() {
			if code.Language().Parts[part] == nil {
				t.Errorf("%s has no phrase for %s", code, part)
			}
		}
		if text.Translate(string(part), "he") == string(part) {
			t.Errorf("%s cannot be typed in Hebrew", part)
		}
	}
}

func TestAHebrewPrefixTakesAHyphenBeforeADigit(t *testing.T) {
	l, wounds := hebrew, hebrew.Parts[fight.PartWounds]
	for want, got := range map[string]layout.Text{
		"בהלם ו-3 פציעות":  l.And.With(l.Shaken.With(), l.Count(wounds, 3)),
		"בהלם ושתי פציעות": l.And.With(l.Shaken.With(), l.Count(wounds, 2)),
		"ק8":               l.Die.With(layout.Number(8)),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPhraseAgreesOrTakesAWordingThatNeedNot(t *testing.T) {
	names := text.ParseGlossary(`Sergeant = סמל; הסמל
		Ranger = סיירת; הסיירת; feminine
		Mechanic = מכונאית; המכונאית; feminine
		Robin = רובין; רובין
		bowmen = רובי קשת; רובי הקשת; plural`)
	he, en := &hebrew, &english
	noun := func(l *Language, name string, fighters int) layout.Text {
		return l.Noun(Name{Text: name, Fighters: fighters, Hebrew: names[name]})
	}
	one := func(name string) layout.Text { return noun(he, name, 1) }
	both := func(a, b string) layout.Text { return he.List([]layout.Text{one(a), one(b)}) }
	retreats := func(l *Language, side string) layout.Text {
		return l.Endings[resolve.Retreats].Story.With(noun(l, side, 0))
	}
	for want, got := range map[string]layout.Text{
		"הסמל מחטיא.":                               he.Miss.With(one("Sergeant")),
		"הסיירת מחטיאה.":                            he.Miss.With(one("Ranger")),
		"רובין מחטיא.":                              he.Miss.With(one("Robin")),
		"ההתקפה של דנה מחטיאה.":                     he.Miss.With(one("דנה")),
		"הסיירת והמכונאית מחטיאות.":                 he.Miss.With(both("Ranger", "Mechanic")),
		"דנה ורובין מחטיאים.":                       he.Miss.With(both("דנה", "Robin")),
		"ההתקפה של דנה והסיירת מחטיאה.":             he.Miss.With(both("דנה", "Ranger")),
		"ההתקפה של הסיירת ודנה מחטיאה.":             he.Miss.With(both("Ranger", "דנה")),
		"אורקים מחטיאים.":                           he.Miss.With(noun(he, "אורקים", 4)),
		"ההתקפה של מכשפות מחטיאה.":                  he.Miss.With(noun(he, "מכשפות", 4)),
		"ההתקפה של נשים מחטיאה.":                    he.Miss.With(noun(he, "נשים", 4)),
		"שניים מרובי הקשת מחטיאים.":                 he.Miss.With(he.FightersOf(2, noun(he, "bowmen", 6))),
		"אחד מהאורקים מחטיא.":                       he.Miss.With(he.FightersOf(1, noun(he, "האורקים", 6))),
		"לוחם אחד מיחידת מכשפות מחטיא.":             he.Miss.With(he.FightersOf(1, noun(he, "מכשפות", 6))),
		"רק נשק כבד מזיק לסמל.":                     he.OnlyHeavy.With(one("Sergeant")),
		"רק נשק כבד מזיק ל-הרצל.":                   he.OnlyHeavy.With(one("הרצל")),
		"הגרמנים נסוגים":                            retreats(he, "הגרמנים"),
		"הצד של המשטרה נסוג":                        retreats(he, "המשטרה"),
		"Texas retreated":                           retreats(en, "Texas"),
		"the Bandits retreat":                       retreats(en, "Bandits"),
		"Grukk's Orcs retreated":                    retreats(en, "Grukk's Orcs"),
		"רק נשק כבד מזיק לאחרון מרובי הקשת.":        he.OnlyHeavy.With(he.LastOf(noun(he, "bowmen", 6))),
		"the bowmen retreat":                        retreats(en, "bowmen"),
		"The Sergeant misses.":                      en.Miss.With(noun(en, "Sergeant", 1)),
		"Robin misses.":                             en.Miss.With(noun(en, "Robin", 1)),
		"{1 a/b} | %2 misses.":                      en.Miss.With(noun(en, "{1 a/b} | %2", 1)),
		"The hits on the Boys stand, with no Soak.": en.Stood.With(noun(en, "The Boys", 3), en.Count(en.Hits, 2)),
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Any unit's number is known, but in Hebrew that of a side or the gender of a name may not be.
func TestEveryHebrewPhraseHasAWordingForAnUnknownName(t *testing.T) {
	for path, phrase := range phrases(&hebrew) {
		wordings := strings.Split(phrase, otherWording)
		if last := wordings[len(wordings)-1]; strings.Contains(last, "{1 ") {
			t.Errorf("%s has no wording without a verb: %s", path, phrase)
		}
		for _, choice := range regexp.MustCompile(`\{1 .*?}`).FindAllString(phrase, -1) {
			if strings.Count(choice, "/") != 3 {
				t.Errorf("%s does not have four forms in %s", path, choice)
			}
		}
	}
}
