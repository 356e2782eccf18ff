package report

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// A Recap is a fight as its notes have it.
type Recap struct {
	fight.Fight // after the last result that stood
	Seed        resolve.Seed
	Story       []Chapter // one for each round, from the first
	Players     []Player

	Need     fight.Need
	WaitsFor []int
	Next     []string
}

// A Player is what one of them did.
type Player struct {
	At        fight.Place
	Hits, Out int
}

func (r Recap) blocks(l *voice) []layout.Block {
	title := l.SoFar
	if r.End != nil {
		title = l.WholeStory
	}
	blocks := []layout.Block{l.heading(r.Round, title.With(), r.Seed)}
	if rows := r.rows(l); len(rows) > 0 {
		blocks = append(blocks, rows)
	} else {
		blocks = append(blocks, layout.Paragraph(l.NothingYet.With()))
	}

	var now []layout.Block
	if told := layout.Words(r.scores(l), r.lostLeads(l)); len(told) > 0 {
		now = append(now, layout.Paragraph(told))
	}
	if sides := r.sides(l); len(sides) > 0 {
		now = append(now, sides)
	}
	if len(now) > 0 {
		blocks = append(blocks, layout.Gap{})
	}
	return append(blocks, now...)
}

// rows has one for each round with something to tell. Quiet rounds get a few words in the
// next row, or in the last, and rounds on end that the notes lack share one row.
func (r Recap) rows(l *voice) (rows layout.List) {
	quiet := 0
	for i := 0; i < len(r.Story); i++ {
		c := r.Story[i]
		first := c.Round
		for r.joinsNext(i) {
			i++
			c = r.Story[i]
		}
		label, told := l.RoundLabel.With(layout.Number(c.Round)), r.events(l, c)
		if c.Round > first {
			label = l.FromRoundTo.With(layout.Number(first), layout.Number(c.Round))
			told = layout.Words(l.LacksRounds.With(), r.fallen(l, c.GapAfter.Fallen))
		}
		for _, said := range c.Say {
			told = layout.Words(told, l.Said.With(layout.Quoted(said)))
		}
		if len(told) > 0 {
			rows = append(rows, layout.RowOf(label.In(layout.Strong), layout.Words(l.Some(l.AfterQuiet, quiet), told)))
			quiet = 0
		} else if c.Finished {
			quiet++
		}
	}
	if len(rows) > 0 {
		last := &rows[len(rows)-1].Cells[1]
		*last = layout.Words(*last, l.Some(l.QuietSince, quiet))
	}
	return rows
}

// joinsNext reports whether the notes have nothing of a chapter, nor of the one after it.
func (r Recap) joinsNext(i int) bool {
	isBlank := func(c Chapter) bool {
		return c.GapAfter.Lacks == LacksAll && len(c.Say)+len(c.Tolls)+len(c.Gone) == 0
	}
	return i+1 < len(r.Story) && isBlank(r.Story[i]) && isBlank(r.Story[i+1])
}

func (r Recap) scores(l *voice) (told prose) {
	for _, p := range r.Players {
		name, hits := l.unit(&r.Fight, p.At), l.Count(l.Hits, p.Hits)
		if p.Out > 0 {
			told = layout.Words(told, l.ScoresAndTakesOut.With(name, hits, layout.Number(p.Out)))
		} else if p.Hits > 0 {
			told = layout.Words(told, l.Scores.With(name, hits))
		}
	}
	return told
}

// lostLeads tells of those that are still in force.
func (r Recap) lostLeads(l *voice) (told prose) {
	for _, side := range r.Sides {
		if side.Behind > 0 {
			penalty := layout.Signed(resolve.LostLeadPenalty)
			told = layout.Words(told, l.StillBehind.With(l.name(side.Name), penalty, layout.Number(side.Behind)))
		}
	}
	return told
}

// sides is how they stand, or what the fight has cost them.
func (r Recap) sides(l *voice) layout.List {
	now := Round{Fight: r.Fight}
	switch {
	case r.End == nil:
		return now.state(l)
	case r.HasTroops():
		return now.lossList(l)
	}
	return nil
}

// Tell is a chapter as plain text on one line.
func (s Style) Tell(r Recap, c Chapter) string {
	l := s.voice()
	switch told := r.events(l, c); {
	case len(told) > 0:
		return told.String()
	case c.Finished:
		return string(l.Quiet)
	case c.Begun:
		return string(l.JustBegun)
	}
	return string(l.NotBegun)
}
