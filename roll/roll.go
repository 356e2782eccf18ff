// Package roll rolls Savage Worlds dice: acing traits with the Wild Die,
// cooperative rolls and damage. A total rolled at the table can stand wherever
// dice can, and every trait roll also knows its exact chances.
//
// Values are read from the usual notation, such as "d8+1", "3e6" or "2d6+d8",
// and print back to it. All chance comes from a [Source].
package roll

import (
	"slices"
	"strconv"
)

// A Source draws numbers from 0 to n-1, each equally likely.
// A math/rand/v2 Rand is one.
type Source interface {
	IntN(n int) int
}

// A Die is known by its number of faces.
type Die int

// wildDie is rolled beside a Wild Card's trait die.
const wildDie Die = 6

func (d Die) String() string { return "d" + strconv.Itoa(int(d)) }

// aces reports whether d is one of the game's dice, which all ace.
func (d Die) aces() bool { return 4 <= d && d <= 12 && d%2 == 0 }

// roll rolls the die, again and again while it shows its top face, and gives the sum.
func (d Die) roll(src Source) (sum int) {
	for {
		face := src.IntN(int(d)) + 1
		sum += face
		if face < int(d) {
			return sum
		}
	}
}

// faces works out from its sum what an acing die showed. A sum of 0 means that the die
// was not rolled.
func (d Die) faces(sum int) Faces {
	if sum == 0 {
		return nil
	}
	return append(slices.Repeat(Faces{int(d)}, sum/int(d)), sum%int(d))
}

// Faces are what one die showed: more than one if it aced.
type Faces []int

func (f Faces) sum() int {
	sum := 0
	for _, face := range f {
		sum += face
	}
	return sum
}

// MaxModifier bounds a typed modifier, up and down.
const MaxModifier = 20

// A Reason names a modifier, so that a player can check the sum.
// Callers define their own beside these.
type Reason string

// The reasons for the modifiers that this package adds.
const (
	Own        Reason = "own" // written with the dice, as in d4-2
	Help       Reason = "help"
	OtherSkill Reason = "other-skill"
)

// A Modifier is added to a roll.
type Modifier struct {
	Value  int
	Reason Reason
}

// Modifiers are everything added to one roll.
type Modifiers []Modifier

// Sum adds the modifiers up.
func (m Modifiers) Sum() int {
	sum := 0
	for _, modifier := range m {
		sum += modifier.Value
	}
	return sum
}

// Needs is the least that a roll must show, before the modifiers, to reach target.
func (m Modifiers) Needs(target int) int { return target - m.Sum() }

// gather copies the modifiers that make a difference.
func gather(groups ...Modifiers) Modifiers {
	var all Modifiers
	for _, group := range groups {
		for _, modifier := range group {
			if modifier.Value != 0 {
				all = append(all, modifier)
			}
		}
	}
	return all
}
