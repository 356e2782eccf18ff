package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
	"skirmish/roll"
)

const maxLineBytes = 4096

// A reader fills in a Scenario, line by line.
type reader struct {
	Scenario
	chosenEdition *roll.Edition // the one that will replace the file's, or nil

	takesBareUnits bool // a heading such as "### 5 wolves", with nothing under it, is a unit
	bareUnits      int  // how many units are such headings
	units          int  // how many units there are in all
	blockEnd       int  // the last line of the latest stat block

	given        map[string]bool // the settings at the top of the file
	lateSettings []text.Line     // the settings that follow a stat block
	hasDice      bool            // some side has dice, so the governing trait is settled
}

// read makes a scenario of a file's bytes. Its error begins with the path and the line.
func read(path string, data []byte, edition *roll.Edition) (Scenario, error) {
	lines, err := text.Lines(text.Decode(data))
	if err != nil {
		return Scenario{}, fmt.Errorf("%s:%w", path, err)
	}
	lines = slices.DeleteFunc(lines, func(line text.Line) bool { return line.Kind == text.Blank })

	fresh := reader{
		Scenario:      Scenario{Path: path, Rounds: defaultRounds},
		chosenEdition: edition,
		given:         map[string]bool{},
	}
	r := fresh
	r.takesBareUnits = true
	err = r.readLines(lines)
	// In a file with no other troops, a heading such as "### 2 Para" is a side after all.
	if r.bareUnits > 0 && r.bareUnits >= r.units {
		r = fresh
		err = r.readLines(lines)
	}
	if err != nil {
		return Scenario{}, fmt.Errorf("%s:%w", path, err)
	}
	return r.Scenario, nil
}

func (r *reader) readLines(lines []text.Line) error {
	// A first line that is underlined is a title, so it need not make sense as a setting.
	hasUnderlinedTitle := len(lines) > 1 && lines[1].Kind == text.Rule
	for i := 0; i < len(lines); {
		used, err := r.readNext(lines[i:])
		switch {
		case err == nil:
		case errors.As(err, new(text.LineError)): // It names a line inside a block.
			return err
		case i > 0 || !hasUnderlinedTitle:
			return text.LineError{Line: lines[i].Number, Err: r.withAdvice(err, lines[:i+1])}
		}
		i += used
	}
	if len(r.Sides) == 0 {
		return text.ErrorAt(1,
			`the file has no side: begin each with a heading such as "## French"`)
	}
	r.readLateSettings()
	return nil
}

// withAdvice adds to the error in the last of the lines, if that is under a heading which has ended
// a stat block and has no dice. The heading may have been meant as part of the block.
func (r *reader) withAdvice(err error, lines []text.Line) error {
	for i, line := range slices.Backward(lines) {
		if line.Kind != text.Heading {
			continue
		}
		if i == 0 || lines[i-1].Number != r.blockEnd || r.beginsSide(lines[i:]) {
			break
		}
		return fmt.Errorf("%w\nif %.40q on line %d is part of the stat block above, begin it with ####",
			err, contentOf(line), line.Number)
	}
	return err
}

// readNext reads a stat block or else one line, and says how many lines that took.
func (r *reader) readNext(lines []text.Line) (used int, err error) {
	// After the first side, "# Goblins" above "Tracking: d8" is one more, and no second title.
	if lines[0].Level == 1 && len(r.Sides) > 0 && r.beginsSide(lines) {
		lines[0].Level = 2
	}
	if used, err := r.readBlock(lines); used > 0 {
		return used, err
	}
	return 1, r.readLine(lines[0])
}

// readLine says what a line is if it is no part of a stat block, and reads it.
func (r *reader) readLine(line text.Line) error {
	if isRemark(line) {
		return nil
	}
	if err := checkLine(line); err != nil {
		return err
	}
	switch {
	case line.Level > 1 && len(r.Sides) == 0 && unit.NewBlock([]text.Line{line}).IsBlock():
		return fmt.Errorf(`%.40q is part of a stat block, which needs a side: `+
			`put a heading such as "## Heroes" and its dice above the block's title`, contentOf(line))
	case line.Level > 1: // ## French
		return r.beginSide(text.Tidy(contentOf(line)), line.Number)
	case line.Level == 1: // # The ford
		return r.readTitle(line)
	case len(r.Sides) == 0: // rounds: 10
		key, value := keyAndValue(line)
		r.given[settingCalled(key)] = true
		return r.readSetting(text.Tidy(key), text.Tidy(value), line.Number)
	default: // "Tracking: d8" or "- 9 riflemen"
		return r.readSideLine(line)
	}
}

func (r *reader) readTitle(line text.Line) error {
	if r.Title != "" || len(r.Sides) > 0 {
		return fmt.Errorf(
			"%.40q is a second title: begin a side with ##, or a remark with >", line.Text)
	}
	r.Title = text.Tidy(contentOf(line))
	return nil
}

func checkLine(line text.Line) error {
	if !text.Printable(line.Text) {
		return fmt.Errorf("%.40q holds a control character", line.Text)
	}
	if len(line.Text) > maxLineBytes {
		return fmt.Errorf(
			"%.40q... is too long for a line: %d bytes at most", line.Text, maxLineBytes)
	}
	return nil
}

func isRemark(line text.Line) bool { return line.Kind == text.Quote || line.Kind == text.Rule }

// hasGap reports whether a blank line stood between two lines.
func hasGap(above, line text.Line) bool { return line.Number > above.Number+1 }

// contentOf is a line without its bullet or its bold marks. Other markup is kept, since it may be
// part of a name, and the dice of a seed depend on the names.
func contentOf(line text.Line) string { return text.StripBold(line.Content) }

// keyAndValue splits a line such as "rounds: 10" at its first colon.
func keyAndValue(line text.Line) (key, value string) {
	key, value, _ = strings.Cut(contentOf(line), ":")
	return key, value
}
