package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// forRealCards sets up a whole round whose cards were dealt at the table.
func (s Setup) forRealCards(teams []words.Team, draws []words.Draw) (g Game, err error) {
	if len(teams) > 0 {
		s, err = s.withTrackers(teams)
		if err != nil {
			return g, err
		}
	}
	s.roster = s.roster.sealed()
	g, err = s.withDraws("round", draws)
	if err == nil {
		g.warn(g.unusedAnswers()...)
	}
	return g, err
}

// ForResolve sets up a round from its sides' hands, which an end can do without.
func (s Setup) ForResolve(args []words.Hand) (Game, error) {
	s, args = withoutStates(s, args)
	draws := make([]words.Draw, len(args))
	for i, arg := range args {
		draws[i] = words.Draw{Word: arg.Word, Name: arg.Name, Value: words.Holding{Hand: arg.Value}}
	}
	return s.withDraws("resolve", draws)
}

// ForComplication sets up a round from cards and obstacle rolls.
func (s Setup) ForComplication(args []words.Draw) (Game, error) {
	replies := make([]words.Reply, len(args))
	for i, arg := range args {
		replies[i] = words.Reply{Word: arg.Word, Name: arg.Name, Value: words.Answer{Holding: arg.Value}}
	}
	g, err := s.withReplies("complication", replies)
	if err != nil {
		return g, err
	}
	return g.onlyThoseWithCards()
}

// ForFire is [Setup.ForComplication] with the players' damage too.
func (s Setup) ForFire(args []words.Reply) (Game, error) {
	if len(s.flags.Troops) == 0 {
		return Game{}, errors.New("fire needs troops: give --scenario or --troops, or roll one volley with attack")
	}
	return s.withReplies("fire", args)
}

func (s Setup) withReplies(command string, args []words.Reply) (Game, error) {
	s, args = withoutStates(s, args)
	draws, replies, err := s.partCards(command, args)
	if err != nil {
		return Game{}, err
	}
	g, err := s.withDraws(command, draws)
	if err != nil {
		return g, err
	}
	g.LeftOpen = len(g.OpenObstacles())
	err = g.hear(replies)
	g.warn(g.unusedAnswers()...)
	return g, err
}

// partCards parts the cards from the replies. An unnamed roll belongs to the card before it.
func (s Setup) partCards(command string, args []words.Reply) (draws []words.Draw, replies []words.Reply, err error) {
	for _, arg := range args {
		last := len(draws) - 1
		looksLikeDamage := len(replies) > 0 || s.typed.Turn != "" || arg.Value.Attempt == nil
		switch {
		case arg.Value.HasCards():
			draws = append(draws, words.Draw{Word: arg.Word, Name: arg.Name, Value: arg.Value.Holding})
		case arg.Name != "" && words.AnyCards(args):
			replies = append(replies, arg)
		case command == "fire" && last >= 0 && looksLikeDamage:
			return nil, nil, fmt.Errorf("%q needs its side, with commas between hits: write SIDE=12,7", arg.Word)
		case last >= 0 && draws[last].Value.Attempt == nil:
			draws[last].Value.Attempt = arg.Value.Attempt
		default:
			return nil, nil, fmt.Errorf("%q has no card of its own: "+
				"put one before the roll, as in 9C,7, or name a side that has one", arg.Word)
		}
	}
	return draws, replies, nil
}

// withDraws sets up a round whose cards are dealt.
func (s Setup) withDraws(command string, args []words.Draw) (Game, error) {
	s, holdings, err := enter(s, args, func(words.Holding) bool { return true })
	if err != nil {
		return Game{}, err
	}
	for i := s.roster.declared; i < len(holdings); i++ {
		if attempt := valueOr(holdings[i], words.Holding{}).Attempt; attempt != nil && attempt.HasDice() {
			s.dice[i] = &roll.Team{Lead: *attempt} // the only dice known of this side
		}
	}
	g, err := s.resume(command)
	if err != nil || len(args) == 0 && g.Decided() {
		return g, err
	}
	if err := g.giveCards(holdings); err != nil {
		return g, err
	}
	if err := g.checkTurns(args); err != nil {
		return g, err
	}
	if !g.mayOmitHands(command, len(args)) {
		if err := checkAllGiven(g, holdings, "a hand (or none)", "KH,7C"); err != nil {
			return g, err
		}
	}
	err = g.readTerrain()
	return g, err
}

func (g *Game) giveCards(holdings []*words.Holding) error {
	texts := make([]string, len(holdings))
	for i, holding := range holdings {
		texts[i] = cmp.Or(string(valueOr(holding, words.Holding{}).Hand), cards.None.String())
	}
	hands, err := cards.ParseHands(texts...)
	if err != nil {
		return err
	}
	g.Given, g.hasCards = resolve.Dealt, make([]bool, len(g.Sides))
	for i, holding := range holdings {
		// Once the shooting has begun, a side that is gone keeps the card that the others' verdicts rest on.
		if holding != nil && (g.Sides[i].Gone == "" || g.InMidFire()) {
			g.Sides[i].Hand, g.Sides[i].Attempt, g.hasCards[i] = hands[i], holding.Attempt, true
		}
	}
	return nil
}

// checkTurns refuses a card that replaces another in mid-round, if a side would
// then fire twice or not at all.
func (g Game) checkTurns(args []words.Draw) error {
	if g.Turn == "" || g.Decided() {
		return nil
	}
	played := g.Fight
	played.Sides = slices.Clone(g.Sides)
	for position, arg := range slices.Backward(args) { // so that each side's first hand stays
		_, side, _ := g.setup.roster.place(arg.Name, position)
		_ = played.Sides[side].Hand.UnmarshalText([]byte(arg.Value.Hand)) // it was read before
	}
	if slices.Equal(slices.Sorted(slices.Values(played.HadTurns())), slices.Sorted(slices.Values(g.HadTurns()))) {
		return nil
	}
	return errors.New("with that card, other sides would have had their turns already\n" +
		"go back a line, to the one that began this round's fire, and change the card there")
}

func (g Game) mayOmitHands(command string, hands int) bool {
	if command != "resolve" && g.Decided() {
		return true
	}
	noneGone := g.Present() == len(g.Sides)
	return command == "complication" && hands > 0 && !g.HasTroops() && noneGone
}

// onlyThoseWithCards narrows a complication to the sides that it was told of.
func (g Game) onlyThoseWithCards() (Game, error) {
	if g.Present() < len(g.Sides) || g.Decided() {
		return g, nil
	}
	g.allSides, g.Sides = g.Sides, nil
	var forces []fight.Force
	for i, side := range g.allSides {
		if g.hasCards[i] {
			g.Sides, forces = append(g.Sides, side), append(forces, g.Forces[i])
		} else if side.Attempt != nil {
			example := fmt.Sprintf("%s=9C,%s", side.Name, side.Attempt)
			return g, fmt.Errorf("%s has a roll but no card: write such as %s", side.Name, shell.Quote(example))
		}
	}
	g.Forces = forces
	return g, nil
}
