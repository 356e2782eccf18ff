package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// ForOdds sets up a round from its sides' dice, with nobody at the table.
func (s Scenario) ForOdds(args []Team) (Game, error) {
	s.Unattended = true
	s, err := s.withTrackers(args)
	if err != nil {
		return Game{}, err
	}
	return s.standing()
}

// ForTrack sets up a round from its sides' dice or totals.
func (s Scenario) ForTrack(args []Team) (Game, error) {
	s, err := s.withTrackers(args)
	if err != nil {
		return Game{}, err
	}
	return s.playing("track")
}

func (s Scenario) withTrackers(args []Team) (Scenario, error) {
	if len(s.roster.names)+len(args)+len(s.state.Troops) == 0 && s.End == nil {
		return s, errors.New("the sides are missing: give each its dice, as in French=d8,d6 Germans=d6, or try --scenario ardennes")
	}
	args, err := s.withFullNames(args)
	if err != nil {
		return s, err
	}
	entered, teams, err := enter(s, args, func(team roll.Team) bool { return s.roster.closed || hasTotal(team) })
	if err != nil {
		return s, err
	}
	entered.warnings = append(entered.warnings, entered.droppedHelpers(args)...)
	for i, team := range teams {
		entered.dice[i] = cmp.Or(team, s.dice[i])
	}
	entered.warnings = append(entered.warnings, entered.nearlyTheTrait()...)
	return entered, nil
}

// ForRound sets up a round from its sides' dice or totals, or from real cards.
func (s Scenario) ForRound(args []Opening, toEnd bool) (g Game, err error) {
	s.Unattended = s.Unattended || toEnd
	var teams []Team
	var draws []Draw
	for _, arg := range args {
		if arg.value.team != nil {
			teams = append(teams, Team{arg.word, arg.name, *arg.value.team})
		} else {
			draws = append(draws, Draw{arg.word, arg.name, arg.value.draw})
		}
	}
	if len(teams) > 0 || len(draws) == 0 {
		if s, err = s.withTrackers(teams); err != nil {
			return g, err
		}
	}
	if len(draws) > 0 {
		s.roster = s.roster.sealed()
		g, err = s.withDraws("round", draws)
		if err == nil {
			g.Warnings = append(g.Warnings, g.unusedAnswers()...)
		}
		return g, err
	}
	if g, err = s.playing("round"); err != nil {
		return g, err
	}
	return g.onTerrain()
}

// ForDeal sets up a round from its sides' numbers of cards.
func (s Scenario) ForDeal(args []Count, without cards.Hand) (g Game, err error) {
	var counts []*cardCount
	if s, counts, err = enter(s, args, func(cardCount) bool { return false }); err != nil {
		return g, err
	}
	if g, err = s.playing("deal"); err != nil {
		return g, err
	}
	g.Given, g.Without = resolve.Tracked, without
	for i, count := range counts {
		g.Sides[i].Cards = int(valueOr(count, 0))
	}
	if g.Decided() {
		return g, nil
	}
	return g, checkAllGiven(g, counts, "a number of cards", "2")
}

// checkAllGiven wants a value for every side that is not gone.
func checkAllGiven[T any](g Game, values []*T, what, example string) error {
	if !slices.ContainsFunc(values, func(v *T) bool { return v != nil }) {
		return fmt.Errorf("each side needs %s, as in French=%s; or pipe in the step before", what, example)
	}
	for i, side := range g.Sides[:len(g.scenario.roster.names)] { // not one that only --end names
		if side.Gone == "" && (i >= len(values) || values[i] == nil) {
			return fmt.Errorf("%s needs %s too, as in %[1]s=%[3]s", side.Name, what, example)
		}
	}
	return nil
}

// ForResolve sets up a round from its sides' hands, which an end can do without.
func (s Scenario) ForResolve(args []Hand) (Game, error) {
	draws := make([]Draw, len(args))
	for i, arg := range args {
		draws[i] = Draw{arg.word, arg.name, draw{hand: arg.value}}
	}
	return s.withDraws("resolve", draws)
}

