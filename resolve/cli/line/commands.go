package line

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// A Command is one whose line describes a fight.
type Command string

// The commands.
const (
	Track        Command = "track"
	Deal         Command = "deal"
	Resolve      Command = "resolve"
	Complication Command = "complication"
	Fire         Command = "fire"
	Round        Command = "round" // takes all five of those steps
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

// TakesAnswers reports whether the command's hands may be followed by obstacle rolls or damage.
func (c Command) TakesAnswers() bool { return c == Complication || c == Fire }

// takesHands reports whether an argument such as KH is a hand: on round, and from resolve on.
func (c Command) takesHands() bool { return c.To() >= resolve.Resolved }

// NeedsPipe reports whether the words leave out what the step before has to supply,
// which is a number of cards for deal and a hand for the later steps.
func (c Command) NeedsPipe(words []Word) bool {
	return !c.BeginsRound() && !slices.ContainsFunc(words, c.isSuppliedBy)
}

func (c Command) isSuppliedBy(word Word) bool {
	switch {
	case c.takesHands() && startsWithCards(word.Value):
		return true
	case c.TakesAnswers(): // Any other word may be an answer, such as f=7.
		return false
	}
	return !word.IsState()
}

// readForCommand takes what the table has done of this round, which is all
// that sets the commands apart.
func (r *reader) readForCommand() error {
	switch r.typed.Command {
	case Odds:
		return r.takeTracking()
	case Track:
		return inOrder(r.checkStatesAreGiven, r.checkFireHasNotBegun, r.takeTracking)
	case Round:
		return r.readRound()
	case Deal:
		return inOrder(r.checkStatesAreGiven, r.checkFireHasNotBegun, r.takeCardCounts)
	case Resolve:
		return r.readResolve()
	case Complication:
		return r.readComplication()
	}
	return r.readFire()
}

// readRound takes Tracking or, if real cards were dealt, a hand for every side.
func (r *reader) readRound() error {
	if err := inOrder(r.checkStatesAreGiven, r.checkFireHasNotBegun); err != nil {
		return err
	}
	if len(r.args.cards) == 0 {
		return r.takeTracking()
	}
	return inOrder(r.takeHands, r.checkHandsForPlay)
}

// readResolve takes a hand for every side, and no roll. It resolves them even if
// the skirmish is over, though it then needs none.
func (r *reader) readResolve() error {
	if err := inOrder(r.checkStatesAreGiven, r.checkFireHasNotBegun); err != nil {
		return err
	}
	if r.endsWithoutCards() {
		return nil
	}
	return inOrder(r.checkHandsHaveNoRolls, r.takeHands, r.checkEverySideHasAHand)
}

// readComplication takes hands and obstacle rolls. Without troops, the hands of some sides will do.
func (r *reader) readComplication() error {
	if err := inOrder(r.checkStatesAreGiven, r.checkFireHasNotBegun); err != nil {
		return err
	}
	switch {
	case r.endsWithoutCards():
		return nil
	case r.mayLeaveOutSides():
		return inOrder(r.takeHands, r.takeAnswers)
	}
	return inOrder(r.takeHands, r.checkHandsForPlay, r.takeAnswers)
}

// readFire takes a hand for every side, obstacle rolls, and the players' damage.
func (r *reader) readFire() error {
	if !r.HasTroops() {
		return errors.New("fire needs troops: give --scenario or --troops, or roll one volley with attack")
	}
	if err := r.checkStatesAreGiven(); err != nil {
		return err
	}
	if r.endsWithoutCards() {
		return nil
	}
	return inOrder(r.takeHands, r.checkHandsForPlay, r.takeAnswers)
}

// checkStatesAreGiven keeps an alias that is retyped in mid-fight from bringing a fresh army.
func (r *reader) checkStatesAreGiven() error {
	if r.Number == 1 || !r.HasTroops() {
		return nil
	}
	if len(r.args.states) > 0 {
		return nil
	}
	return fmt.Errorf("round %d needs the losses so far: "+
		"run the last next: line, or add --hurt none if there are none", r.Number)
}

func (r *reader) checkFireHasNotBegun() error {
	if !r.InMidFire() {
		return nil
	}
	return fmt.Errorf("--turn and --closing go on with a round's shots, so they need fire, not %s",
		r.typed.Command)
}

// endsWithoutCards reports whether the line has no hands and needs none,
// as in "resolve --end g=caught".
func (r *reader) endsWithoutCards() bool { return len(r.args.cards) == 0 && r.Decided() }
