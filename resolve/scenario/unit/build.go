package unit

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

const (
	usualDie     = "d6"
	unskilledDie = "d4-2"
	usualDamage  = "2d8"
	usualParry   = "5"
)

var usualBennies = map[fight.Kind]string{fight.Extra: "0", fight.WildCard: "2", fight.Player: "3"}

// build makes the unit, with the default for each stat that is not given.
func build(h head, s stats) (fight.Unit, error) {
	b := builder{stats: s, rollsAs: roll.WildCard}
	if h.kind == fight.Extra {
		b.rollsAs = roll.Extra
	}
	v := s.values
	b.die(strength, v[strength]) // A wrong one is an error even if no weapon uses it.

	writtenSize, _, _ := strings.Cut(v[size], "(") // as in Size 8 (Huge)
	anySize := b.number(size, cmp.Or(writtenSize, s.sizeByWord, "0"), -999, 999)
	writtenCover := cmp.Or(strings.TrimPrefix(v[cover], "-"), s.shieldCover, "0")
	writtenBennies := cmp.Or(v[bennies], usualBennies[h.kind])
	writtenRound := cmp.Or(v[arrives], strconv.Itoa(max(h.arrives, 1)))
	u := fight.Unit{Name: h.name, Kind: h.kind, Count: max(h.count, 1), Stats: fight.Stats{
		Spirit:          b.die(spirit, v[spirit]),
		Vigor:           b.die(vigor, v[vigor]),
		Parry:           b.number(parry, cmp.Or(v[parry], usualParry), 1, roll.MaxTotal),
		Cover:           b.number(cover, writtenCover, 0, roll.MaxModifier),
		Size:            min(max(anySize, fight.MinSize), fight.MaxSize),
		StartingBennies: b.number(bennies, writtenBennies, 0, fight.MaxBennies),
		Arrives:         b.number(arrives, writtenRound, 1, resolve.MaxRounds),
		Abilities:       (s.abilities | h.abilities).Best(),
	}}
	if s.has(toughness) {
		b.check(toughness, u.Toughness.UnmarshalText([]byte(v[toughness])))
	} else if h.kind != fight.Player { // A player without a Toughness is given only the damage.
		u.Toughness = fight.UsualToughness
	}
	u.Bennies = u.StartingBennies
	if u.Kind == fight.Extra && u.Bennies > 0 {
		return fight.Unit{}, errors.New(`only a Wild Card has Bennies: mark the unit "(Wild Card)"`)
	}
	if err := b.arm(&u); err != nil {
		return fight.Unit{}, err
	}
	if b.err != nil {
		return fight.Unit{}, b.err
	}
	arcane := s.bestOf(arcaneSkills)
	if die, err := roll.ParseTrait(v[arcane]); err == nil {
		u.Unplayed.Arcane = roll.Skill(arcane)
		u.Unplayed.ArcaneDie = die
	}
	return u, nil
}

// A builder parses the values of stats, and keeps the first error.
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

// die parses a trait, which is a d6 if nothing is written.
func (b *builder) die(name stat, written string) roll.Trait {
	die, err := roll.ParseTrait(cmp.Or(written, usualDie))
	if err == nil && !die.HasDice() {
		err = fmt.Errorf("%q is not a die such as d8", written)
	}
	b.check(name, err)
	return die.As(b.rollsAs)
}
