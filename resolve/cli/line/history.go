package line

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/scenario"
)

// A history is what a line says has become of the fight, with the place of each word.
type history struct {
	troops     []placedTroop
	counts     counts
	tuning     *Tuning
	states     []given[fight.Place] // the units that are given a state
	departures []given[fight.Departure]
}

// takeHistory brings a fresh fight to where it stands before anything more is played.
func takeHistory(t table, in *input, sides roster, args arguments, troops []placedTroop) (past history, err error) {
	past.troops = troops
	t.Muster()
	if past.counts, past.tuning, err = workOutCounts(t, in.counts, troops); err != nil {
		return past, err
	}

	// A state goes on its unit at the largest that the unit has been,
	// since it may be from before a count that lowers it.
	for _, at := range past.counts.units() {
		t.Unit(at).Count = slices.Max(past.counts.sizesOf(at))
	}
	if past.states, err = takeStates(t, args.states, past.counts); err != nil {
		return past, err
	}
	if letsHitsStand(t.Asked, in, args) {
		t.LetHitsStand()
	}
	if err := applyLastCounts(t.Fight, past.counts); err != nil {
		return past, err
	}
	if err := checkEverySideStarts(t.Fight, in.file); err != nil {
		return past, err
	}

	if err := takeStage(t, in.typed.Flags); err != nil {
		return past, err
	}
	if past.departures, err = findDepartures(t, in.gone); err != nil {
		return past, err
	}
	t.Depart(valuesOf(past.departures)...)

	// Only now is it known which players are in the fight, and so whether they roll their side's Tracking.
	for side := range t.Forces {
		t.Forces[side].PlayersTrack = sides.teams[side] == nil
	}
	t.Muster()
	return past, takeEnd(t.Fight, sides, in.typed.End)
}

// changesAfter reports whether any word after a place takes a side
// out, or gives one of some units a state or a count.
func (h history) changesAfter(p place, side int, isOne func(fight.Place) bool) bool {
	var changes []place
	for _, departure := range h.departures {
		if departure.value.Side == side {
			changes = append(changes, departure.place)
		}
	}
	for _, state := range h.states {
		if isOne(state.value) {
			changes = append(changes, state.place)
		}
	}
	for _, count := range h.counts {
		if isOne(count.unit) {
			changes = append(changes, count.place)
		}
	}
	return slices.ContainsFunc(changes, func(change place) bool { return change.isAfter(p) })
}

// wentBefore reports whether the last --gone of a side comes before a place.
func (h history) wentBefore(side int, p place) bool {
	for _, departure := range slices.Backward(h.departures) {
		if departure.value.Side == side {
			return p.isAfter(departure.place)
		}
	}
	return false
}

// A stateError is what is wrong with one word about a unit.
type stateError struct {
	word given[State]
	err  error
}

func (e *stateError) Error() string { return fmt.Sprintf("%s: %v", e.word.value, e.err) }
func (e *stateError) Unwrap() error { return e.err }

// takeStates records the states, and gives the unit of each.
func takeStates(t table, states []given[State], counts counts) (units []given[fight.Place], _ error) {
	states = slices.DeleteFunc(slices.Clone(states), func(state given[State]) bool { return state.value.isNone() })
	var words []fight.StateWord
	for _, state := range states {
		word, err := placeState(t, state.value)
		if err != nil {
			return nil, &stateError{state, err}
		}
		word.WasAlone = !word.OfSide && slices.Contains(counts.sizesOf(word.At), 1)
		word.IsNews = state.origin == added
		if word.IsNews && !word.OfSide {
			word.YetToJoin = counts.yetToJoin(word.At, state.place)
		}
		words = append(words, word)
		units = append(units, given[fight.Place]{word.At, state.place})
	}
	if faulty, err := t.Record(words...); err != nil {
		return nil, &stateError{states[faulty], err}
	}
	return units, nil
}

// placeState finds the unit of a state. Fatigue may be a whole side's, so
// for that a side is looked for first.
func placeState(t table, state State) (word fight.StateWord, err error) {
	word.Changes = state.Changes
	if t.HasTroops() && isAllFatigue(state.Changes) && t.names.findsSide(t.Fight, state.Unit) {
		word.OfSide = true
		word.At.Side, err = t.side(state.Unit)
		return word, err
	}
	word.At, err = t.unit(state.Unit)
	return word, err
}

func checkEverySideStarts(f *fight.Fight, file scenario.Scenario) error {
	for side, force := range f.Forces {
		if force.StartsEmpty() {
			return errorOfSide(f, file, side, "has nobody from round 1: every side needs someone")
		}
	}
	return nil
}

// takeStage reads the marks of a line whose fire has begun. The cards give any earlier stage.
func takeStage(t table, flags Flags) (err error) {
	if flags.Turn != "" {
		t.Stage = fight.AtTurn
		t.Turn, err = t.sideOfFlag("turn", flags.Turn)
	}
	switch {
	case flags.Closing && flags.Turn != "":
		t.Stage = fight.AtMorale
	case flags.Closing:
		t.Stage = fight.Closing
	}
	return err
}

func findDepartures(t table, flags []given[Gone]) (departures []given[fight.Departure], _ error) {
	for _, gone := range flags {
		side, err := t.sideOfFlag("gone", gone.value.Side)
		if err != nil {
			return nil, err
		}
		departure := fight.Departure{Side: side, How: gone.value.How, Round: int(gone.value.Round)}
		departures = append(departures, given[fight.Departure]{departure, gone.place})
	}
	return departures, nil
}

// takeEnd records --end. It may name a side that is not on the line, as in
// "resolve --end Germans=caught". Such a side joins the fight, but not the roster.
func takeEnd(f *fight.Fight, sides roster, end *End) error {
	if end == nil {
		return nil
	}
	sides.close()
	side, err := sides.placeByName(end.Side)
	if err != nil {
		return fmt.Errorf("--end: %w", err)
	}
	if side == len(f.Sides) {
		addSide(f, resolve.Side{Name: end.Side})
	}
	f.End = &resolve.End{Reason: end.How, Side: f.Sides[side].Name}
	return nil
}
