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
	"os"
	"sync"

	"github.com/alecthomas/kong"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/language"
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

const langVariable = "SKIRMISH_LANG"

// Flags are those of every command, so that a scenario can be an alias.
type Flags struct {
	Game    line.Flags `embed:"" group:"Scenario"`
	End     *line.End  `group:"In play" placeholder:"SIDE=HOW" takes:"notation" help:"gives-up, caught or retreats."`
	Say     []saying   `group:"In play" sep:"none" placeholder:"TEXT" help:"Your own words, for the notes."`
	Odds    bool       `group:"In play" negatable:"" help:"Tell the odds from here."`
	Trials  trials     `group:"In play" placeholder:"N" help:"Fights to simulate (20000)."`
	Look    lookFlags  `embed:"" group:"Look"`
	JSON    bool       `group:"Look" negatable:"" help:"As --format json."`
	NoColor bool       `hidden:""`
	Next    *bool      `group:"Look" negatable:"" help:"Print the next: line."`
	Help    bool       `short:"h" help:"Show help."`
	Version bool       `help:"Show the version."`
}

// lookFlags change how a result is shown, and never the result. A printed next: line carries them.
type lookFlags struct {
	Format layout.Format `placeholder:"FORMAT" help:"text, markdown or json."`
	Color  layout.When   `placeholder:"WHEN" help:"auto, always or never."`
	Lang   language.Code `placeholder:"LANG" help:"en or he (SKIRMISH_LANG)."`
	Brief  *bool         `negatable:"" help:"Leave out the dice."`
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

// A Grammar is a pointer to a Kong struct that embeds [Flags]. The Run method of each of its commands takes a *[Call].
type Grammar interface{ flags() Flags }

func (f Flags) flags() Flags { return f }

// An App is the program, with the streams of one run.
type App struct {
	Version        string // empty to take it from the build
	Stdin          fs.File
	Stdout, Stderr io.Writer

	parser  *kong.Kong
	hook    shell.Hook
	isTrial bool // it only finds out whether a line would run
}

// Run carries out a command line and returns the exit code.
func (app App) Run(grammar Grammar, words []string) int {
	if shell.IsCollecting() {
		io.WriteString(app.Stdout, shell.Collect())
		return exitOK
	}
	app.parser, app.hook = kong.Must(grammar, kong.Name(shell.Program), kong.NoDefaultHelp()), shell.OpenHook()
	err := app.run(words)
	app.hook.Close(err == nil)
	if err == nil {
		return exitOK
	}
	app.complain(err)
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

// mend gives the line that a slip was likely meant to be, if that runs. It tries it
// without writing anything, and so mends any further slip of the line too.
func (app App) mend(err error) (likely []string, ok bool) {
	const mostSlips = 10
	trial := App{Stdin: app.Stdin, Stdout: io.Discard, Stderr: io.Discard, parser: app.parser, isTrial: true}
	for range mostSlips {
		var slip *line.Slip
		if !errors.As(err, &slip) {
			break
		}
		likely = slip.Likely.Words()
		err = trial.run(likely)
	}
	return likely, err == nil
}

// A Call is a parsed line, which a command carries out by one of its methods.
type Call struct {
	App
	kong     *kong.Context
	line     argv.CommandLine
	flags    Flags
	seed     resolve.Seed // the one given, or a fresh one
	style    report.Style
	scenario func() (scenario.Scenario, error) // which may be a pipe, and so is read only once
	piped    *shell.Piped                      // what earlier stages of a pipe wrote, if this one has read that
	warnings []string                          // for standard error, before the result
}

// parse has Kong fill in the grammar, and settles the look.
func (app App) parse(typed argv.CommandLine) (*Call, error) {
	ctx, err := app.parser.Parse(typed.ForKong())
	var failed *kong.ParseError
	if errors.As(err, &failed) && failed.Context.Error != nil && failed.Context.Selected() != nil {
		// The error of an argument names the word itself, and needs no "[<words> ...]:" before it.
		if args := failed.Context.Selected().Positional; len(args) > 0 && args[0].Active && !args[0].Set {
			err = errors.Unwrap(failed.Context.Error)
		}
	}
	if err != nil {
		return nil, err
	}
	flags := app.parser.Model.Target.Addr().Interface().(Grammar).flags()
	look := &flags.Look

	// Two flags can set the colour, and two the format. The later one wins.
	if last, _ := typed.Last("color", "no-color"); last.Flag == "no-color" && flags.NoColor {
		look.Color = layout.Never
	}
	if last, ok := lastFormatFlag(typed); ok && last.Flag != "format" && flags.JSON {
		look.Format = layout.JSON
	} else if ok && last.Flag != "format" && look.Format == layout.JSON || look.Format == layout.PlainText {
		look.Format = "" // the default, which is not carried
	}
	style := report.Style{
		Format: cmp.Or(look.Format, layout.PlainText),
		Lang:   look.Lang,
		Color:  look.Color.Applies(),
		Brief:  look.Brief != nil && *look.Brief,
		Width:  terminalWidth(app.Stdout),
	}
	if style.Lang == "" {
		code := cmp.Or(os.Getenv(langVariable), string(language.English))
		if err := style.Lang.UnmarshalText([]byte(code)); err != nil {
			return nil, fmt.Errorf("%s: %w", langVariable, err)
		}
	}
	call := &Call{App: app, kong: ctx, line: typed, flags: flags, style: style}
	call.seed = cmp.Or(flags.Game.Seed, resolve.NewSeed())
	call.scenario = sync.OnceValues(func() (scenario.Scenario, error) {
		return call.flags.Game.Scenario.Load(flags.Game.Edition)
	})
	return call, nil
}

func lastFormatFlag(typed argv.CommandLine) (argv.Item, bool) {
	return typed.Last("format", "json", "no-json")
}

// complete adds the call's flags to what a command has been told.
func (c *Call) complete(typed line.Typed) line.Typed {
	typed.Flags, typed.Line, typed.End, typed.Lang = c.flags.Game, c.line, c.flags.End, string(c.style.Lang)
	typed.Says = len(c.flags.Say) > 0
	typed.Flags.Seed = c.seed // The next: line carries even one that was not given.
	typed.Unattended = typed.Unattended || c.flags.Odds
	return typed
}

// read makes a fight of the line.
func (c *Call) read(typed line.Typed) (*line.Game, error) {
	file, err := c.scenario()
	if err != nil {
		return nil, err
	}
	game, err := line.Read(file, c.complete(typed))
	if err != nil {
		return nil, err
	}
	c.style.Hebrew = file.Hebrew
	isFirst := game.IsNew || typed.Command == line.Odds || c.flags.Odds
	if unplayed := c.style.Unplayed(&game.Fight); unplayed != "" && isFirst && c.style.Format == layout.JSON {
		c.warnings = append(c.warnings, unplayed) // which any other format has in the result
	}
	return game, nil
}
