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
	Harm     Need = "harm" // Soaks, or what a unit does that the GM plays by hand
)

// Waiting says what a played round needs before play can go on, and from which sides.
func (f *Fight) Waiting() (Need, []int) {
	switch {
	case f.End != nil:
		return "", nil
	case f.awaitsEnd():
		return Harm, f.sidesWithHarmToRecord()
	case f.IsBetweenRounds():
		upcoming := f.Upcoming()
		return Tracking, upcoming.sidesThatOweTracking()
	case f.Stage == AtTurn && f.Round.Finished():
		return Damage, f.sidesWhere(func(side int) bool {
			return side == f.Turn && f.HasPlayersAtTable(side)
		})
	}
	return Obstacle, f.sidesWhere(func(side int) bool {
		s := &f.Sides[side]
		return s.Verdict.Status == resolve.Pending && s.ObstacleTrait().Kind() == roll.Ask
	})
}

// WaitsForTable reports whether a fight that is yet to be advanced can play nothing until
// the table says more. An end waits for as long as a player has wounds to Soak.
func (f *Fight) WaitsForTable(chance resolve.Chance) bool {
	switch {
	case f.awaitsEnd():
		hasWoundsToSoak := func(at Place) bool { return f.Unit(at).Pending.Wounds() > 0 }
		return slices.ContainsFunc(f.Places(), hasWoundsToSoak)
	case f.Stage == BeforeRound:
		return len(f.sidesThatOweTracking()) > 0
	}
	trial := *f
	trial.Asked = Play
	played, err := Advance(trial, Fired, chance)
	if err != nil || played.End != nil {
		return false
	}
	return len(played.Turns) == 0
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
