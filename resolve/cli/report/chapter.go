package report

import (
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// A Chapter is what stood of one round.
type Chapter struct {
	Round              int
	Say                []string
	Arrivals           []Group
	Disasters          []resolve.Name
	Feats              []Feat
	Wounded            []Wounded
	Gone               []resolve.End
	Attacked, Finished bool
}

// A Group is some fighters of a unit.
type Group struct {
	Side, Unit resolve.Name
	Count      int
	Alone      bool // the unit has just one
}

// GroupOf is so many of the unit at a place.
func GroupOf(f *fight.Fight, at fight.Place, count int) Group {
	return Group{f.Sides[at.Side].Name, f.Unit(at).Name, count, f.Unit(at).Count == 1}
}

// A Feat is whom a player put out or, with no Player, the rest of a side.
type Feat struct {
	Side, Player resolve.Name
	Fallen       []Group
}

// Wounded is harm to a player that stood.
type Wounded struct {
	Name   resolve.Name
	Wounds int
	Out    bool
}

// AddFallen credits a player or a side.
func (c *Chapter) AddFallen(side, player resolve.Name, fallen Group) {
	i := slices.IndexFunc(c.Feats, func(f Feat) bool { return f.Side == side && f.Player == player })
	if i < 0 {
		i, c.Feats = len(c.Feats), append(c.Feats, Feat{Side: side, Player: player})
	}
	c.Feats[i].Fallen = append(c.Feats[i].Fallen, fallen)
}

// Tell is a chapter as plain text on one line.
func (s Style) Tell(r Recap, c Chapter) string { return r.chapter(s.voice(), c).String() }

// chapter tells a round in two lines, with as much as fits in them.
func (r Recap) chapter(l *voice, c Chapter) (told prose) {
	const mostLines = 2
	for _, falls := range []prose{c.feats(l), c.allFallen(l), c.fallenCount(l)} {
		told = layout.Words(c.beforeFire(l), falls, r.afterFire(l, c))
		if len(told) == 0 {
			return c.quiet(l)
		}
		lastRound := layout.List{r.chapterRow(l, Chapter{Round: r.Number}, told)} // whose label is the widest
		if strings.Count(layout.Screen{}.Text(lastRound), "\n") <= mostLines {
			return told
		}
	}
	return layout.Words(c.fallenCount(l), r.afterFire(l, Chapter{Round: c.Round, Gone: c.Gone}))
}

func (c Chapter) quiet(l *voice) prose {
	switch {
	case !c.Finished:
		return l.JustBegun.With()
	case c.Attacked:
		return l.NobodyFalls.With()
	}
	return l.NobodyAttacks.With()
}

func (c Chapter) beforeFire(l *voice) prose {
	var struck []prose
	for _, side := range c.Disasters {
		struck = append(struck, l.name(side))
	}
	if struck == nil {
		return l.arrivals(c.Arrivals)
	}
	return layout.Words(l.arrivals(c.Arrivals), l.DisasterFor.With(l.and(struck)))
}

func (c Chapter) feats(l *voice) (told prose) {
	for _, feat := range c.Feats {
		if feat.Player != "" {
			told = layout.Words(told, l.TakesOut.With(l.name(feat.Player), l.groups(feat.Fallen)))
		} else {
			told = layout.Words(told, l.AttacksTakeOut.With(l.name(feat.Side), l.groups(feat.Fallen)))
		}
	}
	return told
}

// fallen adds up each unit's losses.
func (c Chapter) fallen() (all []Group) {
	for _, feat := range c.Feats {
		for _, group := range feat.Fallen {
			i := slices.IndexFunc(all, func(g Group) bool { return g.Side == group.Side && g.Unit == group.Unit })
			if i < 0 {
				all = append(all, group)
			} else {
				all[i].Count += group.Count
			}
		}
	}
	return all
}

func (c Chapter) allFallen(l *voice) prose {
	if len(c.Feats) == 0 {
		return nil
	}
	return l.AllOut.With(l.groups(c.fallen()))
}

func (c Chapter) fallenCount(l *voice) prose {
	count := 0
	for _, group := range c.fallen() {
		count += group.Count
	}
	if count < 2 {
		return c.allFallen(l)
	}
	return l.ManyOut.With(layout.Number(count))
}

func (r Recap) afterFire(l *voice, c Chapter) (told prose) {
	for _, w := range c.Wounded {
		if w.Out {
			told = layout.Words(told, l.GoesOut.With(l.name(w.Name)))
		} else {
			told = layout.Words(told, l.TakesWounds.With(l.name(w.Name), l.Count(l.Parts[fight.PartWounds], w.Wounds)))
		}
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

func (l *voice) groups(groups []Group) prose {
	var all []prose
	for _, group := range groups {
		all = append(all, l.group(group))
	}
	return l.and(all)
}

func (l *voice) group(g Group) prose {
	if g.Alone {
		return l.name(g.Unit)
	}
	if g.Count == 1 {
		return l.OneOf.With(l.name(g.Unit))
	}
	return layout.Concat(layout.Number(g.Count), layout.Prose(layout.Glue), l.name(g.Unit))
}

func (l *voice) arrivals(groups []Group) prose {
	var all []prose
	for _, group := range groups {
		all = append(all, l.ArrivalOf.With(l.group(group), l.name(group.Side)))
	}
	if all == nil {
		return nil
	}
	return l.Arrivals.With(l.and(all))
}
