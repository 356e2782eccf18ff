// Package argv is a command line as data: it tidies typed words into a [Line]
// that Kong can parse, and encodes a struct of flags back into one.
package argv

import "slices"

// A Line is a command line sorted into its parts.
type Line struct {
	Command string
	Args    []string
	Flags   []Flag

	flagsBefore []int // how many came before each argument, while the line is tidied
}

// A Flag is known by its long name, without dashes.
type Flag struct {
	Name     string
	Value    string
	HasValue bool
	Before   string // an argument that came straight after it, if others came earlier
}

// Set is a flag with its value.
func Set(name, value string) Flag { return Flag{Name: name, Value: value, HasValue: true} }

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
func (l Line) Words() []string { return slices.Concat([]string{l.Command}, l.Args, Words(l.Flags)) }

// Words are some flags as a person would type them.
func Words(flags []Flag) (words []string) {
	for _, flag := range flags {
		if flag.HasValue && !looksLikeFlag(flag.Value) {
			words = append(words, "--"+flag.Name, flag.Value)
		} else {
			words = append(words, flag.String())
		}
	}
	return words
}

// ForKong is the line in an order that Kong always accepts: no flag cuts the
// arguments short, and no negative number is taken for a flag.
func (l Line) ForKong() []string {
	words := []string{l.Command}
	for _, flag := range l.Flags {
		words = append(words, flag.String())
	}
	return append(append(words, "--"), l.Args...)
}
