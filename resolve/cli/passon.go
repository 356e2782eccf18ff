package cli

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/notes"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/text"
)

// passOn is a stage that has nothing left to play. It records what it says of the rounds to
// come, or else copies a finished round through. Next is nil if the skirmish is over.
func (c *Call) passOn(own line.Typed, next *Call) error {
	events, err := c.eventsOfStage(own.Words)
	switch {
	case err != nil:
		return err
	case next == nil && len(events) > 0:
		return fmt.Errorf("the piped skirmish is over, so %s comes too late", shell.Join(argv.Words(events[:1])))
	case next == nil:
		return c.copyThrough(nil)
	}

	// The round is finished, so the settings that an alias has given it are spent.
	stage := c.line.Without(argv.Setting)
	before, after, err := c.carriedWithAndWithout(stage, next)
	switch {
	case err != nil:
		return err
	case slices.Equal(before, after): // The stage only repeats an alias.
		return c.copyThrough(next)
	}
	recorder, err := c.parse(c.merge(line.Round, stage, next.line))
	if err != nil {
		return err
	}
	recorder.piped = c.piped
	recorder.onlyRecords = true
	return recorder.kong.Run(recorder)
}

// copyThrough writes the piped text as it is, but for this stage's notes.
func (c *Call) copyThrough(next *Call) error {
	var pipedSources []string
	if next != nil {
		pipedSources = next.sources()
	}
	if err := c.checkNotes(pipedSources...); err != nil {
		return err
	}
	c.handOver(c.lineForHook(next))

	passed := *c.piped
	if !c.pipedHasNotes() {
		passed = passed.WithWords(argv.Words(c.notesFlag()))
	}
	note := c.noteOfPiped()
	if note != "" && next != nil {
		note += "\n" + notes.EscapeMarks(shell.NextLine(passed.Next, layout.Markdown))
		c.warn("recap will not know this round: give --notes to the stage that plays it")
	}
	if c.hidesLastLine() && passed.Format != layout.JSON {
		return c.deliver(strings.TrimRight(passed.Body, "\n")+"\n", note)
	}
	return c.deliver(passed.Body+passed.Last, note)
}

// lineForHook is the piped line. Up and Enter must write to no file but this stage's own.
func (c *Call) lineForHook(next *Call) []string {
	if next == nil {
		return nil
	}
	return append(next.line.Without(argv.Notes).Words(), argv.Words(c.notesFlag())...)
}

func (c *Call) notesFlag() []argv.Item {
	return argv.Encode(line.Flags{Notes: c.flags.Game.Notes})
}

// eventsOfStage lists the stage's states, departures and aims. It
// refuses what could only count in the finished round.
func (c *Call) eventsOfStage(words []line.Word) (events []argv.Item, _ error) {
	for _, item := range c.line.Items {
		isState := false
		if item.Flag == "" {
			isState = words[0].IsState()
			words = words[1:]
		}
		switch {
		case isState, item.Is(argv.Event) && text.Term(item.Value) != "none":
			events = append(events, item)
		case item.Flag == "", item.Is(argv.Moment):
			return nil, fmt.Errorf("the piped round is finished and waits for nothing, so %s comes too late: "+
				"leave it out, or give it to an earlier stage", shell.Join(argv.Words([]argv.Item{item})))
		}
	}
	return events, nil
}
