package notes

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A mark is a line "<!-- skirmish:VERSION CHECKSUM JSON -->", which a Markdown viewer hides.
const (
	opening = "<!-- skirmish:"
	version = "1"
	closing = "-->"

	// beganField is in every mark, so it identifies one that has lost its opening.
	beganField = `"began":{"round":`

	maxMarkBytes = 1 << 20
)

// Comment is the mark as it stands in the notes. It is all ASCII, so that no editor
// or encoding changes it, and nothing in it can end the comment.
func (m *Mark) Comment() string {
	// A mark has only strings and numbers, so this cannot fail. It escapes < and >.
	data, _ := json.Marshal(m)
	var ascii []byte
	for _, unit := range utf16.Encode([]rune(string(data))) {
		// A per cent sign is escaped too, since it begins Obsidian's own comments.
		if unit < utf8.RuneSelf && unit != '%' {
			ascii = append(ascii, byte(unit))
		} else {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	// An editor that wraps the line may make one space of two.
	ascii = bytes.ReplaceAll(ascii, []byte("  "), []byte(`\u0020\u0020`))
	return fmt.Sprintf("%s%s %s %s %s\n", opening, version, checksum(ascii), ascii, closing)
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:4])
}

// EscapeMarks keeps other text in the notes from being taken for a mark.
func EscapeMarks(note string) string {
	note = markHead.ReplaceAllString(note, "skirmish: $1")
	spacedField := strings.Replace(beganField, ":", ": ", 1)
	return strings.NewReplacer(opening, opening+" ", beganField, spacedField).Replace(note)
}

var errDamaged = errors.New("this mark is damaged: undo the edit, or delete the mark\n" +
	"an editor can do that by making its dashes and quotes typographic")

// markStart finds the opening and the version, even if an editor has wrapped the line
// between their words.
var markStart = regexp.MustCompile(`<!--(?: |[ \t]*\n[ \t>]*)skirmish:(\d+)(?:\s|$)`)

// marksIn finds the marks in the text of a notes file, those that are damaged too.
// An editor may have joined their lines to others, or wrapped them at spaces.
func marksIn(notes string) (marks []stored) {
	line, counted := 1, 0
	add := func(at int, data string, err error) {
		line += strings.Count(notes[counted:at], "\n")
		counted = at
		marks = append(marks, stored{line: line, data: []byte(data), err: err})
	}
	addRemains := func(from, to int) {
		for _, at := range remainsOfMarks(notes[from:to]) {
			rest := notes[from+at : to]
			add(from+at, rest[:min(len(rest), seedWithin)], errDamaged)
		}
	}

	done := 0
	starts := markStart.FindAllStringSubmatchIndex(notes, -1)
	for i, start := range starts {
		addRemains(done, start[0])
		limit := len(notes)
		if i+1 < len(starts) {
			limit = starts[i+1][0]
		}
		body, after, closed := strings.Cut(notes[start[3]:limit], closing)
		sum, data, _ := strings.Cut(unwrap(body), " ")
		switch found := notes[start[2]:start[3]]; {
		case found != version:
			const tooNew = "this mark is of version %.9s, which needs a later release of skirmish"
			add(start[0], data, fmt.Errorf(tooNew, found))
		case !closed || len(data) > maxMarkBytes || sum != checksum([]byte(data)):
			add(start[0], data, errDamaged)
		default:
			add(start[0], data, nil)
		}
		done = limit - len(after)
	}
	addRemains(done, len(notes))
	return marks
}

// unwrap turns each line break back into a space. It drops the indentation and
// the signs of a block quote that an editor may have put round it.
func unwrap(wrapped string) string {
	lines := strings.Split(wrapped, "\n")
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t>")
	}
	return strings.TrimSpace(strings.Join(lines, " "))
}

// markHead is the part of a mark that is left when an editor makes its dashes and
// quotes typographic.
var markHead = regexp.MustCompile(`skirmish:(\d+[\s\x{a0}>]+[0-9a-f]{8}\b)`)

// remainsOfMarks looks in the text between marks for those whose openings
// are changed or cut off. It gives an offset on the line of each, in order.
func remainsOfMarks(between string) (offsets []int) {
	for _, head := range markHead.FindAllStringIndex(between, -1) {
		offsets = append(offsets, head[0])
	}
	at := 0
	for line := range strings.Lines(between) {
		trimmed := strings.TrimSpace(line)
		isCutOff := len(trimmed) > len("<!-- s") && strings.HasPrefix(opening, trimmed)
		if isCutOff || strings.Contains(line, beganField) {
			offsets = append(offsets, at)
		}
		at += len(line)
	}
	slices.Sort(offsets)
	return offsets
}

// seedField finds the seed, which is a mark's first field, in plain or typographic quotes.
var seedField = regexp.MustCompile(`seed["“”]:["“”]([^"“”]*)["“”]`)

