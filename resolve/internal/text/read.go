package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxBytes = 1 << 20

// ReadAll reads up to 1 MiB, and refuses more without waiting for its end.
// The name is for that refusal.
func ReadAll(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s is too long: 1 MiB at most", name)
	}
	return data, err
}

// IsPath tells a file from the name of something built in.
func IsPath(word string) bool { return strings.ContainsAny(word, "/."+string(os.PathSeparator)) }

// ExpandHome replaces a leading "~/", which shells leave alone after "=" or in quotes.
func ExpandHome(path string) string {
	beginsAtHome := len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1])
	if home, err := os.UserHomeDir(); err == nil && beginsAtHome {
		return home + path[1:]
	}
	return path
}

// Open opens a text file. It never blocks on a terminal, or on a named pipe that has no writer.
func Open(path string) (*os.File, error) {
	file, err := os.OpenFile(ExpandHome(path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.Mode()&fs.ModeDevice != 0 {
		file.Close()
		return nil, fmt.Errorf("%s is a device, not a text file", path)
	}
	return file, nil
}

// ReadFile is [ReadAll] for a path.
func ReadFile(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(path, file)
}

// Decode turns UTF-8, or UTF-16 with a byte order mark, into text with "\n" line
// ends. Invalid UTF-8 is kept, so that the caller can name the line that has it.
func Decode(data []byte) string {
	// Neither transformer can fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
}

// IsUTF16 reports whether a file begins with that encoding's byte order mark.
func IsUTF16(start []byte) bool {
	return bytes.HasPrefix(start, []byte{0xFF, 0xFE}) || bytes.HasPrefix(start, []byte{0xFE, 0xFF})
}

// IsMissing reports whether there is no file at a path.
func IsMissing(path string) bool {
	_, err := os.Stat(ExpandHome(path))
	return errors.Is(err, fs.ErrNotExist)
}
