package state

import (
	"errors"
	"fmt"

	"skirmish/resolve"
	"skirmish/resolve/internal/freeroll"
	"skirmish/resolve/internal/words"
)

// ForAttack sets up a round, and lists the attackers under their sides' conditions.
func (s Setup) ForAttack(args []words.Attackers) (g Game, attackers []resolve.Attacker, err error) {
	if len(args) == 0 {
		return g, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	g, sides, err := sidesOf(s, args)
	for i, side := range sides {
		for _, trait := range args[i].Value {
			attacker := resolve.Attacker{Side: side.Name, Trait: trait, Mod: side.Conditions(g.Number)}
			attackers = append(attackers, attacker)
		}
	}
	return g, attackers, err
}

// ForRoll sets up a round, and lists the rolls under their sides' conditions.
func (s Setup) ForRoll(args []words.Roll, plain bool) (g Game, requests []freeroll.Request, err error) {
	if len(args) == 0 {
		return g, nil, errors.New("the dice are missing: write such as d8, 5e6, spirit:2e6, 2d6+1 or d20")
	}
	g, sides, err := sidesOf(s, args)
	for i, side := range sides {
		parsed, err := freeroll.Parse(string(args[i].Value), plain)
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
func sidesOf[T any, P words.Parser[T]](s Setup, args []words.Named[T, P]) (g Game, sides []resolve.Side, err error) {
	s.roster, err = s.roster.withSidesOf(s.typed.Troops)
	if err != nil {
		return g, nil, err
	}
	s.roster.declared = len(s.roster.names)
	before, names := s, make([]resolve.Name, len(args))
	for i, arg := range args {
		if arg.Name == "" {
			continue
		}
		var side int
		s.roster, side, err = s.roster.place(arg.Name, 0)
		if err != nil {
			return g, nil, fmt.Errorf("%s: %w", arg.Word, err)
		}
		names[i] = s.roster.names[side]
	}
	s.warnings = before.newSideSlips(s.roster.names)
	g, err = s.round()
	if err != nil {
		return g, nil, err
	}
	for _, name := range names {
		sides = append(sides, g.setup.underConditions(name))
	}
	return g, sides, nil
}
