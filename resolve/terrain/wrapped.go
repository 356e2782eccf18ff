package terrain

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// fullLine is the fewest characters at which a line is likely to have been wrapped.
const fullLine = 30

// unfinished matches the end of a line that cannot end an obstacle.
var unfinished = regexp.MustCompile(
	`(,| (an?|the|and|or|of|to|from|with|at|for|its|their|is|are))$`)

// withoutWraps makes one entry of each sentence that runs over several plain lines. Lines are
// joined only where the last of a paragraph alone ends a sentence.
func withoutWraps(entries []entry) []entry {
	paragraphs := paragraphsOf(entries)
	isProse := count(paragraphs, endsOnlyAtItsEnd) > 1
	var whole []entry
	for _, paragraph := range paragraphs {
		canJoin := endsOnlyAtItsEnd(paragraph)
		start := 0
		for end := 1; end < len(paragraph); end++ {
			if !canJoin || !isWrapped(paragraph[start], paragraph[end-1], paragraph[end], isProse) {
				whole = append(whole, merged(paragraph[start:end]))
				start = end
			}
		}
		whole = append(whole, merged(paragraph[start:]))
	}
	return whole
}

// paragraphsOf cuts entries at each gap, and before each that has a mark or says what failing
// brings.
func paragraphsOf(entries []entry) [][]entry {
	return cutBefore(entries, func(above, e entry) bool {
		hasOwnStart := e.afterGap || e.marked || e.isFailure()
		return hasOwnStart || e.heading != above.heading
	})
}

// endsOnlyAtItsEnd reports whether the last of some plain lines ends a sentence, and no other does.
func endsOnlyAtItsEnd(paragraph []entry) bool {
	return !paragraph[0].marked && slices.IndexFunc(paragraph, entry.isSentence) == len(paragraph)-1
}

// isWrapped says whether the next line goes on with the one above it, in a sentence that began
// with the first. A file is prose if it has several paragraphs that could be joined.
func isWrapped(first, above, next entry, isProse bool) bool {
	switch {
	case unfinished.MatchString(above.sentence): // "The road to" above "Bree is flooded."
		return true
	case beginsLower(next.sentence) && !beginsLower(first.sentence): // "A cart" above "blocks it."
		return true
	default: // A full line of prose is wrapped, but "Mud" above "Wolves howl." is an obstacle.
		return isProse && utf8.RuneCountInString(above.sentence) >= fullLine
	}
}

// merged makes one entry of several.
func merged(entries []entry) entry {
	whole := entries[0]
	whole.lines = nil
	var sentences []string
	for _, e := range entries {
		whole.lines = append(whole.lines, e.lines...)
		sentences = append(sentences, e.sentence)
	}
	whole.sentence = strings.Join(sentences, " ")
	return whole
}
