package fight

import (
	"errors"
	"fmt"

	"skirmish/roll"
)

// PendingBlow is what this command's hits do to a player at the table, if none is soaked.
func (f *Fight) PendingBlow(at Place) Blow {
	after, harmed := f.Unsoaked(at)
	return Blow{harmed, after.Wounds - f.Unit(at).Wounds}
}

// Marks are those that record the blow, on top of any earlier wounds.
func (b Blow) Marks() (marks []Mark) {
	if b.Shaken {
		marks = append(marks, Mark{Part: PartShaken, Count: 1, Unnumbered: true})
	}
	if b.Wounds > 0 {
		marks = append(marks, Mark{Part: PartWounds, Count: min(b.Wounds, MaxFighters), More: true})
	}
	return marks
}

// await keeps a hit, given as by [Blow.Marks], for a later mark to settle.
func (u *Unit) await(marks []Mark) error {
	var blow Blow
	for _, m := range marks {
		switch {
		case m.Part == PartShaken && m.Count == 1:
			blow.Shaken = true
		case m.Part == PartWounds && m.More:
			blow.Wounds += m.Count
		default:
			return fmt.Errorf("%q cannot be pending: give it a word of its own", m)
		}
	}
	if u.Kind != Player || blow == (Blow{}) {
		return errors.New("only a hit on a player can be pending, as in pending,shaken,+1wound")
	}
	u.Pending = blow
	return nil
}

func (u *Unit) settle(stands bool, edition roll.Edition) error {
	blow := u.Pending
	if blow == (Blow{}) {
		return fmt.Errorf("no hit on %s is waiting to be settled: give the state itself, such as shaken,+1wound",
			u.Name)
	}
	u.Pending = Blow{}
	if stands && blow.Shaken {
		u.Shaken = 1
	}
	if stands {
		u.addWounds(blow.Wounds, edition)
	}
	return nil
}

// isReplacedBy reports whether a mark says for itself what the blow came to.
func (b Blow) isReplacedBy(part Part) bool {
	return part != PartBennies && (part != PartShaken || b.Wounds == 0)
}
