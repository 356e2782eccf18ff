package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
)

// turn tells what a side did in its turn, or what its players are to do in it.
func (r Round) turn(l *voice, side int) (notes []layout.Note) {
	say := func(sentences ...prose) {
		if told := layout.Words(sentences...); len(told) > 0 {
			notes = append(notes, layout.Note{Text: told})
		}
	}
	force, hadTurn := r.Forces[side], slices.Contains(r.Turns, side)
	isFree := r.Sides[side].Verdict.Status == resolve.Ready
	var holds prose
	if force.Holds && isFree {
		holds = l.Holds.With()
	}
	say(holds, r.bennies(l, side), r.recoveries(l, side))
	if !l.story {
		say(append(r.playersTurn(l, side), r.playersNeed(l, side)...)...)
	}
	if !hadTurn {
		return notes
	}

	// Each typed hit is an attack of its own. The program's units attack one after another.
	var missed []prose
	missing := 0
	for _, at := range force.Missed {
		missed, missing = append(missed, l.unit(&r.Fight, at)), missing+1
	}
	shots := r.ShotsBy(side)
	if force.Answered && len(missed) == 0 && (len(shots) == 0 || !shots[0].Typed) {
		say(l.PlayersMiss.With())
	}
	for len(shots) > 0 {
		end := 1
		for end < len(shots) && !shots[0].Typed && shots[end].By == shots[0].By {
			end++
		}
		by, fighters := shots[0].By, shots[end-1].Fighter+1
		if told := r.volley(l, shots[:end]); len(told) > 0 {
			notes = append(notes, told...)
		} else {
			missed = append(missed, l.some(l.unit(&r.Fight, by), fighters, among(r.Unit(by), 0)))
			missing += fighters
		}
		shots = shots[end:]
	}
	var idle []prose
	for _, stray := range r.WastedHits {
		if stray.Side == side {
			idle = append(idle, l.Wasted.With(layout.Figure(stray.Damage.String())))
		}
	}
	if missing > 0 {
		idle = append(idle, l.Miss.For(missing).With(l.and(missed)))
	}
	far := slices.DeleteFunc(r.Places(), func(at fight.Place) bool {
		return at.Side != side || r.AtTable(r.Unit(at)) || r.Unit(at).InFight() == 0 || r.Reaches(at)
	})
	if names, count := l.units(&r.Fight, far); count > 0 && isFree && !force.Holds {
		idle = append(idle, l.OutOfReach.For(count).With(names))
	}
	say(idle...)
	return notes
}

func (r Round) bennies(l *voice, side int) prose {
	var gained []fight.Place
	for _, benny := range r.Bennies {
		if benny.Joker == side {
			gained = append(gained, benny.To)
		}
	}
	names, count := l.units(&r.Fight, gained)
	if count == 0 {
		return nil
	}
	return l.GainsBenny.With(names)
}

func (r Round) recoveries(l *voice, side int) (told prose) {
	// list names those whose Spirit rolls went one way, and counts them.
	list := func(succeeded bool) (_ prose, all int) {
		var groups []prose
		for _, at := range r.Places() {
			count := 0
			for _, recovery := range r.Recoveries {
				if at.Side == side && recovery.By == at && recovery.Successes() > 0 == succeeded {
					count++
				}
			}
			if at.Side == side && succeeded && slices.Contains(r.Recovered, at) {
				count++
			}
			if count > 0 {
				groups, all = append(groups, l.some(l.unit(&r.Fight, at), count, among(r.Unit(at), 0))), all+count
			}
		}
		return l.and(groups), all
	}
	if names, count := list(true); count > 0 {
		told = l.Recover.For(count).With(names)
	}
	if names, count := list(false); count > 0 {
		told = layout.Words(told, l.StillShaken.With(names))
	}
	return told
}

