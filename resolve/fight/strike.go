package fight

import (
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Strike is harm that the GM decides for one unit, such as a blast or a fall. Its hits
// fall on different fighters while there are any. They have only Damage, AP and Heavy.
type Strike struct {
	At   Place
	Hits []TypedHit
}

// GM stands in the place of the attacker for the hits of a [Strike].
var GM = Place{Side: -1}

// record lands any strikes, and plays nothing else. What is recorded may decide the
// skirmish, but its end waits for as long as a hit on a player is pending.
func (b *battle) record() {
	if b.Stage >= AfterDeal {
		b.judgeCardsWithoutDice()
	}
	landed := map[Place]int{}
	for _, strike := range b.Strikes {
		b.landStrike(strike, landed[strike.At])
		landed[strike.At] += len(strike.Hits)
	}
	if !b.HasPendingHit() {
		b.End = b.Decision(b.LastGone)
	}
	switch {
	case b.End != nil && b.Stage > AtTurn:
		b.Stage = AfterDeal
	case b.End == nil && b.Round.Finished():
		b.findNextTurn()
	}
}

// findNextTurn stops at the turn that comes next, if that waits for the table.
func (b *battle) findNextTurn() {
	order := b.TurnOrder()
	for _, side := range order[b.resumesAt(order):] {
		if b.Sides[side].Gone == "" {
			b.stopsAtTurnOf(side)
			return
		}
	}
}

// judgeCardsWithoutDice resolves the hands with the obstacle rolls that the line has. Any
// that the program would roll, and any end that the cards bring, are left to the next line.
func (b *battle) judgeCardsWithoutDice() {
	given := slices.Clone(b.Sides)
	for i := range b.Sides {
		if b.Sides[i].ObstacleTrait().HasDice() {
			b.Sides[i].Attempt = new(roll.Trait) // This asks for a total, so nothing is rolled.
		}
	}
	b.Round = resolve.Complicate(b.Round, b.chance)
	b.End = nil
	for i := range b.Sides {
		b.Sides[i].Attempt = given[i].Attempt
	}
}

// landStrike lands the hits of a strike, after so many others on its unit. Each has a stream
// of its own, which depends on its line and its unit, but on no other unit's hits.
func (b *battle) landStrike(strike Strike, earlier int) {
	rank := make([]fighter, b.Unit(strike.At).InFight())
	kind := "hit " + strconv.Itoa(b.LinesRecorded)
	for i, hit := range strike.Hits {
		if len(rank) == 0 {
			b.WastedHits = append(b.WastedHits, WastedHit{GM.Side, hit})
			continue
		}
		src := b.source(kind, strike.At, earlier+i)
		rank = b.landOnOneOf(rank, strike.At, &GM, src, func(picked int) *Shot {
			return b.landTypedHit(GM.Side, hit, strike.At, picked, src)
		})
	}
}
