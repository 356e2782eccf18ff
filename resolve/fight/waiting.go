package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Need is something that only the table can supply.
type Need string

// The needs.
const (
	Tracking Need = "tracking"
	Obstacle Need = "obstacle"
	Damage   Need = "damage"
	Harm     Need = "harm" // Soaks
)

// Waiting says what a played round needs before play can go on, and from which sides.
func (f *Fight) Waiting() (Need, []int) {
	switch {
	case f.End != nil:
		return "", nil
	case f.awaitsEnd() || f.Stage == AtMorale:
		return Harm, f.sidesWithHarmToRecord()
	case f.IsBetweenRounds():
		upcoming := f.Upcoming()
		return Tracking, upcoming.sidesThatOweTracking()
	case f.Round.Finished() && f.waitsAtTurn():
		return Damage, []int{f.Turn}
	case f.Round.Finished() && f.Asked == Record:
		return Harm, f.sidesWithHarmToRecord()
	}
	return Obstacle, f.sidesWhere(func(side int) bool {
		s := &f.Sides[side]
		return s.Verdict.Status == resolve.Pending && s.ObstacleTrait().Kind() == roll.Ask
	})
}

func (f *Fight) waitsAtTurn() bool {
	if f.Stage != AtTurn || f.Sides[f.Turn].Gone != "" {
		return false
	}
	b := battle{Fight: *f}
	b.findEnemies(f.Turn)
	return b.tableShoots(f.Turn)
}

// WaitsForTable reports whether a fight that is yet to be advanced is to stay where it is: for a
// hit that is pending, or for Tracking totals. An end waits only for hits that wound.
func (f *Fight) WaitsForTable() bool {
	if f.awaitsEnd() && f.ending() != nil { // The line may have taken that end back.
		hasWoundsToSoak := func(at Place) bool { return f.Unit(at).Pending.Wounds() > 0 }
		return slices.ContainsFunc(f.Places(), hasWoundsToSoak)
	}
	owesTracking := f.Stage == BeforeRound && len(f.sidesThatOweTracking()) > 0
	return f.HasPendingHit() || owesTracking
}

// awaitsEnd reports whether the shooting is over for good, though the end has not been reported.
func (f *Fight) awaitsEnd() bool { return f.Stage == Closing || f.Decision(f.LastGone) != nil }

// IsBetweenRounds reports whether Tracking is the next thing to be played.
func (f *Fight) IsBetweenRounds() bool { return f.Step == 0 || f.Finished() }

// Upcoming is the round that the next command goes on with: this one, unless it is finished.
func (f Fight) Upcoming() Fight {
	if f.Finished() {
		return f.Next()
	}
	return f
}

func (f *Fight) sidesThatOweTracking() []int {
	return f.sidesWhere(func(side int) bool {
		return f.Sides[side].Gone == "" && f.Trackers(side).Waits()
	})
}

func (f *Fight) sidesWhere(holds func(side int) bool) (sides []int) {
	for side := range f.Sides {
		if holds(side) {
			sides = append(sides, side)
		}
	}
	return sides
}
