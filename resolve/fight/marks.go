package fight

import (
	"fmt"
	"slices"
	"strconv"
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
)

// Counts reports whether the part has a number.
func (p Part) Counts() bool { return p != PartFine }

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

// Record puts marks on the unit, in order. After an error the unit is as it was.
func (u *Unit) Record(marks ...Mark) error {
	marked := *u
	for _, m := range marks {
		if err := marked.mark(m); err != nil {
			return err
		}
	}
	// Those who were Shaken may be the ones who are now out.
	if u.Count == 1 || !names(marks, PartShaken) {
		marked.Shaken = min(marked.Shaken, marked.InFight())
	}
	if marked.Shaken > marked.InFight() {
		return fmt.Errorf("%d out and %d Shaken are more than the %d of %s", marked.Out, marked.Shaken, u.Count, u.Name)
	}
	*u = marked
	return nil
}

func names(marks []Mark, parts ...Part) bool {
	return slices.ContainsFunc(marks, func(m Mark) bool { return slices.Contains(parts, m.Part) })
}

func (u *Unit) mark(m Mark) error {
	if m.Part == PartFine {
		u.Condition = Condition{Bennies: u.Bennies}
		return nil
	}
	count, most := u.part(m.Part)
	if m.More {
		total := *count + m.Count
		if m.Part == PartWounds { // one hit can do more than it takes to put a Wild Card out
			total = min(total, FatalWounds)
		}
		m = Mark{Part: m.Part, Count: total}
	}
	if err := u.check(m, most); err != nil {
		return err
	}
	switch {
	case m.Part == PartOut && m.Count == 0:
		u.Wounds = min(u.Wounds, FatalWounds-1)
	case m.Part == PartWounds:
		if u.Wounds == FatalWounds { // being out follows the last wound, so it goes with that
			u.Out = 0
		}
		u.Wounds = 0
		u.wound(m.Count)
		u.Out = min(u.Out, u.Count)
		return nil
	}
	*count = m.Count
	return nil
}

// part finds a part of the unit's condition, and the most that it can be.
func (u *Unit) part(p Part) (count *int, most int) {
	switch p {
	case PartOut:
		return &u.Out, u.Count
	case PartShaken:
		return &u.Shaken, u.Count
	case PartWounds:
		return &u.Wounds, FatalWounds
	}
	return &u.Bennies, MaxBennies
}

func (u *Unit) check(m Mark, most int) error {
	ofWildCards := m.Part == PartWounds || m.Part == PartBennies
	switch {
	case u.Kind == Extra && ofWildCards && m.Count != 0:
		return fmt.Errorf("an Extra has no %s, and one wound puts it out: write +1out in their place", m.Part)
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
