package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// A Briefing is what the GM must know to roll for a unit that he plays by hand. Like any
// result, it takes the pending hits as standing, except for the Soak against those.
type Briefing struct {
	Soak, Spirit Prospect
	Ready        int      // the fighters who may attack, once any Extras have rolled to recover
	Recovered    int      // those of them who have just done so
	Options      []Option // one for each weapon that reaches
}

// A Prospect is a roll that is yet to be made.
type Prospect struct {
	Trait     roll.Trait
	Modifiers roll.Modifiers
}

// An Option is an attack that a unit could make.
type Option struct {
	Weapon *Weapon
	Melee  bool
	Dice   int         // how many each fighter rolls
	Damage roll.Damage // at this range
	Needs  []Needed    // for each foe, the usual target first

	// Modifiers are those that hold against every foe. They are in the Needs already.
	Modifiers roll.Modifiers
}

// Needed is what an attack die must show to hit a unit.
type Needed struct {
	At    Place
	Total int
}

// BriefingOf is that for one unit, as a played fight stands.
func (f *Fight) BriefingOf(at Place) (brief Briefing) {
	soak := f.soakModifiers(at)
	brief.Soak = Prospect{f.Unit(at).Vigor, soak.counting()}

	b := battle{Fight: f.clone()}
	b.letHitsStandOn(func(u *Unit) bool { return u == b.Unit(at) })
	unit := b.Unit(at)
	spirit := b.recoveryModifiers(at)
	brief.Spirit = Prospect{unit.Spirit, spirit.counting()}

	for _, recovery := range f.WillRecover {
		if recovery.By == at && recovery.Successes() > 0 {
			brief.Recovered++
		}
	}
	brief.Ready = unit.readyFighters() + brief.Recovered
	if unit.Kind != Extra { // His Spirit roll is the GM's to make.
		brief.Ready = unit.InFight()
	}

	distance := b.Sides[at.Side].Verdict.Row.Range
	for _, weapon := range []*Weapon{unit.Hand, unit.Ranged} {
		reaches := weapon != nil && (weapon == unit.Ranged || distance.AllowsMelee())
		if reaches && brief.Ready > 0 {
			brief.Options = append(brief.Options, b.optionOf(at, weapon, distance))
		}
	}
	return brief
}

func (b *battle) optionOf(by Place, weapon *Weapon, distance resolve.Range) Option {
	v := volley{by: by, unit: b.Unit(by), weapon: weapon, melee: weapon == b.Unit(by).Hand}
	option := Option{Weapon: weapon, Melee: v.melee, Damage: resolve.DamageAt(weapon.Damage, distance)}
	option.Dice = max(b.prepare(&v), 1)
	option.Modifiers = v.modifiers.counting()
	for _, foe := range b.ToHitOf(by) {
		all := v.modifiers
		target := b.addDefence(&all, b.Unit(foe.At), v.melee)
		option.Needs = append(option.Needs, Needed{foe.At, target - all.sum})
	}
	return option
}
