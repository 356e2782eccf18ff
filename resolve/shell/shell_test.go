package shell

import (
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"skirmish/resolve/plain"
)

var options = Options{
	"n": {"round", Text}, "round": {"round", Text}, "seed": {"seed", Text}, "ambush": {"ambush", NoValue},
	"mod": {"mod", Notation}, "side": {"side", Notation}, "notes": {"notes", Path},
}

// A bar stands between the words that the shell hands over.
func TestArrange(t *testing.T) {
	for words, want := range map[string]string{
		"-n|2|round|a|--ambush|b":                      "round a b --round 2 --ambush",
		"round|-n2|—AMBUSH|–-mod|−2|-seed=-x":          "round --round 2 --ambush --mod -2 --seed=-x",
		"round|d8,|d6|d4|-2|d8|+|1|,|notice:|d6":       "round d8,d6 d4-2 d8+1,notice:d6",
		"round|A|=|d8|B=|-2|C=d8,|D= d6 – 1 ,\u00a0e6": "round A=d8 B=-2 C=d8 D=d6-1,e6",
		"--side|A=d8,|d6|-1|round|-n|2|-1|5":           "round -1 5 --side A=d8,d6-1 --round 2",
		"complication|9C|-1|K♥\ufe0f|\u200e":           "complication 9C -1 'K♥'",
		"round|\u200fa\u00a0–\u00a0b=d8|+1 Squad=d6":   "round 'a – b=d8' '+1 Squad=d6'",
		"round|A=d8\u00a0B=d6|--round\u00a02":          "round A=d8 B=d6 --round 2",
		"round|--side=3rd\u00a0Foot=d8":                "round --side '3rd Foot=d8'",
		"round|--notes|a –  b.md|--|--ambush":          "round --ambush --notes 'a –  b.md'",
	} {
		line, err := Arrange(strings.Split(words, "|"), options)
		if line.Args = Mend(line.Args); err != nil || line.String() != "skirmish "+want {
			t.Errorf("%q gives %s (%v), want %s", words, line, err, want)
		}
	}
}

var awkward = []string{"3rd Platoon=d8", "d'Arc=1", "#1=2", "$(date)", "a|b", "*x*", "`id`", "``", `"\`, "=ls", "~", "a;b&c", "!!", "{a,b}", "צרפתים=d8", ""}

func TestQuotingSurvivesRealShells(t *testing.T) {
	command := Line{Command: "round", Args: awkward}.String()
	for _, name := range []string{"sh", "bash", "zsh"} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil {
				t.Skip(err)
			}
			out, err := exec.Command(name, "-c", `skirmish() { shift; printf '%s\n' "$@"; }; `+command).Output()
			if want := strings.Join(awkward, "\n") + "\n"; string(out) != want {
				t.Errorf("%s (%v), want %s", out, err, want)
			}
		})
	}
}

func TestSplitReadsLinesQuotedByHand(t *testing.T) {
	got, err := split(`a  "b c\"\d" e\ f 'g\'h ""`)
	if want := []string{"a", `b c"\d`, "e f", `g\h`, ""}; !slices.Equal(got, want) {
		t.Errorf("%q (%v), want %q", got, err, want)
	}
}

func TestHugePipedCommandsAreRefusedUnsplit(t *testing.T) {
	for _, text := range []string{
		"next: skirmish deal" + strings.Repeat(" 1", 40000),
		`{"next":["deal"` + strings.Repeat(`,"1"`, 20000) + "]}",
	} {
		if _, err := ParsePiped(text); !errors.Is(err, errLongCommand) {
			t.Errorf("%.20s: error %v", text, err)
		}
	}
}

func FuzzNextLine(f *testing.F) {
	for _, word := range awkward {
		f.Add(word, "a b")
	}
	f.Fuzz(func(t *testing.T, arg, value string) {
		if !plain.Printable(arg) || !plain.Printable(value) {
			return
		}
		line := Line{"deal", []string{arg}, []Flag{Set("seed", value)}}
		for _, format := range []Format{PlainText, Markdown} {
			piped, err := ParsePiped("body\n" + format.NextLine(line))
			if !slices.Equal(piped.Next, line.Words()) || piped.Format != format || piped.Body != "body\n" {
				t.Errorf("%s: %q comes back as %+v (%v)", format, line.Words(), piped, err)
			}
		}
	})
}

func FuzzPiped(f *testing.F) {
	for _, text := range []string{"a\nnext: skirmish deal 'A B=1'\r\n", "next: ``skirmish deal '`=1'``", "done: *x*", `{"next":["deal","1"]}`, `{"end":{}}`, "next: '", "\x1b[1mx\x1b[2J"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if piped, err := ParsePiped(text); err == nil {
			again, err := ParsePiped(piped.Body + piped.Last)
			if err != nil || !slices.Equal(piped.Next, again.Next) || piped.Format != again.Format {
				t.Errorf("%+v comes back as %+v (%v)", piped, again, err)
			}
		}
	})
}
