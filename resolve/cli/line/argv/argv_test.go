package argv

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

type grammar struct {
	Round  int `short:"n"`
	Seed   string
	Ambush bool   `negatable:""`
	Mod    string `takes:"notation"`
	Side   string `takes:"notation"`
	Notes  string `takes:"path"`
	Typed  string `takes:"line"`

	Recap struct {
		File string `arg:"" takes:"path"`
	} `cmd:""`
	Play struct {
		Args []string `arg:""`
	} `cmd:""`
	Attack struct {
		Damage string `takes:"notation"`
	} `cmd:""`
	Roll struct {
		Args   []string `arg:""`
		Damage bool
	} `cmd:""`
}

// A bar stands between the words.
func TestTidy(t *testing.T) {
	app := kong.Must(new(grammar)).Model.Node
	for words, want := range map[string]string{
		"-n|2|play|a|--ambush|b":                      "play|--round|2|a|--ambush|b",
		"PLAY|-n2|—NO-AMBUSH|–-mod|−2|-seed=-x":       "play|--round|2|--no-ambush|--mod|-2|--seed=-x",
		"play|d8,|d6|d4|-2|d8|+|1|,|notice:|d6":       "play|d8,d6|d4-2|d8+1,notice:d6",
		"play|A|=|d8|B=|-2|C=d8,|D= d6 – 1 ,\u00a0e6": "play|A=d8|B=-2|C=d8|D=d6-1,e6",
		"--side|A=d8,|d6|-1|play|-n|2|-1|5":           "play|--side|A=d8,d6-1|--round|2|-1|5",
		"play|9C|-1|K♥\ufe0f|\u200e":                  "play|9C|-1|K♥",
		"play|\u200fa\u00a0–\u00a0b=d8|+1 Squad=d6":   "play|a – b=d8|+1 Squad=d6",
		"play|A=d8\u00a0B=d6|--round\u00a02":          "play|A=d8|B=d6|--round|2",
		"play|--side=3rd\u00a0Foot=d8":                "play|--side|3rd Foot=d8",
		"play|--notes|a –  b.md|--|--ambush":          "play|--notes|a –  b.md|--ambush",

		// Two commands have a flag of one name, whatever other words the line holds.
		"roll|--damage|d8|--seed|attack":    "roll|--damage|d8|--seed|attack",
		"--seed|roll|attack|--damage|d8|+1": "attack|--seed|roll|--damage|d8+1",
	} {
		line, err := Tidy(strings.Split(words, "|"), app)
		if got := strings.Join(line.Words(), "|"); err != nil || got != want {
			t.Errorf("%q gives %s (%v), want %s", words, got, err, want)
		}
	}
}

func TestOnlyPathsOnWindowsGetSlashes(t *testing.T) {
	app := kong.Must(new(grammar)).Model.Node
	check := func(words, want string) {
		t.Helper()
		line, err := Tidy(strings.Fields(words), app)
		if got := strings.Join(line.Words(), " "); err != nil || got != want {
			t.Errorf("%s gives %s (%v), want %s", words, got, err, want)
		}
	}
	if filepath.Separator == '/' { // where a backslash is part of a name
		check(`play --notes a\b.md`, `play --notes a\b.md`)
	}

	toSlash = strings.NewReplacer(`\`, "/").Replace
	t.Cleanup(func() { toSlash = filepath.ToSlash })
	check(`play --notes notes\two.md`, `play --notes notes/two.md`)
	check(`play --notes=\\host\war\two.md`, `play --notes //host/war/two.md`)
	check(`recap C:\war\two.md`, `recap C:/war/two.md`)
	check(`play a\b=d8 --seed a\b --typed a\b`, `play a\b=d8 --seed a\b --typed a\b`)
}
