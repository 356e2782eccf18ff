package notes

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

// markAt is a result in which Ada puts one out, and which says one word.
func markAt(seed resolve.Seed, began Point, word string) *Mark {
	return &Mark{
		Seed: seed, Began: began, Rounds: 100, Say: []string{word}, Finished: true,
		Turns: []Turn{{Side: "A", Hits: []Hits{{Player: "Ada", On: Place{Side: 1}, Count: 2, Out: 1}}}},
		Sides: []Side{
			{Name: "A", Units: []Unit{{Name: "Ada", Kind: Player, Count: 1}}},
			{Name: "B", Units: []Unit{{Name: "men", Count: 100, Parts: Parts{Out: began.Round}}}},
		},
		Wanted: Wanted{Trait: "tracking"},
		Next:   []string{"round"},
	}
}

func recapOf(file io.Reader) (report.Recap, error) {
	contents, err := read("log.md", file, "")
	if err != nil {
		return report.Recap{}, err
	}
	if contents.LastLine != nil { // A fuzzer may leave a next: line, and no mark.
		return report.Recap{}, nil
	}
	return Recap(contents.Marks), nil
}

// said gives the words of the results that stand, or the error.
func said(file string) string {
	recap, err := recapOf(strings.NewReader(file))
	if err != nil {
		return err.Error()
	}
	var words []string
	for _, chapter := range recap.Story {
		words = append(words, chapter.Say...)
	}
	return strings.Join(words, " ")
}

func TestAResultReplacesThoseFromItsPointOn(t *testing.T) {
	points := []Point{
		{Round: 1}, {Round: 1, Step: 4, Open: 2}, {Round: 1, Step: 4, Open: 1},
		{Round: 1, Step: 4, Turns: 1}, {Round: 1, Step: 4, Turns: 2}, {Round: 2},
	}
	words, file := strings.Fields("a b c d e f"), ""
	for i, point := range points {
		file += markAt("s", point, words[i]).Comment() + markAt("other", point, "x").Comment()
	}
	for i, point := range points {
		want := strings.Join(append(slices.Clone(words[:i]), "again"), " ")
		if got := said(file + markAt("s", point, "again").Comment()); got != want {
			t.Errorf("from %+v, %q stands, want %q", point, got, want)
		}
	}
}

