package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

// A Setup is a State with its scenario read and its sides worked out.
type Setup struct {
	*sources
	Options

	roster   roster
	dice     [resolve.MaxSides]*roll.Team // from the command line, by place in the roster
	mods     []words.Mod                  // those that count, under their sides' full names
	states   []words.Hurt                 // arguments that are no hands after all
	tuned    *int                         // the number to take from a range
	warnings []string
}

// sources never change once they are loaded, so every copy of a Setup shares them.
type sources struct {
	typed State // the command line's flags
	file  file
	flags fileFlags // the typed ones over the file's

	declaredDice [resolve.MaxSides]*roll.Team // by --side
}

// Options are what a command is told besides the State. No next: line carries them.
type Options struct {
	Lang       string      // of the built-in terrains and names
	End        *words.End  // the GM's call
	Unattended bool        // nobody is at the table, so the program rolls for the players
	Flags      []argv.Flag // as they stand on the line, for their order
	Dashless   []string    // the arguments' names that are those of flags too
}

// Load reads the scenario file, if there is one, and declares the sides.
func Load(typed State, options Options) (Setup, error) {
	loaded, err := typed.Scenario.Load(typed.Edition)
	file := fileOf(loaded)
	s := Setup{sources: &sources{typed: typed, file: file, flags: typed.over(file.fileFlags)}, Options: options}
	if err != nil {
		return s, err
	}
	s.roster.glossary = names.Glossary{Hebrew: loaded.Hebrew, Lang: options.Lang}
	for _, side := range file.Side {
		s.roster.names = append(s.roster.names, side.Name)
	}
	s.roster.declared = len(s.roster.names)
	roster, teams, err := assign(s.roster, typed.Side)
	if err != nil {
		return s, fmt.Errorf("--side %w", err)
	}
	copy(s.dice[:], teams)
	s.declaredDice = s.dice
	s.roster = roster.sealed()
	return s, nil
}

// enter is assign for a command's arguments, with warnings of their slips.
// mayContinue says whether a value could be the rest of the argument before it.
func enter[T any, P words.Parser[T]](s Setup, args []words.Named[T, P], mayContinue func(T) bool) (Setup, []*T, error) {
	roster, values, err := assign(s.roster, args)
	if err != nil {
		return s, nil, err
	}
	s.warnings = slices.Concat(s.warnings, s.newSideSlips(roster.names), unnamedSlips(roster, args, mayContinue))
	s.roster = roster
	return s, values, nil
}

// position is the place on the line, from 1, of a flag that has come n times before. It is 0 for none.
func (o Options) position(name string, n int) int {
	for i, flag := range o.Flags {
		if flag.Name != name {
			continue
		}
		if n == 0 {
			return i + 1
		}
		n--
	}
	return 0
}

// team is a side's dice from the command line, or else from the file.
func (s Setup) team(side int) roll.Team {
	typed := s.dice[side]
	if side < len(s.file.Side) && (typed == nil || s.Unattended && waits(*typed)) {
		return s.file.Side[side].Value
	}
	return valueOr(typed, roll.Team{})
}

// waits reports whether a team has a roll that is yet to be asked for.
func waits(team roll.Team) bool { return slices.Contains(team.Members(), roll.Trait{}) }

// Files are the scenario and the terrains that the flags name, some of which may be built in.
func (s Setup) Files() []string {
	return []string{string(s.typed.Scenario), string(s.typed.Terrain), string(s.file.Terrain)}
}
