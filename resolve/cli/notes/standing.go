package notes

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

const maxFileBytes = 16 << 20

// Contents are what a notes file has of one fight.
type Contents struct {
	Marks   []Mark // those that stand, in order
	Earlier *Mark  // the last of the fight before, if that is unfinished

	// LastLine is how a file without marks leaves the fight. It is nil if there are Marks.
	LastLine *LastLine
}

// Read reads a notes file for its last fight, or for the last with a seed.
func Read(path string, seed resolve.Seed) (Contents, error) {
	file, err := text.Open(path)
	if err != nil {
		return Contents{}, fmt.Errorf("cannot read the notes: %w", err)
	}
	defer file.Close()
	return read(path, file, seed)
}

func read(path string, file io.Reader, seed resolve.Seed) (Contents, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return Contents{}, fmt.Errorf("%s: %w", path, err)
	}
	if len(data) > maxFileBytes {
		return Contents{}, fmt.Errorf("%s: the notes are too long: 16 MiB at most", path)
	}
	notes := text.Decode(data)
	all := marksIn(notes)
	if len(all) == 0 {
		last, err := lastLineOf(path, notes, seed)
		return Contents{LastLine: last}, err
	}
	for i := range all {
		all[i].readHead()
	}

	chosen := lastFight(all, seed)
	if damaged := damageTo(chosen, all, seed); damaged != nil {
		return Contents{}, fmt.Errorf("%s:%d: %w", path, damaged.line, damaged.err)
	}
	if len(chosen) == 0 {
		return Contents{}, errNoSuchFight(path, seed)
	}
	marks := make([]Mark, len(chosen))
	for i, stored := range chosen {
		if marks[i], err = decode(stored.data); err != nil {
			return Contents{}, fmt.Errorf("%s:%d: %w", path, stored.line, err)
		}
	}
	return Contents{Marks: marks, Earlier: unfinishedBefore(chosen[0], all)}, nil
}

func errNoSuchFight(path string, seed resolve.Seed) error {
	return fmt.Errorf("%s has no fight with the seed %.40q: leave out --seed for the last fight", path, seed)
}

// unfinishedBefore gives the last mark of the fight that was being played when another
// began at start. It is nil if that fight is over, or if its seed would not bring it back.
func unfinishedBefore(start *stored, all []stored) *Mark {
	var seed resolve.Seed
	for i := 0; &all[i] != start; i++ {
		if !all[i].hasSeed(start.Seed) {
			seed = all[i].Seed
		}
	}
	if seed == "" {
		return nil
	}
	earlier := lastFight(all, seed)
	if len(earlier) == 0 || damageTo(earlier, all, seed) != nil {
		return nil
	}
	last, err := decode(earlier[len(earlier)-1].data)
	if err != nil || last.End != nil {
		return nil
	}
	return &last
}

// A stored mark is one as the notes have it. Of its JSON only the head is decoded.
type stored struct {
	line int
	data []byte
	err  error // why it cannot be read
	head
}

// A head is what it takes to put a mark in its place in its fight.
type head struct {
	Seed  resolve.Seed
	Began Point
	New   bool
	Sides []sideHead
	Cards []cardHead
}

type (
	sideHead struct{ Name resolve.Name }
	cardHead struct{ Side resolve.Name }
)

func (m *stored) readHead() {
	if m.err == nil && json.Unmarshal(m.data, &m.head) != nil {
		m.err = errDamaged
	}
	if m.err != nil {
		m.head = head{Seed: legibleSeed(m.data)}
	}
}

// hasSeed reports whether the mark has this seed. Every mark has the empty one.
func (h *head) hasSeed(seed resolve.Seed) bool {
	return seed == "" || resolve.Name(h.Seed).Is(resolve.Name(seed))
}

// A fightKey tells the fights in one file apart. It has the first two sides only, since
// others can join later.
type fightKey struct {
	seed  string
	sides [2]resolve.Name
}

func (h *head) key() fightKey {
	key := fightKey{seed: resolve.Name(h.Seed).Key()}
	for i, side := range h.Sides[:min(len(h.Sides), len(key.sides))] {
		key.sides[i] = side.Name
	}
	return key
}

// lastFight gives the marks that stand of the last fight that has this seed.
func lastFight(all []stored, seed resolve.Seed) []*stored {
	fights := map[fightKey][]*stored{}
	var last fightKey
	for i := range all {
		mark := &all[i]
		if mark.err != nil || !mark.hasSeed(seed) {
			continue
		}
		if before := fights[last]; len(before) == 0 || !mark.isPartOf(&before[0].head) {
			last = mark.key()
		}
		fights[last] = withMark(fights[last], mark)
	}
	return fights[last]
}

// isPartOf reports whether a result is a later step of a fight, though its line may
// name only some sides.
func (h *head) isPartOf(first *head) bool {
	isAmong := func(side sideHead) bool { return slices.Contains(first.Sides, side) }
	isLaterStep := h.Began.Step > 0 && !h.New
	return isLaterStep && h.hasSeed(first.Seed) && all(h.Sides, isAmong)
}

// withMark adds a result to its fight. It replaces every earlier one that began at the
// same point or later.
func withMark(kept []*stored, mark *stored) []*stored {
	if mark.New {
		return []*stored{mark}
	}
	from := len(kept)
	for from > 0 && kept[from-1].Began.compare(mark.Began) >= 0 {
		from--
	}
	isReplaced := func(earlier *stored) bool { return !mark.standsBeside(&earlier.head) }
	beside := slices.DeleteFunc(kept[from:], isReplaced)
	return append(kept[:from+len(beside)], mark)
}

// standsBeside reports whether two results took the same step, each for other sides.
func (h *head) standsBeside(other *head) bool {
	isShared := func(card cardHead) bool { return slices.Contains(other.Cards, card) }
	isSameStep := h.Began.Round == other.Began.Round && h.Began.Step == other.Began.Step
	haveCards := len(h.Cards) > 0 && len(other.Cards) > 0
	return isSameStep && haveCards && !slices.ContainsFunc(h.Cards, isShared)
}

// damageTo finds the first mark that cannot be read and that comes after the start of
// the chosen fight, or may be the start that it lacks. If no fight is chosen, any mark
// may be of it.
func damageTo(chosen []*stored, all []stored, seed resolve.Seed) (first *stored) {
	var start *stored
	if len(chosen) > 0 {
		start = chosen[0]
		seed = start.Seed
	}
	isAfterStart := start != nil
	isNextToIt := true // No mark of another fight lies between this one and the start.
	for i := range slices.Backward(all) {
		mark := &all[i]
		mayBeOfIt := mark.hasSeed(seed)
		if !mayBeOfIt && mark.Seed == "" { // Its seed is illegible, so only its place can say.
			mayBeOfIt = isNextToIt
		}
		switch {
		case mark == start && mark.beginsFight():
			return first
		case mark == start:
			isAfterStart = false
		case !isAfterStart && !mayBeOfIt:
			isNextToIt = false
		case mark.err != nil:
			first = mark
		}
	}
	return first
}

func (h *head) beginsFight() bool { return h.New || h.Began == Point{Round: 1} }
