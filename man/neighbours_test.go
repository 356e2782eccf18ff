//go:build unix

package man_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const loadHook = `eval "$(skirmish init bash)"`

// inPlaceOfPreexec has the habits of bash-preexec 0.6.0. It sets itself up at the first prompt, finds its
// own command only in the first element of PROMPT_COMMAND, and takes whatever runs after its last part
// for the user's command. It records as Atuin would.
const inPlaceOfPreexec = `
__bp_setup='trap - DEBUG; __bp_install'
__bp_install() {
	[[ ${PROMPT_COMMAND[*]} == *__bp_first* ]] && return
	trap __bp_record DEBUG
	PROMPT_COMMAND="__bp_first; ${PROMPT_COMMAND/"$__bp_setup"/:}"$'\n__bp_last'
	__bp_last
}
__bp_first() {
	local code=$? each
	for each in "${precmd_functions[@]}"; do "$each"; done
	return "$code"
}
__bp_last() { __bp_waiting=yes; }
__bp_record() {
	[[ $__bp_waiting ]] && echo "$BASH_COMMAND" >>recorded
	__bp_waiting=
}
PROMPT_COMMAND+=${PROMPT_COMMAND:+$'\n'}$__bp_setup
`

// inPlaceOfDirenv goes first, in the form that PROMPT_COMMAND has.
const inPlaceOfDirenv = `
_direnv() { return; }
if [[ ";${PROMPT_COMMAND[*]};" == *';_direnv;'* ]]; then
	:
elif [[ $(declare -p PROMPT_COMMAND 2>&1) == 'declare -a'* ]]; then
	PROMPT_COMMAND=(_direnv "${PROMPT_COMMAND[@]}")
else
	PROMPT_COMMAND=_direnv${PROMPT_COMMAND:+;$PROMPT_COMMAND}
fi
`

// startBashWith starts bash with these lines for its start-up file.
func startBashWith(t *testing.T, lines ...string) *session {
	file := scriptFile(t, "PS1='|$?|ready> '\n"+strings.Join(lines, "\n"))
	s := attach(t, shellCommand(t, "bash", "--rcfile", file, "-i"), 80)
	s.await(s.finished)
	return s
}

func (s *session) expectUpToPlayOn() {
	s.Helper()
	s.expect("skirmish round d8 d6", "Round 1 of 5.*Press Up")
	s.expect(up, "Round 2 of 5")
}

func (s *session) expectTheLinePrinted() {
	s.Helper()
	seen := s.expect("skirmish round d8 d6", "Round 1 of 5.*next: skirmish")
	if strings.Contains(seen, "Press Up") {
		s.Errorf("Up is promised in\n%s", seen)
	}
}

func TestBashPreexecRecordsInAnyOrderOfLoading(t *testing.T) {
	for name, lines := range map[string][]string{
		"first":        {loadHook, inPlaceOfPreexec, inPlaceOfDirenv},
		"between":      {inPlaceOfPreexec, loadHook, inPlaceOfDirenv},
		"last":         {inPlaceOfPreexec, inPlaceOfDirenv, loadHook},
		"after direnv": {inPlaceOfDirenv, loadHook, inPlaceOfPreexec},
		"by hand":      {inPlaceOfPreexec, inPlaceOfDirenv},
	} {
		t.Run(name, func(t *testing.T) {
			s := startBashWith(t, lines...)
			s.enter(loadHook)
			s.expectUpToPlayOn()
			s.enter("echo one")
			s.enter("echo two")
			if recorded := read(t, filepath.Join(s.dir, "recorded")); !strings.HasSuffix(recorded, "echo one\necho two\n") {
				t.Errorf("it recorded\n%s", recorded)
			}
		})
	}
}

func TestBashsOtherHooksSeeWhatTheyDidBefore(t *testing.T) {
	const (
		report  = `report() { echo "saw $? ${PIPESTATUS[*]} $_."; }`
		timer   = `trap '[[ $waiting ]] && echo "timing $BASH_COMMAND"; waiting=' DEBUG; PROMPT_COMMAND=waiting=yes`
		wrapper = `moved=$PROMPT_COMMAND; PROMPT_COMMAND='eval "$moved"'`
		child   = `bash --norc -i <<<exit 2>&1 | grep -c 'not found'`
		count   = `grep -o _direnv <<<"$PROMPT_COMMAND" | wc -l`
	)
	for name, c := range map[string]struct{ before, after, earlier, typed, want string }{
		"earlier":      {before: "PROMPT_COMMAND=report", typed: "true | (exit 3)", want: "saw 3 0 3 "},
		"later":        {after: "PROMPT_COMMAND+=';report'", typed: "false word", want: `saw 1 \d word\.`},
		"wrapper":      {before: "PROMPT_COMMAND=report", after: wrapper, typed: "false", want: "saw 1"},
		"semicolon":    {before: "PROMPT_COMMAND='report; '", typed: "false", want: "saw 1"},
		"comment":      {before: "PROMPT_COMMAND='report # mine'", typed: "false", want: "saw 1"},
		"array":        {before: "PROMPT_COMMAND=(true report)", typed: "false", want: "saw 1"},
		"string":       {typed: "declare -p PROMPT_COMMAND", want: "declare -- "},
		"exported":     {before: "export PROMPT_COMMAND=pwd", typed: child, want: `0\n`},
		"DEBUG trap":   {before: timer, typed: "true word", want: "timing true word"},
		"ERR trap":     {before: "trap '((++errors))' ERR", earlier: "false", typed: "echo errors=$errors", want: "errors=1"},
		"EXIT trap":    {before: "trap 'echo bye' EXIT", typed: "trap -p EXIT", want: "echo bye"},
		"direnv twice": {before: inPlaceOfDirenv, after: inPlaceOfDirenv, typed: count, want: `1\n`},
		"set -u":       {before: "set -u", earlier: ": word", typed: "echo was $_", want: "was word"},
	} {
		t.Run(name, func(t *testing.T) {
			s := startBashWith(t, report, c.before, loadHook, c.after)
			s.enter(c.earlier)
			s.expect(c.typed, c.want)
			s.expectUpToPlayOn()
		})
	}
}

