package unit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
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
	size        stat = "size"

	unusedStat stat = "unused" // any of unusedStats
)

var (
	usedStats = []stat{
		shooting, fighting, spirit, vigor, strength, mainDamage, toughness, mainAP, rof, parry, bennies, cover,
		meleeDamage, meleeAP, arrives, size,
	}
	arcaneSkills   = []stat{"spellcasting", "faith", "psionics", "weird science", "focus"}
	throwingSkills = []stat{"athletics", "throwing"}

	// unusedStats are in the books' stat blocks, but play no part in a skirmish.
	unusedStats = strings.Split("attributes,skills,derived,edges,powers,pace,range,shots,charisma,agility,smarts,"+
		"academics,battle,boating,climbing,common knowledge,driving,electronics,gambling,guts,hacking,healing,"+
		"intimidation,investigation,knowledge,language,lockpicking,navigation,notice,occult,performance,persuasion,"+
		"piloting,repair,research,riding,science,stealth,streetwise,survival,swimming,taunt,thievery,tracking", ",")

	synonyms = map[string]stat{
		"rate of fire": rof, "vigour": vigor, "benny": bennies, "dmg": mainDamage, "str": strength,
	}

	// sizeWords are abilities that give a Size to a unit that has none.
	sizeWords = map[string]string{"small": "-2", "large": "4", "huge": "8", "gargantuan": "12"}
)

// isOtherSkill holds for those that only some weapons use. One without a die is passed over.
func (s stat) isOtherSkill() bool {
	return slices.Contains(arcaneSkills, s) || slices.Contains(throwingSkills, s)
}

// statNamed finds a stat in any letter case or language.
func statNamed(name string) stat {
	name = text.English(strings.ReplaceAll(strings.ToLower(name), "-", " "))
	switch {
	case slices.Contains(usedStats, stat(name)) || stat(name).isOtherSkill():
		return stat(name)
	case slices.Contains(unusedStats, name):
		return unusedStat
	}
	return synonyms[name]
}

// stats are what a line or a block says of a unit. A value stays as it was written until the
// unit is built, since it may never be played: a heading may replace a block's Shooting d7.
type stats struct {
	values          map[stat]string
	sizeByWord      string
	shieldCover     string
	abilities       ability.Set
	weapons, pasted []weapon // those of the line, and those of the block under it
	unplayed        fight.Unplayed
	isBlock         bool
}

func (s *stats) has(name stat) bool { return s.values[name] != "" }

const usualDie, unskilledDie, usualDamage = "d6", "d4-2", "2d8"

// A builder reads the values of stats, and keeps the first error.
type builder struct {
	stats
	rollsAs roll.Kind
	err     error
}

func (b *builder) check(name stat, err error) {
	if err != nil && b.err == nil {
		b.err = fmt.Errorf("%s: %w", name, err)
	}
}

func (b *builder) number(name stat, written string, low, high int) (n int) {
	b.check(name, text.ParseNumber(&n, written, low, high))
	return n
}

func (b *builder) die(name stat, written string) roll.Trait {
	die, err := roll.ParseTrait(cmp.Or(written, usualDie))
	if err == nil && !die.HasDice() {
		err = fmt.Errorf("%q is not a die such as d8", written)
	}
	b.check(name, err)
	return die.As(b.rollsAs)
}

// build makes the unit, with the default for each stat that is not given.
func build(h head, s stats) (fight.Unit, error) {
	b, v := builder{stats: s, rollsAs: roll.WildCard}, s.values
	usualBennies := map[fight.Kind]string{fight.Extra: "0", fight.WildCard: "2", fight.Player: "3"}[h.kind]
	if h.kind == fight.Extra {
		b.rollsAs = roll.Extra
	}
	b.die(strength, v[strength])                   // a wrong one is an error even if no weapon uses it
	writtenSize, _, _ := strings.Cut(v[size], "(") // as in Size 8 (Huge)
	anySize := b.number(size, cmp.Or(writtenSize, s.sizeByWord, "0"), -999, 999)
	writtenCover := cmp.Or(strings.TrimPrefix(v[cover], "-"), s.shieldCover, "0")
	u := fight.Unit{Name: h.name, Kind: h.kind, Count: max(h.count, 1), Stats: fight.Stats{
		Spirit:          b.die(spirit, v[spirit]),
		Vigor:           b.die(vigor, v[vigor]),
		Parry:           b.number(parry, cmp.Or(v[parry], "5"), 1, roll.MaxTotal),
		Cover:           b.number(cover, writtenCover, 0, roll.MaxModifier),
		Size:            min(max(anySize, fight.MinSize), fight.MaxSize),
		StartingBennies: b.number(bennies, cmp.Or(v[bennies], usualBennies), 0, fight.MaxBennies),
		Arrives:         b.number(arrives, cmp.Or(v[arrives], strconv.Itoa(max(h.arrives, 1))), 1, resolve.MaxRounds),
		Abilities:       (s.abilities | h.abilities).Best(),
	}}
	if s.has(toughness) {
		b.check(toughness, u.Toughness.UnmarshalText([]byte(v[toughness])))
	} else if h.kind != fight.Player { // who is told only the damage, without a Toughness
		u.Toughness = fight.UsualToughness
	}
	u.Bennies = u.StartingBennies
	if u.Kind == fight.Extra && u.Bennies > 0 {
		return fight.Unit{}, errors.New(`only a Wild Card has Bennies: mark the unit "(Wild Card)"`)
	}
	if err := cmp.Or(b.arm(&u), b.err); err != nil {
		return fight.Unit{}, err
	}
	return u, nil
}
