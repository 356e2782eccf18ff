package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
)

// turn tells what a side did in its turn, or what its players are to do in it.
func (r Round) turn(l *voice, side int) []prose {
	var notes []prose
	if r.Forces[side].Holds && r.Sides[side].Verdict.Status == resolve.Ready {
		notes = append(notes, l.Holds.With())
	}
	notes = append(notes, r.bennies(l, side), r.recoveries(l, side))
	notes = append(notes, r.prompts(l, side)...)
	if slices.Contains(r.Turns, side) {
		notes = append(notes, r.attacks(l, side)...)
	}
	return notes
}

func (r Round) bennies(l *voice, side int) prose {
	var names []prose
	for _, benny := range r.Bennies {
		if benny.Joker == side {
			names = append(names, l.name(r.Unit(benny.To).Name))
		}
	}
	if len(names) == 0 {
		return nil
	}
	return l.GainsBenny.With(layout.Join(", ", names...))
}

// attacks tells the players' typed hits, and then the other units' shots.
func (r Round) attacks(l *voice, side int) (notes []prose) {
	force, shots := r.Forces[side], r.ShotsBy(side)
	typed := slices.IndexFunc(append(shots, fight.Shot{}), func(s fight.Shot) bool { return !s.Typed })
	wasFree := r.Sides[side].Verdict.Status == resolve.Ready && !force.Holds
	switch {
	case len(force.Missed) > 0:
		var misses prose
		for _, at := range force.Missed {
			misses = layout.Words(misses, l.PlayerMisses.With(l.name(r.Unit(at).Name)))
		}
		notes = append(notes, misses)
	case force.Answered && typed == 0:
		notes = append(notes, l.PlayersMiss.With())
	case !force.Answered && wasFree && len(shots) == 0:
		notes = append(notes, l.NoAttacks.With())
	}
	notes = append(notes, r.hits(l, shots[:typed])...)
	for _, stray := range r.Strays {
		if stray.Side == side {
			notes = append(notes, l.Stray.With(layout.Figure(stray.Damage.String())))
		}
	}
	return slices.Concat(notes, []prose{r.tally(l, shots[typed:])}, r.hits(l, shots[typed:]))
}

// unitName adds the side where the listener could not tell it.
func (l *voice) unitName(f *fight.Fight, at fight.Place) prose {
	name, side := f.Unit(at).Name, f.Sides[at.Side].Name
	if name != side && (len(f.Sides) > 2 || f.Namesake(at)) {
		return layout.Words(l.name(name), layout.Bracketed(l.name(side)))
	}
	return l.name(name)
}

func (r Round) recoveries(l *voice, side int) (told prose) {
	for i, unit := range r.Forces[side].Units {
		recovered, still, helped := 0, 0, ability.Set(0)
		for _, recovery := range r.Recoveries {
			if recovery.By != (fight.Place{Side: side, Unit: i}) {
				continue
			}
			helped |= recovery.Abilities()
			if recovery.Successes() > 0 {
				recovered++
			} else {
				still++
			}
		}
		if recovered+still > 0 {
			who := layout.Words(l.name(unit.Name), layout.Bracketed(l.abilities(helped)))
			told = layout.Words(told, l.recovery(who, unit.Count, recovered, still))
		}
	}
	return told
}

func (l *voice) recovery(who prose, fighters, recovered, still int) prose {
	switch {
	case fighters > 1:
		return layout.Labelled(who, layout.Join(", ", l.Some(l.Recovered, recovered), l.Some(l.StillShaken, still)))
	case recovered > 0:
		return l.Recovers.With(who)
	}
	return l.StaysShaken.With(who)
}

// tally counts each unit's hits and misses, and names its weapon and the abilities that bore on its rolls.
func (r Round) tally(l *voice, shots []fight.Shot) prose {
	var told []prose
	for len(shots) > 0 {
		first, hits, misses := shots[0], 0, 0
		var own, against ability.Set
		for ; len(shots) > 0 && shots[0].By == first.By; shots = shots[1:] {
			own |= shots[0].Roll.Abilities() &^ r.Dodging(shots[0].At)
			against |= shots[0].Roll.Abilities() & r.Dodging(shots[0].At)
			if shots[0].Outcome == resolve.Miss {
				misses++
			} else {
				hits++
			}
		}
		how := layout.Join(", ", r.weapon(l, first), l.abilities(own), l.against(against))
		who := layout.Words(l.name(r.Unit(first.By).Name), layout.Bracketed(how))
		counts := layout.Join(", ", l.Some(l.Hits, hits), l.Some(l.Misses, misses))
		told = append(told, layout.Labelled(who, counts))
	}
	return layout.Words(told...)
}

// weapon is named only for a unit that has two.
func (r Round) weapon(l *voice, shot fight.Shot) prose {
	switch {
	case r.Unit(shot.By).Ranged == nil || r.Unit(shot.By).Hand == nil:
		return nil
	case shot.Melee:
		return l.ByMelee.With()
	}
	return l.ByShooting.With()
}

func (l *voice) against(abilities ability.Set) prose {
	if abilities == 0 {
		return nil
	}
	return l.Against.With(l.abilities(abilities))
}

func (r Round) morale(l *voice, morale fight.UnitRoll) prose {
	result, outcome := morale.Result(), l.StandsFirm.With()
	if morale.Successes() == 0 {
		outcome = l.Breaks.With().In(layout.Bad)
	}
	return l.Morale.With(l.sideName(r.Sides[morale.By.Side].Name), l.wholeRoll(result), outcome)
}

func (r Round) fearless(l *voice, at fight.Place) prose {
	steadiness := r.Unit(at).Abilities.Giving(ability.Steadiness, r.Rules.Edition)
	return l.MoraleHolds.With(l.sideName(r.Sides[at.Side].Name), l.abilities(steadiness))
}
