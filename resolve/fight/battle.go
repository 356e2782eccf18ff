package fight

import (
	"errors"
	"iter"
	"strconv"

	"skirmish/resolve"
	"skirmish/roll"
)

// Advance plays f up to a step, or until it must wait for the table or is over.
func Advance(f Fight, to resolve.Step, chance resolve.Chance) (Fight, error) {
	b := battle{Fight: f.clone(), chance: chance}
	if err := b.advance(to); err != nil {
		return Fight{}, err
	}
	if b.End != nil {
		b.aftermath()
	}
	b.dropSpentOrders()
	if err := b.checkAnswersWereTaken(); err != nil {
		return Fight{}, err
	}
	return b.Fight, nil
}

// Rounds plays round after round, with the players as Wild Cards, until the fight
// is over. It gives them one at a time, so that none need be kept, and stops after an error.
func Rounds(start Fight, chance resolve.Chance) iter.Seq2[Fight, error] {
	start.Asked = PlayOut
	return func(yield func(Fight, error) bool) {
		err := start.CheckDice()
		if start.Rules.Rounds == resolve.Open && !start.Rules.Ambush && !start.HasTroops() {
			err = errors.New("an open skirmish has no last round to play to: " +
				"give it a length, or allow an ambush")
		}
		if err != nil {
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

	// Real play has a chance, which gives each roll a stream of its own. A
	// simulation has one shared generator in its place, and nobody reads its log.
	chance resolve.Chance
	shared roll.Source

	enemies      []enemy // the units that the side whose turn it is may attack
	targets      int     // how many of their fighters are in the fight
	largestScale int     // the largest Scale among them, and at least 0

	burst [resolve.MaxRate]roll.Throw // room for one fighter's shots
}

// advance does what the line asks.
func (b *battle) advance(to resolve.Step) error {
	b.Muster()
	switch {
	case b.End != nil: // The GM has called it. Only resolve still tells what any hands mean.
		if to == resolve.Resolved && b.Stage == AfterDeal {
			b.Round = resolve.Resolve(b.Round)
		}
		return nil
	case b.Asked == Record:
		b.record()
		return nil
	}
	if b.Asked == Play && b.HasPendingHit() {
		// The program takes over a foe whose order has ended, and must know how he is.
		b.letHitsStandOn(func(u *Unit) bool { return !b.AttacksFromTable(u) })
		b.Depart()
	}
	if b.End = b.Decision(b.LastGone); b.End != nil {
		return nil
	}
	return b.play(to)
}

// play goes through the round from where it stands, up to a step.
func (b *battle) play(to resolve.Step) error {
	if b.Asked == PlayOut && b.Stage >= AfterDeal {
		b.stopAsking()
	}
	if b.Stage == BeforeRound {
		if err := b.track(); err != nil {
			return err
		}
		b.Stage = AfterTracking
	}
	if b.Stage == AfterTracking && to >= resolve.Dealt {
		if err := b.take(resolve.Dealt); err != nil {
			return err
		}
		b.Stage = AfterDeal
	}
	// A line has the cards but not what they mean, so these two steps are taken at any later stage too.
	for step := resolve.Resolved; step <= min(to, resolve.Complicated); step++ {
		if err := b.take(step); err != nil {
			return err
		}
	}
	if !b.HasTroops() {
		return nil
	}
	if b.End != nil && b.End.Reason == resolve.NoDecision {
		b.End = nil // The last round's shots come before that ending.
	}
	if to < Fired || b.End != nil || !b.Round.Finished() {
		return nil
	}
	return b.fire()
}

// stopAsking has each side roll its own dice for an obstacle that waited for the table.
func (b *battle) stopAsking() {
	for i := range b.Sides {
		if side := &b.Sides[i]; side.Attempt != nil && side.Attempt.Kind() == roll.Ask {
			side.Attempt = nil
		}
	}
}

// take takes one of the four steps of the house rule.
func (b *battle) take(step resolve.Step) (err error) {
	switch {
	case b.shared != nil:
		b.Simulate(step, b.Without, b.shared)
	case step == resolve.Tracked:
		b.Round, err = resolve.Track(b.Round, b.chance)
	case step == resolve.Dealt:
		b.Round, err = resolve.Deal(b.Round, b.Without, b.chance)
	case step == resolve.Resolved:
		b.Round = resolve.Resolve(b.Round)
	case step == resolve.Complicated:
		b.Round = resolve.Complicate(b.Round, b.chance)
	}
	return err
}

// track has each side track without the helpers that it has lost. It gets them
// back afterwards, since the GM may yet correct its losses.
func (b *battle) track() error {
	var all [resolve.MaxSides][]roll.Helper
	for i := range b.Sides {
		all[i] = b.Sides[i].Team.Helpers
		b.Sides[i].Team.Helpers = b.helpersLeft(i)
	}
	err := b.take(resolve.Tracked)
	for i := range b.Sides {
		b.Sides[i].Team.Helpers = all[i]
		if own := b.Forces[i].OwnDice; own != nil {
			b.Sides[i].Team = *own
		}
	}
	return err
}

// source is the stream of one fighter's rolls of one kind in this round.
func (b *battle) source(kind string, at Place, fighter int) roll.Source {
	if b.shared != nil {
		return b.shared
	}
	return b.ownStream(kind, at, fighter)
}

// ownStream stands apart so that source is inlined, which spares a simulation 1% of its work.
func (b *battle) ownStream(kind string, at Place, fighter int) roll.Source {
	side, unit := b.Sides[at.Side].Name.Key(), b.Unit(at).Name.Key()
	return b.chance.InRound(b.Number, kind, side, unit, strconv.Itoa(fighter))
}

// Replays plays a fight to its end over and over, for a simulation. The players
// are Wild Cards, every roll comes from src, and every side must have dice.
//
// It gives each last round without the aftermath, and always in the same memory:
// with new memory for each fight, a simulation takes half as long again.
func Replays(start Fight, src roll.Source) iter.Seq[*Fight] {
	start.Asked = PlayOut
	return func(yield func(*Fight) bool) {
		b := battle{Fight: start.clone(), shared: src}
		for i := range b.Sides {
			// Cards are dealt into the hand's memory, which must not be the caller's.
			b.Sides[i].Hand = nil
		}
		for {
			b.restart(&start)
			for {
				// With dice for all and no typed hits, play can neither fail nor wait.
				_ = b.advance(Fired)
				if b.End != nil {
					break
				}
				b.MoveOn()
				b.clearOrders()
				b.Log.empty()
			}
			if !yield(&b.Fight) {
				return
			}
		}
	}
}

// restart copies start into the memory that b has.
func (b *battle) restart(start *Fight) {
	b.Log.empty()
	sides, forces, log := b.Sides, b.Forces, b.Log
	b.Fight = *start
	b.Sides, b.Forces, b.Log = sides, forces, log
	for i := range sides {
		hand := append(sides[i].Hand[:0], start.Sides[i].Hand...)
		sides[i] = start.Sides[i]
		sides[i].Hand = hand
		forces[i].Holds = start.Forces[i].Holds
		for j := range forces[i].Units {
			forces[i].Units[j].Condition = start.Forces[i].Units[j].Condition
		}
	}
}
