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
	number int32 // the dice's modifier or, without dice, the total
	plain  bool  // set if no die may ace
	spread bool  // set for a shotgun, which rolls fewer dice at longer range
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

// A DamageThrow is damage dice as they fell. Like a [Throw] it holds only their sums.
type DamageThrow struct {
	Total int // before the modifiers of the situation

	damage Damage
	sums   [maxDamageDice]uint16
	raise  int
}

// Throw rolls the dice in their order, and then the die for a raise.
func (d Damage) Throw(src Source, raise bool) DamageThrow {
	t := DamageThrow{Total: int(d.number), damage: d}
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

// Result is the throw with every face that it showed, and with these modifiers.
func (t DamageThrow) Result(modifiers ...Modifier) DamageResult {
	r := DamageResult{Raise: RaiseDie.faces(t.raise), Modifiers: gather(modifiers)}
	r.Total = t.Total + Modifiers(modifiers).Sum()
	if t.damage.HasDice() {
		r.Modifiers = gather(Modifiers{{int(t.damage.number), Own}}, modifiers)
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
	nearest, spread := cutSpread(string(text))
	const examples = "2d8, d8+d6+1 or 1-3d6, or one total for every hit"
	damage, err := parseDamage(nearest, examples, gameDice)
	if err != nil {
		return err
	}
	if spread && len(damage.dice) != shotgunDice {
		return fmt.Errorf("%q adds dice to those of a shotgun: write such as 1-3d6 or 1-3d6+1",
			text)
	}
	damage.spread = spread
	*d = damage
	return nil
}

// shotgunDice is how many dice a shotgun rolls at short range.
const shotgunDice = 3

// cutSpread reads "1-3d6" or "3d6/2d6/1d6" as "3d6". Any other text stays as it is.
func cutSpread(text string) (nearest string, spread bool) {
	die, ok := strings.CutPrefix(text, "1-3")
	if ok && strings.IndexAny(strings.ToLower(die), diceLetters) == 0 {
		return "3" + die, true
	}
	bands := strings.Split(strings.ToLower(text), "/")
	die, ok = strings.CutPrefix(bands[0], "3")
	if !ok || len(bands) != shotgunDice {
		return text, false
	}
	if bands[1] != "2"+die || strings.TrimPrefix(bands[2], "1") != die {
		return text, false
	}
	return bands[0], true
}

// IsShotgun reports whether d has three dice at short range, and fewer farther off.
func (d Damage) IsShotgun() bool { return d.spread }

// Farther is d at so many range bands beyond short. A shotgun loses a die for each
// band, and other damage stays as it is.
func (d Damage) Farther(bands int) Damage {
	if d.spread {
		lost := min(max(bands, 0), shotgunDice-1)
		d.dice = d.dice[:shotgunDice-lost]
		d.spread = false
	}
	return d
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
	damage := Damage{number: int32(sum.number)}
	for _, term := range sum.dice {
		if !strings.ContainsRune(diceLetters, term.letter) {
			return Damage{}, fmt.Errorf("%q is a trait, not dice to add up: write %d%s",
				text, term.count, term.die)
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
		return strconv.Itoa(int(d.number))
	}
	if d.spread {
		return "1-" + d.Farther(0).String()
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
		terms = append(terms, term)
		rest = rest[count:]
	}
	return strings.Join(terms, "+") + signed(int(d.number))
}
