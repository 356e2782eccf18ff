package report

import (
	"slices"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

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
		if names := l.units(&r.Fight, alike); len(alike) < everyone {
			sentences = append(sentences, l.For.With(names))
		}
		sentences = append(sentences, r.attacksNeed(l, alike, toHits)...)
		armoured = r.heavilyArmoured(toHits)
	}
	return append(sentences, l.about(l.OnlyHeavy, &r.Fight, armoured))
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
		names := r.groups(l, foes[n], r.Turn)
		each = append(each, l.Against.With(total(n).In(layout.Strong), names))
	}
	if len(numbers) == len(all) { // No "and" is in any of them yet.
		return l.List(each)
	}
	return layout.Join("; ", each...)
}

// playersReckoning shows why the shots of a side's players need what they do, if that is not the range alone.
func (r Round) playersReckoning(l *voice, side int) prose {
	cannotShoot := func(at fight.Place) bool { return r.Unit(at).Ranged == nil || r.HoldsFire(at) }
	shooters := slices.DeleteFunc(r.InFightWhere(side, r.IsPlayerAtTable), cannotShoot)
	if len(shooters) == 0 || !r.waitsForDamage(side) {
		return nil
	}
	var needs []fight.Needed
	for _, foe := range r.ToHitOf(shooters[0]) {
		needs = append(needs, fight.Needed{At: foe.At, Total: foe.ToShoot})
	}
	isForRangeAlone := func(n fight.Needed) bool { return n.Total == roll.Target-r.Sides[side].Verdict.Row.Penalty }
	if !slices.ContainsFunc(needs, func(n fight.Needed) bool { return !isForRangeAlone(n) }) {
		return nil
	}
	return r.reckoning(l, r.SituationOf(side), needs, false)
}

// reckoning has the modifiers that hold against all foes, and then the cover and the like of each.
func (r Round) reckoning(l *voice, shared roll.Modifiers, needs []fight.Needed, melee bool) prose {
	var defences []roll.Modifiers
	var foes [][]prose
	for _, needed := range needs {
		defence := r.DefenceOf(needed.At, melee)
		i := slices.IndexFunc(defences, func(other roll.Modifiers) bool { return slices.Equal(other, defence) })
		if i < 0 {
			i = len(defences)
			defences = append(defences, defence)
			foes = append(foes, nil)
		}
		foes[i] = append(foes[i], l.label(&r.Fight, needed.At))
	}
	if len(defences) == 1 {
		return l.modifiers(slices.Concat(shared, defences[0]))
	}
	parts := []prose{l.modifiers(shared)}
	for i, defence := range defences {
		if len(defence) > 0 {
			parts = append(parts, layout.Words(l.modifiers(defence), layout.Bracketed(layout.Join(", ", foes[i]...))))
		}
	}
	return layout.Join("; ", parts...)
}
