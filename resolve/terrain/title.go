package terrain

import "strings"

// hasTitle reports whether the first of some plain lines is a title, though nothing marks it.
func hasTitle(entries []entry) bool {
	if len(entries) < 2 {
		return false
	}
	first, rest := entries[0], entries[1:]
	switch {
	case first.isSentence(): // Wolves howl.
		return false
	case rest[0].isFailure(): // "Mud" above "On a failure: a boot is lost."
		return false
	case roleOf(first.sentence) != otherText: // Hazards
		return true
	case endsInDie(first.sentence): // The swamp (d6)
		return true
	case len(rest) == 1: // One line is too little to compare it with.
		return false
	case rest[0].afterGap && !rest[1].afterGap: // A blank line sets it off from the others.
		return true
	default: // "The swamp" is a title if every other line is a sentence.
		return all(rest, entry.isSentence)
	}
}

// endsInDie reports whether a line ends in such as "(d6)".
func endsInDie(line string) bool {
	inBrackets, isClosed := strings.CutSuffix(line[strings.LastIndexByte(line, '(')+1:], ")")
	return isClosed && isRoll(inBrackets)
}
