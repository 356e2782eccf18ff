// Package cli is the one door from main.go into the machinery of the skirmish
// command. It has Kong parse a line and dispatch it, joins it to a pipe, and
// turns an error into an exit code. It promises nothing to other programs.
package cli

import (
	"errors"
	"io"
	"io/fs"

	"github.com/alecthomas/kong"

	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/scenario"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/words"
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
}

// Run carries out a command line and returns the exit code.
func (app App) Run(grammar Grammar, typed []string) int {
	err := app.run(kong.Must(grammar, kong.Name(shell.Program), kong.NoDefaultHelp()), typed)
	if err == nil {
		return exitOK
	}
	app.complain(err.Error())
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
	if answer, err := app.explain(parser, line); answer != "" || err != nil {
		return errors.Join(err, app.print(layout.Wrap(answer, terminalWidth(app.Stdout))))
	}
	ctx, out, err := app.parse(parser, line)
	if err != nil {
		return err
	}
	if stage, ok := ctx.Selected().Target.Addr().Interface().(Stage); ok && stage.ReadsPipe(out.flags.End != nil) && app.hasInput() {
		return app.runStage(parser, line, out)
	}
	return dispatch(ctx, out)
}

// parse takes the steps of Kong's Parse but for hooks and defaults. The grammar
// has none, and to look for them takes a tenth of Kong's time.
func (app App) parse(parser *kong.Kong, line argv.Line) (*kong.Context, Output, error) {
	ctx, _ := kong.Trace(parser, line.ForKong()) // its error is in ctx
	if ctx.Error != nil {
		return nil, Output{}, traceError(ctx)
	}
	_, err := ctx.Apply()
	if err == nil && len(line.Args) == 0 { // a missing argument is all that is left to find
		err = ctx.Validate()
	}
	if err != nil {
		return nil, Output{}, err
	}
	out, err := newOutput(app, parser.Model.Target.Addr().Interface().(Grammar).flags(), line)
	return ctx, out, err
}

func dispatch(ctx *kong.Context, out Output) error {
	load := func() (Setup, error) {
		return state.Load(out.flags.State, state.Options{Lang: out.Lang(), End: out.flags.End, Unattended: out.flags.Odds, Dashless: argv.Dashless(out.line, ctx.Model.Node)})
	}
	if err := ctx.BindToProvider(load); err != nil {
		return err
	}
	return ctx.RunNode(ctx.Selected(), out)
}

// traceError unwraps the error of an argument, which names the word itself and
// needs no "[<sides> ...]:" before it.
func traceError(ctx *kong.Context) error {
	if command := ctx.Selected(); command != nil && len(command.Positional) > 0 && command.Positional[0].Active && !command.Positional[0].Set {
		return errors.Unwrap(ctx.Error)
	}
	return ctx.Error
}
