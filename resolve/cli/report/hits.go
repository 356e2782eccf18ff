package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// hits gives a line to each unit that was hit, and one to each player who is known to have hit it.
func (r Round) hits(l *voice, shots []fight.Shot) (told []prose) {
	var firsts []fight.Shot // of each line
	var harms [][]prose
	for _, shot := range shots {
		if shot.Outcome == resolve.Miss {
			continue
		}
		i := slices.IndexFunc(firsts, func(first fight.Shot) bool {
			return first.At == shot.At && first.Named == shot.Named && (!shot.Named || first.By == shot.By)
		})
		if i < 0 {
			i, firsts, harms = len(firsts), append(firsts, shot), append(harms, nil)
		}
		harms[i] = append(harms[i], layout.Join(": ", l.damage(shot.Hit.Damage(), true), r.harm(l, shot)))
	}
	for i, shot := range firsts {
		target, harm := l.unitName(&r.Fight, shot.At), layout.Join("; ", harms[i]...)
		switch {
		case shot.Named:
			told = append(told, l.PlayerHits.With(l.name(r.Unit(shot.By).Name), target, harm))
		case r.Unit(shot.At).Count > 1:
			told = append(told, l.Take.With(target, harm))
		default:
			told = append(told, l.Takes.With(target, harm))
		}
	}
	return told
}

func (r Round) harm(l *voice, shot fight.Shot) prose {
	hit, unit := shot.Hit, r.Unit(shot.At)
	if shot.Toughness == 0 && hit.AP > 0 {
		return l.AP.With(layout.Number(hit.AP))
	}
	if shot.Toughness == 0 {
		return nil
	}
	harm := layout.Words(l.effect(hit, unit.Count), layout.Bracketed(l.abilities(hit.Abilities)))
	if hit.Soaks {
		return l.Soaked.With(l.Count(l.Parts[fight.PartWounds], hit.Threatened), l.wholeRoll(hit.Soak.Result()), harm)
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
	if hit.UnlessRecovered && hit.Adds == hit.Wounds {
		harm = l.OnlyIfShaken.With(harm)
	}
	if hit.Wounds > 0 {
		harm = l.BeforeSoak.With(harm)
	}
	return harm
}

// effect is what a hit did to one of so many fighters.
func (l *voice) effect(hit *fight.Hit, fighters int) prose {
	switch {
	case hit.Out && fighters > 1:
		return l.Count(l.Parts[fight.PartOut], 1).In(layout.Bad)
	case hit.Out:
		return l.IsOut.With().In(layout.Bad)
	case hit.Wounds > 0:
		return l.ShakenAnd.With(l.Count(l.Parts[fight.PartWounds], hit.Wounds)).In(layout.Bad)
	case hit.Shaken && fighters > 1:
		return l.Count(l.Parts[fight.PartShaken], 1).In(layout.Wary)
	case hit.Shaken:
		return l.Shaken.With().In(layout.Wary)
	}
	return l.NoHarm.With()
}
