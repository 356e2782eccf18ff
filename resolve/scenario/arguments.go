package scenario

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
)

// WithTeams is a round that is ready to be tracked.
func (s *Scenario) WithTeams(args []Team) (resolve.Round, error) {
	if err := s.seatTeams(args); err != nil {
		return resolve.Round{}, err
	}
	if len(s.sides) == 0 {
		return resolve.Round{}, errors.New("the sides are missing: give each its dice, as in French=d8,d6 Germans=d6")
	}
	return s.round()
}

func (s *Scenario) seatTeams(args []Team) error {
	teams, err := seat(&s.roster, args)
	for i, team := range teams {
		if team != nil {
			s.sides[i].Team, s.knowsDice = *team, true
		}
	}
	return err
}

// WithCounts is a round that is ready to be dealt.
func (s *Scenario) WithCounts(args []Count) (resolve.Round, error) {
	counts, err := seatAll(&s.roster, args, "a number of cards", "2")
	if err != nil {
		return resolve.Round{}, err
	}
	for i, count := range counts {
		s.sides[i].Cards = int(*count)
	}
	return s.round()
}

// WithHands is a round that is ready to be resolved. If the GM calls an end,
// it needs no hands.
func (s *Scenario) WithHands(args []Hand, call *Call) (resolve.Round, error) {
	if call == nil || len(args) > 0 {
		hands, err := seatAll(&s.roster, args, "a hand (or none)", "KH,7C")
		if err == nil {
			err = s.giveHands(hands)
		}
		if err != nil {
			return resolve.Round{}, err
		}
		s.declared = len(s.sides) // so that a call finds them as it would --sides
	}
	end, err := s.end(call)
	if err != nil {
		return resolve.Round{}, err
	}
	r, err := s.round()
	r.End = end
	return r, err
}

func (s *Scenario) end(call *Call) (*resolve.End, error) {
	if call == nil {
		return nil, nil
	}
	if call.name == "" {
		return nil, fmt.Errorf("--end %s needs the side, as in --end Germans=%[1]s", call.value)
	}
	i, err := s.place(call.name, 0)
	if err != nil {
		return nil, fmt.Errorf("--end %s: %w", call.word, err)
	}
	return &resolve.End{Reason: resolve.Ending(call.value), Side: s.sides[i].Name}, nil
}

// seatAll wants an argument for every side.
func seatAll[T any, P parser[T]](r *roster, args []named[T, P], what, example string) ([]*T, error) {
	if len(args) == 0 {
		return nil, fmt.Errorf("each side needs %s, as in French=%s; or pipe in the step before", what, example)
	}
	values, err := seat(r, args)
	if i := slices.Index(values, nil); i >= 0 {
		return nil, fmt.Errorf("%s needs %s too, as in %[1]s=%[3]s", r.sides[i].Name, what, example)
	}
	return values, err
}

func (s *Scenario) giveHands(given []*handText) error {
	texts := make([]string, len(given))
	for i, text := range given {
		if texts[i] = cards.None.String(); text != nil {
			texts[i] = string(*text)
		}
	}
	hands, err := cards.ParseHands(texts...)
	for i, hand := range hands {
		s.sides[i].Hand = hand
	}
	return err
}

// WithDraws is a round of only the sides in args, with their cards and whatever
// was given for their obstacle rolls.
func (s *Scenario) WithDraws(args []Draw) (resolve.Round, error) {
	args, err := attachAttempts(args)
	if err != nil {
		return resolve.Round{}, err
	}
	draws, err := seat(&s.roster, args)
	if err != nil {
		return resolve.Round{}, err
	}
	hands := make([]*handText, len(draws))
	for i, draw := range draws {
		if draw == nil {
			continue
		}
		hands[i], s.sides[i].Attempt = &draw.hand, draw.attempt
		if draw.attempt != nil && draw.attempt.HasDice() {
			s.sides[i].Team.Lead, s.knowsDice = *draw.attempt, true
		}
	}
	if err := s.giveHands(hands); err != nil {
		return resolve.Round{}, err
	}
	r, err := s.round()
	r.Sides = slices.DeleteFunc(slices.Clone(r.Sides), func(side resolve.Side) bool { return draws[s.index(side.Name)] == nil })
	return r, err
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

// WithAttackers is the round of an attack, and its attackers under their
// sides' conditions.
func (s *Scenario) WithAttackers(args []Attackers) (resolve.Round, []resolve.Attacker, error) {
	var attackers []resolve.Attacker
	for _, arg := range args {
		var name resolve.Name
		if arg.name != "" {
			i, err := s.place(arg.name, 0)
			if err != nil {
				return resolve.Round{}, nil, fmt.Errorf("%s: %w", arg.word, err)
			}
			name = s.sides[i].Name
		}
		for _, trait := range arg.value {
			attackers = append(attackers, resolve.Attacker{Side: name, Trait: trait})
		}
	}
	if len(attackers) == 0 {
		return resolve.Round{}, nil, errors.New("the attackers are missing: give their dice, as in 5e6 d8")
	}
	r, err := s.round()
	for i, attacker := range attackers {
		attackers[i].Mod = s.modOf(s.index(attacker.Side))
	}
	return r, attackers, err
}
