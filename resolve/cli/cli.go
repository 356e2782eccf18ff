// Package cli is the one door from main.go into the machinery of the skirmish
// command. It has Kong parse a line and dispatch it, joins it to a pipe, and
// turns an error into an exit code. It promises nothing to other programs.
package cli

import (
	"errors"
	"io"
	"io/fs"
	"sync"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/scenario"
)

// What main.go needs of the internal packages.
type (
	Setup    = state.Setup
	Scenario = scenario.Source
	Shell    = shell.Name

	Team      = words.Team
	Cards     = words.Cards
	Hand      = words.Hand
	Draw      = words.Draw
	Attackers = words.Attackers
	Opening   = words.Opening
	Reply     = words.Reply
	Roll      = words.Roll
	Rate      = words.Rate
	AP        = words.AP
	Cover     = words.Cover
	File      = words.File
	Score     = words.Score

	Table = report.Table
)

// The exit codes.
const (
	exitOK       = 0
	exitIO       = 1
	exitBadInput = 2
)

// A Grammar is a pointer to a Kong struct that embeds [Flags]. The Run method
// of each of its commands may ask for an [Output] and a [Setup].
type Grammar interface{ flags() Flags }

// An App is the program, with the streams of one run.
type App struct {
	Version        string // empty to take it from the build
	Stdin          fs.File
	Stdout, Stderr io.Writer

	hook shell.Hook
}

// Run carries out a command line and returns the exit code.
func (app App) Run(grammar Grammar, typed []string) int {
	if shell.IsCollecting() {
		io.WriteString(app.Stdout, shell.Collect())
		return exitOK
	}
	app.hook = shell.OpenHook()
	err := app.run(kong.Must(grammar, kong.Name(shell.Program), kong.NoDefaultHelp()), typed)
	app.hook.Close(err == nil)
	if err == nil {
		return exitOK
	}
	app.complain("", err.Error())
	if errors.As(err, new(*fs.PathError)) {
		return exitIO
	}
	return exitBadInput
}

func (app App) run(parser *kong.Kong, typed []string) error {
	line, err := argv.Tidy(typed, parser.Model.Node)
	if err != nil {
		return err
	}
	answer, err := app.explain(parser, line)
	if err != nil {
		return err
	}
	if answer != "" {
		return app.print(layout.Wrap(answer, terminalWidth(app.Stdout)))
	}
	ctx, out, err := app.parse(parser, line)
	if err != nil {
		return err
	}
	stage, isStage := ctx.Selected().Target.Addr().Interface().(Stage)
	if isStage && stage.ReadsPipe(out.flags.End != nil) && app.hasInput() {
		return app.runStage(parser, line, out)
	}
	return ctx.Run(out)
}

// parse has Kong fill in the grammar, and provides what a Run method may ask for.
func (app App) parse(parser *kong.Kong, line argv.Line) (*kong.Context, Output, error) {
	ctx, err := parser.Parse(line.ForKong())
	if err != nil {
		return nil, Output{}, withoutArgumentName(err)
	}
	flags := parser.Model.Target.Addr().Interface().(Grammar).flags()
	out, err := newOutput(app, flags, line)
	if err != nil {
		return nil, Output{}, err
	}
	out.setup = sync.OnceValues(func() (Setup, error) { // a scenario may be a pipe, which can be read only once
		return state.Load(flags.State, state.Options{
			Lang:       out.Lang(),
			End:        flags.End,
			Unattended: flags.Odds,
			Flags:      line.Flags,
			Dashless:   argv.Dashless(line, parser.Model.Node),
		})
	})
	return ctx, out, ctx.BindToProvider(out.setup)
}

// withoutArgumentName unwraps the error of an argument, which names the word
// itself and needs no "[<sides> ...]:" before it.
func withoutArgumentName(err error) error {
	var failed *kong.ParseError
	if !errors.As(err, &failed) || failed.Context.Error == nil || failed.Context.Selected() == nil {
		return err
	}
	if args := failed.Context.Selected().Positional; len(args) > 0 && args[0].Active && !args[0].Set {
		return errors.Unwrap(failed.Context.Error)
	}
	return err
}
