package scenario

import (
	"cmp"
	"fmt"

	"skirmish/resolve"
)

// A Scenario is the flags of one command, with the sides that it knows of.
type Scenario struct {
	roster
	flags     Flags
	knowsDice bool              // of some side, so the next line has dice to carry
	mod       *modifier         // for every side
	sideMods  map[int]*modifier // by place in the roster
}

// New declares the sides that the flags give.
func New(flags Flags) (*Scenario, error) {
	s := &Scenario{flags: flags}
	if err := s.seatTeams(flags.Side); err != nil {
		return nil, fmt.Errorf("--side %w", err)
	}
	s.declared = len(s.sides)
	return s, nil
}

// Numbered reports whether the round's number was given.
func (s *Scenario) Numbered() bool { return s.flags.Round != 0 }

// round applies the flags that name sides, once the arguments have brought in
// all of those.
func (s *Scenario) round() (resolve.Round, error) {
	r := resolve.Round{Rules: s.flags.rules(), Number: max(1, int(s.flags.Round))}
	if r.Rules.Rounds != resolve.Open && r.Number > r.Rules.Rounds {
		return r, fmt.Errorf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open", r.Number, r.Rules.Rounds)
	}
	if err := s.applyMods(); err != nil {
		return r, err
	}
	for _, lost := range s.flags.LostLead {
		i, err := s.find(lost.name, len(s.sides))
		if err != nil {
			return r, fmt.Errorf("--lost-lead: %w", err)
		}
		s.sides[i].Behind = cmp.Or(int(lost.round), r.Number)
	}
	r.Sides = s.sides
	return r, nil
}

func (s *Scenario) applyMods() error {
	s.sideMods = map[int]*modifier{}
	for _, mod := range s.flags.Mod {
		if mod.name == "" {
			s.mod = &mod.value
			continue
		}
		i, err := s.find(mod.name, len(s.sides))
		if err != nil {
			return fmt.Errorf("--mod %s: %w", mod.word, err)
		}
		s.sideMods[i] = &mod.value
	}
	for i := range s.sides {
		s.sides[i].Mod = s.modOf(i)
	}
	return nil
}

// modOf adds up the conditions at a place in the roster, or at -1 for no side.
func (s *Scenario) modOf(place int) int { return s.mod.orZero() + s.sideMods[place].orZero() }

func (m *modifier) orZero() int {
	if m == nil {
		return 0
	}
	return int(*m)
}
