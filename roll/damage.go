package roll

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxDamageDice = 20

// RaiseDie is added to the damage of an attack with a raise.
const RaiseDie Die = 6

// Damage is dice to be summed, or a total rolled at the table.
type Damage struct {
	dice   []Die
	number int  // the dice's modifier or, without dice, the total
	plain  bool // no die aces
}

// HasDice reports whether d is rolled here and not at the table.
func (d Damage) HasDice() bool { return len(d.dice) > 0 }

// A DamageResult is a damage roll with everything that went into it.
type DamageResult struct {
	Dice      []Faces // nil for a typed total
	Raise     Faces   // the extra d6, if one was rolled here
	Modifiers Modifiers
	Total     int
}

// Roll rolls damage, with one more d6 after an attack with a raise.
// A typed total has that die in it already.
func (d Damage) Roll(src Source, raise bool, modifiers ...Modifier) DamageResult {
	return d.Throw(src, raise).Result(modifiers...)
}

// A DamageThrow is to a [DamageResult] what a [Throw] is to a [Result].
type DamageThrow struct {
	Total int // before the modifiers of the situation

	damage Damage
	sums   [maxDamageDice]uint16
	raise  int
}

// Throw is the first half of [Damage.Roll].
func (d Damage) Throw(src Source, raise bool) DamageThrow {
	t := DamageThrow{Total: d.number, damage: d}
	for i, die := range d.dice {
		if d.aces(die) {
			t.sums[i] = uint16(die.roll(src))
		} else {
			t.sums[i] = uint16(src.IntN(int(die)) + 1)
		}
		t.Total += int(t.sums[i])
	}
	if raise && d.HasDice() {
		t.raise = RaiseDie.roll(src)
		t.Total += t.raise
	}
	return t
}

func (d Damage) aces(die Die) bool { return die.aces() && !d.plain }

// Result is the second half of [Damage.Roll].
func (t DamageThrow) Result(modifiers ...Modifier) DamageResult {
	r := DamageResult{Raise: RaiseDie.faces(t.raise), Modifiers: gather(modifiers)}
	r.Total = t.Total + Modifiers(modifiers).Sum()
	if t.damage.HasDice() {
		r.Modifiers = gather(Modifiers{{t.damage.number, Own}}, modifiers)
	}
	for i, die := range t.damage.dice {
		faces := Faces{int(t.sums[i])}
		if t.damage.aces(die) {
			faces = die.faces(faces[0])
		}
		r.Dice = append(r.Dice, faces)
	}
	return r
}

// UnmarshalText reads damage such as "2d8", "d8+d6+1" or "13".
func (d *Damage) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return errors.New("the damage is missing: write dice such as 2d8, or a total")
	}
	damage, err := parseDamage(string(text), "2d8 or d8+d6+1, or one total for every hit", gameDice)
	if err == nil {
		*d = damage
	}
	return err
}

// ParseDice reads any dice to be summed, from d2 to d1000. Those that the game
// lacks never ace, and if plain is set none do.
func ParseDice(text string, plain bool) (Damage, error) {
	damage, err := parseDamage(text, "d8, 5e6, 2d6+1 or d20", anyDice)
	damage.plain = plain
	return damage, err
}

func parseDamage(text, examples string, allowed diceSet) (Damage, error) {
	sum, err := parseSum(text, examples, allowed)
	if err != nil {
		return Damage{}, err
	}
	damage := Damage{number: sum.number}
	for _, term := range sum.dice {
		if !strings.ContainsRune(diceLetters, term.letter) {
			return Damage{}, fmt.Errorf("%q is a trait, not dice to add up: write %d%s", text, term.count, term.die)
		}
		if len(damage.dice)+term.count > maxDamageDice {
			return Damage{}, fmt.Errorf("%q has too many dice: %d at most", text, maxDamageDice)
		}
		damage.dice = append(damage.dice, slices.Repeat([]Die{term.die}, term.count)...)
	}
	return damage, nil
}

func (d Damage) String() string {
	if !d.HasDice() {
		return strconv.Itoa(d.number)
	}
	var terms []string
	for rest := d.dice; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count] == rest[0] {
			count++
		}
		term := rest[0].String()
		if count > 1 {
			term = strconv.Itoa(count) + term
		}
		terms, rest = append(terms, term), rest[count:]
	}
	return strings.Join(terms, "+") + signed(d.number)
}
