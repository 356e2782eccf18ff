package roll

// A Throw is a trait's dice as they fell, before the modifiers are known.
// Unlike a [Result] it costs no allocation and fits in registers, which suits a simulation.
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

// Throw is the first half of [Trait.Roll].
func (t Trait) Throw(src Source) Throw { return Deluxe.Throw(t, src) }

// Burst is [Edition.Burst] by Deluxe.
func (t Trait) Burst(shots []Throw, src Source, rate int) []Throw {
	return Deluxe.Burst(t, shots, src, rate)
}

// Throw is [Trait.Throw] by this edition.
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
		shots = append(shots, Deluxe.Throw(t.As(Extra), src)) // a bare die
	}
	burst := shots[len(shots)-rate:]
	lowest, ones := &burst[0], 0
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

// tooManyOnes takes all the dice in Deluxe, and more than half in SWADE.
func (e Edition) tooManyOnes(ones, dice int) bool { return ones == dice || e == SWADE && 2*ones > dice }

// Result is the second half of [Trait.Roll].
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
	return t.fumble.critical || t.trait.kind == Crit || t.trait.critical(t.kept())
}
