package roll

const (
	// Target is the total that a trait roll must usually reach.
	Target = 4
	// Raise is how far beyond a target each raise lies.
	Raise = 4
)

// A Kind says how a [Trait] comes by its result.
type Kind int

// The kinds of trait, each with its notation.
const (
	Ask      Kind = iota // ask: a player has yet to roll it
	WildCard             // d8: the trait die and the Wild Die
	Extra                // e8: the trait die alone
	Typed                // 9: a total rolled at the table
	Crit                 // crit: a critical failure at the table
	Pass                 // pass: a success at the table, total unknown
	Fail                 // fail: a failure at the table, total unknown
)

// A Trait is one character's dice, or what a player rolled in their place.
// The zero Trait is of kind [Ask].
type Trait struct {
	kind     Kind
	die      Die
	modifier int
	total    int
}

// Kind says how t comes by its result.
func (t Trait) Kind() Kind { return t.kind }

// Die is the trait die, or 0 if t has no dice.
func (t Trait) Die() Die { return t.die }

// HasDice reports whether t is rolled here and not at the table.
func (t Trait) HasDice() bool { return t.die != 0 }

// Roll makes a trait roll. Only a trait that has dice draws on src: first for
// the trait die, then for the Wild Die.
func (t Trait) Roll(src Source, modifiers ...Modifier) Result {
	r := Result{Trait: t, Modifiers: gather(Modifiers{{t.modifier, Own}}, modifiers)}
	if t.HasDice() {
		r.Faces = t.die.roll(src)
	}
	if t.kind == WildCard {
		r.Wild = wildDie.roll(src)
	}
	return r
}

// A Result is a trait roll with everything that went into it.
type Result struct {
	Trait     Trait
	Faces     Faces // of the trait die; nil if it was not rolled here
	Wild      Faces // nil if no Wild Die was rolled here
	Modifiers Modifiers
}

// Total is the higher die, or the typed total, plus the modifiers.
// It is not ok for a trait that has neither.
func (r Result) Total() (total int, ok bool) {
	switch {
	case r.Trait.HasDice():
		return r.kept() + r.Modifiers.Sum(), true
	case r.Trait.kind == Typed:
		return r.Trait.total + r.Modifiers.Sum(), true
	}
	return 0, false
}

func (r Result) kept() int { return max(r.Faces.sum(), r.Wild.sum()) }

// Critical reports a critical failure, which no modifier can save.
func (r Result) Critical() bool {
	return r.Trait.kind == Crit || r.Trait.critical(r.kept())
}

// critical relies on the higher of two dice being 1 only when both are.
func (t Trait) critical(kept int) bool { return t.kind == WildCard && kept == 1 }

// Successes counts one for reaching target and one more for each raise.
func (r Result) Successes(target int) int {
	if r.Trait.kind == Pass {
		return 1
	}
	total, ok := r.Total()
	if !ok || r.Critical() {
		return 0
	}
	return successes(total, target)
}

func successes(total, target int) int {
	if total < target {
		return 0
	}
	return 1 + (total-target)/Raise
}

// AsTyped is what a player would have typed for this roll. Rolled with the
// same modifiers it has the same outcome, and takes no chance.
func (r Result) AsTyped() Trait {
	switch {
	case r.Critical():
		return Trait{kind: Crit}
	case r.Trait.HasDice():
		return Trait{kind: Typed, total: min(r.kept()+r.Trait.modifier, MaxTotal)}
	}
	return r.Trait
}
