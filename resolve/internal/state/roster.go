package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

const maxSides = 6

// A roster lists the sides: those declared by --side, then those that the
// arguments bring in.
type roster struct {
	names    []resolve.Name
	declared int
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

// place finds an argument's side. Unless two or more were declared, a new name
// gives a roster with one more.
func (r roster) place(name resolve.Name, position int) (roster, int, error) {
	closed := r.declared > 1
	switch {
	case name == "" && position < r.declared:
		return r, position, nil
	case name == "" && closed:
		return r, 0, fmt.Errorf("there is no side %d: --side gave %d", position+1, r.declared)
	case name == "":
		name = resolve.Name(rune('A' + position))
	case closed || len(matches(name, r.names[:r.declared])) > 0 && r.index(name) < 0:
		i, err := find(name, r.names[:r.declared])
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

// matches lists the name itself if it is there, and else the names that start with it.
func matches(name resolve.Name, names []resolve.Name) []resolve.Name {
	if i := slices.IndexFunc(names, name.Is); i >= 0 {
		return names[i : i+1]
	}
	return slices.DeleteFunc(slices.Clone(names), func(n resolve.Name) bool { return !n.HasPrefix(name) })
}

// find gives the index of the only match.
func find(name resolve.Name, names []resolve.Name) (int, error) {
	switch found := matches(name, names); {
	case len(found) == 1:
		return slices.Index(names, found[0]), nil
	case len(found) > 1:
		return 0, fmt.Errorf("%q could be %s: type more of the name", name, text.Either(found))
	case len(names) == 0:
		return 0, fmt.Errorf("no side is called %q: name it in an argument or with --side", name)
	}
	return 0, fmt.Errorf("no side is called %q; %s", name, text.Hint(string(name), names))
}
