package odds

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"skirmish/resolve"
	"skirmish/resolve/fight"
)

// The numbers of fights to simulate.
const (
	DefaultTrials = 20_000
	MaxTrials     = 10_000_000
)

// batchSize fights share a generator. Which core plays a batch makes no difference.
const batchSize = 250

// A Simulation plays a fight to its end many times, through the rules of
// package fight, with the players as Wild Cards.
type Simulation struct {
	Fight  fight.Fight
	Trials int
	Seed   resolve.Seed

	done atomic.Int64
}

// Done counts the fights played so far. It may be called during [Simulation.Run].
func (s *Simulation) Done() int { return int(s.done.Load()) }

// Run uses every core. Its figures depend only on the fight, the trials and the seed.
func (s *Simulation) Run() (Fight, error) {
	start := s.Fight
	if !start.HasTroops() || s.Trials < 1 || s.Trials > MaxTrials {
		return Fight{}, fmt.Errorf("a simulation needs troops, and from 1 to %d trials", MaxTrials)
	}
	if err := start.CheckDice(); err != nil {
		return Fight{}, err
	}
	high := uint64(s.Seed.Stream("odds").IntN(1<<31 - 1))
	low := uint64(s.Seed.Stream("odds", "more").IntN(1<<31 - 1))
	key := high<<32 | low
	s.done.Store(0)
	var (
		batches atomic.Int64 // the number of batches that workers have taken
		workers sync.WaitGroup
		mutex   sync.Mutex
	)
	total := newTally(&start)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for {
				batch := int(batches.Add(1) - 1)
				size := min(batchSize, s.Trials-batch*batchSize)
				if size <= 0 {
					return
				}
				counts := playBatch(start, key, batch, size)
				s.done.Add(int64(size))
				mutex.Lock()
				total.add(counts)
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return total.chances(&start), nil
}

// playBatch plays so many fights, with a generator that depends only on the key and the
// batch's number.
func playBatch(start fight.Fight, key uint64, batch, size int) *tally {
	var src generator
	// The multiplier spreads the batches' numbers out, since PCG takes its seed as it is.
	src.Seed(key, uint64(batch)*0x9E3779B97F4A7C15)
	counts := newTally(&start)
	played := 0
	for ended := range fight.Replays(start, &src) {
		counts.count(ended)
		played++
		if played == size {
			break
		}
	}
	return counts
}

// A generator draws what rand.New(&PCG).IntN draws. It is written out because
// old seeds must keep their figures, and because the calls through rand.Rand
// make a simulation a tenth slower.
type generator struct{ rand.PCG }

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
