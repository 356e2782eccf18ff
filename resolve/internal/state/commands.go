package state

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/roll"
)

// ForTrack sets up a round from its sides' dice.
func (s Scenario) ForTrack(args []Team) (Game, error) {
	s, err := s.withTeams(args)
	if err != nil {
		return Game{}, err
	}
	if len(s.roster.names) == 0 {
		return Game{}, errors.New("the sides are missing: give each its dice, as in French=d8,d6 Germans=d6")
	}
	return s.game()
}

// ForRound is [Scenario.ForTrack] on the scenario's terrain.
func (s Scenario) ForRound(args []Team) (Game, error) {
	g, err := s.ForTrack(args)
	if err != nil {
		return g, err
	}
	return g.onTerrain()
}

// ForDeal sets up a round from its sides' numbers of cards.
func (s Scenario) ForDeal(args []Count) (Game, error) {
	roster, counts, err := assignAll(s.roster, args, "a number of cards", "2")
	if s.roster = roster; err != nil {
		return Game{}, err
	}
	g, err := s.game()
	for i := range g.Sides {
		g.Sides[i].Cards = int(*counts[i])
	}
	return g, err
}

// ForResolve sets up a round from its sides' hands, which an end can do without.
func (s Scenario) ForResolve(args []Hand, end *End) (g Game, err error) {
	var hands []*handText
	if end == nil || len(args) > 0 {
		if s.roster, hands, err = assignAll(s.roster, args, "a hand (or none)", "KH,7C"); err != nil {
			return g, err
		}
		s.roster.declared = len(hands) // so that --end finds them by a prefix
	}
	var ended *resolve.End
	if end != nil {
		if end.name == "" {
			return g, fmt.Errorf("--end %s needs the side, as in --end Germans=%[1]s", end.value)
		}
		var i int
		if s.roster, i, err = s.roster.place(end.name, 0); err != nil {
			return g, fmt.Errorf("--end %s: %w", end.word, err)
		}
		ended = &resolve.End{Reason: resolve.Ending(end.value), Side: s.roster.names[i]}
	}
	if len(args) == 0 {
		g, err = s.game()
	} else {
		g, err = s.withHands(hands)
	}
	g.End = ended
	return g, err
}

// assignAll is assign, where every side needs an argument.
func assignAll[T any, P parser[T]](r roster, args []named[T, P], what, example string) (roster, []*T, error) {
	if len(args) == 0 {
		return r, nil, fmt.Errorf("each side needs %s, as in French=%s; or pipe in the step before", what, example)
	}
	r, values, err := assign(r, args)
	if i := slices.Index(values, nil); i >= 0 {
		return r, nil, fmt.Errorf("%s needs %s too, as in %[1]s=%[3]s", r.names[i], what, example)
	}
	return r, values, err
}

func (s Scenario) withHands(given []*handText) (Game, error) {
	texts := make([]string, len(given))
	for i, hand := range given {
		texts[i] = string(valueOr(hand, handText(cards.None.String())))
	}
	hands, err := cards.ParseHands(texts...)
	if err != nil {
		return Game{}, err
	}
	g, err := s.game()
	if err != nil {
		return g, err
	}
	for i, hand := range hands {
		g.Sides[i].Hand = hand
	}
	return g.onTerrain()
}

// ForComplication sets up a round of only the sides in args, with their cards
// and whatever was given for their obstacle rolls.
func (s Scenario) ForComplication(args []Draw) (g Game, err error) {
	if args, err = attachAttempts(args); err != nil {
		return g, err
	}
	var draws []*draw
	if s.roster, draws, err = assign(s.roster, args); err != nil {
		return g, err
	}
	hands := make([]*handText, len(draws))
	for i, draw := range draws {
		if draw == nil {
			continue
		}
		if hands[i] = &draw.hand; draw.attempt != nil && draw.attempt.HasDice() {
			team := valueOr(s.dice[i], roll.Team{})
			team.Lead, s.dice[i] = *draw.attempt, &team
		}
	}
	if g, err = s.withHands(hands); err != nil {
		return g, err
	}
	g.Sides = nil
	for i, side := range g.sides {
		if draws[i] != nil {
			side.Attempt = draws[i].attempt
			g.Sides = append(g.Sides, side)
		}
	}
	return g, nil
}

// attachAttempts gives a roll that stands alone to the card before it.
func attachAttempts(args []Draw) ([]Draw, error) {
	if len(args) == 0 {
		return nil, errors.New("give a side's card and its roll, as in Germans=9C,d6; or pipe in the step before")
	}
	var draws []Draw
	for _, arg := range args {
		switch last := len(draws) - 1; {
		case arg.value.hand != "":
			draws = append(draws, arg)
		case arg.name == "" && last >= 0 && draws[last].value.attempt == nil:
			draws[last].value.attempt = arg.value.attempt
		default:
			return nil, fmt.Errorf("%q has no card of its own: put one before the roll, as in 9C,%s", arg.word, arg.value.attempt)
		}
	}
	return draws, nil
}

// ForAttack sets up a round, and lists the attackers under their sides' conditions.
func (s Scenario) ForAttack(args []Attackers) (g Game, attackers []resolve.Attacker, err error) {
	for _, arg := range args {
		var side resolve.Name
		if arg.name != "" {
			var i int
			if s.roster, i, err = s.roster.place(arg.name, 0); err != nil {
				return g, nil, fmt.Errorf("%s: %w", arg.word, err)
			}
			side = s.roster.names[i]
		}
		for _, trait := range arg.value {
			attackers = append(attackers, resolve.Attacker{Side: side, Trait: trait})
		}
	}
	if len(attackers) == 0 {
		return g, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	g, err = s.game()
	for i, attacker := range attackers {
		attackers[i].Mod = g.scenario.conditions(attacker.Side)
	}
	return g, attackers, err
}
