package cli

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/text"
)

// A Stage is a command that can take its line from the step before it in a pipe.
type Stage interface{ ReadsPipe() bool }

// hasInput is false for a terminal, where no command may wait.
func (app App) hasInput() bool {
	info, err := app.Stdin.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

// runStage runs the next: line of the piped input, under the stage's own flags.
func (app App) runStage(parser *kong.Kong, own argv.Line, out Output) error {
	data, err := text.ReadAll("the piped input", app.Stdin)
	if err != nil {
		return err
	}
	piped, err := shell.ParsePiped(text.Decode(data))
	if err != nil {
		return err
	}
	if _, given := lastFormatFlag(own); given && out.style.Format != piped.Format {
		return fmt.Errorf("the piped input is %s, not %s: give every stage the same --format, or only the first", piped.Format, out.style.Format)
	}
	switch finished := piped.Next == nil || piped.Next[0] == "round"; {
	case finished && own.Command == "complication" && !out.flags.Next:
		return app.print(strings.TrimRight(piped.Body, "\n") + "\n")
	case finished && own.Command == "complication":
		return app.print(piped.Body + piped.Last)
	case piped.Next == nil:
		return fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", own.Command)
	case piped.Next[0] != own.Command:
		return fmt.Errorf("the piped input leads to %.40q, not to %s", piped.Next[0], own.Command)
	}
	var ctx *kong.Context
	line, err := argv.Tidy(piped.Next, parser.Model.Node)
	if err == nil {
		ctx, out, err = app.parse(parser, merge(own, line, piped.Format))
	}
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	out.copied = piped.Body
	return dispatch(ctx, out)
}

// merge orders the flags of a command and of its piped line so that the right
// ones come last and win: the line's for the game, the command's for the look.
func merge(own, piped argv.Line, format report.Format) argv.Line {
	_, hasSides := piped.Last("side")
	ownFlags := slices.DeleteFunc(slices.Clone(own.Flags), func(f argv.Flag) bool {
		return hasSides && f.Name == "side" // the line also fixes the order of the sides
	})
	var look, game []argv.Flag
	for _, flag := range piped.Flags {
		switch strings.TrimPrefix(flag.Name, "no-") {
		case "notes": // text from elsewhere must not choose a file to write to
		case "format", "json", "color", "lang", "next":
			look = append(look, flag)
		default:
			game = append(game, flag)
		}
	}
	piped.Flags = slices.Concat(look, ownFlags, game, []argv.Flag{argv.Set("format", string(format))})
	return piped
}
