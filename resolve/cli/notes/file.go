// Package notes writes a notes file, and reads back from its marks what stood.
package notes

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"syscall"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// Append makes one write, so that two commands never interleave. A line break
// goes first in case the file's last line lacks one.
func Append(path, note string) (err error) {
	path = text.ExpandHome(path)
	// Without O_NONBLOCK, a named pipe with no reader would hang the game.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > 0 {
		if text.IsUTF16(firstBytes(file.Name())) {
			return &fs.PathError{Op: "append to", Path: file.Name(), Err: errUTF16}
		}
		note = "\n" + note
	}
	_, err = file.WriteString(note)
	return err
}

var errUTF16 = errors.New("it is in UTF-16; save it with the encoding UTF-8")

// firstBytes are empty for a file that can only be written.
func firstBytes(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 4))
	return start
}

// SameFile reports whether two paths lead to one file, by any links, or would once it is there.
func SameFile(a, b string) bool {
	a, errA := filepath.Abs(text.ExpandHome(a))
	b, errB := filepath.Abs(text.ExpandHome(b))
	if a == b {
		return errA == nil && errB == nil
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

const maxFileBytes = 16 << 20

// A stored mark is one as the notes have it: its JSON is not decoded yet.
type stored struct {
	line  int
	data  []byte
	began Point
}

// A fightKey tells the fights in one file apart. It has the first two sides only, since others can join later.
type fightKey struct{ seed, first, second string }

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
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s: the notes are too long: 16 MiB at most", path)
	}
	marks, err := marksIn(text.Decode(data))
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	if len(marks) == 0 {
		return nil, fmt.Errorf("%s has no marks, which --notes writes for each result with troops\n"+
			"notes from an earlier release have none: run their last next: line, which works as before", path)
	}

	fights, wanted := map[fightKey][]stored{}, resolve.Name(seed).Key()
	var last fightKey
	for _, mark := range marks {
		var head struct {
			Seed  string
			Began Point
			New   bool
			Sides [2]struct{ Name string }
		}
		if json.Unmarshal(mark.data, &head) != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, mark.line, errDamaged)
		}
		key := fightKey{resolve.Name(head.Seed).Key(), head.Sides[0].Name, head.Sides[1].Name}
		if wanted != "" && key.seed != wanted {
			continue
		}
		// A result replaces every earlier one of its fight that began at the same point or later.
		kept := fights[key]
		for len(kept) > 0 && (head.New || kept[len(kept)-1].began.compare(head.Began) >= 0) {
			kept = kept[:len(kept)-1]
		}
		mark.began = head.Began
		fights[key], last = append(kept, mark), key
	}
	if len(fights) == 0 {
		return nil, fmt.Errorf("%s has no fight with the seed %.40q: leave out --seed for the last fight", path, seed)
	}

	return func(yield func(Mark, error) bool) {
		for _, stored := range fights[last] {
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
