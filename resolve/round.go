// Package resolve plays a skirmish: a running fight in which each side rolls
// Tracking, earns action cards, and takes its order, range and complications
// from the highest of them.
//
// A round is four steps: [Track], [Deal], [Resolve] and [Complicate]. Each takes
// a [Round] and returns a copy with more filled in, so play can begin at any
// step, with real dice or real cards. [Play] is all four, and [Attack] settles
// the shooting. Nothing is kept between calls, and all chance comes from a
// [Chance].
package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/roll"
)

// The lengths of a skirmish.
const (
	Open      = 0 // until the GM calls an end, or MaxRounds
	MaxRounds = 100
)

// MaxSides is the most sides that a skirmish can have.
const MaxSides = 6

// Rules are what the GM fixes for a whole skirmish.
type Rules struct {
	Trait        roll.Skill // the governing trait
	Rounds       int        // the length, or Open
	Ambush       bool       // a lone Joker ends the skirmish
	Advantage    bool       // a side may attack only a lower card, or none
	TwoLosesLead bool       // the two of clubs loses the lead even without a disaster
	Terrain      Terrain
	Edition      roll.Edition
}

// A Step is a stage of a round.
type Step int

// The steps, in the order they are taken.
const (
	Tracked Step = iota + 1
	Dealt
	Resolved
	Complicated
)

// A Round is one round of a skirmish, as far as it has been played.
type Round struct {
	Rules  Rules
	Number int // from 1
	Sides  []Side
	Step   Step // the last step taken, or 0
	End    *End // nil while the skirmish goes on
}

// A Side is one of the groups in a skirmish.
type Side struct {
	Name     Name
	Team     roll.Team   // the tracker and the helpers
	Mod      int         // the modifier for conditions, on every trait roll of this side
	Behind   int         // the round in which a lost lead hampers the tracker, or 0
	ModIn    map[int]int // more conditions, each in one round alone
	Gone     Ending      // why the side takes no more part, or empty
	Alliance int         // the same for sides that are allies, or 0 for one that has none

	// The steps fill these in, or the table does in their place.
	Tracking *roll.TeamResult // set by Track
	Cards    int              // set by Track, and read by Deal
	Hand     cards.Hand       // set by Deal, and read by Resolve
	Verdict  Verdict          // set by Resolve and Complicate
	Scene    Scene            // the words for the complication, set by Resolve
	Attempt  *roll.Trait      // what Complicate rolls in place of the tracker's dice
	Obstacle *roll.Result     // set by Complicate
}

// Absent reports whether the side was gone before its round was resolved.
func (s Side) Absent() bool { return s.Gone != "" && s.Verdict.Status == 0 }

// Conditions is the sum of the side's conditions in a round.
func (s *Side) Conditions(round int) int {
	if len(s.ModIn) == 0 { // This usual case spares a simulation the lookup.
		return s.Mod
	}
	return s.Mod + s.ModIn[round]
}

// Finished reports whether r is resolved and waits for no roll.
func (r *Round) Finished() bool {
	for i := range r.Sides {
		if r.Sides[i].Verdict.Status == Pending {
			return false
		}
	}
	return r.Step >= Resolved
}

// MoveOn turns a finished round into the next one, with only what carries over.
// It changes the Sides in place, and a simulation deals into each emptied Hand again.
func (r *Round) MoveOn() {
	for i := range r.Sides {
		side := &r.Sides[i]
		if !side.Team.HasDice() { // A total rolled at the table serves only once.
			side.Team = side.Team.Again()
		}
		side.Behind = Behind(r.Number, side.Behind, side.Verdict.LostLead)
		side.Tracking = nil
		side.Cards = 0
		side.Hand = side.Hand[:0]
		side.Verdict = Verdict{}
		side.Scene = Scene{}
		side.Attempt = nil
		side.Obstacle = nil
	}
	r.Number++
	r.Step = 0
	r.End = nil
}

// TurnOrder lists the sides' indexes by their highest cards, and those without one last.
func (r *Round) TurnOrder() []int {
	// This function is small enough to be inlined, so a simulation allocates nothing.
	return r.turnOrderIn(make([]int, 0, MaxSides))
}

func (r *Round) turnOrderIn(order []int) []int {
	for side := range r.Sides {
		order = append(order, side)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(r.Sides[b].Hand.Top(), r.Sides[a].Hand.Top())
	})
	return order
}

// Order lists the sides that hold a card, highest first.
func (r Round) Order() []Side {
	var order []Side
	for _, i := range r.TurnOrder() {
		if side := r.Sides[i]; len(side.Hand) > 0 && !side.Absent() {
			order = append(order, side)
		}
	}
	return order
}

