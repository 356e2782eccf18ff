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

// parseList reads a sentence from each line or, where lines have bullets or
// numbers, from each of those.
func parseList(lines []text.Line) (ground Terrain, err error) {
	entries := withoutNumbers(entriesOf(lines))
	marked := 0
	for _, e := range entries {
		if e.marked {
			marked++
		}
	}
	if marked > 1 || marked == 1 && len(entries) <= 2 {
		entries, err = onlyItems(entries)
	} else if hasTitle(entries) {
		entries = entries[1:]
	}
	for _, e := range entries {
		switch scene := (Scene{Text: e.sentence}); {
		case e.sentence == "" || strings.HasSuffix(e.sentence, ":"):
		case e.blocks:
			ground.Blocks = append(ground.Blocks, scene)
		default:
			ground.Obstacles = append(ground.Obstacles, scene)
		}
	}
	return ground, err
}

func entriesOf(lines []text.Line) (entries []entry) {
	blocks := false
	for i, line := range lines {
		item, bulleted := text.CutBullet(line.Text)
		if bulleted && unicode.IsDigit(rune(line.Text[0])) {
			item = line.Text // for withoutNumbers, which takes off only one
		}
		underlined := i+1 < len(lines) && text.IsRule(lines[i+1].Text) && (i == 0 || lines[i-1].Text == "")
		allBold := strings.HasPrefix(item, "**") && strings.HasSuffix(item, "**") && strings.Count(item, "**") == 2 && !endsSentence(item[:len(item)-2])
		if isComment(line.Text) || !bulleted && (underlined || allBold) {
			blocks = text.Term(strings.Trim(line.Text, "#*: ")) == blocked
		} else if !isAside(line.Text) {
			if inner := strings.TrimSuffix(strings.TrimPrefix(item, `"`), `"`); len(inner) == len(item)-2 && strings.Contains(inner, ",") && !strings.Contains(inner, `"`) {
				item = inner // a cell of CSV, under some other file name
			}
			entries = append(entries, entry{line, stripMarkup(item), bulleted, i == 0 || isAside(lines[i-1].Text), blocks})
		}
	}
	return entries
}

// rollPrefix finds a number or a range, the punctuation after it, and the rest.
var rollPrefix = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[(\[]?(\d{1,3})(?:(?: ?\p{Pd} ?| to |\.\.)(\d{1,3})|\+)?(?:([.):\]]+ | ?[\p{Pd},;|:=] )(.*)|([.):\]]+)(\D.*|$)| (.*))$`)
})

// withoutNumbers takes off the rolls that number the lines. A number with only a
// space after it is one if it counts on from the line before: "2 herons" does not.
func withoutNumbers(entries []entry) []entry {
	numbered, count, next := slices.Clone(entries), 0, 1
	if n := len(entries); n >= 11 && strings.HasPrefix(entries[n-11].sentence, "2 ") && strings.HasPrefix(entries[n-1].sentence, "12 ") { // 2d6
		next = 2
	}
	for i, e := range entries {
		found := rollPrefix().FindStringSubmatch(e.sentence)
		if found == nil {
			continue
		}
		low, _ := strconv.Atoi(found[1])
		high, _ := strconv.Atoi(cmp.Or(found[2], found[1]))
		if punctuated := found[3]+found[5] != ""; punctuated || found[2] != "" || cmp.Or(low, 100) == next || low == 1 {
			numbered[i].sentence, numbered[i].marked, next = found[4]+found[6]+found[7], true, high+1
			if count++; punctuated {
				count++ // one is enough to be sure of
			}
		}
	}
	if count < 2 {
		return entries
	}
	return numbered
}

// onlyItems joins an item's wrapped lines, and drops the prose around the list.
func onlyItems(entries []entry) (items []entry, err error) {
	inItem := false
	for _, e := range entries {
		first, _ := utf8.DecodeRuneInString(e.sentence)
		switch inItem = e.marked || inItem && !e.afterGap; {
		case e.marked:
			items = append(items, e)
		case !inItem:
		case e.Raw[0] == ' ' || e.Raw[0] == '\t' || unicode.IsLower(first):
			items[len(items)-1].sentence = strings.TrimSpace(items[len(items)-1].sentence + " " + e.sentence)
		default:
			return nil, errorAt(e.Number, fmt.Sprintf("%.40q has no number or bullet like the lines above: give it one, or indent it", e.sentence))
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
	return setOff || roleOf(first) != otherText || strings.HasSuffix(first, ")") && isRoll(first[strings.LastIndexByte(first, '(')+1:len(first)-1]) ||
		len(rest) > 1 && !slices.ContainsFunc(rest, func(e entry) bool { return !endsSentence(e.sentence) })
}

func endsSentence(sentence string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(sentence, `"'”’`))
	return strings.ContainsRune(".!?…", last)
}
