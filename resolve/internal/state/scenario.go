package state

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Scenario is a State with its sides worked out.
type Scenario struct {
	state  State
	lang   string // of the built-in terrains
	roster roster
	dice   [maxSides]*roll.Team // by place in the roster; nil if unknown
}

// Load declares the sides that the flags give.
func Load(state State, lang string) (Scenario, error) {
	s, err := Scenario{state: state, lang: lang}.withTeams(state.Side)
	if err != nil {
		return s, fmt.Errorf("--side %w", err)
	}
	s.roster.declared = len(s.roster.names)
	return s, nil
}

func (s Scenario) withTeams(args []Team) (_ Scenario, err error) {
	var teams []*roll.Team
	s.roster, teams, err = assign(s.roster, args)
	for i, team := range teams {
		s.dice[i] = cmp.Or(team, s.dice[i])
	}
	return s, err
}

// A Game is a round to play, and the scenario that its next: line is made from.
type Game struct {
	resolve.Round
	scenario Scenario
	sides    []resolve.Side // all of them, where the round has only some
}

// game applies the flags that name sides, once the arguments have brought in all of those.
func (s Scenario) game() (_ Game, err error) {
	r := resolve.Round{Rules: s.state.rules(), Number: max(1, int(s.state.Round))}
	if r.Rules.Rounds != resolve.Open && r.Number > r.Rules.Rounds {
		return Game{}, fmt.Errorf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open", r.Number, r.Rules.Rounds)
	}
	if s.state.Mod, err = s.roster.lastMods(s.state.Mod); err != nil {
		return Game{}, err
	}
	for i, name := range s.roster.names {
		r.Sides = append(r.Sides, resolve.Side{Name: name, Team: valueOr(s.dice[i], roll.Team{}), Mod: s.conditions(name)})
	}
	for _, lost := range s.state.LostLead {
		i, err := find(lost.name, s.roster.names)
		if err != nil {
			return Game{}, fmt.Errorf("--lost-lead: %w", err)
		}
		r.Sides[i].Behind = cmp.Or(int(lost.round), r.Number)
	}
	return Game{r, s, r.Sides}, nil
}

// lastMods keeps the last --mod for everyone and for each side, under its full name.
func (r roster) lastMods(mods []Mod) ([]Mod, error) {
	var last []Mod
	for _, mod := range mods {
		if mod.name != "" {
			i, err := find(mod.name, r.names)
			if err != nil {
				return nil, fmt.Errorf("--mod %s: %w", mod.word, err)
			}
			mod.name = r.names[i]
		}
		last = append(slices.DeleteFunc(last, func(m Mod) bool { return m.name == mod.name }), mod)
	}
	slices.SortFunc(last, func(a, b Mod) int { return r.index(a.name) - r.index(b.name) })
	return last, nil
}

// conditions adds up the --mod for everyone and that for one side.
func (s Scenario) conditions(side resolve.Name) (sum int) {
	for _, mod := range s.state.Mod {
		if mod.name == "" || mod.name == side {
			sum += int(mod.value)
		}
	}
	return sum
}

// onTerrain reads the terrain. Commands that name no obstacles leave it unread.
func (g Game) onTerrain() (_ Game, err error) {
	g.Rules.Terrain, err = g.scenario.state.Terrain.Load(g.scenario.lang)
	return g, err
}
