package notes

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

// readHarm accounts for all that has changed in each unit since the last mark, in the order
// in which a line works: it settles pending hits, records the GM's words, and plays the turns.
func (s *story) readHarm(m *Mark) {
	round := m.Began.Round
	for _, at := range m.placesAsHit() {
		who := m.who(at)
		unit := m.unit(at)
		shots := m.shotsAt(at)
		was := s.units[who]
		out := unit.Out - was.Out - shots.out
		wounds := unit.Wounds - was.Wounds - shots.wounds

		if hits, found := s.pending[who]; found && unit.carriedHits() == 0 {
			delete(s.pending, who)
			stood := hits.settle(unit, out, wounds)
			s.toll(hits.round, who, unit).Suffer(stood.falls(), stood.injuries())
			out -= stood.out
			wounds -= stood.wounds
		}
		// Wounds go with a fighter who falls or comes back.
		if unit.Out != was.Out || shots.out > 0 {
			wounds = 0
		}

		toll := s.toll(round, who, unit)
		toll.Mend(report.Mending{Back: max(-out, 0), Healed: max(-wounds, 0)})
		toll.Suffer(report.Harm{Count: max(out, 0)}, report.Harm{Count: max(wounds, 0)})
		toll.Suffer(shots.falls(), shots.injuries())
		toll.Of = unit.Count
		toll.Left = unit.joined() - unit.Out
		isAtTable := unit.Kind == fight.Player && !m.Unattended
		// A recovery that no turn of this result rolled for was recorded by the GM.
		isRecorded := isAtTable || !m.hasTurnOf(who.Side)
		if isRecorded && unit.Out == was.Out && !was.Pending.Shaken {
			toll.Recovered += max(was.Shaken-unit.Shaken, 0)
		}

		s.readPending(m, at)
		s.units[who] = unit
	}
	chapter := s.chapter(round)
	chapter.Tolls = slices.DeleteFunc(chapter.Tolls, report.Toll.IsEmpty)
}

// toll finds a unit's toll in a round, and adds one if there is none yet.
func (s *story) toll(round int, who report.Who, unit Unit) *report.Toll {
	chapter := s.chapter(round)
	i := slices.IndexFunc(chapter.Tolls, func(t report.Toll) bool { return t.Who == who })
	if i < 0 {
		i = len(chapter.Tolls)
		chapter.Tolls = append(chapter.Tolls, report.Toll{Who: who, Of: unit.Count})
	}
	return &chapter.Tolls[i]
}

// placesAsHit lists every unit, with those that the turns hit last and in that order.
func (m *Mark) placesAsHit() (places []fight.Place) {
	var hit []fight.Place
	for _, turn := range m.Turns {
		for _, hits := range turn.Hits {
			if !slices.Contains(hit, hits.On) {
				hit = append(hit, hits.On)
			}
		}
	}
	for at := range m.units() {
		if !slices.Contains(hit, at) {
			places = append(places, at)
		}
	}
	return append(places, hit...)
}

// An outcome is what some hits did to one unit, and whose they were.
type outcome struct {
	out, wounds      int
	outBy, woundedBy []report.Who
}

func (o outcome) falls() report.Harm    { return report.HarmBy(o.out, o.outBy) }
func (o outcome) injuries() report.Harm { return report.HarmBy(o.wounds, o.woundedBy) }

// shotsAt sums up what a result's turns did to a unit. Hits that are pending have done nothing yet.
func (m *Mark) shotsAt(at fight.Place) (sum outcome) {
	if m.unit(at).Pending.Shaken {
		return sum
	}
	return m.hitsOn(at)
}

func (m *Mark) hitsOn(at fight.Place) (sum outcome) {
	for _, turn := range m.Turns {
		for _, hits := range turn.Hits {
			if hits.On != at {
				continue
			}
			by := report.Who{Side: turn.Side, Unit: cmp.Or(hits.Player, hits.By)}
			if hits.Out > 0 {
				sum.out += hits.Out
				sum.outBy = append(sum.outBy, by)
			}
			if hits.Wounds > 0 {
				sum.wounds += hits.Wounds
				sum.woundedBy = append(sum.woundedBy, by)
			}
		}
	}
	return sum
}

// pendingHits are those on one player that no line has settled yet.
type pendingHits struct {
	round int // the round in which they fell
	each  []pendingHit
}

type pendingHit struct {
	wounds int          // as they were reported, before any Soak
	by     []report.Who // several only in an old mark, which has all the hits as one
}

// readPending adds a result's hits on a player to those that it carries on from earlier ones.
func (s *story) readPending(m *Mark, at fight.Place) {
	who := m.who(at)
	unit := m.unit(at)
	if !unit.Pending.Shaken {
		return
	}
	earlier, isKnown := s.pending[who]
	hits := pendingHits{round: m.Began.Round}
	carried := unit.carriedHits()
	switch {
	case isKnown:
		hits.round = earlier.round
	case carried > 0 && m.Began.Step == 0: // They fell in a round that the notes lack.
		hits.round = max(hits.round-1, 1)
	}
	for i, blow := range unit.blows() {
		hit := pendingHit{wounds: blow.Wounds}
		switch {
		case len(unit.PendingHits) == 0:
			hit.by = m.likelyAttackers(at)
		case i >= carried:
			hit.by = []report.Who{report.Who(unit.HitBy[i-carried])}
		case i < len(earlier.each):
			hit.by = earlier.each[i].by
		}
		hits.each = append(hits.each, hit)
	}
	s.pending[who] = hits
}

// likelyAttackers are who hit a player, as far as a mark without HitBy shows.
func (m *Mark) likelyAttackers(at fight.Place) []report.Who {
	if named := m.hitsOn(at).woundedBy; named != nil {
		return named
	}
	f := m.Fight()
	var enemies []report.Who
	for _, turn := range m.Turns {
		side := slices.IndexFunc(f.Sides, func(s resolve.Side) bool { return s.Name == turn.Side })
		if turn.Attacked && side >= 0 && f.Enemies(side, at.Side) {
			enemies = append(enemies, report.Who{Side: turn.Side})
		}
	}
	if len(enemies) > 1 {
		return nil
	}
	return enemies
}

// unsoaked is what the hits do if none is soaked.
func (p pendingHits) unsoaked() (sum outcome) {
	for _, hit := range p.each {
		if hit.wounds > 0 {
			sum.wounds += hit.wounds
			sum.woundedBy = append(sum.woundedBy, hit.by...)
		}
	}
	return sum
}

// settle finds what is left of the hits. It is given the player as the line that
// settled them left it, and how much that line changed the player's Out and Wounds.
func (p pendingHits) settle(player Unit, out, wounds int) (stood outcome) {
	if len(player.Landed) == len(p.each) {
		for i, left := range player.Landed {
			p.each[i].wounds = left
		}
		stood = p.unsoaked()
	} else { // The GM named the wounds, or the mark is older than Landed.
		stood = p.unsoaked()
		stood.wounds = max(wounds, 0)
	}
	if out > 0 && stood.wounds > 0 {
		stood.out = 1
		stood.outBy = stood.woundedBy
	}
	return stood
}

// leaveUnanswered records the pending hits as still pending, since the notes do not say
// what came of them.
func (s *story) leaveUnanswered() {
	if s.last == nil {
		return
	}
	for at, unit := range s.last.units() {
		who := s.last.who(at)
		if hits, found := s.pending[who]; found {
			toll := s.toll(hits.round, who, unit)
			toll.IsHit = true
			toll.Pending = hits.unsoaked().injuries()
		}
	}
	clear(s.pending)
}
