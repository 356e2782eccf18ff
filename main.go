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
	"skirmish/resolve/fight"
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

	Round  roundCmd  `cmd:"" group:"Playing" help:"Play a whole round, from Tracking to fire."`
	Recap  recapCmd  `cmd:"" group:"Playing" help:"Tell the fight in the notes, and go on."`
	Attack attackCmd `cmd:"" group:"Playing" help:"Roll one volley and its damage."`
	Roll   rollCmd   `cmd:"" group:"Playing" help:"Make any other roll."`

	Track        trackCmd        `cmd:"" group:"The steps" help:"Roll Tracking, to earn action cards."`
	Deal         dealCmd         `cmd:"" group:"The steps" help:"Deal action cards from one deck."`
	Resolve      resolveCmd      `cmd:"" group:"The steps" help:"Turn hands into order and range."`
	Complication complicationCmd `cmd:"" group:"The steps" help:"Make the obstacle rolls."`
	Fire         fireCmd         `cmd:"" group:"The steps" help:"Have the troops shoot, in card order."`

	Odds     oddsCmd     `cmd:"" group:"Preparing" help:"Tell each side's chances."`
	Scenario scenarioCmd `cmd:"" group:"Preparing" help:"List the scenarios, or print one."`
	Terrain  terrainCmd  `cmd:"" group:"Preparing" help:"List the terrains, or print one."`
	Table    tableCmd    `cmd:"" group:"Preparing" help:"Show what each card means."`

	Init       initCmd       `cmd:"" group:"Set-up" help:"Print a shell's hook, for playing by Up."`
	Completion completionCmd `cmd:"" group:"Set-up" help:"Print only the completion script."`
	Man        manCmd        `cmd:"" group:"Set-up" help:"Print a page of the manual."`
}

type roundCmd struct {
	Sides []cli.Opening `arg:"" optional:"" or:"hurt"`
	ToEnd bool          `negatable:"" help:"Play on to the end, players too."`
}

func (c *roundCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForRound(c.Sides, c.ToEnd)
	if err != nil {
		return err
	}
	if c.ToEnd {
		return out.PlayToEnd(game)
	}
	return out.Play(game, fight.Fired)
}

type recapCmd struct {
	File cli.File `arg:"" optional:"" takes:"path"`
}

func (c *recapCmd) Run(ctx *kong.Context, out cli.Output) error { return out.Recap(ctx.Kong, c.File) }

type trackCmd struct {
	Sides []cli.Team `arg:"" optional:"" or:"hurt"`
}

func (c *trackCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForTrack(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, resolve.Tracked)
}

type dealCmd struct {
	Sides   []cli.Cards `arg:"" optional:"" or:"hurt"`
	Without cards.Hand  `placeholder:"CARDS" takes:"notation" help:"Leave these out of the deck."`
}

func (c *dealCmd) ReadsPipe(bool) bool { return len(c.Sides) == 0 }

func (c *dealCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForDeal(c.Sides, c.Without)
	if err != nil {
		return err
	}
	return out.Play(game, resolve.Dealt)
}

type resolveCmd struct {
	Sides []cli.Hand `arg:"" optional:"" or:"hurt"`
}

func (c *resolveCmd) ReadsPipe(ending bool) bool { return len(c.Sides) == 0 && !ending }

func (c *resolveCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForResolve(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, resolve.Resolved)
}

type complicationCmd struct {
	Sides []cli.Draw `arg:"" optional:"" or:"hurt"`
}

func (c *complicationCmd) ReadsPipe(bool) bool { return cli.OnlyAnswers(c.Sides) }

func (c *complicationCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForComplication(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, resolve.Complicated)
}

type fireCmd struct {
	Sides []cli.Reply `arg:"" optional:"" or:"hurt"`
}

func (c *fireCmd) ReadsPipe(bool) bool { return cli.OnlyAnswers(c.Sides) }

func (c *fireCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForFire(c.Sides)
	if err != nil {
		return err
	}
	return out.Play(game, fight.Fired)
}

