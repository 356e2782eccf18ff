package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
	"skirmish/roll"
)

const (
	maxLineBytes = 4096
	maxKeyBytes  = 200 // more than the longest name of a trait
)

// A parser fills in a File, line by line.
type parser struct {
	File
	edition *roll.Edition // of the command line, if it gives one
	force   fight.Force   // of the side being read
}

func parse(path string, data []byte, edition *roll.Edition) (File, error) {
	p := parser{File: File{Path: path}, edition: edition}
	lines, err := text.Lines(text.Decode(data))
	if err == nil {
		text.MarkBlocks(lines)
		err = p.readAll(slices.DeleteFunc(lines, func(line text.Line) bool { return line.Kind == text.Blank }))
	}
	if err != nil {
		return File{}, fmt.Errorf("%s:%w", path, err)
	}
	return p.File, nil
}

func (p *parser) readAll(lines []text.Line) error {
	for i, line := range lines {
		mayBeTitle := i == 0 && len(lines) > 1 && lines[1].Kind == text.Rule // which underlines it
		if err := p.read(line); err != nil && !mayBeTitle {
			return text.LineError{Line: line.Number, Err: err}
		}
	}
	if len(p.Side) == 0 {
		return text.ErrorAt(1, `the file has no side: begin each with a heading such as "## French"`)
	}
	return nil
}

func (p *parser) read(line text.Line) error {
	// In a name, any markup but bold is text. Its dice depend on its spelling.
	content := text.StripBold(line.Content)
	switch {
	case line.Kind == text.Quote || line.Kind == text.Rule:
		return nil
	case !text.Printable(line.Text):
		return fmt.Errorf("%.40q holds a control character", line.Text)
	case len(line.Text) > maxLineBytes:
		return fmt.Errorf("%.40q... is too long for a line: %d bytes at most", line.Text, maxLineBytes)
	case line.Kind == text.Heading && line.Depth > 1:
		return p.beginSide(text.Tidy(content), line.Number)
	case line.Kind == text.Heading && p.Title == "" && len(p.Side) == 0:
		p.Title = text.Tidy(content)
		return nil
	case line.Kind == text.Heading:
		return fmt.Errorf("%.40q is a second title: begin a side with ##, or a remark with >", line.Text)
	case len(p.Side) == 0:
		return p.set(cutKey(content))
	}
	return p.readInSide(content, line.Kind == text.Item)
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
	if len(p.Side) == MaxSides {
		return fmt.Errorf("%q makes too many sides: %d at most", name, MaxSides)
	}
	p.Side, p.sideLines, p.force = append(p.Side, words.Team{Name: name}), append(p.sideLines, line), fight.Force{}
	return nil
}

func (p *parser) readInSide(content string, isItem bool) (err error) {
	side, trait := &p.Side[len(p.Side)-1], string(p.Rules().Trait)
	if dice, ok := p.cutTrait(content); ok {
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
	case !isItem:
		return fmt.Errorf("%.40q is not %s, mod or a unit: begin a unit with - and a remark with >", key, trait)
	}
	return p.addUnit(content)
}

// cutTrait finds a side's dice on a line that begins with the governing trait.
func (p *parser) cutTrait(content string) (dice string, ok bool) {
	for i := range min(len(content), maxKeyBytes) { // the trait may hold a colon itself
		if content[i] == ':' && p.isTrait(content[:i]) {
			return content[i+1:], true
		}
	}
	return "", p.isTrait(content)
}

// isTrait goes by the file's own edition, and by the one that a flag puts in its place.
func (p *parser) isTrait(key string) bool {
	skill, flagged := roll.Skill(text.Term(key)), p.Flags
	flagged.Edition = cmp.Or(p.edition, p.Edition)
	return slices.ContainsFunc([]resolve.Rules{p.Rules(), flagged.Rules()}, func(rules resolve.Rules) bool {
		return rules.Edition.SameSkill(skill, roll.Skill(text.Term(string(rules.Trait))))
	})
}

func parseTeam(dice string) (team roll.Team, err error) {
	dice = strings.ReplaceAll(strings.TrimSuffix(dice, "."), ";", ",")
	err = team.UnmarshalText([]byte(text.TidyNotation(dice)))
	return team, err
}

func (p *parser) addUnit(line string) error {
	unit, err := fight.ParseUnit(line)
	if err != nil {
		return err
	}
	side := p.Side[len(p.Side)-1].Name
	unit.Name = cmp.Or(unit.Name, side)
	if slices.ContainsFunc(p.force.Units, func(u fight.Unit) bool { return u.Name.Is(unit.Name) }) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", unit.Name, side)
	}
	p.force.Units = append(p.force.Units, unit)
	p.Troops = append(p.Troops, words.Troop{Side: side, Line: line, Unit: unit})
	return p.force.CheckSize(side)
}
