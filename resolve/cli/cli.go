// Package cli is one run of the skirmish command. It has Kong parse a line and
// dispatch it, plays what the line describes, sends the result to the terminal,
// the notes and the shell's hook, and turns an error into an exit code.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"github.com/alecthomas/kong"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// The exit codes.
const (
	exitOK       = 0
	exitIO       = 1
	exitBadInput = 2
)

// Flags are those of every command, so that a scenario can be an alias.
type Flags struct {
	Game    line.Flags `embed:""`
	End     *line.End  `role:"request" placeholder:"SIDE=HOW" takes:"notation" help:"End it. HOW is gives-up, caught or retreats."`
	Say     []saying   `role:"moment" sep:"none" placeholder:"TEXT" help:"Your own words, for the notes."`
	Odds    bool       `role:"request" negatable:"" help:"Tell the odds from here."`
	Trials  trials     `role:"own" placeholder:"N" help:"How many fights with troops to simulate (20000)."`
	Look    lookFlags  `embed:""`
	JSON    bool       `role:"look" negatable:"" help:"As --format json."`
	NoColor bool       `role:"look" hidden:""`
	Next    *bool      `role:"look" negatable:"" help:"Print the next: line."`
	Help    bool       `role:"look" short:"h" help:"Show help."`
	Version bool       `role:"look" help:"Show the version."`
}

// A saying is the GM's own words.
type saying string

func (s *saying) UnmarshalText(word []byte) error {
	*s = saying(text.Tidy(string(word)))
	if *s == "" {
		return fmt.Errorf("%q is nothing to say", word)
	}
	return nil
}

// A Grammar is a pointer to a Kong struct that embeds [Flags]. The Run
// method of each of its commands takes a *[Call].
type Grammar interface{ flags() Flags }

func (f Flags) flags() Flags { return f }

// An App is the program, with the streams of one run.
type App struct {
	Version        string // empty to take it from the build
	Stdin          fs.File
	Stdout, Stderr io.Writer

	parser  *kong.Kong
	hook    shell.Hook
	isTrial bool // whether it only finds out if a line would run, and writes nothing
}

// Run carries out a command line and returns the exit code.
func (app App) Run(grammar Grammar, words []string) int {
	if shell.IsCollecting() {
		io.WriteString(app.Stdout, shell.Collect())
		return exitOK
	}
	app.parser = kong.Must(grammar, kong.Name(shell.Program), kong.NoDefaultHelp())
	app.hook = shell.OpenHook()
	err := app.run(words)
	app.hook.Close(err == nil)
	if err == nil {
		return exitOK
	}
	app.complain(err, words)
	if errors.As(err, new(*fs.PathError)) {
		return exitIO
	}
	return exitBadInput
}

func (app App) run(words []string) error {
	typed, err := argv.Tidy(words, app.parser.Model.Node)
	if err != nil {
		return err
	}
	help, err := app.explain(typed)
	if err != nil {
		return err
	}
	if help != "" {
		return app.Print(layout.Wrap(help, terminalWidth(app.Stdout)))
	}
	call, err := app.parse(typed)
	if err != nil {
		return err
	}
	return call.kong.Run(call)
}

// A Call is a parsed line, which a command carries out by one of its methods.
type Call struct {
	App
	kong     *kong.Context
	line     argv.CommandLine
	flags    Flags
	seed     resolve.Seed // the one given, or a fresh one
	style    report.Style
	scenario func() (scenario.Scenario, error) // reads the file only once, since it may be a pipe
	piped    *shell.Piped                      // what earlier stages of a pipe wrote, if this one has read that
	warnings []string                          // printed on standard error, before the result

	// onlyRecords is set for a stage after a finished round, which must not play the next.
	onlyRecords bool
}

// parse has Kong fill in the grammar, and settles the look.
func (app App) parse(typed argv.CommandLine) (*Call, error) {
	ctx, err := app.parser.Parse(typed.ForKong())
	if err != nil {
		return nil, withoutArgumentList(err)
	}
	flags := app.parser.Model.Target.Addr().Interface().(Grammar).flags()
	flags.Look = settledLook(flags, typed)
	style, err := app.styleOf(flags.Look)
	if err != nil {
		return nil, err
	}
	call := &Call{App: app, kong: ctx, line: typed, flags: flags, style: style}
	call.seed = cmp.Or(flags.Game.Seed, resolve.NewSeed())
	call.scenario = sync.OnceValues(func() (scenario.Scenario, error) {
		return flags.Game.Scenario.Load(flags.Game.Edition)
	})
	return call, nil
}

// withoutArgumentList drops the "[<words> ...]:" that Kong puts before the
// error of an argument, which names the word itself.
func withoutArgumentList(err error) error {
	var failed *kong.ParseError
	if !errors.As(err, &failed) || failed.Context.Error == nil {
		return err
	}
	command := failed.Context.Selected()
	if command == nil || len(command.Positional) == 0 {
		return err
	}
	if words := command.Positional[0]; words.Active && !words.Set {
		return errors.Unwrap(failed.Context.Error)
	}
	return err
}

// withFlags adds the call's flags to the words that a command has passed on.
func (c *Call) withFlags(typed line.Typed) line.Typed {
	typed.Line = c.line
	typed.Flags = c.flags.Game
	typed.Flags.Seed = c.seed // The next: line carries even one that was not given.
	typed.End = c.flags.End
	typed.Says = len(c.flags.Say) > 0
	typed.OnlyRecords = c.onlyRecords
	typed.Lang = string(c.style.Lang)
	typed.PlaysOut = typed.PlaysOut || c.flags.Odds
	return typed
}

// read makes a fight of the line.
func (c *Call) read(typed line.Typed) (*line.Game, error) {
	file, err := c.scenario()
	if err != nil {
		return nil, err
	}
	game, err := line.Read(file, c.withFlags(typed))
	if err != nil {
		return nil, err
	}
	c.style.Hebrew = file.Hebrew
	if game.MayMeanHelpers && terminalWidth(c.Stderr) > 0 {
		c.warn(fmt.Sprintf("these are %d sides; helpers follow their tracker after commas, as in d8,d6,notice:d6",
			len(game.Sides)))
	}

	// A first result and the odds name the attacks that are not played. JSON has no place for that.
	namesUnplayed := game.IsNew || typed.Command == line.Odds || c.flags.Odds
	if namesUnplayed && c.style.Format == layout.JSON {
		if unplayed := c.style.Unplayed(&game.Fight); unplayed != "" {
			c.warn(unplayed)
		}
	}
	return game, nil
}

// warn keeps a warning until the result is shown, so that a line that is refused has none.
func (c *Call) warn(warning string) { c.warnings = append(c.warnings, warning) }
