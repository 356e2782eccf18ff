package terrain

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

var (
	quoteMarks = regexp.MustCompile(`^(\s*>)+ ?`)
	callout    = regexp.MustCompile(`^\[![\w-]+\][-+]? ?`) // [!warning], before any title
)

// withoutQuotes takes the > off each quote or callout that holds the obstacles. Any other quote
// is a remark.
func withoutQuotes(lines []text.Line) []text.Line {
	lines = slices.Clone(lines)
	quotes := runsOf(lines, func(line text.Line) bool { return line.Kind == text.Quote })
	if len(quotes) == 0 {
		return lines
	}
	outside := withoutRolls(entriesOf(lines))
	quotedItems := 0
	for _, quote := range quotes {
		quotedItems += itemsIn(unquoted(quote))
	}
	// Beside a list, "> - Wolves" is a remark on it. Beside plain lines, the obstacles are
	// whichever there are more of.
	areObstacles := !slices.ContainsFunc(outside, entry.isItemOrRow) && quotedItems >= len(outside)
	for _, quote := range quotes {
		inner := unquoted(quote)
		title := sentenceOf(inner[0])
		hasKnownTitle := namesObstacles(title) || roleOf(title).isDisasterOrBlock() // > [!danger] Hazards
		if itemsIn(inner) > 0 && (areObstacles || hasKnownTitle) {
			copy(quote, inner)
		}
	}
	return lines
}

func (e entry) isItemOrRow() bool { return e.marked || e.InTable() }

func itemsIn(lines []text.Line) int {
	return count(withoutRolls(entriesOf(lines)), entry.isItemOrRow)
}

// unquoted gives the lines of a quote without their marks. A callout's title becomes a heading.
func unquoted(quote []text.Line) []text.Line {
	var lines []text.Line
	for _, line := range quote {
		inner := quoteMarks.ReplaceAllString(line.Text, "")
		lines = append(lines, text.Line{
			Number: line.Number,
			Raw:    quoteMarks.ReplaceAllString(line.Raw, ""),
			Text:   strings.TrimSpace(callout.ReplaceAllString(inner, "### ")),
		})
	}
	text.Classify(lines)
	return lines
}
