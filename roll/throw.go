package roll

// A Throw is a trait's dice as they fell, before the modifiers are known.
// Unlike a [Result] it costs no allocation and fits in registers, which suits a simulation.
type Throw struct {
	trait     Trait
	die, wild int32 // the sums of the two dice, or 0 for one not rolled
}

// Throw is the first half of [Trait.Roll].
func (t Trait) Throw(src Source) Throw {
	throw := Throw{trait: t}
	if t.HasDice() {
		throw.die = int32(t.die.roll(src))
	}
	if t.kind == WildCard {
		throw.wild = int32(wildDie.roll(src))
	}
	return throw
}

// Burst appends one throw for each shot of a weapon with this Rate of Fire.
// A Wild Card has a single Wild Die, which goes with the lowest trait die, and
// fails critically only if all show ones. A typed total is one shot.
func (t Trait) Burst(shots []Throw, src Source, rate int) []Throw {
	if rate <= 1 || !t.HasDice() {
		return append(shots, t.Throw(src))
	}
	first, lowest, highest := len(shots), len(shots), int32(0)
	for i := first; i < first+rate; i++ {
		shots = append(shots, t.As(Extra).Throw(src))
		highest = max(highest, shots[i].die)
		if shots[i].die < shots[lowest].die {
			lowest = i
		}
	}
	if t.kind == WildCard {
		shots[lowest].wild = int32(wildDie.roll(src))
	}
	if t.critical(int(max(highest, shots[lowest].wild))) {
		for i := first; i < len(shots); i++ {
			shots[i].trait = t
		}
	}
	return shots
}

// Result is the second half of [Trait.Roll].
func (t Throw) Result(modifiers ...Modifier) Result {
	return Result{
		Trait:     t.trait,
		Faces:     t.trait.die.faces(int(t.die)),
		Wild:      wildDie.faces(int(t.wild)),
		Modifiers: gather(Modifiers{{t.trait.own(), Own}}, modifiers),
	}
}

// Successes is [Result.Successes], given the sum of all modifiers but the trait's own.
func (t Throw) Successes(modifier, target int) int {
	if t.trait.kind == Pass {
		return 1
	}
	margin := t.total() + modifier - target
	if margin < 0 || !t.trait.hasTotal() || t.critical() {
		return 0
	}
	return 1 + margin/Raise
}

// total is the higher die with the trait's own modifier, or the typed total.
func (t Throw) total() int { return t.kept() + t.trait.number }

func (t Throw) kept() int { return int(max(t.die, t.wild)) }

func (t Throw) critical() bool { return t.trait.kind == Crit || t.trait.critical(t.kept()) }
