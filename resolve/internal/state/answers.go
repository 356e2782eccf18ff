package state

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// withFullNames lets totals at the end of a line answer a side that an earlier
// argument has named, though they give only a prefix of its name.
func (s Setup) withFullNames(args []words.Team) ([]words.Team, error) {
	hasTroops := len(s.flags.Troops) > 0 // which a new side would lack, so every side so far can be answered
	var waiting []resolve.Name
	args = slices.Clone(args)
	for i, arg := range args {
		mayAnswer := (hasTotal(arg.Value) || hasTroops) && s.isUnknown(arg.Name) && !namedIn(args[:i], arg.Name)
		if i == 1 && hasTotal(args[0].Value) && !waits(args[0].Value) && !hasTroops { // as in Red2=9 Red=5
			mayAnswer = false
		}
		mayAnswer = mayAnswer && (hasTroops || !namedIn(args[i+1:], arg.Name))
		found := s.roster.glossary.Matches(arg.Name, waiting)
		if hasTroops && !s.isSide(arg.Name, waiting) { // as a new side it would be an error
			found = s.roster.glossary.Fits(arg.Name, waiting)
		}
		if mayAnswer && len(found) > 0 {
			side, err := s.roster.glossary.Find("side", arg.Name, waiting)
			if err != nil {
				return nil, err
			}
			args[i].Name = waiting[side]
		} else if !namedIn(args[i+1:], arg.Name) {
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
			total := "7"
			if reply.Value.Attempt != nil {
				total = reply.Value.Attempt.String()
			}
			err = fmt.Errorf("%w, which is one total under its name, as in %s", err, g.example(side, total))
		}
		return fmt.Errorf("%s: %w", reply.Word, err)
	}
	g.warn(g.replacedAnswers(replies, answers, readings)...)
	return nil
}

func (g *Game) answerOf(reply words.Reply) (fight.Answer, error) {
	side, player, err := g.answerer(reply.Name)
	if err != nil {
		return fight.Answer{}, err
	}
	answer := fight.Answer{Side: side, By: player, Roll: reply.Value.Attempt, IsDamage: reply.Value.IsDamage}
	others := slices.DeleteFunc(g.Places(), func(at fight.Place) bool { return at.Side == side })
	enemies := slices.DeleteFunc(slices.Clone(others), func(at fight.Place) bool { return !g.Enemies(side, at.Side) })
	for _, hit := range reply.Value.Hits {
		typed := fight.TypedHit{Damage: hit.Damage, AP: int(hit.AP), By: player, WeaponAP: player != nil && !hit.HasAP}
		if hit.Target != "" {
			at, err := g.Glossary().Unit(&g.Fight, hit.Target, enemies)
			if ally, allyErr := g.Glossary().Unit(&g.Fight, hit.Target, others); err != nil && allyErr == nil {
				return answer, fmt.Errorf("%s is an ally of %s", g.Unit(ally).Name, g.Sides[side].Name)
			}
			if err != nil {
				return answer, err
			}
			typed.Target = &at
		}
		answer.Hits = append(answer.Hits, typed)
	}
	return answer, nil
}

// answerer looks for a name as a side by the start of its name, then as a
// player, and then as a side by any of its words.
func (g *Game) answerer(name resolve.Name) (side int, player *fight.Place, err error) {
	sides, glossary := g.setup.roster.names, g.Glossary()
	if !g.HasTroops() || len(glossary.Matches(name, sides)) > 0 {
		side, err = glossary.Find("side", name, sides)
		return side, nil, err
	}
	players := slices.DeleteFunc(g.Places(), func(at fight.Place) bool { return g.Unit(at).Kind != fight.Player })
	at, err := glossary.Unit(&g.Fight, name, g.Places())
	switch {
	case err == nil && slices.Contains(players, at):
		return at.Side, &at, nil
	case err != nil && len(glossary.Fits(name, names.OfUnits(&g.Fight, players))) > 0:
		return 0, nil, err
	case err == nil && len(glossary.Fits(name, sides)) == 0:
		return 0, nil, fmt.Errorf("%s is no player, so the program rolls its attacks", g.Unit(at).Name)
	}
	choices := sides
	if len(glossary.Fits(name, sides)) == 0 { // for the error to list
		choices = slices.Concat(sides, names.OfUnits(&g.Fight, players))
	}
	side, err = glossary.Find("side or player", name, choices)
	return side, nil, err
}

// example is a value for a side, as short as it can be typed.
func (g Game) example(side int, value string) string {
	return shell.Quote(g.Glossary().Shortest(names.OfSides(&g.Fight), side) + "=" + value)
}
