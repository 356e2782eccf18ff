package notes

import (
	"cmp"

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
	Builtin bool         `json:"builtin,omitempty"` // so its names have translations
	Rounds  int          `json:"rounds"`
	Edition roll.Edition `json:"edition,omitempty"`
	Say     []string     `json:"say,omitempty"`

	Turns []Turn `json:"turns,omitempty"`

	// As they stand after the result.
	Sides    []Side      `json:"sides"`
	Finished bool        `json:"finished,omitempty"` // the round is
	Wanted   line.Wanted `json:"wanted"`
	End      *End        `json:"end,omitempty"`
	Next     []string    `json:"next,omitempty"`
}

// A Point is how far play had got.
type Point struct {
	Round int `json:"round"`
	Step  int `json:"step,omitempty"`  // the last that had been taken
	Open  int `json:"open,omitempty"`  // obstacles that were yet to be rolled for
	Turns int `json:"turns,omitempty"` // 0 before the fire has begun, and then one more than were taken

	Recorded int `json:"recorded,omitempty"` // the lines of this round that had only recorded
}

func (p Point) compare(q Point) int {
	return cmp.Or(p.Round-q.Round, p.Step-q.Step, p.Turns-q.Turns, q.Open-p.Open, p.Recorded-q.Recorded)
}

// PointOf is where a command begins that plays on from a fight. Open counts the
// obstacles that its line left open before any answer.
func PointOf(command line.Command, start *fight.Fight, open int) Point {
	p := Point{Round: start.Number, Step: int(command.From()), Open: open}
	switch {
	case start.Closing:
		p.Turns = len(start.Sides) + 1
	case start.InMidFire():
		p.Turns = len(start.HadTurns()) + 1
	}
	return p
}

// A Turn is what one side did.
type Turn struct {
	Side     resolve.Name `json:"side"`
	Disaster bool         `json:"disaster,omitempty"`
	Mishap   string       `json:"mishap,omitempty"` // the terrain's words for it
	Attacked bool         `json:"attacked,omitempty"`
	Hits     []Hits       `json:"hits,omitempty"`
}

// Hits are those on one unit by another. They name neither if the GM typed them under
// the side's name, or if the mark is older than By, when they were all of the side's.
type Hits struct {
	Player resolve.Name `json:"player,omitempty"`
	By     resolve.Name `json:"by,omitempty"` // a unit that is no player
	On     fight.Place  `json:"on"`
	Count  int          `json:"count"`
	Out    int          `json:"out,omitempty"`
	Wounds int          `json:"wounds,omitempty"` // that put nobody out; those of a player are before Soak
}

// A Side is a side with its troops.
type Side struct {
	Name     resolve.Name   `json:"name"`
	Gone     resolve.Ending `json:"gone,omitempty"`
	Alliance int            `json:"alliance,omitempty"`
	Units    []Unit         `json:"units"`
}

// A Unit is a unit without its stats.
type Unit struct {
	Name    resolve.Name `json:"name"`
	Kind    fight.Kind   `json:"kind,omitempty"`
	Count   int          `json:"count"`
	Arrives int          `json:"arrives,omitempty"` // unless that is round 1
	Size    int          `json:"size,omitempty"`
	Absent  bool         `json:"absent,omitempty"`
	Parts
	Aftermath [3]int `json:"aftermath,omitzero"` // dead, wounded and fit
	Pending   Blow   `json:"pending,omitzero"`   // the sum of the pending hits

	// PendingHits has the wounds of each pending hit. A mark without it has them all as one.
	PendingHits []int `json:"hits,omitempty"`
}