type attackCmd struct {
	Attackers []cli.Attackers   `arg:"" optional:""`
	At        resolve.Aim       `placeholder:"CARD|RANGE" aliases:"range" takes:"notation" help:"A card, or long, medium or short."`
	Cover     cli.Cover         `placeholder:"N" takes:"notation" help:"Take N off each roll."`
	Rof       cli.Rate          `placeholder:"N" help:"N shots each, at -2."`
	Parry     cli.Score         `placeholder:"N" help:"Melee against this Parry."`
	Damage    *roll.Damage      `placeholder:"DICE" takes:"notation" help:"Such as 2d8, or a total."`
	AP        cli.AP            `placeholder:"N" help:"Pierce N of armour."`
	Toughness resolve.Toughness `placeholder:"N" help:"Such as 5, or '7 (2)' with armour."`
	Shaken    bool              `negatable:"" help:"The targets are Shaken already."`
	OneTarget bool              `negatable:"" help:"All shots are at one target."`
}

func (c *attackCmd) Run(s cli.Setup, out cli.Output) error {
	game, attackers, err := s.ForAttack(c.Attackers)
	if err != nil {
		return err
	}
	return out.Attack(game, resolve.Volley{
		Attackers: attackers, Aim: c.At, Cover: int(c.Cover), Rate: int(c.Rof), Parry: int(c.Parry),
		Damage: c.Damage, AP: int(c.AP),
		Toughness: c.Toughness.Total, Armor: c.Toughness.Armor, Shaken: c.Shaken, OneTarget: c.OneTarget,
	})
}

type rollCmd struct {
	Dice   []cli.Roll `arg:"" optional:""`
	Target cli.Score  `placeholder:"N" help:"What a trait roll needs (4)."`
	Plain  bool       `negatable:"" help:"No die aces, and none is wild."`
}

func (c *rollCmd) Run(s cli.Setup, out cli.Output) error {
	game, requests, err := s.ForRoll(c.Dice, c.Plain)
	if err != nil {
		return err
	}
	return out.Roll(game, requests, c.Target)
}

type oddsCmd struct {
	Sides []cli.Team `arg:"" optional:"" or:"hurt"`
}

func (c *oddsCmd) Run(s cli.Setup, out cli.Output) error {
	game, err := s.ForOdds(c.Sides)
	if err != nil {
		return err
	}
	return out.Odds(game)
}

type scenarioCmd struct {
	Name cli.Scenario `arg:"" optional:"" takes:"path"`
}

func (c *scenarioCmd) Run(out cli.Output) error {
	if c.Name == "" {
		return out.Print(lines(c.Name.Choices()))
	}
	return out.PrintScenario(c.Name)
}

type tableCmd struct{}

func (*tableCmd) Run(out cli.Output) error { return out.Show(cli.Table{}) }

type terrainCmd struct {
	Name terrain.Source `arg:"" optional:"" takes:"path"`
}

func (c *terrainCmd) Run(out cli.Output) error {
	if c.Name == "" {
		return out.Print(lines(terrain.Builtin()))
	}
	return out.PrintTerrain(c.Name)
}

func lines[T ~string](names []T) (list string) {
	for _, name := range names {
		list += fmt.Sprintln(name)
	}
	return list
}

type manCmd struct {
	Page cli.Page `arg:"" optional:""`
	Roff bool     `negatable:"" help:"Print roff for man(1), not Markdown."`
}

func (c *manCmd) Run(out cli.Output) error { return out.Print(c.Page.Text(c.Roff)) }

type initCmd struct {
	Shell cli.Shell `arg:"" name:"bash|zsh|fish|powershell"`
}

func (c *initCmd) Run(out cli.Output) error { return out.Print(c.Shell.Init()) }

type completionCmd struct {
	Shell    cli.Shell `arg:"" name:"bash|zsh|fish|powershell"`
	Complete string    `hidden:"" takes:"path"` // the script's own question, at each Tab
}

func (c *completionCmd) Run(ctx *kong.Context, out cli.Output) error {
	if c.Complete != "" {
		return out.Print(cli.Complete(c.Complete, ctx))
	}
	return out.Print(c.Shell.Completion())
}
