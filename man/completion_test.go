//go:build unix

package man_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// Each script prints what its shell offers at the end of a line. Zsh completes
// only on a terminal, so there the functions that offer words are stood in for.
var completers = map[string]string{
	"bash": `eval "$(skirmish completion bash)"
		COMP_WORDS=(%s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_skirmish; printf '%%s\n' "${COMPREPLY[@]}"`,
	"zsh": `compdef() { }; _files() { print -l -- $PREFIX*(N) }
		compadd() { print -l -- ${(P)@[-1]} }
		_describe() { print -l -- ${${(P)2}%%%%:*} }
		eval "$(skirmish completion zsh)"
		words=(%s); CURRENT=$#words; PREFIX=$words[-1]
		_skirmish`,
	"fish": `skirmish completion fish | source
		complete -C '%s' | cut -f 1`,
	"pwsh": `skirmish completion powershell | Out-String | Invoke-Expression
		$line = '%s'; (TabExpansion2 $line $line.Length).CompletionMatches.CompletionText`,
}

var offers = map[string]string{
	"skirmish comp":                                        "completion complication",
	"skirmish --seed x -n 2 --ambush rou":                  "round",
	"skirmish round d8 --terrain t":                        "town trenches",
	"skirmish round --to":                                  "--to-end",
	"skirmish attack --tou":                                "--toughness",
	"skirmish attack --at me":                              "medium",
	"skirmish deal --no-amb":                               "--no-ambush",
	"skirmish --lang h":                                    "he",
	"skirmish completion z":                                "zsh",
	"skirmish terrain mo":                                  "mountains",
	"skirmish attack --ra":                                 "--range",
	"skirmish attack --range l":                            "long",
	"skirmish --trait track de":                            "deal",
	"skirmish round --scenario s":                          "scrapyard sherwood swamp.txt",
	"skirmish --scenario ardennes round G":                 "Germans=",
	"skirmish --side Red=d8 --side Blue=d6 round --hold R": "Red",
	"skirmish --scenario ardennes fire --hurt S":           "Scout= Sergeant=",
	"skirmish --scenario ardennes fire sc":                 "scout=",
	"skirmish --scenario ardennes odds --count ri":         "riflemen=",
	"skirmish --scenario ardennes round --aim L":           "Leutnant=",
	"skirmish --scenario ardennes round --aim G":           "Germans=",
	"skirmish --scenario ardennes round --hold ma":         "maxim",
	"skirmish --scenario ardennes round --mod ri":          "riflemen=",
	"skirmish --scenario ardennes fire --hit Do":           "Doctor=",
	"skirmish terrain ./sw":                                "./swamp.txt",
}

func TestCompletion(t *testing.T) {
	lines := slices.Sorted(maps.Keys(offers))
	for shell, completer := range completers {
		t.Run(shell, func(t *testing.T) {
			script := "touch swamp.txt\n"
			for _, line := range lines {
				script += fmt.Sprintf(completer, line) + "\necho END\n"
			}
			answers := strings.Split(inShell(t, shell, script), "END\n")
			for i, line := range lines {
				got, want := strings.Fields(answers[i]), strings.Fields(offers[line])
				if shell == "pwsh" { // it writes every file as a path
					want = strings.Fields(strings.Replace(offers[line], " swamp.txt", " ./swamp.txt", 1))
				}
				slices.Sort(got)
				slices.Sort(want)
				if !slices.Equal(got, want) {
					t.Errorf("%s offers %q, want %q", line, got, want)
				}
			}
		})
	}
}
