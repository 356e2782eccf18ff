package terrain

import (
	"strings"

	"skirmish/resolve/internal/text"
)

// instruction matches a line that says how to use a list, such as "Roll a d6 each round."
// "Roll a d6 or fall." is an obstacle.
var instruction = text.OnDemand(`(?i)^(roll|draw|deal|pick|choose|use) ((on )?(the|this) (table|list)\b|` +
	`(an? |1)?(d\d+|die|card|one|once)([.:]?$|,? (each|every|per|when|whenever|on|from|for|and|to)\b))`)

var endsInDie = text.OnDemand(`(?i)\(d(\d+|%)\)$`)

// withoutOpening leaves out a title and an introduction at the top of some plain lines.
func withoutOpening(entries []entry) []entry {
	if hasTitle(entries) {
		entries = entries[1:]
	}
	if hasIntroduction(entries) {
		entries = entries[1:]
	}
	return entries
}

// hasIntroduction reports whether the first of some plain lines only introduces the others.
func hasIntroduction(entries []entry) bool {
	beginsBold := func(e entry) bool { return strings.HasPrefix(e.Text, "**") }
	switch {
	case len(entries) < 2:
		return false
	case instruction().MatchString(entries[0].sentence): // Roll a d6 each round.
		return true
	case len(entries) == 2 || beginsBold(entries[0]):
		return false
	default: // "These are for town." does if each other line is such as "**Dogs.** They bite."
		return all(entries[1:], beginsBold)
	}
}

// hasTitle reports whether the first of some plain lines is a title, though nothing marks it.
func hasTitle(entries []entry) bool {
	if len(entries) < 2 {
		return false
	}
	first, rest := entries[0], entries[1:]
	switch {
	case first.isSentence(): // Wolves howl.
		return false
	case roleOf(first.sentence) != otherText: // Hazards
		return true
	case strings.HasSuffix(first.sentence, "s") && namesObstacles(first.sentence):
		// "Swamp hazards" is a title, but "Chemical hazard" may be an obstacle.
		return true
	case instruction().MatchString(rest[0].sentence): // "The swamp" above "Roll a d6."
		return true
	case endsInDie().MatchString(first.sentence): // "The swamp (d6)", but not "Wolves (2d4)"
		return true
	case rest[0].isFailure(): // "Mud" above "On a failure: a boot is lost."
		return false
	case len(rest) == 1: // One line is too little to compare it with.
		return false
	case rest[0].afterGap && !rest[1].afterGap: // A blank line sets it off from the others.
		return true
	default: // "The swamp" is a title if every other line is a sentence.
		return all(rest, entry.isSentence)
	}
}
