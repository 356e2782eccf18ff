package state

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/words"
)

// A roster lists the sides: those of the scenario file and of --side, then
// those that the arguments bring in.
type roster struct {
	names    []resolve.Name
	declared int  // so many can be found by a prefix or by position
	closed   bool // a new name is an error
	glossary names.Glossary
}

// sealed declares every side so far. With two or more, no other can join.
func (r roster) sealed() roster {
	r.declared, r.closed = len(r.names), len(r.names) > 1
	return r
}

// assign finds the side of each argument. It gives the roster with any new
// sides, and the sides' values in its order: nil where no argument has one.
func assign[T any, P words.Parser[T]](r roster, args []words.Named[T, P]) (_ roster, _ []*T, err error) {
	var values [resolve.MaxSides]*T
	for position, arg := range args {
		var i int
		r, i, err = r.place(arg.Name, position)
		if err != nil {
			return r, nil, fmt.Errorf("%s: %w", arg.Word, err)
		}
		if arg.Name == "" && values[i] != nil {
			return r, nil, fmt.Errorf("%s: by its position this is %s again; name its side, as in NAME=%[1]s",
				arg.Word, r.names[i])
		}
		values[i] = &args[position].Value
	}
	// An unnamed argument after named ones may just lack its comma. As the second
	// of two sides it is clear enough, unless a later argument replaces it.
	unnamed := slices.IndexFunc(args, func(arg words.Named[T, P]) bool { return arg.Name == "" })
	if unnamed > 0 && (r.hasNewThirdSide() || !slices.Contains(values[:], &args[unnamed].Value)) {
		word, before := args[unnamed].Word, args[unnamed-1]
		return r, nil, fmt.Errorf("%q could belong to %s or be a side of its own: write %s or NAME=%[1]s",
			word, before.Name, shell.Quote(before.Word+","+word))
	}
	return r, values[:len(r.names)], nil
}

// hasNewThirdSide reports whether the arguments have brought in a side beyond the usual two.
func (r roster) hasNewThirdSide() bool { return len(r.names) > max(2, r.declared) }

// abbreviates reports whether a name is no side's own, but finds a declared one.
func (r roster) abbreviates(name resolve.Name) bool {
	return r.index(name) < 0 && len(r.glossary.Matches(name, r.names[:r.declared])) > 0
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
		name = byPosition(position)
	case r.closed || r.abbreviates(name):
		i, err := r.glossary.Find("side", name, r.names[:r.declared])
		return r, i, err
	}
	if i := r.index(name); i >= 0 {
		return r, i, nil
	}
	if len(r.names) == resolve.MaxSides {
		return r, 0, fmt.Errorf("too many sides: %d at most", resolve.MaxSides)
	}
	r.names = append(slices.Clip(r.names), name)
	return r, len(r.names) - 1, nil
}

// byPosition is the name of a side that was given none.
func byPosition(position int) resolve.Name { return resolve.Name(rune('A' + position)) }

func (r roster) index(name resolve.Name) int { return slices.IndexFunc(r.names, name.Is) }

// find looks among all the sides, for a flag.
func (r roster) find(flag string, name resolve.Name) (int, error) {
	if len(r.names) == 0 {
		return 0, fmt.Errorf("--%s: no side is called %q: name it in an argument or with --side", flag, name)
	}
	i, err := r.glossary.Find("side", name, r.names)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", flag, err)
	}
	return i, nil
}
