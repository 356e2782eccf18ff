package cli

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/internal/freeroll"
	"skirmish/resolve/internal/state"
	"skirmish/roll"
)

// Attack rolls a volley and shows it.
func (o Output) Attack(game state.Game, v resolve.Volley) error {
	dice := watchedSeed{seed: o.seed}
	shots, err := resolve.Attack(game.Round, v, dice.stream)
	if err != nil {
		return err
	}
	o.warn(volleySlips(o.line, v)...)
	result := report.Volley{Volley: v, Round: game.Round, Shots: shots, Seed: dice.used}
	result.Numbered = o.flags.State.Round != 0
	return o.about(game).Show(result)
}

// Roll makes other rolls and shows them. A target of 0 is the usual one.
func (o Output) Roll(game state.Game, requests []freeroll.Request, target Score) error {
	dice := watchedSeed{seed: o.seed}
	results, err := freeroll.Roll(game.Round, requests, dice.stream)
	if err != nil {
		return err
	}
	needs := cmp.Or(int(target), roll.Target)
	return o.about(game).Show(report.Rolls{Round: game.Round, Results: results, Target: needs, Seed: dice.used})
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
