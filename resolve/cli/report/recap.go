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
	Story       []Chapter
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
	title, now := l.SoFar, Round{Fight: r.Fight}
	if r.End != nil {
		title = l.WholeStory
	}
	var story layout.List
	for _, c := range r.Story {
		row := r.chapterRow(l, c, r.chapter(l, c))
		for _, said := range c.Say {
			row.Notes = append(row.Notes, l.Said.With(layout.Quoted(said)))
		}
		story = append(story, row)
	}
	blocks := []layout.Block{l.heading(r.Round, title.With(), r.Seed), story, layout.Gap{}}
	if deeds := r.deeds(l); len(deeds) > 0 {
		blocks = append(blocks, layout.Paragraph(deeds))
	}
	if r.End != nil {
		return append(blocks, now.lossList(l))
	}
	return append(blocks, layout.Paragraph(layout.Words(now.strength(l), r.pending(l))))
}

// pending tells the hits on players that the next line is to settle.
func (r Recap) pending(l *voice) (told prose) {
	for _, at := range r.Places() {
		if unit := r.Unit(at); unit.Pending != (fight.Blow{}) {
			told = layout.Words(told, layout.Labelled(l.name(unit.Name), l.BeforeSoak.With(l.blow(unit.Pending))))
		}
	}
	return told
}

func (Recap) chapterRow(l *voice, c Chapter, told prose) layout.Row {
	return layout.RowOf(l.RoundLabel.With(layout.Number(c.Round)).In(layout.Strong), told)
}

func (r Recap) deeds(l *voice) (told prose) {
	for _, p := range r.Players {
		name, hits := l.name(r.Unit(p.At).Name), l.Count(l.Hits, p.Hits)
		if p.Out > 0 {
			told = layout.Words(told, l.ScoresAndTakesOut.With(name, hits, layout.Number(p.Out)))
		} else if p.Hits > 0 {
			told = layout.Words(told, l.Scores.With(name, hits))
		}
	}
	return told
}
