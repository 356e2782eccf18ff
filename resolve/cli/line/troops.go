package line

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/resolve/fight"
)

// A placedTroop is a unit that --troops gives, under the full name of its side.
type placedTroop struct {
	Troop
	place fight.Place
	at    int // the index of the last item of the line that gives it
}

// raiseTroops gives each side its units as they are before the fight: the file's,
// and then those of --troops, each of which replaces whole any of the same name.
func (r *reader) raiseTroops() error {
	for i, side := range r.file.Sides {
		r.Forces[i].Units = slices.Clone(side.Units)
	}
	for i, at := range r.typed.Line.Places("troops") {
		if err := r.addTroop(r.typed.Flags.Troops[i], at); err != nil {
			return err
		}
	}
	return r.checkForces()
}

func (r *reader) addTroop(troop Troop, at int) error {
	side, err := r.roster.find("troops", troop.Side)
	if err != nil {
		return err
	}
	troop.Side = r.Sides[side].Name
	unit := troop.Unit
	unit.Name = cmp.Or(unit.Name, troop.Side)

	force := &r.Forces[side]
	i := slices.IndexFunc(force.Units, func(u fight.Unit) bool { return r.Names.same(unit.Name, u.Name) })
	if i < 0 {
		i = len(force.Units)
		force.Units = append(force.Units, unit)
	}
	unit.Name = force.Units[i].Name // The first spelling stays, since the unit's dice depend on it.
	force.Units[i] = unit

	placed := placedTroop{Troop: troop, place: fight.Place{Side: side, Unit: i}, at: at}
	if earlier := r.troopAt(placed.place); earlier != nil {
		*earlier = placed
	} else {
		r.troops = append(r.troops, placed)
	}
	return nil
}

// troopAt is nil for a unit that no --troops gives.
func (r *reader) troopAt(place fight.Place) *placedTroop {
	if i := slices.IndexFunc(r.troops, func(t placedTroop) bool { return t.place == place }); i >= 0 {
		return &r.troops[i]
	}
	return nil
}

// checkForces wants troops for no side, or for two or more and then for all.
func (r *reader) checkForces() error {
	armed := slices.IndexFunc(r.Forces, func(f fight.Force) bool { return len(f.Units) > 0 })
	if armed < 0 {
		return nil
	}
	for i, force := range r.Forces {
		if len(force.Units) == 0 {
			return r.errorOfSide(i, fmt.Sprintf("has no troops, but %s has: give every side troops, or none",
				r.Sides[armed].Name))
		}
		if err := force.CheckSize(r.Sides[i].Name); err != nil {
			return fmt.Errorf("--troops: %w", err)
		}
	}
	if len(r.Sides) == 1 {
		return r.errorOfSide(0, "has nobody to fight: troops need two sides or more")
	}
	return nil
}

// errorOfSide begins an error with a side's name, and with its line if it stands in the file.
func (r *reader) errorOfSide(side int, fault string) error {
	where := ""
	if side < len(r.file.Sides) {
		where = r.file.At(r.file.Sides[side].Line)
	}
	return fmt.Errorf("%s%s %s", where, r.Sides[side].Name, fault)
}

// recordStates applies --count and the states. A state goes on its unit at the largest
// that the unit has been, since it may be from before a count that lowers it.
func (r *reader) recordStates() error {
	r.Muster()
	if err := r.takeCounts(); err != nil {
		return err
	}
	for _, at := range r.counted {
		r.Unit(at).Count = slices.Max(r.sizesOf(at))
	}
	return inOrder(r.applyStates, r.applyLastCounts, r.checkEverySideStarts)
}

// A stateError is what is wrong with one word about a unit.
type stateError struct {
	word State
	err  error
}

func (e *stateError) Error() string { return fmt.Sprintf("%s: %v", e.word, e.err) }
func (e *stateError) Unwrap() error { return e.err }

// A placedState is where on the line a unit is given a state.
type placedState struct {
	place fight.Place
	at    int
}

func (r *reader) applyStates() error {
	states := slices.DeleteFunc(slices.Clone(r.args.states), State.isNone)
	var words []fight.StateWord
	for _, state := range states {
		word, err := r.placeState(state)
		if err != nil {
			return &stateError{state, err}
		}
		words = append(words, word)
		r.stateWords = append(r.stateWords, placedState{place: word.At, at: state.at})
	}
	if faulty, err := r.Record(words...); err != nil {
		return &stateError{states[faulty], err}
	}
	if !r.Paused {
		r.LetHitsStand()
	}
	return nil
}

// placeState finds the unit of a state. Fatigue may be a whole side's, so
// for that a side is looked for first.
func (r *reader) placeState(state State) (word fight.StateWord, err error) {
	word.Changes = state.Changes
	if r.HasTroops() && isAllFatigue(state.Changes) && r.Names.findsSide(&r.Fight, state.Unit) {
		word.OfSide = true
		word.At.Side, err = r.Names.find("side", state.Unit, r.roster.names)
		return word, err
	}
	word.At, err = r.Names.unit(&r.Fight, state.Unit, r.Places())
	word.WasAlone = slices.Contains(r.sizesOf(word.At), 1)
	return word, err
}

func (r *reader) checkEverySideStarts() error {
	for side, force := range r.Forces {
		if force.StartsEmpty() {
			return r.errorOfSide(side, "has nobody from round 1: every side needs someone")
		}
	}
	return nil
}
