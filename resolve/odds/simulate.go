package odds

import (
	"errors"
	"runtime"
	"strconv"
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
	start.Unattended = true
	if !start.HasTroops() || s.Trials < 1 || s.Trials > MaxTrials {
		return Fight{}, errors.New("a simulation needs troops, and from 1 to " + strconv.Itoa(MaxTrials) + " trials")
	}
	if err := start.CheckDice(); err != nil {
		return Fight{}, err
	}
	key := uint64(s.Seed.Stream("odds").IntN(1<<31-1))<<32 | uint64(s.Seed.Stream("odds", "more").IntN(1<<31-1))
	s.done.Store(0)
	var (
		batches atomic.Int64
		workers sync.WaitGroup
		mutex   sync.Mutex
	)
	total := newTally(&start)
	for range min(runtime.GOMAXPROCS(0), (s.Trials+batchSize-1)/batchSize) {
		workers.Go(func() {
			own := s.work(start, key, &batches)
			mutex.Lock()
			defer mutex.Unlock()
			total.add(own)
		})
	}
	workers.Wait()
	return total.chances(&start), nil
}

// work plays batches until none is left.
func (s *Simulation) work(start fight.Fight, key uint64, batches *atomic.Int64) *tally {
	counts, src := newTally(&start), new(generator)
	size, left := 0, 0
	nextBatch := func() bool {
		s.done.Add(int64(size))
		batch := batches.Add(1) - 1
		size = min(batchSize, s.Trials-int(batch)*batchSize)
		left = size
		src.Seed(key, uint64(batch)*0x9E3779B97F4A7C15) // spread out, since PCG takes its seed as it is
		return size > 0
	}
	if !nextBatch() {
		return counts
	}
	for ended := range fight.Replays(start, src) {
		counts.count(ended)
		left--
		if left == 0 && !nextBatch() {
			break
		}
	}
	return counts
}
