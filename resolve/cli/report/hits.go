package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// volley gives each hit of one unit's attacks its sentence. A lone hit takes one note,
// and a volley that only misses has none.
func (r Round) volley(l *voice, shots []fight.Shot) []layout.Note {
	hits := slices.DeleteFunc(slices.Clone(shots), func(s fight.Shot) bool { return s.Hit == nil })
	switch len(hits) {
	case 0:
		return nil
	case 1:
		return []layout.Note{r.loneHit(l, hits[0])}
	}
	fighters := shots[len(shots)-1].Fighter + 1
	attackers := r.group(l, shots[0].By, fighters, shots[0].By.Side)
	attack := l.Attack.With(attackers, l.Count(l.Times, len(hits)))
	notes := []layout.Note{{Text: attack}}
	for _, shot := range hits {
		note := r.hitNote(l, shot, l.Struck)
		note.IsUnder = true
		notes = append(notes, note)
	}
	return notes
}

func (r Round) loneHit(l *voice, shot fight.Shot) layout.Note {
	if shot.Typed && !shot.Named {
		return r.hitNote(l, shot, l.OneHit, l.APlayer.With().As(language.Fighters(1)))
	}
	return r.hitNote(l, shot, l.OneHit, r.loneAttacker(l, shot.By))
}

// hitNote fills a phrase with the attacker, if one is given, and then with the target,
// the damage, the harm, and the harm's subject.
func (r Round) hitNote(l *voice, shot fight.Shot, phrase language.Phrase, by ...prose) layout.Note {
	target := r.group(l, shot.At, 1, shot.By.Side)
	amount := total(shot.Hit.Damage().Total)
	subject := target
	if len(by) > 0 {
		subject = language.Again(target, r.Unit(shot.At).Count)
	}
	text := phrase.With(append(by, target, amount, r.harm(l, shot, subject), subject)...)
	return layout.Note{Text: layout.Sentence(text), Aside: l.hitDice(shot)}
}

// hitDice is what it takes to check a hit: the attack's total and what it needed, the weapon
// with its damage dice, the abilities that counted, and any Soak.
func (l *voice) hitDice(shot fight.Shot) prose {
	var attack, weapon, soak prose
	if !shot.Typed {
		sum, _ := shot.Roll.Result().Total()
		attack = l.AttackRoll.With(total(sum), total(shot.Roll.Target)).Unbroken()
	}
	if shot.With != nil {
		weapon = l.name(resolve.Name(shot.With.Name))
	}
	if shot.Hit.Soaks {
		soak = l.SoakRoll.With(l.wholeRoll(shot.Hit.Soak.Result()))
	}
	damage := layout.Words(weapon, l.damageDice(shot.Hit.Damage()))
	abilities := l.abilities(shot.Roll.Abilities() | shot.Hit.Abilities)
	return layout.Join("; ", attack, damage, abilities, soak)
}

// harm is what a hit did or, to a player at the table, what it does unless it is soaked.
func (r Round) harm(l *voice, shot fight.Shot, target prose) prose {
	hit := shot.Hit
	var harm prose
	switch {
	case hit.Out:
		harm = l.HitFells.With(target).In(layout.Bad)
	case hit.Wounds > 0:
		harm = l.HitWounds.With(target, l.Count(l.Parts[fight.PartWounds], hit.Wounds).Unbroken()).In(layout.Bad)
	case hit.Shaken:
		harm = l.HitShakes.With(target).In(layout.Wary)
	default:
		harm = l.HitFails.With(target)
	}
	switch {
	case hit.Soaks && hit.Wounds == 0:
		return l.AllSoaked.With(target, l.Count(l.Parts[fight.PartWounds], hit.Threatened))
	case hit.Soaks && hit.Wounds < hit.Threatened:
		return l.AfterSoak.With(harm)
	case hit.Soaks:
		return l.SoakFails.With(harm)
	case hit.UnlessRecovered:
		harm = l.IfStillShaken.With(harm)
	case hit.ForEarlierHit && shot.Toughness > 0:
		// A full Soak of the earlier hit would take this wound away.
		harm = l.ShakenAgain.With(harm)
	}
	if shot.Toughness == 0 { // The target is a player whose Toughness is not given.
		return l.IfToughness.With(harm, layout.Figure(fight.UsualToughness.String()))
	}
	return harm
}
