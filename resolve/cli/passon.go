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

// passOn is a stage that has nothing left to play. It copies a finished round through, and adds
// to its next: line what the stage says of the rounds to come. Next is nil if the skirmish is over.
func (c *Call) passOn(own line.Typed, next *Call) error {
	added, err := c.additions(own, next)
	if err != nil {
		return err
	}
	var pipedSources []string
	if next != nil {
		pipedSources = next.sources()
	}
	if err := c.checkNotes(pipedSources...); err != nil {
		return err
	}
	c.handOver(c.lineForHook(next, added))

	if !c.pipedHasNotes() {
		added = append(added, c.notesFlag()...)
	}
	passed := c.piped.WithWords(argv.Words(added))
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

// lineForHook is the piped line with the additions. Up and Enter must
// write to no file but this stage's own.
func (c *Call) lineForHook(next *Call, added []argv.Item) []string {
	if next == nil {
		return nil
	}
	isNotes := func(item argv.Item) bool { return item.Flag == "notes" }
	items := slices.DeleteFunc(slices.Clone(next.line.Items), isNotes)
	items = slices.Concat(items, added, c.notesFlag())
	return argv.CommandLine{Command: next.line.Command, Items: items}.Words()
}

func (c *Call) notesFlag() []argv.Item {
	if c.flags.Game.Notes == "" {
		return nil
	}
	return []argv.Item{argv.Set("notes", string(c.flags.Game.Notes))}
}

// additions are what a stage adds to the next: line of a finished round: its states and
// departures, after any troops, counts and modifiers that it changes.
func (c *Call) additions(own line.Typed, next *Call) ([]argv.Item, error) {
	events, err := c.eventsOfStage(own.Words)
	if err != nil {
		return nil, err
	}
	if next == nil && len(events) > 0 {
		return nil, fmt.Errorf("the piped skirmish is over, so --%s %s comes too late",
			events[0].Flag, shell.Quote(events[0].Value))
	}
	isCircumstance := func(item argv.Item) bool { return item.Is(argv.Circumstance) }
	if next == nil || len(events) == 0 && !slices.ContainsFunc(c.line.Items, isCircumstance) {
		return nil, nil
	}
	changed, err := c.changedCircumstances(next)
	return append(changed, events...), err
}

// eventsOfStage lists the stage's states, departures and aims as flags. It
// refuses what could only count in the finished round.
func (c *Call) eventsOfStage(words []line.Word) (events []argv.Item, _ error) {
	for _, item := range c.line.Items {
		if item.Flag == "" {
			if words[0].IsState() {
				item = argv.Set("hurt", item.Value)
				item.Role = argv.Event
			}
			words = words[1:]
		}
		switch {
		case item.Flag == "" || item.Is(argv.Moment):
			return nil, fmt.Errorf("the piped round is finished and waits for nothing, so %s comes too late: "+
				"leave it out, or give it to an earlier stage", shell.Join(argv.Words([]argv.Item{item})))
		case item.Is(argv.Event) && text.Term(item.Value) != "none":
			events = append(events, item)
		}
	}
	return events, nil
}

// changedCircumstances reads the next round without the stage's words and
// with them. That finds any fault in them, and shows whether they change
// its troops, counts or modifiers, or only repeat an alias.
func (c *Call) changedCircumstances(next *Call) ([]argv.Item, error) {
	before, err := next.readAsRound()
	if err != nil {
		return nil, err
	}
	merged, err := c.parse(c.merge(line.Round, next.line))
	if err != nil {
		return nil, err
	}
	after, err := merged.readAsRound()
	switch {
	case err != nil:
		return nil, err
	case after.Tuning != nil:
		return nil, errRange
	case slices.Equal(after.Circumstances(), before.Circumstances()):
		return nil, nil
	}
	return after.Circumstances(), nil
}

func (c *Call) readAsRound() (*line.Game, error) {
	values := c.line.Values("")
	words := make([]line.Word, len(values))
	for i, value := range values {
		_ = words[i].UnmarshalText([]byte(value)) // Kong has accepted it already.
	}
	return c.read(line.Typed{Command: line.Round, Words: words})
}
