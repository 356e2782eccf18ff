package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/state"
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
	if _, asked := lastFormatFlag(own); asked && out.style.Format != piped.Format {
		return fmt.Errorf("the piped input is %s, not %s: give every stage the same --format, or only the first",
			piped.Format, out.style.Format)
	}
	own.Command, err = commandAfter(piped, own.Command, out.flags.End != nil || out.flags.Odds)
	if err != nil {
		return err
	}
	if own.Command == "" {
		out.piped = piped
		return out.passOn(parser, own)
	}
	line, err := argv.Tidy(piped.Next, parser.Model.Node)
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	ctx, out, err := app.parse(parser, merge(own, line, piped.Format))
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	out.piped = piped
	return ctx.Run(out)
}

// commandAfter is what a stage runs on piped input, or "" if it only passes that on.
func commandAfter(piped shell.Piped, stage string, playsNothing bool) (string, error) {
	settles := func(command string) bool { return command == "complication" || command == "fire" }
	if piped.Next == nil && settles(stage) {
		return "", nil
	}
	if piped.Next == nil {
		return "", fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", stage)
	}
	next, mayPassOn := piped.Next[0], stage == "complication" || stage == "fire" && piped.HasTroops()
	switch {
	case next == stage, settles(next) && settles(stage):
		return stage, nil
	case next == "round" && playsNothing:
		return next, nil
	case next == "round" && mayPassOn:
		return "", nil
	}
	return "", fmt.Errorf("the piped input leads to %.40q, not to %s", next, stage)
}

// passOn copies a finished round through. What the stage was told that
// outlasts the round is added to its next: line.
func (o Output) passOn(parser *kong.Kong, own argv.Line) error {
	unused := slices.Clone(own.Args)
	for _, said := range o.flags.Say {
		unused = append(unused, "--say", string(said))
	}
	if len(unused) > 0 {
		o.warn(shell.Join(unused) + " is not used, since the piped round is finished")
	}
	if err := o.checkNotes(o.pipedFiles()...); err != nil {
		return err
	}
	note := o.noteOfPiped()
	var lasting []argv.Flag
	for _, flag := range own.Flags {
		if o.outlasts(flag) {
			lasting = append(lasting, flag)
		}
	}
	piped := o.piped.WithWords(argv.Words(lasting))
	if note != "" && piped.HasTroops() { // a fight's notes keep its line
		note += "\n" + notes.Defuse(shell.NextLine(piped.Next, layout.Markdown))
		o.warn("recap will not know this round: give --notes to the stage that plays it")
	}
	next, err := o.withOwnNotes(parser, piped.Next)
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	o.style.Format = piped.Format
	o.handOver(next)
	if o.flags.noNext() {
		piped.Body, piped.Last = strings.TrimRight(piped.Body, "\n")+"\n", ""
	}
	o.piped = shell.Piped{}
	return o.deliver(piped.Body+piped.Last, note)
}

// withOwnNotes gives a piped command this stage's notes, if it has any, and no
// others: text from elsewhere must not choose a file for Up and Enter to write to.
func (o Output) withOwnNotes(parser *kong.Kong, next []string) ([]string, error) {
	if next == nil {
		return nil, nil
	}
	line, err := argv.Tidy(next, parser.Model.Node)
	if err != nil {
		return nil, err
	}
	line.Flags = slices.DeleteFunc(line.Flags, func(flag argv.Flag) bool { return flag.Name == "notes" })
	// An argument that came after "--" would now be read as a flag.
	reread, err := argv.Tidy(line.Words(), parser.Model.Node)
	if _, hasNotes := reread.Last("notes"); err != nil || hasNotes {
		return nil, errors.New("an argument looks like a flag")
	}
	if file := o.flags.State.Notes; file != "" {
		line.Flags = append(line.Flags, argv.Set("notes", string(file)))
	}
	return line.Words(), nil
}

// outlasts reports whether a flag of a stage belongs on the finished round's next: line.
// One that is there already may have come from an alias.
func (o Output) outlasts(flag argv.Flag) bool {
	switch flag.Name {
	case "hurt", "gone":
		return true
	case "count":
		return len(o.piped.Values("count")) == 0
	}
	return flag.Name == "notes" && !o.pipedHasNotes()
}

// pipedFiles are those that the piped round was played from.
func (o Output) pipedFiles() []string {
	files := o.piped.Values("terrain")
	for _, source := range o.piped.Values("scenario") {
		setup, _ := state.Load(state.State{Scenario: Scenario(source)}, state.Options{}) // for its terrain, if it loads
		files = append(files, setup.Files()...)
	}
	return files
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
