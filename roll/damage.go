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
	number int // the dice's modifier or, without dice, the total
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
	if !d.HasDice() {
		return DamageResult{Modifiers: gather(modifiers), Total: d.number + Modifiers(modifiers).Sum()}
	}
	r := DamageResult{Modifiers: gather(Modifiers{{d.number, Own}}, modifiers)}
	for _, die := range d.dice {
		faces := die.roll(src)
		r.Dice = append(r.Dice, faces)
		r.Total += faces.sum()
	}
	if raise {
		r.Raise = RaiseDie.roll(src)
	}
	r.Total += r.Raise.sum() + r.Modifiers.Sum()
	return r
}

// UnmarshalText reads damage such as "2d8", "d8+d6+1" or "13".
func (d *Damage) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		return errors.New("the damage is missing: write dice such as 2d8, or a total")
	}
	sum, err := parseSum(string(text), "2d8 or d8+d6+1, or one total for every hit")
	if err != nil {
		return err
	}
	damage := Damage{number: sum.number}
	for _, term := range sum.dice {
		if !strings.ContainsRune(diceLetters, term.letter) {
			return fmt.Errorf("%q is a trait, not damage: write %d%s", text, term.count, term.die)
		}
		if len(damage.dice)+term.count > maxDamageDice {
			return fmt.Errorf("%q has too many dice: %d at most", text, maxDamageDice)
		}
		damage.dice = append(damage.dice, slices.Repeat([]Die{term.die}, term.count)...)
	}
	*d = damage
	return nil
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
