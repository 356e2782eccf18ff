package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/hint"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/text"
)

var errRange = errors.New("a range in --count is for the odds: give one number, or add --odds")

// Play plays a round up to a step, and shows it.
func (o Output) Play(game state.Game, to resolve.Step) error {
	if o.flags.Odds {
		return o.Odds(game)
	}
	if game.Tuning != nil {
		return errRange
	}
	dice := watchedSeed{seed: o.seed}
	played, err := fight.Advance(game.Fight, to, dice.stream)
	if err != nil {
		return game.Explain(err)
	}
	return o.about(game).showRounds(game, slices.Values([]report.Round{o.resultOf(game, played, dice.used)}))
}

// PlayToEnd plays and shows every round that is left. A long fight would fill
// the memory, so no round is kept: the seed plays it again for each reader. The
// first time only finds any error, before anything is written.
func (o Output) PlayToEnd(game state.Game) error {
	if o.flags.Odds {
		return o.Odds(game)
	}
	if game.Tuning != nil {
		return errRange
	}
	dice := watchedSeed{seed: o.seed}
	for _, err := range fight.Rounds(game.Fight, dice.stream) {
		if err != nil {
			return err
		}
	}
	return o.about(game).showRounds(game, func(yield func(report.Round) bool) {
		for played := range fight.Rounds(game.Fight, o.seed.Stream) {
			if !yield(o.resultOf(game, played, dice.used)) {
				return
			}
		}
	})
}

func (o Output) resultOf(game state.Game, played fight.Fight, used resolve.Seed) report.Round {
	r := report.Round{Fight: played, Command: o.line.Command, Seed: used, Resumed: game.InMidFire()}
	if played.Number == game.Number {
		r.IsNew, r.Say = game.IsNew(), text.Strings(o.flags.Say)
	} else if o.style.Brief && o.style.Format != layout.JSON {
		r.Seed = "" // once is enough
	}
	mayBePassedOn := r.Command == "resolve" || r.Command == "complication"
	if played.End == nil {
		r.Next = game.Next(played, o.seed).Words()
	} else if mayBePassedOn && o.flags.End == nil {
		r.Notes = string(o.flags.State.Notes)
	}
	return r
}

// showRounds writes the notes first, because a closed pipe ends the process.
func (o Output) showRounds(game state.Game, rounds iter.Seq[report.Round]) error {
	if err := o.checkNotes(); err != nil {
		return err
	}
	if file := string(o.flags.State.Notes); file != "" && game.Number > 1 && text.IsMissing(file) {
		o.warn(fmt.Sprintf("%s begins anew in round %d; if the earlier notes are in another folder, go back there",
			file, game.Number))
	}
	defer o.app.warn(o.warnings...)
	return errors.Join(o.noteRounds(game, rounds), o.printRounds(game, rounds))
}

func (o Output) printRounds(game state.Game, rounds iter.Seq[report.Round]) error {
	before := o.piped.Body
	for r := range rounds {
		text, err := o.render(r)
		if err != nil {
			return err
		}
		switch {
		case r.End != nil:
			text += o.doneLines(r)
		case !r.Unattended: // else another round follows
			text += o.nextLines(r.Next, hint.Of(&r.Fight).Spell(&r.Fight, game.Glossary()))
		}
		if err := o.Print(before + text); err != nil {
			return err
		}
		before = o.betweenRounds()
	}
	return nil
}

// betweenRounds is a blank line, except in JSON and in brief text.
func (o Output) betweenRounds() string {
	if o.style.Format == layout.JSON || o.style.Format == layout.PlainText && o.style.Brief {
		return ""
	}
	return "\n"
}