func TestNotesAsTheyAreSaved(t *testing.T) {
	const word = `גשר --> <!-- skirmish:1 "began":{"round": 100% 🔥`
	file := "# Notes\n" + markAt("s", Point{Round: 1}, word).Comment() + EscapeMarks(word) + "\n" + markAt("s", Point{Round: 2}, "b").Comment()
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for name, saved := range map[string]string{
		"as written":  file,
		"CRLF":        strings.ReplaceAll(file, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(file, "\n", "\r"),
		"UTF-16":      utf16,
		"quoted":      strings.ReplaceAll(file, "\n", "\n> "),
		"on one line": strings.ReplaceAll(file, "\n", " "),
		"Latin-1":     "caf\xe9\n" + file,
	} {
		if got := said(saved); got != word+" b" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestNotesThatAnEditorHasWrapped(t *testing.T) {
	const words = "The bridge burns.  They run > we follow"
	file := markAt("s", Point{Round: 1}, words).Comment() + "\n" + markAt("s", Point{Round: 2}, "b").Comment()
	for _, lineBreak := range []string{"\n", " \n", "\r\n", "\n    ", "\n> "} {
		if got := said(strings.ReplaceAll(file, " ", lineBreak)); got != words+" b" {
			t.Errorf("with %q for every space: %s", lineBreak, got)
		}
	}
	wrapped := strings.ReplaceAll(file, " ", "\n")
	want := fmt.Sprintf("log.md:%d: this mark is damaged", strings.Count(wrapped, "\n")+1)
	if got := said(wrapped + "<!-- skirmish:1 00000000 {} -->"); !strings.HasPrefix(got, want) {
		t.Errorf("a damaged mark after them gives %q, want %q", got, want)
	}
}

func TestAMarkThatIsMadeTypographicIsAnErrorWithItsLine(t *testing.T) {
	first, last := markAt("s", Point{Round: 1}, "a").Comment(), markAt("s", Point{Round: 2}, "b").Comment()
	for name, editor := range map[string]*strings.Replacer{
		"en dashes and quotes": strings.NewReplacer("--", "–", `"`, "”"),
		"em dashes and quotes": strings.NewReplacer("--", "—", `"`, "“"),
		"an arrow":             strings.NewReplacer("-->", "→"),
		"only dashes":          strings.NewReplacer("--", "–"),
		"only quotes":          strings.NewReplacer(`"`, "”"),
		"no-break spaces":      strings.NewReplacer(" ", "\u00a0", `"`, "»"),
		"HTML entities":        strings.NewReplacer("<", "&lt;", `"`, "&quot;"),
		"wrapped as well":      strings.NewReplacer("--", "–", `"`, "”", ":1 ", ":1\n"),
	} {
		if got := said(first + "\n" + editor.Replace(last)); !strings.HasPrefix(got, "log.md:3: this mark is damaged") {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got := said(first + EscapeMarks("He said: <!– skirmish:1 0badf00d {”began”")); got != "a" {
		t.Errorf("words that look like such a mark: %s", got)
	}
}

func TestAMarkThatIsCutOrChangedIsAnError(t *testing.T) {
	first, second := markAt("s", Point{Round: 1}, "a").Comment(), markAt("s", Point{Round: 2}, "b").Comment()
	for i := len("<!-- sk"); i < len(second)-1; i++ {
		for _, damaged := range []string{second[:i], second[:i] + "\n~" + second[i:], second[:i] + "~" + second[i+1:]} {
			if got := said(first + damaged); !strings.Contains(got, "this mark is damaged") {
				t.Fatalf("%q gives %q", damaged, got)
			}
		}
	}
}

func TestAForgedMarkIsChecked(t *testing.T) {
	for name, forge := range map[string]func(*Mark){
		"an escape code":  func(m *Mark) { m.Say[0] = "\x1b[2J" },
		"a line end":      func(m *Mark) { m.Next[0] = "round\nrm" },
		"an unknown unit": func(m *Mark) { m.Turns[0].Hits[0].On.Unit = 1 },
		"an unknown side": func(m *Mark) { m.Wanted.Sides = []int{2} },
		"an unknown kind": func(m *Mark) { m.Sides[0].Units[0].Kind++ },
		"an unknown end":  func(m *Mark) { m.End, m.Next = &End{Reason: "won"}, nil },
		"round 0":         func(m *Mark) { m.Began.Round = 0 },
		"round 101":       func(m *Mark) { m.Began.Round = 101 },
		"no next line":    func(m *Mark) { m.Next = nil },

		"a GM's hit on nobody":   func(m *Mark) { m.Struck = []Hits{{On: Place{Side: -1}}} },
		"a negative Shook":       func(m *Mark) { m.Struck = []Hits{{Shook: -1}} },
		"a side aimed at nobody": func(m *Mark) { m.Sides[0].Aim.Target = &Place{Unit: 9} },
		"a unit aimed at nobody": func(m *Mark) { m.Sides[0].Units[0].Aim.Target = &Place{Side: -1} },
		"a third Fatigue":        func(m *Mark) { m.Sides[0].Units[0].Fatigue = 3 },
		"a huge modifier":        func(m *Mark) { m.Sides[0].Units[0].Mods = []Modifier{{Value: -9999}} },
	} {
		mark := markAt("s", Point{Round: 1}, "a")
		forge(mark)
		if got := said(mark.Comment()); !strings.HasPrefix(got, "log.md:1: this mark is damaged") {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestTheLimit(t *testing.T) {
	mark := markAt("s", Point{Round: 1}, "a").Comment()
	full := strings.Repeat("x", maxFileBytes-len(mark)) + mark
	if got := said(full); got != "a" {
		t.Errorf("at the limit: %s", got)
	}
	if got := said(full + "\n"); !strings.Contains(got, "16 MiB at most") {
		t.Errorf("past the limit: %s", got)
	}
}

// FuzzMark gives its JSON the right checksum, as a forger would.
func FuzzMark(f *testing.F) {
	marks := marksIn(markAt("s", Point{Round: 2}, "a").Comment())
	f.Add(marks[0].data, "my own words")
	f.Fuzz(func(t *testing.T, data []byte, between string) {
		first := markAt("s", Point{Round: 1}, "a").Comment()
		recap, err := recapOf(strings.NewReader(fmt.Sprintf("%s%s\n%s1 %s %s -->", first, between, opening, checksum(data), data)))
		if err == nil && strings.Contains(report.Style{Format: "text", Lang: "en"}.Render(recap), "\x1b") {
			t.Errorf("%s reaches the terminal", data)
		}
	})
}

// BenchmarkRecap reads files of many fights, up to the limit.
func BenchmarkRecap(b *testing.B) {
	for _, size := range []int{1 << 20, 4 << 20, maxFileBytes - 4096} {
		var file []byte
		for n := 0; len(file) < size; n++ {
			file = append(file, markAt(resolve.Seed(fmt.Sprint(n/10)), Point{Round: 1 + n%10}, "a").Comment()...)
		}
		b.Run(fmt.Sprint(size>>10, "KiB"), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if _, err := recapOf(bytes.NewReader(file)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
