// Package scenario reads and prints scenario files, and holds the built-in ones.
package scenario

import (
	"cmp"
	"fmt"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// Flags are those that a file can give. Each has the name and the type of its
// field in the State, and is zero unless it was given.
type Flags struct {
	Side      []words.Team
	Troops    []words.Troop
	Ally      []words.Alliance
	Edition   *roll.Edition
	Trait     roll.Skill
	Terrain   terrain.Source
	Rounds    *words.Length
	Mod       []words.Mod
	Ambush    *bool
	Advantage *bool
	Morale    *bool
}

// A File is flags, written so that they read well as Markdown.
type File struct {
	Flags
	Path, Title string
	Hebrew      map[string]string // for the names, if it is a built-in one
	Warnings    []string          // what is not played, and what may be a slip

	allyLines []int // where each alliance stands
	sideLines []int // where each side's heading stands
}

// At is where a side stands in the file, to begin an error with. It is empty for a side from elsewhere.
func (f File) At(side int) string {
	if side >= len(f.sideLines) {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", f.Path, f.sideLines[side])
}

// AllyAt is [File.At] for one of the alliances, with the name of its setting or flag.
func (f File) AllyAt(alliance int) string {
	if alliance >= len(f.allyLines) {
		return "--ally: "
	}
	return fmt.Sprintf("%s:%d: allies: ", f.Path, f.allyLines[alliance])
}

// Rules are those that the flags give, with the defaults for the rest and no terrain yet.
func (f Flags) Rules() resolve.Rules {
	rules := resolve.Rules{Rounds: defaultRounds, Ambush: IsOn(f.Ambush), Advantage: IsOn(f.Advantage)}
	if f.Edition != nil {
		rules.Edition = *f.Edition
	}
	rules.Trait = cmp.Or(f.Trait, rules.Edition.Skill())
	if rules.Edition == roll.SWADE && text.Term(string(f.Trait)) == string(roll.Survival) {
		rules.Trait = roll.Survival
	}
	if f.Rounds != nil {
		rules.Rounds = int(*f.Rounds)
	}
	return rules
}

const defaultRounds = 5

// IsOn reports whether a switch was given, and as yes.
func IsOn(flag *bool) bool { return flag != nil && *flag }
