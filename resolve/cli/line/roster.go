package line

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/scenario"
	"skirmish/roll"
)

// usualSides is how many sides a skirmish has unless the GM says otherwise.
const usualSides = 2

// A roster lists the sides: those of the scenario and of --side, which are
// declared, and then those that the arguments or --troops bring in.
type roster struct {
	names    []resolve.Name
	ofFile   []scenario.Side
	teams    [resolve.MaxSides]*roll.Team // the last dice or totals that the line gives each side
	usual    [resolve.MaxSides]*roll.Team // the last of those that had no total
	dice     [resolve.MaxSides]*roll.Team // the last of those that had nothing but dice
	declared int                          // how many can be found by position, or by the start of a name
	expected int                          // how many the line would have if its arguments added none
	closed   bool                         // whether a new name is an error
	glossary Glossary
}

// close declares every side so far. Once there are two, no other can join.
func (r *roster) close() {
	r.declared = len(r.names)
	r.closed = len(r.names) >= usualSides
}

func (r *roster) giveTeam(side int, team roll.Team) {
	r.teams[side] = &team
	if !team.HasTotal() {
		r.usual[side] = &team
	}
	if team.HasDice() {
		r.dice[side] = &team
	}
}

// index finds a side by its whole name, or gives -1.
func (r *roster) index(name resolve.Name) int { return slices.IndexFunc(r.names, name.Is) }

// placeByPosition finds the side of a word without a name. A new one is called A, B and so on.
func (r *roster) placeByPosition(position int) (side int, err error) {
	switch {
	case position < r.declared:
		return position, nil
	case r.closed:
		return 0, fmt.Errorf("there is no side %d: the scenario has %d", position+1, r.declared)
	}
	return r.findOrAdd(resolve.Name(rune('A' + position)))
}

// placeByName finds the side that a name stands for. The first case that fits decides.
func (r *roster) placeByName(name resolve.Name) (side int, err error) {
	declared := r.names[:r.declared]
	switch {
	case r.closed: // It must fit a declared side: f or french for French, guard for Old Guard.
		return r.glossary.find("side", name, declared)
	case r.index(name) >= 0: // It is the whole name of any side.
		return r.index(name), nil
	case r.glossary.beginsAny(name, declared): // It is the start of a declared side's.
		return r.glossary.find("side", name, declared)
	}
	return r.findOrAdd(name)
}

func (r *roster) findOrAdd(name resolve.Name) (side int, err error) {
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
func (r *roster) placeAll(words []argument) (err error) {
	for i := range words {
		word := &words[i]
		if word.isNamed() {
			word.side, err = r.placeByName(word.Name)
		} else {
			word.side, err = r.placeByPosition(i)
		}
		if err != nil {
			return word.blame(err)
		}
		if !word.isNamed() && slices.ContainsFunc(words[:i], word.isOfSameSide) {
			return fmt.Errorf("%s: by its position this is %s again; name its side, as in NAME=%[1]s",
				word, r.names[word.side])
		}
	}
	return r.checkUnnamedAfterNamed(words)
}

// checkUnnamedAfterNamed refuses the d6 of "French=d8 d6 Germans=d6", which may just lack its
// comma. As the second of two sides such a word is clear enough, unless a later word replaces it.
func (r *roster) checkUnnamedAfterNamed(words []argument) error {
	i := slices.IndexFunc(words, func(word argument) bool { return !word.isNamed() })
	if i <= 0 {
		return nil
	}
	word, before := words[i], words[i-1]
	addsThirdSide := len(r.names) > max(usualSides, r.declared)
	if !addsThirdSide && !slices.ContainsFunc(words[i+1:], word.isOfSameSide) {
		return nil
	}
	return fmt.Errorf("%q could belong to %s or be a side of its own: write %s or NAME=%[1]s",
		word, before.Name, shell.Quote(before.String()+","+word.Value))
}

// addSidesOf lets --troops name the sides, if nothing else has named two.
func (r *roster) addSidesOf(troops []Troop) error {
	if len(r.names) >= usualSides {
		return nil
	}
	for _, troop := range troops {
		r.declared = len(r.names)
		if _, err := r.placeByName(troop.Side); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	return nil
}

// inFile is a side's dice in the scenario. For a side from elsewhere it asks for a total.
func (r *roster) inFile(side int) roll.Team {
	if side >= len(r.ofFile) {
		return roll.Team{}
	}
	return r.ofFile[side].Team
}

// usualTeam is a side's dice without any totals that the line gives.
func (r *roster) usualTeam(side int) roll.Team {
	if usual := r.usual[side]; usual != nil {
		return *usual
	}
	return r.inFile(side)
}

// diceOf is what the program would roll for a side that waits for totals.
func (r *roster) diceOf(side int) roll.Team {
	if dice := r.dice[side]; dice != nil {
		return *dice
	}
	return r.inFile(side)
}

// rollersOf is what is known of those who roll a side's totals.
func (r *roster) rollersOf(side int) roll.Team {
	if usual := r.usualTeam(side); len(usual.Helpers) > 0 {
		return usual
	}
	return r.diceOf(side)
}

// hasTotal reports whether any side's Tracking was rolled at the table.
func (r *roster) hasTotal() bool {
	for side := range r.names {
		if team := r.teams[side]; team != nil && team.HasTotal() {
			return true
		}
	}
	return false
}
