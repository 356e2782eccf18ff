// Package scenario reads and prints scenario files, and holds the built-in ones.
//
// A file is read in these stages. Each decision is one function, in which the first case that
// fits decides.
//
//  1. source.go finds the file, or the built-in scenario.
//  2. read.go goes through its lines, and says which are the title, a setting or a side.
//  3. settings.go reads the settings, and sides.go a side's dice and its unit lines.
//  4. headings.go says which later headings go on with a stat block, and blocks.go whether a
//     heading and those lines are a unit.
//  5. Nothing marks the end of a stat block, so afterblock.go says which of those lines are units
//     or settings instead. It asks likeness.go how much a line looks like a unit, and lists.go
//     whether a label introduces it. Package unit reads the lines that are left.
//  6. settings.go reads the settings that were found after a block.
//
// print.go writes the result as a file that plays the same.
package scenario

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// A Scenario is who fights, where, and by which rules.
type Scenario struct {
	Path, Title string
	Unplayed    []string      // lines after stat blocks that may be meant as units or settings
	Hebrew      text.Glossary // for the names, if it is built in

	Edition                   roll.Edition
	Trait                     roll.Skill // empty unless it was given
	Terrain                   terrain.Source
	Rounds                    Length
	Ambush, Advantage, Morale bool
	TwoLosesLead              bool

	Mods      []Mod
	Alliances []Alliance
	Sides     []Side

	namesEdition bool // the edition was chosen, so it is printed even if it is the default
}

const defaultRounds = 5

// A Side is a side with its Tracking dice and its troops.
type Side struct {
	Name  resolve.Name
	Team  roll.Team
	Units []fight.Unit
	Line  int // of its heading, or 0 if it is not from the file
}

// Rules are the scenario's, without the terrain, which may be a file that is yet to be read.
func (s Scenario) Rules() resolve.Rules {
	trait := cmp.Or(s.Trait, s.Edition.Skill())
	if s.Edition == roll.SWADE && text.Term(string(trait)) == string(roll.Survival) {
		trait = roll.Survival
	}
	return resolve.Rules{
		Edition:      s.Edition,
		Trait:        trait,
		Rounds:       int(s.Rounds),
		Ambush:       s.Ambush,
		Advantage:    s.Advantage,
		TwoLosesLead: s.TwoLosesLead,
	}
}

// At is "path:line: ", to begin a message with. It is empty for line 0.
func (s Scenario) At(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", s.Path, line)
}

// An Alliance is sides that fight together, by their names as they were written.
type Alliance struct {
	Sides []resolve.Name
	Line  int // 0 if it is not from the file
}

// UnmarshalText reads "SIDE,SIDE...".
func (a *Alliance) UnmarshalText(word []byte) error {
	a.Sides = nil
	isSeparator := func(r rune) bool { return r == ',' || r == ';' }
	for item := range strings.FieldsFuncSeq(string(word), isSeparator) {
		var name resolve.Name
		if err := name.UnmarshalText([]byte(item)); err != nil {
			return err
		}
		a.Sides = append(a.Sides, name)
	}
	if len(a.Sides) < 2 {
		return fmt.Errorf("%.40q is not two sides or more, with commas between them", word)
	}
	return nil
}

func (a Alliance) String() string { return strings.Join(text.Strings(a.Sides), ",") }

// A Mod is a modifier for the conditions, such as -2 for darkness.
type Mod struct {
	Side  resolve.Name // empty for every side; on a command line it may name a unit
	Value int
	Round int // 0 for every round
}

// UnmarshalText reads "[SIDE=]N[@ROUND]".
func (m *Mod) UnmarshalText(word []byte) error {
	*m = Mod{}
	side, value, hasSide := strings.Cut(string(word), "=")
	if !hasSide {
		return m.readValue(string(word))
	}
	m.Side = resolve.Name(strings.TrimSpace(side))
	if m.Side.Key() == "" {
		return fmt.Errorf("%q has no name before its =", word)
	}
	if err := m.readValue(value); err != nil {
		return fmt.Errorf("%s: %w", word, err)
	}
	return nil
}

// readValue reads "N[@ROUND]".
func (m *Mod) readValue(written string) error {
	value, round, hasRound := strings.Cut(written, "@")
	err := text.ParseNumber(&m.Value, value, -roll.MaxModifier, roll.MaxModifier)
	if err != nil || !hasRound {
		return err
	}
	return text.ParseNumber(&m.Round, round, 1, resolve.MaxRounds)
}

func (m Mod) String() string {
	written := strconv.Itoa(m.Value)
	if m.Side != "" {
		written = string(m.Side) + "=" + written
	}
	if m.Round != 0 {
		written += "@" + strconv.Itoa(m.Round)
	}
	return written
}

// A Length is a number of rounds, or [resolve.Open].
type Length int

const open = "open"

// UnmarshalText reads a number or "open".
func (n *Length) UnmarshalText(word []byte) error {
	if text.Term(string(word)) == open {
		*n = resolve.Open
	} else if err := text.ParseNumber(n, string(word), 1, resolve.MaxRounds); err != nil {
		return fmt.Errorf("%w, or %s", err, open)
	}
	return nil
}

func (n Length) String() string {
	if n == resolve.Open {
		return open
	}
	return strconv.Itoa(int(n))
}

// Choices lists the usual lengths, for a shell to complete.
func (Length) Choices() []string { return []string{"5", "10", open} }
