package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/statblock"
	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

const maxLineBytes = 4096

// A parser fills in a File, line by line.
type parser struct {
	File
	edition  *roll.Edition  // of the command line, if it gives one
	force    fight.Force    // of the side being read
	sections []*section     // that are read, but not yet taken
	trait    governingTrait // known once the settings are read

	takesBareUnits bool // a heading such as "### 5 wolves" is a unit with nothing under it
	bareUnits      int
}

func parse(path string, data []byte, edition *roll.Edition) (File, error) {
	lines, err := text.Lines(text.Decode(data))
	if err != nil {
		return File{}, fmt.Errorf("%s:%w", path, err)
	}
	text.MarkBlocks(lines)
	lines = slices.DeleteFunc(lines, func(line text.Line) bool { return line.Kind == text.Blank })
	p := parser{File: File{Path: path}, edition: edition, takesBareUnits: true}
	err = p.readAll(lines)
	if p.bareUnits > 0 && p.bareUnits >= len(p.Troops) { // in a file without troops, such headings are sides
		p = parser{File: File{Path: path}, edition: edition}
		err = p.readAll(lines)
	}
	if err != nil {
		return File{}, fmt.Errorf("%s:%w", path, err)
	}
	return p.File, nil
}

func (p *parser) readAll(lines []text.Line) error {
	for i := 0; i < len(lines); {
		used, err := p.takeSection(lines[i:])
		if used == 0 && err == nil {
			used, err = 1, p.read(lines[i])
		}
		mayBeTitle := i == 0 && len(lines) > 1 && lines[1].Kind == text.Rule // which underlines it
		if errors.As(err, new(text.LineError)) {
			return err
		} else if err != nil && !mayBeTitle {
			return text.LineError{Line: lines[i].Number, Err: err}
		}
		i += used
	}
	if len(p.Side) == 0 {
		return text.ErrorAt(1, `the file has no side: begin each with a heading such as "## French"`)
	}
	return nil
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

func (p *parser) warn(at text.Line, warnings ...string) {
	for _, warning := range warnings {
		p.Warnings = append(p.Warnings, fmt.Sprintf("%s:%d: %s", p.Path, at.Number, warning))
	}
}

func (p *parser) read(line text.Line) error {
	if isRemark(line) {
		return nil
	}
	if err := checkLine(line); err != nil {
		return err
	}
	// In a name, any markup but bold is text. Its dice depend on its spelling.
	content := text.StripBold(line.Content)
	switch {
	case line.Kind == text.Heading && line.Depth > 1:
		return p.beginSide(text.Tidy(content), line.Number)
	case line.Kind == text.Heading && p.Title == "" && len(p.Side) == 0:
		p.Title = text.Tidy(content)
		return nil
	case line.Kind == text.Heading:
		return fmt.Errorf("%.40q is a second title: begin a side with ##, or a remark with >", line.Text)
	case len(p.Side) == 0:
		err := p.set(cutKey(content))
		if len(p.Ally) > len(p.allyLines) {
			p.allyLines = append(p.allyLines, line.Number)
		}
		return err
	}
	return p.readInSide(line, content)
}

func cutKey(content string) (key, value string) {
	key, value, _ = strings.Cut(content, ":")
	return text.Tidy(key), text.Tidy(value)
}

func (p *parser) beginSide(heading string, line int) error {
	var name resolve.Name
	if err := name.UnmarshalText([]byte(strings.TrimRight(heading, ": "))); err != nil {
		return err
	}
	if slices.ContainsFunc(p.Side, func(side words.Team) bool { return side.Name.Is(name) }) {
		return fmt.Errorf("%q is a side already", name)
	}
	if len(p.Side) == resolve.MaxSides {
		return fmt.Errorf("%q makes too many sides: %d at most", name, resolve.MaxSides)
	}
	p.Side, p.sideLines = append(p.Side, words.Team{Name: name}), append(p.sideLines, line)
	p.force.Units, p.trait = p.force.Units[:0], governingTraitOf(p.Flags, p.edition)
	return nil
}

func (p *parser) readInSide(line text.Line, content string) (err error) {
	side, trait := &p.Side[len(p.Side)-1], string(p.Rules().Trait)
	if dice, ok := p.trait.cut(content); ok {
		side.Value, err = parseTeam(dice)
		return err
	}
	key, value := cutKey(content)
	_, isSetting := findSetting(key)
	_, teamErr := parseTeam(value)
	mod := modOf(side.Name)
	switch {
	case mod.isCalled(key):
		return mod.read(&p.Flags, value)
	case isSetting:
		return fmt.Errorf("%q is not for one side: a setting goes above the first ##", key)
	case teamErr == nil && !text.IsDigits(value):
		return fmt.Errorf("%.40q is not the governing trait: write %q, or say %q above the first ##",
			key, trait+": "+value, "trait: "+key)
	case line.Kind != text.Item && statblock.New([]text.Line{line}).IsBlock():
		return fmt.Errorf(`%.40q is part of a stat block: put that under a heading such as "### 5 orcs"`, key)
	case line.Kind != text.Item:
		return fmt.Errorf("%.40q is not %s, mod or a unit: begin a unit with - and a remark with >\n"+
			`a stat block needs a ### heading, and the label "Attributes:" or "Skills:"; `+
			"headings inside it take ####", key, trait)
	}
	if line.Depth > 0 && len(p.force.Units) > 0 {
		p.warn(line, fmt.Sprintf("%.40q is read as a unit of its own; a unit's stats go on its own line", content))
	}
	unit := statline.Parse(content)
	p.warn(line, unit.Slips()...)
	troop, err := words.TroopOf(unit)
	if err != nil {
		return err
	}
	return p.addTroop(troop)
}

// addTroop gives a unit to the side being read.
func (p *parser) addTroop(troop words.Troop) error {
	troop.Side = p.Side[len(p.Side)-1].Name
	name := cmp.Or(troop.Unit.Name, troop.Side)
	if slices.ContainsFunc(p.force.Units, func(u fight.Unit) bool { return u.Name.Is(name) }) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", name, troop.Side)
	}
	troop.Unit.Name = name
	p.force.Units, p.Troops = append(p.force.Units, troop.Unit), append(p.Troops, troop)
	return p.force.CheckSize(troop.Side)
}
