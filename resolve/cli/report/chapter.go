package report

import (
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// A Chapter is what stood of one round.
type Chapter struct {
	Round           int
	Begun, Finished bool

	GapBefore   Gap
	Arrivals    []Group
	Cards       []Card
	HasAllCards bool // whether every side's card is known, and so who led
	Tolls       []Toll
	Fatigue     []FatigueChange
	Gone        []resolve.End
	GapAfter    Gap
	Say         []string
}

// A Gap is play that the notes lack. The zero Gap is none.
type Gap struct {
	Lacks  Lack
	Fallen []Group // all who were out at its end, unless another gap follows at once
}

// A Lack is the part of a round that is not in the notes.
type Lack string

// The parts.
const (
	LacksStart  Lack = "start"
	LacksMiddle Lack = "middle"
	LacksEnd    Lack = "end"
	LacksAll    Lack = "all"
)

// A Card is a side's highest, and what came of it.
type Card struct {
	Side     resolve.Name
	Card     cards.Card
	Trouble  Trouble
	Scene    string // the terrain's words for the trouble
	Obstacle string // its words for the obstacle, if the trouble is a disaster that has others
	LostLead bool

	IsOutranked bool // whether the rule of advantage left it nobody to attack
}

// A Trouble is a complication, as far as it has been played.
type Trouble string

// The troubles. A side that has none has the empty one.
const (
	Blocked  Trouble = "blocked"
	Obstacle Trouble = "obstacle" // an obstacle that is yet to be rolled for
	Cleared  Trouble = "cleared"
	Disaster Trouble = "disaster"
)

// Who is a unit, by names that stay the same from one result to the next. Without a
// Unit it is the whole side.
type Who struct{ Side, Unit resolve.Name }

// A Group is Count fighters of a unit that has Of in all.
type Group struct {
	Who
	Count, Of int
}

// GroupOf is so many of the unit at a place.
func GroupOf(f *fight.Fight, at fight.Place, count int) Group {
	unit := f.Unit(at)
	who := Who{Side: f.Sides[at.Side].Name, Unit: unit.Name}
	return Group{Who: who, Count: count, Of: unit.Count}
}

// A Toll is all that one round did to one unit.
type Toll struct {
	Who
	Of, Left int // its fighters, and those in the fight after the round

	Before        Mending // what was mended before any harm
	Falls, Wounds Harm
	After         Mending // what was mended after some harm
	Recovered     int     // the fighters whom the GM recorded as no longer Shaken

	Struck int // the hits that the GM decided
	Soaked int // those of them whose wounds were all soaked
	Shook  int // the fighters whom those hits Shook, unless they are players

	IsHit   bool // whether it has hits that are not settled
	Pending Harm // the wounds of those hits
}

// A FatigueChange is of all the units that went from one level of Fatigue to another.
type FatigueChange struct {
	From, To int
	Units    []Group
}

// A Mending counts fighters who are back in the fight, and wounds that are healed.
type Mending struct{ Back, Healed int }

// A Harm counts falls or wounds. Those that the GM recorded or decided have no attacker.
type Harm struct {
	Count int
	Dealt int // of those, how many the attackers caused
	By    []Who
}

// HarmBy is harm of which these attackers, if any are known, caused so much.
func HarmBy(count, dealt int, attackers []Who) Harm {
	if dealt <= 0 || len(attackers) == 0 {
		return Harm{Count: count}
	}
	return Harm{}.plus(Harm{Count: count, Dealt: dealt, By: attackers})
}

func (h Harm) plus(more Harm) Harm {
	sum := Harm{Count: h.Count + more.Count, Dealt: h.Dealt + more.Dealt, By: slices.Clone(h.By)}
	for _, who := range more.By {
		if !slices.Contains(sum.By, who) {
			sum.By = append(sum.By, who)
		}
	}
	return sum
}

// Suffer adds harm. A fighter who came back in this round and falls again has fallen once.
func (t *Toll) Suffer(falls, wounds Harm) {
	again := min(falls.Count, t.After.Back)
	t.After.Back -= again
	t.Falls = t.Falls.plus(falls)
	t.Falls.Count -= again
	t.Falls.Dealt = min(t.Falls.Dealt, t.Falls.Count)
	t.Wounds = t.Wounds.plus(wounds)
}

// Mend adds a mending, after whatever harm there has been.
func (t *Toll) Mend(more Mending) {
	mending := &t.Before
	if t.Falls.Count+t.Wounds.Count > 0 {
		mending = &t.After
	}
	mending.Back += more.Back
	mending.Healed += more.Healed
}

// IsEmpty reports whether there is nothing to tell.
func (t Toll) IsEmpty() bool {
	changes := t.Before.Back + t.Before.Healed + t.Falls.Count + t.Wounds.Count + t.Recovered
	return changes+t.Struck == 0 && !t.IsHit
}

// fellToSeveralCauses reports whether a lone fighter fell with some wounds
// from attackers, and some that the GM decided.
func (t Toll) fellToSeveralCauses() bool {
	return t.Of == 1 && t.Falls.Count > 0 && 0 < t.Wounds.Dealt && t.Wounds.Dealt < t.Wounds.Count
}

// lostItsLast reports whether all that happened to the number of a group is that its one survivor fell.
func (t Toll) lostItsLast() bool {
	return t.Of > 1 && t.Left == 0 && t.Falls.Count == 1 && t.Before.Back+t.After.Back == 0
}
