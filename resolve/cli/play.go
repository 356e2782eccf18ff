package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

var errRange = errors.New("a range in --count is for the odds: give one number, or add --odds")

// Play carries out a round or one of its steps: it reads the line into a fight,
// has the rules play that, and shows what came of it.
func (c *Call) Play(typed line.Typed) error {
	if c.isStage(typed) {
		return c.runStage(typed)
	}
	game, err := c.read(typed)
	if err != nil {
		return err
	}
	if c.flags.Odds {
		return c.showOdds(game)
	}
	if game.Tuning != nil {
		return errRange
	}
	if game.Asked == fight.PlayOut {
		return c.playToEnd(game)
	}
	dice := watchedSeed{seed: c.seed}
	played, err := fight.Advance(game.Fight, typed.Command.To(), dice.stream)
	if err != nil {
		return game.Explain(err)
	}
	result := c.resultOf(game, played, dice.used)
	return c.showRounds(game, slices.Values([]report.Round{result}))
}

func (c *Call) playToEnd(game *line.Game) error {
	dice := watchedSeed{seed: c.seed}

	// A long fight would fill the memory, so no round is kept: the seed plays it again for
	// each reader. This first time only finds any error, before anything is written.
	for _, err := range fight.Rounds(game.Fight, dice.stream) {
		if err != nil {
			return err
		}
	}
	return c.showRounds(game, func(yield func(report.Round) bool) {
		for played := range fight.Rounds(game.Fight, c.seed.Stream) {
			if !yield(c.resultOf(game, played, dice.used)) {
				return
			}
		}
	})
}

// A watchedSeed notices whether a rule draws on it, since only then does a result show its seed.
type watchedSeed struct{ seed, used resolve.Seed }

func (w *watchedSeed) stream(labels ...string) roll.Source {
	stream := w.seed.Stream(labels...)
	return sourceFunc(func(n int) int {
		w.used = w.seed
		return stream.IntN(n)
	})
}

type sourceFunc func(n int) int

func (f sourceFunc) IntN(n int) int { return f(n) }

func (c *Call) command() line.Command { return line.Command(c.line.Command) }

func (c *Call) resultOf(game *line.Game, played fight.Fight, used resolve.Seed) report.Round {
	r := report.Round{Fight: played, Command: c.command(), Seed: used, Resumed: game.InMidFire()}
	r.Retold = game.WasTold && played.Number == game.Number
	r.Numbered = c.flags.Game.Round != 0
	isFirstResult := played.Number == game.Number
	if isFirstResult {
		r.IsNew = game.IsNew && game.HasTroops()
		r.Say = text.Strings(c.flags.Say)
	} else if c.style.Brief && c.style.Format != layout.JSON {
		r.Seed = "" // A brief story of many rounds shows it only once.
	}

	// A later stage of a pipe passes an ending on, and must know if the notes have it already.
	mayBePassedOn := r.Command == line.Resolve || r.Command == line.Complication
	switch {
	case played.End == nil:
		r.Next = game.Next(played).Words()
	case mayBePassedOn && c.flags.End == nil:
		r.Notes = string(c.flags.Game.Notes)
	}
	return r
}

// showRounds writes the notes first, because a closed pipe ends the process.
func (c *Call) showRounds(game *line.Game, rounds iter.Seq[report.Round]) error {
	if err := c.checkNotes(); err != nil {
		return err
	}
	if file := string(c.flags.Game.Notes); file != "" && game.Number > 1 && text.IsMissing(file) {
		c.warn(fmt.Sprintf("%s begins anew in round %d; if the earlier notes are in another folder, go back there",
			file, game.Number))
	}
	notesErr := c.noteRounds(game, rounds)
	c.printWarnings()

	before := c.pipedText()
	for r := range rounds {
		result, err := c.render(r)
		if err != nil {
			return err
		}
		switch {
		case r.End != nil:
			result += c.doneLines(r)
		case r.Asked != fight.PlayOut: // Under --to-end the next round follows by itself.
			result += c.nextLines(r.Next, line.WantedBy(&r.Fight).Spell(&r.Fight, game.Names))
		}
		if err := c.Print(before + result); err != nil {
			return errors.Join(notesErr, err)
		}
		before = c.gapBetweenRounds()
	}
	return notesErr
}

func (c *Call) gapBetweenRounds() string {
	switch {
	case c.style.Format == layout.JSON:
		return ""
	case c.style.Format == layout.PlainText && c.style.Brief:
		return ""
	}
	return "\n"
}

// withLook adds the flags of look to the words of a next: line.
func (c *Call) withLook(next []string) []string {
	return slices.Concat(next, argv.Words(argv.Encode(c.flags.Look)))
}

// handOver gives the hook the next command, and reports whether Up will bring it.
// Play that has no notes goes on in any file that the typed line appended it to.
func (c *Call) handOver(next []string) bool {
	if !c.mayBeginNotes() {
		return c.hook.HandOver(next, "")
	}
	return c.hook.HandOver(next, c.line.Command)
}

// mayBeginNotes reports whether a file that this result is appended to
// would do as the fight's notes.
func (c *Call) mayBeginNotes() bool {
	switch {
	case c.flags.Game.Notes != "": // The fight has notes already.
		return false
	case c.style.Format == layout.JSON: // Markdown would spoil such a file.
		return false
	}
	return c.command().Plays() && !c.flags.Odds
}

func (c *Call) hidesLastLine() bool {
	isTurnedOff := c.flags.Next != nil && !*c.flags.Next
	return isTurnedOff || c.style.Format == layout.JSON
}

// nextLines are a blank line, what to add to the next command if anything, and
// the next: line. It hands that command to the shell's hook, if there is one,
// and a terminal then needs only a hint.
func (c *Call) nextLines(next []string, toAdd line.Hint) string {
	next = c.withLook(next)
	askedFor := c.flags.Next != nil && *c.flags.Next
	if askedFor && c.hook.IsThere() { // Otherwise the lines after this one would be hidden again.
		next = append(next, "--next")
	}
	isRecalled := c.handOver(next)
	format := c.style.Format
	switch {
	case c.hidesLastLine():
		return ""
	case isRecalled && c.style.Width > 0 && !askedFor:
		return "\n" + c.style.Hint(toAdd) + "\n"
	case format == layout.Markdown: // It is meant for notes, which need no hint.
		return "\n" + shell.NextLine(next, format)
	}
	return "\n" + shell.AddLines(c.style.ToAdd(toAdd)) + shell.NextLine(next, format)
}

// doneLines are a blank line and the done: line. It tells the hook that the fight is over.
func (c *Call) doneLines(r report.Round) string {
	c.handOver(nil)
	if c.hidesLastLine() {
		return ""
	}
	done := shell.DoneLine(c.style.Summary(*r.End), c.style.Format)
	return "\n" + shell.NotesLine(r.Notes, c.style.Format) + done
}
