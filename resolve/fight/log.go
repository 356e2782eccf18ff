package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// A Log is what one command's play did, in order.
type Log struct {
	Turns      []int // the sides that took theirs
	Recoveries []UnitRoll
	Recovered  []Place // the Shaken players who were given a hit, and so must have recovered
	Shots      []Shot
	WastedHits []WastedHit
	Morales    []UnitRoll
	Fearless   []Place // those who held their side without a morale roll
	Bennies    []Benny

	hits []Hit // that the shots point to
}

// empty keeps the log's memory for the next round.
func (l *Log) empty() {
	l.Turns, l.Recoveries, l.Shots, l.hits = l.Turns[:0], l.Recoveries[:0], l.Shots[:0], l.hits[:0]
	l.WastedHits, l.Morales, l.Fearless, l.Bennies = l.WastedHits[:0], l.Morales[:0], l.Fearless[:0], l.Bennies[:0]
}

// A Benny is one that a side's Joker brought to a Wild Card.
type Benny struct {
	Joker int
	To    Place
}

// A UnitRoll is a Spirit roll: to recover from Shaken, or for morale.
type UnitRoll struct {
	By Place
	Roll
}

// A Shot is one attack on one fighter.
type Shot struct {
	By, At    Place
	Fighter   int  // which of the unit's attackers, from 0
	Typed     bool // a player's hit: it has no Roll, and By has only a side
	Named     bool // unless that player was named
	Melee     bool
	With      *Weapon // nil for a typed hit, unless its player is named and has just one that reaches
	Roll      Roll
	Outcome   resolve.Outcome
	Toughness int // after AP; 0 for a player that gives none
	WasShaken bool
	Hit       *Hit // nil after a miss

	leaders ability.Set // those that add to its Toughness
}

// A Hit is the damage of a shot and what it did. For a player at the table
// that is what it would do before Soak, and none of it is recorded.
type Hit struct {
	throw roll.DamageThrow
	joker int
	heavy bool

	AP          int
	Soaks       bool
	Soak        Roll
	Threatened  int // the wounds before Soak
	Wounds      int
	Shaken, Out bool
	Abilities   ability.Set // those that bore on its harm

	// For a player at the table, taken after this command's earlier hits with none soaked.
	Adds            int  // its wounds
	InAll           int  // those with all earlier ones
	UnlessRecovered bool // it wounds only because the player is Shaken, who may have recovered since
	Shakes          bool
}

// Damage is the damage roll with every die.
func (h *Hit) Damage() roll.DamageResult {
	return h.throw.Result(roll.Modifier{Value: h.joker, Reason: resolve.ForJoker})
}

// A WastedHit is a typed hit that went astray: its target had fallen before it landed.
type WastedHit struct {
	Side int
	TypedHit
}

// ShotsBy lists the shots of one side.
func (l *Log) ShotsBy(side int) []Shot {
	return slices.DeleteFunc(slices.Clone(l.Shots), func(s Shot) bool { return s.By.Side != side })
}
