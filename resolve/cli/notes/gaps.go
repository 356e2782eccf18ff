package notes

import (
	"slices"

	"skirmish/resolve/cli/report"
)

// readGaps finds what was played between the last mark and this one without getting into the notes.
func (s *story) readGaps(m *Mark) {
	round := m.Began.Round
	if s.last != nil && s.last.Began.Round == round && s.chapter(round).Begun {
		if skipsTurns(s.last, m) {
			// What changed meanwhile is of this round all the same, but nobody knows who did it.
			s.chapter(round).GapBefore.Lacks = report.LacksMiddle
			clear(s.pending)
		}
		return
	}

	var latest *report.Gap
	for earlier := s.firstUnfinished(); earlier < round; earlier++ {
		chapter := s.chapter(earlier)
		latest = &chapter.GapAfter
		latest.Lacks = report.LacksAll
		if chapter.Begun {
			latest.Lacks = report.LacksEnd
		}
	}
	// A round can begin at any step with real cards, but only an earlier result stops in mid-fire.
	if m.Began.Turns > 0 {
		latest = &s.chapter(round).GapBefore
		latest.Lacks = report.LacksStart
	}
	if latest != nil {
		latest.Fallen = s.catchUp(m)
	}
}

func (s *story) firstUnfinished() int {
	switch {
	case s.last == nil:
		return 1
	case s.last.Finished:
		return s.last.Began.Round + 1
	}
	return s.last.Began.Round
}

// skipsTurns reports whether a result began further on in its round's fire than the one
// before had got.
func skipsTurns(before, m *Mark) bool {
	stoppedInMidFire := before.Wanted.Need == Damage || before.Wanted.Need == Harm
	if stoppedInMidFire && before.TurnsAfter == 0 { // The mark is older than that field.
		return false
	}
	return !before.Finished && m.Began.Turns > before.TurnsAfter
}

// catchUp resets the story to the state in which a result began, and gives who had fallen by then.
func (s *story) catchUp(m *Mark) (fallen []report.Group) {
	s.leaveUnanswered()
	for at, unit := range m.units() {
		who := m.who(at)
		shots := m.shotsAt(at)
		unit.Out = max(unit.Out-shots.out, 0)
		unit.Wounds = max(unit.Wounds-shots.wounds, 0)
		s.units[who] = unit
		if unit.Arrives != m.Began.Round {
			s.joined[who] = unit.joined()
		}
		if unit.Out > 0 {
			fallen = append(fallen, report.Group{Who: who, Count: unit.Out, Of: unit.Count})
		}
	}
	for _, side := range m.Sides {
		tookPart := slices.ContainsFunc(m.Cards, func(c Card) bool { return c.Side == side.Name })
		if !tookPart {
			s.gone[side.Name] = side.Gone
		}
	}
	return fallen
}
