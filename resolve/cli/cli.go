// Package cli runs one command line from end to end: it has Kong parse it,
// joins it to a pipe, and delivers the result or the error. It serves the
// skirmish command alone.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"syscall"

	"skirmish/resolve/shell"
)

// The exit codes.
const (
	exitOK       = 0
	exitIO       = 1
	exitBadInput = 2
)

// A Command is one subcommand.
type Command struct {
	Name, Help string
	Grammar    Runner
}

// A Runner is a pointer to a Kong grammar that can carry itself out.
type Runner interface {
	Run(*Call) error
}

// An App is the program, with the streams of one run.
type App struct {
	Commands       []Command
	Version        string // empty to take it from the build
	Stdin          fs.File
	Stdout, Stderr io.Writer
}

// Run carries out a command line and returns the exit code.
func (app App) Run(words []string) int {
	err := app.run(words)
	if err == nil {
		return exitOK
	}
	fmt.Fprintf(app.Stderr, "%s: %s\n", shell.Program, strings.ReplaceAll(err.Error(), "\n", "\n  "))
	if errors.As(err, new(*fs.PathError)) {
		return exitIO
	}
	return exitBadInput
}

func (app App) run(words []string) error {
	p, line, err := app.arrange(words)
	if err != nil {
		return err
	}
	if text, ok := app.explain(p, line); ok {
		return app.print(text)
	}
	call, err := p.parse(line)
	if err != nil {
		return err
	}
	call.app = app
	if stage, ok := call.runner.(Stage); ok && stage.WantsInput() && app.hasInput() {
		return app.runStage(p, call)
	}
	return call.runner.Run(call)
}

// arrange has Kong build only the commands that the words mention, which saves
// much of the start-up. Help and errors need to know them all.
func (app App) arrange(words []string) (*parser, shell.Line, error) {
	mentioned := slices.DeleteFunc(slices.Clone(app.Commands), func(c Command) bool { return !slices.Contains(words, c.Name) })
	p := newParser(mentioned)
	if line, err := p.arrange(words); err == nil && p.command(line.Command) != nil {
		return p, line, nil
	}
	p = newParser(app.Commands)
	line, err := p.arrange(words)
	return p, line, err
}

// print keeps quiet about a reader that has seen enough, such as head.
func (app App) print(text string) error {
	if _, err := io.WriteString(app.Stdout, text); err != nil && !errors.Is(err, syscall.EPIPE) {
		return fmt.Errorf("cannot write the result: %w", err)
	}
	return nil
}
