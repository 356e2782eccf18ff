// Skirmish rolls the dice and deals the cards for a running fight between two
// groups, a Savage Worlds house rule. Run "skirmish man" for its manual.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli"
	"skirmish/resolve/odds"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// version is set by the release script. Other builds take theirs from Go.
var version string

func main() {
	app := cli.App{Version: version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(app.Run(new(grammar), os.Args[1:]))
}

type grammar struct {
	cli.Flags

	Round        roundCmd        `cmd:"" help:"Play a whole round: the four steps below."`
	Track        trackCmd        `cmd:"" help:"Roll Tracking to see how many cards each side earns."`
	Deal         dealCmd         `cmd:"" help:"Deal action cards from one deck."`
	Resolve      resolveCmd      `cmd:"" help:"Turn hands into order, range and complications."`
	Complication complicationCmd `cmd:"" help:"Make the obstacle rolls."`
	Attack       attackCmd       `cmd:"" help:"Roll a volley, its damage and the losses."`
	Odds         oddsCmd         `cmd:"" help:"Compute the exact chances of two sides."`
	Table        tableCmd        `cmd:"" help:"Show the range and complication table."`
	Terrain      terrainCmd      `cmd:"" help:"List the terrains, or print one to edit."`
	Man          manCmd          `cmd:"" help:"Print the manual or the rules."`
	Completion   completionCmd   `cmd:"" help:"Print a completion script for bash, zsh or fish."`
}

type roundCmd struct {
	Sides []cli.Team `arg:"" optional:""`
	ToEnd bool       `negatable:"" help:"Play on to the last round or an ambush."`
}

func (c roundCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForRound(c.Sides)
	if err != nil {
		return err
	}
	if c.ToEnd {
		return out.PlayAll(game, resolve.PlayToEnd)
	}
	return out.Play(game, resolve.Play)
}

type trackCmd struct {
	Sides []cli.Team `arg:"" optional:""`
}

func (c trackCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForTrack(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, resolve.Track)
}

type dealCmd struct {
	Sides   []cli.Count `arg:"" optional:""`
	Without cards.Hand  `placeholder:"CARDS" takes:"notation" help:"Leave these cards out of the deck."`
}

func (c dealCmd) ReadsPipe() bool { return len(c.Sides) == 0 }

func (c dealCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForDeal(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, func(r resolve.Round, chance resolve.Chance) (resolve.Round, error) {
		return resolve.Deal(r, c.Without, chance)
	})
}

type resolveCmd struct {
	Sides []cli.Hand `arg:"" optional:""`
	End   *cli.End   `placeholder:"NAME=HOW" takes:"notation" help:"End it: gives-up, caught or retreats."`
}

func (c resolveCmd) ReadsPipe() bool { return len(c.Sides) == 0 && c.End == nil }

func (c resolveCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForResolve(c.Sides, c.End)
	if err != nil {
		return err
	}
	return out.Play(game, func(r resolve.Round, _ resolve.Chance) (resolve.Round, error) {
		if len(c.Sides) == 0 { // only --end
			return r, nil
		}
		return resolve.Resolve(r), nil
	})
}

type complicationCmd struct {
	Sides []cli.Draw `arg:"" optional:""`
}

func (c complicationCmd) ReadsPipe() bool { return len(c.Sides) == 0 }

func (c complicationCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForComplication(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, func(r resolve.Round, chance resolve.Chance) (resolve.Round, error) {
		return resolve.Complicate(resolve.Resolve(r), chance), nil
	})
}

type attackCmd struct {
	Attackers []cli.Attackers `arg:"" optional:""`
	At        resolve.Aim     `placeholder:"CARD|RANGE" aliases:"range" takes:"notation" help:"The side's card, or long, medium or short."`
	Cover     cli.Cover       `placeholder:"N" takes:"notation" help:"Take N off each attack roll."`
	Parry     cli.Score       `placeholder:"N" help:"Fight in melee against this Parry."`
	Damage    *roll.Damage    `placeholder:"DICE" takes:"notation" help:"Such as 2d8 or d8+d6+1, or a total."`
	Toughness cli.Score       `placeholder:"N" help:"The targets' Toughness."`
	Shaken    bool            `negatable:"" help:"The targets are Shaken already."`
	OneTarget bool            `negatable:"" help:"Every shot is at the same target."`
}

func (c attackCmd) Run(s cli.Scenario, out cli.Output) error {
	game, attackers, err := s.ForAttack(c.Attackers)
	if err != nil {
		return err
	}
	return out.Attack(game, resolve.Volley{
		Attackers: attackers, Aim: c.At, Cover: int(c.Cover), Parry: int(c.Parry),
		Damage: c.Damage, Toughness: int(c.Toughness), Shaken: c.Shaken, OneTarget: c.OneTarget,
	})
}

type oddsCmd struct {
	Sides []cli.Team `arg:"" optional:""`
}

func (c oddsCmd) Run(s cli.Scenario, out cli.Output) error {
	game, err := s.ForTrack(c.Sides)
	if err != nil {
		return err
	}
	sides, err := odds.Of(game.Round)
	if err != nil {
		return err
	}
	return out.Show(cli.Odds{Round: game.Round, Sides: sides})
}

type tableCmd struct{}

func (tableCmd) Run(out cli.Output) error { return out.Show(cli.Table{}) }

type terrainCmd struct {
	Name terrain.Source `arg:"" optional:"" takes:"path"`
}

func (c terrainCmd) Run(out cli.Output) error {
	if c.Name == "" {
		return out.Print(lines(terrain.Builtin()))
	}
	ground, err := c.Name.Load(out.Lang())
	if err != nil {
		return err
	}
	return out.Print(ground.String())
}

func lines[T ~string](names []T) (list string) {
	for _, name := range names {
		list += fmt.Sprintln(name)
	}
	return list
}

type manCmd struct {
	Page cli.Page `arg:"" default:"skirmish"`
	Roff bool     `negatable:"" help:"Print roff for man(1), not Markdown."`
}

func (c manCmd) Run(out cli.Output) error { return out.Print(c.Page.Text(c.Roff)) }

type completionCmd struct {
	Shell    cli.Shell `arg:"" name:"bash|zsh|fish"`
	Complete string    `hidden:"" takes:"path"` // the script's own question, at each Tab
}

func (c completionCmd) Run(ctx *kong.Context, out cli.Output) error {
	if c.Complete != "" {
		return out.Print(cli.Complete(c.Complete, ctx))
	}
	return out.Print(c.Shell.Completion())
}
