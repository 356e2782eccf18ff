package notes

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

// pendingHits are those on one player that no line has settled yet.
type pendingHits []pendingHit

type pendingHit struct {
	round  int          // the round in which it fell
	wounds int          // as they were reported, before any Soak
	by     []report.Who // none for the GM; several only in an old mark, which has all hits as one
}

// readPending adds a result's hits on a player to those that it carries on from earlier ones.
func (s *story) readPending(m *Mark, at Place) {
	who := m.who(at)
	unit := m.unit(at)
	if !unit.Pending.Shaken {
		return
	}
	earlier := s.pending[who]
	carried := unit.carriedHits()
	var hits pendingHits
	for i, blow := range unit.blows() {
		hit := pendingHit{round: m.Began.Round, wounds: blow.Wounds}
		switch {
		case len(unit.PendingHits) == 0:
			hit.by = m.likelyAttackers(at)
		case i >= carried:
			hit.by = unit.HitBy[i-carried].credited()
		case i < len(earlier):
			hit.round = earlier[i].round
			hit.by = earlier[i].by
		case len(earlier) == 0 && m.Began.Step == 0: // It fell in a round that the notes lack.
			hit.round = max(hit.round-1, 1)
		case len(earlier) > 0:
			hit.round = earlier[len(earlier)-1].round
		}
		hits = append(hits, hit)
	}
	s.pending[who] = hits
}

// credited is who gets the credit for the attacker's hit: nobody, if it is the GM.
func (a Attacker) credited() []report.Who {
	if a == (Attacker{}) {
		return nil
	}
	return []report.Who{report.Who(a)}
}

// likelyAttackers are who hit a player, as far as a mark without HitBy shows.
func (m *Mark) likelyAttackers(at Place) []report.Who {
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

// A roundOutcome is that of the pending hits that fell in one round.
type roundOutcome struct {
	round int
	outcome
}

// unsoaked is what the hits do if none is soaked. The GM's may be of a later round than the rest.
func (p pendingHits) unsoaked() (sums []roundOutcome) {
	for i, hit := range p {
		if i == 0 || hit.round != p[i-1].round {
			sums = append(sums, roundOutcome{round: hit.round})
		}
		sum := &sums[len(sums)-1]
		sum.wounds += hit.wounds
		switch {
		case hit.by == nil:
			sum.uncredited += hit.wounds
		case hit.wounds > 0:
			sum.woundedBy = append(sum.woundedBy, hit.by...)
		}
	}
	return sums
}

// roundsOfSoakedStrikes has the round of each of the GM's hits of which a line's answer has left no wound.
func (p pendingHits) roundsOfSoakedStrikes(player Unit) (rounds []int) {
	for i, hit := range p {
		if len(player.Landed) == len(p) && hit.by == nil && hit.wounds > 0 && player.Landed[i] == 0 {
			rounds = append(rounds, hit.round)
		}
	}
	return rounds
}

// settle finds what is left of the hits. It is given the player as the line that
// settled them left it, and how much that line changed the player's Out and Wounds.
func (p pendingHits) settle(player Unit, out, wounds int) (stood []roundOutcome) {
	if len(player.Landed) == len(p) {
		for i, left := range player.Landed {
			p[i].wounds = left
		}
		stood = p.unsoaked()
	} else { // The GM named the wounds, or the mark is older than Landed.
		stood = p.unsoaked()
		shareOut(max(wounds, 0), stood)
	}
	if out > 0 {
		addFall(stood)
	}
	return stood
}

// shareOut gives each later round no more wounds than its hits threatened, and the first the rest.
func shareOut(wounds int, rounds []roundOutcome) {
	for i := len(rounds) - 1; i > 0; i-- {
		rounds[i].wounds = min(rounds[i].wounds, wounds)
		wounds -= rounds[i].wounds
	}
	rounds[0].wounds = wounds
}

// addFall puts a player's fall in the last round whose hits wounded. Their attackers
// get the credit only if all those wounds were theirs.
func addFall(rounds []roundOutcome) {
	for i := range slices.Backward(rounds) {
		last := &rounds[i]
		if last.wounds == 0 {
			continue
		}
		last.out = 1
		if last.uncredited == 0 {
			last.outBy = last.woundedBy
		}
		return
	}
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
			for _, ofRound := range hits.unsoaked() {
				toll := s.toll(ofRound.round, who, unit)
				toll.IsHit = true
				toll.Pending = ofRound.injuries()
			}
		}
	}
	clear(s.pending)
}
