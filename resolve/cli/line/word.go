package line

import (
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/roll"
)

// A Word is an argument, [NAME=]VALUE. What the value means depends on whom the
// name stands for and on the command, so it stays text until those are known.
type Word struct {
	Name  resolve.Name // empty if none was typed
	Value string
}

// UnmarshalText parts the name from the value.
func (w *Word) UnmarshalText(word []byte) error {
	name, value, isNamed := strings.Cut(string(word), "=")
	switch {
	case argv.LooksLikeFlag(name):
		return fmt.Errorf("%q looks like a flag, but stands after --", word)
	case !isNamed:
		*w = Word{Value: string(word)}
		return nil
	case resolve.Name(name).Key() == "":
		return fmt.Errorf("%q has no name before its =", word)
	case strings.Contains(value, "="):
		return fmt.Errorf(`%q has a second "=": give each side a word of its own`, word)
	}
	*w = Word{Name: resolve.Name(name), Value: value}
	return nil
}

func (w Word) String() string {
	if !w.isNamed() {
		return w.Value
	}
	return string(w.Name) + "=" + w.Value
}

func (w Word) isNamed() bool { return w.Name != "" }

// IsState reports whether the word can be read as a unit's state, such as riflemen=3out.
func (w Word) IsState() bool {
	_, err := parseState(w.Value)
	return w.isNamed() && err == nil
}

// asTeam reads the value as the dice or totals of Tracking, such as d8,d6 or 9,5.
func (w Word) asTeam() (team roll.Team, err error) {
	err = team.UnmarshalText([]byte(w.Value))
	return team, err
}

func (w Word) isTeam() bool {
	_, err := w.asTeam()
	return err == nil
}

// blame says which word an error is about.
func (w Word) blame(err error) error { return fmt.Errorf("%s: %w", w, err) }

// unreadable is blame for an error that quotes the value already.
func (w Word) unreadable(err error) error {
	if w.isNamed() {
		return w.blame(err)
	}
	return err
}
