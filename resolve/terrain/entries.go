package terrain

import (
	"math"
	"strings"

	"skirmish/resolve/internal/text"
)

// A heading is a line that heads others. The lines at the top of a file have an empty one.
type heading struct {
	text.Line
	words  string // its text, without markup
	role   role
	parent *heading // the one that it stands under, or nil for the empty one
}

// depth is 2 for ##. A heading in bold or the like lies deeper than any with a #.
func (h *heading) depth() int {
	if h.parent != nil && h.Kind != text.Heading {
		return math.MaxInt
	}
	return h.Level
}

// next makes the heading that follows h. One such as "### Fall" under "## Disasters" has the
// role of that.
func (h *heading) next(line text.Line, words string) *heading {
	next := &heading{Line: line, words: words, role: roleOf(words), parent: h}
	for next.parent.depth() >= next.depth() {
		next.parent = next.parent.parent
	}
	isUnknown := next.role == otherText && line.Kind == text.Heading
	if isUnknown && next.parent.role.isDisasterOrBlock() {
		next.role = next.parent.role
	}
	return next
}

// An entry is a line that may be played, since it is neither a heading nor an aside.
type entry struct {
	text.Line
	lines    []int    // its own number, and those of any lines that were joined to it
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
		case line.Kind == text.Prose && sentence == "": // ![a map](map.png)
		default:
			entries = append(entries, entry{
				Line:     line,
				lines:    []int{line.Number},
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
	sentence := line.Text
	if isBulleted(line) || line.Kind == text.Heading {
		sentence = line.Content
	}
	// A spreadsheet puts quotes round a cell that has a comma, even in a file of one column.
	if cell, ok := between(sentence, `"`); ok && strings.Contains(cell, ",") {
		sentence = cell
	}
	return text.Plain(sentence)
}

func isBulleted(line text.Line) bool {
	return line.Kind == text.Item && !text.IsDigits(line.Text[:1])
}

// isAside reports whether a line is one that no kind of file reads out.
func isAside(line text.Line) bool {
	switch {
	case line.Kind == text.Blank || line.Kind == text.Rule:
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

// isKnownLabel reports whether a line is a word that we know as a heading, with a colon or in
// bold, as in "Disasters:". That is a heading wherever it stands.
func isKnownLabel(line text.Line, sentence string) bool {
	if line.Kind != text.Prose || roleOf(sentence) == otherText {
		return false
	}
	return isBold(line) || strings.HasSuffix(sentence, ":")
}

// isHeading reports whether a line is set as a heading. Bold may also just stress an entry.
func isHeading(lines []text.Line, i int) bool {
	line := lines[i]
	if line.Kind != text.Prose {
		return line.Kind == text.Heading // ## By night
	}
	above, below := neighbour(lines, i, -1), neighbour(lines, i, 1)
	beginsParagraph := i == 0 || lines[i-1].Kind == text.Blank
	isUnderlined := below.Kind == text.Rule && below.Number == line.Number+1
	switch {
	case beginsParagraph && isUnderlined: // "By night" above "========"
		return true
	case !isBold(line): // Deep mud
		return false
	case isBold(above) || isBold(below): // "**Deep mud**" above "**Wolves**"
		return false
	case below.Kind == text.Blank: // The last line of a file has nothing to head.
		return false
	case beginsParagraph: // "**By night**" after a blank line
		return true
	case above.Kind != text.Prose || below.Kind == text.Item: // "**By night**" above "- Bats"
		return true
	default: // Amid plain lines, bold is a heading only in a file that begins with such a one.
		return isBold(lines[0])
	}
}

// neighbour is the nearest line with text, a step up or down. It is blank if there is none.
func neighbour(lines []text.Line, i, step int) text.Line {
	for i += step; 0 <= i && i < len(lines); i += step {
		if lines[i].Kind != text.Blank {
			return lines[i]
		}
	}
	return text.Line{}
}

// isBold reports whether a whole line is in bold, and is no sentence.
func isBold(line text.Line) bool {
	inner, ok := between(line.Text, "**")
	return ok && !endsSentence(inner)
}
