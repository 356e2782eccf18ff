// Package roll rolls Savage Worlds dice: acing traits with the Wild Die,
// cooperative rolls and damage. A total rolled at the table can stand wherever
// dice can, and every trait roll also knows its exact chances.
//
// Values are read from the usual notation, such as "d8+1", "3e6" or "2d6+d8",
// and print back to it. All chance comes from a [Source].
package roll

import "strconv"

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

// roll aces: the top face is rolled again, without limit.
func (d Die) roll(src Source) Faces {
	var faces Faces
	for {
		face := src.IntN(int(d)) + 1
		faces = append(faces, face)
		if face < int(d) {
			return faces
		}
	}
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
