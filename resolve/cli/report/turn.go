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
func (r Round) turn(l *voice, side int) []layout.Note {
	var holds prose
	if r.Forces[side].Holds && r.isReady(side) {
		holds = l.Holds.With()
	}
	notes := noteOf(holds, r.bennies(l, side), r.recoveries(l, side))
	if !l.story {
		requests := append(r.playersTurn(l, side), r.playersNeed(l, side)...)
		notes = append(notes, noteOf(requests...)...)
		notes = append(notes, r.briefings(l, side)...)
	}
	if !slices.Contains(r.Turns, side) {
		return notes
	}
	if r.allPlayersMissed(side) {
		notes = append(notes, noteOf(l.PlayersMiss.With())...)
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
	for _, at := range r.Forces[side].Missed {
		missed = append(missed, l.unit(&r.Fight, at))
	}
	missing := len(missed)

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
			missed = append(missed, l.group(&r.Fight, by, fighters))
			missing += fighters
		}
		shots = shots[end:]
	}
	if missing > 0 {
		misses = l.Miss.For(missing).With(l.and(missed)).Capitalized()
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
	names, count := l.groups(&r.Fight, far)
	if count == 0 {
		return nil
	}
	return l.OutOfReach.For(count).With(names).Capitalized()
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

func (r Round) recoveries(l *voice, side int) (text prose) {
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
	if names, count := r.fighters(l, side, recovered); count > 0 {
		text = l.Recover.For(count).With(names).Capitalized()
	}
	if names, count := r.fighters(l, side, stillShaken); count > 0 {
		text = layout.Words(text, l.StillShaken.For(count).With(names).Capitalized())
	}
	return text
}

// fighters names so many fighters of each of a side's units, and counts them all.
func (r Round) fighters(l *voice, side int, counts map[fight.Place]int) (_ prose, all int) {
	var groups []prose
	for _, at := range r.Places() {
		if count := counts[at]; at.Side == side && count > 0 {
			groups = append(groups, l.some(l.unit(&r.Fight, at), count, r.Unit(at).Count))
			all += count
		}
	}
	return l.and(groups), all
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
		do      language.Verb
	}{
		{able, l.MayAttack},
		{shaken, l.MustRecover},
		{falling, l.MustSoak},
		{rollOnly, l.RollSpirit},
		{far, l.OutOfReach},
	} {
		if names, count := l.units(&r.Fight, group.players); count > 0 {
			sentences = append(sentences, group.do.For(count).With(names).In(layout.Strong))
		}
	}
	return sentences
}

// playersNeed says what the rolls of a side's players must show against each foe.
// A player whose own Size or modifier changes that gets a sentence apart.
func (r Round) playersNeed(l *voice, side int) (sentences []prose) {
	if !r.waitsForDamage(side) {
		return nil
	}
	cannotAttack := func(at fight.Place) bool { return !r.Reaches(at) || r.HoldsFire(at) }
	players := slices.DeleteFunc(r.InFightWhere(side, r.IsPlayerAtTable), cannotAttack)
	sentences = r.aimedHits(l, players)
	everyone := len(players)
	var armoured []fight.Place
	for len(players) > 0 {
		toHits := r.ToHitOf(players[0])
		var alike, others []fight.Place
		for _, at := range players {
			if haveSameNumbers(r.ToHitOf(at), toHits) {
				alike = append(alike, at)
			} else {
				others = append(others, at)
			}
		}
		players = others
		if names, _ := l.units(&r.Fight, alike); len(alike) < everyone {
			sentences = append(sentences, l.For.With(names))
		}
		sentences = append(sentences, r.attacksNeed(l, alike, toHits)...)
		armoured = r.heavilyArmoured(toHits)
	}
	if names, count := l.units(&r.Fight, armoured); count > 0 {
		sentences = append(sentences, l.OnlyHeavy.With(names))
	}
	return sentences
}

// haveSameNumbers ignores the order, which depends on a player's aim.
func haveSameNumbers(a, b []fight.ToHit) bool {
	differs := func(toHit fight.ToHit) bool { return !slices.Contains(b, toHit) }
	return len(a) == len(b) && !slices.ContainsFunc(a, differs)
}

// attacksNeed says what some players of one side need to shoot, and in melee, where any
// of them can.
func (r Round) attacksNeed(l *voice, players []fight.Place, toHits []fight.ToHit) []prose {
	var toShoot, inMelee []fight.Needed
	for _, toHit := range toHits {
		toShoot = append(toShoot, fight.Needed{At: toHit.At, Total: toHit.ToShoot})
		inMelee = append(inMelee, fight.Needed{At: toHit.At, Total: toHit.InMelee})
	}
	var sentences []prose
	shoots := func(at fight.Place) bool { return r.Unit(at).Ranged != nil }
	if slices.ContainsFunc(players, shoots) {
		sentences = append(sentences, l.ShotsNeed.With(r.needs(l, toShoot)))
	}
	fights := func(at fight.Place) bool { return r.Unit(at).Fighting().HasDice() }
	distance := r.Sides[players[0].Side].Verdict.Row.Range
	if distance.AllowsMelee() && slices.ContainsFunc(players, fights) {
		sentences = append(sentences, l.MeleeNeeds.With(r.needs(l, inMelee)))
	}
	return sentences
}

// heavilyArmoured lists the foes that only a Heavy Weapon harms.
func (r Round) heavilyArmoured(toHits []fight.ToHit) (foes []fight.Place) {
	for _, toHit := range toHits {
		if r.Unit(toHit.At).Abilities.Giving(ability.Impenetrability, r.Rules.Edition) != 0 {
			foes = append(foes, toHit.At)
		}
	}
	return foes
}

// needs is one number, or where the foes differ each number with those that it is for.
func (r Round) needs(l *voice, all []fight.Needed) prose {
	var numbers []int
	foes := map[int][]fight.Place{}
	for _, needed := range all {
		if foes[needed.Total] == nil {
			numbers = append(numbers, needed.Total)
		}
		foes[needed.Total] = append(foes[needed.Total], needed.At)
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