func TestTheLineIsPrintedWhileAnotherToolHasUp(t *testing.T) {
	// Each takes Up as Atuin does, and then gives it back.
	bindings := map[string][2]string{
		"bash": {`bind -x '"\e[A": true'`, `bind '"\e[A": history-search-backward'`},
		"zsh":  {`other() { :; }; zle -N other; bindkey '^[[A' other`, `bindkey '^[[A' up-line-or-search`},
		"fish": {`bind \e\[A true`, `bind --erase \e\[A`},
		"pwsh": {`Set-PSReadLineKeyHandler UpArrow {}`, `Set-PSReadLineKeyHandler UpArrow HistorySearchBackward`},
	}
	eachShell(t, func(s *session, shell string) {
		if s.recall == "" {
			s.Skip("fish 3 always prints the line")
		}
		s.enter(bindings[shell][0])
		s.expectTheLinePrinted()
		s.enter(bindings[shell][1])
		s.expectUpToPlayOn()
	})
}

func TestTheLineIsPrintedOncePowerShellsReaderIsReplaced(t *testing.T) {
	s := start(t, "pwsh", 80)
	s.enter("function PSConsoleHostReadLine { & $_skirmish_read }")
	s.expectTheLinePrinted()
	s.enter("Remove-Item $_skirmish_path") // which would otherwise wait for the shell to end
}

func TestUpIsPromisedOnlyWhereItWorks(t *testing.T) {
	for _, c := range []struct {
		shell, setting string
		works          bool
	}{
		{"bash", "HISTIGNORE='skirmish*:* '", true},
		{"bash", "HISTCONTROL=ignoreboth:erasedups", true},
		{"bash", "HISTSIZE=1", true},
		{"bash", "set -o vi", true},
		{"bash", "LC_ALL=C; bind 'set convert-meta on'", true},
		{"bash", `set -o vi; bind -m vi-insert -x '"\e[A": true'`, false},
		{"bash", "HISTSIZE=0", false},
		{"bash", "set +o history", false},
		{"bash", "set +o emacs", false},
		{"zsh", "zshaddhistory() { return 1 }; HISTORY_IGNORE='*'", true},
		{"zsh", "HISTFILE=history SAVEHIST=9; setopt share_history hist_ignore_all_dups ksh_arrays no_unset", true},
		{"zsh", "HISTSIZE=2", true},
		{"zsh", "bindkey -v", true},
		{"zsh", "HISTSIZE=0", false},
		{"zsh", "unsetopt zle", false},
		{"fish", "set fish_history ''", true},
		{"fish", "set fish_private_mode 1", true},
		{"fish", "function fish_should_add_to_history; false; end", true},
		{"fish", "fish_vi_key_bindings", true},
		{"fish", "fish_vi_key_bindings; bind -M insert up true", false},
		{"fish", "bind up true", false},
	} {
		t.Run(c.shell+"/"+c.setting, func(t *testing.T) {
			t.Parallel()
			s := start(t, c.shell, 80)
			s.enter(c.setting)
			if c.works && s.recall != "" {
				s.expectUpToPlayOn()
			} else {
				s.expectTheLinePrinted()
			}
		})
	}
}

func TestFishKnowsAScriptInGerman(t *testing.T) {
	// Fish translates only in a locale that exists, and any will do under a German name.
	locales := t.TempDir()
	if err := os.Symlink("/usr/lib/locale/C.utf8", filepath.Join(locales, "de_DE.UTF-8")); err != nil {
		t.Fatal(err)
	}
	cmd := shellCommand(t, "fish", shells["fish"].args...)
	cmd.Env = append(cmd.Env, "LOCPATH="+locales, "LC_ALL=de_DE.UTF-8")
	s := attach(t, cmd, 80)
	s.enter(shells["fish"].setup)
	if !strings.Contains(s.enter("echo 'status stack-trace' | source"), "Quelldatei") {
		t.Skip("this fish has no German")
	}
	s.expect("source "+scriptFile(t, "skirmish round d8 d6\n"), "next: skirmish")
	s.expect(`echo "kept <$__skirmish_next>"`, "kept <>")
	s.enter("skirmish round d8 d6")
	s.expect(fresh(`echo "kept <$__skirmish_next>"`), "kept <skirmish round")
}
