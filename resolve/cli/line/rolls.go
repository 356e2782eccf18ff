package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// The numbers that the flags of attack and roll take, each with its bounds.
type (
	// A Score is a number to roll against, such as Parry.
	Score int
	// A Rate is a Rate of Fire.
	Rate int
	// AP is how much armour a weapon pierces.
	AP int
	// Cover is a penalty, whether it is typed as 2 or as -2.
	Cover int
)

func (n *Score) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, roll.MaxTotal)
}

func (n *Rate) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 1, resolve.MaxRate)
}

func (n *AP) UnmarshalText(word []byte) error {
	return text.ParseNumber(n, string(word), 0, roll.MaxTotal)
}

func (n *Cover) UnmarshalText(word []byte) error {
	err := text.ParseNumber(n, string(word), -roll.MaxModifier, roll.MaxModifier)
	*n = max(*n, -*n)
	return err
}

// A Range is that of an attack. It may be named in Hebrew too.
type Range struct{ resolve.AttackRange }

func (r *Range) UnmarshalText(word []byte) error {
	if name := text.Term(string(word)); slices.Contains(r.Choices(), name) {
		word = []byte(name)
	}
	return r.AttackRange.UnmarshalText(word)
}

// ReadAttack lists the attackers of a line, under their sides' conditions.
func ReadAttack(file scenario.Scenario, typed Typed) (_ *Game, attackers []resolve.Attacker, _ error) {
	if len(typed.Words) == 0 {
		return nil, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	game, words, err := readOutsideRound(newInput(file, typed), wordCheck.inAttack)
	if err != nil {
		return nil, nil, err
	}
	for _, word := range words {
		side := game.sideOutsideRound(word)
		for item := range strings.SplitSeq(word.Value, ",") {
			group, err := roll.ParseGroup(item)
			if err != nil {
				return nil, nil, word.unreadable(err)
			}
			for _, trait := range group {
				attacker := resolve.Attacker{Side: side.Name, Trait: trait, Mod: side.Conditions(game.Number)}
				attackers = append(attackers, attacker)
			}
		}
	}
	return game, attackers, nil
}

// ReadRolls lists the rolls of a line, each word being "[LABEL:]DICE,...".
func ReadRolls(file scenario.Scenario, typed Typed, plain bool) (_ *Game, rolls []resolve.FreeRoll, _ error) {
	if len(typed.Words) == 0 {
		return nil, nil, errors.New("the dice are missing: write such as d8, 5e6, spirit:2e6, 2d6+1 or d20")
	}
	game, words, err := readOutsideRound(newInput(file, typed), wordCheck.spaceInRolls)
	if err != nil {
		return nil, nil, err
	}
	for _, word := range words {
		side := game.sideOutsideRound(word)
		common := resolve.FreeRoll{Side: side.Name, Mod: side.Conditions(game.Number)}
		for item := range strings.SplitSeq(word.Value, ",") {
			if label, dice, hasLabel := strings.Cut(item, ":"); hasLabel {
				if new(roll.Skill).UnmarshalText([]byte(label)) != nil {
					return nil, nil, fmt.Errorf("%.40q cannot be a label: use 1 to 40 characters", label)
				}
				common.Label = label // It holds for the rest of the word.
				item = dice
			}
			more, err := parseRolls(item, common, plain)
			if err != nil {
				return nil, nil, err
			}
			rolls = append(rolls, more...)
		}
	}
	return game, rolls, nil
}

// parseRolls fills in a roll for each trait of an item such as 5e6, or one for a sum such as 2d6+1.
// What can be a trait is one, unless plain is set.
func parseRolls(item string, one resolve.FreeRoll, plain bool) (rolls []resolve.FreeRoll, _ error) {
	traits, err := roll.ParseGroup(item)
	if !plain && err == nil && traits[0].Kind() != roll.Ask {
		for _, trait := range traits {
			one.Trait = trait
			rolls = append(rolls, one)
		}
		return rolls, nil
	}
	sum, err := roll.ParseDice(item, plain)
	if err != nil {
		return nil, err
	}
	if !sum.HasDice() {
		return nil, fmt.Errorf("%q has no dice to roll", item)
	}
	one.Sum = &sum
	return []resolve.FreeRoll{one}, nil
}

// readOutsideRound reads as much of a line as bears on a roll outside the round: its sides and
// their conditions. It gives the words with their sides, once they have passed a check for slips.
func readOutsideRound(in *input, check func(wordCheck) error) (*Game, []argument, error) {
	sides, err := declareSides(in)
	if err != nil {
		return nil, nil, err
	}
	slips := wordCheck{input: in, roster: sides}
	if err := slips.flagWithoutDashes(); err != nil {
		return nil, nil, err
	}
	if err := sides.addSidesOf(in.typed.Flags.Troops); err != nil {
		return nil, nil, err
	}
	words, err := placeNamedWords(&sides, in.words)
	if err != nil {
		return nil, nil, err
	}

	game := newGame(in, sides)
	t := table{&game.Fight, in.names}
	if err := checkRound(in, game.Round); err != nil {
		return nil, nil, err
	}
	if _, game.Scenario.Mods, err = applyMods(t, in); err != nil {
		return nil, nil, err
	}
	if err := takeLostLeads(t, in.leads); err != nil {
		return nil, nil, err
	}
	return game, words, check(slips)
}

func placeNamedWords(sides *roster, words []argument) (_ []argument, err error) {
	sides.declared = len(sides.names)
	words = slices.Clone(words)
	for i, word := range words {
		if !word.isNamed() {
			continue
		}
		words[i].side, err = sides.placeByName(word.Name)
		if err != nil {
			return nil, word.blame(err)
		}
	}
	return words, nil
}

// sideOutsideRound is the side of a word. One without a name has no side,
// and only everyone's conditions.
func (g *Game) sideOutsideRound(word argument) resolve.Side {
	if word.isNamed() {
		return g.Sides[word.side]
	}
	return underConditions(resolve.Side{}, g.Scenario.Mods)
}
