package resolve

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"skirmish/roll"
)

// A Chance gives each roll a stream of its own, known by its labels, so that
// no roll shifts another. [Seed.Stream] is one.
type Chance func(labels ...string) roll.Source

// InRound is the stream of one roll in a round.
func (c Chance) InRound(round int, labels ...string) roll.Source {
	return c(append([]string{strconv.Itoa(round)}, labels...)...)
}

// streamName labels a side's streams. Its place sets it apart from an earlier
// side with the same name, or with none.
func (r *Round) streamName(side int) string {
	name := r.Sides[side].Name
	if slices.ContainsFunc(r.Sides[:side], func(s Side) bool { return s.Name.Is(name) }) {
		return name.Key() + "=" + strconv.Itoa(side)
	}
	return name.Key()
}

// A Seed is any text, in any letter case. It fixes every roll and deal of a
// skirmish, in this release and in all later ones.
type Seed string

// NewSeed makes a short seed that is easy to read out and retype.
func NewSeed() Seed {
	const alphabet = "23456789abcdefghjkmnpqrstuvwxyz" // without 0, 1, i, l and o
	var seed [8]byte
	for i := range seed {
		seed[i] = alphabet[rand.IntN(len(alphabet))] // the operating system seeds rand
	}
	return Seed(seed[:])
}

// UnmarshalText reads a seed, which must not be blank.
func (s *Seed) UnmarshalText(text []byte) error {
	if strings.TrimSpace(fold(string(text))) == "" {
		return fmt.Errorf("%q cannot be a seed: it is blank", text)
	}
	*s = Seed(text)
	return nil
}

// Stream is ChaCha8, keyed with the SHA-256 of the seed and the labels.
func (s Seed) Stream(labels ...string) roll.Source {
	return stream{rand.NewChaCha8(digest(append([]string{fold(string(s))}, labels...)))}
}

// digest puts its length before each part, so that no two lists run together.
func digest(parts []string) [sha256.Size]byte {
	var data []byte
	for _, part := range parts {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(part))), part...)
	}
	return sha256.Sum256(data)
}

type stream struct{ bits rand.Source }

// IntN throws away the few highest values, which would favour low results. It
// is written out because old seeds must replay, whatever becomes of rand.IntN.
func (s stream) IntN(n int) int {
	limit := math.MaxUint64 - math.MaxUint64%uint64(n)
	for {
		if bits := s.bits.Uint64(); bits < limit {
			return int(bits % uint64(n))
		}
	}
}
