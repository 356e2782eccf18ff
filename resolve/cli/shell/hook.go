package shell

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// What the hook's scripts tell the program.
const (
	modeVariable  = "SKIRMISH_HOOK"       // one of the modes below
	pathVariable  = "SKIRMISH_HOOK_PATH"  // the file that all runs between two prompts append to
	typedVariable = "SKIRMISH_HOOK_TYPED" // the whole line as typed, if the shell knows it
)

// The modes.
const (
	recall  = "recall"  // The hook will take the next command, and Up will bring it.
	show    = "show"    // The hook will take the next command, but Up may not bring it.
	collect = "collect" // The hook is asking for the next command, before a prompt.
)

// Each line of the file begins with one of these. A run that failed or was killed has
// no line of success.
const (
	began     = "began"
	succeeded = "succeeded"
	handed    = "handed" // followed by a command, or by "done"
	piped     = "piped"  // like handed, but from a run that may have fed a later stage
)

// What [Collect] may answer in place of a command.
const (
	over  = "done"  // The skirmish has ended.
	again = "again" // Nothing was played, so the fight's line still holds.
)

// A Hook is the shell function that runs this process. The zero Hook is none.
type Hook struct {
	file    *os.File
	recalls bool
	output  fs.FileInfo
}

// OpenHook begins this run's part of the hook's file. A job in the background
// has no hook, since the prompt does not wait for it.
func OpenHook() Hook {
	mode := os.Getenv(modeVariable)
	if mode != recall && mode != show {
		return Hook{}
	}
	output, err := os.Stdout.Stat()
	if err != nil || isInBackground() {
		return Hook{}
	}
	file, err := os.OpenFile(os.Getenv(pathVariable), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return Hook{}
	}
	hook := Hook{file: file, recalls: mode == recall, output: output}
	hook.write(began)
	return hook
}

// Close ends this run's part of the file.
func (h Hook) Close(success bool) {
	if success {
		h.write(succeeded)
	}
	h.file.Close()
}

// IsThere reports whether a hook runs this process.
func (h Hook) IsThere() bool { return h.file != nil }

// HandOver gives the hook the next command, or with no words tells it that the
// skirmish is over. It reports whether Up will bring that command.
//
// Played is the round or step that this run played, or "" if its result is not
// for notes. If the typed line appended it to a file, the next command takes notes there.
func (h Hook) HandOver(words []string, played string) bool {
	if !h.IsThere() {
		return false
	}
	kind := piped
	command := over
	isDevice := h.output.Mode()&fs.ModeCharDevice != 0
	if isDevice || h.output.Mode().IsRegular() {
		kind = handed
	}
	if words != nil {
		command = Command(words)
	}
	if words != nil && played != "" && !isDevice {
		if file := appendedTo(os.Getenv(typedVariable), played, h.output); file != "" {
			command += " --notes " + file
		}
	}
	return h.write(kind+" "+command) && h.recalls
}

// write makes one write, so that the stages of a pipe never interleave. With no hook it fails.
func (h Hook) write(line string) bool {
	_, err := h.file.WriteString(line + "\n")
	return err == nil
}

// IsCollecting reports whether the hook has run this process only to ask [Collect].
func IsCollecting() bool { return os.Getenv(modeVariable) == collect }

// Collect reads and deletes the hook's file, and answers in two lines. The first
// is the path to use from now on. No other user can lay a file or a link there
// first, since it is random, and is given up once it has been seen in the folder.
// The second is the next command, "done", "again", or nothing after an error.
func Collect() string {
	path := os.Getenv(pathVariable)
	lines, _ := os.ReadFile(path) // There is no file yet when the hook loads.
	os.Remove(path)
	folder, _ := filepath.Abs(os.TempDir())
	nextPath := filepath.Join(folder, Program+"-"+rand.Text())
	return fmt.Sprintf("%s\n%s\n", nextPath, outcome(string(lines)))
}

// outcome is the last command that was handed over. If any run failed, those
// that went into a pipe do not count: they may be of half a round.
func outcome(lines string) string {
	unfinished := 0
	last := again
	lastUnpiped := ""
	for line := range strings.SplitSeq(lines, "\n") {
		switch kind, command, _ := strings.Cut(line, " "); kind {
		case began:
			unfinished++
		case succeeded:
			unfinished--
		case handed:
			last = command
			lastUnpiped = command
		case piped:
			last = command
		}
	}
	if unfinished > 0 {
		return lastUnpiped
	}
	return last
}
