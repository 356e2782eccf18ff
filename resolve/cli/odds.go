package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"skirmish/resolve"
	"skirmish/resolve/internal/report"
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

func (o Output) simulate(game state.Game) (err error) {
	trials := cmp.Or(int(o.flags.Trials), odds.DefaultTrials)
	simulation := &odds.Simulation{Fight: game.Fight, Trials: trials, Seed: o.seed}
	result := report.FightOdds{Start: game.Fight, Seed: o.seed}
	stop := o.app.showProgress(simulation)
	result.Chances, err = simulation.Run()
	stop()
	if err != nil {
		return err
	}
	if exact, err := odds.Of(game.Round); err == nil { // which takes two sides
		result.Exact = &exact
	}
	return o.show(result)
}

// showProgress keeps a line up to date on a terminal, from the first second
// until it is stopped. Ctrl-C needs no handling, since nothing is written before the end.
func (app App) showProgress(s *odds.Simulation) (stop func()) {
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
				line = fmt.Sprintf("\rSimulating: %d%%", 100*s.Done()/s.Trials)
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
