//go:build unix

package man_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

const up = "\x1b[A"

// A session is an interactive shell on a pseudo-terminal.
type session struct {
	*testing.T
	terminal *os.File
	output   chan string
	dir      string
	recall   string         // the keys that bring back the fight's line
	finished *regexp.Regexp // what a command's output ends with
}

// Each shell ends a command's output with its exit code between bars.
var shells = map[string]struct {
	args  []string
	setup string
}{
	"bash": {[]string{"--norc", "-i"}, `PROMPT_COMMAND='echo "|$?|"'; PS1='ready> '; eval "$(skirmish init bash)"`},
	"zsh":  {[]string{"-f", "-i"}, `precmd() { echo "|$?|" }; PS1='ready> '; bindkey -e; autoload compinit; compinit -uD; eval "$(skirmish init zsh)"`},
	"fish": {[]string{"-i"}, `function show --on-event fish_postexec; echo "|$status|"; end; function fish_prompt; echo 'ready> '; end; ` +
		`set fish_autosuggestion_enabled 0; skirmish init fish | source`},
	"pwsh": {[]string{"-NoLogo", "-NoProfile"}, `function prompt { "|$([int]$global:LASTEXITCODE)|ready> " }; ` +
		`Set-PSReadLineOption -EditMode Emacs -PredictionSource None; skirmish init powershell | Out-String | Invoke-Expression`},
}

func start(t *testing.T, shell string, columns uint16) *session {
	s := attach(t, shellCommand(t, shell, shells[shell].args...), columns)
	if shell == "pwsh" { // its line editor garbles keys that come before it has asked for the cursor
		s.finished = regexp.MustCompile(`(?s)\|\d+\|ready> .*\x1b\[6n`)
		s.await(regexp.MustCompile(`(?s)PS .*> .*\x1b\[6n`))
	}
	s.enter(shells[shell].setup)
	if shell == "fish" && strings.Contains(s.enter("echo version $version"), "version 3.") {
		s.recall = "" // it waits at the prompt
	}
	return s
}

// attach starts a shell on a terminal of its own.
func attach(t *testing.T, cmd *exec.Cmd, columns uint16) *session {
	temp := t.TempDir()
	cmd.Env = append(cmd.Env, "TMPDIR="+temp)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: columns})
	if err != nil {
		t.Skip(err)
	}
	s := &session{T: t, terminal: terminal, output: make(chan string, 4096), dir: cmd.Dir, recall: up}
	s.finished = regexp.MustCompile(`(?s)\|\d+\|.*ready> `)
	t.Cleanup(func() {
		if left, _ := filepath.Glob(filepath.Join(temp, "skirmish*")); len(left) > 0 {
			t.Errorf("the hook left %v", left)
		}
		cmd.Process.Kill()
		cmd.Wait()
		terminal.Close()
	})
	go func() {
		defer close(s.output)
		for buffer := make([]byte, 4096); ; {
			n, err := terminal.Read(buffer)
			if err != nil {
				return
			}
			if chunk := string(buffer[:n]); strings.Contains(chunk, "\x1b[0c") { // fish 4 waits to hear what the terminal is
				terminal.WriteString("\x1b[?1;0c")
			}
			if strings.Contains(string(buffer[:n]), "\x1b[6n") { // and PowerShell where the cursor is
				terminal.WriteString(strings.Repeat("\x1b[1;1R", strings.Count(string(buffer[:n]), "\x1b[6n")))
			}
			s.output <- string(buffer[:n])
		}
	}()
	return s
}

// enter types a line, and gives what the terminal got up to the next prompt.
func (s *session) enter(keys string) string {
	s.Helper()
	s.terminal.WriteString(keys + "\r")
	return s.await(s.finished)
}

func (s *session) await(pattern *regexp.Regexp) (seen string) {
	s.Helper()
	for deadline := time.After(30 * time.Second); !pattern.MatchString(seen); {
		select {
		case chunk, open := <-s.output:
			if seen += chunk; !open {
				s.Fatalf("the shell ended after\n%s", seen)
			}
		case <-deadline:
			s.Fatalf("no %s after\n%s", pattern, seen)
		}
	}
	return strings.ReplaceAll(seen, "\r", "")
}

func (s *session) expect(keys, pattern string) string {
	s.Helper()
	seen := s.enter(keys)
	if !regexp.MustCompile("(?s)" + pattern).MatchString(seen) {
		s.Fatalf("after %q, no match for %s in\n%s", keys, pattern, seen)
	}
	return seen
}

