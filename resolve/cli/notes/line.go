package notes

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A mark is a line "<!-- skirmish:VERSION CHECKSUM JSON -->", which a Markdown viewer does not show.
const (
	opening = "<!-- skirmish:"
	version = "1"
	closing = " -->"

	// telltale is in every mark, and shows one that has lost its opening.
	telltale = `"began":{"round":`

	maxMarkBytes = 1 << 20
)

// Line is the mark as it stands in the notes. It is all ASCII, so that no editor
// or encoding changes it, and nothing in it can end the comment.
func (m *Mark) Line() string {
	data, _ := json.Marshal(m) // it has only strings and numbers, and escapes < and >
	var ascii []byte
	for _, unit := range utf16.Encode([]rune(string(data))) {
		if unit < utf8.RuneSelf && unit != '%' { // which begins Obsidian's own comments
			ascii = append(ascii, byte(unit))
		} else {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	return fmt.Sprintf("%s%s %s %s%s\n", opening, version, checksum(ascii), ascii, closing)
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:4])
}

// Defuse keeps other text in the notes from being taken for a mark.
func Defuse(note string) string {
	return strings.NewReplacer(opening, opening+" ", telltale, strings.Replace(telltale, ":", ": ", 1)).Replace(note)
}

var errDamaged = errors.New("this mark is damaged: undo the edit, or delete its line")

// marksIn finds the marks in the text of a notes file.
func marksIn(notes string) (marks []stored, err error) {
	for i, line := range strings.Split(notes, "\n") {
		found, err := marksOnLine([]byte(line))
		if err != nil {
			return nil, text.LineError{Line: i + 1, Err: err}
		}
		for _, data := range found {
			marks = append(marks, stored{line: i + 1, data: data})
		}
	}
	return marks, nil
}

// marksOnLine gives the JSON of the marks on a line, which an editor may have joined to others.
func marksOnLine(line []byte) (marks [][]byte, err error) {
	for {
		before, rest, found := bytes.Cut(line, []byte(opening))
		if bytes.Contains(before, []byte(telltale)) || isCutOff(bytes.TrimSpace(line)) {
			return nil, errDamaged
		}
		if !found {
			return marks, nil
		}
		fields := bytes.SplitN(rest, []byte(" "), 3)
		if !text.IsDigits(string(fields[0])) { // the GM's own words
			line = rest
			continue
		}
		if string(fields[0]) != version {
			return nil, fmt.Errorf("this mark is of version %.9s, which needs a later release of skirmish", fields[0])
		}
		data, after, closed := bytes.Cut(fields[len(fields)-1], []byte(closing))
		if len(fields) < 3 || !closed || len(data) > maxMarkBytes || string(fields[1]) != checksum(data) {
			return nil, errDamaged
		}
		marks, line = append(marks, data), after
	}
}

// isCutOff reports whether a line is the start of an opening, and no more.
func isCutOff(line []byte) bool {
	return len(line) > len("<!-- s") && bytes.HasPrefix([]byte(opening), line)
}

// decode checks all that a recap relies on, since anyone can write a mark with its checksum.
func decode(data []byte) (m Mark, err error) {
	if json.Unmarshal(data, &m) != nil || !m.isSound() {
		return Mark{}, errDamaged
	}
	return m, nil
}

// isSound holds if the mark's texts are printable, its numbers are small,
// and every side and unit that it names is there.
func (m *Mark) isSound() bool {
	texts := slices.Concat(m.Say, m.Next, []string{string(m.Seed), string(m.Wanted.Trait)})
	sides := slices.Clone(m.Wanted.Sides)
	places := slices.Concat(m.Wanted.Hit, m.Wanted.Shaken, m.Wanted.Shooter)
	numbers := []int{m.Began.Round - 1, m.Rounds}
	for _, example := range m.Wanted.Examples {
		sides, texts = append(sides, example.Side), append(texts, example.Value)
	}
	for _, turn := range m.Turns {
		for _, hits := range turn.Hits {
			places, numbers = append(places, hits.On), append(numbers, hits.Count, hits.Out)
		}
	}
	for _, side := range m.Sides {
		for _, u := range side.Units {
			numbers = append(numbers, u.Count, u.Out, u.Shaken, u.Wounds, int(u.Kind), int(fight.Player-u.Kind))
			numbers = append(numbers, u.Aftermath[:]...)
		}
	}
	const largest = 1000
	hasSide := func(side int) bool { return 0 <= side && side < len(m.Sides) }
	hasUnit := func(at fight.Place) bool {
		return hasSide(at.Side) && 0 <= at.Unit && at.Unit < len(m.Sides[at.Side].Units)
	}
	return all(texts, text.Printable) && all(sides, hasSide) && all(places, hasUnit) && all(m.Sides, Side.isSound) &&
		all(numbers, func(n int) bool { return 0 <= n && n <= largest }) && m.goesOnOrEnds()
}

func (m *Mark) goesOnOrEnds() bool {
	if len(m.Sides) < 2 || len(m.Sides) > resolve.MaxSides || m.Began.Round > resolve.MaxRounds {
		return false
	}
	if m.End == nil {
		return len(m.Next) > 0 && m.Wanted.Trait != ""
	}
	_, known := language.English.Language().Endings[m.End.Reason]
	return known && len(m.Next) == 0
}

func (s Side) isSound() bool {
	isGone := slices.Contains([]resolve.Ending{resolve.Beaten, resolve.Retreats, resolve.Left}, s.Gone)
	return (isGone || s.Gone == "") && len(s.Units) <= fight.MaxUnits
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
