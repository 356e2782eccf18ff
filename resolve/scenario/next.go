package scenario

import (
	"fmt"
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/shell"
	"skirmish/roll"
)

// Next is the command that goes on from r. It is empty once the skirmish is over.
func (s *Scenario) Next(r resolve.Round) (line shell.Line) {
	played := r.Sides
	r.Sides = s.withAbsent(played)
	switch {
	case r.End != nil:
		return shell.Line{}
	case r.Finished():
		r = r.Next()
		line = command("round", r.Sides, teamOf)
	case r.Step == resolve.Tracked:
		line = command("deal", played, func(side resolve.Side) string { return strconv.Itoa(side.Cards) })
	case r.Step == resolve.Dealt:
		line = command("resolve", played, func(side resolve.Side) string { return side.Hand.String() })
	default:
		line = command("complication", played, drawOf)
	}
	if r.Step != 0 && s.knowsDice { // within a round, the dice travel as flags
		for _, side := range r.Sides {
			line.Flags = append(line.Flags, shell.Set("side", word(side, teamOf(side))))
		}
	}
	line.Flags = slices.Concat(line.Flags, s.lasting(), s.passing(r))
	return line
}

// withAbsent puts back the sides that a complication left out.
func (s *Scenario) withAbsent(played []resolve.Side) []resolve.Side {
	sides := slices.Clone(s.sides)
	for _, side := range played {
		sides[s.index(side.Name)] = side
	}
	return sides
}

func command(name string, sides []resolve.Side, value func(resolve.Side) string) shell.Line {
	line := shell.Line{Command: name}
	for _, side := range sides {
		line.Args = append(line.Args, word(side, value(side)))
	}
	return line
}

func word(side resolve.Side, value string) string { return string(side.Name) + "=" + value }

func teamOf(side resolve.Side) string { return side.Team.Again().String() }

// drawOf gives a roll that was made as its total, so that it is not made twice.
func drawOf(side resolve.Side) string {
	card := side.Hand.Top().String()
	if side.Obstacle != nil {
		return card + "," + side.Obstacle.AsTyped().String()
	}
	if trait := side.ObstacleTrait(); side.Verdict.Status == resolve.Pending && trait.Kind() == roll.Ask {
		return card + "," + trait.String()
	}
	return card
}

// lasting lists the given flags that hold for the whole skirmish.
func (s *Scenario) lasting() []shell.Flag {
	var flags []shell.Flag
	text := func(name, value string) {
		if value != "" {
			flags = append(flags, shell.Set(name, value))
		}
	}
	choice := func(name string, on *bool) {
		if on != nil && *on {
			flags = append(flags, shell.Switch(name))
		} else if on != nil {
			flags = append(flags, shell.Switch("no-"+name))
		}
	}
	text("trait", string(s.flags.Trait))
	text("terrain", string(s.flags.Terrain))
	if s.flags.Rounds != nil {
		text("rounds", s.flags.Rounds.String())
	}
	if s.mod != nil {
		text("mod", strconv.Itoa(int(*s.mod)))
	}
	for i, side := range s.sides {
		if mod := s.sideMods[i]; mod != nil {
			text("mod", word(side, strconv.Itoa(int(*mod))))
		}
	}
	choice("ambush", s.flags.Ambush)
	choice("advantage", s.flags.Advantage)
	text("seed", string(s.flags.Seed))
	text("notes", string(s.flags.Notes))
	return flags
}

// passing lists the flags that change from round to round.
func (s *Scenario) passing(r resolve.Round) []shell.Flag {
	var flags []shell.Flag
	if r.Number > 1 || s.Numbered() {
		flags = append(flags, shell.Set("round", strconv.Itoa(r.Number)))
	}
	for _, side := range r.Sides {
		if side.Behind >= r.Number {
			flags = append(flags, shell.Set("lost-lead", fmt.Sprintf("%s@%d", side.Name, side.Behind)))
		}
	}
	return flags
}
