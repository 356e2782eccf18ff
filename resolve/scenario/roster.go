package scenario

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/plain"
)

const maxSides = 6

// A roster lists the sides: those declared by --side, then those that the
// arguments bring in.
type roster struct {
	sides    []resolve.Side
	declared int
}

// seat finds the side of each argument. It gives the sides' values in the
// roster's order, with nil for a side that no argument names.
func seat[T any, P parser[T]](r *roster, args []named[T, P]) ([]*T, error) {
	var values [maxSides]*T
	stray := -1 // an unnamed argument among named ones, which may just lack its comma
	for position, arg := range args {
		i, err := r.place(arg.name, position)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg.word, err)
		}
		if arg.name == "" && values[i] != nil {
			return nil, fmt.Errorf("%s: by its position this is %s again; name its side, as in NAME=%[1]s", arg.word, r.sides[i].Name)
		}
		if arg.name == "" && args[0].name != "" && stray < 0 {
			stray = position
		}
		values[i] = &args[position].value
	}
	// As the second of two sides it is plain enough, unless a later argument replaces it.
	if stray > 0 && (len(r.sides) > max(2, r.declared) || !slices.Contains(values[:], &args[stray].value)) {
		return nil, fmt.Errorf("%q could belong to %s or be a side of its own: write %s,%[1]s or NAME=%[1]s",
			args[stray].word, args[stray-1].name, args[stray-1].word)
	}
	return values[:len(r.sides)], nil
}

// place finds an argument's side, or adds one if the roster is still open to that.
func (r *roster) place(name resolve.Name, position int) (int, error) {
	closed := r.declared > 1
	if name == "" {
		switch {
		case position < r.declared:
			return position, nil
		case closed:
			return 0, fmt.Errorf("there is no side %d: --side gave %d", position+1, r.declared)
		}
		return r.add(resolve.Name(rune('A' + position)))
	}
	if closed || len(r.matches(name, r.declared)) > 0 {
		return r.find(name, r.declared)
	}
	return r.add(name)
}

func (r *roster) add(name resolve.Name) (int, error) {
	if i := r.index(name); i >= 0 {
		return i, nil
	}
	if len(r.sides) == maxSides {
		return 0, fmt.Errorf("too many sides: %d at most", maxSides)
	}
	r.sides = append(r.sides, resolve.Side{Name: name})
	return len(r.sides) - 1, nil
}

func (r *roster) index(name resolve.Name) int {
	return slices.IndexFunc(r.sides, func(side resolve.Side) bool { return side.Name.Is(name) })
}

// matches lists the side of that name, or else those among the first few
// whose names begin with it.
func (r *roster) matches(name resolve.Name, few int) []resolve.Name {
	if i := r.index(name); i >= 0 {
		return []resolve.Name{r.sides[i].Name}
	}
	return slices.DeleteFunc(r.names()[:few], func(n resolve.Name) bool { return !n.HasPrefix(name) })
}

// find wants exactly one match.
func (r *roster) find(name resolve.Name, few int) (int, error) {
	switch matches := r.matches(name, few); {
	case len(matches) == 1:
		return r.index(matches[0]), nil
	case len(matches) > 1:
		return 0, fmt.Errorf("%q could be %s: type more of the name", name, plain.Either(matches))
	case len(r.sides) == 0:
		return 0, fmt.Errorf("no side is called %q: name it in an argument or with --side", name)
	}
	return 0, fmt.Errorf("no side is called %q; %s", name, plain.Hint(string(name), r.names()))
}

func (r *roster) names() []resolve.Name {
	names := make([]resolve.Name, len(r.sides))
	for i, side := range r.sides {
		names[i] = side.Name
	}
	return names
}