// volley gives each hit of one unit's attacks its sentence. A lone hit takes one line, and misses none.
func (r Round) volley(l *voice, shots []fight.Shot) (notes []layout.Note) {
	first, fighters := shots[0], shots[len(shots)-1].Fighter+1
	hits := slices.DeleteFunc(slices.Clone(shots), func(s fight.Shot) bool { return s.Hit == nil })
	name, of := l.unit(&r.Fight, first.By), among(r.Unit(first.By), 0)
	if first.Typed && !first.Named {
		name, of = l.APlayer.With(), 1
	}
	if first.With != nil {
		name = layout.Words(name, layout.Bracketed(l.name(resolve.Name(first.With.Name))))
	}
	if len(hits) > 1 {
		attack := l.Attack.For(fighters).With(l.some(name, fighters, of), l.Count(l.Hits, len(hits)))
		notes = append(notes, layout.Note{Text: attack})
	} else if fighters > 1 {
		of = fighters
	}
	for _, shot := range hits {
		damage := shot.Hit.Damage()
		target, amount, harm := l.unit(&r.Fight, shot.At), total(damage.Total), r.harm(l, shot)
		note := layout.Note{Text: l.AHit.With(target, amount, harm), IsUnder: true}
		if len(hits) == 1 {
			note = layout.Note{Text: l.OneHit.With(l.some(name, 1, of), target, amount, harm)}
		}
		note.Text = layout.Sentence(note.Text)
		abilities := shot.Roll.Abilities() | shot.Hit.Abilities
		note.Aside = layout.Join("; ", l.damageDice(damage), l.abilities(abilities))
		if shot.Hit.Soaks {
			note.Aside = layout.Join("; ", note.Aside, l.SoakRoll.With(l.wholeRoll(shot.Hit.Soak.Result())))
		}
		notes = append(notes, note)
	}
	return notes
}

// harm is what a hit did or, to a player at the table, what it does unless it is soaked.
func (r Round) harm(l *voice, shot fight.Shot) prose {
	hit, target := shot.Hit, r.Unit(shot.At)
	shaken, wounds := hit.Shaken, hit.Wounds
	if r.AtTable(target) {
		shaken, wounds = hit.Shakes, hit.Adds
	}
	harm, tone := l.blow(wounds), layout.Wary
	if hit.Out {
		harm = l.IsOut.With()
	}
	if hit.Out || wounds > 0 {
		tone = layout.Bad
	}
	switch {
	case !shaken && !hit.Out:
		harm, tone = l.NoHarm.With(), layout.Normal
	case target.Count > 1 && wounds > 0 && !hit.Out:
		harm = l.OneIsWounded.With(l.Count(l.Parts[fight.PartWounds], wounds))
	case target.Count > 1:
		harm = l.OneIs.With(harm)
	}
	harm = harm.In(tone)
	switch {
	case hit.Soaks && hit.Wounds == 0:
		return l.AllSoaked.With(l.Count(l.Parts[fight.PartWounds], hit.Threatened))
	case hit.Soaks && hit.Wounds < hit.Threatened:
		return l.AfterSoak.With(harm)
	case hit.Soaks:
		return l.SoakFails.With(harm)
	case hit.UnlessRecovered:
		harm = l.IfStillShaken.With(harm)
	case hit.Adds > hit.Wounds && shot.Toughness > 0: // which a full Soak of the earlier hit would change
		harm = l.ShakenAgain.With(harm)
	}
	if shot.Toughness == 0 { // a player's that is not given
		return l.IfToughness.With(harm, layout.Figure(fight.UsualToughness.String()))
	}
	return harm
}

func (r Round) waitsForDamage(side int) bool {
	need, sides := r.Waiting()
	return need == fight.Damage && slices.Contains(sides, side)
}

