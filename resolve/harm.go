package resolve

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/roll"
)

// MaxRate is the highest Rate of Fire.
const MaxRate = 6

// RatePenalty is the modifier of each shot at this Rate of Fire.
func RatePenalty(rate int) int {
	if rate > 1 {
		return -2
	}
	return 0
}

// ShotgunBonus is what a weapon with this damage adds to the attack roll.
func ShotgunBonus(damage roll.Damage) int {
	if damage.IsShotgun() {
		return 2
	}
	return 0
}

// DamageAt is what a weapon with this damage does at a range.
func DamageAt(damage roll.Damage, at Range) roll.Damage {
	return damage.Farther(int(Short - at))
}

// An Outcome is how well an attack roll went.
type Outcome int

// The outcomes. Any number of raises counts as one.
const (
	Miss Outcome = iota
	Hit
	Raise
)

// OutcomeOf judges an attack roll by its successes.
func OutcomeOf(successes int) Outcome { return min(Outcome(successes), Raise) }

func (o Outcome) String() string { return [...]string{"miss", "hit", "raise"}[o] }

// Toughness is written "7 (2)" where 2 of the 7 are armour.
type Toughness struct{ Total, Armor int }

// Against is the Toughness that is left against a weapon with so much AP.
func (t Toughness) Against(ap int) int { return t.Total - min(ap, t.Armor) }

// UnmarshalText reads "7" or "7 (2)".
func (t *Toughness) UnmarshalText(text []byte) error {
	total, armor, hasArmor := strings.Cut(string(text), "(")
	armor = strings.TrimSuffix(strings.TrimSpace(armor), ")")
	if !hasArmor {
		armor = "0"
	}
	var errTotal, errArmor error
	t.Total, errTotal = strconv.Atoi(strings.TrimSpace(total))
	t.Armor, errArmor = strconv.Atoi(strings.TrimSpace(armor))
	if errTotal != nil || errArmor != nil || !t.isValid() {
		return fmt.Errorf("%q is not a Toughness from 1 to %d, such as 5, or 7 (2) with armour",
			text, roll.MaxTotal)
	}
	return nil
}

// isValid reports whether the total is within bounds, and more than its armour.
func (t Toughness) isValid() bool {
	return 0 <= t.Armor && t.Armor < t.Total && t.Total <= roll.MaxTotal
}

func (t Toughness) String() string {
	if t.Armor == 0 {
		return strconv.Itoa(t.Total)
	}
	return fmt.Sprintf("%d (%d)", t.Total, t.Armor)
}

// Harm is what damage does to a target, before any Soak.
func Harm(damage, toughness int, wasShaken bool) (shaken bool, wounds int) {
	if damage < toughness {
		return false, 0
	}
	wounds = (damage - toughness) / roll.Raise
	if wasShaken {
		wounds = max(wounds, 1)
	}
	return true, wounds
}
