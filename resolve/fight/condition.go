package fight

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"skirmish/roll"
)

// A Condition is what the fight has done to a unit.
type Condition struct {
	Parts
	Aftermath Aftermath // what became of its Extras who are out, once the skirmish is over
	Absent    bool      // whether it has yet to arrive, and so counts for nothing

	// Only a player at the table has these.
	Pending Blows // hits that count for nothing until a line answers them, or plays on
	WasHit  bool  // whether this command's line has settled such hits
	Landed  []int // the wounds that each settled hit left, unless the GM named the wounds
	Stood   int   // how many hits were settled, if all stood as they were reported

	// BenniesAreNews is set if the GM has just added a count of them.
	BenniesAreNews bool
	// SawArrivals is set if he was still in the fight when the first settled hit of this round fell.
	SawArrivals bool
}

// Parts are the numbers of a condition that a next: line carries. They count
// fighters, and never say which. Each field has a row in [partTable].
type Parts struct {
	Out     int `json:"out"`
	Shaken  int `json:"shaken"`
	Wounds  int `json:"wounds"` // a Wild Card's, or the pooled wounds of Resilient Extras
	Bennies int `json:"bennies"`
	Fatigue int `json:"fatigue"` // the levels that every fighter of the unit has
}

// A Part names one of [Parts], or is one of the other words that a [Change] can have.
type Part string

// The parts, and then the other words.
const (
	PartOut     Part = "out"
	PartShaken  Part = "shaken"
	PartWounds  Part = "wounds"
	PartBennies Part = "bennies"
	PartFatigue Part = "fatigue"

	PartFine     Part = "fine"     // clears all harm
	PartRecovers Part = "recovers" // a Spirit roll has ended Shaken
	PartSoaked   Part = "soaked"   // takes so many wounds off a pending hit, or all of it
	PartStands   Part = "stands"   // leaves a pending hit as it was reported

	// Only next: lines have these. See [Blow].
	PartPending         Part = "pending" // the changes after it describe one hit on a player
	PartIfShaken        Part = "if-shaken"
	PartUnlessRecovered Part = "unless-recovered"
	PartAfterSpiritRoll Part = "after-spirit-roll"
	PartAfterArrivals   Part = "after-arrivals"
)

// TellsOfBlow reports whether the word can only follow "pending".
func (p Part) TellsOfBlow() bool {
	return slices.Contains([]Part{PartIfShaken, PartUnlessRecovered, PartAfterSpiritRoll, PartAfterArrivals}, p)
}

type partRow struct {
	part       Part
	one        string // its name for a count of one
	field      func(*Parts) *int
	most       func(*Unit, roll.Edition) int
	ofFighters bool            // whether it counts fighters, so that a unit of one needs no number
	isOfHits   bool            // whether hits change it, so a word about it answers pending hits
	fresh      func(*Unit) int // what a unit starts with; nil for harm, which starts at none
	lacking    string          // the error for a unit that can have none
	beyond     string          // what to add to the error for more than the most
}

// partTable is in the order of a next: line. Reading, writing and reporting a condition
// all go by it.
var partTable = []partRow{
	{
		part: PartOut, one: "out", ofFighters: true, isOfHits: true,
		field: func(p *Parts) *int { return &p.Out },
		most:  func(u *Unit, _ roll.Edition) int { return u.Count },
	},
	{
		part: PartShaken, one: "shaken", ofFighters: true, isOfHits: true,
		field: func(p *Parts) *int { return &p.Shaken },
		most:  func(u *Unit, _ roll.Edition) int { return u.Count },
	},
	{
		part: PartWounds, one: "wound", isOfHits: true,
		field:   func(p *Parts) *int { return &p.Wounds },
		most:    (*Unit).mostWounds,
		lacking: "an Extra has no wounds, and one wound puts it out: write +1out in their place",
	},
	{
		part: PartBennies, one: "benny",
		field: func(p *Parts) *int { return &p.Bennies },
		most: func(u *Unit, _ roll.Edition) int {
			if u.Kind == Extra {
				return 0
			}
			return MaxBennies
		},
		fresh:   func(u *Unit) int { return u.StartingBennies },
		lacking: "an Extra has no bennies: only a Wild Card has",
	},
	{
		part: PartFatigue, one: "fatigue",
		field:  func(p *Parts) *int { return &p.Fatigue },
		most:   func(*Unit, roll.Edition) int { return Exhausted },
		beyond: "; a third level puts a fighter out, so write out, or for Extras such as 3out",
	},
}

// The levels of Fatigue that leave a fighter in the fight.
const (
	Fatigued  = 1
	Exhausted = 2
)

// row finds the part in partTable. It is nil for a word that is none of [Parts].
func (p Part) row() *partRow {
	if i := slices.IndexFunc(partTable, func(row partRow) bool { return row.part == p }); i >= 0 {
		return &partTable[i]
	}
	return nil
}