// ForComplication sets up a round from cards and obstacle rolls.
func (s Scenario) ForComplication(args []Draw) (Game, error) {
	reports := make([]Report, len(args))
	for i, arg := range args {
		reports[i] = Report{arg.word, arg.name, report{draw: arg.value}}
	}
	return s.withReports("complication", reports)
}

// ForFire is [Scenario.ForComplication] with the players' damage too.
func (s Scenario) ForFire(args []Report) (Game, error) {
	if len(s.state.Troops) == 0 {
		return Game{}, errors.New("fire needs troops: give --scenario or --troops, or roll one volley with attack")
	}
	return s.withReports("fire", args)
}

// withReports parts the cards from the answers. An unnamed roll belongs to the card before it.
func (s Scenario) withReports(command string, args []Report) (Game, error) {
	var draws []Draw
	var answers []Report
	for _, arg := range args {
		switch last := len(draws) - 1; {
		case arg.value.hasCards():
			draws = append(draws, Draw{arg.word, arg.name, arg.value.draw})
		case arg.name != "" && slices.ContainsFunc(args, Report.HasCards):
			answers = append(answers, arg)
		case command == "fire" && last >= 0 && (len(answers) > 0 || s.state.Turn != "" || arg.value.draw.attempt == nil):
			return Game{}, fmt.Errorf("%q needs its side, with commas between hits, as in French=12,7", arg.word)
		case last >= 0 && draws[last].value.attempt == nil:
			draws[last].value.attempt = arg.value.draw.attempt
		default:
			return Game{}, fmt.Errorf("%q has no card of its own: put one before the roll, as in 9C,7, or name a side that has one", arg.word)
		}
	}
	g, err := s.withDraws(command, draws)
	if err != nil {
		return g, err
	}
	g, err = g.withAnswers(answers)
	if g.Warnings = append(g.Warnings, g.unusedAnswers()...); err != nil || command != "complication" {
		return g, err
	}
	return g.onlyThoseWithCards()
}

// withDraws sets up a round whose cards are dealt.
func (s Scenario) withDraws(command string, args []Draw) (g Game, err error) {
	var draws []*draw
	if s, draws, err = enter(s, args, func(draw) bool { return true }); err != nil {
		return g, err
	}
	texts := make([]string, len(draws))
	for i, d := range draws {
		given := valueOr(d, draw{})
		texts[i] = cmp.Or(string(given.hand), cards.None.String())
		if given.attempt != nil && given.attempt.HasDice() && i >= s.roster.declared { // the only dice known of this side
			s.dice[i] = &roll.Team{Lead: *given.attempt}
		}
	}
	hands, err := cards.ParseHands(texts...)
	if err != nil {
		return g, err
	}
	if g, err = s.playing(command); err != nil || len(args) == 0 && g.Decided() {
		return g, err
	}
	g.Given, g.dealt = resolve.Dealt, make([]bool, len(g.Sides))
	for i, d := range draws {
		// Once the shooting has begun, a side that is gone keeps the card that the others' verdicts rest on.
		if d != nil && (g.Sides[i].Gone == "" || g.Turn != "" || g.Closing) {
			g.Sides[i].Hand, g.Sides[i].Attempt, g.dealt[i] = hands[i], d.attempt, true
		}
	}
	mayOmit := command == "complication" && len(args) > 0 && !g.HasTroops() && g.Present() == len(g.Sides) || command != "resolve" && g.Decided()
	if err = checkAllGiven(g, draws, "a hand (or none)", "KH,7C"); err != nil && !mayOmit {
		return g, err
	}
	return g.onTerrain()
}

// onlyThoseWithCards narrows a complication to the sides that it was told of.
func (g Game) onlyThoseWithCards() (Game, error) {
	if g.Present() < len(g.Sides) || g.Decided() {
		return g, nil
	}
	g.all, g.Sides = g.Sides, nil
	var forces []fight.Force
	for i, side := range g.all {
		if g.dealt[i] {
			g.Sides, forces = append(g.Sides, side), append(forces, g.Forces[i])
		} else if side.Attempt != nil {
			return g, fmt.Errorf("%s has a roll but no card: write %[1]s=9C,%s", side.Name, side.Attempt)
		}
	}
	g.Forces = forces
	return g, nil
}
