package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/layout"
	"skirmish/roll"
)

// turn tells what a side did in its turn, or what its players are to do in it.
func (r Round) turn(l *voice, side int) []line {
	var notes []line
	add := func(parts ...line) {
		if note := layout.Words(parts...); len(note) > 0 {
			notes = append(notes, note)
		}
	}
	force := r.Forces[side]
	if force.Holds && r.Sides[side].Verdict.Status == resolve.Ready {
		add(l.Holds.With())
	}
	if r.waitsForDamage(side) {
		add(r.shakenPlayers(l, side))
		add(r.playersAim(l, side))
	}
	if !slices.Contains(r.Turns, side) {
		return notes
	}
	shots := r.ShotsBy(side)
	typed := slices.IndexFunc(append(shots, fight.Shot{}), func(s fight.Shot) bool { return !s.Typed })
	add(r.recoveries(l, side))
	switch {
	case force.Answered && typed == 0:
		add(l.PlayersMiss.With())
	case !force.Answered:
		add(r.shakenPlayers(l, side))
	}
	notes = append(notes, r.hits(l, shots[:typed])...)
	for _, stray := range r.Strays {
		if stray.Side == side {
			add(l.Stray.With(layout.Figure(stray.Damage.String())))
		}
	}
	add(r.tally(l, shots[typed:]))
	free := r.Sides[side].Verdict.Status == resolve.Ready && !force.Holds
	if free && len(shots) == 0 && !force.Answered {
		add(l.NoAttacks.With())
	}
	return append(notes, r.hits(l, shots[typed:])...)
}

func (r Round) waitsForDamage(side int) bool {
	need, sides := r.Waiting()
	return need == fight.Damage && slices.Contains(sides, side)
}

// unitName adds the side where the listener could not tell it.
func (l *voice) unitName(f *fight.Fight, at fight.Place) line {
	name, side := f.Unit(at).Name, f.Sides[at.Side].Name
	if name != side && (len(f.Sides) > 2 || f.Namesake(at)) {
		return layout.Words(l.name(name), layout.Bracketed(l.name(side)))
	}
	return l.name(name)
}

// shakenPlayers reminds of the Spirit rolls with which a side's turn begins.
func (r Round) shakenPlayers(l *voice, side int) (told line) {
	for i, unit := range r.Forces[side].Units {
		switch r.SpiritRollOf(fight.Place{Side: side, Unit: i}) {
		case fight.SpiritRollUnlessSoaked:
			told = layout.Words(told, l.PlayerMaybeShaken.With(l.name(unit.Name)))
		case fight.SpiritRollDue:
			told = layout.Words(told, l.PlayerShaken.With(l.name(unit.Name)))
		}
	}
	return told
}

// playersAim says what the players need, and for which units that differs.
func (r Round) playersAim(l *voice, side int) line {
	aims := r.PlayersAims(side)
	usual := aims[0]
	var others line
	for _, aim := range aims {
		if aim.ToShoot != usual.ToShoot {
			others = layout.Words(others, layout.Labelled(l.unitName(&r.Fight, aim.At), total(aim.ToShoot)))
		}
	}
	toHit, forRaise := total(usual.ToShoot), total(usual.ToShoot+roll.Raise)
	told := l.PlayersShootAny.With(toHit, forRaise).In(layout.Strong)
	if others != nil {
		told = layout.Words(l.PlayersShoot.With(l.unitName(&r.Fight, usual.At), toHit, forRaise).In(layout.Strong), others)
	}
	if r.PlayersCanMelee(side) {
		return layout.Words(told, l.PlayersMelee.With(total(usual.InMelee)))
	}
	return told
}

