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

// Marks are those that carry the blow to the next line.
func (b Blow) Marks() []Mark {
	if b == (Blow{}) {
		return nil
	}
	marks := []Mark{{Part: PartPending, Unnumbered: true}, {Part: PartShaken, Count: 1, Unnumbered: true}}
	if b.Wounds > 0 {
		marks = append(marks, Mark{Part: PartWounds, Count: min(b.Wounds, MaxFighters), More: true})
	}
	return marks
}

// blowOf is the inverse of [Blow.Marks], given the marks that follow "pending".
func blowOf(u *Unit, marks []Mark) (blow Blow, err error) {
	for _, m := range marks {
		switch {
		case m.Part == PartShaken && m.Count == 1:
			blow.Shaken = true
		case m.Part == PartWounds && m.More && m.Count >= 0:
			blow.Wounds += m.Count
		default:
			return blow, fmt.Errorf("%q cannot be pending: give it a word of its own", m)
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
	after   []Mark // what else becomes of the player once the hit has landed, such as a recovery
}

// hear takes one mark that follows the hit on a player.
func (s *settlement) hear(u *Unit, m Mark, edition roll.Edition) error {
	switch {
	case m.Part == PartStands:
		s.soaked, s.dropped = 0, false
	case m.Part == PartSoaked && m.Unnumbered:
		s.dropped = true
	case m.Part == PartSoaked:
		s.soaked += m.Count
	case m.Part == PartFine:
		s.named, s.total, s.soaked, s.dropped, s.healed = true, 0, 0, false, 0
		s.after = append(s.after, Mark{Part: PartOut}, Mark{Part: PartShaken})
	case m.Part == PartWounds && m.Count < 0:
		s.healed -= m.Count
	case m.Part == PartWounds:
		if !s.named {
			s.total = u.Wounds
		}
		if !m.More {
			s.total, s.healed = 0, 0
		}
		s.named, s.total, s.soaked, s.dropped = true, s.total+m.Count, 0, false
	default:
		s.after = append(s.after, m)
	}
	if m.Part == PartSoaked || m.Part == PartStands {
		return nil
	}
	trial := *u // to refuse what no player can be, such as 2shaken
	return trial.mark(m, edition)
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
	case allSoaked:
	case shaken:
		wounds, u.Shaken = wounds-s.soaked, 1
	default:
		wounds -= s.soaked
	}
	if !s.named && !s.dropped && s.soaked == 0 {
		u.Stood = s.blow
	}
	u.WasHit = true
	u.setWounds(max(u.Wounds+wounds-s.healed, 0), edition)
	for _, m := range s.after {
		_ = u.mark(m, edition) // only +1out or +1shaken can fail by now, for a player who is that already
	}
	u.Shaken = min(u.Shaken, u.InFight())
}
