package shell

import (
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/internal/text"
)

var awkward = []string{
	"3rd Platoon=d8", "l'Armée=d8,d6", "l’Armée=d8", "d'Arc $5!=1", "#1=2", "$(date)", "a|b", "*x*", "`id`", "``", "=ls", "~", "a;b&c", "!!", "{a,b}", "צרפתים=d8", "",
	"@x", "a,", ",a", "a,,b", "010", "1kb", "2d", "1,02", "-2@4", "--seed=-x.y", "--seed=-a b", "“x”", `a"b'c`, "'tis", `C:\notes\a.md`, `a\=d8`, "f=Leutnant:9,notice:d6",
}

var backslashes = []string{`"\`, `a\\b=d8`, `\`, `a\'b`, `\\server\a.md`}

func TestQuotingSurvivesRealShells(t *testing.T) {
	for _, name := range []string{"sh", "bash", "zsh", "fish", "pwsh"} {
		t.Run(name, func(t *testing.T) {
			printf, _ := exec.LookPath("printf") // a program, since PowerShell treats its own functions otherwise
			if _, err := exec.LookPath(name); err != nil {
				t.Skip(err)
			}
			t.Setenv("PSModulePath", "")
			command := Join(awkward)
			if name == "pwsh" {
				t.Setenv("PSModulePath", t.TempDir())
			}
			out, err := exec.Command(name, "-c", printf+` '%s\n' `+command+" "+Join(backslashes)).CombinedOutput()
			if want := strings.Join(slices.Concat(awkward, backslashes), "\n") + "\n"; string(out) != want {
				t.Errorf("%s (%v), want %s", out, err, want)
			}
		})
	}
}

func TestPipedLinesMayBeQuotedByHand(t *testing.T) {
	piped, err := ParsePiped(`next: skirmish a  "b c\"\d" e\ f 'g\'h ""`)
	if want := []string{"a", `b c"\d`, "e f", `g\h`, ""}; !slices.Equal(piped.Next, want) {
		t.Errorf("%q (%v), want %q", piped.Next, err, want)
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
		if !text.Printable(arg) || !text.Printable(value) {
			return
		}
		words := []string{"deal", arg, "--seed", value}
		for _, format := range []layout.Format{layout.PlainText, layout.Markdown} {
			piped, err := ParsePiped("body\n" + NextLine(words, format))
			if !slices.Equal(piped.Next, words) || piped.Format != format || piped.Body != "body\n" {
				t.Errorf("%s: %q comes back as %+v (%v)", format, words, piped, err)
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
