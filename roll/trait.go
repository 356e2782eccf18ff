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
	kind   Kind
	die    Die
	number int // the dice's modifier or, without dice, the total
}

// Modifier is the modifier that is written with the dice.
func (t Trait) Modifier() int {
	if !t.HasDice() {
		return 0
	}
	return t.number
}

// Kind says how t comes by its result.
func (t Trait) Kind() Kind { return t.kind }

// Die is the trait die, or 0 if t has no dice.
func (t Trait) Die() Die { return t.die }

// HasDice reports whether t is rolled here and not at the table.
func (t Trait) HasDice() bool { return t.die != 0 }

// As is t's dice in the hands of a [WildCard] or an [Extra].
func (t Trait) As(kind Kind) Trait {
	if t.HasDice() && (kind == WildCard || kind == Extra) {
		t.kind = kind
	}
	return t
}

// Roll makes a trait roll. Only a trait that has dice draws on src: first for
// the trait die, then for the Wild Die.
func (t Trait) Roll(src Source, modifiers ...Modifier) Result {
	return t.Throw(src).Result(modifiers...)
}

// A Result is a trait roll with everything that went into it.
type Result struct {
	Trait     Trait
	Faces     Faces // of the trait die; nil if it was not rolled here
	Wild      Faces // nil if no Wild Die was rolled here
	Modifiers Modifiers

	fumble fumble
}

// Confirm is the d6 that an Extra rolled in SWADE to see whether a 1 was critical, or else 0.
func (r Result) Confirm() int { return int(r.fumble.confirm) }

// Total is the higher die, or the typed total, plus the modifiers.
// It is not ok for a trait that has neither.
func (r Result) Total() (total int, ok bool) {
	if !r.Trait.hasTotal() {
		return 0, false
	}
	return r.throw().Total() - r.Trait.Modifier() + r.Modifiers.Sum(), true
}

func (t Trait) hasTotal() bool { return t.HasDice() || t.kind == Typed }

func (r Result) throw() Throw {
	return Throw{r.Trait, int16(r.Faces.sum()), int16(r.Wild.sum()), r.fumble}
}

// Critical reports a critical failure, which no modifier can save.
func (r Result) Critical() bool { return r.throw().critical() }

// critical relies on the higher of two dice being 1 only when both are.
func (t Trait) critical(kept int) bool { return t.kind == WildCard && kept == 1 }

// Successes counts one for reaching target and one more for each raise.
func (r Result) Successes(target int) int {
	return r.throw().Successes(r.Modifiers.Sum()-r.Trait.Modifier(), target)
}

// AsTyped is what a player would have typed for this roll. Rolled with the
// same modifiers it has the same outcome, and takes no chance.
func (r Result) AsTyped() Trait {
	switch {
	case r.Critical():
		return Trait{kind: Crit}
	case r.Trait.HasDice():
		return Trait{kind: Typed, number: min(r.throw().Total(), MaxTotal)}
	}
	return r.Trait
}