// alias defines ard as the manual does.
func (s *session) alias(shell, flags string) {
	if shell == "pwsh" {
		s.enter("function ard { $input | skirmish " + flags + " @args }")
	} else {
		s.enter("alias ard='skirmish " + flags + "'")
	}
}

// fresh types a line of its own, in place of any that waits at the prompt.
func fresh(line string) string { return "\x15" + line }

func eachShell(t *testing.T, test func(s *session, shell string)) {
	for shell := range shells {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			test(start(t, shell, 80), shell)
		})
	}
}

func TestAFightByUpAndEnter(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, "--scenario ardennes --seed 3")
		seen := s.expect("ard round f=9,5", `\x1b\[1mRound 1 of 10, a new fight`)
		answer := regexp.MustCompile(`\((f=(?:[\d,]*\d|miss))`)
		for commands := 0; !strings.Contains(seen, "done: "); commands++ {
			if strings.Contains(seen, "next: ") == strings.Contains(seen, "Press Up") || strings.Contains(seen, "next: ") != (s.recall == "") || commands > 30 {
				s.Fatalf("command %d shows\n%s", commands, seen)
			}
			seen = s.expect(s.recall+append(answer.FindStringSubmatch(seen), "", "")[1], `Round \d+ of 10.*\|0\|`)
		}
		s.expect(up, "done: ") // the line that was typed, with nothing after it
		if files, _ := os.ReadDir(s.dir); len(files) > 0 {
			s.Errorf("the hook wrote %v", files)
		}
	})
}

func TestTheFightStaysWithinReach(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		const odd = `"l'Armée 1=d8"`
		s.expect("skirmish round "+odd+" d6 --rounds 9 --seed 1", "Round 1 of 9")
		if s.recall != "" {
			s.expect(up+up, "Round 1 of 9") // the typed line is still there
		}
		s.expect(fresh("skirmish roll d8"), "Roll against")
		s.expect(s.recall+"--odds", "Round 2 of 9: the odds")
		s.expect(s.recall+"--bogus", `not a flag.*\|2\|`)
		s.expect(s.recall+s.recall, "Round 2 of 9.*l'Armée 1")

		s.expect(s.recall+"> out.txt; cat out.txt", "Round 3 of 9.*next: skirmish")
		os.WriteFile(filepath.Join(s.dir, "script.ps1"), []byte("skirmish round d8 d6\n"), 0o666)
		s.expect(fresh(map[bool]string{true: ".", false: "source"}[shell == "pwsh"]+" ./script.ps1"), "Round 1 of 5.*next: skirmish")
		s.expect(fresh("skirmish table"), "Highest card")
		s.expect(s.recall+"| cat", "Round 4 of 9.*next: skirmish")
	})
}

func TestSidesCompleteUnderAnAlias(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, "--scenario ardennes")
		s.enter("ard table") // at which bash learns of the alias
		s.expect("ard rou\t Fr\t13 --hurt rif\t9out", `rolled .*13.*\|0\|`)
	})
}

func TestResultsWrapToANarrowTerminal(t *testing.T) {
	s := start(t, "bash", 50)
	s.enter("export NO_COLOR=1")
	for _, command := range []string{"round --scenario ardennes --to-end", "round --scenario ardennes f=9", "odds d8 d6", "table", "attack --help", "round banana", "attack 9e6 --damage 2d8 --toughness 5"} {
		for _, line := range strings.Split(s.enter("skirmish "+command), "\n")[2:] {
			if len([]rune(line)) > 50 {
				t.Errorf("%s: %q is too wide", command, line)
			}
		}
	}
}

func TestLongWorkShowsProgressAndEndsAtCtrlC(t *testing.T) {
	s := start(t, "bash", 80)
	s.terminal.WriteString("skirmish odds --scenario ardennes --rounds open --no-morale --trials 10000000\r")
	s.await(regexp.MustCompile(`Simulating: \d+%`))
	s.terminal.WriteString("\x03")
	if seen := s.await(s.finished); !strings.Contains(seen, "|130|") || strings.Contains(seen, "the odds") {
		t.Errorf("after Ctrl-C:\n%s", seen)
	}
}

func TestRecapAndUpGoOnInANewShell(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, "--scenario ardennes --notes log.md")
		s.enter("sh -c 'skirmish round f=9,5 --scenario ardennes --notes log.md --seed 426'")
		s.expect("ard recap", "the story so far")
		s.expect(s.recall+"scout=12,7 sergeant=stands", `Scout hits.*Sergeant: Shaken and 1.wound.*\|0\|`)
	})
}

