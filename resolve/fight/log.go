package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// A Log is what one command's play did, in order.
type Log struct {
	Turns       []int // the sides that took their turns
	Recoveries  []UnitRoll
	Recovered   []Place // the Shaken players who were given a hit, and so must have recovered
	BeganShaken []Place // those at the table who were Shaken as their turn began
	Shots       []Shot
	WastedHits  []WastedHit
	Held        []Place // the units that could have attacked, but held their fire
	Morales     []UnitRoll
	Fearless    []Place // the units that kept their side in the fight without a morale roll
	Bennies     []Benny

	// WillRecover has the rolls with which the turn that is waited for will begin, for the Extras who are
	// played by hand. The GM must know them now, though they count only once that turn is played.
	WillRecover []UnitRoll

	hits []Hit // the memory that the shots' Hit fields point into
}

// empty clears the log, and keeps its memory for the next round.
func (l *Log) empty() {
	l.Turns = l.Turns[:0]
	l.Recoveries = l.Recoveries[:0]
	l.Shots = l.Shots[:0]
	l.hits = l.hits[:0]
	l.WastedHits = l.WastedHits[:0]
	l.Held = l.Held[:0]
	l.Morales = l.Morales[:0]
	l.Fearless = l.Fearless[:0]
	l.Bennies = l.Bennies[:0]
}

// A Benny is one that a side's Joker brought to a Wild Card.
type Benny struct {
	Joker int // the side that drew the Joker
	To    Place
}

// A UnitRoll is a Spirit roll: to recover from Shaken, or for morale.
type UnitRoll struct {
	By Place
	Roll
}

// A Shot is one attack on one fighter.
type Shot struct {
	By, At  Place
	Fighter int  // which of the unit's attackers, from 0
	Typed   bool // whether it is a player's hit or the GM's, which has no Roll
	Named   bool // whether that player was named; if not, By has only a side
	Melee   bool
	// With is nil for a typed hit, unless its player is named and has just one weapon that reaches.
	With      *Weapon
	Roll      Roll
	Outcome   resolve.Outcome
	Toughness int // the target's, after AP; 0 for a player whose Toughness is not given
	WasShaken bool
	Hit       *Hit // nil after a miss

	leaders ability.Set // the leaders' abilities that add to the target's Toughness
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
	Abilities   ability.Set // the abilities that changed the harm

	// These are for a player at the table. They take this command's earlier hits as unsoaked.
	InAll           int  // the player's wounds with this hit and all earlier ones
	UnlessRecovered bool // whether it wounds only if the player has not recovered from Shaken
	ForEarlierHit   bool // whether it wounds only because a pending hit has Shaken him
}

// Damage is the damage roll with every die.
func (h *Hit) Damage() roll.DamageResult {
	return h.throw.Result(roll.Modifier{Value: h.joker, Reason: resolve.ForJoker})
}

// A WastedHit is a typed hit whose target had fallen before it landed.
type WastedHit struct {
	Side int
	TypedHit
}

// ShotsBy lists the shots of one side, or with the side of [GM] the hits of the strikes.
func (l *Log) ShotsBy(side int) []Shot {
	isByOther := func(s Shot) bool { return s.By.Side != side }
	return slices.DeleteFunc(slices.Clone(l.Shots), isByOther)
}
