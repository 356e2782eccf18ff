package terrain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// An entry is a line that is neither a heading nor an aside.
type entry struct {
	text.Line
	sentence string
	disaster string
	marked   bool // by a bullet or a number
	afterGap bool
	under    role // of the heading above it
}

// readList reads a sentence from each line or, where lines have bullets or
// numbers, from each of those.
func (r *reader) readList(entries []entry) error {
	entries = withoutNumbers(entries)
	// One line of a plain list may happen to begin with a bullet or a number.
	marked := len(slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.marked }))
	onlyItems := marked > 1 || marked == 1 && len(entries) <= 2
	if !onlyItems && hasTitle(entries) {
		entries = entries[1:]
	}
	var items []entry
	inItem := false
	for i, e := range entries {
		last := &entry{}
		if len(items) > 0 {
			last = &items[len(items)-1]
		}
		inItem = inItem && (!e.afterGap || last.sentence == "")
		failure := failureLabel.FindStringSubmatch(e.sentence)
		belongsAbove := e.Indent() > last.Indent() || last.marked && !e.marked
		switch {
		case failure != nil && len(items) > 0 && (belongsAbove || failure[1] != ""):
			last.disaster = strings.TrimSpace(last.disaster + " " + failure[2])
		case e.marked || !onlyItems:
			inItem = !introduces(entries[i:])
			if !inItem {
				continue
			}
			items = append(items, e)
		case !inItem || isBold(e.Line) && last.sentence != "":
			inItem = false
			continue
		case e.Indent() > 0 || beginsLower(e.sentence) || last.sentence == "":
			last.sentence = strings.TrimSpace(last.sentence + " " + e.sentence)
		default:
			return text.ErrorAt(e.Number,
				"%.40q has no number or bullet like the lines above: give it one, or indent it", e.sentence)
		}
		r.taken[e.Number] = true
	}
	for _, item := range items {
		r.add(item.under, resolve.Scene{Text: item.sentence, Disaster: item.disaster})
	}
	return nil
}

// introduces reports whether the first line is only such as "Animals:", and heads the next ones.
func introduces(entries []entry) bool {
	e := entries[0]
	if len(entries) < 2 || !strings.HasSuffix(e.sentence, ":") || strings.Contains(e.sentence, ". ") {
		return false
	}
	hasNested := isBulleted(e.Line) && entries[1].Indent() > e.Indent()
	return !e.marked || hasNested
}

func entriesOf(lines []text.Line) (entries []entry) {
	under, afterGap := obstacleText, true
	boldTitle := slices.ContainsFunc(lines[:min(1, len(lines))], isBold)
	for i, line := range lines {
		item := line.Text // a number stays for withoutNumbers, which takes off only one
		if isBulleted(line) || line.Kind == text.Heading {
			item = line.Content
		}
		if cell, ok := between(item, `"`); ok && strings.Contains(cell, ",") { // CSV, saved under some other name
			item = cell
		}
		sentence := text.Plain(item)
		isLabel := line.Kind == text.Prose && (isBold(line) || strings.HasSuffix(sentence, ":")) &&
			roleOf(sentence) != otherText
		if isLabel || isHeading(lines, i, boldTitle) {
			under = roleOf(sentence)
		} else if !isAside(line) && (sentence != "" || line.Kind != text.Prose) {
			entries = append(entries, entry{line, sentence, "", line.Kind == text.Item, afterGap, under})
		}
		afterGap = isAside(line) || isLabel
	}
	return entries
}

func isBulleted(line text.Line) bool { return line.Kind == text.Item && !text.IsDigits(line.Text[:1]) }

// isHeading takes in a line that is underlined, or all in bold. But bold may only stress an entry: as
// it does next to another such line, at the end, or in mid-paragraph where the file does not begin with it.
func isHeading(lines []text.Line, i int, boldTitle bool) bool {
	if lines[i].Kind != text.Prose {
		return lines[i].Kind == text.Heading
	}
	standsFree := i == 0 || lines[i-1].Kind == text.Blank
	above, below := neighbour(lines, i, -1), neighbour(lines, i, 1)
	underlined := standsFree && below.Kind == text.Rule && below.Number == lines[i].Number+1
	isPlaced := standsFree || boldTitle || above.Kind != text.Prose || below.Kind == text.Item
	return underlined || isBold(lines[i]) && isPlaced && !isBold(above) && !isBold(below) && below.Kind != text.Blank
}

// neighbour is the nearest line with text, a step up or down.
func neighbour(lines []text.Line, i, step int) text.Line {
	for i += step; 0 <= i && i < len(lines); i += step {
		if lines[i].Kind != text.Blank {
			return lines[i]
		}
	}
	return text.Line{}
}

func isBold(line text.Line) bool {
	inner, ok := between(line.Text, "**")
	return ok && !endsSentence(inner)
}

func beginsLower(sentence string) bool {
	first, _ := utf8.DecodeRuneInString(sentence)
	return unicode.IsLower(first)
}

// between is what a mark at each end of a line encloses, if it has just those two.
func between(line, mark string) (inner string, ok bool) {
	inner, opens := strings.CutPrefix(line, mark)
	inner, closes := strings.CutSuffix(inner, mark)
	return inner, opens && closes && !strings.Contains(inner, mark)
}

// hasTitle reports whether the first line of a plain list differs from the rest as a title would.
func hasTitle(entries []entry) bool {
	if len(entries) < 2 || endsSentence(entries[0].sentence) {
		return false
	}
	first, rest := entries[0].sentence, entries[1:]
	setOff := rest[0].afterGap && len(rest) > 1 && !rest[1].afterGap
	isFragment := func(e entry) bool { return !endsSentence(e.sentence) }
	beforeSentences := len(rest) > 1 && !slices.ContainsFunc(rest, isFragment)
	inBrackets, isClosed := strings.CutSuffix(first[strings.LastIndexByte(first, '(')+1:], ")")
	namesDie := isClosed && isRoll(inBrackets) // as in "Hazards (d6)"
	return setOff || beforeSentences || roleOf(first) != otherText || namesDie
}

func endsSentence(sentence string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(sentence, `"'”’`))
	return strings.ContainsRune(".!?…", last)
}
