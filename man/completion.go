package man

import (
	"fmt"
	"strings"

	"skirmish/resolve/plain"
)

// A Grammar is what there is to complete.
type Grammar struct {
	Flags    []Flag // of every command
	Commands []Command
}

// A Command has flags of its own, and perhaps choices for its argument.
type Command struct {
	Name, Help string
	Flags      []Flag
	Choices    []string
}

// A Flag is known by its name without dashes.
type Flag struct {
	Name, Help            string
	Short                 rune
	TakesValue, TakesFile bool
	Choices               []string
}

// A Shell is one that there is a completion script for.
type Shell string

const (
	bash Shell = "bash"
	zsh  Shell = "zsh"
	fish Shell = "fish"
)

var shells = []Shell{bash, zsh, fish}

// UnmarshalText reads a shell's name in any letter case.
func (s *Shell) UnmarshalText(text []byte) error { return plain.Choose(s, string(text), shells...) }

// Choices lists the shells for a shell to complete.
func (Shell) Choices() []string { return plain.Strings(shells) }

// Completion is the shell's script for a grammar.
func (s Shell) Completion(g Grammar) string {
	switch s {
	case bash:
		return g.bash()
	case zsh:
		return g.zsh()
	}
	return g.fish()
}

func (g Grammar) commandNames() []string {
	var names []string
	for _, command := range g.Commands {
		names = append(names, command.Name)
	}
	return names
}

// valueFlags lists the flags, of any command, that take a value.
func (g Grammar) valueFlags() []Flag {
	var flags []Flag
	for _, command := range append([]Command{{Flags: g.Flags}}, g.Commands...) {
		for _, flag := range command.Flags {
			if flag.TakesValue {
				flags = append(flags, flag)
			}
		}
	}
	return flags
}

func spellings(flags ...Flag) []string {
	var words []string
	for _, flag := range flags {
		if words = append(words, "--"+flag.Name); flag.Short != 0 {
			words = append(words, fmt.Sprintf("-%c", flag.Short))
		}
	}
	return words
}

func spaced(words []string) string { return strings.Join(words, " ") }

func either(patterns []string) string { return strings.Join(patterns, "|") }
