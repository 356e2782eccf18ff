package state

import (
	"errors"
	"fmt"

	"skirmish/resolve"
	"skirmish/resolve/internal/freeroll"
)

// A Roll is an argument of roll. It stays text until --plain is known.
type Roll = named[rawText, *rawText]

type rawText string

func (t *rawText) UnmarshalText(word []byte) error {
	*t = rawText(word)
	return nil
}

// ForAttack sets up a round, and lists the attackers under their sides' conditions.
func (s Scenario) ForAttack(args []Attackers) (g Game, attackers []resolve.Attacker, err error) {
	if len(args) == 0 {
		return g, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	g, sides, err := sidesOf(s, args)
	for i, side := range sides {
		for _, trait := range args[i].value {
			attackers = append(attackers, resolve.Attacker{Side: side.Name, Trait: trait, Mod: side.Conditions(g.Number)})
		}
	}
	return g, attackers, err
}

// ForRoll sets up a round, and lists the rolls under their sides' conditions.
func (s Scenario) ForRoll(args []Roll, plain bool) (g Game, requests []freeroll.Request, err error) {
	if len(args) == 0 {
		return g, nil, errors.New("the dice are missing: write such as d8, 5e6, spirit:2e6, 2d6+1 or d20")
	}
	g, sides, err := sidesOf(s, args)
	for i, side := range sides {
		parsed, err := freeroll.Parse(string(args[i].value), plain)
		if err != nil {
			return g, nil, err
		}
		for _, request := range parsed {
			request.Side, request.Mod = side.Name, side.Conditions(g.Number)
			requests = append(requests, request)
		}
	}
	return g, requests, err
}

// sidesOf gives each argument its side. An unnamed one has only everyone's conditions.
func sidesOf[T any, P parser[T]](s Scenario, args []named[T, P]) (g Game, sides []resolve.Side, err error) {
	if s.roster, err = s.roster.withSidesOf(s.given.Troops); err != nil {
		return g, nil, err
	}
	s.roster.declared = len(s.roster.names)
	before, names := s, make([]resolve.Name, len(args))
	for i, arg := range args {
		if arg.name == "" {
			continue
		}
		var side int
		if s.roster, side, err = s.roster.place(arg.name, 0); err != nil {
			return g, nil, fmt.Errorf("%s: %w", arg.word, err)
		}
		names[i] = s.roster.names[side]
	}
	s.warnings = before.newSideSlips(s.roster.names)
	if g, err = s.round(); err != nil {
		return g, nil, err
	}
	for _, name := range names {
		sides = append(sides, g.scenario.underConditions(name))
	}
	return g, sides, nil
}
