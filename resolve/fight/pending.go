package fight

import (
	"errors"
	"fmt"

	"skirmish/roll"
)

// A Blow is what some hits do to a player if none is soaked. The zero Blow does nothing.
type Blow struct {
	Shaken bool
	Wounds int
}

// Changes are those that carry the blow to the next line.
func (b Blow) Changes() []Change {
	if b == (Blow{}) {
		return nil
	}
	changes := []Change{{Part: PartPending, Unnumbered: true}, {Part: PartShaken, Count: 1, Unnumbered: true}}
	if b.Wounds > 0 {
		changes = append(changes, Change{Part: PartWounds, Count: min(b.Wounds, MaxFighters), More: true})
	}
	return changes
}

// blowOf is the inverse of [Blow.Changes], given the changes that follow "pending".
func blowOf(u *Unit, changes []Change) (blow Blow, err error) {
	for _, c := range changes {
		switch {
		case c.Part == PartShaken && c.Count == 1:
			blow.Shaken = true
		case c.Part == PartWounds && c.More && c.Count >= 0:
			blow.Wounds += c.Count
		default:
			return blow, fmt.Errorf("%q cannot be pending: give it a word of its own", c)
		}
	}
	if u.Kind != Player || blow == (Blow{}) {
		return blow, errors.New("only a hit on a player can be pending, as in pending,shaken,+1wound")
	}
	return blow, nil
}

// A settlement is a pending hit and all that the table has said of it since. It is worked
// out only after the last word, so that nobody is put out by wounds that a later word takes back.
type settlement struct {
	blow    Blow
	named   bool // the GM has named wounds, which take the place of the hit's
	total   int  // and then these are the player's wounds in all
	soaked  int  // how many of the new wounds
	dropped bool // the whole hit is soaked
	healed  int
	after   []Change // what else becomes of the player once the hit has landed, such as a recovery
}

// hear takes one change that follows the hit on a player.
func (s *settlement) hear(u *Unit, c Change, edition roll.Edition) error {
	switch {
	case c.Part == PartStands:
		s.soaked, s.dropped = 0, false
	case c.Part == PartSoaked && c.Unnumbered:
		s.dropped = true
	case c.Part == PartSoaked:
		s.soaked += c.Count
	case c.Part == PartFine:
		s.named, s.total, s.soaked, s.dropped, s.healed = true, 0, 0, false, 0
		for _, part := range CountedParts() {
			if part.IsHarm() && part != PartWounds {
				s.after = append(s.after, Change{Part: part})
			}
		}
	case c.Part == PartWounds && c.Count < 0:
		s.healed -= c.Count
	case c.Part == PartWounds:
		if !s.named {
			s.total = u.Wounds
		}
		if !c.More {
			s.total, s.healed = 0, 0
		}
		s.named, s.total, s.soaked, s.dropped = true, s.total+c.Count, 0, false
	default:
		s.after = append(s.after, c)
	}
	if c.Part == PartSoaked || c.Part == PartStands {
		return nil
	}
	trial := *u // to refuse what no player can be, such as 2shaken
	return trial.apply(c, edition)
}

// settle records what is left of the hit. It stands unless it is soaked.
func (s *settlement) settle(u *Unit, edition roll.Edition) {
	wounds, shaken := s.blow.Wounds, s.blow.Shaken
	if s.named {
		wounds = s.total - u.Wounds
		shaken = shaken && wounds > 0
	}
	switch allSoaked := s.dropped || s.soaked > 0 && s.soaked >= wounds; {
	case allSoaked && wounds > 0: // which ends an earlier Shaken too
		wounds, u.Shaken = 0, 0
	case !allSoaked && shaken:
		wounds, u.Shaken = wounds-s.soaked, 1
	}
	if !s.named && !s.dropped && s.soaked == 0 {
		u.Stood = s.blow
	}
	u.WasHit = true
	u.setWounds(max(u.Wounds+wounds-s.healed, 0), edition)
	for _, c := range s.after {
		_ = u.apply(c, edition) // only +1out or +1shaken can fail by now, for a player who is that already
	}
	u.Shaken = min(u.Shaken, u.InFight())
}
