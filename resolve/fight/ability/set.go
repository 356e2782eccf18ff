package ability

import (
	"iter"
	"math/bits"
	"slices"

	"skirmish/roll"
)

// An Ability is an index of the table.
type Ability uint8

func (a Ability) String() string { return table[a].name }

// In is the ability's name in a language.
func (a Ability) In(lang string) string {
	if lang == "he" {
		return table[a].hebrew
	}
	return a.String()
}

// Named finds an ability by its exact English name.
func Named(name string) (Ability, bool) {
	i := slices.IndexFunc(table[:], func(r row) bool { return r.name == name })
	return Ability(max(i, 0)), i >= 0
}

// Replaces gives the ability's lesser form, if it has one, which does not add to it.
func (a Ability) Replaces() (Ability, bool) { return Named(table[a].replaces) }

// Gives is the ability's number for an effect.
func (a Ability) Gives(e Effect, edition roll.Edition) int {
	if edition == roll.SWADE && table[a].swade != (effects{}) {
		return int(table[a].swade[e])
	}
	return int(table[a].deluxe[e])
}

// A Set is some abilities. The zero Set has none.
type Set uint64

// Count is how many abilities there are, and Everything is the set of them.
const (
	Count      = len(table)
	Everything = Set(1)<<Count - 1
)

// Of is the set of one ability.
func Of(a Ability) Set { return 1 << a }

// All gives the abilities in the order of the table.
func (s Set) All() iter.Seq[Ability] {
	return func(yield func(Ability) bool) {
		for s != 0 && yield(Ability(bits.TrailingZeros64(uint64(s)))) {
			s &= s - 1
		}
	}
}

// Best is the set without the lesser forms of what it has.
func (s Set) Best() Set {
	for a := range s.All() {
		if lesser, ok := a.Replaces(); ok {
			s &^= Of(lesser)
		}
	}
	return s
}

// Sum adds up an effect.
func (s Set) Sum(e Effect, edition roll.Edition) int {
	if s == 0 { // This usual case is inlined, which spares a simulation the call.
		return 0
	}
	return s.sum(e, edition)
}

func (s Set) sum(e Effect, edition roll.Edition) (sum int) {
	for a := range s.All() {
		sum += a.Gives(e, edition)
	}
	return sum
}

// Giving is the part of the set that has an effect.
func (s Set) Giving(e Effect, edition roll.Edition) (giving Set) {
	for a := range s.All() {
		if a.Gives(e, edition) != 0 {
			giving |= Of(a)
		}
	}
	return giving
}

// Names lists the abilities in a language.
func (s Set) Names(lang string) (names []string) {
	for a := range s.All() {
		names = append(names, a.In(lang))
	}
	return names
}
