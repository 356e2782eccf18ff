package terrain

import (
	"regexp"
	"strings"

	"skirmish/resolve/internal/text"
)

// A role is what stands under a heading, in a list or in a column.
type role int

const (
	obstacleText       role = iota // under "Hazard"
	kindOfObstacleText             // under "Natural hazard"
	resultText                     // under "Result"
	nameText                       // in a column under "Name"
	otherText                      // under a heading that we do not know
	disasterText                   // under "On failure"
	blockedText                    // under "Blocked"
	legendText                     // under "Notes"
	rollNumber                     // a column with no text
)

// obstacleRoles are those whose text may be the obstacles, the likeliest first.
var obstacleRoles = []role{obstacleText, kindOfObstacleText, resultText, nameText, otherText}

func (r role) isDisasterOrBlock() bool { return r == disasterText || r == blockedText }

// roleOf says what a heading means. The whole heading must be a word that we know, since a line
// such as "Chemical hazard" may be an obstacle itself.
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

// columnRole is [roleOf] for what is surely a heading, so its last word counts too, as in
// "Natural hazard" or "Encounter name".
func columnRole(heading string) role {
	noun := strings.TrimSuffix(text.Keyword(heading), " name")
	noun = noun[strings.LastIndexAny(noun, " /")+1:]
	if roleOf(heading) == otherText && roleOf(noun) == obstacleText {
		return kindOfObstacleText
	}
	return roleOf(heading)
}

// isNameHeading is apart from [roleOf], since a table of creatures has "Name" too.
func isNameHeading(heading string) bool { return text.Keyword(heading) == "name" }

// namesObstacles holds for a heading such as "Hazards" or "Swamp hazards".
func namesObstacles(heading string) bool {
	role := columnRole(heading)
	return role == obstacleText || role == kindOfObstacleText
}

// failureWords matches such as "Disaster", "On a failure" or "If they fail". Its group is the
// words that make it a condition.
const failureWords = `(?i)^((?:on|upon|if) (?:an? |you |they )?)?` +
	`(?:disaster|אסון|אסונות|consequence|fail(?:ure|ed)?)s?(?: roll| check| result| effect)?`

var (
	failureHeading = regexp.MustCompile(failureWords + `(?: \(.*\))?:?$`)
	failureLabel   = regexp.MustCompile(failureWords + `(?: ?[:,–—]| -) *(.+)`)
)

// A failure is a line that says what a failed roll brings.
type failure struct {
	text        string // what follows its label
	isCondition bool   // the label is such as "On a failure", and not just "Failure"
}

func failureOf(sentence string) (f failure, ok bool) {
	found := failureLabel.FindStringSubmatch(sentence)
	if found == nil {
		return f, false
	}
	return failure{text: found[2], isCondition: found[1] != ""}, true
}

// isRoll reports whether a cell is such as 3, 01-40, 20% or d6.
func isRoll(cell string) bool {
	signs := strings.ReplaceAll(text.Keyword(cell), " to ", "")
	isOnlySigns := strings.Trim(signs, "0123456789d-+.,:()%#<>≤≥ ") == ""
	return isOnlySigns && strings.ContainsAny(cell, "0123456789%#")
}
