package state

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// A Scenario is a State with its file read and its sides worked out.
type Scenario struct {
	*sources
	Setting

	roster   roster
	dice     [maxSides]*roll.Team // from the command line, by place in the roster
	mods     []Mod                // those that count, under their sides' full names
	warnings []string
}

// sources never change once they are loaded, so every copy of a Scenario shares them.
type sources struct {
	given State // on the command line
	state State // that, over the scenario file
	file  scenarioFile
}

// A Setting is what a command is told besides the State, and does not carry on.
type Setting struct {
	Lang       string   // of the built-in terrains
	End        *End     // the GM's call
	Unattended bool     // nobody is at the table, so the program rolls for the players
	Dashless   []string // the arguments' names that are those of flags too
}

// Load reads the scenario file, if there is one, and declares the sides.
func Load(given State, setting Setting) (s Scenario, err error) {
	s = Scenario{sources: &sources{given: given}, Setting: setting}
	if s.file, err = given.Scenario.load(); err != nil {
		return s, err
	}
	s.state, s.roster.glossary = given.over(s.file.State), s.file.glossary
	for _, side := range s.file.Side {
		s.roster.names = append(s.roster.names, side.name)
	}
	s.roster.declared = len(s.roster.names)
	var teams []*roll.Team
	if s.roster, teams, err = assign(s.roster, given.Side); err != nil {
		return s, fmt.Errorf("--side %w", err)
	}
	copy(s.dice[:], teams)
	s.roster = s.roster.sealed()
	return s, nil
}

// enter is assign for a command's arguments, with warnings of their slips.
func enter[T any, P parser[T]](s Scenario, args []named[T, P], mayContinue func(T) bool) (Scenario, []*T, error) {
	roster, values, err := assign(s.roster, args)
	if err == nil {
		s.warnings = slices.Concat(s.warnings, s.newSideSlips(roster.names), strays(roster, args, mayContinue))
	}
	s.roster = roster
	return s, values, err
}

// team is a side's dice from the command line, or else from the file.
func (s Scenario) team(side int) roll.Team {
	typed := s.dice[side]
	if side < len(s.file.Side) && (typed == nil || s.Unattended && waits(*typed)) {
		return s.file.Side[side].value
	}
	return valueOr(typed, roll.Team{})
}

// waits reports whether a team has a roll that is yet to be asked for.
func waits(team roll.Team) bool { return slices.Contains(team.Members(), roll.Trait{}) }

// A Game is a round to play, and the scenario that its next: line is made from.
type Game struct {
	fight.Fight
	Warnings []string // of what may be slips

	scenario *Scenario
	dealt    []bool         // whether the line gives each side's cards
	all      []resolve.Side // if the round has only some of the sides
}

// Glossary has the Hebrew for the game's names, if it is a built-in one.
func (g Game) Glossary() Glossary { return g.scenario.roster.glossary }

// IsNew reports whether troops start afresh, where the GM might expect losses.
func (g Game) IsNew() bool {
	return g.HasTroops() && g.Number == 1 && len(g.scenario.given.Hurt) == 0
}

// round applies the flags that bear on any roll, once the arguments have
// brought in their sides.
func (s Scenario) round() (_ Game, err error) {
	r := resolve.Round{Rules: s.state.rules(), Number: max(1, int(s.state.Round))}
	if r.Rules.Rounds != resolve.Open && r.Number > r.Rules.Rounds {
		return Game{}, fmt.Errorf("--round %d is past the last round, %d: add --rounds %[1]d or --rounds open", r.Number, r.Rules.Rounds)
	}
	if s.roster, err = s.roster.withSidesOf(s.given.Troops); err != nil {
		return Game{}, err
	}
	if s.mods, err = s.roster.lastMods(s.state.Mod); err != nil {
		return Game{}, err
	}
	for i, name := range s.roster.names {
		side := s.underConditions(name)
		side.Team = s.team(i)
		r.Sides = append(r.Sides, side)
	}
	for _, lost := range s.state.LostLead {
		i, err := s.roster.find("lost-lead", lost.name)
		if err != nil {
			return Game{}, err
		}
		r.Sides[i].Behind = cmp.Or(int(lost.round), r.Number)
	}
	return Game{Fight: fight.Fight{Round: r, Forces: make([]fight.Force, len(r.Sides))}, Warnings: append(s.warnings, s.flagSlips(r.Number)...), scenario: &s}, nil
}

// lastMods keeps the last --mod for each side and round, under the side's full name.
func (r roster) lastMods(mods []Mod) ([]Mod, error) {
	var last []Mod
	for _, mod := range mods {
		if mod.name != "" {
			i, err := r.find("mod "+mod.word, mod.name)
			if err != nil {
				return nil, err
			}
			mod.name = r.names[i]
		}
		last = append(slices.DeleteFunc(last, func(m Mod) bool { return m.name == mod.name && m.value.round == mod.value.round }), mod)
	}
	slices.SortFunc(last, func(a, b Mod) int {
		return cmp.Or(int(a.value.round-b.value.round), r.index(a.name)-r.index(b.name))
	})
	return last, nil
}

// underConditions is a side with its own --mod and everyone's added up.
func (s Scenario) underConditions(name resolve.Name) resolve.Side {
	side := resolve.Side{Name: name, ModIn: map[int]int{}}
	for _, mod := range s.mods {
		switch {
		case mod.name != "" && mod.name != name:
		case mod.value.round == 0:
			side.Mod += mod.value.value
		default:
			side.ModIn[int(mod.value.round)] += mod.value.value
		}
	}
	return side
}

// onTerrain reads the terrain. Commands that name no obstacles leave it unread.
func (g Game) onTerrain() (_ Game, err error) {
	g.Rules.Terrain, err = g.scenario.state.Terrain.Load(g.scenario.Lang)
	return g, err
}
