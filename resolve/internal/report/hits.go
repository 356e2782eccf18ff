package report

import (
	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/layout"
)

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
	if shot.Toughness == 0 && hit.AP > 0 {
		return l.AP.With(layout.Number(hit.AP))
	}
	if shot.Toughness == 0 {
		return nil
	}
	harm := layout.Words(l.effect(hit, unit.Count), layout.Bracketed(l.abilities(hit.Abilities)))
	if hit.Soaks {
		return l.Soaked.With(l.Count(l.Wounds, hit.Threatened), l.wholeRoll(hit.Soak.Result()), harm)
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

// effect is what a hit did to one of so many fighters.
func (l *voice) effect(hit *fight.Hit, fighters int) line {
	switch {
	case hit.Out && fighters > 1:
		return l.Count(l.Out, 1).In(layout.Bad)
	case hit.Out:
		return l.IsOut.With().In(layout.Bad)
	case hit.Wounds > 0:
		return l.ShakenAnd.With(l.Count(l.Wounds, hit.Wounds)).In(layout.Bad)
	case hit.Shaken && fighters > 1:
		return l.Count(l.ShakenCount, 1).In(layout.Wary)
	case hit.Shaken:
		return l.Shaken.With().In(layout.Wary)
	}
	return l.NoHarm.With()
}