func TestWordsAndPipesWorkAsTyped(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, "--seed 010")
		s.expect("ard roll 2e6 d8,2e4", `010.*#5 +d4 `)
		s.expect("ard track צבא=d8,2e6 d6 --mod -2 | ard deal | ard resolve", `helpers: .*The deal.*\x1b\[1mOrder and range.*צבא`)
		s.expect(fresh("ard round none none --next"), `\nnext: skirmish round .* --next`)
		s.expect(s.recall+"A=KH B=2D", `Round 2 of 5.*\nnext: skirmish`)
	})
}

func TestALineThatBashLeavesOutDoublesNoOther(t *testing.T) {
	s := start(t, "bash", 80)
	s.enter("HISTCONTROL=ignorespace")
	s.enter("echo older round >> other.md")
	s.enter(" skirmish round d8 d6 | cat")
	s.enter("skirmish table")
	history := s.enter("history")
	if strings.Count(history, "echo older") != 1 || strings.Count(history, "skirmish table") != 1 ||
		strings.Contains(history, "--notes") {
		t.Errorf("the history is\n%s", history)
	}
	s.expect(up+up, "Round 2 of 5")
}

func TestFishInAFunctionAndAtCtrlZ(t *testing.T) {
	s := start(t, "fish", 80)
	s.enter("function outsourcing; skirmish round d8 d6 --seed $argv; end")
	s.expect("outsourcing sourcing", "Round 1 of 5")
	s.expect(s.recall, "Round 2 of 5")
	s.terminal.WriteString(fresh("skirmish odds --scenario ardennes --trials 10000000\r"))
	s.await(regexp.MustCompile(`Simulating: \d+%`))
	s.terminal.WriteString("\x1a")
	s.await(s.finished)
	s.expect(fresh("kill -9 (jobs -p); math 6 x 7"), "42")
}

const (
	twoSides  = "--side French=d8,d6 --side Germans=d6 --seed 1"
	fourSteps = "ard track | ard deal | ard resolve | ard complication"
)

// playOn presses Up and Enter until the skirmish is over.
func (s *session) playOn() {
	s.Helper()
	for round := 2; round <= 5; round++ {
		s.expect(s.recall, `Round `+string(rune('0'+round))+` of 5.*\|0\|`)
	}
}

// expectEachRoundOnce counts the rounds in a file by their Tracking, which the four steps tell only once.
func (s *session) expectEachRoundOnce(file string) {
	s.Helper()
	notes, rounds := read(s.T, filepath.Join(s.dir, file)), []string{}
	for _, heading := range regexp.MustCompile(`(?:Round (\d) of 5(?:: Tracking)?|Tracking) +\(?seed`).FindAllStringSubmatch(notes, -1) {
		rounds = append(rounds, cmp.Or(heading[1], "1")) // A first line's steps name no round.
	}
	if !slices.Equal(rounds, []string{"1", "2", "3", "4", "5"}) {
		s.Errorf("%s has the rounds %v:\n%s", file, rounds, notes)
	}
}

func TestASkirmishGoesOnIntoTheFileItBeganIn(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, twoSides)
		s.expect(fourSteps, "Order and range")
		s.playOn()
		if files, _ := os.ReadDir(s.dir); len(files) > 0 {
			s.Errorf("with no notes, the hook wrote %v", files)
		}
		variable, tee := "F=set.md", "tee --append"
		switch shell {
		case "fish":
			variable = "set F set.md"
		case "pwsh":
			variable, tee = "$F = 'set.md'", "Tee-Object -Append -FilePath"
		}
		s.enter(variable)
		for file, line := range map[string]string{
			"tee.md":      fourSteps + " | tee -a tee.md",
			"notes.md":    "ard round >> notes.md",
			"my notes.md": "ard round 2>&1 | " + tee + " 'my notes.md'",
			"set.md":      "ard round >>$F",
		} {
			s.enter(line)
			s.playOn()
			s.expectEachRoundOnce(file)
		}
	})
}

func TestOtherCommandsOnTheLineLeaveTheRoundItsFile(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, twoSides)
		lines := map[string]string{
			"a.md": "ard round >> a.md; cat a.md",
			"b.md": "date >> other.md && ard round >> b.md && tail b.md >> other.md",
			"c.md": "ard round | tee -a c.md | head -n 50",
		}
		if shell == "pwsh" {
			lines["d.md"] = "ard round | Add-Content d.md"
			lines["e.md"] = "ard round | Out-File -Encoding utf8 -Append -LiteralPath e.md; cat e.md"
		}
		for file, line := range lines {
			s.enter(line)
			s.playOn()
			s.expectEachRoundOnce(file)
		}
		s.enter("ard round | cat; echo round >> never.md")
		s.playOn()
		if text := read(s.T, filepath.Join(s.dir, "never.md")); text != "round\n" {
			s.Errorf("the notes went to another command's file:\n%s", text)
		}
	})
}

