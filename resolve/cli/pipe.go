package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
)

// hasInput is false for a terminal, where no command may wait.
func (app App) hasInput() bool {
	info, err := app.Stdin.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

// pipedText is what earlier stages wrote, which comes before this one's result.
func (c *Call) pipedText() string {
	if c.piped == nil {
		return ""
	}
	return c.piped.Body
}

// isStage reports whether the command is to go on from piped text, since
// its own words are not enough to play from.
func (c *Call) isStage(typed line.Typed) bool {
	switch {
	case c.piped != nil || c.isTrial: // The input has been read already, or must not be.
		return false
	case typed.Command == line.Resolve && c.flags.End != nil:
		// "resolve --end g=caught" needs no hands.
		return false
	}
	return typed.Command.NeedsPipe(typed.Words) && c.hasInput()
}

// runStage goes on from the last line of the piped input. The first case that fits decides how.
func (c *Call) runStage(own line.Typed) error {
	if len(own.Hits) > 0 {
		return errors.New("--hit takes no piped input: add it to the next: line itself")
	}
	if err := c.readPiped(); err != nil {
		return err
	}
	stage := own.Command
	if c.piped.Next == nil && stage.TakesAnswers() {
		// A pipe of all the steps may end the skirmish early.
		return c.passOn(own, nil)
	}
	if c.piped.Next == nil {
		return fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", stage)
	}
	next, err := c.parseNext(c.piped.Next)
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}

	due := next.command()
	hasTroops := len(next.flags.Game.Hurt) > 0 // Every next: line with troops has a --hurt.
	switch {
	case due == stage:
		return c.playMerged(stage, next)
	case due.TakesAnswers() && stage.TakesAnswers():
		// Either of complication and fire makes the obstacle rolls.
		return c.playMerged(stage, next)
	case due != line.Round: // The stages are out of order.
	case c.flags.End != nil || c.flags.Odds:
		// These play nothing, so any stage can take them between rounds.
		return c.playMerged(line.Round, next)
	case stage == line.Complication: // The round was finished without it.
		return c.passOn(own, next)
	case stage == line.Fire && hasTroops:
		return c.passOn(own, next)
	}
	return fmt.Errorf("the piped input leads to %q, not to %s%s", due, stage, stagesBetween(due, stage))
}

// stagesBetween ends an error with the stages that a pipe has skipped, if it has.
func stagesBetween(due, stage line.Command) string {
	skipped := ""
	for _, step := range line.Steps() {
		if due.From() <= step.From() && step.From() < stage.From() && !due.BeginsRound() {
			skipped += "| " + shell.Command([]string{string(step)}) + " "
		}
	}
	if skipped == "" {
		return ""
	}
	return fmt.Sprintf(": end the pipe with %s| %s", skipped, shell.Command([]string{string(stage)}))
}

// readPiped reads standard input, whose format is then that of the result too.
func (c *Call) readPiped() error {
	data, err := text.ReadAll("the piped input", c.Stdin)
	if err != nil {
		return err
	}
	piped, err := shell.ParsePiped(text.Decode(data))
	if err != nil {
		return err
	}
	if _, asked := lastFormatFlag(c.line); asked && c.style.Format != piped.Format {
		return fmt.Errorf("the piped input is %s, not %s: give every stage the same --format, or only the first",
			piped.Format, c.style.Format)
	}
	c.piped = &piped
	c.style.Format = piped.Format
	return nil
}

// playMerged runs the piped line together with the stage's own words, as a command.
func (c *Call) playMerged(command line.Command, next *Call) error {
	merged, err := c.parse(c.merge(command, c.line, next.line, c.newCircumstances(next)...))
	if err != nil {
		return err
	}
	merged.piped = c.piped
	return merged.kong.Run(merged)
}

// newCircumstances are the troops, counts and modifiers that a stage changes, and does not just repeat
// from an alias. A fault gives none, since the line that is played will have it too.
func (c *Call) newCircumstances(next *Call) []argv.Item {
	isOther := func(item argv.Item) bool { return !item.Is(argv.Circumstance) }
	stage := argv.CommandLine{Items: slices.DeleteFunc(slices.Clone(c.line.Items), isOther)}
	before, after, _ := c.carriedWithAndWithout(stage, next)
	return slices.DeleteFunc(after, func(item argv.Item) bool {
		return isOther(item) || slices.Contains(before, item)
	})
}

// carriedWithAndWithout tells what a piped line would carry on alone, and what with some words of a stage.
func (c *Call) carriedWithAndWithout(stage argv.CommandLine, next *Call) (alone, with []argv.Item, err error) {
	if !slices.ContainsFunc(stage.Items, argv.Item.BearsOnFight) {
		return nil, nil, nil
	}
	if alone, err = c.carriedBy(next.line); err != nil {
		return nil, nil, err
	}
	with, err = c.carriedBy(c.merge(next.command(), stage, next.line))
	return alone, with, err
}

// carriedBy reads a line, plays nothing, and gives the flags that a next: line would have.
func (c *Call) carriedBy(typed argv.CommandLine) ([]argv.Item, error) {
	call, err := c.parse(typed)
	if err != nil {
		return nil, err
	}
	call.onlyRecords = true
	words := make([]line.Word, len(typed.Values("")))
	for i, value := range typed.Values("") {
		_ = words[i].UnmarshalText([]byte(value)) // Kong has accepted it already.
	}
	game, err := call.read(line.Typed{Command: call.command(), Words: words})
	if err != nil {
		return nil, err
	}
	return game.Carried(), nil
}

// merge makes one line of a stage and its piped line. The last value of a
// flag wins, so the order is the rule:
//
//  1. the piped line's look, which loses to the stage's;
//  2. the stage's settings, which may be an alias that is the same on every stage;
//  3. the piped line's game, which is up to date and so wins over those;
//  4. the stage's arguments and events, and any of its settings that are news.
func (c *Call) merge(command line.Command, stage, piped argv.CommandLine, news ...argv.Item) argv.CommandLine {
	var look, settings, game, events []argv.Item
	for _, item := range piped.Items {
		switch {
		case item.Is(argv.Notes): // Text from elsewhere must not choose a file to write to.
		case item.Is(argv.Look):
			look = append(look, item)
		default:
			game = append(game, item)
		}
	}
	_, pipedHasSides := piped.Last("side")
	for _, item := range news {
		item.OfStage = true
		events = append(events, item)
	}
	for _, item := range stage.Items {
		item.OfStage = true
		switch {
		case item.Flag == "" || item.Is(argv.Event, argv.Moment):
			events = append(events, item)
		case item.Flag == "side" && pipedHasSides:
			// The piped line fixes the order of the sides too.
		default:
			settings = append(settings, item)
		}
	}
	format := []argv.Item{argv.Set("format", string(c.piped.Format))}
	items := slices.Concat(look, settings, game, events, format)
	return argv.CommandLine{Command: string(command), Items: items}
}