// Parts are [fight.Parts], of which a mark leaves out those that are 0.
type Parts struct {
	Out     int `json:"out,omitempty"`
	Shaken  int `json:"shaken,omitempty"`
	Wounds  int `json:"wounds,omitempty"`
	Bennies int `json:"bennies,omitempty"`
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

// MarkOf takes down a result, but for what only its command knows:
// the Seed, where it Began, and whether it is Builtin.
func MarkOf(r report.Round) Mark {
	m := Mark{
		New: r.IsNew, Rounds: r.Rules.Rounds, Edition: r.Rules.Edition, Say: r.Say,
		Finished: r.Finished(), Wanted: line.WantedBy(&r.Fight), Next: r.Next,
	}
	for _, side := range r.Turns {
		m.Turns = append(m.Turns, turnOf(r, side))
	}
	for i, side := range r.Sides {
		m.Sides = append(m.Sides, Side{side.Name, side.Gone, side.Alliance, unitsOf(&r.Fight, i)})
	}
	if r.End != nil {
		m.End = &End{r.End.Reason, r.End.Side}
	}
	return m
}

func turnOf(r report.Round, side int) Turn {
	shots := r.ShotsBy(side)
	turn := Turn{
		Side:     r.Sides[side].Name,
		Disaster: r.Sides[side].Verdict.Status == resolve.Disaster,
		Attacked: len(shots) > 0 || r.Forces[side].Answered,
	}
	if scene := r.Sides[side].Scene; turn.Disaster {
		turn.Mishap = cmp.Or(scene.Disaster, scene.Text)
	}
	for _, shot := range shots {
		if shot.Hit == nil {
			continue
		}
		hit := Hits{On: shot.At, Count: 1, Wounds: max(shot.Hit.Wounds, shot.Hit.Adds)}
		if shot.Hit.Out {
			hit.Out, hit.Wounds = 1, 0
		}
		switch by := r.Unit(shot.By); {
		case shot.Typed && !shot.Named:
		case by.Kind == fight.Player:
			hit.Player = by.Name
		default:
			hit.By = by.Name
		}
		if hit.Player != "" || hit.Out+hit.Wounds > 0 { // no story tells of the others
			turn.add(hit)
		}
	}
	for _, stray := range r.Strays {
		if stray.Side == side && stray.By != nil {
			turn.add(Hits{Player: r.Unit(*stray.By).Name, On: *cmp.Or(stray.Target, stray.By), Count: 1})
		}
	}
	return turn
}

func (t *Turn) add(hit Hits) {
	for i := range t.Hits {
		if h := &t.Hits[i]; h.Player == hit.Player && h.By == hit.By && h.On == hit.On {
			h.Count, h.Out, h.Wounds = h.Count+hit.Count, h.Out+hit.Out, h.Wounds+hit.Wounds
			return
		}
	}
	t.Hits = append(t.Hits, hit)
}

func unitsOf(f *fight.Fight, side int) (units []Unit) {
	for _, u := range f.Forces[side].Units {
		unit := Unit{
			Name: u.Name, Kind: u.Kind, Count: u.Count, Absent: u.Absent,
			Parts: Parts(u.Parts), Size: u.Size,
			Aftermath: [...]int{u.Aftermath.Dead, u.Aftermath.Wounded, u.Aftermath.Fit},
			Pending:   Blow{Shaken: len(u.Pending) > 0, Wounds: u.Pending.Wounds()},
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

func (u Unit) blows() (blows fight.Blows) {
	for _, wounds := range u.PendingHits {
		blows = append(blows, fight.Blow{Wounds: wounds})
	}
	if blows == nil && u.Pending.Shaken {
		return fight.Blows{{Wounds: u.Pending.Wounds}}
	}
	return blows
}

// Fight is the sides and their troops as the mark has them. It cannot be played.
func (m *Mark) Fight() fight.Fight {
	var f fight.Fight
	f.Number, f.Rules.Rounds, f.Rules.Edition = m.Began.Round, m.Rounds, m.Edition
	for _, side := range m.Sides {
		var force fight.Force
		for _, u := range side.Units {
			unit := fight.Unit{Name: u.Name, Kind: u.Kind, Count: u.Count}
			unit.Arrives, unit.Size = u.Arrives, u.Size
			unit.Condition = fight.Condition{
				Parts: fight.Parts(u.Parts), Absent: u.Absent,
				Aftermath: fight.Aftermath{Dead: u.Aftermath[0], Wounded: u.Aftermath[1], Fit: u.Aftermath[2]},
				Pending:   u.blows(),
			}
			force.Units = append(force.Units, unit)
		}
		f.Sides = append(f.Sides, resolve.Side{Name: side.Name, Gone: side.Gone, Alliance: side.Alliance})
		f.Forces = append(f.Forces, force)
	}
	if m.End != nil {
		f.End = &resolve.End{Reason: m.End.Reason, Side: m.End.Side}
	}
	return f
}
