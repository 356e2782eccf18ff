package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
	"skirmish/roll"
)

// readSideLine says what a line under a side's heading is, and reads it.
func (r *reader) readSideLine(line text.Line) (err error) {
	side := &r.Sides[len(r.Sides)-1]
	trait := string(r.Rules().Trait)
	dice, namesTrait := r.cutTrait(contentOf(line))
	key, value := keyAndValue(line)
	key, value = text.Tidy(key), text.Tidy(value)
	switch {
	case namesTrait: // Tracking: d8, d6
		r.hasDice = true
		side.Team, err = parseTeam(dice)
		return err
	case settingCalled(key) == "mod": // mod: -1
		return r.readMod(side.Name, value)
	case settingCalled(key) != "": // rounds: 10
		return fmt.Errorf("%q is not for one side: a setting goes above the first ##", key)
	case isTeam(value): // Notice: d8, d6
		return fmt.Errorf(
			"%.40q is not the governing trait: write %q, or say %q above the first ##",
			key, trait+": "+value, "trait: "+key)
	case line.Kind == text.Item: // - 9 riflemen
		u, err := unit.Parse(contentOf(line))
		if err != nil {
			return err
		}
		return r.addUnit(u)
	case unit.NewBlock([]text.Line{line}).IsBlock(): // Attributes: Agility d6, Smarts d6
		return fmt.Errorf(`%.40q is part of a stat block: `+
			`put that under a heading such as "### 5 orcs"`, key)
	default:
		return fmt.Errorf("%.40q is not %s, mod or a unit: "+
			"begin a unit with - and a remark with >\n"+
			`a stat block needs a ### heading, and the label "Attributes:" or "Skills:"`, key, trait)
	}
}

func (r *reader) beginSide(heading string, line int) error {
	var name resolve.Name
	if err := name.UnmarshalText([]byte(strings.TrimRight(heading, ": "))); err != nil {
		return err
	}
	if !r.lacksSide(name) {
		return fmt.Errorf("%q is a side already", name)
	}
	if len(r.Sides) == resolve.MaxSides {
		return fmt.Errorf("%q makes too many sides: %d at most", name, resolve.MaxSides)
	}
	r.Sides = append(r.Sides, Side{Name: name, Line: line})
	return nil
}

func (r *reader) lacksSide(name resolve.Name) bool {
	return !slices.ContainsFunc(r.Sides, func(side Side) bool { return side.Name.Is(name) })
}

// addUnit gives a unit to the side being read, and names it after that side if it has no name.
func (r *reader) addUnit(u fight.Unit) error {
	side := &r.Sides[len(r.Sides)-1]
	u.Name = cmp.Or(u.Name, side.Name)
	hasItsName := func(other fight.Unit) bool { return other.Name.Is(u.Name) }
	if slices.ContainsFunc(side.Units, hasItsName) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", u.Name, side.Name)
	}
	side.Units = append(side.Units, u)
	r.units++
	force := fight.Force{Units: side.Units}
	return force.CheckSize(side.Name)
}

// beginsSide reports whether the first line is a heading that has a side's dice under it.
func (r *reader) beginsSide(lines []text.Line) bool {
	if lines[0].Kind != text.Heading {
		return false
	}
	for i, line := range lines[1:] {
		switch {
		case r.isSideDice(lines[i], line): // Tracking: d8
			return true
		case line.Kind == text.Heading:
			return false
		case isRemark(line) || isSetting(line): // "mod: -1" may stand above the dice.
		case line.Kind == text.Item && unit.ReadLine(contentOf(line)).HasCountOrKind():
			// So may "- 9 goblins".
		default:
			return false
		}
	}
	return false
}

// After a line that ends in one of these ways, "Tracking: d8" may be one more skill of a block.
var (
	listGoesOn = regexp.MustCompile(`(?i)([,;:]|skills|מיומנויות)[*_ ]*$`)
	endsInDie  = regexp.MustCompile(`(?i)[ :][dק]\d+([+-]\d)?[*_ ]*$`)
)

// isSideDice tells the dice of a side from a skill in a stat block. Both may be "Tracking: d8".
func (r *reader) isSideDice(above, line text.Line) bool {
	dice, namesTrait := r.cutTrait(contentOf(line))
	if !namesTrait {
		return false
	}
	team, err := parseTeam(dice)
	switch {
	case err != nil: // Tracking: by scent
		return false
	case listGoesOn.MatchString(above.Text): // It is under "Skills:" or "Notice: d6,".
		return false
	case len(team.Helpers) > 0: // Tracking: d8, d6
		return true
	case !endsInDie.MatchString(above.Text): // It is under "**Goblins**".
		return true
	case !hasGap(above, line): // Right under "Notice: d6" it is one more skill.
		return false
	default: // Skills that share a line, as in "Fighting d8, Notice d6", end at a blank one.
		return strings.Contains(above.Text, ",")
	}
}

// cutTrait gives the dice of a line such as "Tracking: d8, d6". The trait may go by its
// name in the file's own edition, or in the one that will replace it.
func (r *reader) cutTrait(content string) (dice string, ok bool) {
	// The name of a trait may have colons of its own.
	parts := strings.Split(content, ":")
	partsOfKey := min(len(parts), 1+strings.Count(string(r.Trait), ":"))
	key := strings.Join(parts[:partsOfKey], ":")

	editions := []roll.Edition{r.Edition}
	if r.chosenEdition != nil {
		editions = append(editions, *r.chosenEdition)
	}
	for _, edition := range editions {
		trait := Scenario{Edition: edition, Trait: r.Trait}.Rules().Trait
		if edition.SameSkill(roll.Skill(text.Term(key)), roll.Skill(text.Term(string(trait)))) {
			return strings.TrimPrefix(content[len(key):], ":"), true
		}
	}
	return "", false
}

// isTeam reports whether a value is such as "d8, d6". A number alone would do as a team too,
// but is more likely a stat.
func isTeam(value string) bool {
	_, err := parseTeam(value)
	return err == nil && !text.IsDigits(value)
}

func parseTeam(dice string) (team roll.Team, err error) {
	dice = strings.ReplaceAll(strings.TrimSuffix(dice, "."), ";", ",")
	err = team.UnmarshalText([]byte(text.TidyNotation(dice)))
	return team, err
}
