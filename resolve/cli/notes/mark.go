package notes

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// A Mark is the data of one result, for a recap. It is a stored format: a field
// may be added, but any other change needs a new version.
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
	Sides      []Side      `json:"sides"`
	Finished   bool        `json:"finished,omitempty"`    // whether the round is finished
	TurnsAfter int         `json:"turns_after,omitempty"` // counted as Point.Turns is
	Wanted     line.Wanted `json:"wanted"`
	End        *End        `json:"end,omitempty"`
	Next       []string    `json:"next,omitempty"`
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

// PointOf is where a command begins that plays on from a fight. Open counts the
// obstacles that its line left open before any answer.
func PointOf(command line.Command, start *fight.Fight, open int) Point {
	return Point{Round: start.Number, Step: int(command.From()), Open: open, Turns: turnsOf(start)}
}

func turnsOf(f *fight.Fight) int {
	if !f.InMidFire() {
		return 0
	}
	return len(f.HadTurns()) + 1
}

// A Card is the highest card of a side that the result has judged, and what came of it.
type Card struct {
	Side     resolve.Name   `json:"side"`
	Card     string         `json:"card"` // written as on a command line
	Trouble  report.Trouble `json:"trouble,omitempty"`
	Scene    string         `json:"scene,omitempty"` // the terrain's words for the trouble
	LostLead bool           `json:"lost_lead,omitempty"`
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
	On     fight.Place  `json:"on"`
	Count  int          `json:"count"`
	Out    int          `json:"out,omitempty"`
	// Wounds counts those that put nobody out. A player's are counted before Soak.
	Wounds int `json:"wounds,omitempty"`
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
	Kind    fight.Kind   `json:"kind,omitempty"`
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

// MarkOf makes the mark of a result. The caller fills in what only the command knows:
// Seed, Began and Builtin.
func MarkOf(r report.Round) Mark {
	m := Mark{
		New:        r.IsNew,
		Rounds:     r.Rules.Rounds,
		Edition:    r.Rules.Edition,
		Say:        r.Say,
		Finished:   r.Finished(),
		Wanted:     line.WantedBy(&r.Fight),
		Next:       r.Next,
		Idle:       r.Step == 0,
		Unattended: r.Asked == fight.PlayOut,
		TurnsAfter: turnsOf(&r.Fight),
		Struck:     struckIn(&r.Fight),
	}
	for _, side := range r.Turns {
		m.Turns = append(m.Turns, turnOf(r, side))
	}
	for i, side := range r.Sides {
		m.Sides = append(m.Sides, Side{
			Name:     side.Name,
			Gone:     side.Gone,
			Alliance: side.Alliance,
			Behind:   behind(&r.Fight, side),
			Aim:      aimOf(r.Forces[i].Aim),
			Units:    unitsOf(&r.Fight, i),
		})
		if side.Verdict.Status != 0 {
			m.Cards = append(m.Cards, cardOf(side))
		}
	}
	if r.End != nil {
		m.End = &End{r.End.Reason, r.End.Side}
	}
	return m
}

// behind is the round in which a side has yet to feel a lost lead, or 0.
func behind(f *fight.Fight, side resolve.Side) int {
	lostLead := side.Verdict.LostLead
	switch {
	case f.End != nil || side.Gone != "":
		return 0
	case f.Finished():
		return resolve.Behind(f.Number, side.Behind, lostLead)
	case lostLead && !f.Last(): // The round is still open, but the lead is lost already.
		return resolve.Behind(f.Number, side.Behind, lostLead)
	case side.Behind < f.Number:
		return 0
	}
	return side.Behind
}

func cardOf(side resolve.Side) Card {
	verdict := side.Verdict
	card := Card{
		Side:     side.Name,
		Card:     side.Hand.Top().String(),
		Scene:    side.Scene.Text,
		LostLead: verdict.LostLead,
	}
	switch {
	case verdict.Status == resolve.Blocked:
		card.Trouble = report.Blocked
	case verdict.Status == resolve.Pending:
		card.Trouble = report.Obstacle
	case verdict.Status == resolve.Disaster:
		card.Trouble = report.Disaster
		card.Scene = cmp.Or(side.Scene.Disaster, side.Scene.Text)
	case verdict.Complication == resolve.Obstacle:
		card.Trouble = report.Cleared
	}
	return card
}

func turnOf(r report.Round, side int) Turn {
	shots := r.ShotsBy(side)
	turn := Turn{
		Side:     r.Sides[side].Name,
		Disaster: r.Sides[side].Verdict.Status == resolve.Disaster,
		Attacked: len(shots) > 0 || r.Forces[side].Answered,
	}
	if turn.Disaster {
		turn.Mishap = cardOf(r.Sides[side]).Scene
	}
	for _, shot := range shots {
		if shot.Hit == nil {
			continue
		}
		hit := hitOf(shot)
		switch by := r.Unit(shot.By); {
		case shot.Typed && !shot.Named:
		case by.Kind == fight.Player:
			hit.Player = by.Name
		default:
			hit.By = by.Name
		}
		// A recap has no use for a harmless hit, unless it counts in a player's score.
		if hit.Player != "" || hit.Out+hit.Wounds > 0 {
			turn.Hits = withHit(turn.Hits, hit)
		}
	}
	for _, wasted := range r.WastedHits {
		if wasted.Side == side && wasted.By != nil {
			target := *cmp.Or(wasted.Target, wasted.By)
			hit := Hits{Player: r.Unit(*wasted.By).Name, On: target, Count: 1}
			turn.Hits = withHit(turn.Hits, hit)
		}
	}
	return turn
}

func struckIn(f *fight.Fight) (struck []Hits) {
	for _, shot := range f.ShotsBy(fight.GM.Side) {
		hit := hitOf(shot)
		becameShaken := shot.Hit.Shaken && !shot.WasShaken
		if becameShaken && !f.AtTable(f.Unit(shot.At)) {
			hit.Shook = 1
		}
		struck = withHit(struck, hit)
	}
	return struck
}

// hitOf is what a shot that hit did, without its attacker.
func hitOf(shot fight.Shot) Hits {
	if shot.Hit.Out {
		return Hits{On: shot.At, Count: 1, Out: 1}
	}
	return Hits{On: shot.At, Count: 1, Wounds: max(shot.Hit.Wounds, shot.Hit.Adds)}
}

// withHit adds a hit to a list that has one entry for each attacker and target.
func withHit(list []Hits, hit Hits) []Hits {
	i := slices.IndexFunc(list, func(h Hits) bool {
		return h.Player == hit.Player && h.By == hit.By && h.On == hit.On
	})
	if i < 0 {
		return append(list, hit)
	}
	list[i].Count += hit.Count
	list[i].Out += hit.Out
	list[i].Wounds += hit.Wounds
	list[i].Shook += hit.Shook
	return list
}

func unitsOf(f *fight.Fight, side int) (units []Unit) {
	for i, u := range f.Forces[side].Units {
		unit := Unit{
			Name:      u.Name,
			Kind:      u.Kind,
			Count:     u.Count,
			Absent:    u.Absent,
			Parts:     Parts(u.Parts),
			Size:      u.Size,
			Aftermath: [...]int{u.Aftermath.Dead, u.Aftermath.Wounded, u.Aftermath.Fit},
			Pending:   Blow{Shaken: len(u.Pending) > 0, Wounds: u.Pending.Wounds()},
			HitBy:     attackersOf(f, fight.Place{Side: side, Unit: i}),
			Landed:    u.Landed,
			Aim:       aimOf(u.Aim),
			HoldsIn:   u.HoldsIn,
		}
		for _, mod := range u.Mods {
			unit.Mods = append(unit.Mods, Modifier(mod))
		}
		for _, blow := range u.Pending {
			unit.PendingHits = append(unit.PendingHits, blow.Wounds)
		}
		if u.Arrives > 1 {
			unit.Arrives = u.Arrives
		}
		units = append(units, unit)
	}
	return units
}

// attackersOf lists who made each hit that a result has left pending on a player.
func attackersOf(f *fight.Fight, player fight.Place) (attackers []Attacker) {
	for _, shot := range f.Shots {
		if shot.At != player || shot.Hit == nil || !shot.Hit.Shakes {
			continue
		}
		if shot.By.Side == fight.GM.Side {
			attackers = append(attackers, Attacker{})
			continue
		}
		attacker := Attacker{Side: f.Sides[shot.By.Side].Name}
		if shot.Named || !shot.Typed {
			attacker.Unit = f.Unit(shot.By).Name
		}
		attackers = append(attackers, attacker)
	}
	return attackers
}
