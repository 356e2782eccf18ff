package fight

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// A Roll is a fighter's trait roll.
type Roll struct {
	throw     roll.Throw
	modifiers modifiers
	Target    int
}

// Successes counts one for reaching the target and one more for each raise.
func (r *Roll) Successes() int { return r.throw.Successes(r.modifiers.sum, r.Target) }

// Result is the roll with every die and modifier. A modifier from an ability has the
// ability's name as its reason.
func (r *Roll) Result() roll.Result { return r.throw.Result(r.modifiers.list()...) }

// Abilities are those that changed the roll.
func (r *Roll) Abilities() ability.Set { return r.modifiers.abilities }

// The reasons for the modifiers that only a fight adds.
const (
	ForWounds  roll.Reason = "wounds"
	ForLosses  roll.Reason = "losses"
	ForScale   roll.Reason = "scale"
	ForFatigue roll.Reason = "fatigue"
)

// A cause is a reason for a modifier, as an index of causes.
type cause int

const (
	byRange cause = iota
	byRate
	byShotgun
	byCover
	byConditions
	byJoker
	byWounds
	byLosses
	byScale
	byFatigue
)

var causes = [...]roll.Reason{
	resolve.ForRange, resolve.ForRate, resolve.ForShotgun, resolve.ForCover,
	resolve.ForConditions, resolve.ForJoker, ForWounds, ForLosses, ForScale, ForFatigue,
}

// modifiers are all that bear on a fighter's roll. They are arrays and not a
// list, so that a simulation can copy them for each shot without allocating.
type modifiers struct {
	sum       int
	byCause   [len(causes)]int8
	abilities ability.Set
	byAbility [ability.Count]int8
}

func (m *modifiers) add(c cause, value int) {
	m.sum += value
	m.byCause[c] += int8(value)
}

// credit adds what an ability gives.
func (m *modifiers) credit(a ability.Ability, value int) {
	if value != 0 {
		m.sum += value
		m.abilities |= ability.Of(a)
		m.byAbility[a] += int8(value)
	}
}

// grant adds what each of these abilities gives for one effect, such as recovery.
func (m *modifiers) grant(abilities ability.Set, e ability.Effect, edition roll.Edition) {
	for a := range abilities.All() {
		m.credit(a, a.Gives(e, edition))
	}
}

func (m *modifiers) list() (all roll.Modifiers) {
	for c, value := range m.byCause {
		all = append(all, roll.Modifier{Value: int(value), Reason: causes[c]})
	}
	for a := range m.abilities.All() {
		reason := roll.Reason(a.String())
		all = append(all, roll.Modifier{Value: int(m.byAbility[a]), Reason: reason})
	}
	return all
}

// counting lists those that are not 0.
func (m *modifiers) counting() roll.Modifiers {
	return slices.DeleteFunc(m.list(), func(one roll.Modifier) bool { return one.Value == 0 })
}

// addPersonal adds what bears on every roll of a unit: its side's Joker, its Fatigue
// and its wounds.
func (f *Fight) addPersonal(m *modifiers, side int, unit *Unit) {
	m.add(byJoker, f.Sides[side].Verdict.JokerBonus)
	m.add(byFatigue, -unit.Fatigue)
	if unit.Wounds == 0 || unit.Count > 1 { // Nobody knows which of several has the pooled wounds.
		return
	}
	felt := min(unit.Wounds, usualWounds)
	m.add(byWounds, -felt)
	for a := range unit.Abilities.All() {
		ignored := min(felt, a.Gives(ability.IgnoredWounds, f.Rules.Edition))
		m.credit(a, ignored)
		felt -= ignored
	}
}

// recoveryModifiers are those of a unit's Spirit roll against being Shaken.
func (f *Fight) recoveryModifiers(at Place) (m modifiers) {
	f.addPersonal(&m, at.Side, f.Unit(at))
	m.grant(f.Unit(at).Abilities, ability.Recovery, f.Rules.Edition)
	m.grant(f.leaders(at), ability.LedRecovery, f.Rules.Edition)
	return m
}

// soakModifiers are those of a unit's Soak, which the new wounds do not hamper.
func (f *Fight) soakModifiers(at Place) (m modifiers) {
	f.addPersonal(&m, at.Side, f.Unit(at))
	m.grant(f.Unit(at).Abilities, ability.Soak, f.Rules.Edition)
	return m
}

// addSituation adds what bears on a unit's attacks at any target, beside what
// addPersonal adds.
func (f *Fight) addSituation(m *modifiers, by Place) {
	scale, _ := f.Unit(by).scale()
	f.addSituationOfSide(m, by.Side)
	m.add(byConditions, f.Unit(by).ModIn(f.Number))
	m.add(byScale, -scale)
}

func (f *Fight) addSituationOfSide(m *modifiers, side int) {
	m.add(byRange, f.Sides[side].Verdict.Row.Penalty)
	m.add(byConditions, f.Sides[side].Conditions(f.Number))
}

// addDefence adds the target's Scale, and takes its cover and dodging off a shot. It gives
// the total that the attack needs, which in melee is the target's Parry.
func (f *Fight) addDefence(m *modifiers, target *Unit, melee bool) (needs int) {
	scale, _ := target.scale()
	m.add(byScale, scale)
	if melee {
		return target.Parry
	}
	m.add(byCover, -target.Cover)
	for a := range target.Abilities.All() {
		beyondCover := max(0, a.Gives(ability.LeastCover, f.Rules.Edition)-target.Cover)
		m.credit(a, -a.Gives(ability.Dodging, f.Rules.Edition)-beyondCover)
	}
	return roll.Target
}

// leaders has the abilities that reach a unit from others: for Extras, those of
// their side's other units that are in the fight.
func (f *Fight) leaders(at Place) (abilities ability.Set) {
	units := f.Forces[at.Side].Units
	if units[at.Unit].Kind != Extra {
		return 0
	}
	for i := range units {
		if units[i].Abilities != 0 && i != at.Unit && units[i].InFight() > 0 {
			abilities |= units[i].Abilities
		}
	}
	return abilities
}

// SituationOf lists what bears on all of a side's attacks.
func (f *Fight) SituationOf(side int) roll.Modifiers {
	var m modifiers
	f.addSituationOfSide(&m, side)
	m.add(byJoker, f.Sides[side].Verdict.JokerBonus)
	return m.counting()
}

// DefenceOf lists what bears on all shots at a unit, or on all blows.
func (f *Fight) DefenceOf(target Place, melee bool) roll.Modifiers {
	var m modifiers
	f.addDefence(&m, f.Unit(target), melee)
	return m.counting()
}
