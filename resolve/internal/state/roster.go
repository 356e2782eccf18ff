package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
)

const maxSides = 6

// A roster lists the sides: those of the scenario file and of --side, then
// those that the arguments bring in.
type roster struct {
	names    []resolve.Name
	declared int  // so many can be found by a prefix or by position
	closed   bool // a new name is an error
	glossary Glossary
}

// sealed declares every side so far. With two or more, no other can join.
func (r roster) sealed() roster {
	r.declared, r.closed = len(r.names), len(r.names) > 1
	return r
}

// assign finds the side of each argument. It gives the roster with any new
// sides, and the sides' values in its order: nil where no argument has one.
func assign[T any, P parser[T]](r roster, args []named[T, P]) (_ roster, _ []*T, err error) {
	var values [maxSides]*T
	stray := -1 // an unnamed argument among named ones, which may just lack its comma
	for position, arg := range args {
		var i int
		if r, i, err = r.place(arg.name, position); err != nil {
			return r, nil, fmt.Errorf("%s: %w", arg.word, err)
		}
		if arg.name == "" && values[i] != nil {
			return r, nil, fmt.Errorf("%s: by its position this is %s again; name its side, as in NAME=%[1]s", arg.word, r.names[i])
		}
		if arg.name == "" && args[0].name != "" && stray < 0 {
			stray = position
		}
		values[i] = &args[position].value
	}
	// As the second of two sides it is clear enough, unless a later argument replaces it.
	if stray > 0 && (len(r.names) > max(2, r.declared) || !slices.Contains(values[:], &args[stray].value)) {
		return r, nil, fmt.Errorf("%q could belong to %s or be a side of its own: write %s,%[1]s or NAME=%[1]s",
			args[stray].word, args[stray-1].name, args[stray-1].word)
	}
	return r, values[:len(r.names)], nil
}

// place finds an argument's side. If the roster is open, a new name gives one
// with a side more.
func (r roster) place(name resolve.Name, position int) (roster, int, error) {
	switch {
	case name == "" && position < r.declared:
		return r, position, nil
	case name == "" && r.closed:
		return r, 0, fmt.Errorf("there is no side %d: the scenario has %d", position+1, r.declared)
	case name == "":
		name = resolve.Name(rune('A' + position))
	case r.closed || len(r.glossary.matches(name, r.names[:r.declared])) > 0 && r.index(name) < 0:
		i, err := r.glossary.find("side", name, r.names[:r.declared])
		return r, i, err
	}
	if i := r.index(name); i >= 0 {
		return r, i, nil
	}
	if len(r.names) == maxSides {
		return r, 0, fmt.Errorf("too many sides: %d at most", maxSides)
	}
	r.names = append(slices.Clip(r.names), name)
	return r, len(r.names) - 1, nil
}

func (r roster) index(name resolve.Name) int { return slices.IndexFunc(r.names, name.Is) }

// find looks among all the sides, for a flag.
func (r roster) find(flag string, name resolve.Name) (int, error) {
	if len(r.names) == 0 {
		return 0, fmt.Errorf("--%s: no side is called %q: name it in an argument or with --side", flag, name)
	}
	i, err := r.glossary.find("side", name, r.names)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", flag, err)
	}
	return i, nil
}
