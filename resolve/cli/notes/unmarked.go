package notes

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
)

// A LastLine ends a result that >> or tee has put in the notes. It has either Next or End.
type LastLine struct {
	Number int      // its place in the file, from 1
	Next   []string // the words of the next command, which are yet to be parsed
	End    *resolve.End

	err error // why its command cannot be read
}

// lastLineOf finds the last line of the last result, or of the last with a seed. A done:
// line has no seed, so it goes with the next: line above it.
func lastLineOf(path, notes string, seed resolve.Seed) (*LastLine, error) {
	var last *LastLine
	hasResults := false
	isOfFight := seed == ""
	number := 0
	for written := range strings.Lines(notes) {
		number++
		found := asLastLine(strings.TrimRight(written, " \t\n"))
		if found == nil {
			continue
		}
		found.Number = number
		hasResults = true
		if found.End == nil {
			isOfFight = found.mayHaveSeed(seed)
		}
		if isOfFight {
			last = found
		}
	}
	switch {
	case !hasResults:
		return nil, fmt.Errorf("%s has no marks, and no next: or done: line, so there is no fight in it\n"+
			"to keep notes, play with --notes %s", path, shell.Quote(path))
	case last == nil:
		return nil, errNoSuchFight(path, seed)
	case last.err != nil:
		return nil, fmt.Errorf("%s:%d: this next: line cannot be played: %w", path, last.Number, last.err)
	}
	return last, nil
}

// mayHaveSeed holds for a command that cannot be read, since to pass over it could replay a round.
func (l *LastLine) mayHaveSeed(seed resolve.Seed) bool {
	if seed == "" || l.err != nil {
		return true
	}
	for _, own := range (shell.Piped{Next: l.Next}).Values("seed") {
		if resolve.Name(own).Is(resolve.Name(seed)) {
			return true
		}
	}
	return false
}

// asLastLine reads a line that ends a result. It is nil for any other, such as the GM's
// own "next: the bridge" or "done: maps".
func asLastLine(written string) *LastLine {
	if command, _, ok := shell.CutNext(written); ok && playsRound(command) {
		return goingOn(shell.WordsOf(command))
	}
	if summary, _, ok := shell.CutDone(written); ok {
		return endingCalled(summary)
	}
	if strings.HasPrefix(written, `{"command":`) {
		return lastLineOfJSON(written)
	}
	return nil
}

// playsRound reports whether a command begins as that of a next: line does.
func playsRound(command string) bool {
	program, rest, _ := strings.Cut(command, " ")
	name, _, _ := strings.Cut(rest, " ")
	return program == shell.Program && line.Command(name).Plays()
}

func goingOn(words []string, err error) *LastLine {
	if err == nil && !all(words, text.Printable) {
		err = errors.New("it is not UTF-8 text, or holds a control character")
	}
	return &LastLine{Next: words, err: err}
}

// endingCalled finds the ending that has this summary in any language, or gives nil.
func endingCalled(summary string) *LastLine {
	for _, code := range language.Codes() {
		for reason, ending := range code.Language().Endings {
			if string(ending.Summary) == summary {
				return &LastLine{End: &resolve.End{Reason: reason}}
			}
		}
	}
	return nil
}

func lastLineOfJSON(object string) *LastLine {
	var result struct {
		Next []string
		End  End
	}
	if json.Unmarshal([]byte(object), &result) != nil {
		return nil
	}
	switch {
	case len(result.Next) > 0:
		return goingOn(result.Next, nil)
	case result.End.isKnown():
		return &LastLine{End: &resolve.End{Reason: result.End.Reason, Side: result.End.Side}}
	}
	return nil
}