// Enemies reports whether two sides, given by index, fight each other.
func (r *Round) Enemies(a, b int) bool {
	if a == b {
		return false
	}
	alliance := r.Sides[a].Alliance
	return alliance == 0 || alliance != r.Sides[b].Alliance
}

// Allies lists the other sides that a side does not fight.
func (r *Round) Allies(side int) (allies []int) {
	for other := range r.Sides {
		if other != side && !r.Enemies(side, other) {
			allies = append(allies, other)
		}
	}
	return allies
}

// Ally makes allies of two sides, and so of all their allies. It fails if that leaves no enemies.
func (r *Round) Ally(a, b int) error {
	alliance := cmp.Or(r.Sides[a].Alliance, a+1)
	for _, side := range append(r.Allies(b), a, b) {
		r.Sides[side].Alliance = alliance
	}
	if len(r.Allies(a)) == len(r.Sides)-1 {
		return errors.New("all the sides would be allies, with nobody to fight")
	}
	return nil
}

// MayAttack reports whether a side that is free to attack may choose this target.
func (r *Round) MayAttack(side, target int) bool {
	if !r.Enemies(side, target) || r.Sides[target].Gone != "" {
		return false
	}
	if !r.Rules.Advantage {
		return true
	}
	return hasAdvantage(r.Sides[side].Hand.Top(), r.Sides[target].Hand.Top())
}

// hasAdvantage reports whether the holder of one card may attack the holder of another.
// Only two sides without a card can be equal, and they may attack each other.
func hasAdvantage(card, over cards.Card) bool { return card >= over }

// An Ending is a way for a skirmish to be over.
type Ending string

// The endings. The GM may call GivesUp, Caught and Retreats. A single side is
// gone from a skirmish when it Retreats, is Beaten or has Left.
const (
	Ambush     Ending = "ambush"
	NoDecision Ending = "no-decision"
	GivesUp    Ending = "gives-up"
	Caught     Ending = "caught"
	Retreats   Ending = "retreats"
	Beaten     Ending = "beaten"
	Left       Ending = "left"
)

// An End says how a skirmish ended.
type End struct {
	Reason Ending
	Side   Name // who ambushed, or was the last to go; else empty
}

// Last reports whether no round can follow r.
func (r Round) Last() bool {
	if r.Number >= MaxRounds {
		return true
	}
	return r.Rules.Rounds != Open && r.Number >= r.Rules.Rounds
}

// ending is how the cards or the length end the skirmish in this round, or nil.
func (r *Round) ending() *End {
	if r.End != nil { // An end that is set already, such as the GM's call, stands.
		return r.End
	}
	for i := range r.Sides {
		if side := &r.Sides[i]; side.Verdict.Ambushes {
			return &End{Ambush, side.Name}
		}
	}
	if r.Finished() {
		return r.OutOfRounds()
	}
	return nil
}

// OutOfRounds is the ending of a last round that decides nothing, and nil for any earlier one.
func (r *Round) OutOfRounds() *End {
	if r.Last() {
		return &End{Reason: NoDecision}
	}
	return nil
}

// Present counts the sides that are not gone.
func (r *Round) Present() (sides int) {
	for i := range r.Sides {
		if r.Sides[i].Gone == "" {
			sides++
		}
	}
	return sides
}

// Contested reports whether two enemies are left to fight.
func (r *Round) Contested() bool {
	for a := range r.Sides {
		for b := range a {
			if r.Sides[a].Gone == "" && r.Sides[b].Gone == "" && r.Enemies(a, b) {
				return true
			}
		}
	}
	return false
}

// Holds reports whether a side holds the field: it is there, and no enemy is.
func (r *Round) Holds(side int) bool { return r.Sides[side].Gone == "" && !r.Contested() }

// Decision ends a skirmish that departures have left uncontested, in the name of
// the side that went last. It is nil for any other.
func (r *Round) Decision(lastGone int) *End {
	if r.Contested() || r.Present() == len(r.Sides) {
		return nil
	}
	return &End{r.Sides[lastGone].Gone, r.Sides[lastGone].Name}
}

// CheckDice fails unless every side can go on round after round without a
// roll at the table.
func (r Round) CheckDice() error {
	for _, side := range r.Sides {
		if side.Gone == "" && !side.Team.HasDice() {
			return fmt.Errorf(
				"%s=%s: this needs dice such as d8; a total or ask serves one round only",
				side.Name, side.Team)
		}
	}
	return nil
}