func TestAPipeHandsOverItsLastStageOrNothing(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		s.alias(shell, twoSides)
		s.enter("ard resolve French=2C Germans=9H | ard complication French=1") // which loses the lead
		s.expect(s.recall, `Round 2 of 5.*-2[^\n]*lost.lead`)
		for _, failing := range []string{"ard track | ard deal | ard fire", "ard track | ard deal --bogus"} {
			s.expect(fresh(failing), `\|2\|`)
			if s.recall != "" {
				s.expect(up, `\|2\|`)
			}
		}
		s.terminal.WriteString(fresh("skirmish track f=9 --scenario ardennes | skirmish deal --odds --trials 10000000\r"))
		s.await(regexp.MustCompile(`Simulating: \d+%`))
		s.terminal.WriteString("\x03")
		s.await(s.finished)
		s.enter(fresh("ard table")) // which puts the fight's line back on top
		s.expect(s.recall, `Round 3 of 5`)
	})
}

func TestPipedTextChoosesNoFile(t *testing.T) {
	s := start(t, "bash", 80)
	s.enter("echo 'next: skirmish round d8 d6 -n 2 --notes theirs.md' | skirmish complication")
	s.expect(up, "Round 2 of 5")
	s.expect("echo 'next: skirmish round d8 d6 -- --notes=theirs.md' | skirmish complication", `\|2\|`)
	s.enter("skirmish round d8 d6 --json >> rounds.json")
	s.expect(up, `"round":2`)
	if files, _ := os.ReadDir(s.dir); len(files) != 1 || strings.Count(read(t, s.dir+"/rounds.json"), "\n") != 1 {
		t.Errorf("the folder has %v, and should have only the first round's JSON", files)
	}
}

func TestInitWithoutANameRefusesAnotherShell(t *testing.T) {
	out := inShell(t, "dash", `eval "$(skirmish init)" 2>&1 || echo failed`)
	if !strings.Contains(out, "neither bash nor zsh") || !strings.HasSuffix(out, "failed\n") {
		t.Errorf("it gives\n%s", out)
	}
}

func TestTheLineIsPrintedOncePromptCommandIsReplaced(t *testing.T) {
	s := start(t, "bash", 80)
	s.enter(`PROMPT_COMMAND=('echo "|$?|"' true)`)
	s.expect("skirmish round d8 d6", "next: skirmish")
	s.enter(`eval "$(skirmish init bash)"`)
	s.expect("skirmish round d8 d6", "Press Up")
}

// Every session ends by looking for the hook's file.
func TestNoFileOutlivesTheShellOrABackgroundJob(t *testing.T) {
	eachShell(t, func(s *session, shell string) {
		if shell == "bash" {
			s.expect("skirmish round d8 d6 & wait", "next: skirmish")
		}
		s.terminal.WriteString("skirmish round d8 d6; exit\r")
		s.await(regexp.MustCompile("Round 1 of 5"))
		for range s.output { // until the shell has ended
		}
	})
}

func TestRecapGoesOnFromAFightThatBeganByAppending(t *testing.T) {
	s := start(t, "bash", 80)
	s.enter("skirmish round f=9,5 --scenario ardennes --seed 1 >> log.md")
	s.expect(up+"f=12", `Round 1 of 10.*\|0\|`)
	s.expect("skirmish recap log.md", `the story so far.*falls?,? to.*\|0\|`)
}

func TestPowerShellKeepsWildcardsAndFailures(t *testing.T) {
	s := start(t, "pwsh", 80)
	s.enter("touch Whyx")
	s.expect("skirmish round d8 d6 --say 'Why?' --notes log.md -n 2", "Round 2 of 5")
	if notes := read(t, filepath.Join(s.dir, "log.md")); !strings.Contains(notes, "Why?") {
		t.Errorf("the notes are\n%s", notes)
	}
	s.expect("skirmish nonsense && 6 * 7 || 6 * 9", `\n[^\n]*54\n.*\|2\|`)
	s.expect("skirmish roll d8 && 6 * 7", `42\n.*\|0\|`)
	s.enter("skirmish nonsense")
	s.expect(`"was $?"`, "was False")
}
