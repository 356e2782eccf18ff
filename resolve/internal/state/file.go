package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// A scenarioFile is flags, written so that they read well as Markdown.
type scenarioFile struct {
	State
	path, title string
	sideLines   []int // where each side's heading stands
	glossary    Glossary
}

// at is where a side stands in the file, to begin an error with.
func (f scenarioFile) at(side int) string {
	if side >= len(f.sideLines) {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", f.path, f.sideLines[side])
}

const maxLineBytes = 4096

var settings = []string{"trait", "terrain", "rounds", "mod", "ambush", "advantage", "morale"}

// A fileParser fills in a scenarioFile, line by line.
type fileParser struct {
	scenarioFile
	force fight.Force // of the side being read
}

func parseFile(path string, data []byte) (scenarioFile, error) {
	p := fileParser{scenarioFile: scenarioFile{path: path}}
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
	return p.scenarioFile, failed
}

func (p *fileParser) read(line text.Line) error {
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
	case line.Text[0] == '#' && p.title == "" && len(p.Side) == 0:
		p.title = headingText(line.Text)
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

func (p *fileParser) beginSide(heading string, line int) error {
	var name resolve.Name
	switch err := name.UnmarshalText([]byte(strings.TrimRight(heading, ": "))); {
	case err != nil:
		return err
	case namedIn(p.Side, name):
		return fmt.Errorf("%q is a side already", name)
	case len(p.Side) == maxSides:
		return fmt.Errorf("%q makes too many sides: %d at most", name, maxSides)
	}
	p.Side, p.sideLines, p.force = append(p.Side, Team{name: name}), append(p.sideLines, line), fight.Force{}
	return nil
}

// set reads a setting, as the flag of that name would.
func (p *fileParser) set(key, value string) (err error) {
	switch word := []byte(value); text.Term(key) {
	case "trait":
		err = p.Trait.UnmarshalText(word)
	case "terrain":
		err = p.Terrain.UnmarshalText(word)
	case "rounds":
		p.Rounds = new(Length)
		err = p.Rounds.UnmarshalText(word)
	case "mod":
		err = p.addMod("", value)
	case "ambush":
		p.Ambush, err = parseYes(value)
	case "advantage":
		p.Advantage, err = parseYes(value)
	case "morale":
		p.Morale, err = parseYes(value)
	case "notes":
		return errors.New(`"notes" is not a setting, since a scenario must not choose a file to write to: use --notes`)
	default:
		if nearest, ok := text.Nearest(key, settings); ok {
			return fmt.Errorf("%.40q is not a setting; did you mean %s?", key, nearest)
		}
		return fmt.Errorf("%.40q is not a setting such as %q: begin the title with #, a side with ## and a remark with >", key, "rounds: 10")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

func parseYes(word string) (*bool, error) {
	i := slices.Index([]string{"yes", "no", "true", "false", "on", "off"}, text.Term(word))
	if yes := i%2 == 0; i >= 0 {
		return &yes, nil
	}
	return nil, fmt.Errorf("%.40q is neither yes nor no", word)
}

func (p *fileParser) addMod(side resolve.Name, value string) error {
	mod := Mod{word: value, name: side}
	err := mod.value.UnmarshalText([]byte(value))
	p.Mod = append(p.Mod, mod)
	return err
}

func (p *fileParser) readInSide(key, value, content string, bulleted bool) error {
	side, trait := &p.Side[len(p.Side)-1], string(cmp.Or(p.Trait, roll.Tracking))
	if n := len(trait); len(content) > n && content[n] == ':' && strings.EqualFold(content[:n], trait) { // which may hold a colon itself
		key, value = trait, content[n+1:]
	}
	var team roll.Team
	teamErr := team.UnmarshalText([]byte(text.TidyNotation(strings.ReplaceAll(strings.TrimSuffix(value, "."), ";", ","))))
	switch term := text.Term(key); {
	case term == text.Term(trait):
		side.value = team
		return teamErr
	case term == "mod":
		return p.addMod(side.name, value)
	case slices.Contains(settings, term) || term == "notes":
		return fmt.Errorf("%q is not for one side: a setting goes above the first ##", key)
	case teamErr == nil && !text.IsDigits(value):
		return fmt.Errorf("%.40q is not the governing trait: write %q, or say %q above the first ##", key, trait+": "+value, "trait: "+key)
	case !bulleted:
		return fmt.Errorf("%.40q is not %s, mod or a unit: begin a unit with - and a remark with >", key, trait)
	}
	return p.addUnit(side.name, content)
}

func (p *fileParser) addUnit(side resolve.Name, line string) error {
	unit, err := fight.ParseUnit(line)
	if err != nil {
		return err
	}
	if unit.Name = cmp.Or(unit.Name, side); slices.ContainsFunc(p.force.Units, func(u fight.Unit) bool { return u.Name.Is(unit.Name) }) {
		return fmt.Errorf("%q is a unit of %s already: give each its own name", unit.Name, side)
	}
	p.force.Units, p.Troops = append(p.force.Units, unit), append(p.Troops, Troop{side, line, unit})
	return checkSize(side, &p.force)
}
