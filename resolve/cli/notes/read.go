package notes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

const maxFileBytes = 16 << 20

// A stored mark is one whose JSON is not decoded yet, which takes less memory.
type stored struct {
	line  int
	began Point
	data  []byte
}

// A fightKey tells the fights in one file apart. Only a side that joins later can follow the first two.
type fightKey struct{ seed, first, second string }

// A shelf holds the marks that stand, of each fight.
type shelf struct {
	fights map[fightKey][]stored
	last   fightKey
	seed   string // the only one to keep, unless it is empty
	marks  int
}

// Standing reads a notes file for the marks that stand, in order, of its last
// fight or of the last with a seed.
func Standing(path string, seed resolve.Seed) (iter.Seq2[Mark, error], error) {
	file, err := text.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the notes: %w", err)
	}
	defer file.Close()
	return standing(path, file, seed)
}

func standing(path string, file io.Reader, seed resolve.Seed) (iter.Seq2[Mark, error], error) {
	s := shelf{fights: map[fightKey][]stored{}, seed: resolve.Name(seed).Key()}
	err := s.read(file)
	switch {
	case errors.As(err, new(text.LineError)):
		return nil, fmt.Errorf("%s:%w", path, err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	case s.marks == 0:
		return nil, fmt.Errorf("%s has no marks, which --notes writes for each result with troops\n"+
			"notes from an earlier release have none: run their last next: line, which works as before", path)
	case len(s.fights) == 0:
		return nil, fmt.Errorf("%s has no fight with the seed %.40q: leave out --seed for the last fight", path, seed)
	}
	return func(yield func(Mark, error) bool) {
		for _, stored := range s.fights[s.last] {
			mark, err := decode(stored.data)
			if err != nil {
				err = fmt.Errorf("%s:%d: %w", path, stored.line, err)
			}
			if !yield(mark, err) {
				return
			}
		}
	}, nil
}

func (s *shelf) read(file io.Reader) error {
	limited := &io.LimitedReader{R: file, N: maxFileBytes + 1}
	lines := text.NewScanner(limited)
	for number := 1; lines.Scan() && limited.N > 0; number++ {
		if err := s.readLine(number, lines.Bytes()); err != nil {
			return err
		}
	}
	if limited.N == 0 {
		return errors.New("the notes are too long: 16 MiB at most")
	}
	return lines.Err()
}

func (s *shelf) readLine(number int, line []byte) error {
	marks, err := marksIn(line)
	for _, data := range marks {
		err = cmp.Or(err, s.add(stored{line: number, data: bytes.Clone(data)}))
	}
	if err != nil {
		return text.LineError{Line: number, Err: err}
	}
	return nil
}

// add has a result replace every earlier one of its fight that began at the same point or later.
func (s *shelf) add(mark stored) error {
	var head struct {
		Seed  string
		Began Point
		New   bool
		Sides [2]struct{ Name string }
	}
	if json.Unmarshal(mark.data, &head) != nil {
		return errDamaged
	}
	s.marks++
	key := fightKey{resolve.Name(head.Seed).Key(), head.Sides[0].Name, head.Sides[1].Name}
	if s.seed != "" && key.seed != s.seed {
		return nil
	}
	earlier := s.fights[key]
	kept, _ := slices.BinarySearchFunc(earlier, head.Began, func(m stored, p Point) int { return m.began.compare(p) })
	if head.New {
		kept = 0
	}
	mark.began = head.Began
	s.fights[key], s.last = append(slices.Delete(earlier, kept, len(earlier)), mark), key
	return nil
}
