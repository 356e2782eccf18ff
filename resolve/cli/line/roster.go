package line

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/roll"
)

// A roster lists the sides: those of the scenario and of --side, which are
// declared, and then those that the arguments or --troops bring in.
type roster struct {
	names    []resolve.Name
	teams    [resolve.MaxSides]*roll.Team // the dice or totals that the line gives
	usual    [resolve.MaxSides]*roll.Team // the last of those that had no total
	declared int                          // so many can be found by position, or by the start of a name
	closed   bool                         // a new name is an error
	glossary Glossary
}

// close declares every side so far. Once there are two, no other can join.
func (r *roster) close() { r.declared, r.closed = len(r.names), len(r.names) > 1 }

func (r *roster) giveTeam(side int, team *roll.Team) {
	r.teams[side] = team
	if !hasTotal(*team) {
		r.usual[side] = team
	}
}

// index finds a side by its whole name, or gives -1.
func (r *roster) index(name resolve.Name) int { return slices.IndexFunc(r.names, name.Is) }

// place finds a side by its name or, without one, by the position of its word. It adds a side that is new.
func (r *roster) place(name resolve.Name, position int) (side int, err error) {
	declared := r.names[:r.declared]
	switch {
	case name == "" && position < r.declared:
		return position, nil
	case name == "" && r.closed:
		return 0, fmt.Errorf("there is no side %d: the scenario has %d", position+1, r.declared)
	case name == "":
		name = resolve.Name(rune('A' + position))
	case r.closed || r.index(name) < 0 && len(r.glossary.beginning(name, declared)) > 0:
		return r.glossary.find("side", name, declared)
	}
	if side := r.index(name); side >= 0 {
		return side, nil
	}
	if len(r.names) == resolve.MaxSides {
		return 0, fmt.Errorf("too many sides: %d at most", resolve.MaxSides)
	}
	if err := name.UnmarshalText([]byte(name)); err != nil {
		return 0, err
	}
	r.names = append(slices.Clip(r.names), name)
	return len(r.names) - 1, nil
}

// placeAll fills in the side of each word.
func (r *roster) placeAll(words []Word) (err error) {
	for i := range words {
		word := &words[i]
		word.side, err = r.place(word.Name, i)
		if err != nil {
			return word.blame(err)
		}
		if word.Name == "" && slices.ContainsFunc(words[:i], word.sameSide) {
			return fmt.Errorf("%s: by its position this is %s again; name its side, as in NAME=%[1]s",
				word, r.names[word.side])
		}
	}
	// An unnamed word after a named one may just lack its comma. As the second of
	// two sides it is clear enough, unless a later word replaces it.
	i := slices.IndexFunc(words, func(w Word) bool { return w.Name == "" })
	if i > 0 && (r.hasNewThirdSide() || slices.ContainsFunc(words[i+1:], words[i].sameSide)) {
		word, before := words[i], words[i-1]
		return fmt.Errorf("%q could belong to %s or be a side of its own: write %s or NAME=%[1]s",
			word, before.Name, shell.Quote(before.String()+","+word.Value))
	}
	return nil
}

// hasNewThirdSide reports whether the arguments have brought in a side beyond the usual two.
func (r *roster) hasNewThirdSide() bool { return len(r.names) > max(2, r.declared) }

// addSidesOf lets --troops name the sides, if nothing else has.
func (r *roster) addSidesOf(troops []Troop) error {
	if len(r.names) > 1 {
		return nil
	}
	for _, troop := range troops {
		r.declared = len(r.names)
		if _, err := r.place(troop.Side, 0); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	return nil
}

// find looks among all the sides for one that a flag names.
func (r *roster) find(flag string, name resolve.Name) (int, error) {
	if len(r.names) == 0 {
		return 0, fmt.Errorf("--%s: no side is called %q: name it in an argument or with --side", flag, name)
	}
	side, err := r.glossary.find("side", name, r.names)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", flag, err)
	}
	return side, nil
}
