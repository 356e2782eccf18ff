package state

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// withFullNames lets totals at the end of a line answer a side that an earlier
// argument left waiting, though they give only a prefix of its name.
func (s Scenario) withFullNames(args []Team) ([]Team, error) {
	var waiting []resolve.Name // with troops, which a new side would lack, every side so far
	args = slices.Clone(args)
	for i, arg := range args {
		isSide := slices.ContainsFunc(s.state.Troops, func(t Troop) bool { return t.side.Is(arg.name) })
		isAnswer := !s.roster.closed && arg.name != "" && !isSide && (hasTotal(arg.value) || len(s.state.Troops) > 0)
		if isAnswer && !namedIn(args[:i], arg.name) && len(s.roster.glossary.matches(arg.name, waiting)) > 0 {
			found, err := s.roster.glossary.find("side", arg.name, waiting)
			if err != nil {
				return nil, err
			}
			args[i].name = waiting[found]
		} else if !namedIn(args[i+1:], arg.name) && (waits(arg.value) || len(s.state.Troops) > 0) {
			waiting = append(waiting, arg.name)
		}
	}
	return args, nil
}

func namedIn(args []Team, name resolve.Name) bool {
	return slices.ContainsFunc(args, func(arg Team) bool { return arg.name.Is(name) })
}

func hasTotal(team roll.Team) bool {
	return slices.ContainsFunc(team.Members(), func(t roll.Trait) bool { return !t.HasDice() && t.Kind() != roll.Ask })
}

// withAnswers gives each answer to its side: as the obstacle roll if the line
// left that open, and else as the damage of its players.
func (g Game) withAnswers(answers []Report) (Game, error) {
	open := resolve.Resolve(g.Round).Sides
	answered := map[int]bool{}
	for _, answer := range answers {
		i, err := g.Glossary().find("side", answer.name, g.scenario.roster.names)
		if err != nil {
			return g, fmt.Errorf("%s: %w", answer.word, err)
		}
		atObstacle := open[i].Verdict.Status == resolve.Pending && (open[i].Attempt == nil || open[i].Attempt.Kind() == roll.Ask)
		if attempt := answer.value.draw.attempt; attempt != nil && (atObstacle || !answer.value.shots) {
			if g.Sides[i].Attempt = attempt; answered[i] && answer.value.shots {
				g.Warnings = append(g.Warnings, fmt.Sprintf("%s replaces the obstacle roll before it; damage goes on the next line", answer.word))
			}
			answered[i] = true
		} else if atObstacle && !answered[i] && g.Sides[i].ObstacleTrait().Kind() == roll.Ask && !g.Decided() {
			return g, fmt.Errorf("%s: the round waits for the obstacle roll of %s, which is one total, as in %s=7", answer.word, g.Sides[i].Name, answer.name)
		} else if g.Forces[i].Hits, err = g.aimHits(i, answer.value.damages); err != nil {
			return g, fmt.Errorf("%s: %w", answer.word, err)
		} else {
			g.Forces[i].Answered = true
		}
	}
	return g, nil
}

func (g Game) aimHits(side int, typed []typedHit) (hits []fight.TypedHit, err error) {
	if len(typed) > 0 && g.Unattended {
		return nil, errors.New("--odds plays the players itself, so it takes no damage: play that first")
	}
	if len(typed) > 0 && !g.playersRoll(side) && !g.Decided() {
		return nil, fmt.Errorf("%s has no obstacle to roll for, and no player in the fight to type damage for", g.Sides[side].Name)
	}
	for _, hit := range typed {
		aimed := fight.TypedHit{Damage: hit.damage, AP: int(hit.ap)}
		if hit.target != "" {
			at, err := g.findUnit(hit.target, side)
			if err != nil {
				return nil, err
			}
			if aimed.Target = &at; g.Unit(at).InFight() == 0 && !g.Decided() {
				return nil, fmt.Errorf("%s is out of the fight already", g.Unit(at).Name)
			}
		}
		hits = append(hits, aimed)
	}
	return hits, nil
}
