package fight

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// An Answer is what the table has made of its turn, for one attacker or for a side's players.
// With no hits it is a miss, unless it only says that the turn is done.
type Answer struct {
	Side   int
	By     *Place // nil for the side's players
	Hits   []TypedHit
	IsDone bool
}

// Answer takes one. A named attacker's hits add to the others. Hits under
// the side's name replace any that were given under that name before.
func (f *Fight) Answer(a Answer) error {
	if err := f.checkHits(a.Side, a.By, a.Hits); err != nil {
		return err
	}
	force := &f.Forces[a.Side]
	force.Answered = true
	switch {
	case a.IsDone:
	case a.By == nil:
		force.Hits = slices.DeleteFunc(force.Hits, func(hit TypedHit) bool { return hit.By == nil })
		force.AllMissed = len(a.Hits) == 0
	case len(a.Hits) == 0:
		force.Missed = append(force.Missed, *a.By)
	}
	force.Hits = append(force.Hits, a.Hits...)
	return nil
}

// forgetMisses is for a turn in which the table had no shot. A miss then only says that nobody was hit.
func (f *Force) forgetMisses() {
	f.Missed = nil
	f.AllMissed = false
}

// OpenObstacles lists the sides whose cards bring an obstacle, and that have been given
// no roll for it.
func (f *Fight) OpenObstacles() []int {
	judged := resolve.Resolve(f.Round).Sides
	return f.sidesWhere(func(i int) bool {
		if judged[i].Verdict.Status != resolve.Pending {
			return false
		}
		attempt := judged[i].Attempt
		return attempt == nil || attempt.Kind() == roll.Ask
	})
}

func (f *Fight) checkHits(side int, by *Place, hits []TypedHit) error {
	switch {
	case len(hits) == 0:
		return nil
	case len(f.Forces[side].Hits)+len(hits) > MaxFighters:
		return fmt.Errorf("too many hits: %d at most", MaxFighters)
	case f.Asked == PlayOut:
		return errors.New("the odds play the players too, so they take no damage: play that first")
	case f.Decided():
		return nil
	case by != nil && f.Unit(*by).InFight() == 0:
		return fmt.Errorf("%s is not in the fight", f.Unit(*by).Name)
	case by != nil && f.Unit(*by).HoldsIn == f.Number:
		return fmt.Errorf("%s holds fire in this round: leave out the damage, or the --hold", f.Unit(*by).Name)
	case by == nil && !f.HasPlayersAtTable(side):
		return fmt.Errorf(
			"%s has no obstacle to roll for, and no player in the fight to type damage for",
			f.Sides[side].Name)
	}
	for _, hit := range hits {
		if hit.Target != nil && f.Unit(*hit.Target).Joined() == 0 {
			return fmt.Errorf("%s has not joined the fight", f.Unit(*hit.Target).Name)
		}
		if hit.Target != nil && f.Unit(*hit.Target).InFight() == 0 {
			return fmt.Errorf("%s is out of the fight already", f.Unit(*hit.Target).Name)
		}
	}
	return nil
}

// checkAnswersWereTaken fails if play has not come to hits that the table gave, or
// has stopped before it came to a miss.
func (f *Fight) checkAnswersWereTaken() error {
	isUnderWay := f.End == nil && f.Stage < AtMorale
	for side, force := range f.Forces {
		isPassedOver := force.Answered && isUnderWay && f.Sides[side].Gone == "" && !slices.Contains(f.Turns, side)
		if len(force.Hits) > 0 || isPassedOver {
			return fmt.Errorf("the round is not waiting for the damage of %s: leave it out", f.Sides[side].Name)
		}
	}
	return nil
}
