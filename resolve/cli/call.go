package cli

import (
	"cmp"
	"errors"

	"skirmish/resolve"
	"skirmish/resolve/report"
	"skirmish/resolve/scenario"
	"skirmish/resolve/shell"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// A Call is what a command runs with: its scenario, its chance and its output.
type Call struct {
	*scenario.Scenario

	app    App
	line   shell.Line
	runner Runner
	flags  globals
	look   report.Look
	seed   resolve.Seed
	drawn  bool   // whether the seed has decided anything
	copied string // from earlier stages of a pipe, to come before the result
}

func newCall(line shell.Line, runner Runner, flags globals) (*Call, error) {
	c := &Call{line: line, runner: runner, flags: flags, seed: cmp.Or(flags.Scenario.Seed, resolve.NewSeed())}
	var err error
	if c.look, err = flags.Look.look(line); err != nil {
		return nil, err
	}
	c.Scenario, err = scenario.New(flags.Scenario)
	return c, err
}

// Chance is the [resolve.Chance] of this call's seed.
func (c *Call) Chance(labels ...string) roll.Source {
	return watched{c.seed.Stream(labels...), &c.drawn}
}

// A watched source notes that it was drawn on.
type watched struct {
	roll.Source
	drawn *bool
}

func (w watched) IntN(n int) int {
	*w.drawn = true
	return w.Source.IntN(n)
}

// Seed is the seed if the result depends on it, and else empty.
func (c *Call) Seed() resolve.Seed {
	if !c.drawn {
		return ""
	}
	return c.seed
}

// Terrain loads a terrain in the call's language.
func (c *Call) Terrain(source terrain.Source) (terrain.Terrain, error) {
	return source.Load(string(c.look.Lang))
}

// OnTerrain puts a round, unless it comes with an error, on the scenario's
// terrain. Commands that name no obstacles leave the terrain unread.
func (c *Call) OnTerrain(r resolve.Round, err error) (resolve.Round, error) {
	if err == nil {
		r.Rules.Terrain, err = c.Terrain(c.flags.Scenario.Terrain)
	}
	return r, err
}

// Print writes text that is the same in every format.
func (c *Call) Print(text string) error { return c.app.print(text) }

// Show delivers a result that leads nowhere.
func (c *Call) Show(result report.Result) error { return c.deliver([]report.Result{result}, "") }

// ShowRounds delivers rounds, and the line that follows the last of them.
func (c *Call) ShowRounds(rounds ...resolve.Round) error {
	results := make([]report.Result, len(rounds))
	var last report.Round
	for i, r := range rounds {
		last = report.Round{Round: r, Command: c.line.Command, Seed: c.Seed(), Next: c.Next(r)}
		results[i] = last
	}
	if !c.flags.Look.Next {
		return c.deliver(results, "")
	}
	return c.deliver(results, c.look.LastLine(last, c.flags.Look.carried(c.look.Format)...))
}

// deliver writes the notes first, because a closed pipe ends the process.
func (c *Call) deliver(results []report.Result, lastLine string) error {
	text, err := c.look.Render(results...)
	if err != nil {
		return err
	}
	return errors.Join(c.note(results), c.Print(c.copied+text+lastLine))
}
