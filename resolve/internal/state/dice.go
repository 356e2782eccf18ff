package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// ForOdds sets up a round from its sides' dice, with nobody at the table.
func (s Setup) ForOdds(args []words.Team) (Game, error) {
	s.Unattended = true
	s, err := s.withTrackers(args)
	if err != nil {
		return Game{}, err
	}
	g, err := s.muster()
	if err != nil {
		return g, err
	}
	g.warn(s.review()...)
	return g, g.checkDice()
}

// ForTrack sets up a round from its sides' dice or totals.
func (s Setup) ForTrack(args []words.Team) (Game, error) { return s.forTracking("track", args) }

func (s Setup) forTracking(command string, args []words.Team) (Game, error) {
	s, err := s.withTrackers(args)
	if err != nil {
		return Game{}, err
	}
	g, err := s.resume(command)
	if err != nil {
		return g, err
	}
	g.warn(g.helpersAsSides(args)...)
	return g, g.checkDice()
}

func (s Setup) withTrackers(args []words.Team) (Setup, error) {
	if len(s.roster.names)+len(args)+len(s.flags.Troops) == 0 && s.End == nil {
		return s, errors.New("the sides are missing: " +
			"give each its dice, as in French=d8,d6 Germans=d6, or try --scenario ardennes")
	}
	if err := s.checkNoPlayer(args); err != nil {
		return s, err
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
func (s Setup) ForRound(args []words.Opening, toEnd bool) (Game, error) {
	s.Unattended = s.Unattended || toEnd
	s, args = withoutStates(s, args)
	var teams []words.Team
	var draws []words.Draw
	for _, arg := range args {
		if arg.Value.Team != nil {
			teams = append(teams, words.Team{Word: arg.Word, Name: arg.Name, Value: *arg.Value.Team})
		} else {
			draws = append(draws, words.Draw{Word: arg.Word, Name: arg.Name, Value: arg.Value.Holding})
		}
	}
	if len(draws) > 0 {
		return s.forRealCards(teams, draws)
	}
	g, err := s.forTracking("round", teams)
	if err != nil {
		return g, err
	}
	err = g.readTerrain()
	return g, err
}

// ForDeal sets up a round from its sides' numbers of cards.
func (s Setup) ForDeal(args []words.Cards, without cards.Hand) (Game, error) {
	s, counts, err := enter(s, args, func(words.CardCount) bool { return false })
	if err != nil {
		return Game{}, err
	}
	g, err := s.resume("deal")
	if err != nil {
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
		return fmt.Errorf("each side needs %s: write SIDE=%s, or pipe in the step before", what, example)
	}
	for i, side := range g.Sides[:len(g.setup.roster.names)] { // not one that only --end names
		if side.Gone == "" && (i >= len(values) || values[i] == nil) {
			return fmt.Errorf("%s needs %s too, as in %s", side.Name, what, shell.Quote(string(side.Name)+"="+example))
		}
	}
	return nil
}

// checkDice fails for sides that only --troops has named, since nothing says who rolls for them.
func (g Game) checkDice() error {
	var lacking, examples []string
	for i := len(g.setup.file.Side); i < len(g.setup.roster.names); i++ {
		if side := g.Sides[i]; g.setup.dice[i] == nil && side.Gone == "" && !g.HasPlayersAtTable(i) {
			lacking, examples = append(lacking, string(side.Name)), append(examples, string(side.Name)+"=d6")
		}
	}
	if len(lacking) == 0 || g.Decided() {
		return nil
	}
	return fmt.Errorf("no dice for %s are given to %s: add them, as in %s",
		g.Rules.Trait, text.Either(lacking), shell.Join(examples))
}

// Explain adds to an error of play the words that would mend the line.
func (g Game) Explain(err error) error {
	var ask *resolve.AskError
	if !errors.As(err, &ask) {
		return err
	}
	var examples []string
	for i, side := range g.Sides {
		if team := g.Trackers(i); side.Gone == "" && waits(team) {
			examples = append(examples, string(side.Name)+"="+strings.ReplaceAll(team.String(), "ask", "9"))
		}
	}
	return fmt.Errorf("%s=%s: put the total rolled for %s at the end of the line, as in %s\n%s",
		ask.Side, ask.Team, ask.Trait, shell.Join(examples), ask.Needs)
}
