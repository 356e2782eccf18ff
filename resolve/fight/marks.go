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

	PartPending Part = "pending" // the marks after it in its word tell of a hit on a player
	PartSoaked  Part = "soaked"  // takes so many wounds off that hit, or without a number all of it
	PartStands  Part = "stands"  // undoes any Soak
)

// Counts reports whether the part can have a number.
func (p Part) Counts() bool { return p != PartFine && p != PartPending && p != PartStands }

// A Mark records one part of a unit's condition, as "2wounds" or "+1out" does.
type Mark struct {
	Part       Part
	Count      int
	Unnumbered bool // no count was written, so it is 1 and fits only a unit of one
	More       bool // the count, which may be below 0, is added to what there is
}

func (m Mark) String() string {
	sign := ""
	if m.More && m.Count >= 0 {
		sign = "+"
	}
	switch {
	case m.Unnumbered:
		return sign + string(m.Part)
	case m.Count*m.Count == 1 && m.Part == PartWounds:
		return sign + strconv.Itoa(m.Count) + "wound"
	case m.Count*m.Count == 1 && m.Part == PartBennies:
		return sign + strconv.Itoa(m.Count) + "benny"
	}
	return sign + strconv.Itoa(m.Count) + string(m.Part)
}

// A Loss is one word about a unit, such as riflemen=3out,1shaken.
type Loss struct {
	At    Place
	Marks []Mark
}

// Record applies words in their order. Those that follow a pending hit on a player
// answer it, and whatever they leave of it stands. With an error it says which word is at fault.
func (f *Fight) Record(losses ...Loss) (faulty int, err error) {
	edition, hits := f.Rules.Edition, map[*Unit]*settlement{}
	record := func(u *Unit, marks []Mark) error {
		if hits[u] == nil {
			return u.markAll(marks, edition)
		}
		for _, m := range marks {
			if err := hits[u].hear(u, m, edition); err != nil {
				return err
			}
		}
		return nil
	}
	for i, loss := range losses {
		u := f.Unit(loss.At)
		if u.Absent {
			return i, fmt.Errorf("%s is not in the fight before round %d", u.Name, u.Arrives)
		}
		pending := slices.IndexFunc(loss.Marks, func(m Mark) bool { return m.Part == PartPending })
		if pending < 0 {
			pending = len(loss.Marks)
		}
		if err := record(u, loss.Marks[:pending]); err != nil {
			return i, err
		}
		if pending == len(loss.Marks) {
			continue
		}
		blow, err := blowOf(u, loss.Marks[pending+1:])
		if err != nil {
			return i, err
		}
		if earlier := hits[u]; earlier != nil {
			earlier.settle(u, edition)
		}
		hits[u] = &settlement{blow: blow}
	}
	for u, hit := range hits {
		hit.settle(u, edition)
	}
	return 0, nil
}

// markAll applies the marks of one word.
func (u *Unit) markAll(marks []Mark, edition roll.Edition) error {
	for _, m := range marks {
		if err := u.mark(m, edition); err != nil {
			return err
		}
	}
	// Those who were Shaken may be the ones who are now out.
	if u.Count == 1 || !slices.ContainsFunc(marks, func(m Mark) bool { return m.Part == PartShaken }) {
		u.Shaken = min(u.Shaken, u.InFight())
	}
	if u.Shaken > u.InFight() {
		return fmt.Errorf("%d out and %d Shaken are more than the %d of %s", u.Out, u.Shaken, u.Count, u.Name)
	}
	return nil
}

func (u *Unit) mark(m Mark, edition roll.Edition) error {
	switch m.Part {
	case PartSoaked, PartStands:
		return fmt.Errorf("no hit on %s is pending: press Up to go back to the line that has it, and add this there\n"+
			"or give the state itself, such as -1wound, recovers or shaken,+1wound", u.Name)
	case PartFine:
		u.Out, u.Shaken, u.Wounds = 0, 0, 0
		return nil
	}
	count, most := u.part(m.Part, edition)
	if m.More && m.Part == PartWounds && most > 0 { // one hit can do more than it takes to put a fighter out
		u.setWounds(max(*count+m.Count, 0), edition)
		return nil
	}
	if m.More && most > 0 {
		m = Mark{Part: m.Part, Count: max(*count+m.Count, 0)}
	}
	if err := u.check(m, most); err != nil {
		return err
	}
	if m.Part == PartWounds {
		u.setWounds(m.Count, edition)
		return nil
	}
	if m.Part == PartOut && m.Count == 0 {
		u.Wounds = min(u.Wounds, FatalWounds-1)
	}
	*count = m.Count
	return nil
}

// setWounds puts out a fighter who cannot bear so many, and brings back one whom they had put out.
func (u *Unit) setWounds(wounds int, edition roll.Edition) {
	if u.Wounds == FatalWounds {
		u.Out = 0
	}
	u.Wounds = 0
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
	case m.Count != 0 && most == 0 && m.Part == PartBennies:
		return errors.New("an Extra has no bennies: only a Wild Card has")
	case m.Count != 0 && most == 0 && m.Part == PartWounds:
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