// playersTurn says which of a side's players roll what, once in each turn.
func (r Round) playersTurn(l *voice, side int) (told []prose) {
	waits, hadTurn := r.waitsForDamage(side), slices.Contains(r.Turns, side)
	if !waits && (!hadTurn || r.Forces[side].Answered) {
		return nil
	}
	if r.JokerBringsBennies(side) && slices.ContainsFunc(append(r.Allies(side), side), r.HasPlayersAtTable) {
		told = append(told, l.PlayersBenny.With())
	}
	var able, shaken, falling, rollOnly, far []fight.Place
	for _, at := range r.PlayersOf(side) {
		switch isShaken := r.BeginsShaken(at); {
		case r.WouldFall(at) && waits:
			falling = append(falling, at)
		case r.WouldFall(at):
		case waits && r.Reaches(at) && isShaken:
			shaken = append(shaken, at)
		case waits && r.Reaches(at):
			able = append(able, at)
		case isShaken:
			rollOnly = append(rollOnly, at)
		case waits:
			far = append(far, at)
		}
	}
	for _, group := range []struct {
		players []fight.Place
		do      language.Verb
	}{
		{able, l.MayAttack}, {shaken, l.MustRecover}, {falling, l.MustSoak}, {rollOnly, l.RollSpirit}, {far, l.OutOfReach},
	} {
		if names, count := l.units(&r.Fight, group.players); count > 0 {
			told = append(told, group.do.For(count).With(names).In(layout.Strong))
		}
	}
	return told
}

// playersNeed says what the rolls of a side's players must show against each foe.
// A player whose own Size changes that is told apart.
func (r Round) playersNeed(l *voice, side int) (told []prose) {
	if !r.waitsForDamage(side) {
		return nil
	}
	players := slices.DeleteFunc(r.PlayersOf(side), func(at fight.Place) bool { return !r.Reaches(at) })
	everyone := len(players)
	var armoured []fight.Place
	for len(players) > 0 {
		aims := r.ToHitOf(players[0])
		differs := func(at fight.Place) bool { return !slices.Equal(r.ToHitOf(at), aims) }
		alike := slices.DeleteFunc(slices.Clone(players), differs)
		players = slices.DeleteFunc(players, func(at fight.Place) bool { return slices.Contains(alike, at) })
		if names, _ := l.units(&r.Fight, alike); len(alike) < everyone {
			told = append(told, l.For.With(names))
		}
		if slices.ContainsFunc(alike, func(at fight.Place) bool { return r.Unit(at).Ranged != nil }) {
			told = append(told, l.ShotsNeed.With(r.needs(l, aims, func(aim fight.ToHit) int { return aim.ToShoot })))
		}
		fights := slices.ContainsFunc(alike, func(at fight.Place) bool { return r.Unit(at).Fighting().HasDice() })
		if fights && r.Sides[side].Verdict.Row.Range.AllowsMelee() {
			told = append(told, l.MeleeNeeds.With(r.needs(l, aims, func(aim fight.ToHit) int { return aim.InMelee })))
		}
		armoured = nil
		for _, aim := range aims {
			if r.Unit(aim.At).Abilities.Giving(ability.Impenetrability, r.Rules.Edition) != 0 {
				armoured = append(armoured, aim.At)
			}
		}
	}
	if names, count := l.units(&r.Fight, armoured); count > 0 {
		told = append(told, l.OnlyHeavy.With(names))
	}
	return told
}

// needs is one number, or where the foes differ each number with those that it is for.
func (r Round) needs(l *voice, aims []fight.ToHit, number func(fight.ToHit) int) prose {
	var numbers []int
	foes := map[int][]fight.Place{}
	for _, aim := range aims {
		if foes[number(aim)] == nil {
			numbers = append(numbers, number(aim))
		}
		foes[number(aim)] = append(foes[number(aim)], aim.At)
	}
	if len(numbers) == 1 {
		return total(numbers[0]).In(layout.Strong)
	}
	var each []prose
	for _, n := range numbers {
		names, _ := l.units(&r.Fight, foes[n])
		each = append(each, l.Against.With(total(n).In(layout.Strong), names))
	}
	return layout.Join("; ", each...)
}
