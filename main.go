// Skirmish rolls the dice and deals the cards for a running fight between two
// groups, a Savage Worlds house rule. Run "skirmish man" for its manual.
//
// This file is the grammar of the commands. The flags that they all share are
// in resolve/scenario, and resolve/cli runs them.
package main

import (
	"os"
	"strings"

	"skirmish/cards"
	"skirmish/man"
	"skirmish/resolve"
	"skirmish/resolve/cli"
	"skirmish/resolve/odds"
	"skirmish/resolve/plain"
	"skirmish/resolve/report"
	"skirmish/resolve/scenario"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// version is set by the release script. Other builds take theirs from Go.
var version string

func main() {
	app := cli.App{Commands: commands(), Version: version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(app.Run(os.Args[1:]))
}

func commands() []cli.Command {
	return []cli.Command{
		{Name: "round", Grammar: new(roundCmd), Help: "Play a whole round: the four steps below."},
		{Name: "track", Grammar: new(trackCmd), Help: "Roll Tracking to see how many cards each side earns."},
		{Name: "deal", Grammar: new(dealCmd), Help: "Deal action cards from one deck."},
		{Name: "resolve", Grammar: new(resolveCmd), Help: "Turn hands into order, range and complications."},
		{Name: "complication", Grammar: new(complicationCmd), Help: "Make the obstacle rolls."},
		{Name: "attack", Grammar: new(attackCmd), Help: "Roll a volley, its damage and the losses."},
		{Name: "odds", Grammar: new(oddsCmd), Help: "Compute the exact chances of two sides."},
		{Name: "table", Grammar: new(tableCmd), Help: "Show the range and complication table."},
		{Name: "terrain", Grammar: new(terrainCmd), Help: "List the terrains, or print one to edit."},
		{Name: "man", Grammar: new(manCmd), Help: "Print the manual or the rules."},
		{Name: "completion", Grammar: new(completionCmd), Help: "Print a completion script for bash, zsh or fish."},
	}
}

type teams struct {
	Sides []scenario.Team `arg:"" optional:"" help:"[NAME=]TRACKER[,HELPER...], such as French=d8,d6,notice:d6."`
}

type roundCmd struct {
	teams
	ToEnd bool `negatable:"" help:"Play on to the last round or an ambush."`
}

func (c *roundCmd) Run(call *cli.Call) error {
	round, err := call.OnTerrain(call.WithTeams(c.Sides))
	if err != nil {
		return err
	}
	rounds := make([]resolve.Round, 1)
	if c.ToEnd {
		rounds, err = resolve.PlayToEnd(round, call.Chance)
	} else {
		rounds[0], err = resolve.Play(round, call.Chance)
	}
	if err != nil {
		return err
	}
	return call.ShowRounds(rounds...)
}

type trackCmd struct{ teams }

func (c *trackCmd) Run(call *cli.Call) error {
	round, err := call.WithTeams(c.Sides)
	if err != nil {
		return err
	}
	if round, err = resolve.Track(round, call.Chance); err != nil {
		return err
	}
	return call.ShowRounds(round)
}

type dealCmd struct {
	Sides   []scenario.Count `arg:"" optional:"" help:"[NAME=]COUNT, such as French=3."`
	Without cards.Hand       `placeholder:"CARDS" takes:"notation" help:"Leave these cards out of the deck."`
}

func (c *dealCmd) WantsInput() bool { return len(c.Sides) == 0 }

func (c *dealCmd) Run(call *cli.Call) error {
	round, err := call.WithCounts(c.Sides)
	if err != nil {
		return err
	}
	if round, err = resolve.Deal(round, c.Without, call.Chance); err != nil {
		return err
	}
	return call.ShowRounds(round)
}

type resolveCmd struct {
	Sides []scenario.Hand `arg:"" optional:"" help:"[NAME=]CARDS, such as French=KH,7C or Germans=none."`
	End   *scenario.Call  `placeholder:"NAME=HOW" takes:"notation" help:"End it: gives-up, caught or retreats."`
}

func (c *resolveCmd) WantsInput() bool { return len(c.Sides) == 0 && c.End == nil }

func (c *resolveCmd) Run(call *cli.Call) error {
	round, err := call.WithHands(c.Sides, c.End)
	if err == nil && len(c.Sides) == 0 { // the GM's call alone
		return call.ShowRounds(round)
	}
	if round, err = call.OnTerrain(round, err); err != nil {
		return err
	}
	return call.ShowRounds(resolve.Resolve(round))
}

type complicationCmd struct {
	Sides []scenario.Draw `arg:"" optional:"" help:"[NAME=]CARD[,ROLL], such as Germans=9C,d6 or French=2C,7."`
}

func (c *complicationCmd) WantsInput() bool { return len(c.Sides) == 0 }

func (c *complicationCmd) Run(call *cli.Call) error {
	round, err := call.OnTerrain(call.WithDraws(c.Sides))
	if err != nil {
		return err
	}
	return call.ShowRounds(resolve.Complicate(resolve.Resolve(round), call.Chance))
}

type attackCmd struct {
	Attackers []scenario.Attackers `arg:"" optional:"" help:"[NAME=]DICE or totals, such as 5e6, d8 or Germans=8e6."`
	At        resolve.Aim          `placeholder:"CARD|RANGE" aliases:"range" takes:"notation" help:"The side's card, or long, medium or short."`
	Cover     scenario.Cover       `placeholder:"N" takes:"notation" help:"Take N off each attack roll."`
	Parry     scenario.Score       `placeholder:"N" help:"Fight in melee against this Parry."`
	Damage    *roll.Damage         `placeholder:"DICE" takes:"notation" help:"Such as 2d8 or d8+d6+1, or a total."`
	Toughness scenario.Score       `placeholder:"N" help:"The targets' Toughness."`
	Shaken    bool                 `negatable:"" help:"The targets are Shaken already."`
	OneTarget bool                 `negatable:"" help:"Every shot is at the same target."`
}

func (c *attackCmd) Run(call *cli.Call) error {
	round, attackers, err := call.WithAttackers(c.Attackers)
	if err != nil {
		return err
	}
	volley := resolve.Volley{
		Attackers: attackers, Aim: c.At, Cover: int(c.Cover), Parry: int(c.Parry),
		Damage: c.Damage, Toughness: int(c.Toughness), Shaken: c.Shaken, OneTarget: c.OneTarget,
	}
	shots, err := resolve.Attack(round, volley, call.Chance)
	if err != nil {
		return err
	}
	return call.Show(report.Volley{Volley: volley, Round: round, Numbered: call.Numbered(), Shots: shots, Seed: call.Seed()})
}

type oddsCmd struct{ teams }

func (c *oddsCmd) Run(call *cli.Call) error {
	round, err := call.WithTeams(c.Sides)
	if err != nil {
		return err
	}
	sides, err := odds.Of(round)
	if err != nil {
		return err
	}
	return call.Show(report.Odds{Round: round, Sides: sides})
}

type tableCmd struct{}

func (*tableCmd) Run(call *cli.Call) error { return call.Show(report.Table{}) }

type terrainCmd struct {
	Name terrain.Source `arg:"" optional:"" takes:"path" help:"A built-in terrain, or a file to check."`
}

func (c *terrainCmd) Run(call *cli.Call) error {
	if c.Name == "" {
		return call.Print(strings.Join(plain.Strings(terrain.Builtin()), "\n") + "\n")
	}
	ground, err := call.Terrain(c.Name)
	if err != nil {
		return err
	}
	return call.Print(ground.String())
}

type manCmd struct {
	Page man.Page `arg:"" default:"skirmish" help:"skirmish or rules."`
	Roff bool     `negatable:"" help:"Print roff for man(1), not Markdown."`
}

func (c *manCmd) Run(call *cli.Call) error { return call.Print(c.Page.Text(c.Roff)) }

type completionCmd struct {
	Shell man.Shell `arg:"" help:"bash, zsh or fish."`
}

func (c *completionCmd) Run(call *cli.Call) error { return call.Print(call.Completion(c.Shell)) }
