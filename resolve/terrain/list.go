package terrain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// An entry is a line of a list that is not an aside.
type entry struct {
	text.Line
	sentence string
	marked   bool // by a bullet or a number
	afterGap bool
	blocks   bool // it is under a heading "Blocked"
}

// readList reads a sentence from each line or, where lines have bullets or
// numbers, from each of those.
func (r *reader) readList(lines []text.Line) (err error) {
	entries := withoutNumbers(entriesOf(lines))
	if isMarkedList(entries) {
		entries, err = onlyItems(entries)
	} else if hasTitle(entries) {
		entries = entries[1:]
	}
	for _, e := range entries {
		switch {
		case e.sentence == "" || strings.HasSuffix(e.sentence, ":"):
		case e.blocks:
			r.Blocks = append(r.Blocks, Scene{Text: e.sentence})
		default:
			r.Obstacles = append(r.Obstacles, Scene{Text: e.sentence})
		}
		if e.Nested && r.nested.Number == 0 {
			r.nested = e.Line
		}
	}
	return err
}

// isMarkedList tells a list with bullets or numbers from plain lines, one of which may happen to have one.
func isMarkedList(entries []entry) bool {
	marked := 0
	for _, e := range entries {
		if e.marked {
			marked++
		}
	}
	return marked > 1 || marked == 1 && len(entries) <= 2
}

func entriesOf(lines []text.Line) (entries []entry) {
	blocks := false
	for i, line := range lines {
		if isHeading(lines, i) {
			blocks = text.Term(strings.Trim(line.Text, "#*: ")) == blocked
			continue
		}
		if isAside(line) {
			continue
		}
		item := line.Text // a number stays for withoutNumbers, which takes off only one
		if isBulleted(line) {
			item = line.Content
		}
		afterGap := i == 0 || isAside(lines[i-1])
		entries = append(entries, entry{line, text.Plain(unquoted(item)), line.Kind == text.Item, afterGap, blocks})
	}
	return entries
}

func isBulleted(line text.Line) bool { return line.Kind == text.Item && !text.IsDigits(line.Text[:1]) }

// isHeading takes in a line that is underlined, or all in bold.
func isHeading(lines []text.Line, i int) bool {
	if lines[i].Kind == text.Heading || lines[i].Kind == text.Item {
		return lines[i].Kind == text.Heading
	}
	standsFree := i == 0 || lines[i-1].Kind == text.Blank
	underlined := standsFree && i+1 < len(lines) && lines[i+1].Kind == text.Rule
	bold, isBold := between(lines[i].Text, "**")
	return underlined || isBold && !endsSentence(bold)
}

// unquoted takes the quotes off a cell of CSV that is saved under some other file name.
func unquoted(item string) string {
	if cell, ok := between(item, `"`); ok && strings.Contains(cell, ",") {
		return cell
	}
	return item
}

// between is what a mark at each end of a line encloses, if it has just those two.
func between(line, mark string) (inner string, ok bool) {
	inner, opens := strings.CutPrefix(line, mark)
	inner, closes := strings.CutSuffix(inner, mark)
	return inner, opens && closes && !strings.Contains(inner, mark)
}

// rollPrefix finds a number or a range, any punctuation after it, and the rest.
var rollPrefix = sync.OnceValue(func() *regexp.Regexp {
	const (
		roll       = `^[(\[]?(\d{1,3})(?:(?: ?\p{Pd} ?| to |\.\.)(\d{1,3})|\+)?`
		punctuated = `([.):\]]+ | ?[\p{Pd},;|:=] )(.*)|([.):\]]+)(\D.*|$)`
	)
	return regexp.MustCompile(roll + `(?:` + punctuated + `| (.*))$`)
})

// withoutNumbers takes off the rolls that number the lines. A number with only a
// space after it is one if it counts on from the line before: "2 herons" does not.
// Once two such have counted on, the next may skip.
func withoutNumbers(entries []entry) []entry {
	numbered, next := slices.Clone(entries), firstRoll(entries)
	bare, sure := 0, false
	for i, e := range entries {
		found := rollPrefix().FindStringSubmatch(e.sentence)
		if found == nil {
			continue
		}
		low, _ := strconv.Atoi(found[1])
		high, _ := strconv.Atoi(cmp.Or(found[2], found[1]))
		punctuated, isRange := found[3]+found[5] != "", found[2] != ""
		countsOn := low == 1 || cmp.Or(low, 100) == next
		skips := bare >= 2 && low > next && e.Indent() == entries[i-1].Indent() && e.afterGap == entries[1].afterGap
		if !punctuated && !isRange && !countsOn && !skips {
			continue
		}
		numbered[i].sentence, numbered[i].marked, next = found[4]+found[6]+found[7], true, high+1
		if punctuated {
			sure = true
		} else {
			bare++
		}
	}
	if sure || bare >= 2 {
		return numbered
	}
	return entries
}

// firstRoll is 2 for a list that ends as a table for 2d6 does, and else 1.
func firstRoll(entries []entry) int {
	begins := func(fromEnd int, roll string) bool {
		return len(entries) >= fromEnd && strings.HasPrefix(entries[len(entries)-fromEnd].sentence, roll)
	}
	if begins(11, "2 ") && begins(1, "12 ") {
		return 2
	}
	return 1
}

// onlyItems joins an item's wrapped lines, and drops the prose around the list.
func onlyItems(entries []entry) (items []entry, err error) {
	inItem := false
	for _, e := range entries {
		first, _ := utf8.DecodeRuneInString(e.sentence)
		inItem = e.marked || inItem && !e.afterGap
		switch {
		case e.marked:
			items = append(items, e)
		case !inItem:
		case e.Indent() > 0 || unicode.IsLower(first):
			items[len(items)-1].sentence = strings.TrimSpace(items[len(items)-1].sentence + " " + e.sentence)
		default:
			return nil, text.ErrorAt(e.Number, fmt.Sprintf(
				"%.40q has no number or bullet like the lines above: give it one, or indent it", e.sentence))
		}
	}
	return items, nil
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
	return setOff || beforeSentences || roleOf(first) != otherText || endsInDie(first)
}

// endsInDie reports whether a title is such as "Hazards (d6)".
func endsInDie(title string) bool {
	inner, closed := strings.CutSuffix(title[strings.LastIndexByte(title, '(')+1:], ")")
	return closed && isRoll(inner)
}

func endsSentence(sentence string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(sentence, `"'”’`))
	return strings.ContainsRune(".!?…", last)
}
