package line

import (
	"slices"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/fight"
)

// requestOf says what the words of a line ask. The first case that fits decides.
func requestOf(in *input, args arguments, sides roster) fight.Request {
	switch {
	case in.typed.PlaysOut:
		return fight.PlayOut
	case len(in.hits) > 0: // A slip refuses anything beside it that would play.
		return fight.Record
	case bringsPlay(in, args, sides):
		return fight.Play
	case addsToRecord(in, args):
		return fight.Record
	}
	return fight.Play
}

// bringsPlay reports whether the line has anything that is there to be played.
func bringsPlay(in *input, args arguments, sides roster) bool {
	switch {
	case in.typed.End != nil:
		return true
	case in.typed.Command == Round:
		return sides.hasTotal() || len(args.cards) > 0
	case in.typed.Command == Fire:
		return len(args.answers) > 0
	}
	return true // The other steps always play.
}

// addsToRecord reports whether the GM has added something for the record to a next: line.
func addsToRecord(in *input, args arguments) bool {
	hasBareState := len(args.states) > len(in.hurt)
	return in.typed.Says || hasBareState || slices.ContainsFunc(in.places, func(p place) bool {
		item := in.item(p)
		return in.typed.Command == Fire && p.isAdded && item.Is(argv.Circumstance, argv.Event) && item.Flag != "gone"
	})
}

// playUnlessItWaits has a line that records play too, if it has all that it needs.
func playUnlessItWaits(f *fight.Fight, in *input, past history) {
	if f.Asked != fight.Record || len(f.Strikes) > 0 || f.WaitsForTable(in.typed.Flags.Seed.Stream) {
		return
	}
	f.Asked = fight.Play
	f.LetHitsStand()
	f.Depart(past.whoLeft()...)
}
