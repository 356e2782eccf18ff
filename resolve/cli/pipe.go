package cli

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"skirmish/resolve/plain"
	"skirmish/resolve/shell"
)

// A Stage is a command that can take its line from the step before it.
type Stage interface {
	WantsInput() bool
}

// hasInput is false for a terminal, where no command may wait.
func (app App) hasInput() bool {
	info, err := app.Stdin.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

// runStage runs the line at the end of the piped input in place of own's.
func (app App) runStage(p *parser, own *Call) error {
	text, err := plain.ReadAll("the piped input", app.Stdin)
	if err != nil {
		return err
	}
	piped, err := shell.ParsePiped(string(text))
	if err != nil {
		return err
	}
	if _, given := lastFormatFlag(own.line); given && own.look.Format != piped.Format {
		return fmt.Errorf("the piped input is %s, not %s: give every stage the same --format, or only the first", piped.Format, own.look.Format)
	}
	if finished := piped.Next == nil || piped.Next[0] == "round"; finished && own.line.Command == "complication" {
		if !own.flags.Look.Next {
			return app.print(strings.TrimRight(piped.Body, "\n") + "\n")
		}
		return app.print(piped.Body + piped.Last)
	}
	line, err := p.pipedLine(piped, own.line.Command)
	if err != nil {
		return err
	}
	call, err := p.parse(merge(own.line, line, piped.Format))
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	call.app, call.copied = app, piped.Body
	return call.runner.Run(call)
}

func (p *parser) pipedLine(piped shell.Piped, command string) (shell.Line, error) {
	if piped.Next == nil {
		return shell.Line{}, fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", command)
	}
	if piped.Next[0] != command {
		return shell.Line{}, fmt.Errorf("the piped input leads to %.40q, not to %s", piped.Next[0], command)
	}
	line, err := p.arrange(piped.Next)
	if err != nil {
		return line, fmt.Errorf("in the piped next: line: %w", err)
	}
	return line, nil
}

// merge orders the flags of a command and of its piped line so that the right
// ones come last and win: the line's for the game, the command's for the look.
func merge(own, piped shell.Line, format shell.Format) shell.Line {
	_, hasSides := piped.Last("side")
	ownFlags := slices.DeleteFunc(slices.Clone(own.Flags), func(f shell.Flag) bool {
		return hasSides && f.Name == "side" // the line also fixes the order of the sides
	})
	var look, game []shell.Flag
	for _, flag := range piped.Flags {
		switch strings.TrimPrefix(flag.Name, "no-") {
		case "notes": // text from elsewhere must not choose a file to write to
		case "format", "json", "color", "lang", "next":
			look = append(look, flag)
		default:
			game = append(game, flag)
		}
	}
	piped.Flags = slices.Concat(look, ownFlags, game, []shell.Flag{shell.Set("format", string(format))})
	return piped
}
