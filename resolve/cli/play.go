package cli

import (
	"cmp"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/freeroll"
	"skirmish/resolve/internal/layout"
	"skirmish/resolve/internal/report"
	"skirmish/resolve/internal/state"
	"skirmish/roll"
)

// Play plays a round up to a step, and shows it.
func (o Output) Play(game state.Game, to resolve.Step) error {
	return o.play(game, func(chance resolve.Chance) ([]fight.Fight, error) {
		played, err := fight.Advance(game.Fight, to, chance)
		return []fight.Fight{played}, err
	})
}

// PlayToEnd plays and shows every round that is left.
func (o Output) PlayToEnd(game state.Game) error {
	return o.play(game, func(chance resolve.Chance) ([]fight.Fight, error) { return fight.PlayToEnd(game.Fight, chance) })
}

func (o Output) play(game state.Game, rule func(resolve.Chance) ([]fight.Fight, error)) error {
	if o.flags.Odds {
		return o.Odds(game)
	}
	played, used, err := seeded(o.seed, rule)
	if err != nil {
		return err
	}
	rounds := make([]report.Round, len(played))
	for i, f := range played {
		r := report.Round{Fight: f, Command: o.line.Command, Seed: used, IsNew: i == 0 && game.IsNew(), Resumed: game.InMidFire()}
		if i > 0 && o.style.Brief && o.style.Format != layout.JSON {
			r.Seed = "" // once is enough
		}
		if f.End == nil {
			r.Next = game.Next(f, o.seed).Words()
		} else if o.flags.End == nil && (r.Command == "resolve" || r.Command == "complication") { // a later stage may pass it on
			r.Notes = string(o.flags.State.Notes)
		}
		rounds[i] = r
	}
	return o.about(game).showRounds(game, rounds)
}

// Attack rolls a volley and shows it.
func (o Output) Attack(game state.Game, v resolve.Volley) error {
	shots, used, err := seeded(o.seed, func(chance resolve.Chance) ([]resolve.Shot, error) { return resolve.Attack(game.Round, v, chance) })
	if err != nil {
		return err
	}
	o.warnings = append(o.warnings, volleySlips(o.line, v)...)
	return o.about(game).Show(report.Volley{Volley: v, Round: game.Round, Numbered: o.flags.State.Round != 0, Shots: shots, Seed: used})
}

// Roll makes other rolls and shows them. A target of 0 is the usual one.
func (o Output) Roll(game state.Game, requests []freeroll.Request, target Score) error {
	results, used, err := seeded(o.seed, func(chance resolve.Chance) ([]freeroll.Result, error) {
		return freeroll.Roll(game.Number, requests, chance)
	})
	if err != nil {
		return err
	}
	return o.about(game).Show(report.Rolls{Round: game.Round, Results: results, Target: cmp.Or(int(target), roll.Target), Seed: used})
}

// seeded runs a rule on a seed. It gives the seed back only if the rule drew on it.
func seeded[T any](seed resolve.Seed, rule func(resolve.Chance) (T, error)) (result T, used resolve.Seed, err error) {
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
