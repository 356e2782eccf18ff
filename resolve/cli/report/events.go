package report

import (
	"cmp"
	"slices"

	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// events tells a round of a recap in the order in which it went, and is empty for a quiet
// one: that may have had hits, but none that did lasting harm.
func (r Recap) events(l *voice, c Chapter) prose {
	text := layout.Words(r.gap(l, c.GapBefore), l.arrivals(c.Arrivals), r.cards(l, c))
	for _, toll := range c.Tolls {
		text = layout.Words(text, r.toll(l, toll))
	}
	for _, change := range c.Fatigue {
		text = layout.Words(text, r.fatigue(l, change))
	}
	ends := r.End != nil && c.Round == r.Number
	for _, gone := range c.Gone {
		if !ends || gone != *r.End {
			departure := layout.Sentence(l.Endings[gone.Reason].Story.With(l.side(gone.Side)))
			text = layout.Words(text, departure)
		}
	}
	if ends {
		text = layout.Words(text, Round{Fight: r.Fight}.endingStory(l))
	}
	if len(text) == 0 {
		text = r.recoveries(l, c)
	}
	return layout.Words(text, r.gap(l, c.GapAfter))
}

func (r Recap) gap(l *voice, gap Gap) prose {
	phrases := map[Lack]language.Phrase{
		LacksStart:  l.LacksStart,
		LacksMiddle: l.LacksMiddle,
		LacksEnd:    l.LacksEnd,
		LacksAll:    l.LacksRound,
	}
	return layout.Words(phrases[gap.Lacks].With(), r.fallen(l, gap.Fallen))
}

// fallen tells who was out by the end of a gap.
func (r Recap) fallen(l *voice, groups []Group) prose {
	var all []prose
	for _, group := range groups {
		all = append(all, l.some(r.called(l, group.Who), group.Count, group.Of))
	}
	if all == nil {
		return nil
	}
	return l.FallenByThen.With(l.List(all))
}

func (l *voice) arrivals(groups []Group) prose {
	var all []prose
	for _, group := range groups {
		who := l.name(group.Unit)
		switch {
		case group.Count > 1:
			who = layout.Join(layout.Glue, layout.Number(group.Count), who)
		case group.Of > 1:
			who = l.OneMoreOf.With(l.noun(group.Unit, group.Of))
		default:
			who = l.noun(group.Unit, 1)
		}
		all = append(all, l.ArrivalOf.With(who, l.side(group.Side)))
	}
	if all == nil {
		return nil
	}
	return l.Arrivals.With(l.List(all))
}

// toll tells a unit's losses once. Beside a fall, wounds are worth telling only to share the blame.
func (r Recap) toll(l *voice, t Toll) prose {
	strength := []prose{r.back(l, t, t.Before.Back), r.falls(l, t), r.back(l, t, t.After.Back)}
	strength = slices.DeleteFunc(strength, func(clause prose) bool { return len(clause) == 0 })
	if last := len(strength) - 1; last >= 0 && t.Of > 1 && !t.lostItsLast() {
		left := l.Left[l.Form(t.Left)].With(l.Numeral(t.Left))
		strength[last] = layout.Join("; ", strength[last], left)
	}
	clauses := strength
	switch {
	case t.Falls.Count == 0:
		clauses = append(clauses,
			r.healing(l, t, t.Before), r.wounds(l, t, t.Wounds), r.healing(l, t, t.After))
	case t.fellToSeveralCauses():
		clauses = slices.Insert(clauses, 0, r.wounds(l, t, t.Wounds))
	}
	switch {
	case t.Pending.Count > 0:
		clauses = append(clauses, l.UnlessSoaked.With(r.wounds(l, t, t.Pending)))
	case t.IsHit:
		clauses = append(clauses, l.LeftShaken.With(r.called(l, t.Who)))
	case t.Falls.Count+t.Wounds.Count == 0:
		clauses = append(clauses, r.struck(l, t))
	}
	var text prose
	for _, clause := range clauses {
		text = layout.Words(text, layout.Sentence(clause))
	}
	return text
}

// struck tells of the GM's hits on a unit that has neither fallen nor been wounded.
func (r Recap) struck(l *voice, t Toll) prose {
	name := r.called(l, t.Who)
	switch {
	case t.Shook > 0:
		return l.LeftShaken.With(l.some(name, min(t.Shook, t.Of), t.Of))
	case t.Soaked > 0:
		return l.SoaksAHit.With(name)
	case t.Struck > 0:
		return l.NoLastingHarm.With(name, l.Count(l.Hits, t.Struck))
	}
	return nil
}

func (r Recap) fatigue(l *voice, change FatigueChange) prose {
	var names []prose
	for _, unit := range change.Units {
		names = append(names, r.called(l, unit.Who))
	}
	verb := l.Tire
	switch {
	case change.To == 0:
		verb = l.AreRested
	case change.To < change.From:
		verb = l.AreLessTired
	}
	level := l.Count(l.Parts[fight.PartFatigue], change.To)
	return layout.Sentence(verb.With(l.List(names), level))
}

func (r Recap) back(l *voice, t Toll, count int) prose {
	if count == 0 {
		return nil
	}
	return l.AreBack.With(r.subject(l, t, count))
}

func (r Recap) falls(l *voice, t Toll) prose {
	falls := t.Falls
	if falls.Count == 0 {
		return nil
	}
	who := r.subject(l, t, falls.Count)
	switch {
	case t.lostItsLast():
		who = l.LastOf(r.called(l, t.Who))
	case falls.Count == t.Of:
		who = r.called(l, t.Who)
	}
	switch {
	case falls.Dealt == 0 || t.fellToSeveralCauses():
		return l.Falls.With(who)
	case t.Of == 1: // It took all its wounds to put it out.
		return l.FallsTo.With(who, r.attackers(l, t.Wounds.plus(falls)))
	case falls.Dealt == falls.Count:
		return l.FallsTo.With(who, r.attackers(l, falls))
	}
	return l.SomeTo.With(l.Falls.With(who), l.Numeral(falls.Dealt), r.attackers(l, falls))
}

func (r Recap) wounds(l *voice, t Toll, wounds Harm) prose {
	if wounds.Count == 0 {
		return nil
	}
	who := r.called(l, t.Who)
	if wounds.Count == 1 {
		who = r.subject(l, t, 1)
	}
	text := l.Take.With(who, l.Count(l.Parts[fight.PartWounds], wounds.Count))
	switch wounds.Dealt {
	case 0:
		return text
	case wounds.Count:
		return l.TakeFrom.With(text, r.attackers(l, wounds))
	}
	return l.TakeSomeFrom.With(text, layout.Number(wounds.Dealt), r.attackers(l, wounds))
}

func (r Recap) healing(l *voice, t Toll, mending Mending) prose {
	if mending.Healed == 0 {
		return nil
	}
	wounds := l.Count(l.Parts[fight.PartWounds], mending.Healed)
	return l.AreHealed.With(r.called(l, t.Who), wounds)
}

// recoveries are worth telling only of a round that has nothing else.
func (r Recap) recoveries(l *voice, c Chapter) (text prose) {
	for _, t := range c.Tolls {
		if count := min(t.Recovered, t.Of); count > 0 {
			text = layout.Words(text, l.Recover.With(r.subject(l, t, count)))
		}
	}
	return text
}

// subject is so many of a unit.
func (r Recap) subject(l *voice, t Toll, count int) prose {
	return l.some(r.called(l, t.Who), count, t.Of)
}

func (r Recap) attackers(l *voice, harm Harm) prose {
	var names []prose
	for _, who := range harm.By {
		names = append(names, r.called(l, who))
	}
	return l.List(names)
}

// called is the name by which a result speaks of a unit or a side.
func (r Recap) called(l *voice, who Who) prose {
	for _, at := range r.Places() {
		if r.Sides[at.Side].Name == who.Side && r.Unit(at).Name == who.Unit {
			return l.unit(&r.Fight, at)
		}
	}
	return l.side(cmp.Or(who.Unit, who.Side))
}
