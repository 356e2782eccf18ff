package line

import (
	"cmp"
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
func ReadAttack(file scenario.Scenario, typed Typed) (g *Game, attackers []resolve.Attacker, _ error) {
	if len(typed.Words) == 0 {
		return nil, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	g, sides, err := readSides(file, typed)
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(g.checkPartedCount(g.words(), false), g.checkVolley(g.words())); err != nil {
		return nil, nil, err
	}
	for i, word := range typed.Words {
		for item := range strings.SplitSeq(word.Value, ",") {
			group, err := roll.ParseGroup(item)
			if err != nil {
				return nil, nil, word.unreadable(err)
			}
			for _, trait := range group {
				attacker := resolve.Attacker{Side: sides[i].Name, Trait: trait, Mod: sides[i].Conditions(g.Number)}
				attackers = append(attackers, attacker)
			}
		}
	}
	return g, attackers, nil
}

// ReadRolls lists the rolls of a line, each word being "[LABEL:]DICE,...". What
// can be a trait is one, unless plain is set.
func ReadRolls(file scenario.Scenario, typed Typed, plain bool) (g *Game, rolls []resolve.FreeRoll, _ error) {
	if len(typed.Words) == 0 {
		return nil, nil, errors.New("the dice are missing: write such as d8, 5e6, spirit:2e6, 2d6+1 or d20")
	}
	g, sides, err := readSides(file, typed)
	if err != nil {
		return nil, nil, err
	}
	if err := g.checkPartedCount(g.words(), true); err != nil {
		return nil, nil, err
	}
	for i, word := range typed.Words {
		one := resolve.FreeRoll{Side: sides[i].Name, Mod: sides[i].Conditions(g.Number)}
		for item := range strings.SplitSeq(word.Value, ",") {
			if label, dice, ok := strings.Cut(item, ":"); ok {
				one.Label, item = label, dice
				if new(roll.Skill).UnmarshalText([]byte(label)) != nil {
					return nil, nil, fmt.Errorf("%.40q cannot be a label: use 1 to 40 characters", label)
				}
			}
			if traits, err := roll.ParseGroup(item); err == nil && !plain && traits[0].Kind() != roll.Ask {
				for _, trait := range traits {
					one.Trait, one.Sum = trait, nil
					rolls = append(rolls, one)
				}
				continue
			}
			sum, err := roll.ParseDice(item, plain)
			if err != nil {
				return nil, nil, err
			}
			if !sum.HasDice() {
				return nil, nil, fmt.Errorf("%q has no dice to roll", item)
			}
			one.Trait, one.Sum = roll.Trait{}, &sum
			rolls = append(rolls, one)
		}
	}
	return g, rolls, nil
}

// readSides reads as much of a line as bears on a roll outside the round, and
// gives each word its side. An unnamed one has only everyone's conditions.
func readSides(file scenario.Scenario, typed Typed) (_ *Game, sides []resolve.Side, _ error) {
	g := &Game{file: file, typed: typed}
	if err := g.openScenario(); err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(g.checkLostDashes(g.words()), g.roster.addSidesOf(typed.Flags.Troops)); err != nil {
		return nil, nil, err
	}
	g.roster.declared = len(g.roster.names)
	names := make([]resolve.Name, len(typed.Words))
	for i, word := range typed.Words {
		if word.Name == "" {
			continue
		}
		side, err := g.roster.place(word.Name, 0)
		if err != nil {
			return nil, nil, word.blame(err)
		}
		names[i] = g.roster.names[side]
	}
	if err := g.beginRound(); err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		sides = append(sides, g.underConditions(name))
	}
	return g, sides, nil
}
