package fight

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// An Answer is what the table says for a side whose cards are dealt. A lone
// number has both readings, and what the round waits for decides between them.
type Answer struct {
	Side     int
	By       *Place      // the player, if one is named in place of the side
	Roll     *roll.Trait // as an obstacle roll; nil if it cannot be one
	IsDamage bool        // it can be the players' damage
	Hits     []TypedHit  // and then it is these hits
}

// A Reading says how an answer was taken.
type Reading struct {
	As       Need // Obstacle or Damage
	Replaces bool // an earlier answer of that side
}

// ErrObstacleFirst refuses damage from a side that has yet to roll for its obstacle.
var ErrObstacleFirst = errors.New("the round waits for the obstacle roll")

// Hear gives each answer to its side. With an error, it has read those before the faulty one.
func (f *Fight) Hear(answers ...Answer) (readings []Reading, err error) {
	open, rolled := f.OpenObstacles(), make([]bool, len(f.Sides))
	for _, a := range answers {
		side, force, atObstacle := &f.Sides[a.Side], &f.Forces[a.Side], slices.Contains(open, a.Side)
		if a.By == nil && a.Roll != nil && (atObstacle || !a.IsDamage) {
			readings = append(readings, Reading{Obstacle, rolled[a.Side]})
			side.Attempt, rolled[a.Side] = a.Roll, true
			continue
		}
		mustRoll := atObstacle && !rolled[a.Side] && side.ObstacleTrait().Kind() == roll.Ask
		if mustRoll && !f.Decided() || a.By != nil && !a.IsDamage {
			return readings, fmt.Errorf("%w of %s", ErrObstacleFirst, side.Name)
		}
		if err := f.checkHits(a); err != nil {
			return readings, err
		}
		readings = append(readings, Reading{Damage, force.take(a)})
	}
	return readings, nil
}

// take adds a player's hits to the others. A side's own replace any that it gave before.
func (f *Force) take(a Answer) (replaces bool) {
	hits := slices.Clone(f.Hits)
	if a.By == nil {
		hits = slices.DeleteFunc(hits, func(hit TypedHit) bool { return hit.By == nil })
	} else if len(a.Hits) == 0 {
		f.Missed = append(slices.Clip(f.Missed), *a.By)
	}
	replaces = len(hits) < len(f.Hits)
	f.Hits, f.Answered = append(hits, a.Hits...), true
	return replaces
}

// OpenObstacles lists the sides whose cards bring an obstacle, and that have been given no roll for it.
func (f *Fight) OpenObstacles() []int {
	judged := resolve.Resolve(f.Round).Sides
	return f.sidesWhere(func(i int) bool {
		attempt := judged[i].Attempt
		return judged[i].Verdict.Status == resolve.Pending && (attempt == nil || attempt.Kind() == roll.Ask)
	})
}

func (f *Fight) checkHits(a Answer) error {
	switch {
	case len(a.Hits) == 0:
		return nil
	case f.Unattended:
		return errors.New("the odds play the players too, so they take no damage: play that first")
	case f.Decided():
		return nil
	case a.By != nil && f.Unit(*a.By).InFight() == 0:
		return fmt.Errorf("%s is not in the fight", f.Unit(*a.By).Name)
	case len(f.Forces[a.Side].Hits)+len(a.Hits) > MaxFighters:
		return fmt.Errorf("too many hits: %d at most", MaxFighters)
	case !f.HasPlayersAtTable(a.Side):
		return fmt.Errorf("%s has no obstacle to roll for, and no player in the fight to type damage for",
			f.Sides[a.Side].Name)
	}
	for _, hit := range a.Hits {
		if hit.Target != nil && f.Unit(*hit.Target).Joined() == 0 {
			return fmt.Errorf("%s has not joined the fight", f.Unit(*hit.Target).Name)
		}
		if hit.Target != nil && f.Unit(*hit.Target).InFight() == 0 {
			return fmt.Errorf("%s is out of the fight already", f.Unit(*hit.Target).Name)
		}
	}
	return nil
}

// InMidFire reports whether an earlier command has begun this round's fire.
func (f *Fight) InMidFire() bool { return f.Turn != "" || f.Closing }

// HadTurns lists the sides whose turns an earlier command has played.
func (f *Fight) HadTurns() []int {
	order := f.TurnOrder()
	if f.Closing {
		return order
	}
	return order[:f.resumesAt(order)]
}

// resumesAt is the place in the order of the first turn that is yet to be played.
func (f *Fight) resumesAt(order []int) int {
	if f.Turn == "" {
		return 0
	}
	return max(0, slices.IndexFunc(order, func(side int) bool { return f.Sides[side].Name == f.Turn }))
}
