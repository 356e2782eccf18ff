package state

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/shell"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// withFullNames lets totals at the end of a line answer a side that an earlier
// argument left waiting, though they give only a prefix of its name.
func (s Setup) withFullNames(args []words.Team) ([]words.Team, error) {
	hasTroops := len(s.flags.Troops) > 0 // which a new side would lack, so every side so far can be answered
	var waiting []resolve.Name
	args = slices.Clone(args)
	for i, arg := range args {
		mayAnswer := (hasTotal(arg.Value) || hasTroops) && s.isUnknown(arg.Name) && !namedIn(args[:i], arg.Name)
		if mayAnswer && len(s.roster.glossary.Matches(arg.Name, waiting)) > 0 {
			found, err := s.roster.glossary.Find("side", arg.Name, waiting)
			if err != nil {
				return nil, err
			}
			args[i].Name = waiting[found]
		} else if (waits(arg.Value) || hasTroops) && !namedIn(args[i+1:], arg.Name) {
			waiting = append(waiting, arg.Name)
		}
	}
	return args, nil
}

// isUnknown reports whether the flags leave it open what side a name stands for.
func (s Setup) isUnknown(name resolve.Name) bool {
	hasTroops := slices.ContainsFunc(s.flags.Troops, func(t words.Troop) bool { return t.Side.Is(name) })
	return name != "" && !s.roster.closed && !hasTroops
}

func namedIn(args []words.Team, name resolve.Name) bool {
	return slices.ContainsFunc(args, func(arg words.Team) bool { return arg.Name.Is(name) })
}

func hasTotal(team roll.Team) bool { return slices.ContainsFunc(team.Members(), isTotal) }

func isTotal(t roll.Trait) bool { return !t.HasDice() && t.Kind() != roll.Ask }

// hear finds whom the replies name, and has the fight take them.
func (g *Game) hear(replies []words.Reply) error {
	answers := make([]fight.Answer, len(replies))
	for i, reply := range replies {
		var err error
		answers[i], err = g.answerOf(reply)
		if err != nil {
			return fmt.Errorf("%s: %w", reply.Word, err)
		}
	}
	readings, err := g.Hear(answers...)
	if err != nil {
		reply, side := replies[len(readings)], answers[len(readings)].Side
		if errors.Is(err, fight.ErrObstacleFirst) {
			err = fmt.Errorf("%w, which is one total, as in %s", err, g.example(side, "7"))
		}
		return fmt.Errorf("%s: %w", reply.Word, err)
	}
	g.warn(g.replacedAnswers(replies, answers, readings)...)
	return nil
}

func (g *Game) answerOf(reply words.Reply) (fight.Answer, error) {
	side, err := g.Glossary().Find("side", reply.Name, g.setup.roster.names)
	if err != nil {
		return fight.Answer{}, err
	}
	answer := fight.Answer{Side: side, Roll: reply.Value.Attempt, IsDamage: reply.Value.IsDamage}
	others := slices.DeleteFunc(g.Places(), func(at fight.Place) bool { return at.Side == side })
	for _, hit := range reply.Value.Hits {
		typed := fight.TypedHit{Damage: hit.Damage, AP: int(hit.AP)}
		if hit.Target != "" {
			at, err := g.Glossary().Unit(&g.Fight, hit.Target, others)
			if err != nil {
				return answer, err
			}
			typed.Target = &at
		}
		answer.Hits = append(answer.Hits, typed)
	}
	return answer, nil
}

// example is a value for a side, as short as it can be typed.
func (g Game) example(side int, value string) string {
	return shell.Quote(g.Glossary().Shortest(names.OfSides(&g.Fight), side) + "=" + value)
}
