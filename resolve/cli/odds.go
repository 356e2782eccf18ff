package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/odds"
)

// trials is a number of fights to simulate.
type trials int

func (n *trials) UnmarshalText(word []byte) error {
	// People write 20,000.
	digits := slices.DeleteFunc(slices.Clone(word), func(c byte) bool { return c == ',' || c == '_' })
	return text.ParseNumber(n, string(digits), 1, odds.MaxTrials)
}

// Odds tells the chances of the sides that the words give.
func (c *Call) Odds(words []line.Word) error {
	game, err := c.read(line.Typed{Command: line.Odds, Words: words, PlaysOut: true})
	if err != nil {
		return err
	}
	return c.showOdds(game)
}

// showOdds works them out exactly, or with troops by simulation.
func (c *Call) showOdds(game *line.Game) error {
	if c.flags.End != nil {
		return errors.New("--end leaves no odds to tell: give one or the other")
	}
	if len(c.flags.Say) > 0 {
		return errors.New("--say goes on a line that plays, and the odds play nothing")
	}
	if game.HasTroops() && c.isTrial { // A trial must be quick, and the line has been read.
		return nil
	}
	if game.HasTroops() {
		return c.simulate(game)
	}
	if game.Stage != fight.BeforeRound {
		return errors.New("without troops, --odds needs the start of a round: add it to a round line")
	}
	r := game.Round
	r.Sides = slices.DeleteFunc(slices.Clone(r.Sides), resolve.Side.Absent)
	sides, err := odds.Of(r)
	if err != nil {
		return err
	}
	return c.show(report.Odds{Round: r, Sides: sides})
}

// simulate plays a game, or one for each number of its range.
func (c *Call) simulate(game *line.Game) error {
	fights, err := game.Rows()
	if err != nil {
		return err
	}
	trials := cmp.Or(int(c.flags.Trials), odds.DefaultTrials)
	simulations := make([]odds.Simulation, len(fights))
	for i, f := range fights {
		simulations[i] = odds.Simulation{Fight: f, Trials: trials, Seed: c.seed}
	}
	rows, err := c.runAll(simulations)
	switch {
	case err != nil:
		return err
	case game.Tuning != nil:
		return c.show(report.Tuning{Unit: game.Tuning.Unit, Rows: rows})
	}
	return c.show(rows[0])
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
		if exact, err := odds.Of(s.Fight.Round); err == nil { // The exact odds need just two sides.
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
