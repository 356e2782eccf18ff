package terrain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// A role is what a column holds. Of those for obstacles, the lowest is the likeliest.
type role int

const (
	obstacleText       role = iota
	kindOfObstacleText      // as under "Natural Hazard"
	resultText
	otherText
	disasterText
	blockedText
	rollNumber
)

// isApart holds for text that is no obstacle, but is played.
func (r role) isApart() bool { return r == disasterText || r == blockedText }

// failure is such as "Disaster", "On a failure" or "If they fail".
const failure = `(?i)^((?:on|upon|if) (?:an? |you |they )?)?` +
	`(?:disaster|אסון|אסונות|consequence|fail(?:ure|ed)?)s?(?: roll| check| result| effect)?`

var (
	failureHeading = regexp.MustCompile(failure + `(?: \(.*\))?:?$`)
	failureLabel   = regexp.MustCompile(failure + `(?: ?[:,–—]| -) *(.+)`)
)

func roleOf(heading string) role {
	switch strings.TrimSuffix(text.Term(strings.TrimRight(heading, ":")), "s") {
	case obstacle, "hazard", "encounter", "complication", "event":
		return obstacleText
	case "result", "description", "text", "entry":
		return resultText
	case blocked:
		return blockedText
	}
	if failureHeading.MatchString(heading) {
		return disasterText
	}
	return otherText
}

// columnRole goes by a heading's last word too, which would be rash for a line that may be an entry.
func columnRole(heading string) role {
	noun := strings.TrimSuffix(text.Keyword(heading), " name")
	noun = noun[strings.LastIndexAny(noun, " /")+1:]
	if roleOf(heading) == otherText && roleOf(noun) == obstacleText {
		return kindOfObstacleText
	}
	return roleOf(heading)
}

// isRoll reports whether a cell is such as 3, 01-40, 20% or d6.
func isRoll(cell string) bool {
	rest := strings.Trim(strings.ReplaceAll(text.Keyword(cell), " to ", ""), "0123456789d-+.,:()%#<>≤≥ ")
	return rest == "" && strings.ContainsAny(cell, "0123456789%#")
}

// columnsOf sorts a table's columns by their roles.
func columnsOf(head row, body []row) (columns [rollNumber + 1][]int) {
	var holdsText []bool
	for _, r := range body {
		holdsText = append(holdsText, make([]bool, max(0, len(r.cells)-len(holdsText)))...)
		for i := range r.cells {
			holdsText[i] = holdsText[i] || r.cell(i) != "" && !isRoll(r.cell(i))
		}
	}
	for i, isText := range holdsText {
		kind := rollNumber
		if isText && head.filled() > 1 {
			kind = columnRole(head.cell(i))
		} else if isText { // a lone heading such as "Bog hazards" may be the title
			kind = roleOf(head.cell(i))
		}
		columns[kind] = append(columns[kind], i)
	}
	return columns
}

// obstacleColumns are the likeliest to hold obstacles: more than one, where a
// long table is set side by side under like headings.
func obstacleColumns(head row, columns [rollNumber + 1][]int) ([]int, error) {
	best := slices.IndexFunc(columns[:otherText+1], func(ofRole []int) bool { return len(ofRole) > 0 })
	if best < 0 {
		return nil, nil
	}
	likeliest := columns[best]
	isUnlike := func(i int) bool { return head.cell(i) == "" || head.cell(i) != head.cell(likeliest[0]) }
	if !slices.ContainsFunc(likeliest[1:], isUnlike) {
		return likeliest, nil
	}
	var names []string
	for _, i := range likeliest[:min(len(likeliest), 5)] {
		name := fmt.Sprint(i + 1)
		if head.cell(i) != "" {
			name = fmt.Sprintf("%.20q", head.cell(i))
		}
		names = append(names, name)
	}
	return nil, text.ErrorAt(head.line,
		`the text could be in column %s: head the right one "Obstacle"`, text.Either(names))
}
