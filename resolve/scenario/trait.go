package scenario

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

const maxKeyBytes = 200 // more than the longest name of a trait

// A governingTrait finds the lines that give a side's dice. It goes by the file's own
// edition, and by the one that a flag puts in its place.
type governingTrait struct {
	names  []traitName
	colons int // a name may hold some itself
}

type traitName struct {
	term    roll.Skill
	edition roll.Edition
}

func governingTraitOf(f Flags, flagged *roll.Edition) governingTrait {
	trait := governingTrait{colons: strings.Count(string(f.Trait), ":")}
	for _, edition := range []*roll.Edition{f.Edition, cmp.Or(flagged, f.Edition)} {
		f.Edition = edition
		rules := f.Rules()
		trait.names = append(trait.names, traitName{roll.Skill(text.Term(string(rules.Trait))), rules.Edition})
	}
	return trait
}

// cut gives what follows the trait's name, if a line begins with that.
func (t governingTrait) cut(content string) (dice string, ok bool) {
	parts := strings.SplitN(content, ":", t.colons+2)
	key := strings.Join(parts[:min(len(parts), t.colons+1)], ":")
	if len(key) > maxKeyBytes || !t.isCalled(key) {
		return "", false
	}
	return strings.TrimPrefix(content[len(key):], ":"), true
}

func (t governingTrait) isCalled(key string) bool {
	skill := roll.Skill(text.Term(key))
	return slices.ContainsFunc(t.names, func(name traitName) bool { return name.edition.SameSkill(skill, name.term) })
}

func (t governingTrait) begins(line text.Line) bool {
	_, ok := t.cut(text.StripBold(line.Content))
	return ok
}

// hasHelpers reports whether a line is a side's dice, and not just a skill of that name.
func (t governingTrait) hasHelpers(content string) bool {
	dice, ok := t.cut(content)
	if !ok {
		return false
	}
	team, err := parseTeam(dice)
	return err == nil && len(team.Helpers) > 0
}

func parseTeam(dice string) (team roll.Team, err error) {
	dice = strings.ReplaceAll(strings.TrimSuffix(dice, "."), ";", ",")
	err = team.UnmarshalText([]byte(text.TidyNotation(dice)))
	return team, err
}
