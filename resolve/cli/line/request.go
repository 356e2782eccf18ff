package line

import (
	"slices"

	"skirmish/resolve/fight"
)

// requestOf says what the words of a line ask. The first case that fits decides.
func requestOf(in *input, args arguments, sides roster) fight.Request {
	switch {
	case in.typed.PlaysOut: // --to-end, or the odds
		return fight.PlayOut
	case in.mustNotPlay(): // A slip refuses anything beside it that would play.
		return fight.Record
	case bringsPlay(in, args, sides): // f=9,5
		return fight.Play
	case addsToRecord(in, args): // scout=soaked, but see playUnlessItWaits
		return fight.Record
	}
	return fight.Play // The line adds nothing.
}

// recordIfHitsOutlastPlay keeps "done" from ending a fight that is decided, and with it the hits that are pending.
func recordIfHitsOutlastPlay(f *fight.Fight) {
	if f.Asked == fight.Play && f.HasPendingHit() && f.Decided() {
		f.Asked = fight.Record
	}
}

// playUnlessItWaits has a line that records play too, unless the fight waits for a Soak or a total.
func playUnlessItWaits(f *fight.Fight, in *input) {
	if f.Asked == fight.Record && !in.mustNotPlay() && !f.WaitsForTable() {
		f.Asked = fight.Play
		f.LetHitsStand() // At an end, those that only Shake are not waited for.
	}
}

// letsHitsStand reports whether the hits that a line does not answer count in full. They do
// if it plays, unless all that it plays with is "done": a blast can still be Soaked after that.
func letsHitsStand(asked fight.Request, in *input, args arguments) bool {
	isOther := func(answer argument) bool { return !isDone(answer.Value) }
	isOnlyDone := len(args.answers) > 0 && !slices.ContainsFunc(args.answers, isOther)
	if asked == fight.Play && isOnlyDone {
		return in.typed.End != nil
	}
	return asked != fight.Record
}

func (in *input) mustNotPlay() bool { return len(in.hits) > 0 || in.typed.OnlyRecords }

// bringsPlay reports whether the GM has given a total, a card, damage or an ending.
func bringsPlay(in *input, args arguments, sides roster) bool {
	command := in.typed.Command
	switch {
	case in.typed.End != nil:
		return true
	case command.TakesAnswers(): // Its own hands were dealt on an earlier line.
		isNew := func(hand argument) bool { return hand.origin == added || hand.rollAt > 0 }
		return len(args.answers) > 0 || slices.ContainsFunc(args.cards, isNew)
	}
	return len(args.cards) > 0 || command.BeginsRound() && sides.hasTotal()
}

// addsToRecord reports whether the GM has added anything that bears on the fight.
func addsToRecord(in *input, args arguments) bool {
	hasState := slices.ContainsFunc(args.states, func(state given[State]) bool { return state.origin == added })
	hasFlag := slices.ContainsFunc(in.places, func(p place) bool { return p.origin == added && in.item(p).BearsOnFight() })
	return in.typed.Says || hasState || hasFlag
}
