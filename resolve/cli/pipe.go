package cli

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/internal/argv"
	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
)

// A Stage is a command that can take its line from the step before it in a pipe.
type Stage interface{ ReadsPipe(ending bool) bool }

// OnlyAnswers reports whether no argument has a card, so that a pipe must bring them.
func OnlyAnswers[T interface{ HasCards() bool }, P words.Parser[T]](args []words.Named[T, P]) bool {
	return !words.AnyCards(args)
}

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
	out.piped = piped
	settles := func(command string) bool { return command == "complication" || command == "fire" }
	switch playsNothing := out.flags.End != nil || out.flags.Odds; {
	case piped.Next == nil && settles(own.Command):
		return out.passOn(own)
	case piped.Next == nil:
		return fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", own.Command)
	case piped.Next[0] == own.Command || settles(piped.Next[0]) && settles(own.Command):
	case piped.Next[0] == "round" && playsNothing:
		own.Command = "round"
	case piped.Next[0] == "round" && (own.Command == "complication" || own.Command == "fire" && slices.Contains(piped.Next, "--hurt")):
		return out.passOn(own)
	default:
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
	out.piped = piped
	return dispatch(ctx, out)
}

// passOn copies a finished round through. What the stage was told that
// outlasts the round is added to its next: line.
func (o Output) passOn(own argv.Line) error {
	if len(own.Args) > 0 {
		o.warnings = append(o.warnings, fmt.Sprintf("%s is not used, since the piped round is finished", shell.Join(own.Args)))
	}
	note := o.noteOfPiped()
	added := slices.DeleteFunc(slices.Clone(own.Flags), func(f argv.Flag) bool {
		return f.Name != "hurt" && f.Name != "gone" && (f.Name != "notes" || o.pipedHasNotes())
	})
	piped := o.piped.WithWords(argv.Words(added))
	if note != "" && slices.Contains(piped.Next, "--hurt") { // a fight's notes keep its line
		note += "\n" + shell.NextLine(piped.Next, layout.Markdown)
	}
	if shell.HandOver(piped.Next); o.flags.noNext() {
		piped.Body, piped.Last = strings.TrimRight(piped.Body, "\n")+"\n", ""
	}
	o.piped = shell.Piped{}
	return o.deliver(piped.Body+piped.Last, note)
}

// merge orders the flags of a stage and of its piped line so that the right
// ones come last and win: the line's for the game, but the stage's for the look
// and for what has just happened at the table.
func merge(own, piped argv.Line, format layout.Format) argv.Line {
	_, hasSides := piped.Last("side")
	var look, game, alias, news []argv.Flag
	for _, flag := range piped.Flags {
		switch strings.TrimPrefix(flag.Name, "no-") {
		case "notes": // text from elsewhere must not choose a file to write to
		case "format", "json", "color", "lang", "brief", "next":
			look = append(look, flag)
		default:
			game = append(game, flag)
		}
	}
	for _, flag := range own.Flags {
		switch {
		case flag.Name == "hurt" || flag.Name == "gone" || flag.Name == "hold":
			news = append(news, flag)
		case flag.Name != "side" || !hasSides: // the line also fixes the order of the sides
			alias = append(alias, flag)
		}
	}
	flags := slices.Concat(look, alias, game, news, []argv.Flag{argv.Set("format", string(format))})
	return argv.Line{Command: own.Command, Args: slices.Concat(piped.Args, own.Args), Flags: flags}
}
