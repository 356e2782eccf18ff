package notes

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Mark is the data of one result, for a recap. It is a stored format: a field
// may be added, but any other change needs a new version. So it has types of its own,
// all in this file, which no change to the rules or the reports can touch.
type Mark struct {
	Seed    resolve.Seed `json:"seed"`
	Began   Point        `json:"began"`
	New     bool         `json:"new,omitempty"`
	Builtin bool         `json:"builtin,omitempty"` // whether its names have built-in translations
	Rounds  int          `json:"rounds"`
	Edition roll.Edition `json:"edition,omitempty"`
	Say     []string     `json:"say,omitempty"`

	Idle       bool   `json:"idle,omitempty"`       // whether the command took no step
	Unattended bool   `json:"unattended,omitempty"` // whether the program rolled for the players
	Cards      []Card `json:"cards,omitempty"`
	Turns      []Turn `json:"turns,omitempty"`
	Struck     []Hits `json:"struck,omitempty"` // the hits that the GM decided

	// These fields are as they stand after the result.
	Sides      []Side   `json:"sides"`
	Finished   bool     `json:"finished,omitempty"`    // whether the round is finished
	TurnsAfter int      `json:"turns_after,omitempty"` // counted as Point.Turns is
	Wanted     Wanted   `json:"wanted"`
	End        *End     `json:"end,omitempty"`
	Next       []string `json:"next,omitempty"`
	Look       []string `json:"look,omitempty"` // the flags that the printed next: line has after those
}

// A Point is how far play had got.
type Point struct {
	Round int `json:"round"`
	Step  int `json:"step,omitempty"` // the last step that had been taken
	Open  int `json:"open,omitempty"` // the obstacles that were yet to be rolled for

	// Turns is 0 before the fire has begun, and then one more than the turns taken.
	Turns int `json:"turns,omitempty"`
	// Recorded counts the lines of this round that had only recorded.
	Recorded int `json:"recorded,omitempty"`
}

// compare orders points by how far play had got. Fewer open obstacles means further on.
func (p Point) compare(q Point) int {
	return cmp.Or(
		p.Round-q.Round,
		p.Step-q.Step,
		p.Turns-q.Turns,
		q.Open-p.Open,
		p.Recorded-q.Recorded,
	)
}

// A Card is the highest card of a side that the result has judged, and what came of it.
type Card struct {
	Side     resolve.Name `json:"side"`
	Card     string       `json:"card"` // written as on a command line
	Trouble  Trouble      `json:"trouble,omitempty"`
	Scene    string       `json:"scene,omitempty"` // the terrain's words for the trouble
	LostLead bool         `json:"lost_lead,omitempty"`

	Obstacle    string `json:"obstacle,omitempty"`  // the words for what led to a disaster that has its own
	IsOutranked bool   `json:"outranked,omitempty"` // whether it had no advantage over anyone
}

// A Turn is what one side did.
type Turn struct {
	Side     resolve.Name `json:"side"`
	Disaster bool         `json:"disaster,omitempty"`
	Mishap   string       `json:"mishap,omitempty"` // the terrain's words for the disaster
	Attacked bool         `json:"attacked,omitempty"`
	Hits     []Hits       `json:"hits,omitempty"`
}

// Hits are the hits of one unit on another. Player and By are both empty if the GM
// typed the hits under the side's name. They are also empty in a mark older than By,
// where one entry has the hits of the whole side.
type Hits struct {
	Player resolve.Name `json:"player,omitempty"`
	By     resolve.Name `json:"by,omitempty"` // a unit that is no player
	On     Place        `json:"on"`
	Count  int          `json:"count"`
	Out    int          `json:"out,omitempty"`
	// Wounds counts those that put nobody out. A player's are counted before Soak.
	Wounds int `json:"wounds,omitempty"`
	// Soaked counts the hits whose wounds the program soaked. Only the GM's hits have it.
	Soaked int `json:"soaked,omitempty"`
	// Shook counts the fighters who became Shaken. Only the GM's hits have it, and not on a player.
	Shook int `json:"shook,omitempty"`
}

// A Side is a side with its troops.
type Side struct {
	Name     resolve.Name   `json:"name"`
	Gone     resolve.Ending `json:"gone,omitempty"`
	Alliance int            `json:"alliance,omitempty"`
	Behind   int            `json:"behind,omitempty"` // the round that a lost lead will hamper
	Aim      Aim            `json:"aim,omitzero"`
	Units    []Unit         `json:"units"`
}

