package notes

import (
	"cmp"
	"slices"

	"skirmish/resolve/cli/report"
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
			for _, round := range hits.roundsOfSoakedStrikes(unit) {
				s.toll(round, who, unit).Soaked++
			}
			for _, stood := range hits.settle(unit, out, wounds) {
				s.toll(stood.round, who, unit).Suffer(stood.falls(), stood.injuries())
				out -= stood.out
				wounds -= stood.wounds
			}
		}
		// Wounds go with a fighter who falls or comes back.
		if unit.Out != was.Out || shots.out > 0 {
			wounds = 0
		}

		toll := s.toll(round, who, unit)
		toll.Mend(report.Mending{Back: max(-out, 0), Healed: max(-wounds, 0)})
		toll.Suffer(report.Harm{Count: max(out, 0)}, report.Harm{Count: max(wounds, 0)})
		toll.Suffer(shots.falls(), shots.injuries())
		for _, hits := range m.Struck {
			if hits.On == at {
				toll.Struck += hits.Count
				toll.Soaked += hits.Soaked
				toll.Shook += hits.Shook
			}
		}
		toll.Of = unit.Count
		toll.Left = unit.joined() - unit.Out
		isAtTable := (unit.Kind == Player || unit.Kind == WildCard && unit.Aim.None) && !m.Unattended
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

// placesAsHit lists every unit, with those that the result hit last and in that order.
func (m *Mark) placesAsHit() (places []Place) {
	var hit []Place
	for _, hits := range m.allHits() {
		if !slices.Contains(hit, hits.On) {
			hit = append(hit, hits.On)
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
	uncredited       int // those of the wounds that no unit is known to have dealt
}

func (o outcome) falls() report.Harm { return report.HarmBy(o.out, o.out, o.outBy) }

func (o outcome) injuries() report.Harm {
	return report.HarmBy(o.wounds, o.wounds-o.uncredited, o.woundedBy)
}

// shotsAt sums up what a result's hits did to a unit. Hits that are pending have done nothing yet.
func (m *Mark) shotsAt(at Place) (sum outcome) {
	if m.unit(at).Pending.Shaken {
		return sum
	}
	return m.hitsOn(at)
}

func (m *Mark) hitsOn(at Place) (sum outcome) {
	for _, hits := range m.Struck {
		if hits.On == at {
			sum.out += hits.Out
			sum.wounds += hits.Wounds
			sum.uncredited += hits.Wounds
		}
	}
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
