package fight

import (
	"iter"

	"skirmish/resolve"
	"skirmish/roll"
)

// Replays plays an unattended fight to its end, over and over, with every roll
// from src. It gives each last round in the same memory, without the aftermath.
// It stops at once if a side lacks dice.
func Replays(start Fight, src roll.Source) iter.Seq[*Fight] {
	return func(yield func(*Fight) bool) {
		b := battle{Fight: start.clone(), dice: resolve.Dice{Shared: src}}
		for i := range b.Sides {
			b.Sides[i].Hand = nil // which must not be the caller's, since it is dealt into
		}
		for ready := start.Unattended && start.CheckDice() == nil; ready; ready = yield(&b.Fight) {
			b.restart(&start)
			// With all dice known and no typed hits, play can neither fail nor wait.
			for _ = b.advance(Fired); b.End == nil; _ = b.advance(Fired) {
				b.MoveOn()
				b.clearOrders()
				b.empty()
			}
		}
	}
}

// restart is start.clone, into the memory that b has.
func (b *battle) restart(start *Fight) {
	b.empty()
	sides, forces, log := b.Sides, b.Forces, b.Log
	b.Fight = *start
	b.Sides, b.Forces, b.Log = sides, forces, log
	for i := range sides {
		hand := append(sides[i].Hand[:0], start.Sides[i].Hand...)
		sides[i] = start.Sides[i]
		sides[i].Hand, forces[i].Holds = hand, start.Forces[i].Holds
		for j := range forces[i].Units {
			forces[i].Units[j].Condition = start.Forces[i].Units[j].Condition
		}
	}
}
