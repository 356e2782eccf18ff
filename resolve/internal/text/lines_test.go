package text

import (
	"slices"
	"strings"
	"testing"
)

func TestKindsOfLine(t *testing.T) {
	for file, want := range map[string][]Kind{
		"\nMud\n\n\n\nFog":            {Prose, Blank, Prose},
		"|a|b|\n|-|-|\n1 | Mud\nFog":  {Row, Divider, Row, Prose},
		"a | b\n-|-\n\nMud | slime":   {Row, Divider, Blank, Prose},
		"Mud | slime\nFog | mist":     {Prose, Prose},
		"Mud | slime\n---":            {Prose, Rule},
		"> A\n## B\n- C\n1) D\n-2":    {Quote, Heading, Item, Item, Prose},
		"Mud\n<!-- a\nb -->\n• Fog":   {Prose, Blank, Item},
		"---\n---\nMud":               {Prose},
		"---\n# a\n\ndraft\n...\nMud": {Prose},
		"---\na: 1\nb\n---\nMud":      {Prose},
		"---\n- a: 1\n---":            {Rule, Item, Rule},
		"---\nMud\nFog\n---":          {Rule, Prose, Prose, Rule},
		"---\na: 1":                   {Rule, Prose},
		"":                            nil,
	} {
		lines, err := Lines(file)
		var got []Kind
		for _, line := range lines {
			got = append(got, line.Kind)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: %v (%v), want %v", file, got, err, want)
		}
	}
}

func TestPartsOfALine(t *testing.T) {
	lines, _ := Lines("### Orcs ##\n \t- Mud\n|a \\| b| c\n\nd | e")
	if heading := lines[0]; heading.Level != 3 || heading.Content != "Orcs" {
		t.Errorf("the heading is %+v", heading)
	}
	if item := lines[1]; item.Indent() != 5 || item.Content != "Mud" || item.Number != 2 {
		t.Errorf("the item is %+v", item)
	}
	if cells := lines[2].Cells; !slices.Equal(cells, []string{`a \| b`, "c"}) {
		t.Errorf("the cells are %q", cells)
	}
	if row := lines[4].AsRow(); !row.InTable() || !slices.Equal(row.Cells, []string{"d", "e"}) {
		t.Errorf("the row is %+v", row)
	}
}

func TestLinesRefusesWhatIsNoText(t *testing.T) {
	for _, file := range []string{"a\ncaf\xe9", "a\nb\x00"} {
		if _, err := Lines(file); err == nil || !strings.HasPrefix(err.Error(), "2: this is not UTF-8") {
			t.Errorf("%q: error %v", file, err)
		}
	}
}

func TestPlain(t *testing.T) {
	long := strings.Repeat("a", maxMarkupBytes-3)
	for line, want := range map[string]string{
		" Deep  mud ":               "Deep mud",
		"*a* `b` [c](d) ![e](f)":    "a b c",
		"# a *b*":                   "# a b",
		"2*d6 and 3*d4":             "2*d6 and 3*d4",
		"a &amp; b":                 "a & b",
		"a &#27; b":                 "a &#27; b",
		"<b>a</b> <monster>":        "a <monster>",
		"[[page|words]] %%a%% ^top": "words",
		"*" + long + "b*":           long + "b",
		"*" + long + "bc*":          "*" + long + "bc*",
	} {
		if got := Plain(line); got != want {
			t.Errorf("%.40q becomes %.40q, want %.40q", line, got, want)
		}
	}
}

func TestEscapeMarkdown(t *testing.T) {
	for _, c := range []struct {
		text       string
		startsLine bool
		want       string
	}{
		{"12. a-b.", true, `12\. a-b.`},
		{"12. a-b.", false, "12. a-b."},
		{"12 a", true, "12 a"},
		{"*a*: http://www.b.c", false, `\*a\*: http\://www\.b.c`},
	} {
		if got := EscapeMarkdown(c.text, c.startsLine); got != c.want {
			t.Errorf("%q becomes %q, want %q", c.text, got, c.want)
		}
	}
}
