package unit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A stat is known by its English name. The empty stat stands for a word that names none.
type stat string

const (
	shooting    stat = "shooting"
	fighting    stat = "fighting"
	spirit      stat = "spirit"
	vigor       stat = "vigor"
	strength    stat = "strength"
	mainDamage  stat = "damage" // of the ranged weapon, or else of the only one
	toughness   stat = "toughness"
	mainAP      stat = "ap"
	rof         stat = "rof"
	parry       stat = "parry"
	bennies     stat = "bennies"
	cover       stat = "cover"
	meleeDamage stat = "melee"
	meleeAP     stat = "melee ap"
	arrives     stat = "arrives"

	unusedStat stat = "unused" // any of unusedStats
)

var usedStats = []stat{
	shooting, fighting, spirit, vigor, strength, mainDamage, toughness, mainAP, rof, parry, bennies, cover,
	meleeDamage, meleeAP, arrives,
}

var synonyms = map[string]stat{
	"rate of fire": rof, "vigour": vigor, "benny": bennies, "dmg": mainDamage, "str": strength,
}

// unusedStats are in the books' stat blocks, but play no part in a skirmish.
var unusedStats = strings.Split("attributes,skills,derived,edges,pace,range,shots,charisma,size,agility,smarts,"+
	"academics,athletics,battle,boating,climbing,common knowledge,driving,electronics,faith,focus,gambling,guts,"+
	"hacking,healing,intimidation,investigation,knowledge,language,lockpicking,navigation,notice,occult,"+
	"performance,persuasion,piloting,psionics,repair,research,riding,science,spellcasting,stealth,streetwise,"+
	"survival,swimming,taunt,thievery,throwing,tracking,weird science", ",")

// statNamed finds a stat in any letter case or language.
func statNamed(name string) stat {
	name = text.English(strings.ReplaceAll(strings.ToLower(name), "-", " "))
	switch {
	case slices.Contains(usedStats, stat(name)):
		return stat(name)
	case slices.Contains(unusedStats, name):
		return unusedStat
	}
	return synonyms[name]
}

// stats are what a line or a block says of a unit. A stat that it does not give is nil.
type stats struct {
	shooting, fighting, spirit, vigor, strength *given[roll.Trait]
	damage, melee                               *given[weaponDamage]
	ap, meleeAP, rate                           *given[int]
	toughness                                   *given[resolve.Toughness]
	parry, cover, bennies, arrives              *given[int]
	abilities                                   ability.Set
}

// A given is the value of a stat, or the reason why it cannot be read. That is an error only if the
// stat is played in the end: a heading may replace a block's Shooting d7.
type given[T any] struct {
	value T
	err   error
}

func (g *given[T]) or(usual T) T {
	if g == nil {
		return usual
	}
	return g.value
}

func (g *given[T]) check(name stat) error {
	if g == nil || g.err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, g.err)
}

// set reads the value of a stat. An empty one sets nothing.
func (s *stats) set(name stat, value string) {
	if value == "" {
		return
	}
	switch name {
	case shooting:
		s.shooting = readDie(value)
	case fighting:
		s.fighting = readDie(value)
	case spirit:
		s.spirit = readDie(value)
	case vigor:
		s.vigor = readDie(value)
	case strength:
		s.strength = readDie(value)
	case mainDamage:
		s.damage = readDamage(value)
	case meleeDamage:
		s.melee = readDamage(value)
	case mainAP:
		s.ap = readNumber(value, 0, roll.MaxTotal)
	case meleeAP:
		s.meleeAP = readNumber(value, 0, roll.MaxTotal)
	case rof:
		s.rate = readNumber(value, 1, resolve.MaxRate)
	case parry:
		s.parry = readNumber(value, 1, roll.MaxTotal)
	case cover:
		s.cover = readNumber(strings.TrimPrefix(value, "-"), 0, roll.MaxModifier)
	case bennies:
		s.bennies = readNumber(value, 0, fight.MaxBennies)
	case arrives:
		s.arrives = readNumber(value, 1, resolve.MaxRounds)
	case toughness:
		s.toughness = new(given[resolve.Toughness])
		s.toughness.err = s.toughness.value.UnmarshalText([]byte(value))
	}
}

func readNumber(written string, low, high int) *given[int] {
	var n given[int]
	n.err = text.ParseNumber(&n.value, written, low, high)
	return &n
}

func readDie(written string) *given[roll.Trait] {
	die, err := roll.ParseTrait(written)
	if err == nil && !die.HasDice() {
		err = fmt.Errorf("%q is not a die such as d8", written)
	}
	return &given[roll.Trait]{die, err}
}

// A weaponDamage is either fixed, or a sum that waits for the unit's Strength.
type weaponDamage struct {
	fixed        roll.Damage
	usesStrength bool
	added        string // to Strength, such as "+d6"
}

func readDamage(written string) *given[weaponDamage] {
	var d given[weaponDamage]
	if added, ok := cutStrength(written); ok {
		d.value = weaponDamage{usesStrength: true, added: added}
	} else {
		d.err = d.value.fixed.UnmarshalText([]byte(written))
	}
	return &d
}

