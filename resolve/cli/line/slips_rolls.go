package line

import (
	"strings"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A partedCount is a word that ends in a number, and a bare die after it, as in "6 e6".
type partedCount struct {
	before, dice argument
	count        string
	trait        roll.Trait
}

// partedCounts finds them all. A count of 1 would change nothing, and is left out.
func partedCounts(words []argument) (pairs []partedCount) {
	for i := 1; i < len(words); i++ {
		before, dice := words[i-1], words[i]
		trait, err := roll.ParseTrait(dice.Value)
		if err != nil || dice.isNamed() {
			continue
		}
		count := before.Value[strings.LastIndexAny(before.Value, ",:")+1:]
		if text.IsDigits(count) && count != "1" {
			pairs = append(pairs, partedCount{before: before, dice: dice, count: count, trait: trait})
		}
	}
	return pairs
}

// apart is how to write the pair for a total and then a die.
func (p partedCount) apart() string { return shell.Quote(p.before.String() + "," + p.dice.Value) }

func (c wordCheck) spacePartsCount(pair partedCount, literal string) error {
	joined := pair.before.String() + pair.dice.Value
	return c.slip(edits{pair.before.at: becomes(joined), pair.dice.at: nil},
		"a space parts the %s from its %s; for a total and then a die, write %s",
		pair.count, pair.dice, literal)
}

// spaceInAttackers refuses "6 e6". Wild Cards take no count there, so "6 d6" is a total and a die.
func (c wordCheck) spaceInAttackers() error {
	for _, pair := range partedCounts(c.words) {
		if pair.trait.Kind() == roll.Extra {
			return c.spacePartsCount(pair, pair.apart())
		}
	}
	return nil
}

// spaceInRolls refuses "6 e6" and "2 d6".
func (c wordCheck) spaceInRolls() error {
	for _, pair := range partedCounts(c.words) {
		if pair.trait.HasDice() {
			return c.spacePartsCount(pair, pair.apart())
		}
	}
	return nil
}

func (c wordCheck) toughnessWithoutDamage() error {
	_, hasToughness := c.typed.Line.Last("toughness")
	_, hasDamage := c.typed.Line.Last("damage")
	if !hasToughness || hasDamage {
		return nil
	}
	return c.slip(edits{c.end(): becomesFlag("damage", "2d8")},
		"--toughness needs the --damage to hold against; to stop at the hits, leave it out")
}

// numberWithoutFlag refuses one of several attackers that was surely meant
// for --mod or for --damage.
func (c wordCheck) numberWithoutFlag() error {
	words := c.words
	if len(words) == 1 {
		return nil
	}
	damage, _ := c.typed.Line.Last("damage")
	for i, word := range words {
		trait, err := roll.ParseTrait(word.Value)
		if err != nil || word.isNamed() {
			continue
		}
		if strings.HasPrefix(word.Value, "-") {
			return c.slip(edits{word.at: becomesFlag("mod", word.Value)},
				"%s needs --mod before it; for an attacker's total, write A=%[1]s", word)
		}
		if i > 0 && c.typed.Line.Items[word.at-1] == damage {
			if err := c.restOfDamage(damage, word, trait.Kind()); err != nil {
				return err
			}
		}
	}
	return nil
}

// restOfDamage refuses an attacker right after --damage that could be more of that damage.
func (c wordCheck) restOfDamage(damage argv.Item, word argument, kind roll.Kind) error {
	const cause = "%s stands after --damage, but would be an attacker; for that, put it before the flag"
	joined := func(value string) edits {
		return edits{word.at - 1: becomesFlag("damage", value), word.at: nil}
	}
	switch {
	case text.IsDigits(damage.Value) && kind == roll.Typed: // --damage 12 7
		return c.slip(edits{word.at: nil}, cause+". One total serves all hits, so give each its own attack", word)
	case text.IsDigits(damage.Value) && kind == roll.WildCard: // --damage 2 d6
		return c.slip(joined(damage.Value+word.Value), cause, word)
	case isRoll(damage.Value) && kind == roll.WildCard: // --damage d8 d6
		return c.slip(joined(damage.Value+"+"+word.Value), cause, word)
	}
	return nil
}
