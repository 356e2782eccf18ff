package report

import (
	"slices"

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

// A Chapter is what stood of one round.
type Chapter struct {
	Round     int
	Say       []string
	Arrivals  []Group
	Disasters []Disaster
	Deeds     []Deed
	Gone      []resolve.End
	Finished  bool
}

// A Disaster is a failed obstacle roll, with the terrain's words for it if it has any.
type Disaster struct {
	Side resolve.Name
	Text string
}

// A Deed is harm that lasted: fighters who went out, or else wounds.
type Deed struct {
	By     []resolve.Name // units, or sides where the notes know no more
	On     Group          // with as many as went out
	Wounds int
}

// A Group is some fighters of a unit.
type Group struct {
	Side, Unit resolve.Name
	Count, Of  int
}

// GroupOf is so many of the unit at a place.
func GroupOf(f *fight.Fight, at fight.Place, count int) Group {
	return Group{f.Sides[at.Side].Name, f.Unit(at).Name, count, among(f.Unit(at), count)}
}

func (r Recap) blocks(l *voice) []layout.Block {
	title, now := l.SoFar, Round{Fight: r.Fight}
	if r.End != nil {
		title = l.WholeStory
	}
	blocks := []layout.Block{l.heading(r.Round, title.With(), r.Seed)}

	// Quiet rounds get no row, but a few words in that of the next round, or after the last.
	var story layout.List
	quiet := 0
	for _, c := range r.Story {
		told := r.events(l, c)
		if len(told) == 0 && c.Finished && len(c.Say) == 0 {
			quiet++
		}
		if len(told) == 0 && len(c.Say) == 0 {
			continue
		}
		told = layout.Words(l.Some(l.AfterQuiet, quiet), told)
		for _, said := range c.Say {
			told = layout.Words(told, l.Said.With(layout.Quoted(said)))
		}
		story, quiet = append(story, layout.RowOf(l.RoundLabel.With(layout.Number(c.Round)).In(layout.Strong), told)), 0
	}
	if len(story) == 0 {
		blocks = append(blocks, layout.Paragraph(l.NothingYet.With()))
	} else {
		last := &story[len(story)-1].Cells[1]
		*last = layout.Words(*last, l.Some(l.QuietSince, quiet))
		blocks = append(blocks, story)
	}
	blocks = append(blocks, layout.Gap{})

	var scores prose
	for _, p := range r.Players {
		name, hits := l.unit(&r.Fight, p.At), l.Count(l.Hits, p.Hits)
		if p.Out > 0 {
			scores = layout.Words(scores, l.ScoresAndTakesOut.With(name, hits, layout.Number(p.Out)))
		} else if p.Hits > 0 {
			scores = layout.Words(scores, l.Scores.With(name, hits))
		}
	}
	if len(scores) > 0 {
		blocks = append(blocks, layout.Paragraph(scores))
	}
	if r.End != nil {
		return append(blocks, now.lossList(l))
	}
	return append(blocks, now.state(l))
}

// Tell is a chapter as plain text on one line.
func (s Style) Tell(r Recap, c Chapter) string {
	l := s.voice()
	switch told := r.events(l, c); {
	case len(told) > 0:
		return told.String()
	case c.Finished:
		return string(l.Quiet)
	}
	return string(l.JustBegun)
}

// events tells a round in the order in which it went, and is empty for a quiet one.
func (r Recap) events(l *voice, c Chapter) prose {
	told := l.arrivals(c.Arrivals)
	for _, d := range c.Disasters {
		told = layout.Words(told, l.DisasterFor.With(l.name(d.Side)), layout.Quoted(d.Text))
	}
	for i := 0; i < len(c.Deeds); i++ {
		deed := c.Deeds[i]
		var names []prose
		for _, name := range deed.By {
			names = append(names, r.called(l, name))
		}
		by := l.and(names)
		if by == nil {
			by = l.TheEnemy.With()
		}
		if deed.On.Count == 0 {
			wounds := l.Count(l.Parts[fight.PartWounds], deed.Wounds)
			told = layout.Words(told, l.TakesWounds.With(l.some(r.called(l, deed.On.Unit), 1, deed.On.Of), wounds, by))
			continue
		}
		// One sentence has all who fell to the same attackers in a row.
		var fallen []prose
		count := 0
		for ; i < len(c.Deeds) && c.Deeds[i].On.Count > 0 && slices.Equal(c.Deeds[i].By, deed.By); i++ {
			on := c.Deeds[i].On
			fallen, count = append(fallen, l.some(r.called(l, on.Unit), on.Count, on.Of)), count+on.Count
		}
		i--
		told = layout.Words(told, l.FallTo.For(count).With(l.and(fallen), by))
	}
	ends := r.End != nil && c.Round == r.Number
	for _, gone := range c.Gone {
		if !ends || gone != *r.End {
			told = layout.Words(told, layout.Labelled(l.name(gone.Side), l.Gone[gone.Reason].With()))
		}
	}
	if ends {
		told = layout.Words(told, Round{Fight: r.Fight}.endingStory(l))
	}
	return told
}

// called speaks of a unit as a result does, if only one has that name.
func (r Recap) called(l *voice, name resolve.Name) prose {
	for _, at := range r.Places() {
		if r.Unit(at).Name == name && !r.Namesake(at) {
			return l.unit(&r.Fight, at)
		}
	}
	return l.name(name)
}

func (l *voice) arrivals(groups []Group) prose {
	var all []prose
	for _, group := range groups {
		all = append(all, l.ArrivalOf.With(l.some(l.name(group.Unit), group.Count, group.Of), l.name(group.Side)))
	}
	if all == nil {
		return nil
	}
	return l.Arrivals.With(l.and(all))
}
