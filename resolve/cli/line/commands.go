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

// Steps lists the commands that each take one step, in order.
func Steps() []Command { return slices.Clone(steps) }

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

// takeCards takes what the command needs of this round, which is all that sets the commands
// apart. It lists the obstacle rolls that come with the hands.
func takeCards(t table, in *input, sides roster, args arguments) (rolls []obstacleRoll, err error) {
	command := in.typed.Command
	if err := checkCommandFits(t.Fight, command, args); err != nil {
		return nil, err
	}
	hasCards := len(args.cards) > 0
	switch {
	case command == Deal:
		return nil, takeCardCounts(t.Fight, sides, args.cards, in.typed.Without)
	case command.BeginsRound() && !hasCards: // The dice and totals are in the sides' teams.
		return nil, checkDice(t.Fight, sides)
	case t.Decided() && !hasCards: // resolve --end g=caught
		return nil, nil
	case command == Resolve: // It tells what the hands mean even if the skirmish is over.
		if err := checkHandsHaveNoRolls(args.cards); err != nil {
			return nil, err
		}
	}

	if rolls, err = takeHands(t.Fight, args.cards); err != nil {
		return nil, err
	}
	if command != Resolve && t.Decided() || mayLeaveOutSides(t.Fight, command, args.cards) {
		return rolls, nil
	}
	return rolls, checkEverySideHas(t.Fight, sides, args.cards, "a hand (or none)", "KH,7C")
}

// checkCommandFits refuses a command that cannot go on from where the fight stands.
func checkCommandFits(f *fight.Fight, command Command, args arguments) error {
	switch {
	case command == Fire && !f.HasTroops():
		return errors.New("fire needs troops: give --scenario or --troops, or roll one volley with attack")
	case command != Odds && f.Number > 1 && f.HasTroops() && len(args.states) == 0:
		// An alias that is retyped in mid-fight must not bring a fresh army.
		return fmt.Errorf("round %d needs the losses so far: "+
			"run the last next: line, or add --hurt none if there are none", f.Number)
	case command != Fire && f.InMidFire():
		return fmt.Errorf("--turn and --closing go on with a round's shots, so they need fire, not %s", command)
	}
	return nil
}
