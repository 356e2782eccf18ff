//go:build unix

package man_test

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"github.com/kballard/go-shellquote"
)

var (
	update = os.Getenv("UPDATE") != ""
	binDir string
)

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "skirmish"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	// The test cache cannot see the build, so this looks at whatever goes into it.
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && entry.Name() == ".git" {
			return cmp.Or(err, fs.SkipDir)
		}
		_, err = os.Stat(path)
		return err
	})
	if err != nil {
		return nil, err
	}
	return exec.Command("go", "build", "-o", binDir, "skirmish").CombinedOutput()
})

// shellCommand is a shell in an empty folder, with skirmish on its path.
func shellCommand(t *testing.T, shell string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath(shell); err != nil {
		t.Skip(err)
	}
	if out, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cmd := exec.Command(shell, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"PATH=" + binDir + ":" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "LC_ALL=C.UTF-8", "TERM=xterm"}
	return cmd
}

func scriptFile(t *testing.T, script string) string {
	file := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(file, []byte(script), 0o666); err != nil {
		t.Fatal(err)
	}
	return file
}

func inShell(t *testing.T, shell, script string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := shellCommand(t, shell, scriptFile(t, script))
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil || strings.Contains(stderr.String(), "skirmish") {
		t.Fatalf("%s: %v\n%s", shell, err, &stderr)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func checkFile(t *testing.T, path, want string) {
	if update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if read(t, path) != want {
		t.Errorf("%s is stale: run UPDATE=1 go test ./man, and read the diff", path)
	}
}

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n.*?^```$")
	prompted     = regexp.MustCompile(`(?m)^\$ (.*)$`)
	loadsHook    = regexp.MustCompile(`eval "\$\(skirmish init( bash)?\)"`)
)

// inPlaceOfTheHook keeps the last next: line for a command that begins with [Up].
const inPlaceOfTheHook = `skirmish() { SKIRMISH_HOOK=recall SKIRMISH_HOOK_PATH=$HOME/next command skirmish "$@"; }
up() { eval "$(SKIRMISH_HOOK=collect SKIRMISH_HOOK_PATH=$HOME/next command skirmish | tail -n 1) $1"; }`

// The console blocks of a page are one shell session, on a terminal.
func TestExamplesPrintWhatIsShown(t *testing.T) {
	pages := []string{
		"../README.md", "skirmish.1.md", "skirmish-troops.7.md",
		"skirmish-files.5.md", "skirmish-pipes.7.md", "skirmish-json.7.md",
	}
	for _, path := range pages {
		page, script := read(t, path), "set -e; export NO_COLOR=1\n"
		for _, block := range consoleBlock.FindAllString(page, -1) {
			for _, command := range prompted.FindAllStringSubmatch(block, -1) {
				run := loadsHook.ReplaceAllLiteralString(command[1], inPlaceOfTheHook)
				if answer, ok := strings.CutPrefix(run, "[Up] "); ok {
					run = "up " + shellquote.Join(answer)
				}
				script += "cat <<'END'\n" + command[0] + "\nEND\n" + run + "\n"
			}
			script += `printf '\0'` + "\n"
		}
		cmd := shellCommand(t, "sh", scriptFile(t, script))
		var stderr strings.Builder // off the terminal, where a slow run would show its progress
		cmd.Stderr = &stderr
		terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 80})
		if err != nil {
			t.Skip(err)
		}
		shown, _ := io.ReadAll(terminal) // Linux ends it with an error
		if err := errors.Join(cmd.Wait(), terminal.Close()); err != nil {
			t.Fatalf("%s: %v\n%s%s", path, err, shown, &stderr)
		}
		sessions := strings.Split(strings.ReplaceAll(string(shown), "\r", ""), "\x00")
		if len(sessions) < 2 {
			t.Errorf("%s has no examples", path)
		}
		checkFile(t, path, consoleBlock.ReplaceAllStringFunc(page, func(string) (block string) {
			block, sessions = "```console\n"+sessions[0]+"```", sessions[1:]
			return block
		}))
	}
}

// The first screen must be enough for a whole fight, in a shell that has no hook.
func TestTheReadmesFirstScreenPlaysAFightIntoNotes(t *testing.T) {
	const screenLines = 45
	lines := strings.SplitAfter(read(t, "../README.md"), "\n")
	screen := strings.Join(lines[:screenLines], "")
	commands := prompted.FindAllStringSubmatch(screen, -1)
	if len(commands) != 4 {
		t.Fatalf("it shows %d commands, and not the four steps", len(commands))
	}
	for _, command := range commands[1:] {
		if !strings.Contains(screen, "\nnext: "+command[1]+"\n"+command[0]+"\n") {
			t.Errorf("this is not the next: line above it: %s", command[1])
		}
	}

	story := inShell(t, "sh", `set -e
		line='`+commands[0][1]+`'
		while [ -n "$line" ]; do
			line=$(eval "$line" | sed -n 's/^next: //p')
		done
		skirmish recap log.md`)
	whole := regexp.MustCompile(`(?s)whole story.*Round 1 .*French\s+lose\s+the\s+lead.*Round 2 .*Round 3 .*Round 4 .*Round 5 .*an\s+ambush`)
	if !whole.MatchString(story) {
		t.Errorf("the notes should tell five rounds, from a lost lead to an ambush:\n%s", story)
	}
}

var shellBlock = regexp.MustCompile("(?ms)^```sh\n(.*?)^```$")

// shellBlocks is a script of the commands that a page shows without their output.
func shellBlocks(t *testing.T, path string) string {
	blocks := shellBlock.FindAllStringSubmatch(read(t, path), -1)
	if len(blocks) == 0 {
		t.Fatalf("%s has no sh blocks", path)
	}
	script := "set -e\n"
	for _, block := range blocks {
		script += block[1]
	}
	return script
}

// quoted gives what the pattern's group matches, wherever it does in the text.
func quoted(t *testing.T, pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

func TestOtherCommandsInTheReadmeRun(t *testing.T) {
	readme := read(t, "../README.md")
	script := shellBlocks(t, "../README.md")
	for _, words := range quoted(t, "`(?:skirmish|go run \\.) ([^`]+)`", readme) {
		script += "skirmish " + words + "\n"
	}
	for _, cell := range quoted(t, "(?m)^\\| (`.*?`) \\|", readme) {
		for _, added := range quoted(t, "`(.*?)`", cell) {
			script += "ard round " + added + "\n"
		}
	}
	inShell(t, "sh", script)
}

// inPlaceOfGo installs the program that the tests have built.
const inPlaceOfGo = `#!/bin/sh
case "$*" in
'install .') mkdir -p "$HOME/go/bin" && cp "$BUILT/skirmish" "$HOME/go/bin" ;;
'env GOPATH') echo "$HOME/go" ;;
*) exit 1 ;;
esac
`

// startBare opens a newcomer's terminal in their home: it has no hook, no skirmish on
// its path, and the other shell as its login shell.
func startBare(t *testing.T, shell, home string) *session {
	tools := t.TempDir()
	if err := os.WriteFile(filepath.Join(tools, "go"), []byte(inPlaceOfGo), 0o777); err != nil {
		t.Fatal(err)
	}
	cmd := shellCommand(t, shell, shells[shell].args...)
	cmd.Dir = home
	cmd.Env = append(cmd.Env, "HOME="+home, "BUILT="+binDir, "PATH="+tools+":"+os.Getenv("PATH"),
		"SHELL="+map[string]string{"bash": "/bin/zsh", "zsh": "/bin/bash"}[shell])
	s := attach(t, cmd, 80)
	s.enter(map[string]string{"bash": `PS1='|$?|ready> '`, "zsh": `PS1='|%?|ready> '`}[shell])
	return s
}

// paste sends a block as a terminal does, and waits for the prompt after the pattern.
func (s *session) paste(block string, bracketed bool, pattern string) string {
	s.Helper()
	block = strings.ReplaceAll(block, "\n", "\r")
	if bracketed {
		block = "\x1b[200~" + block + "\x1b[201~"
	}
	s.terminal.WriteString(block + "\r")
	return s.await(regexp.MustCompile(`(?s)` + pattern + `.*\|0\|ready> `))
}

func TestTheReadmesOfferOfUpPlaysAFightOverTwoTerminals(t *testing.T) {
	readme := read(t, "../README.md")
	install := quoted(t, "`(go install .*?)`", readme)[0]
	_, setPath, _ := strings.Cut(install, " && ")
	hook := loadsHook.FindString(readme)
	alias := quoted(t, `(?m)^(alias ard=.*)$`, readme)[0]
	pipe := "skirmish track d8 d6 | skirmish deal | skirmish resolve | skirmish complication >> steps.txt"
	// Zsh reads a pasted block whole, so it knows the alias only under eval.
	firstEvening := strings.Join([]string{install, hook, pipe, alias, "eval ard round --notes notes.md"}, "\n")
	nextWeek := strings.Join([]string{setPath, hook, "skirmish recap notes.md"}, "\n")

	for _, shell := range []string{"bash", "zsh"} {
		for name, bracketed := range map[string]bool{"bracketed": true, "plain": false} {
			t.Run(shell+"/"+name, func(t *testing.T) {
				home := t.TempDir()
				s := startBare(t, shell, home)
				s.paste(firstEvening, bracketed, "Round 1 of 5.*French.*Press Up")
				s.expect(up, "Round 2 of 5.*French")
				s.expect(up, "Round 3 of 5")
				s.terminal.WriteString("exit\r")
				for range s.output { // until the shell has ended
				}

				s = startBare(t, shell, home)
				s.paste(nextWeek, bracketed, "the story so far.*French.*Press Up")
				s.expect(up, "Round 4 of 5")
				s.expect(up, "Round 5 of 5.*done: ")
				story := s.expect("skirmish recap notes.md", `whole story.*Round 1.*Round 2.*Round 3.*Round 4.*Round 5.*\|0\|`)
				if strings.Contains(story, "skirmish: ") {
					t.Errorf("the recap complains:\n%s", story)
				}

				s.expectEachRoundOnce("notes.md")
				notes := read(t, filepath.Join(home, "notes.md"))
				if headings := regexp.MustCompile(`(?m)^#+ Round \d of 5`).FindAllString(notes, -1); len(headings) != 5 {
					t.Errorf("not every round is Markdown:\n%s", notes)
				}
				steps := read(t, filepath.Join(home, "steps.txt"))
				if !strings.Contains(strings.ToLower(steps), "order and range") || strings.Contains(steps, "Round 2") {
					t.Errorf("the pipe's file should have just its own round:\n%s", steps)
				}
			})
		}
	}
}

func TestYourOwnFightRuns(t *testing.T) {
	const page = "skirmish-troops.7.md"
	inShell(t, "sh", savedExample(t, page)+shellBlocks(t, page))
}

// savedExample is a script that saves a page's scenario as ford.md.
func savedExample(t *testing.T, path string) string {
	_, example, _ := strings.Cut(read(t, path), "```markdown\n")
	example, _, _ = strings.Cut(example, "```")
	return "cat >ford.md <<'END'\n" + example + "END\n"
}

func TestTheExampleOfAScenarioLoads(t *testing.T) {
	out := inShell(t, "sh", savedExample(t, "skirmish-files.5.md")+"skirmish scenario ford.md 2>&1")
	if !regexp.MustCompile(`(?s)Gorbag \(Wild Card\): .*Damage 2d10.*Frenzy.*Not played: Sweep.*Arrives 3`).MatchString(out) {
		t.Errorf("it is read as\n%s", out)
	}
}

// commands are those that completion offers, each of which the first screen of help must name.
func commands(t *testing.T) (names []string) {
	help := inShell(t, "sh", "skirmish --help")
	for line := range strings.Lines(inShell(t, "sh", "skirmish completion bash --complete 'skirmish '")) {
		name, _, _ := strings.Cut(line, "\t")
		if names = append(names, name); !regexp.MustCompile(`[ ,] ` + name + `\b`).MatchString(help) {
			t.Errorf("the help lacks %s", name)
		}
	}
	if len(names) == 0 {
		t.Fatal("no commands are listed")
	}
	return names
}

var example = regexp.MustCompile(`(?m)^ +skirmish .*$`)

func TestExamplesInHelpRun(t *testing.T) {
	for _, command := range append(commands(t), "") {
		examples := example.FindAllString(inShell(t, "sh", "skirmish --help "+command), -1)
		if len(examples) == 0 {
			t.Errorf("the help of %q has no example", command)
		}
		inShell(t, "sh", "set -e\n"+regexp.MustCompile(`\| (source|Out-String.*)`).ReplaceAllString(strings.Join(examples, "\n"), ""))
	}
}

// Errors quote a command's first example, so it must need no pipe and no file. Only recap has to have one.
func TestTheFirstExampleOfACommandRunsAlone(t *testing.T) {
	for _, command := range commands(t) {
		if command == "recap" {
			continue
		}
		first := example.FindString(inShell(t, "sh", "skirmish --help "+command))
		if !strings.HasPrefix(first, "  skirmish "+command) || strings.ContainsAny(first, "|<>") {
			t.Errorf("the first example of %s is not a plain one: %s", command, first)
		}
		inShell(t, "sh", first)
	}
}

// flagsOf are those that completion offers after a command, without their --no- forms.
func flagsOf(t *testing.T, command string) (flags []string) {
	for line := range strings.Lines(inShell(t, "sh", "skirmish completion bash --complete 'skirmish "+command+" --'")) {
		flag, meaning, _ := strings.Cut(line, "\t")
		if strings.TrimSpace(meaning) == "" {
			t.Errorf("%s has no meaning to show in help", flag)
		}
		if !strings.HasPrefix(flag, "--no-") {
			flags = append(flags, flag)
		}
	}
	if len(flags) < 25 {
		t.Errorf("%s has only %d flags", command, len(flags))
	}
	return flags
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	manual := read(t, "skirmish.1.md") + read(t, "skirmish-troops.7.md")
	for _, command := range commands(t) {
		if !strings.Contains(manual, "\n| **"+command+"**") {
			t.Errorf("the manual lacks the command %s", command)
		}
		for _, flag := range flagsOf(t, command) {
			if !regexp.MustCompile("`" + flag + "[` ]").MatchString(manual) {
				t.Errorf("the manual lacks %s, a flag of %s", flag, command)
			}
		}
	}
}

func TestHelpFitsAScreen(t *testing.T) {
	for _, command := range append(commands(t), "") {
		help := inShell(t, "sh", "skirmish "+command+" --help")
		if strings.Count(help, "\n") > 24 || regexp.MustCompile(`(?m)^.{81}`).MatchString(help) {
			t.Errorf("this does not fit 80x24:\n%s", help)
		}
	}
}

func TestTheFribidiRecipeLeavesTheNextLineAlone(t *testing.T) {
	if _, err := exec.LookPath("fribidi"); err != nil {
		t.Skip(err)
	}
	recipe := regexp.MustCompile(`(?m)^rtl\(\) .*$`).FindString(read(t, "skirmish-hebrew.7.md"))
	out := inShell(t, "sh", recipe+"\nskirmish round צבא=9 אויב=0 --lang he --seed 1 | rtl")
	if !strings.Contains(out, "אבצ") || !strings.HasSuffix(out, "\nnext: skirmish round צבא=ask אויב=ask --seed 1 --round 2 --lang he\n") {
		t.Errorf("it gives\n%s", out)
	}
}

func TestTheImportRecipeBuilds(t *testing.T) {
	recipe := regexp.MustCompile(`(?m)^go mod edit .*$`).FindString(read(t, "skirmish-pipes.7.md"))
	root, _ := filepath.Abs("..")
	cmd := exec.Command("sh", "-ec", "go mod init mine\n"+strings.Replace(recipe, "../skirmish", "'"+root+"'", 1)+`
		echo 'package main; import "skirmish/resolve"; func main() { print(resolve.Long.String()) }' >main.go
		cp "$0/go.sum" . && GOFLAGS=-mod=mod GOPROXY=off go run .`, root)
	cmd.Dir = t.TempDir()
	if out, err := cmd.CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "long") {
		t.Errorf("%v\n%s", err, out)
	}
}