// seedWithin is how many bytes of a damaged mark are searched for its seed.
const seedWithin = 200

// legibleSeed is the seed of a damaged mark, or empty if that cannot be made out.
func legibleSeed(data []byte) (seed resolve.Seed) {
	if found := seedField.FindSubmatch(data); found != nil {
		// After an error the seed is still empty.
		_ = json.Unmarshal(fmt.Appendf(nil, `"%s"`, found[1]), &seed)
	}
	return seed
}

// decode checks all that a recap relies on, since anyone can write a mark with its checksum.
func decode(data []byte) (m Mark, err error) {
	if json.Unmarshal(data, &m) != nil || !m.isSound() {
		return Mark{}, errDamaged
	}
	return m, nil
}

// isSound reports whether the mark's texts are printable, its numbers are small,
// and every side and unit that it names is there.
func (m *Mark) isSound() bool {
	const largest = 1000
	isSmall := func(n int) bool { return 0 <= n && n <= largest }
	if !all(m.texts(), text.Printable) || !all(m.numbers(), isSmall) {
		return false
	}
	if !all(m.namedSides(), m.hasSide) || !all(m.namedUnits(), m.hasUnit) {
		return false
	}
	return all(m.Sides, Side.isSound) && m.goesOnOrEnds()
}

// texts lists the free text of the mark that a recap may print.
func (m *Mark) texts() []string {
	texts := slices.Concat(m.Say, m.Next, m.Look, []string{string(m.Seed), string(m.Wanted.Trait)})
	for _, example := range m.Wanted.Examples {
		texts = append(texts, example.Value)
	}
	for _, card := range m.Cards {
		texts = append(texts, card.Scene, card.Obstacle)
	}
	for _, turn := range m.Turns {
		texts = append(texts, turn.Mishap)
	}
	return texts
}

// numbers lists what must be small and not negative. A difference is listed
// where one number must not exceed another.
func (m *Mark) numbers() []int {
	numbers := []int{m.Began.Round - 1, m.Rounds}
	for _, hits := range m.allHits() {
		numbers = append(numbers, hits.Count, hits.Out, hits.Wounds, hits.Soaked, hits.Shook)
	}
	for _, side := range m.Sides {
		numbers = append(numbers, side.Behind)
		for _, u := range side.Units {
			numbers = append(numbers, u.Count, u.Out, u.Count-u.Out)
			numbers = append(numbers, u.Shaken, u.Wounds, u.Pending.Wounds)
			numbers = append(numbers, int(u.Kind), int(Player-u.Kind))
			numbers = slices.Concat(numbers, u.Aftermath[:], u.PendingHits, u.Landed)
			numbers = append(numbers, u.Fatigue, fight.Exhausted-u.Fatigue, u.HoldsIn)
			for _, mod := range u.Mods {
				numbers = append(numbers, max(mod.Value, -mod.Value), mod.Round)
			}
		}
	}
	return numbers
}

func (m *Mark) namedSides() []int {
	sides := slices.Clone(m.Wanted.Sides)
	for _, example := range m.Wanted.Examples {
		sides = append(sides, example.Side)
	}
	return sides
}

func (m *Mark) namedUnits() []Place {
	places := slices.Concat(m.Wanted.Hit, m.Wanted.Shaken, m.Wanted.Shooter, m.Wanted.ByHand, m.Wanted.Target)
	for _, hits := range m.allHits() {
		places = append(places, hits.On)
	}
	return append(places, m.targets()...)
}

func (m *Mark) hasSide(side int) bool { return 0 <= side && side < len(m.Sides) }

func (m *Mark) hasUnit(at Place) bool {
	return m.hasSide(at.Side) && 0 <= at.Unit && at.Unit < len(m.Sides[at.Side].Units)
}

// goesOnOrEnds reports whether the mark is of a fight within the limits, and has
// either a next command or a known ending.
func (m *Mark) goesOnOrEnds() bool {
	if len(m.Sides) == 0 || len(m.Sides) > resolve.MaxSides || m.Began.Round > resolve.MaxRounds {
		return false
	}
	if m.End == nil {
		return len(m.Next) > 0 && m.Wanted.Trait != ""
	}
	return m.End.isKnown() && len(m.Next) == 0
}

func (e End) isKnown() bool {
	_, known := language.English.Language().Endings[e.Reason]
	return known
}

func (s Side) isSound() bool {
	switch s.Gone {
	case "", resolve.Beaten, resolve.Retreats, resolve.Left:
		return len(s.Units) <= fight.MaxUnits
	}
	return false
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

// targets lists the units that the aims of the mark name.
func (m *Mark) targets() (targets []Place) {
	add := func(aim Aim) {
		if aim.Target != nil {
			targets = append(targets, *aim.Target)
		}
	}
	for _, side := range m.Sides {
		add(side.Aim)
		for _, unit := range side.Units {
			add(unit.Aim)
		}
	}
	return targets
}
