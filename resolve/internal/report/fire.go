package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/layout"
	"skirmish/roll"
)

// turn tells what a side did in its turn, or what its players are to do in it.
func (r Round) turn(l *language, side int) []line {
	var notes []line
	add := func(parts ...line) {
		if note := layout.Words(parts...); len(note) > 0 {
			notes = append(notes, note)
		}
	}
	if r.Forces[side].Holds && r.Sides[side].Verdict.Status == resolve.Ready {
		add(l.holds.with())
	}
	if r.waitsForDamage(side) {
		add(r.shakenPlayers(l, side))
		add(r.playersAim(l, side))
	}
	if !slices.Contains(r.Turns, side) {
		return notes
	}
	shots := r.shotsBy(side)
	typed := slices.IndexFunc(append(shots, fight.Shot{}), func(s fight.Shot) bool { return !s.Typed })
	add(r.recoveries(l, side))
	switch answered := r.Forces[side].Answered; {
	case answered && typed == 0:
		add(l.playersMiss.with())
	case !answered:
		add(r.shakenPlayers(l, side))
	}
	notes = append(notes, r.hits(l, shots[:typed])...)
	for _, stray := range r.Strays {
		if stray.Side == side {
			add(l.stray.with(layout.Figure(stray.Damage.String())))
		}
	}
	add(r.tally(l, shots[typed:]))
	if len(shots) == 0 && !r.Forces[side].Answered && !r.Forces[side].Holds && r.Sides[side].Verdict.Status == resolve.Ready {
		add(l.noAttacks.with())
	}
	return append(notes, r.hits(l, shots[typed:])...)
}

func (r Round) waitsForDamage(side int) bool {
	need, sides := r.Waiting()
	return need == fight.Damage && slices.Contains(sides, side)
}

func (r Round) shotsBy(side int) []fight.Shot {
	return slices.DeleteFunc(slices.Clone(r.Shots), func(s fight.Shot) bool { return s.By.Side != side })
}

// unitName adds the side where the listener could not tell it.
func (l *language) unitName(f *fight.Fight, at fight.Place) line {
	name, side := f.Unit(at).Name, f.Sides[at.Side].Name
	if name != side && (len(f.Sides) > 2 || f.Namesake(at)) {
		return layout.Words(l.name(name), layout.Bracketed(l.name(side)))
	}
	return l.name(name)
}

// shakenPlayers reminds of the Spirit rolls with which a side's turn begins.
func (r Round) shakenPlayers(l *language, side int) (told line) {
	earlier := r.Turns[:slices.Index(append(slices.Clip(r.Turns), side), side)]
	for i, unit := range r.Forces[side].Units {
		justShaken := slices.ContainsFunc(r.Shots, func(s fight.Shot) bool {
			return s.At == fight.Place{Side: side, Unit: i} && s.Hit != nil && s.Hit.Shaken && slices.Contains(earlier, s.By.Side)
		})
		switch {
		case !r.AtTable(&unit):
		case justShaken:
			told = layout.Words(told, l.playerMaybeShaken.with(l.name(unit.Name)))
		case unit.Shaken > 0:
			told = layout.Words(told, l.playerShaken.with(l.name(unit.Name)))
		}
	}
	return told
}

// playersAim says what the players need, and for which units that differs.
func (r Round) playersAim(l *language, side int) line {
	aims := r.PlayersAims(side)
	usual := aims[0]
	var others line
	for _, aim := range aims {
		if aim.ToShoot != usual.ToShoot {
			others = layout.Words(others, layout.Labelled(l.unitName(&r.Fight, aim.At), total(aim.ToShoot)))
		}
	}
	told := l.playersShootAny.with(total(usual.ToShoot), total(usual.ToShoot+roll.Raise)).In(layout.Strong)
	if others != nil {
		told = layout.Words(l.playersShoot.with(l.unitName(&r.Fight, usual.At), total(usual.ToShoot), total(usual.ToShoot+roll.Raise)).In(layout.Strong), others)
	}
	if r.Sides[side].Verdict.Row.Range == resolve.Short &&
		slices.ContainsFunc(r.Forces[side].Units, func(u fight.Unit) bool { return r.AtTable(&u) && u.Fighting.HasDice() }) {
		return layout.Words(told, l.playersMelee.with(total(usual.InMelee)))
	}
	return told
}