// CountedParts lists the parts that are fields of [Parts].
func CountedParts() (parts []Part) {
	for _, row := range partTable {
		parts = append(parts, row.part)
	}
	return parts
}

// IsHarm reports whether a fresh unit has none of a counted part.
func (p Part) IsHarm() bool { return p.row().fresh == nil }

func (p Part) countsFighters() bool { return p.row() != nil && p.row().ofFighters }

// Of is the number of a counted part.
func (p Parts) Of(part Part) int { return *part.row().field(&p) }

// A Change sets one part of a unit's condition, as "2wounds" or "+1out" does.
type Change struct {
	Part       Part
	Count      int
	Unnumbered bool // set if no count was written, so that it is 1 and fits only a unit of one
	More       bool // set if the count, which may be below 0, is added to what there is
}

// IsAboutSoak reports whether the change says how much of a pending hit was soaked.
func (c Change) IsAboutSoak() bool { return c.Part == PartSoaked || c.Part == PartStands }

func (c Change) String() string {
	number := strconv.Itoa(c.Count)
	word := string(c.Part)
	isOne := c.Count == 1 || c.Count == -1
	if row := c.Part.row(); row != nil && isOne && !c.Unnumbered {
		word = row.one
	}
	if c.Unnumbered {
		number = number[:len(number)-1] // This drops the 1, and leaves any minus.
	}
	if c.More && c.Count >= 0 {
		number = "+" + number
	}
	return number + word
}

// Changes are those that bring a fresh unit to this one's condition.
func (u *Unit) Changes() (changes []Change) {
	for _, row := range partTable {
		count := *row.field(&u.Parts)
		if row.isAsFresh(u, count) {
			continue
		}
		unnumbered := row.ofFighters && u.Count == 1
		changes = append(changes, Change{Part: row.part, Count: count, Unnumbered: unnumbered})
	}
	return changes
}

// isAsFresh reports whether a count of this part is what the unit starts with.
func (row *partRow) isAsFresh(u *Unit, count int) bool {
	if row.fresh == nil {
		return count <= 0
	}
	return count == row.fresh(u)
}

// needsNumber reports whether a change that sets this part is unclear without a number.
// Only harm to a unit of one is clear, as in "shaken".
func (row *partRow) needsNumber(u *Unit) bool { return u.Count > 1 || row.fresh != nil }

// apply makes one change to a unit that has no hit pending.
func (u *Unit) apply(c Change, edition roll.Edition) error {
	switch c.Part {
	case PartFine:
		u.clearHarm(func(partRow) bool { return true })
		return nil
	case PartRecovers:
		u.Shaken = 0
		return nil
	}
	if c.Part.TellsOfBlow() {
		return fmt.Errorf("%q tells of a pending hit, and goes after the word pending", c)
	}
	row := c.Part.row()
	if row == nil {
		return fmt.Errorf("no hit on %s is pending: "+
			"press Up to go back to the line that has it, and add this there\n"+
			"or give the state itself, such as -1wound, recovers or shaken,+1wound", u.Name)
	}
	field := row.field(&u.Parts)
	most := row.most(u, edition)
	count := c.Count
	if c.More {
		count = max(*field+c.Count, 0)
	}
	// One hit can do more wounds than it takes to put a fighter out.
	mayExceed := c.More && c.Part == PartWounds
	switch {
	case c.Count != 0 && most == 0 && row.lacking != "":
		return errors.New(row.lacking)
	case c.Unnumbered && !c.More && row.needsNumber(u):
		return fmt.Errorf("%q needs a number here, such as %s",
			c.Part, Change{Part: c.Part, Count: 1})
	case count > most && !mayExceed:
		return fmt.Errorf("%q is more than %s can have: %d at most%s",
			Change{Part: c.Part, Count: count}, u.Name, most, row.beyond)
	case c.Part == PartWounds:
		u.setWounds(count, edition)
		return nil
	case c.Part == PartOut && count == 0:
		u.Wounds = min(u.Wounds, u.bearableWounds(edition))
	}
	*field = count
	return nil
}

// clearHarm sets some kinds of harm to none.
func (u *Unit) clearHarm(which func(partRow) bool) {
	for _, row := range partTable {
		if row.fresh == nil && which(row) {
			*row.field(&u.Parts) = 0
		}
	}
}

// setWounds puts out a fighter who cannot bear so many, and brings back one whom they had put out.
func (u *Unit) setWounds(wounds int, edition roll.Edition) {
	if u.Wounds > u.bearableWounds(edition) {
		u.Out = 0
	}
	u.Wounds = 0
	u.wound(wounds, edition)
	u.Out = min(u.Out, u.Count)
}

// mostWounds is the most that can be on record. A Wild Card keeps the one that put it out.
func (u *Unit) mostWounds(edition roll.Edition) int {
	if u.Kind == Extra {
		return u.bearableWounds(edition)
	}
	return u.bearableWounds(edition) + 1
}
