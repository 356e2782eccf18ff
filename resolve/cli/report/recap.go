package report

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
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

	Earlier *EarlierFight // nil unless the fight before this one is unfinished
}

// An EarlierFight is one that the notes leave unfinished, perhaps because a line
// that was typed again began another.
type EarlierFight struct {
	Seed     resolve.Seed
	SeedFlag string // what brings it back, quoted for a shell
	Round    int    // that of its last result
	Sides    []resolve.Name
	Hebrew   text.Glossary // for its own names, which may be of another scenario
}

func (e *EarlierFight) blocks(l *voice) []layout.Block {
	own := Style{Lang: l.code, Hebrew: e.Hebrew}.voice()
	var sides []prose
	for _, side := range e.Sides {
		sides = append(sides, own.side(side))
	}
	flag := layout.Quoted(e.SeedFlag).Unbroken()
	text := l.EarlierFight.With(l.List(sides), layout.Number(e.Round), flag)
	return []layout.Block{layout.Gap{}, layout.Paragraph(text.In(layout.Wary))}
}

// Unmarked is the recap of notes that have no marks, and so no story. It has either Next or End.
type Unmarked struct {
	Seed resolve.Seed // empty if it is not known
	Next []string
	End  *resolve.End
}

func (u Unmarked) blocks(l *voice) []layout.Block {
	state := l.GoesOn.With()
	if u.End != nil {
		state = l.IsOver.With(l.Endings[u.End.Reason].Summary.With())
	}
	return []layout.Block{
		layout.Heading{Title: l.NoStoryTitle.With(), Aside: l.seedOf(u.Seed)},
		layout.Paragraph(l.NoStory.With(layout.Figure("--notes"))),
		layout.Paragraph(state),
	}
}

// A Player is one player's score: the hits made, and the enemies put out.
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
	if text := layout.Words(r.scores(l), r.lostLeads(l)); len(text) > 0 {
		now = append(now, layout.Paragraph(text))
	}
	if sides := r.sides(l); len(sides) > 0 {
		now = append(now, sides)
	}
	if len(now) > 0 {
		blocks = append(blocks, layout.Gap{})
	}
	blocks = append(blocks, now...)
	if r.Earlier != nil {
		blocks = append(blocks, r.Earlier.blocks(l)...)
	}
	return blocks
}

// rows has a row for each round. Quiet rounds that follow each other share one, and so do those that the notes lack.
func (r Recap) rows(l *voice) (rows layout.List) {
	for i := 0; i < len(r.Story); i++ {
		first := r.Story[i]
		isQuiet := func(c Chapter) bool { return c.Finished && r.told(l, c) == nil }
		for r.joinsNext(i) || i+1 < len(r.Story) && isQuiet(first) && isQuiet(r.Story[i+1]) {
			i++
		}
		last := r.Story[i]
		label := l.RoundLabel.With(layout.Number(first.Round))
		if last.Round > first.Round {
			label = l.RoundSpan.With(layout.Number(first.Round), layout.Number(last.Round))
		}
		text := r.told(l, last)
		switch {
		case isQuiet(first):
			text = r.quiet(l)
		case last.Round > first.Round:
			text = layout.Words(l.LacksRounds.With(), r.fallen(l, last.GapAfter.Fallen))
		}
		if text != nil {
			rows = append(rows, layout.RowOf(label.In(layout.Strong), text))
		}
	}
	return rows
}

// told is a round's events, and then what the GM said in it.
func (r Recap) told(l *voice, c Chapter) prose {
	text := r.events(l, c)
	for _, said := range c.Say {
		text = layout.Words(text, l.Said.With(layout.Quoted(said)))
	}
	return text
}

// quiet tells a finished round that had no events.
func (r Recap) quiet(l *voice) prose {
	if r.HasTroops() {
		return l.Quiet.With()
	}
	return l.NoStrike.With()
}

// joinsNext reports whether the notes have nothing of a chapter, nor of the one after it.
func (r Recap) joinsNext(i int) bool {
	isBlank := func(c Chapter) bool {
		told := len(c.Say) + len(c.Tolls) + len(c.Fatigue) + len(c.Gone)
		return c.GapAfter.Lacks == LacksAll && told == 0
	}
	return i+1 < len(r.Story) && isBlank(r.Story[i]) && isBlank(r.Story[i+1])
}

func (r Recap) scores(l *voice) (text prose) {
	for _, p := range r.Players {
		name := l.unit(&r.Fight, p.At)
		hits := l.Count(l.Times, p.Hits)
		if p.Out > 0 {
			text = layout.Words(text, l.ScoresAndTakesOut.With(name, hits, l.Count(l.Foes, p.Out)))
		} else if p.Hits > 0 {
			text = layout.Words(text, l.Scores.With(name, hits))
		}
	}
	return text
}

// lostLeads tells of the lost leads whose penalty is still to come.
func (r Recap) lostLeads(l *voice) (text prose) {
	for _, side := range r.Sides {
		if side.Behind > 0 {
			penalty := layout.Signed(resolve.LostLeadPenalty)
			behind := l.StillBehind.With(l.side(side.Name), penalty, layout.Number(side.Behind))
			text = layout.Words(text, behind)
		}
	}
	return text
}

// sides lists how the sides stand or, once the fight is over, what it has cost them.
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
	switch text := r.events(l, c); {
	case len(text) > 0:
		return text.String()
	case c.Finished:
		return r.quiet(l).String()
	case c.Begun:
		return string(l.JustBegun)
	}
	return string(l.NotBegun)
}
