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

// Level says which of two skills is the better: it is half the die, and the modifier.
func (t Trait) Level() int { return int(t.Die())/2 + t.Modifier() }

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
	if !t.HasDice() {
		return t
	}
	if kind == WildCard || kind == Extra {
		t.kind = kind
	}
	return t
}

// Roll makes a trait roll. Only a trait that has dice draws on src: first for
// the trait die, then for the Wild Die.
func (t Trait) Roll(src Source, modifiers ...Modifier) Result {
	return Deluxe.Throw(t, src).Result(modifiers...)
}

// A Result is a trait roll with everything that went into it.
type Result struct {
	Trait     Trait
	Faces     Faces // the trait die's faces; nil if it was not rolled here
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
	return Throw{
		trait:  r.Trait,
		die:    int16(r.Faces.sum()),
		wild:   int16(r.Wild.sum()),
		fumble: r.fumble,
	}
}

// Critical reports a critical failure, which no modifier can save.
func (r Result) Critical() bool { return r.throw().critical() }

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

// A Throw is a trait's dice as they fell, before the modifiers are known. It
// holds only their sums, so that a simulation can roll without allocating;
// [Throw.Result] works the faces out for a report.
type Throw struct {
	trait     Trait
	die, wild int16 // the sums of the two dice, or 0 for one not rolled
	fumble    fumble
}

// A fumble is what is known of a critical failure beyond a throw's own dice.
type fumble struct {
	confirm  int8 // the face of an Extra's confirmDie, or 0
	critical bool
}

// Throw rolls a trait's dice: the trait die, and then the Wild Die or the die that
// confirms an Extra's 1.
func (e Edition) Throw(t Trait, src Source) Throw {
	throw := Throw{trait: t}
	if t.HasDice() {
		throw.die = int16(t.die.roll(src))
	}
	if t.kind == WildCard {
		throw.wild = int16(wildDie.roll(src))
	} else if e == SWADE && throw.die == 1 {
		throw.fumble = confirm(src)
	}
	return throw
}

func confirm(src Source) fumble {
	face := int8(src.IntN(int(confirmDie)) + 1)
	return fumble{face, face == 1}
}

// Burst appends one throw for each shot of a weapon with this Rate of Fire. A
// Wild Card has a single Wild Die, which goes with the lowest trait die. A
// critical failure spoils every shot. A typed total is one shot.
func (e Edition) Burst(t Trait, shots []Throw, src Source, rate int) []Throw {
	if rate <= 1 || !t.HasDice() {
		return append(shots, e.Throw(t, src))
	}
	for range rate {
		// An Extra's throw by Deluxe is the trait die alone, with no die to confirm a 1.
		shots = append(shots, Deluxe.Throw(t.As(Extra), src))
	}
	burst := shots[len(shots)-rate:]
	lowest := &burst[0]
	ones := 0
	for i := range burst {
		if burst[i].die < lowest.die {
			lowest = &burst[i]
		}
		if burst[i].die == 1 {
			ones++
		}
	}
	if t.kind == WildCard {
		lowest.wild = int16(wildDie.roll(src))
		lowest.fumble.critical = lowest.wild == 1 && e.tooManyOnes(ones+1, rate+1)
	} else if e == SWADE && e.tooManyOnes(ones, rate) {
		lowest.fumble = confirm(src)
	}
	for i := range burst {
		burst[i].fumble.critical = lowest.fumble.critical
	}
	return shots
}

// tooManyOnes reports whether a roll of several dice has enough ones to fail critically.
// That takes all of them in Deluxe, and more than half in SWADE.
func (e Edition) tooManyOnes(ones, dice int) bool {
	if e == SWADE {
		return 2*ones > dice
	}
	return ones == dice
}

// Result is the throw with every face that it showed, and with these modifiers.
func (t Throw) Result(modifiers ...Modifier) Result {
	return Result{
		Trait:     t.trait,
		Faces:     t.trait.die.faces(int(t.die)),
		Wild:      wildDie.faces(int(t.wild)),
		Modifiers: gather(Modifiers{{t.trait.Modifier(), Own}}, modifiers),
		fumble:    t.fumble,
	}
}

// Successes is [Result.Successes], given the sum of all modifiers but the trait's own.
func (t Throw) Successes(modifier, target int) int {
	if t.trait.kind == Pass {
		return 1
	}
	margin := t.Total() + modifier - target
	if margin < 0 || !t.trait.hasTotal() || t.critical() {
		return 0
	}
	return 1 + margin/Raise
}

// Total is the higher die with the trait's own modifier, or the typed total.
func (t Throw) Total() int { return t.kept() + t.trait.number }

func (t Throw) kept() int { return int(max(t.die, t.wild)) }

func (t Throw) critical() bool {
	twoOnes := t.trait.kind == WildCard && t.kept() == 1
	return twoOnes || t.fumble.critical || t.trait.kind == Crit
}
