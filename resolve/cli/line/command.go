package line

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// A Command is one whose line describes a fight. Commands differ only in the
// step that they start from and the step that they go to.
type Command string

// The commands.
const (
	Track        Command = "track"
	Deal         Command = "deal"
	Resolve      Command = "resolve"
	Complication Command = "complication"
	Fire         Command = "fire"
	Round        Command = "round" // all five of those
	Odds         Command = "odds"  // reads its line as Track does, and plays nothing
)

// steps are in the order of [resolve.Step].
var steps = []Command{Track, Deal, Resolve, Complication, Fire}

// Plays reports whether the command is a round or one of its steps.
func (c Command) Plays() bool { return c == Round || slices.Contains(steps, c) }

// From is the last step that was taken before the command, or 0 if it begins a round.
func (c Command) From() resolve.Step { return resolve.Step(max(slices.Index(steps, c), 0)) }

// BeginsRound reports whether the command starts with Tracking.
func (c Command) BeginsRound() bool { return c.From() == 0 }

// To is the last step that the command takes.
func (c Command) To() resolve.Step {
	if c == Round {
		return fight.Fired
	}
	return c.From() + 1
}

// TakesAnswers reports whether the command's cards may be followed by obstacle rolls or damage.
func (c Command) TakesAnswers() bool { return c.From() >= resolve.Resolved }

// NeedsPipe reports whether the words leave out what the step before has to supply.
func (c Command) NeedsPipe(words []Word) bool {
	supplies := func(w Word) bool {
		return c != Deal && startsWithCards(w.Value) || !c.TakesAnswers() && !w.IsState()
	}
	return !c.BeginsRound() && !slices.ContainsFunc(words, supplies)
}
