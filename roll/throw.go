package roll

// A Throw is a trait's dice as they fell, before the modifiers are known.
// Unlike a [Result] it costs no allocation, which suits a simulation.
type Throw struct {
	trait     Trait
	die, wild int // the sums of the two dice, or 0 for one not rolled
}

// Throw is the first half of [Trait.Roll].
func (t Trait) Throw(src Source) Throw {
	throw := Throw{trait: t}
	if t.HasDice() {
		throw.die = t.die.roll(src)
	}
	if t.kind == WildCard {
		throw.wild = wildDie.roll(src)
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
	first, lowest, highest := len(shots), len(shots), 0
	for i := first; i < first+rate; i++ {
		shots = append(shots, t.As(Extra).Throw(src))
		if highest = max(highest, shots[i].die); shots[i].die < shots[lowest].die {
			lowest = i
		}
	}
	if t.kind == WildCard {
		shots[lowest].wild = wildDie.roll(src)
	}
	if t.critical(max(highest, shots[lowest].wild)) {
		for i := first; i < len(shots); i++ {
			shots[i].trait = t
		}
	}
	return shots
}

// Result is the second half of [Trait.Roll].
func (t Throw) Result(modifiers ...Modifier) Result {
	return Result{t.trait, t.trait.die.faces(t.die), wildDie.faces(t.wild), gather(Modifiers{{t.trait.modifier, Own}}, modifiers)}
}

// Successes is [Result.Successes], given the sum of all modifiers but the trait's own.
func (t Throw) Successes(modifier, target int) int {
	shown, ok := t.shown()
	switch margin := shown + t.trait.modifier + modifier - target; {
	case t.trait.kind == Pass:
		return 1
	case !ok || margin < 0 || t.critical():
		return 0
	default:
		return 1 + margin/Raise
	}
}

// shown is the higher die or the typed total, if there is either.
func (t Throw) shown() (int, bool) {
	if t.trait.HasDice() {
		return t.kept(), true
	}
	return t.trait.total, t.trait.kind == Typed
}

func (t Throw) kept() int { return max(t.die, t.wild) }

func (t Throw) critical() bool { return t.trait.kind == Crit || t.trait.critical(t.kept()) }
