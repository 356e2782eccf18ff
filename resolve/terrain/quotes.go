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
	page := quotedPage{
		hasOwnList: slices.ContainsFunc(outside, entry.isItemOrRow),
		ownLines:   len(outside),
	}
	for _, quote := range quotes {
		page.quotedItems += itemsIn(unquoted(quote))
	}
	for _, quote := range quotes {
		if inner := unquoted(quote); page.plays(inner) {
			copy(quote, inner)
		}
	}
	return lines
}

// A quotedPage is what stands inside and outside the quotes of a file.
type quotedPage struct {
	hasOwnList  bool // it has a list or a table outside them
	ownLines    int  // how many entries it has outside them
	quotedItems int  // how many items and rows it has inside them
}

// plays says whether a quote is read like the rest of the page.
func (p quotedPage) plays(quote []text.Line) bool {
	title := sentenceOf(quote[0])
	switch {
	case itemsIn(quote) == 0: // > A remark.
		return false
	case namesObstacles(title) || roleOf(title).isDisasterOrBlock(): // > [!danger] Hazards
		return true
	case p.hasOwnList: // "> - Wolves" is a remark on the list above it.
		return false
	default: // Beside plain lines, the obstacles are whichever there are more of.
		return p.quotedItems >= p.ownLines
	}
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
