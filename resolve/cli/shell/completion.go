package shell

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/kballard/go-shellquote"

	"skirmish/resolve/cli/line/argv"
)

// Names are those of the scenario that a line gives.
type Names struct {
	Sides, Units []string
	Handles      []string // the units' short forms, in lower case
}

// A NameFinder reads the flags of a line for its Names.
type NameFinder func(argv.CommandLine) Names

// Complete lists what the last word of a command could be, as lines of
// "WORD<tab>HELP". A line "/" asks the shell to add file names.
func Complete(command string, app *kong.Node, find NameFinder) string {
	words, _ := shellquote.Split(command + "_") // The underscore keeps an empty last word.
	if len(words) < 2 {
		return ""
	}
	before := words[1 : len(words)-1]
	last := strings.TrimSuffix(words[len(words)-1], "_")
	if flag, value, ok := strings.Cut(last, "="); ok && strings.HasPrefix(flag, "-") {
		before = append(before, flag)
		last = value
	}
	var offers strings.Builder
	for _, offer := range candidates(before, last, app, find) {
		if offer == "/" || strings.HasPrefix(offer, last) {
			offers.WriteString(offer + "\n")
		}
	}
	return offers.String()
}

func candidates(before []string, last string, app *kong.Node, find NameFinder) (offers []string) {
	line, _ := argv.Tidy(before, app) // A line that is half typed is often wrong.
	scope := []*kong.Node{app}
	command := argv.Command(app, line.Command)
	if command != nil {
		scope = append(scope, command)
	}
	if n := len(before); n > 0 && strings.HasPrefix(before[n-1], "-") {
		name := strings.TrimLeft(before[n-1], "-")
		if flag, _ := argv.FindFlag(name, scope...); flag != nil && !flag.IsBool() {
			return append(values(flag.Value), named(flag.PlaceHolder, last, line, find)...)
		}
	}
	switch {
	case strings.HasPrefix(last, "-"):
		return flags(scope)
	case command == nil:
		for _, command := range app.Children {
			offers = append(offers, command.Name+"\t"+command.Help)
		}
	case len(command.Positional) > 0:
		// The words of a step take the units' states and hits as well as the sides.
		if command.Positional[0].Name == "words" {
			sides := named("SIDE=", last, line, find)
			return append(sides, named("UNIT=STATE", last, line, find)...)
		}
		if command.Positional[0].IsCumulative() { // Every other list of arguments takes sides.
			return named("SIDE=", last, line, find)
		}
		return values(command.Positional[0])
	}
	return offers
}

func flags(scope []*kong.Node) (offers []string) {
	for _, node := range scope {
		for _, flag := range node.Flags {
			if flag.Hidden {
				continue
			}
			for _, name := range append([]string{flag.Name}, flag.Aliases...) {
				offers = append(offers, "--"+name+"\t"+flag.Help)
			}
			if flag.Tag.Negatable != "" {
				offers = append(offers, "--no-"+flag.Name+"\tUndo --"+flag.Name+".")
			}
		}
	}
	return offers
}

// states are the usual things to record of a unit.
var states = []string{
	"soaked", "1soaked", "shaken", "recovers", "+1wound", "-1wound", "out", "fine",
	"fatigued", "exhausted", "+1fatigue", "-1fatigue",
}

// named offers what a placeholder such as SIDE|UNIT=FOE stands for, before its = or after it.
func named(placeholder, last string, line argv.CommandLine, find NameFinder) (offers []string) {
	who, what, hasValue := strings.Cut(strings.TrimPrefix(placeholder, "["), "=")
	name, value, isNamed := strings.Cut(last, "=")
	switch {
	case isNamed && what == "STATE":
		return withEach(name+"=", states, "")
	case isNamed && what == "FOE":
		return withEach(name+"=", append(find(line).units(value), "any", "none"), "")
	}
	if strings.Contains(who, "SIDE") {
		offers = find(line).Sides
	}
	if strings.Contains(who, "UNIT") {
		offers = append(offers, find(line).units(last)...)
	}
	if hasValue && !strings.HasSuffix(who, "[") { // In SIDE[=HOW] the name will do alone.
		return withEach("", offers, "=")
	}
	return withEach("", offers, "")
}

// units has the short forms too, once something is typed. Before that each
// unit would be listed twice.
func (n Names) units(typed string) []string {
	if typed == "" {
		return n.Units
	}
	return slices.Concat(n.Units, n.Handles)
}

// withEach sorts some words, and puts each between a prefix and a suffix.
func withEach(prefix string, words []string, suffix string) (offers []string) {
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		offers = append(offers, prefix+word+suffix)
	}
	return offers
}

// values asks a value's type for the words that it accepts.
func values(value *kong.Value) (offers []string) {
	offers = argv.Choices(value)
	if value.Tag.Get("takes") == argv.Path {
		offers = append(offers, "/")
	}
	return offers
}
