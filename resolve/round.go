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
	"slices"

	"skirmish/cards"
	"skirmish/resolve/terrain"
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
	Trait     roll.Skill // the governing trait
	Rounds    int        // the length, or Open
	Ambush    bool       // a lone Joker ends the skirmish
	Advantage bool       // a side may attack only a lower card, or none
	Terrain   terrain.Terrain
	Edition   roll.Edition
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
	Step   Step // the last one taken, or 0
	End    *End // nil while the skirmish goes on
}

// A Side is one of the groups in a skirmish.
type Side struct {
	Name     Name
	Team     roll.Team   // the tracker and the helpers
	Mod      int         // conditions, on every trait roll of this side
	Behind   int         // the round in which a lost lead hampers the tracker, or 0
	ModIn    map[int]int // more conditions, each in one round alone
	Gone     Ending      // why the side takes no more part, or empty
	Alliance int         // the same for sides that are allies, or 0 for one that has none

	Tracking *roll.TeamResult // from Track
	Cards    int              // from Track, for Deal
	Hand     cards.Hand       // from Deal, for Resolve
	Verdict  Verdict          // from Resolve and Complicate
	Scene    terrain.Scene    // from Resolve: what the complication looks like
	Attempt  *roll.Trait      // for Complicate, in place of the tracker's dice
	Obstacle *roll.Result     // from Complicate
}

// Absent reports whether the side was gone before its round was resolved.
func (s Side) Absent() bool { return s.Gone != "" && s.Verdict.Status == 0 }

// Conditions is the sum of the side's conditions in a round.
func (s *Side) Conditions(round int) int {
	if len(s.ModIn) == 0 { // as it mostly is, and a lookup costs a simulation a call
		return s.Mod
	}
	return s.Mod + s.ModIn[round]
}

// Finished reports whether r is resolved and waits for no roll.
func (r Round) Finished() bool {
	return r.finished()
}

func (r *Round) finished() bool {
	for i := range r.Sides {
		if r.Sides[i].Verdict.Status == Pending {
			return false
		}
	}
	return r.Step >= Resolved
}

// Next is the round after a finished one, with only what carries over.
func (r Round) Next() Round {
	r.Sides = slices.Clone(r.Sides)
	r.MoveOn()
	for i := range r.Sides {
		r.Sides[i].Hand = nil
	}
	return r
}

// MoveOn is [Round.Next] in place. Each Hand is emptied, but keeps its memory.
func (r *Round) MoveOn() {
	for i := range r.Sides {
		side := &r.Sides[i]
		if !side.Team.HasDice() { // else it stays as it is, and the copy slows a simulation
			side.Team = side.Team.Again()
		}
		side.Behind = Behind(r.Number, side.Behind, side.Verdict.LostLead)
		side.Tracking, side.Cards, side.Hand, side.Verdict = nil, 0, side.Hand[:0], Verdict{}
		side.Scene, side.Attempt, side.Obstacle = terrain.Scene{}, nil, nil
	}
	r.Number, r.Step, r.End = r.Number+1, 0, nil
}
