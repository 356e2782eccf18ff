package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
	"skirmish/roll"
)

const maxLineBytes = 4096

// A reader fills in a Scenario, line by line.
type reader struct {
	Scenario
	chosenEdition *roll.Edition // that will replace the file's, or nil

	takesBareUnits   bool // a heading such as "### 5 wolves", with nothing under it, is a unit
	units, bareUnits int

	given        map[string]bool // the settings at the top of the file
	lateSettings []text.Line     // those that follow a stat block
	hasDice      bool            // some side has, so the governing trait is settled
}

// read makes a scenario of a file's bytes. Its error begins with the path and the line.
func read(path string, data []byte, edition *roll.Edition) (Scenario, error) {
	lines, err := text.Lines(text.Decode(data))
	if err != nil {
		return Scenario{}, fmt.Errorf("%s:%w", path, err)
	}
	lines = slices.DeleteFunc(lines, func(line text.Line) bool { return line.Kind == text.Blank })

	empty := Scenario{Path: path, Rounds: defaultRounds}
	r := reader{Scenario: empty, chosenEdition: edition, takesBareUnits: true, given: map[string]bool{}}
	err = r.readLines(lines)
	if r.bareUnits > 0 && r.bareUnits >= r.units { // in a file without other troops, such headings are sides
		r = reader{Scenario: empty, chosenEdition: edition, given: r.given}
		err = r.readLines(lines)
	}
	if err != nil {
		return Scenario{}, fmt.Errorf("%s:%w", path, err)
	}
	return r.Scenario, nil
}

func (r *reader) readLines(lines []text.Line) error {
	for i := 0; i < len(lines); {
		if lines[i].Level == 1 && len(r.Sides) > 0 && r.beginsSide(lines[i:]) {
			lines[i].Level = 2
		}
		used, err := r.readBlock(lines[i:])
		if used == 0 && err == nil {
			used, err = 1, r.readLine(lines[i])
		}
		if errors.As(err, new(text.LineError)) {
			return err
		}
		isUnderlinedTitle := i == 0 && len(lines) > 1 && lines[1].Kind == text.Rule
		if err != nil && !isUnderlinedTitle {
			return text.LineError{Line: lines[i].Number, Err: err}
		}
		i += used
	}
	if len(r.Sides) == 0 {
		return text.ErrorAt(1, `the file has no side: begin each with a heading such as "## French"`)
	}
	r.readLateSettings()
	return nil
}

// readLine reads a line that is no part of a stat block.
func (r *reader) readLine(line text.Line) error {
	if isRemark(line) {
		return nil
	}
	if err := checkLine(line); err != nil {
		return err
	}
	// Any markup but bold is kept, since it may be part of a name, and a seed's dice depend on the names.
	content := text.StripBold(line.Content)
	switch {
	case line.Kind == text.Heading && line.Level > 1:
		return r.beginSide(text.Tidy(content), line.Number)
	case line.Kind == text.Heading && r.Title == "" && len(r.Sides) == 0:
		r.Title = text.Tidy(content)
		return nil
	case line.Kind == text.Heading:
		return fmt.Errorf("%.40q is a second title: begin a side with ##, or a remark with >", line.Text)
	}

	key, value, _ := strings.Cut(content, ":")
	key, value = text.Tidy(key), text.Tidy(value)
	if len(r.Sides) == 0 {
		r.given[settingCalled(key)] = true
		return r.readSetting(key, value, line.Number)
	}

	side, trait := &r.Sides[len(r.Sides)-1], string(r.Rules().Trait)
	if dice, ok := r.cutTrait(content); ok {
		team, err := parseTeam(dice)
		side.Team, r.hasDice = team, true
		return err
	}
	_, teamErr := parseTeam(value)
	switch {
	case settingCalled(key) == "mod":
		return r.readMod(side.Name, value)
	case settingCalled(key) != "":
		return fmt.Errorf("%q is not for one side: a setting goes above the first ##", key)
	case teamErr == nil && !text.IsDigits(value):
		return fmt.Errorf("%.40q is not the governing trait: write %q, or say %q above the first ##",
			key, trait+": "+value, "trait: "+key)
	case line.Kind != text.Item && unit.NewBlock([]text.Line{line}).IsBlock():
		return fmt.Errorf(`%.40q is part of a stat block: put that under a heading such as "### 5 orcs"`, key)
	case line.Kind != text.Item:
		return fmt.Errorf("%.40q is not %s, mod or a unit: begin a unit with - and a remark with >\n"+
			`a stat block needs a ### heading, and the label "Attributes:" or "Skills:"; `+
			"headings inside it take ####", key, trait)
	}
	u, err := unit.Parse(content)
	if err != nil {
		return err
	}
	return r.addUnit(u)
}

func isRemark(line text.Line) bool { return line.Kind == text.Quote || line.Kind == text.Rule }

func checkLine(line text.Line) error {
	if !text.Printable(line.Text) {
		return fmt.Errorf("%.40q holds a control character", line.Text)
	}
	if len(line.Text) > maxLineBytes {
		return fmt.Errorf("%.40q... is too long for a line: %d bytes at most", line.Text, maxLineBytes)
	}
	return nil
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
	if slices.ContainsFunc(side.Units, func(other fight.Unit) bool { return other.Name.Is(u.Name) }) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", u.Name, side.Name)
	}
	side.Units = append(side.Units, u)
	r.units++
	force := fight.Force{Units: side.Units}
	return force.CheckSize(side.Name)
}

// cutTrait gives the dice of a line such as "Tracking: d8, d6". The trait may go by its
// name in the file's own edition, or in the one that will replace it.
func (r *reader) cutTrait(content string) (dice string, ok bool) {
	parts := strings.Split(content, ":")
	key := strings.Join(parts[:min(len(parts), 1+strings.Count(string(r.Trait), ":"))], ":") // a name may have colons
	for _, edition := range slices.Compact([]roll.Edition{r.Edition, *cmp.Or(r.chosenEdition, &r.Edition)}) {
		trait := Scenario{Edition: edition, Trait: r.Trait}.Rules().Trait
		if edition.SameSkill(roll.Skill(text.Term(key)), roll.Skill(text.Term(string(trait)))) {
			return strings.TrimPrefix(content[len(key):], ":"), true
		}
	}
	return "", false
}

func parseTeam(dice string) (team roll.Team, err error) {
	dice = strings.ReplaceAll(strings.TrimSuffix(dice, "."), ";", ",")
	err = team.UnmarshalText([]byte(text.TidyNotation(dice)))
	return team, err
}
