package terrain

import (
	"strings"

	"skirmish/resolve/internal/text"
)

// An entry is a line that may be played, since it is neither a heading nor an aside.
type entry struct {
	text.Line
	pair              // its label and value, if it has them
	lines    []int    // its own number, and those of any lines that were joined to it
	indent   int      // how far in it begins
	sentence string   // its text, without markup
	marked   bool     // it has a bullet or a roll
	afterGap bool     // a blank line, a heading or a remark stands above it
	isListed bool     // it is a detail or the like, which is not played
	heading  *heading // the nearest one above it
}

func (e entry) isMarked() bool { return e.marked }

func (e entry) isSentence() bool { return endsSentence(e.sentence) }

// hasRoll holds once [withoutRolls] has found one.
func (e entry) hasRoll() bool { return e.marked && !isBulleted(e.Line) }

func (e entry) isFailure() bool {
	_, ok := failureOf(e.sentence)
	return ok
}

// mayBeWrapped reports whether an entry reads as the rest of the line above it.
func (e entry) mayBeWrapped() bool { return !e.marked && !e.afterGap && beginsLower(e.sentence) }

// namesGroup reports whether an entry such as "Animals:" or "Hazards" names those nested in it.
func (e entry) namesGroup() bool {
	return strings.HasSuffix(e.sentence, ":") || roleOf(e.sentence) != otherText
}

// entriesOf says which lines are headings, and gives the lines under them.
func entriesOf(lines []text.Line) []entry {
	var entries []entry
	current := &heading{role: obstacleText}
	afterGap := true
	for i, line := range lines {
		sentence := sentenceOf(line)
		isLabel := isKnownLabel(line, sentence)
		switch {
		case isLabel || isHeading(lines, i): // "Disasters:" or "## By night"
			current = current.next(line, sentence)
		case isAside(line): // > A remark.
		case !line.InTable() && sentence == "": // ![a map](map.png)
		default:
			entries = append(entries, entry{
				Line:     line,
				pair:     pairOf(sentence),
				lines:    []int{line.Number},
				indent:   line.Indent(),
				sentence: sentence,
				marked:   line.Kind == text.Item,
				afterGap: afterGap,
				heading:  current,
			})
		}
		afterGap = isAside(line) || isLabel
	}
	return entries
}

// sentenceOf is a line without its markup or its bullet. A number stays for [withoutRolls],
// which takes off only one: "1. 2 wolves" keeps its count.
func sentenceOf(line text.Line) string {
	if line.InTable() { // Its cells are read one by one.
		return ""
	}
	sentence := line.Text
	if isBulleted(line) || line.Kind == text.Heading {
		sentence = line.Content
	}
	// A spreadsheet puts quotes round a cell that has a comma, even in a file of one column.
	if cell, ok := between(sentence, `"`); ok && strings.Contains(cell, ",") {
		sentence = cell
	}
	return plain(sentence)
}

func isBulleted(line text.Line) bool {
	return line.Kind == text.Item && !text.IsDigits(line.Text[:1])
}

// isAside reports whether a line is one that no kind of file reads out.
func isAside(line text.Line) bool {
	switch {
	case line.Kind == text.Rule || !line.InTable() && !hasWords(line.Text): // ..........
		return true
	case line.InTable() && isHeadOfRolls(line): // # | Hazard
		return false
	case strings.ContainsAny(line.Text[:1], "#>"): // a heading or a remark
		return true
	case strings.HasPrefix(line.Text, "```"): // the fence round some code
		return true
	default: // a comment that is never closed
		return strings.HasPrefix(strings.TrimSpace(line.Raw), "<!--")
	}
}
