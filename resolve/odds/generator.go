package odds

import (
	"math/bits"
	"math/rand/v2"
)

// A generator draws what rand.New(&PCG).IntN draws. It is written out because
// old seeds must keep their figures, and because the calls through rand.Rand
// took a quarter of a simulation.
type generator struct {
	rand.PCG
	_ [112]byte // a cache line to itself, or two cores would take turns at it
}

// IntN is Lemire's multiply and reject, with a mask for a power of two.
func (g *generator) IntN(n int) int {
	size := uint64(n)
	for {
		draw := g.Uint64()
		if size&(size-1) == 0 {
			return int(draw & (size - 1))
		}
		high, low := bits.Mul64(draw, size)
		if low >= size || low >= -size%size {
			return int(high)
		}
	}
}