// A Unit is a unit without its stats.
type Unit struct {
	Name    resolve.Name `json:"name"`
	Kind    Kind         `json:"kind,omitempty"`
	Count   int          `json:"count"`
	Arrives int          `json:"arrives,omitempty"` // the round, or 0 for one there from the start
	Size    int          `json:"size,omitempty"`
	Absent  bool         `json:"absent,omitempty"`
	Parts
	Aftermath [3]int `json:"aftermath,omitzero"` // dead, wounded and fit
	Pending   Blow   `json:"pending,omitzero"`   // the sum of the pending hits

	// PendingHits has the wounds of each pending hit. A mark without it has them all as one.
	PendingHits []int `json:"hits,omitempty"`
	// HitBy has the attacker of each pending hit that this result added. Those hits come last.
	HitBy []Attacker `json:"hit_by,omitempty"`
	// Landed has the wounds that were left of each hit that this result's line settled.
	Landed []int `json:"landed,omitempty"`

	Aim     Aim        `json:"aim,omitzero"`
	HoldsIn int        `json:"holds_in,omitempty"`
	Mods    []Modifier `json:"mods,omitempty"`
}

// An Attacker is a unit, or a side if the GM typed the hit under its name.
// The zero Attacker is the GM.
type Attacker struct {
	Side resolve.Name `json:"side,omitempty"`
	Unit resolve.Name `json:"unit,omitempty"`
}

// Parts are [fight.Parts], of which a mark leaves out those that are 0.
type Parts struct {
	Out     int `json:"out,omitempty"`
	Shaken  int `json:"shaken,omitempty"`
	Wounds  int `json:"wounds,omitempty"`
	Bennies int `json:"bennies,omitempty"`
	Fatigue int `json:"fatigue,omitempty"`
}

// A Blow is a hit on a player that is yet to be settled.
type Blow struct {
	Shaken bool `json:"shaken,omitempty"`
	Wounds int  `json:"wounds,omitempty"`
}

// An End is how the fight ended.
type End struct {
	Reason resolve.Ending `json:"reason"`
	Side   resolve.Name   `json:"side,omitempty"`
}

// An Aim is a standing order of a side or a unit. The zero Aim is no order.
type Aim struct {
	None   bool   `json:"none,omitempty"`
	Target *Place `json:"target,omitempty"`
}

// A Modifier is a unit's own, for one round or without a Round for all.
type Modifier struct {
	Value int `json:"value"`
	Round int `json:"round,omitempty"`
}

// A Place finds a unit by its index, and that of its side.
type Place struct {
	Side int `json:"Side"`
	Unit int `json:"Unit"`
}

// A Kind says who rolls for a unit.
type Kind int

// The kinds of unit.
const (
	Extra    Kind = 0
	WildCard Kind = 1
	Player   Kind = 2
)

// A Trouble is a complication, as far as it has been played.
type Trouble string

// The troubles. A side that has none has the empty one.
const (
	Blocked  Trouble = "blocked"
	Obstacle Trouble = "obstacle" // one that is yet to be rolled for
	Cleared  Trouble = "cleared"
	Disaster Trouble = "disaster"
)

// A Need is what a result waits for.
type Need string

// The needs. A fight that is over has the empty one.
const (
	Tracking     Need = "tracking"
	ObstacleRoll Need = "obstacle"
	Damage       Need = "damage"
	Harm         Need = "harm"
)

// Wanted is what a result asks of the table. [line.Wanted] explains its fields.
type Wanted struct {
	Need     Need       `json:"need,omitempty"`
	Sides    []int      `json:"sides,omitempty"`
	Examples []Example  `json:"examples,omitempty"`
	Trait    roll.Skill `json:"trait"`
	Modifier int        `json:"modifier,omitempty"`
	Hit      []Place    `json:"hit,omitempty"`
	Shaken   []Place    `json:"shaken,omitempty"`
	Shooter  []Place    `json:"shooter,omitempty"`
	ByHand   []Place    `json:"by_hand,omitempty"`
	Target   []Place    `json:"target,omitempty"`
}

// An Example is an answer that would do for a side.
type Example struct {
	Side  int    `json:"side"`
	Value string `json:"value"`
}
