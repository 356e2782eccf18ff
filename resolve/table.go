package resolve

import (
	"slices"

	"skirmish/cards"
	"skirmish/resolve/terrain"
)

// A Range is how far a side is from the enemy.
type Range int

// The ranges, from the farthest.
const (
	NoRange Range = iota // the side has no card
	Out
	Long
	Medium
	Short // or melee
)

func (r Range) String() string { return [...]string{"none", "out", "long", "medium", "short"}[r] }

// Reaches reports whether an attack can be made at this range.
func (r Range) Reaches() bool { return r >= Long }

// AllowsMelee reports whether a hand weapon reaches at this range.
func (r Range) AllowsMelee() bool { return r == Short }

// A Complication is the trouble that a club brings.
type Complication int

// The complications.
const (
	NoComplication Complication = iota
	Obstacle                    // roll, or meet disaster
	SightBlocked                // no action, and no roll
)

func (c Complication) String() string { return [...]string{"none", "obstacle", "blocked"}[c] }

// A Row says what the ranks from Low to High mean as a side's highest card.
type Row struct {
	Low, High cards.Rank
	Range     Range
	Penalty   int          // on attacks
	Club      Complication // if the card is a club
	Obstacle  int          // the modifier of the obstacle roll
	RisksLead bool         // a disaster also loses the lead
}

var table = [...]Row{
	{Low: 2, High: 2, Range: Out, Club: Obstacle, Obstacle: -4, RisksLead: true},
	{Low: 3, High: 10, Range: Long, Penalty: -4, Club: Obstacle, Obstacle: -2},
	{Low: cards.Jack, High: cards.Queen, Range: Medium, Penalty: -2, Club: Obstacle},
	{Low: cards.King, High: cards.Joker, Range: Short, Club: SightBlocked},
}

// Table lists the rows of the range and complication table, from the lowest.
func Table() []Row { return slices.Clone(table[:]) }

// rowOf gives the zero Row for no card.
func rowOf(card cards.Card) Row {
	rank := card.Rank()
	for i := range table {
		if table[i].Low <= rank && rank <= table[i].High {
			return table[i]
		}
	}
	return Row{}
}

// JokerBonus is what a Joker adds to its side's trait and damage rolls.
const JokerBonus = 2

func jokerBonus(card cards.Card) int {
	if card.Rank() == cards.Joker {
		return JokerBonus
	}
	return 0
}

// scene takes no chance, so that every step names the same obstacle. The rank
// keeps two sides apart, and the round keeps one card from repeating itself.
func (r *Round) scene(complication Complication, card cards.Card) terrain.Scene {
	const obstacleRanks, blockRanks = int(cards.Queen - 1), 2
	ground, turn := &r.Rules.Terrain, r.Number-1
	switch {
	case complication == Obstacle && len(ground.Obstacles) >= obstacleRanks+5: // five rounds would never reach its end
		return ground.Obstacles.Pick(int(card.Rank()-2) + turn*obstacleRanks)
	case complication == Obstacle:
		return ground.Obstacles.Pick(int(card.Rank()-2) + turn)
	case complication == SightBlocked && len(ground.Blocks) >= 2*blockRanks: // two rounds in a row need share none
		return ground.Blocks.Pick(int(card.Rank()-cards.King) + turn*blockRanks)
	case complication == SightBlocked: // uneven steps, so that no two cards always share one
		return ground.Blocks.Pick(int(card.Rank()-cards.King) + turn*(turn+1)/2)
	}
	return terrain.Scene{}
}
