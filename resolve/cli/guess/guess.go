// Package guess finds the line that a refused one was likely meant to be.
//
// It reads loosely, as a person would, so it never decides what is played: a guess is
// only shown, and only once a trial has found that it runs. It takes three steps:
//
//   - command.go finds the command, also under another word.
//   - flags.go keeps the real flags, and turns the others into flags or loose words.
//   - sides.go gathers the loose words into sides, whose values values.go mends.
//     For a command that has no sides, topic.go mends its one argument.
package guess

import (
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line"
)

// A Guess is a line, and what was wrong with the one that was typed.
type Guess struct {
	Words []string
	Reasons
}

// For guesses at the words of a line. The app is Kong's model of the grammar.
func For(words []string, app *kong.Node) Guess {
	var why Reasons
	command, words := findCommand(words, app, &why)
	pieces := sortFlags(words, command, app, &why)
	name := command.Name
	switch {
	case slices.ContainsFunc(pieces, piece.asksForVersion):
		return Guess{Words: []string{"--version"}, Reasons: why}
	case takesSides(name):
		name, pieces = gatherSides(line.Command(name), pieces, &why)
	default:
		name, pieces = mendTopic(command, app, pieces, &why)
	}

	likely := []string{name}
	for _, piece := range pieces {
		likely = append(likely, piece.words()...)
	}
	return Guess{Words: likely, Reasons: why}
}

// Reasons are those for the changes that a guess has made.
type Reasons struct {
	Causes []string // empty if the refusal itself says enough

	// MayBePiped is set if the guess has made up what an earlier stage of a pipe would give.
	MayBePiped bool
}

func (r *Reasons) add(format string, args ...any) {
	if cause := fmt.Sprintf(format, args...); !slices.Contains(r.Causes, cause) {
		r.Causes = append(r.Causes, cause)
	}
}
