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

const maxLineBytes = 4096

// A parser fills in a File, line by line.
type parser struct {
	File
	force fight.Force // of the side being read
}

func parse(path string, data []byte) (File, error) {
	p := parser{File: File{Path: path}}
	var failed error // of a first line that may yet turn out to be an underlined title
	lines := 0
	for line, err := range text.Lines(text.Decode(data)) {
		if line.Text == "" && err == nil {
			continue
		}
		if lines++; failed != nil && !text.IsRule(line.Text) {
			break
		}
		if failed = nil; err == nil {
			err = p.read(line)
		}
		if err != nil {
			if failed = fmt.Errorf("%s:%d: %w", path, line.Number, err); lines > 1 {
				break
			}
		}
	}
	if failed == nil && len(p.Side) == 0 {
		failed = fmt.Errorf("%s:1: the file has no side: begin each with a heading such as %q", path, "## French")
	}
	return p.File, failed
}

func (p *parser) read(line text.Line) error {
	content, bulleted := text.CutBullet(line.Text)
	switch {
	case line.Text[0] == '>' || text.IsRule(line.Text):
		return nil
	case !text.Printable(line.Text):
		return fmt.Errorf("%.40q holds a control character", line.Text)
	case len(line.Text) > maxLineBytes:
		return fmt.Errorf("%.40q... is too long for a line: %d bytes at most", line.Text, maxLineBytes)
	case strings.HasPrefix(line.Text, "##"):
		return p.beginSide(headingText(line.Text), line.Number)
	case line.Text[0] == '#' && p.Title == "" && len(p.Side) == 0:
		p.Title = headingText(line.Text)
		return nil
	case line.Text[0] == '#':
		return fmt.Errorf("%.40q is a second title: begin a side with ##, or a remark with >", line.Text)
	}
	content = text.StripBold(content)
	key, value, _ := strings.Cut(content, ":")
	if key, value = text.Tidy(key), text.Tidy(value); len(p.Side) == 0 {
		return p.set(key, value)
	}
	return p.readInSide(key, value, content, bulleted)
}

func headingText(line string) string {
	heading := strings.TrimLeft(line, "#")
	if open := strings.TrimRight(heading, "#"); strings.HasSuffix(open, " ") {
		heading = open
	}
	return text.Tidy(text.StripBold(heading))
}

func (p *parser) beginSide(heading string, line int) error {
	var name resolve.Name
	switch err := name.UnmarshalText([]byte(strings.TrimRight(heading, ": "))); {
	case err != nil:
		return err
	case slices.ContainsFunc(p.Side, func(side words.Team) bool { return side.Name.Is(name) }):
		return fmt.Errorf("%q is a side already", name)
	case len(p.Side) == MaxSides:
		return fmt.Errorf("%q makes too many sides: %d at most", name, MaxSides)
	}
	p.Side, p.sideLines, p.force = append(p.Side, words.Team{Name: name}), append(p.sideLines, line), fight.Force{}
	return nil
}

func (p *parser) readInSide(key, value, content string, bulleted bool) error {
	side, trait := &p.Side[len(p.Side)-1], string(cmp.Or(p.Trait, roll.Tracking))
	if n := len(trait); len(content) > n && content[n] == ':' && strings.EqualFold(content[:n], trait) { // which may hold a colon itself
		key, value = trait, content[n+1:]
	}
	var team roll.Team
	teamErr := team.UnmarshalText([]byte(text.TidyNotation(strings.ReplaceAll(strings.TrimSuffix(value, "."), ";", ","))))
	_, isSetting := findSetting(key)
	switch term := text.Term(key); {
	case term == text.Term(trait):
		side.Value = team
		return teamErr
	case modOf("").isCalled(key):
		return modOf(side.Name).read(&p.Flags, value)
	case isSetting:
		return fmt.Errorf("%q is not for one side: a setting goes above the first ##", key)
	case teamErr == nil && !text.IsDigits(value):
		return fmt.Errorf("%.40q is not the governing trait: write %q, or say %q above the first ##", key, trait+": "+value, "trait: "+key)
	case !bulleted:
		return fmt.Errorf("%.40q is not %s, mod or a unit: begin a unit with - and a remark with >", key, trait)
	}
	return p.addUnit(side.Name, content)
}

func (p *parser) addUnit(side resolve.Name, line string) error {
	unit, err := fight.ParseUnit(line)
	if err != nil {
		return err
	}
	if unit.Name = cmp.Or(unit.Name, side); slices.ContainsFunc(p.force.Units, func(u fight.Unit) bool { return u.Name.Is(unit.Name) }) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", unit.Name, side)
	}
	p.force.Units, p.Troops = append(p.force.Units, unit), append(p.Troops, words.Troop{Side: side, Line: line, Unit: unit})
	return p.force.CheckSize(side)
}
