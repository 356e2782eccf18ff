// Package shell deals in words and lines: their order, their quoting, and the
// last line of a result, which carries a skirmish from one command to the next.
// It serves the skirmish command alone.
package shell

import (
	"slices"
	"strings"
)

// Program begins every command that is printed.
const Program = "skirmish"

// A Line is a command line sorted into its parts.
type Line struct {
	Command string
	Args    []string
	Flags   []Flag
}

// A Flag is known by its long name, without dashes.
type Flag struct {
	Name     string
	Value    string
	HasValue bool
}

// Switch is a flag that takes no value.
func Switch(name string) Flag { return Flag{Name: name} }

// Set is a flag with its value.
func Set(name, value string) Flag { return Flag{name, value, true} }

// String is the flag as one word.
func (f Flag) String() string {
	if f.HasValue {
		return "--" + f.Name + "=" + f.Value
	}
	return "--" + f.Name
}

// Last finds the last flag that has one of the names.
func (l Line) Last(names ...string) (last Flag, ok bool) {
	for _, flag := range l.Flags {
		if slices.Contains(names, flag.Name) {
			last, ok = flag, true
		}
	}
	return last, ok
}

// Words is the line as a person would type it.
func (l Line) Words() []string {
	words := append([]string{l.Command}, l.Args...)
	for _, flag := range l.Flags {
		if flag.HasValue && !looksLikeFlag(flag.Value) {
			words = append(words, "--"+flag.Name, flag.Value)
		} else {
			words = append(words, flag.String())
		}
	}
	return words
}

// Strict is the line in the one order that Kong reads without fail: no flag
// cuts the arguments short, and no negative number is taken for a flag.
func (l Line) Strict() []string {
	words := []string{l.Command}
	for _, flag := range l.Flags {
		words = append(words, flag.String())
	}
	return append(append(words, "--"), l.Args...)
}

// String is the whole command, quoted for a POSIX shell.
func (l Line) String() string {
	words := l.Words()
	for i, word := range words {
		words[i] = Quote(word)
	}
	return Program + " " + strings.Join(words, " ")
}
