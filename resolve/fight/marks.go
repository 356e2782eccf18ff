package fight

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"skirmish/roll"
)

// A Part is one thing that is known of a unit's [Condition].
type Part string

// The parts.
const (
	PartOut     Part = "out"
	PartShaken  Part = "shaken"
	PartWounds  Part = "wounds"
	PartBennies Part = "bennies"
	PartFine    Part = "fine" // clears all but the Bennies

	PartPending Part = "pending" // the marks after it tell of a hit on a player, and count for nothing yet
	PartStands  Part = "stands"  // records that hit
	PartSoaked  Part = "soaked"  // drops it
)

// Counts reports whether the part has a number.
func (p Part) Counts() bool { return p != PartFine && p != PartPending && !p.Settles() }

// Settles reports whether the part says what became of a pending hit.
func (p Part) Settles() bool { return p == PartStands || p == PartSoaked }

// A Mark records one part of a unit's condition, as "2wounds" or "+1out" does.
type Mark struct {
	Part       Part
	Count      int
	Unnumbered bool // no count was written, so it is 1 and fits only a unit of one
	More       bool // the count is added to what there is
}

func (m Mark) String() string {
	sign := ""
	if m.More {
		sign = "+"
	}
	switch {
	case m.Unnumbered:
		return sign + string(m.Part)
	case m.Count == 1 && m.Part == PartWounds:
		return sign + "1wound"
	case m.Count == 1 && m.Part == PartBennies:
		return sign + "1benny"
	}
	return sign + strconv.Itoa(m.Count) + string(m.Part)
}

// Record puts marks on the unit at a place, in order.
func (f *Fight) Record(at Place, marks ...Mark) error {
	u := *f.Unit(at)
	if u.Absent {
		return fmt.Errorf("%s is not in the fight before round %d", u.Name, u.Arrives)
	}
	pending := slices.IndexFunc(marks, func(m Mark) bool { return m.Part == PartPending })
	if pending >= 0 {
		if err := f.Record(at, marks[:pending]...); err != nil {
			return err
		}
		return f.Unit(at).await(marks[pending+1:])
	}
	for _, m := range marks {
		if err := u.mark(m, f.Rules.Edition); err != nil {
			return err
		}
	}
	// Those who were Shaken may be the ones who are now out.
	if u.Count == 1 || !names(marks, PartShaken) {
		u.Shaken = min(u.Shaken, u.InFight())
	}
	if u.Shaken > u.InFight() {
		return fmt.Errorf("%d out and %d Shaken are more than the %d of %s", u.Out, u.Shaken, u.Count, u.Name)
	}
	*f.Unit(at) = u
	return nil
}

func names(marks []Mark, parts ...Part) bool {
	return slices.ContainsFunc(marks, func(m Mark) bool { return slices.Contains(parts, m.Part) })
}

func (u *Unit) mark(m Mark, edition roll.Edition) error {
	if m.Part.Settles() {
		return u.settle(m.Part == PartStands, edition)
	}
	if u.Pending.isReplacedBy(m.Part) {
		u.Pending = Blow{}
	}
	if m.Part == PartFine {
		u.Condition = Condition{Bennies: u.Bennies}
		return nil
	}
	count, most := u.part(m.Part, edition)
	if m.More && m.Part == PartWounds && most > 0 { // one hit can do more than it takes to put a fighter out
		u.addWounds(m.Count, edition)
		return nil
	}
	if m.More {
		m = Mark{Part: m.Part, Count: *count + m.Count}
	}
	if err := u.check(m, most); err != nil {
		return err
	}
	if m.Part == PartWounds {
		if u.Wounds == FatalWounds { // being out follows the last wound, so it goes with that
			u.Out = 0
		}
		u.Wounds = 0
		u.addWounds(m.Count, edition)
		return nil
	}
	if m.Part == PartOut && m.Count == 0 {
		u.Wounds = min(u.Wounds, FatalWounds-1)
	}
	*count = m.Count
	return nil
}

// addWounds is wound for a unit that may have nobody left to put out.
func (u *Unit) addWounds(wounds int, edition roll.Edition) {
	u.wound(wounds, edition)
	u.Out = min(u.Out, u.Count)
}

// part finds a part of the unit's condition, and the most that it can be.
func (u *Unit) part(p Part, edition roll.Edition) (count *int, most int) {
	switch {
	case p == PartOut:
		return &u.Out, u.Count
	case p == PartShaken:
		return &u.Shaken, u.Count
	case p == PartWounds && u.Kind == Extra:
		return &u.Wounds, u.bearableWounds(edition)
	case p == PartWounds:
		return &u.Wounds, FatalWounds
	case u.Kind == Extra:
		return &u.Bennies, 0
	}
	return &u.Bennies, MaxBennies
}

func (u *Unit) check(m Mark, most int) error {
	switch {
	case m.Count > 0 && most == 0 && m.Part == PartBennies:
		return errors.New("an Extra has no bennies: only a Wild Card has")
	case m.Count > 0 && most == 0 && m.Part == PartWounds:
		return errors.New("an Extra has no wounds, and one wound puts it out: write +1out in their place")
	case m.Unnumbered && (u.Count > 1 || m.Part == PartBennies):
		return fmt.Errorf("%q needs a number here, such as %s", m.Part, Mark{Part: m.Part, Count: 1})
	case m.Count < 0 || m.Count > most:
		return fmt.Errorf("%q is more than %s can have: %d at most", m, u.Name, most)
	}
	return nil
}

// Marks are those that bring a fresh unit to this one's condition.
func (u *Unit) Marks() (marks []Mark) {
	for _, m := range []Mark{
		{Part: PartOut, Count: u.Out, Unnumbered: u.Count == 1},
		{Part: PartShaken, Count: u.Shaken, Unnumbered: u.Count == 1},
		{Part: PartWounds, Count: u.Wounds},
	} {
		if m.Count > 0 {
			marks = append(marks, m)
		}
	}
	if u.Bennies != u.StartingBennies {
		marks = append(marks, Mark{Part: PartBennies, Count: u.Bennies})
	}
	return marks
}
