package state

import (
	"fmt"
	"slices"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/words"
)

// hurts are those of --hurt, and the arguments that turned out to be states.
func (s Setup) hurts() []words.Hurt { return slices.Concat(s.typed.Hurt, s.states) }

// recordLosses applies --hurt and --count. The losses go on a unit at the largest
// that it has been, since some may be from before a count that lowers it.
func (g *Game) recordLosses() error {
	g.Muster()
	counts, err := g.findCounts()
	if err != nil {
		return err
	}
	for _, c := range counts {
		g.Unit(c.at).Count = slices.Max(c.history)
	}
	if err := g.recordHurts(counts); err != nil {
		return err
	}
	for _, c := range counts {
		g.Unit(c.at).Count = min(g.Unit(c.at).Count, c.now()) // so that a side's size is judged with all its counts
	}
	for _, c := range counts {
		if err := g.Resize(c.at, c.now()); err != nil {
			return fmt.Errorf("--count %s: %w", c.word, err)
		}
		g.counted = append(g.counted, c.at)
	}
	for i, force := range g.Forces {
		if force.StartsEmpty() {
			return fmt.Errorf("%s%s has nobody from round 1: every side needs someone",
				g.setup.file.At(i), g.Sides[i].Name)
		}
	}
	return nil
}

// A recount is the numbers that a unit has had, from that of its own line on.
type recount struct {
	at      fight.Place
	history []int
	word    words.Headcount // the last
}

func (c recount) now() int { return c.history[len(c.history)-1] }

func (g *Game) findCounts() (counts []recount, err error) {
	for n, word := range g.setup.typed.Count {
		at, err := g.Glossary().Unit(&g.Fight, word.Unit, g.Places())
		if err != nil {
			return nil, fmt.Errorf("--count %s: %w", word, err)
		}
		if g.setup.position("count", n) < g.raisedAt[at] { // --troops replaces a unit whole
			continue
		}
		i := slices.IndexFunc(counts, func(c recount) bool { return c.at == at })
		if i < 0 {
			i, counts = len(counts), append(counts, recount{at: at, history: []int{g.Unit(at).Count}})
		}
		count := word.Count
		switch {
		case word.IsRange && g.Tuning != nil:
			return nil, fmt.Errorf("--count %s is a second range: one to a line", word)
		case word.IsRange:
			g.Tuning, count = &Tuning{at, word.Count, word.UpTo}, valueOr(g.setup.tuned, word.UpTo)
		case word.More:
			count += counts[i].now()
		}
		counts[i].history, counts[i].word = append(counts[i].history, count), word
	}
	return counts, nil
}

func (g *Game) recordHurts(counts []recount) error {
	hurts := slices.DeleteFunc(g.setup.hurts(), func(h words.Hurt) bool { return h.Unit == "" })
	losses := make([]fight.Loss, len(hurts))
	for i, hurt := range hurts {
		at, err := g.Glossary().Unit(&g.Fight, hurt.Unit, g.Places())
		if err != nil {
			return fmt.Errorf("--hurt %s: %w", hurt, err)
		}
		losses[i] = fight.Loss{At: at, Marks: slices.Clone(hurt.Marks)}
		if slices.ContainsFunc(counts, func(c recount) bool { return c.at == at && slices.Contains(c.history, 1) }) {
			losses[i].Marks = numbered(losses[i].Marks)
		}
	}
	if i, err := g.Record(losses...); err != nil {
		return fmt.Errorf("%s: %w", hurts[i], err)
	}
	return nil
}

// numbered lets "out", which was written for a unit of one, stand when that has grown.
func numbered(marks []fight.Mark) []fight.Mark {
	for i, m := range marks {
		if m.Part == fight.PartOut || m.Part == fight.PartShaken {
			marks[i].Unnumbered = false
		}
	}
	return marks
}
