package cli

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report/layout"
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

// runStage goes on from the next: line of the piped input, under the stage's own flags.
func (c *Call) runStage(own line.Typed) error {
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
	c.piped, c.style.Format = &piped, piped.Format
	stage := own.Command
	if piped.Next == nil && stage.TakesAnswers() {
		return c.passOn(own, nil)
	}
	if piped.Next == nil {
		return fmt.Errorf("the piped skirmish is over, so there is nothing for %s to do", stage)
	}
	next, err := c.parseNext(piped.Next)
	if err != nil {
		return fmt.Errorf("in the piped next: line: %w", err)
	}
	switch due := next.command(); {
	case due == stage, due.TakesAnswers() && stage.TakesAnswers():
	case due == line.Round && (c.flags.End != nil || c.flags.Odds): // which play nothing
		stage = line.Round
	case due == line.Round && (stage == line.Complication || stage == line.Fire && len(next.flags.Game.Hurt) > 0):
		return c.passOn(own, next)
	default:
		return fmt.Errorf("the piped input leads to %q, not to %s", due, stage)
	}
	merged, err := c.parse(c.merge(stage, next.line))
	if err != nil {
		return err
	}
	merged.piped = &piped
	return merged.kong.Run(merged)
}

// merge orders the words of a stage and of its piped line so that the right ones
// come last and win: the line's for the game, but the stage's for the look and
// for what has just happened at the table.
func (c *Call) merge(command line.Command, piped argv.CommandLine) argv.CommandLine {
	_, hasSides := piped.Last("side")
	var look, alias, game, news []argv.Item
	for _, item := range piped.Items {
		switch strings.TrimPrefix(item.Flag, "no-") {
		case "notes": // text from elsewhere must not choose a file to write to
		case "format", "json", "color", "lang", "brief", "next":
			look = append(look, item)
		default:
			game = append(game, item)
		}
	}
	for _, item := range c.line.Items {
		item.OfStage = true
		switch {
		case slices.Contains([]string{"", "hurt", "gone", "hold"}, item.Flag):
			news = append(news, item)
		case item.Flag != "side" || !hasSides: // the line also fixes the order of the sides
			alias = append(alias, item)
		}
	}
	format := []argv.Item{argv.Set("format", string(c.piped.Format))}
	return argv.CommandLine{Command: string(command), Items: slices.Concat(look, alias, game, news, format)}
}

// passOn copies a finished round through, or with no next line a finished skirmish.
// What the stage was told that outlasts the round is added to that line.
func (c *Call) passOn(own line.Typed, next *Call) error {
	lasting, err := c.lasting(own, next)
	if err != nil {
		return err
	}
	var forHook []argv.Item
	var files []string
	if next != nil {
		file, _ := next.scenario() // for its terrain, if it loads
		files = []string{string(next.flags.Game.Scenario), string(next.flags.Game.Terrain), string(file.Terrain)}
		// Up and Enter must write to no file but this stage's own.
		isNotes := func(item argv.Item) bool { return item.Flag == "notes" }
		forHook = slices.DeleteFunc(slices.Concat(next.line.Items, lasting), isNotes)
	}
	if err := c.checkNotes(files...); err != nil {
		return err
	}
	note := c.noteOfPiped()
	if file := string(c.flags.Game.Notes); file != "" {
		forHook = append(forHook, argv.Set("notes", file))
		if !c.pipedHasNotes() {
			lasting = append(lasting, argv.Set("notes", file))
		}
	}
	passed := c.piped.WithWords(argv.Words(lasting))
	if next == nil {
		c.handOver(nil)
	} else {
		c.handOver(argv.CommandLine{Command: next.line.Command, Items: forHook}.Words())
	}
	if note != "" && next != nil {
		note += "\n" + notes.EscapeMarks(shell.NextLine(passed.Next, layout.Markdown))
		c.warnings = append(c.warnings, "recap will not know this round: give --notes to the stage that plays it")
	}
	if c.hidesLastLine() && passed.Format != layout.JSON {
		return c.deliver(strings.TrimRight(passed.Body, "\n")+"\n", note)
	}
	return c.deliver(passed.Body+passed.Last, note)
}

// lasting is what a stage adds to the next: line of a finished round. It refuses what comes too late to count.
func (c *Call) lasting(own line.Typed, next *Call) (added []argv.Item, _ error) {
	words, needsReading := own.Words, false
	for _, item := range c.line.Items {
		isState := item.Flag == "" && words[0].IsState()
		if item.Flag == "" {
			words = words[1:]
		}
		if isState {
			item = argv.Set("hurt", item.Value)
		}
		isNews := item.Flag == "gone" || item.Flag == "hurt" && text.Term(item.Value) != "none"
		switch {
		case item.Flag == "" || item.Flag == "say" || item.Flag == "hold":
			return nil, fmt.Errorf("the piped round is finished and waits for nothing, so %s comes too late: "+
				"leave it out, or give it to an earlier stage", shell.Join(argv.Words([]argv.Item{item})))
		case isNews && next == nil:
			return nil, fmt.Errorf("the piped skirmish is over, so --%s %s comes too late",
				item.Flag, shell.Quote(item.Value))
		case isNews:
			added, needsReading = append(added, item), true
		case item.Flag == "troops" || item.Flag == "count" || item.Flag == "mod":
			needsReading = true
		}
	}
	if next == nil || !needsReading {
		return nil, nil
	}

	// The next round is read with the stage's words and without, to try them and to see what they change.
	before, err := next.read(line.Typed{Command: line.Round, Words: next.words()})
	if err != nil {
		return nil, err
	}
	merged, err := c.parse(c.merge(line.Round, next.line))
	if err != nil {
		return nil, err
	}
	after, err := merged.read(line.Typed{Command: line.Round, Words: merged.words()})
	if err != nil {
		return nil, err
	}
	if after.Tuning != nil {
		return nil, errRange
	}
	if changed := after.Circumstances(); !slices.Equal(changed, before.Circumstances()) {
		added = append(changed, added...)
	}
	return added, nil
}

// words are the arguments of a line that Kong has accepted.
func (c *Call) words() []line.Word {
	words := make([]line.Word, len(c.line.Values("")))
	for i, value := range c.line.Values("") {
		_ = words[i].UnmarshalText([]byte(value)) // as Kong has done
	}
	return words
}
