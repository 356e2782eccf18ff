// Skirmish rolls the dice and deals the cards for a running fight between two
// groups, a Savage Worlds house rule. Run "skirmish man" for its manual.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/scenario"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// version is set by the release script. Other builds take theirs from Go.
var version string

// memoryGoal has garbage collected sooner, so that the largest file that
// is allowed takes under 256 MiB to read.
const memoryGoal = 192 << 20

func main() {
	debug.SetMemoryLimit(memoryGoal)
	app := cli.App{Version: version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(app.Run(new(grammar), os.Args[1:]))
}

// The first screen of help explains the commands that have no group, and only names the others.
// A command's own help shows its "args", its own flags, and the shared ones that "flags" names.
type grammar struct {
	cli.Flags

	Track        stepCmd  `cmd:"" args:"[SIDE=]DICE..." flags:"mod lost-lead round rounds notes seed" help:"Roll Tracking, to earn action cards."`
	Deal         dealCmd  `cmd:"" args:"[SIDE=]COUNT..." flags:"round notes seed" help:"Deal each side its cards, from one deck."`
	Resolve      stepCmd  `cmd:"" args:"[SIDE=]CARDS..." flags:"terrain ambush advantage end round notes" help:"Turn the cards into order, range and complications."`
	Complication stepCmd  `cmd:"" args:"[SIDE=]CARD[,ROLL]..." flags:"terrain mod lost-lead two-loses-lead round notes" help:"Roll for the obstacle that a club brings."`
	Round        roundCmd `cmd:"" args:"[SIDE=]DICE..." flags:"side terrain rounds lost-lead ambush notes scenario" help:"Play a whole round: all four steps in one."`
	Table        tableCmd `cmd:"" flags:"two-loses-lead lang format" help:"Show what each card means."`

	Recap recapCmd `cmd:"" group:"Notes and chances" args:"[FILE]" flags:"lang format" help:"Tell the fight in the notes, and go on."`
	Odds  oddsCmd  `cmd:"" group:"Notes and chances" args:"[SIDE=]DICE..." flags:"rounds ambush mod scenario count trials" help:"Tell each side's chances."`

	Fire   fireCmd   `cmd:"" group:"Troops and other rolls" args:"[SIDE=]CARD[,ROLL]... [WHO=DAMAGE...]" flags:"scenario troops hurt aim hold morale" help:"Have the troops shoot, in card order."`
	Attack attackCmd `cmd:"" group:"Troops and other rolls" args:"ATTACKERS..." flags:"mod" help:"Roll one volley and its damage."`
	Roll   rollCmd   `cmd:"" group:"Troops and other rolls" args:"DICE..." flags:"edition seed" help:"Make any other roll."`

	Scenario   scenarioCmd   `cmd:"" group:"Setting up" args:"[NAME|FILE]" flags:"edition lang" help:"List the scenarios, or print one."`
	Terrain    terrainCmd    `cmd:"" group:"Setting up" args:"[NAME|FILE]" flags:"lang" help:"List the terrains, or print one."`
	Init       initCmd       `cmd:"" group:"Setting up" args:"[bash|zsh|fish|powershell]" help:"Print a shell's hook, for playing by Up."`
	Completion completionCmd `cmd:"" group:"Setting up" args:"bash|zsh|fish|powershell" help:"Print only the completion script."`
	Man        manCmd        `cmd:"" group:"Setting up" args:"[PAGE]" help:"Print a page of the manual."`
}

type roundCmd struct {
	Words []line.Word `arg:"" optional:""`
	ToEnd bool        `role:"request" negatable:"" help:"Play every round that is left, for the players too."`
	HitFlag
}

func (c *roundCmd) Run(call *cli.Call) error {
	return call.Play(line.Typed{Command: line.Round, Words: c.Words, Hits: c.Hit, PlaysOut: c.ToEnd})
}

// HitFlag is shared by round and fire. Kong needs it to be exported.
type HitFlag struct {
	Hit []line.Hit `role:"request" sep:"none" takes:"notation" placeholder:"UNIT=DAMAGE" help:"Harm to troops that you decide, such as men=3x2d6."`
}

type fireCmd struct {
	Words []line.Word `arg:"" optional:""`
	HitFlag
}

func (c *fireCmd) Run(call *cli.Call) error {
	return call.Play(line.Typed{Command: line.Fire, Words: c.Words, Hits: c.Hit})
}

// stepCmd serves each step that has no flag of its own.
type stepCmd struct {
	Words []line.Word `arg:"" optional:""`
}

func (c *stepCmd) Run(ctx *kong.Context, call *cli.Call) error {
	return call.Play(line.Typed{Command: line.Command(ctx.Selected().Name), Words: c.Words})
}

type dealCmd struct {
	Words   []line.Word `arg:"" optional:""`
	Without cards.Hand  `role:"own" placeholder:"CARDS" takes:"notation" help:"Leave these out of the deck, such as KH,7C."`
}

func (c *dealCmd) Run(call *cli.Call) error {
	return call.Play(line.Typed{Command: line.Deal, Words: c.Words, Without: c.Without})
}

type oddsCmd struct {
	Words []line.Word `arg:"" optional:""`
}

func (c *oddsCmd) Run(call *cli.Call) error { return call.Odds(c.Words) }

type recapCmd struct {
	File line.File `arg:"" optional:"" takes:"path"`
}

func (c *recapCmd) Run(call *cli.Call) error { return call.Recap(c.File) }

type attackCmd struct {
	Attackers []line.Word       `arg:"" optional:""`
	At        line.Range        `role:"own" placeholder:"CARD|RANGE" aliases:"range" takes:"notation" help:"The range: a card, or long, medium or short."`
	Cover     line.Cover        `role:"own" placeholder:"N" takes:"notation" help:"Take N off each attack roll."`
	Rof       line.Rate         `role:"own" placeholder:"N" help:"Rate of Fire: N shots each, at -2."`
	Parry     line.Score        `role:"own" placeholder:"N" help:"Melee against this Parry."`
	Damage    *roll.Damage      `role:"own" placeholder:"DICE" takes:"notation" help:"The damage of a hit, such as 2d8, or a total."`
	AP        line.AP           `role:"own" placeholder:"N" help:"Pierce N of armour."`
	Toughness resolve.Toughness `role:"own" placeholder:"N" help:"The targets': 5, or '7 (2)' with armour."`
	Shaken    bool              `role:"own" negatable:"" help:"The targets are Shaken already."`
	OneTarget bool              `role:"own" negatable:"" help:"All shots are at one target."`
}

func (c *attackCmd) Run(call *cli.Call) error {
	return call.Attack(c.Attackers, resolve.Volley{
		At: c.At.AttackRange, Cover: int(c.Cover), Rate: int(c.Rof), Parry: int(c.Parry), Damage: c.Damage, AP: int(c.AP),
		Toughness: c.Toughness.Total, Armor: c.Toughness.Armor, Shaken: c.Shaken, OneTarget: c.OneTarget,
	})
}

type rollCmd struct {
	Dice   []line.Word `arg:"" optional:""`
	Target line.Score  `role:"own" placeholder:"N" help:"What a trait roll needs (4)."`
	Plain  bool        `role:"own" negatable:"" help:"No die aces, and none is wild."`
}

func (c *rollCmd) Run(call *cli.Call) error { return call.Roll(c.Dice, c.Target, c.Plain) }

type scenarioCmd struct {
	Name scenario.Source `arg:"" optional:"" takes:"path"`
}

func (c *scenarioCmd) Run(call *cli.Call) error {
	if c.Name == "" {
		return call.Print(lines(c.Name.Choices()))
	}
	return call.PrintScenario(c.Name)
}

type tableCmd struct{}

func (*tableCmd) Run(call *cli.Call) error { return call.Table() }

type terrainCmd struct {
	Name terrain.Source `arg:"" optional:"" takes:"path"`
}

func (c *terrainCmd) Run(call *cli.Call) error {
	if c.Name == "" {
		return call.Print(lines(terrain.Builtin()))
	}
	return call.PrintTerrain(c.Name)
}

func lines[T ~string](names []T) (list string) {
	for _, name := range names {
		list += fmt.Sprintln(name)
	}
	return list
}

type manCmd struct {
	Page cli.Page `arg:"" optional:""`
	Roff bool     `role:"own" negatable:"" help:"Print roff for man(1), not Markdown."`
}

func (c *manCmd) Run(call *cli.Call) error { return call.Print(c.Page.Text(c.Roff)) }

type initCmd struct {
	Shell shell.Name `arg:"" optional:"" name:"bash|zsh|fish|powershell"`
}

func (c *initCmd) Run(call *cli.Call) error { return call.Print(c.Shell.Init()) }

type completionCmd struct {
	Shell    shell.Name `arg:"" name:"bash|zsh|fish|powershell"`
	Complete string     `role:"own" hidden:"" takes:"line"` // the script's own question, at each Tab
}

func (c *completionCmd) Run(call *cli.Call) error {
	if c.Complete != "" {
		return call.Complete(c.Complete)
	}
	return call.Print(c.Shell.Completion())
}
