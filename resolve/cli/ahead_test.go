package cli

import (
	"strings"
	"testing"

	"skirmish/resolve/scenario"
)

func TestTheGuessIsTheLastScenarioNamed(t *testing.T) {
	for line, want := range map[string]scenario.Source{
		"--scenario a.md round":                     "a.md",
		"round --scenario=a.md --scenario Barrow x": "barrow",
		"round --scenario a.md --scenario=b.md":     "b.md",
		"round --scenario nowhere":                  "",
		"round a.md --scenario":                     "",
	} {
		var got scenario.Source
		if guessed := guess[scenario.Source]("--scenario", strings.Fields(line)); guessed != nil {
			got = *guessed
		}
		if got != want {
			t.Errorf("%s: the guess is %q, want %q", line, got, want)
		}
	}
}