// cutStrength gives what follows "Str" in damage such as Str+d6.
func cutStrength(damage string) (rest string, ok bool) {
	end := strings.IndexAny(damage+"+", "+-")
	return strings.TrimSuffix(damage[end:], "+"), statNamed(damage[:end]) == strength
}

func (d weaponDamage) with(strength roll.Trait) (roll.Damage, error) {
	if !d.usesStrength {
		return d.fixed, nil
	}
	var sum roll.Damage
	err := sum.UnmarshalText([]byte(strength.String() + d.added))
	return sum, err
}

// over is s, with the stats of under where s gives none.
func (s stats) over(under stats) stats {
	return stats{
		shooting: cmp.Or(s.shooting, under.shooting), fighting: cmp.Or(s.fighting, under.fighting),
		spirit: cmp.Or(s.spirit, under.spirit), vigor: cmp.Or(s.vigor, under.vigor),
		strength: cmp.Or(s.strength, under.strength), toughness: cmp.Or(s.toughness, under.toughness),
		damage: cmp.Or(s.damage, under.damage), ap: cmp.Or(s.ap, under.ap), rate: cmp.Or(s.rate, under.rate),
		melee: cmp.Or(s.melee, under.melee), meleeAP: cmp.Or(s.meleeAP, under.meleeAP),
		parry: cmp.Or(s.parry, under.parry), cover: cmp.Or(s.cover, under.cover),
		bennies: cmp.Or(s.bennies, under.bennies), arrives: cmp.Or(s.arrives, under.arrives),
		abilities: s.abilities | under.abilities,
	}
}

// build makes the unit, with the default for each stat that is not given.
func build(h head, s stats) (fight.Unit, error) {
	if s.melee == nil && s.meleeAP != nil {
		return fight.Unit{}, errors.New("melee ap: it needs a hand weapon, such as Melee Str+d6")
	}
	// A unit shoots, unless all that is said of its attack is Fighting or a hand weapon.
	shoots := s.shooting != nil || s.melee == nil && s.fighting == nil || s.melee != nil && s.damage != nil
	if !shoots && s.melee != nil {
		s.damage, s.ap = s.melee, cmp.Or(s.meleeAP, s.ap)
		s.melee, s.meleeAP = nil, nil
	}
	if err := cmp.Or(
		s.shooting.check(shooting), s.fighting.check(fighting), s.spirit.check(spirit), s.vigor.check(vigor),
		s.strength.check(strength), s.damage.check(mainDamage), s.toughness.check(toughness), s.ap.check(mainAP),
		s.rate.check(rof), s.parry.check(parry), s.bennies.check(bennies), s.cover.check(cover),
		s.melee.check(meleeDamage), s.meleeAP.check(meleeAP), s.arrives.check(arrives),
	); err != nil {
		return fight.Unit{}, err
	}

	d6, usualDamage := readDie("d6").value, readDamage("2d8").value
	rollsAs, usualBennies, usualToughness := roll.Extra, 0, fight.UsualToughness
	switch h.kind {
	case fight.WildCard:
		rollsAs, usualBennies = roll.WildCard, 2
	case fight.Player: // who is told only the damage, without a Toughness
		rollsAs, usualBennies, usualToughness = roll.WildCard, 3, resolve.Toughness{}
	}
	u := fight.Unit{Name: h.name, Kind: h.kind, Count: max(h.count, 1), Stats: fight.Stats{
		Spirit:          s.spirit.or(d6).As(rollsAs),
		Vigor:           s.vigor.or(d6).As(rollsAs),
		Toughness:       s.toughness.or(usualToughness),
		Parry:           s.parry.or(5),
		Cover:           s.cover.or(0),
		StartingBennies: s.bennies.or(usualBennies),
		Arrives:         s.arrives.or(1),
		Abilities:       s.abilities.Best(),
	}}
	u.Bennies = u.StartingBennies
	if u.Kind == fight.Extra && u.Bennies > 0 {
		return fight.Unit{}, errors.New(`only a Wild Card has Bennies: mark the unit "(Wild Card)"`)
	}

	damage, err := s.damage.or(usualDamage).with(s.strength.or(d6))
	if err != nil {
		return fight.Unit{}, fmt.Errorf("%s: %w", mainDamage, err)
	}
	main := &fight.Weapon{Damage: damage, AP: s.ap.or(0), Rate: s.rate.or(1)}
	if shoots {
		u.Ranged, main.Skill = main, s.shooting.or(d6).As(rollsAs)
	} else {
		u.Hand = main
	}
	if s.melee != nil {
		if damage, err = s.melee.value.with(s.strength.or(d6)); err != nil {
			return fight.Unit{}, fmt.Errorf("%s: %w", meleeDamage, err)
		}
		u.Hand = &fight.Weapon{Damage: damage, AP: s.meleeAP.or(0), Rate: 1}
	}
	switch {
	case u.Hand == nil:
		u.Unarmed = s.fighting.or(roll.Trait{}).As(rollsAs)
	case u.Hand.Damage.IsShotgun():
		return fight.Unit{}, fmt.Errorf(
			"%s is a shotgun's damage, not a hand weapon's: write it as Damage, with Shooting", u.Hand.Damage)
	default:
		u.Hand.Skill = s.fighting.or(d6).As(rollsAs)
	}
	return u, nil
}