func (r Round) recoveries(l *voice, side int) (told line) {
	for i, unit := range r.Forces[side].Units {
		recovered, still := 0, 0
		for _, recovery := range r.Recoveries {
			switch {
			case recovery.By != fight.Place{Side: side, Unit: i}:
			case recovery.Successes() > 0:
				recovered++
			default:
				still++
			}
		}
		switch {
		case unit.Count == 1 && recovered > 0:
			told = layout.Words(told, l.Recovers.With(l.name(unit.Name)))
		case unit.Count == 1 && still > 0:
			told = layout.Words(told, l.StaysShaken.With(l.name(unit.Name)))
		case recovered+still > 0:
			counts := layout.Join(", ", l.Some(l.Recovered, recovered), l.Some(l.StillShaken, still))
			told = layout.Words(told, layout.Labelled(l.name(unit.Name), counts))
		}
	}
	return told
}

// tally counts each unit's hits and misses.
func (r Round) tally(l *voice, shots []fight.Shot) (told line) {
	for len(shots) > 0 {
		by, hits, misses := shots[0].By, 0, 0
		for ; len(shots) > 0 && shots[0].By == by; shots = shots[1:] {
			if shots[0].Outcome == resolve.Miss {
				misses++
			} else {
				hits++
			}
		}
		counts := layout.Join(", ", l.Some(l.Hits, hits), l.Some(l.Misses, misses))
		told = layout.Words(told, layout.Labelled(l.name(r.Unit(by).Name), counts))
	}
	return told
}

// hits gives a line to each unit that was hit.
func (r Round) hits(l *voice, shots []fight.Shot) (told []line) {
	var targets []fight.Place
	harms := map[fight.Place][]line{}
	for _, shot := range shots {
		if shot.Outcome == resolve.Miss {
			continue
		}
		if harms[shot.At] == nil {
			targets = append(targets, shot.At)
		}
		harms[shot.At] = append(harms[shot.At], layout.Join(": ", l.damage(shot.Hit.Damage(), true), r.harm(l, shot)))
	}
	for _, at := range targets {
		takes := l.Takes
		if r.Unit(at).Count > 1 {
			takes = l.Take
		}
		told = append(told, takes.With(l.unitName(&r.Fight, at), layout.Join("; ", harms[at]...)))
	}
	return told
}

func (r Round) harm(l *voice, shot fight.Shot) line {
	hit, unit := shot.Hit, r.Unit(shot.At)
	var harm line
	switch {
	case shot.Toughness == 0 && hit.AP > 0:
		return l.AP.With(layout.Number(hit.AP))
	case shot.Toughness == 0:
		return nil
	case hit.Out && unit.Count > 1:
		harm = l.Count(l.Out, 1).In(layout.Bad)
	case hit.Out:
		harm = l.IsOut.With().In(layout.Bad)
	case hit.Wounds > 0:
		harm = l.ShakenAnd.With(l.Count(l.Wounds, hit.Wounds)).In(layout.Bad)
	case hit.Shaken && unit.Count > 1:
		harm = l.Count(l.ShakenCount, 1).In(layout.Wary)
	case hit.Shaken:
		harm = l.Shaken.With().In(layout.Wary)
	default:
		harm = l.NoHarm.With()
	}
	if hit.Soaks {
		soak := hit.Soak.Result()
		return l.Soaked.With(l.Count(l.Wounds, hit.Threatened), l.wholeRoll(soak), harm)
	}
	if !r.AtTable(unit) {
		return harm
	}
	if hit.Adds > hit.Wounds {
		harm = l.ShakenAgain.With(harm)
	}
	if hit.Adds > 0 && hit.InAll > hit.Adds {
		harm = l.InAll.With(harm, layout.Number(hit.InAll))
	}
	if hit.Wounds > 0 {
		harm = l.BeforeSoak.With(harm)
	}
	return harm
}

func (r Round) morale(l *voice, morale fight.UnitRoll) line {
	result, outcome := morale.Result(), l.StandsFirm.With()
	if morale.Successes() == 0 {
		outcome = l.Breaks.With().In(layout.Bad)
	}
	return l.Morale.With(l.sideName(r.Sides[morale.By.Side].Name), l.wholeRoll(result), outcome)
}
