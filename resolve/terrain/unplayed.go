package terrain

import (
	"strings"

	"skirmish/resolve/internal/text"
)

// passOver lists some text as not played.
func (r *reader) passOver(remark string) {
	if remark = text.Tidy(remark); remark != "" && text.Printable(remark) {
		r.Unplayed = append(r.Unplayed, remark)
	}
}

// listTheRest keeps the lines that were not taken, the first as the title if it can be one.
// It knows the marks of a printed terrain, so that one loads as it was.
func (r *reader) listTheRest(lines []text.Line) {
	isFirst := true
	for _, line := range lines {
		if !hasWords(line.Text) || isInPreamble(line) {
			continue
		}
		title, canBeTitle := asTitle(line)
		switch {
		case r.taken[line.Number]: // - Deep mud.
		case headsDisastersOrBlocks(line): // "## Disasters" shows in how its list is played.
		case isFirst && canBeTitle: // # The swamp
			r.Title = title
		default: // From my old notes.
			r.passOver(strings.TrimPrefix(line.Text, unplayedMark))
		}
		isFirst = false
	}
}

func isInPreamble(line text.Line) bool {
	return strings.Contains("\n"+preamble, "\n"+line.Text+"\n")
}

// asTitle gives the words of a heading or a plain line. No other line can be a title.
func asTitle(line text.Line) (title string, ok bool) {
	if line.Kind != text.Heading && line.Kind != text.Prose {
		return "", false
	}
	title, isPrinted := strings.CutPrefix(line.Text, titleMark)
	if !isPrinted {
		title = strings.Trim(line.Text, "#*,; ")
	}
	return title, text.Printable(title)
}

func headsDisastersOrBlocks(line text.Line) bool {
	words, _ := asTitle(line)
	return !strings.HasPrefix(line.Text, titleMark) && roleOf(words).isDisasterOrBlock()
}
