package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// inBrief tells a round as one paragraph, without its dice.
func (r Round) inBrief(l *voice) layout.Paragraph {
	head := r.heading(l)
	told := layout.Words(head.Title.In(layout.Strong), layout.Bracketed(head.Aside).In(layout.Faint))
	told = layout.Concat(told, layout.Prose(":"))
	told = layout.Words(told, r.stood(l), r.arrivals(l))
	for _, side := range r.TurnOrder() {
		if r.Step > 0 && r.tells(side) {
			told = layout.Words(told, r.sideInBrief(l, side))
		}
	}
	if r.End == nil {
		told = layout.Words(told, r.strength(l))
	}
	return layout.Paragraph(told)
}

func (r Round) sideInBrief(l *voice, i int) prose {
	side := r.Sides[i]
	switch r.Step {
	case resolve.Tracked:
		return layout.Labelled(l.name(side.Name), l.Count(l.Cards, side.Cards))
	case resolve.Dealt:
		return layout.Labelled(l.name(side.Name), l.hand(side.Hand))
	}
	who, shots := layout.Words(l.name(side.Name), l.hand(side.Hand[:min(1, len(side.Hand))])), r.ShotsBy(i)
	switch {
	case side.Verdict.Status == resolve.Pending:
		status := layout.Labelled(who, l.status(r.Round, side.Verdict))
		return layout.Words(status, layout.Quoted(l.Scene(side)), r.request(l, side))
	case r.waitsForDamage(i):
		return layout.Words(layout.Labelled(who, l.reach(side.Verdict.Row)), layout.Words(r.prompts(l, i)...))
	case side.Verdict.Status != resolve.Ready && r.HasTroops():
		return layout.Labelled(who, l.BriefStatuses[side.Verdict.Status].With())
	case !slices.Contains(r.Turns, i) && side.Gone != "": // before its turn came
		return layout.Labelled(who, l.Gone[side.Gone].With())
	case !slices.Contains(r.Turns, i):
		return layout.Labelled(who, l.status(r.Round, side.Verdict))
	}
	hits, out := 0, 0
	var ofPlayers []fight.Shot
	for _, shot := range shots {
		if shot.Outcome == resolve.Miss {
			continue
		}
		hits++
		if shot.Hit.Out {
			out++
		}
		if shot.Named || r.AtTable(r.Unit(shot.At)) {
			ofPlayers = append(ofPlayers, shot)
		}
	}
	counts := []prose{l.Count(l.Hits, hits), l.Some(l.Parts[fight.PartOut], out).In(layout.Bad)}
	return layout.Labelled(who, layout.Join(", ", append(counts, r.hits(l, ofPlayers)...)...))
}
