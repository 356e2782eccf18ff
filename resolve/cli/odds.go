package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/internal/state"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/odds"
)

// trials is a number of fights to simulate.
type trials int

func (n *trials) UnmarshalText(word []byte) error {
	digits := slices.DeleteFunc(slices.Clone(word), func(c byte) bool { return c == ',' || c == '_' }) // as in 20,000
	return text.ParseNumber(n, string(digits), 1, odds.MaxTrials)
}

// Odds works out a game's chances and shows them: exactly, or with troops by simulation.
func (o Output) Odds(game state.Game) error {
	if o.flags.End != nil {
		return errors.New("--end leaves no odds to tell: give one or the other")
	}
	if len(o.flags.Say) > 0 {
		return errors.New("--say goes on a line that plays, and the odds play nothing")
	}
	o = o.about(game)
	if game.HasTroops() {
		return o.simulate(game)
	}
	if game.Given != 0 {
		return errors.New("without troops, --odds needs the start of a round: add it to a round line")
	}
	r := game.Round
	r.Sides = slices.DeleteFunc(slices.Clone(r.Sides), resolve.Side.Absent)
	sides, err := odds.Of(r)
	if err != nil {
		return err
	}
	return o.show(report.Odds{Round: r, Sides: sides})
}

// simulate plays a game, or one for each number of its range.
func (o Output) simulate(game state.Game) error {
	games, err := game.Tunings()
	if err != nil {
		return err
	}
	trials := cmp.Or(int(o.flags.Trials), odds.DefaultTrials)
	simulations := make([]odds.Simulation, len(games))
	for i, game := range games {
		simulations[i] = odds.Simulation{Fight: game.Fight, Trials: trials, Seed: o.seed}
	}
	rows, err := o.app.runAll(simulations)
	switch {
	case err != nil:
		return err
	case game.Tuning != nil:
		return o.show(report.Tuning{Unit: game.Tuning.Unit, Rows: rows})
	}
	return o.show(rows[0])
}

func (app App) runAll(simulations []odds.Simulation) (results []report.FightOdds, err error) {
	defer app.showProgress(func() (percent int) {
		for i := range simulations {
			percent += 100 * simulations[i].Done() / simulations[i].Trials
		}
		return percent / len(simulations)
	})()
	for i := range simulations {
		s := &simulations[i]
		result := report.FightOdds{Start: s.Fight, Seed: s.Seed}
		result.Chances, err = s.Run()
		if err != nil {
			return nil, err
		}
		if exact, err := odds.Of(s.Fight.Round); err == nil { // which takes two sides
			result.Exact = &exact
		}
		results = append(results, result)
	}
	return results, nil
}

// showProgress keeps a line up to date on a terminal, from the first second
// until it is stopped. Ctrl-C needs no handling, since nothing is written before the end.
func (app App) showProgress(percent func() int) (stop func()) {
	if terminalWidth(app.Stderr) == 0 {
		return func() {}
	}
	quit := make(chan struct{})
	go func() {
		defer close(quit)
		line := ""
		for wait := time.Second; ; wait = time.Second / 5 {
			select {
			case <-time.After(wait):
				line = fmt.Sprintf("\rSimulating: %d%%", percent())
				fmt.Fprint(app.Stderr, line)
			case <-quit:
				if line != "" {
					fmt.Fprintf(app.Stderr, "\r%*s\r", len(line), "")
				}
				return
			}
		}
	}()
	return func() {
		quit <- struct{}{}
		<-quit
	}
}
