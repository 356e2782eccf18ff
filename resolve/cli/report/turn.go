package report

import (
	"maps"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// turn tells what a side did in its turn, or what its players are to do in it.
func (r Round) turn(l *voice, side int) []layout.Note {
	var holds prose
	if r.Forces[side].Holds && r.isReady(side) {
		holds = l.Holds.With()
	}
	notes := noteOf(holds, r.bennies(l, side), r.recoveries(l, side))
	if !l.story {
		requests := noteOf(append(r.playersTurn(l, side), r.playersNeed(l, side)...)...)
		if requests != nil {
			requests[0].Aside = r.playersReckoning(l, side)
		}
		notes = append(notes, requests...)
		notes = append(notes, r.briefings(l, side)...)
	}
	if !slices.Contains(r.Turns, side) {
		return notes
	}
	hits, misses := r.attacks(l, side)
	rest := noteOf(r.wastedHits(l, side), misses, r.heldFire(l, side), r.outOfReach(l, side))
	return slices.Concat(notes, hits, rest)
}

// noteOf puts sentences into one note, or into none if they are all empty.
func noteOf(sentences ...prose) []layout.Note {
	if text := layout.Words(sentences...); len(text) > 0 {
		return []layout.Note{{Text: text}}
	}
	return nil
}

func (r Round) isReady(side int) bool { return r.Sides[side].Verdict.Status == resolve.Ready }

// allPlayersMissed reports whether a side's players have shot, with no hit and no miss by name.
func (r Round) allPlayersMissed(side int) bool {
	if force := r.Forces[side]; !force.AllMissed || len(force.Missed) > 0 {
		return false
	}
	if len(r.wastedBy(side)) > 0 {
		return false
	}
	shots := r.ShotsBy(side)
	return len(shots) == 0 || !shots[0].Typed // Typed hits come first in a turn.
}

// attacks gives the notes on a side's hits, and one sentence on all who missed.
func (r Round) attacks(l *voice, side int) (hits []layout.Note, misses prose) {
	var missed []prose
	if r.allPlayersMissed(side) {
		missed = append(missed, l.ThePlayers.With().As(language.Fighters(2)))
	}
	for _, at := range r.Forces[side].Missed {
		missed = append(missed, l.unit(&r.Fight, at))
	}

	// Each typed hit is an attack of its own. The program's units attack one after another.
	for shots := r.ShotsBy(side); len(shots) > 0; {
		by := shots[0].By
		end := 1
		for end < len(shots) && !shots[0].Typed && shots[end].By == by {
			end++
		}
		if notes := r.volley(l, shots[:end]); len(notes) > 0 {
			hits = append(hits, notes...)
		} else {
			fighters := shots[end-1].Fighter + 1
			missed = append(missed, r.group(l, by, fighters, side))
		}
		shots = shots[end:]
	}
	if missed != nil {
		misses = l.Miss.With(l.List(missed))
	}
	return hits, misses
}

func (r Round) wastedHits(l *voice, side int) (text prose) {
	for _, hit := range r.wastedBy(side) {
		text = layout.Words(text, l.Wasted.With(layout.Figure(hit.Damage.String())))
	}
	return text
}

func (r Round) wastedBy(side int) []fight.WastedHit {
	isOfOther := func(hit fight.WastedHit) bool { return hit.Side != side }
	return slices.DeleteFunc(slices.Clone(r.WastedHits), isOfOther)
}

// outOfReach names the program's units that would have attacked, but have no weapon for the range.
func (r Round) outOfReach(l *voice, side int) prose {
	if !r.isReady(side) || r.Forces[side].Holds {
		return nil
	}
	var far []fight.Place
	for _, at := range r.Places() {
		if at.Side != side || r.AttacksFromTable(r.Unit(at)) {
			continue
		}
		if slices.Contains(r.Held, at) {
			continue
		}
		if r.Unit(at).InFight() > 0 && !r.Reaches(at) {
			far = append(far, at)
		}
	}
	if far == nil {
		return nil
	}
	return l.OutOfReach.With(r.groups(l, far, side))
}

func (r Round) bennies(l *voice, side int) prose {
	var gained []fight.Place
	for _, benny := range r.Bennies {
		if benny.Joker == side {
			gained = append(gained, benny.To)
		}
	}
	return l.about(l.GainsBenny, &r.Fight, gained)
}

func (r Round) recoveries(l *voice, side int) prose {
	recovered := map[fight.Place]int{}
	stillShaken := map[fight.Place]int{}
	for _, player := range r.Recovered {
		recovered[player] = 1
	}
	for _, recovery := range r.Recoveries {
		if recovery.Successes() > 0 {
			recovered[recovery.By]++
		} else {
			stillShaken[recovery.By]++
		}
	}
	isOfOther := func(at fight.Place, _ int) bool { return at.Side != side }
	maps.DeleteFunc(recovered, isOfOther)
	maps.DeleteFunc(stillShaken, isOfOther)

	free, shaken := r.fighters(l, recovered), r.fighters(l, stillShaken)
	switch {
	case free == nil && shaken == nil:
		return nil
	case free == nil:
		return l.StillShaken.With(shaken)
	case shaken == nil:
		return l.Recover.With(free)
	}
	for at, count := range stillShaken {
		if len(stillShaken) == 1 && len(recovered) == 1 && recovered[at] > 0 { // The unit has just been named.
			shaken = l.Count(l.Others, count)
		}
	}
	return l.SomeRecover.With(free, shaken)
}

// fighters names so many fighters of each of some units.
func (r Round) fighters(l *voice, counts map[fight.Place]int) prose {
	var lone, groups []prose
	for _, at := range r.Places() {
		switch count := counts[at]; {
		case count == 0:
		case r.Unit(at).Count == 1:
			lone = append(lone, l.unit(&r.Fight, at))
		default:
			groups = append(groups, l.FightersOf(count, l.unit(&r.Fight, at)))
		}
	}
	return l.List(append(lone, groups...)) // In "one of the riflemen and the Maxim", he would seem to be of both.
}

func (r Round) waitsForDamage(side int) bool {
	need, sides := r.Waiting()
	return need == fight.Damage && slices.Contains(sides, side)
}

// playersTurn says which of a side's Wild Cards at the table roll what, once in each turn.
func (r Round) playersTurn(l *voice, side int) (sentences []prose) {
	waits := r.waitsForDamage(side)
	passedUnasked := slices.Contains(r.Turns, side) && !r.Forces[side].Answered
	if !waits && !passedUnasked {
		return nil
	}
	friends := append(r.Allies(side), side)
	if r.JokerBringsBennies(side) && slices.ContainsFunc(friends, r.HasPlayersAtTable) {
		sentences = append(sentences, l.PlayersBenny.With())
	}
	var able, shaken, falling, rollOnly, far []fight.Place
	for _, at := range r.InFightWhere(side, r.AtTable) {
		mayFire := waits && r.AttacksFromTable(r.Unit(at)) && !r.HoldsFire(at)
		switch isShaken := r.BeginsShaken(at); {
		case r.WouldFall(at) && waits:
			falling = append(falling, at)
		case r.WouldFall(at):
		case mayFire && r.Reaches(at) && isShaken:
			shaken = append(shaken, at)
		case mayFire && r.Reaches(at):
			able = append(able, at)
		case isShaken:
			rollOnly = append(rollOnly, at)
		case mayFire:
			far = append(far, at)
		}
	}
	for _, group := range []struct {
		players []fight.Place
		do      language.Phrase
	}{
		{able, l.MayAttack},
		{shaken, l.MustRecover},
		{falling, l.MustSoak},
		{rollOnly, l.RollSpirit},
		{far, l.OutOfReach},
	} {
		sentences = append(sentences, l.about(group.do, &r.Fight, group.players).In(layout.Strong))
	}
	return sentences
}
