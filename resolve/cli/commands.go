package cli

import (
	"cmp"
	"errors"
	"fmt"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/cli/report/record"
	"skirmish/resolve/scenario"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// Attack rolls a volley, whose attackers are the words, and shows it.
func (c *Call) Attack(words []line.Word, v resolve.Volley) error {
	file, err := c.scenario()
	if err != nil {
		return err
	}
	game, attackers, err := line.ReadAttack(file, c.withFlags(line.Typed{Words: words}))
	if err != nil {
		return err
	}
	v.Attackers = attackers
	c.style.Hebrew = file.Hebrew
	dice := watchedSeed{seed: c.seed}
	shots, err := resolve.Attack(game.Round, v, dice.stream)
	if err != nil {
		return err
	}
	result := report.Volley{Volley: v, Round: game.Round, Shots: shots, Seed: dice.used}
	result.Numbered = c.flags.Game.Round != 0
	return c.Show(result)
}

// Roll makes other rolls and shows them. A target of 0 is the usual one.
func (c *Call) Roll(words []line.Word, target line.Score, plain bool) error {
	file, err := c.scenario()
	if err != nil {
		return err
	}
	game, rolls, err := line.ReadRolls(file, c.withFlags(line.Typed{Words: words}), plain)
	if err != nil {
		return err
	}
	c.style.Hebrew = file.Hebrew
	dice := watchedSeed{seed: c.seed}
	rolls, err = resolve.RollFreely(game.Round, rolls, dice.stream)
	if err != nil {
		return err
	}
	needs := cmp.Or(int(target), roll.Target)
	return c.Show(report.Rolls{Round: game.Round, Results: rolls, Target: needs, Seed: dice.used})
}

// Table shows the range and complication table, by the rules of the line and its scenario.
func (c *Call) Table() error {
	file, err := c.scenario()
	if err != nil {
		return err
	}
	return c.Show(report.Table{Rules: line.RulesOf(file, c.flags.Game)})
}

// PrintScenario writes a scenario as it was understood, once it is known
// to play. Of the flags only --edition counts.
func (c *Call) PrintScenario(source scenario.Source) error {
	file, err := source.Load(c.flags.Game.Edition)
	if err != nil {
		return err
	}
	game, err := line.ReadScenario(file, string(c.style.Lang))
	if err != nil {
		return err
	}
	return c.Print(game.Scenario.Print(string(c.style.Lang)))
}

// PrintTerrain writes a terrain as it was understood.
func (c *Call) PrintTerrain(source terrain.Source) error {
	ground, err := source.Load(string(c.style.Lang))
	if err != nil {
		return err
	}
	return c.Print(ground.String())
}

// Show prints the result of a command that plays no round.
func (c *Call) Show(result report.Result) error {
	if err := c.checkPlaysNothing(); err != nil {
		return err
	}
	return c.show(result)
}

func (c *Call) checkPlaysNothing() error {
	const refusal = "%s is a flag of a round and its steps, not of %s"
	switch {
	case c.flags.End != nil:
		return fmt.Errorf(refusal, "--end", c.line.Command)
	case c.flags.Odds:
		return fmt.Errorf(refusal, "--odds", c.line.Command)
	case len(c.flags.Say) > 0:
		return fmt.Errorf(refusal, "--say", c.line.Command)
	}
	return nil
}

// show prints a result that has no next: line.
func (c *Call) show(result report.Result) error {
	if err := c.checkNotes(); err != nil {
		return err
	}
	shown, err := c.render(result)
	if err != nil {
		return err
	}
	return c.deliver(c.pipedText()+shown, c.noteOfPiped(), c.noteOf(result))
}

func (c *Call) render(result report.Result) (string, error) {
	if c.style.Format == layout.JSON {
		return record.Encode(result, c.style)
	}
	return c.style.Render(result), nil
}

// deliver writes the notes first, because a closed pipe ends the process.
func (c *Call) deliver(shown string, notes ...string) error {
	notesErr := c.note(notes...)
	c.printWarnings()
	return errors.Join(notesErr, c.Print(shown))
}
