package fight

import (
	"fmt"
	"iter"

	"skirmish/resolve"
	"skirmish/roll"
)

// Advance plays f up to a step, or until it must wait for the table or is over.
func Advance(f Fight, to resolve.Step, chance resolve.Chance) (Fight, error) {
	b := battle{Fight: f.clone(), dice: resolve.Dice{Chance: chance}}
	if err := b.advance(to); err != nil {
		return Fight{}, err
	}
	if b.End != nil {
		b.aftermath()
	}
	for i, force := range b.Forces {
		if len(force.Hits) > 0 && b.End == nil && !b.Closing {
			return Fight{}, fmt.Errorf("the round is not waiting for the damage of %s", b.Sides[i].Name)
		}
	}
	return b.Fight, nil
}

// PlayToEnd plays round after round, with the players as Wild Cards, until the fight is over.
func PlayToEnd(f Fight, chance resolve.Chance) ([]Fight, error) {
	var rounds []Fight
	for played, err := range Rounds(f, chance) {
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, played)
	}
	return rounds, nil
}

// Rounds is [PlayToEnd] one round at a time, so that none need be kept. An error is the last that it gives.
func Rounds(start Fight, chance resolve.Chance) iter.Seq2[Fight, error] {
	start.Unattended = true
	check := start.CheckEnds
	if start.HasTroops() { // their losses can end an open skirmish too
		check = start.CheckDice
	}
	return func(yield func(Fight, error) bool) {
		if err := check(); err != nil {
			yield(Fight{}, err)
			return
		}
		played, err := Advance(start, Fired, chance)
		for yield(played, err) && err == nil && played.End == nil {
			played, err = Advance(played.Next(), Fired, chance)
		}
	}
}

// A battle is a Fight being played: the one place where it changes.
type battle struct {
	Fight
	dice resolve.Dice

	enemies []enemy // those that the side whose turn it is may attack
	targets int     // their fighters in the fight

	burst [resolve.MaxRate]roll.Throw // room for one fighter's shots
}

func (b *battle) advance(to resolve.Step) error {
	b.Muster()
	if b.End != nil { // the GM's call, after which only hands that are given are resolved
		if to == resolve.Resolved && b.Given == resolve.Dealt {
			b.Round = resolve.Resolve(b.Round)
		}
		return nil
	}
	b.End = b.Decision(b.LastGone)
	if b.End != nil {
		return nil
	}
	if err := b.takeSteps(to); err != nil || !b.HasTroops() {
		return err
	}
	if b.End != nil && b.End.Reason == resolve.NoDecision {
		b.End = nil // the last round's shots come first
	}
	if to == Fired && b.End == nil && b.Round.Finished() {
		return b.fire()
	}
	return nil
}

// takeSteps takes those of the first four steps that lie ahead.
func (b *battle) takeSteps(to resolve.Step) (err error) {
	if b.Unattended && b.Given == resolve.Dealt {
		b.askNobody()
	}
	for step := b.Given + 1; step <= min(to, resolve.Complicated) && err == nil; step++ {
		if step == resolve.Tracked {
			err = b.track()
		} else {
			err = b.Take(step, b.Without, b.dice)
		}
	}
	return err
}

// askNobody leaves an open obstacle to the side's own dice.
func (b *battle) askNobody() {
	for i := range b.Sides {
		if side := &b.Sides[i]; side.Attempt != nil && side.Attempt.Kind() == roll.Ask {
			side.Attempt = nil
		}
	}
}

// track rolls thinned teams, but leaves them whole in case the losses are corrected.
func (b *battle) track() error {
	whole := make([][]roll.Helper, 0, 8)
	for i := range b.Sides {
		whole = append(whole, b.Sides[i].Team.Helpers)
		b.Sides[i].Team.Helpers = b.helpers(i)
	}
	err := b.Take(resolve.Tracked, nil, b.dice)
	for i, helpers := range whole {
		b.Sides[i].Team.Helpers = helpers
	}
	return err
}
