package cli

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/state"
	"skirmish/roll"
)

// A Step is a rule that takes a round further.
type Step func(resolve.Round, resolve.Chance) (resolve.Round, error)

// Play takes a step and shows the round.
func (o Output) Play(game state.Game, step Step) error {
	return o.PlayAll(game, func(r resolve.Round, chance resolve.Chance) ([]resolve.Round, error) {
		r, err := step(r, chance)
		return []resolve.Round{r}, err
	})
}

// PlayAll is [Output.Play] for a rule that plays many rounds.
func (o Output) PlayAll(game state.Game, rule func(resolve.Round, resolve.Chance) ([]resolve.Round, error)) error {
	rounds, seed, err := seeded(o.flags.State.Seed, func(chance resolve.Chance) ([]resolve.Round, error) { return rule(game.Round, chance) })
	if err != nil {
		return err
	}
	results := make([]report.Result, len(rounds))
	var last report.Round
	for i, r := range rounds {
		if last = (report.Round{Round: r, Command: o.command, Seed: seed}); r.End == nil {
			last.Next = game.Next(r).Words()
		}
		results[i] = last
	}
	return o.deliver(results, o.lastLine(last))
}

// Attack rolls a volley and shows it.
func (o Output) Attack(game state.Game, v resolve.Volley) error {
	shots, seed, err := seeded(o.flags.State.Seed, func(chance resolve.Chance) ([]resolve.Shot, error) { return resolve.Attack(game.Round, v, chance) })
	if err != nil {
		return err
	}
	return o.Show(report.Volley{Volley: v, Round: game.Round, Numbered: o.flags.State.Round != 0, Shots: shots, Seed: seed})
}

// seeded runs a rule on the given seed, or on a fresh one. It returns that seed
// only if the rule drew on it.
func seeded[T any](given resolve.Seed, rule func(resolve.Chance) (T, error)) (result T, used resolve.Seed, err error) {
	seed := cmp.Or(given, resolve.NewSeed())
	result, err = rule(func(labels ...string) roll.Source {
		stream := seed.Stream(labels...)
		return sourceFunc(func(n int) int {
			used = seed
			return stream.IntN(n)
		})
	})
	return result, used, err
}

type sourceFunc func(n int) int

func (f sourceFunc) IntN(n int) int { return f(n) }
