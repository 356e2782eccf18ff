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
	// All of a page stands under its title, so "# Notes" on the first line heads no legend.
	isTitle := line.Level == 1 && line.Number == 1
	if !isTitle && isLegendLabel(words) {
		next.role = legendText
	}
	for next.parent.depth() >= next.depth() {
		next.parent = next.parent.parent
	}
	isUnknown := next.role == otherText && line.Kind == text.Heading
	if isUnknown && next.parent.role.isDisasterOrBlock() {
		next.role = next.parent.role
	}
	return next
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
		// Where the next line has the same rule under it, the rules only part the entries.
		isParted := i+3 < len(lines) && lines[i+3].Text == below.Text
		return !isParted && !strings.HasSuffix(line.Text, ".")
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
