// Package notes writes a notes file, and reads back from its marks what stood.
package notes

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"skirmish/resolve/internal/text"
)

// Append adds a note to a file in one write, so that two commands never interleave. A
// line break goes first in case the file's last line lacks one.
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

// firstBytes reads enough of a file to show its encoding. It gives nothing for a file
// that can only be written.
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
