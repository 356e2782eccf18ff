package fight

import "slices"

// A Stage is where a round stands. A line gives the one that play goes on
// from, and [Advance] moves it to where play has stopped.
type Stage int

// The stages, in the order of a round.
const (
	BeforeRound   Stage = iota // Tracking is next.
	AfterTracking              // Each side has its number of cards.
	AfterDeal                  // Each side has its hand, and nobody has fired.
	AtTurn                     // The sides before [Fight.Turn] have fired, and it has not begun.
	AtMorale                   // All have fired, and the morale roll of [Fight.Turn] waits for a Soak.
	Closing                    // All have fired, and the ending waits for the table.
	RoundOver                  // All have fired, and nothing waits.
)

// A Request is what a line asks of a fight.
type Request int

// The requests.
const (
	Play    Request = iota // Play on, until the table is needed.
	Record                 // Take no turn, and leave hits pending. Only the GM's strikes land.
	PlayOut                // Play on, and for those at the table too.
)

// InMidFire reports whether this round's fire has begun, and is not over.
func (f *Fight) InMidFire() bool { return AtTurn <= f.Stage && f.Stage <= Closing }

// Finished reports whether the round has nothing left to play or to wait for.
func (f *Fight) Finished() bool {
	if f.HasTroops() {
		return f.Stage == RoundOver
	}
	return f.Round.Finished()
}

// HadTurns lists the sides whose turns are over, in their order.
func (f *Fight) HadTurns() []int {
	order := f.TurnOrder()
	return order[:f.resumesAt(order)]
}

// resumesAt is the place in the order of the first turn that is yet to be played.
func (f *Fight) resumesAt(order []int) int {
	switch {
	case f.Stage < AtTurn:
		return 0
	case f.Stage == AtTurn:
		return slices.Index(order, f.Turn)
	}
	return len(order)
}

// IsPast reports whether a side has had its turn of a round. Round 0 stands for all, and never is.
func (f *Fight) IsPast(round, side int) bool {
	if round == f.Number {
		return slices.Contains(f.HadTurns(), side)
	}
	return round != 0 && round < f.Number
}