func (r Round) recoveries(l *language, side int) (told line) {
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
			told = layout.Words(told, l.recovers.with(l.name(unit.Name)))
		case unit.Count == 1 && still > 0:
			told = layout.Words(told, l.staysShaken.with(l.name(unit.Name)))
		case recovered+still > 0:
			told = layout.Words(told, layout.Labelled(l.name(unit.Name), layout.Join(", ", l.some(l.recovered, recovered), l.some(l.stillShaken, still))))
		}
	}
	return told
}

// tally counts each unit's hits and misses.
func (r Round) tally(l *language, shots []fight.Shot) (told line) {
	for len(shots) > 0 {
		by, hits, misses := shots[0].By, 0, 0
		for ; len(shots) > 0 && shots[0].By == by; shots = shots[1:] {
			if shots[0].Outcome == resolve.Miss {
				misses++
			} else {
				hits++
			}
		}
		told = layout.Words(told, layout.Labelled(l.name(r.Unit(by).Name), layout.Join(", ", l.some(l.hits, hits), l.some(l.misses, misses))))
	}
	return told
}

// hits gives a line to each unit that was hit.
func (r Round) hits(l *language, shots []fight.Shot) (told []line) {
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
		takes := l.takes
		if r.Unit(at).Count > 1 {
			takes = l.take
		}
		told = append(told, takes.with(l.unitName(&r.Fight, at), layout.Join("; ", harms[at]...)))
	}
	return told
}

func (r Round) harm(l *language, shot fight.Shot) line {
	hit, unit := shot.Hit, r.Unit(shot.At)
	var harm line
	switch {
	case shot.Toughness == 0 && hit.AP > 0:
		return l.ap.with(layout.Number(hit.AP))
	case shot.Toughness == 0:
		return nil
	case hit.Out && unit.Count > 1:
		harm = l.count(l.out, 1).In(layout.Bad)
	case hit.Out:
		harm = l.isOut.with().In(layout.Bad)
	case hit.Wounds > 0:
		harm = l.shakenAnd.with(l.count(l.wounds, hit.Wounds)).In(layout.Bad)
	case hit.Shaken && unit.Count > 1:
		harm = l.count(l.shakenCount, 1).In(layout.Wary)
	case hit.Shaken:
		harm = l.shaken.with().In(layout.Wary)
	default:
		harm = l.noHarm.with()
	}
	if hit.Soaks {
		soak := hit.Soak.Result()
		return l.soaked.with(l.count(l.wounds, hit.Threatened), l.roll(soak, l.modifiers(soak.Modifiers)), harm)
	}
	if !r.AtTable(unit) {
		return harm
	}
	switch shaken, wounds := r.harmBefore(shot); {
	case hit.Wounds > 0 && wounds > 0:
		return l.beforeSoak.with(l.inAll.with(harm, layout.Number(wounds+hit.Wounds)))
	case hit.Wounds > 0:
		return l.beforeSoak.with(harm)
	case hit.Shaken && shaken:
		return l.shakenAgain.with(harm)
	}
	return harm
}

// harmBefore says whether this command's earlier shots shook a player, and adds
// the wounds that they would do to those on record.
func (r Round) harmBefore(shot fight.Shot) (shaken bool, wounds int) {
	wounds = r.Unit(shot.At).Wounds
	for _, earlier := range r.Shots {
		if earlier.Hit == shot.Hit {
			break
		}
		if earlier.At == shot.At && earlier.Hit != nil {
			shaken, wounds = shaken || earlier.Hit.Shaken, wounds+earlier.Hit.Wounds
		}
	}
	return shaken, wounds
}

func (r Round) morale(l *language, morale fight.UnitRoll) line {
	result, outcome := morale.Result(), l.standsFirm.with()
	if morale.Successes() == 0 {
		outcome = l.breaks.with().In(layout.Bad)
	}
	return l.morale.with(l.sideName(r.Sides[morale.By.Side].Name), l.roll(result, l.modifiers(result.Modifiers)), outcome)
}
