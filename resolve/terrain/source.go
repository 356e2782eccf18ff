package terrain

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"

	"skirmish/resolve/plain"
)

// builtin has a folder for each language, with a file for each ground.
//
//go:embed builtin
var builtin embed.FS

// A Source is the name of a built-in terrain, or the path of a file.
type Source string

// None is the plain ground, which also undoes the terrain of an alias.
const None Source = "none"

// Builtin lists the built-in terrains.
func Builtin() []Source {
	files, _ := builtin.ReadDir("builtin/en") // embedded, so it is there
	names := make([]Source, len(files))
	for i, file := range files {
		names[i] = Source(strings.TrimSuffix(file.Name(), ".txt"))
	}
	return names
}

func (s Source) isFile() bool { return strings.ContainsAny(string(s), "/."+string(os.PathSeparator)) }

// UnmarshalText checks a built-in name, but leaves a file unread.
func (s *Source) UnmarshalText(text []byte) error {
	if *s = Source(text); s.isFile() {
		return nil
	}
	if err := plain.Choose(s, string(text), append(Builtin(), None)...); err != nil {
		return fmt.Errorf("%w\nfor a file of that name, write ./%s", err, text)
	}
	return nil
}

// Choices lists the names that a shell can complete.
func (Source) Choices() []string { return plain.Strings(append(Builtin(), None)) }

// Load reads the terrain. A built-in one comes in the given language.
func (s Source) Load(language string) (Terrain, error) {
	var data []byte
	var err error
	switch {
	case s == "" || s == None:
		return Terrain{}, nil
	case s.isFile():
		data, err = readFile(string(s))
	default:
		data, err = builtin.ReadFile(path.Join("builtin", language, string(s)+".txt"))
	}
	if err != nil {
		return Terrain{}, err
	}
	return Parse(string(s), data)
}

// readFile waits neither on a named pipe that no one writes nor on a terminal.
func readFile(name string) ([]byte, error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, fmt.Errorf("cannot read the terrain: %w", err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Mode()&fs.ModeDevice != 0 {
		return nil, fmt.Errorf("%s is a device, not a terrain file", name)
	}
	return plain.ReadAll(name, file)
}
