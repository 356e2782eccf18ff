package notes

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

// Recap sums up the marks that stand, of which there is at least one.
func Recap(marks []Mark) report.Recap {
	s := story{
		units:   map[report.Who]Unit{},
		joined:  map[report.Who]int{},
		pending: map[report.Who]pendingHits{},
		gone:    map[resolve.Name]resolve.Ending{},
		scores:  map[report.Who]report.Player{},
	}
	marks = withoutReplayed(marks)
	for i := range marks {
		s.read(&marks[i])
	}
	s.leaveUnanswered()

	last := s.last
	recap := report.Recap{
		Fight:    last.Fight(),
		Seed:     last.Seed,
		Story:    s.chapters,
		Need:     needs[last.Wanted.Need],
		WaitsFor: last.Wanted.Sides,
	}
	for at, unit := range last.units() {
		player := s.scores[last.who(at)]
		if unit.Kind == Player && unit.joined()+player.Hits > 0 {
			player.At = at.inFight()
			recap.Players = append(recap.Players, player)
		}
	}
	return recap
}

// withoutReplayed drops the results whose turns a later result took again. That happens
// when the GM types a fire line by hand after its round was played. The GM's own words
// are kept.
func withoutReplayed(marks []Mark) (kept []Mark) {
	for _, m := range marks {
		from := len(kept)
		isRetaken := func(t Turn) bool { return m.hasTurnOf(t.Side) }
		for i := from - 1; len(m.Turns) > 0 && i >= 0 && kept[i].Began.Round == m.Began.Round; i-- {
			if slices.ContainsFunc(kept[i].Turns, isRetaken) {
				from = i
			}
		}
		var said []string
		for _, replayed := range kept[from:] {
			said = append(said, replayed.Say...)
		}
		m.Say = append(said, m.Say...)
		kept = append(kept[:from], m)
	}
	return kept
}

// A story is a recap while its marks are being read. Its numbers come from the state that each
// mark holds, so they are true whatever changed that state. The turns only say who did it.
type story struct {
	chapters []report.Chapter // one for each round, from the first
	last     *Mark

	fatigueBefore map[report.Who]int // as it stood when the last mark's round began

	// These are as they stood after the last mark.
	units   map[report.Who]Unit
	joined  map[report.Who]int // the fighters whose arrival is accounted for
	pending map[report.Who]pendingHits
	gone    map[resolve.Name]resolve.Ending
	scores  map[report.Who]report.Player
}

func (s *story) chapter(round int) *report.Chapter { return &s.chapters[round-1] }

func (s *story) read(m *Mark) {
	for len(s.chapters) < m.Began.Round {
		s.chapters = append(s.chapters, report.Chapter{Round: len(s.chapters) + 1})
	}
	s.readGaps(m)

	chapter := s.chapter(m.Began.Round)
	chapter.Say = append(chapter.Say, m.Say...)
	chapter.Begun = chapter.Begun || !m.Idle
	chapter.Finished = m.Finished
	s.readArrivals(m)
	s.readCards(m)
	s.readFatigue(m)
	s.readHarm(m)
	s.readScores(m)
	s.readDepartures(m)
	s.last = m
}

// readArrivals finds reinforcements, whether they were planned or added to a line.
// They join only once their round has begun.
func (s *story) readArrivals(m *Mark) {
	chapter := s.chapter(m.Began.Round)
	for at, unit := range m.units() {
		who := m.who(at)
		isThereFromTheStart := s.last == nil && m.Began.Round == 1
		if isThereFromTheStart {
			s.joined[who] = unit.joined()
		}
		if !chapter.Begun {
			continue
		}
		if more := unit.joined() - s.joined[who]; more > 0 {
			group := report.Group{Who: who, Count: more, Of: unit.Count}
			chapter.Arrivals = withGroup(chapter.Arrivals, group)
		}
		s.joined[who] = unit.joined()
	}
}

// withGroup adds a group to a list that has one entry for each unit.
func withGroup(groups []report.Group, more report.Group) []report.Group {
	i := slices.IndexFunc(groups, func(g report.Group) bool { return g.Who == more.Who })
	if i < 0 {
		return append(groups, more)
	}
	more.Count += groups[i].Count
	groups[i] = more
	return groups
}

// readCards keeps the latest entry for each side's card, since a complication may have
// had only some sides.
func (s *story) readCards(m *Mark) {
	chapter := s.chapter(m.Began.Round)
	if !m.Idle && m.Began.Step < int(resolve.Resolved) {
		chapter.Cards = nil
	}
	for _, card := range m.cards() {
		isSame := func(c report.Card) bool { return c.Side == card.Side }
		chapter.Cards = append(slices.DeleteFunc(chapter.Cards, isSame), card)
	}
	lacksCard := func(side Side) bool {
		isItsCard := func(c report.Card) bool { return c.Side == side.Name }
		return side.Gone == "" && !slices.ContainsFunc(chapter.Cards, isItsCard)
	}
	chapter.HasAllCards = len(chapter.Cards) > 1 && !slices.ContainsFunc(m.Sides, lacksCard)
}

// readFatigue finds the units whose Fatigue has changed in this round, whatever it was
// in between. It must come before readHarm, which moves the units on to this mark.
func (s *story) readFatigue(m *Mark) {
	if s.last == nil || s.last.Began.Round != m.Began.Round {
		s.fatigueBefore = map[report.Who]int{}
		for who, unit := range s.units {
			s.fatigueBefore[who] = unit.Fatigue
		}
	}
	var changes []report.FatigueChange
	for at, unit := range m.units() {
		who := m.who(at)
		from := s.fatigueBefore[who]
		if from == unit.Fatigue || unit.joined() == unit.Out {
			continue
		}
		isAlike := func(c report.FatigueChange) bool { return c.From == from && c.To == unit.Fatigue }
		i := slices.IndexFunc(changes, isAlike)
		if i < 0 {
			i = len(changes)
			changes = append(changes, report.FatigueChange{From: from, To: unit.Fatigue})
		}
		group := report.Group{Who: who, Count: unit.Count, Of: unit.Count}
		changes[i].Units = append(changes[i].Units, group)
	}
	s.chapter(m.Began.Round).Fatigue = changes
}

func (s *story) readScores(m *Mark) {
	for _, turn := range m.Turns {
		for _, hits := range turn.Hits {
			who := report.Who{Side: turn.Side, Unit: hits.Player}
			score := s.scores[who]
			score.Hits += hits.Count
			score.Out += hits.Out
			s.scores[who] = score
		}
	}
}

// readDepartures finds the sides that have gone. The GM may take that back within the round.
func (s *story) readDepartures(m *Mark) {
	chapter := s.chapter(m.Began.Round)
	for _, side := range m.Sides {
		if side.Gone == s.gone[side.Name] {
			continue
		}
		s.gone[side.Name] = side.Gone
		isOfSide := func(e resolve.End) bool { return e.Side == side.Name }
		chapter.Gone = slices.DeleteFunc(chapter.Gone, isOfSide)
		if side.Gone != "" {
			chapter.Gone = append(chapter.Gone, resolve.End{Reason: side.Gone, Side: side.Name})
		}
	}
}
