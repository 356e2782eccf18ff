package line

import (
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// teamOf is what a side rolls for Tracking in this round.
func teamOf(in *input, sides roster, side int) roll.Team {
	typed := sides.teams[side]
	if typed == nil {
		return sides.inFile(side)
	}
	if dice := sides.diceOf(side); typed.Waits() && in.typed.PlaysOut && dice.HasDice() {
		return dice // There is nobody to ask.
	}
	rules := in.scenario.Rules()
	return typed.WithSkillsOf(sides.rollersOf(side), roll.Check{Skill: rules.Trait, Edition: rules.Edition})
}

// returnToOwnDice has a typed total, such as the GM's reroll, serve this round alone: afterwards
// a side with troops but no players has its own dice again. It gives the sides as they will be then.
func returnToOwnDice(t table, command Command, sides roster) roster {
	if !command.BeginsRound() || t.Stage != fight.BeforeRound || !t.HasTroops() {
		return sides
	}
	for side := range sides.names {
		own := sides.usualTeam(side)
		if t.HasPlayersAtTable(side) || !t.Sides[side].Team.HasTotal() || own.Lead.Kind() == roll.Ask {
			continue
		}
		t.Forces[side].OwnDice = &own
		t.Forces[side].PlayersTrack = sides.usual[side] == nil
		sides.teams[side] = sides.usual[side]
	}
	return sides
}

// checkDice fails for sides that only --troops has named, since nothing says who rolls for them.
func checkDice(f *fight.Fight, sides roster) error {
	var lacking, examples []string
	for i := len(sides.ofFile); i < len(sides.names); i++ {
		side := f.Sides[i]
		needsNone := side.Gone != "" || f.HasPlayersAtTable(i)
		if sides.teams[i] == nil && !needsNone {
			lacking = append(lacking, string(side.Name))
			examples = append(examples, string(side.Name)+"=d6")
		}
	}
	if len(lacking) == 0 || f.Decided() {
		return nil
	}
	return fmt.Errorf("no dice for %s are given to %s: add them, as in %s",
		f.Rules.Trait, text.Either(lacking), shell.Join(examples))
}

// Explain adds, to an error that says that a Tracking total is missing,
// the words that would mend the line.
func (g *Game) Explain(err error) error {
	var ask *resolve.AskError
	if !errors.As(err, &ask) {
		return err
	}
	var examples []string
	var dice []argv.Item
	for i, side := range g.Sides {
		if team := g.Trackers(i); side.Gone == "" && team.Waits() {
			totals := strings.ReplaceAll(team.String(), "ask", "9")
			examples = append(examples, string(side.Name)+"="+totals)
			dice = append(dice, argv.Argument(string(side.Name)+"="+g.roster.diceOf(i).String()))
		}
	}
	cause := fmt.Sprintf("%s=%s: put the total rolled for %s at the end of the line, as in %s\n%s",
		ask.Side, ask.Team, ask.Trait, shell.Join(examples), ask.Needs)
	if g.Number > 1 || g.roster.diceOf(g.roster.index(ask.Side)).Waits() {
		return errors.New(cause)
	}
	return g.in.slip(edits{g.in.end(): dice}, "%s; or give the dice, and the program rolls them", cause)
}
