package notes

import (
	"iter"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

// Recap sums up the marks that stand, and gives the last of them.
func Recap(marks iter.Seq2[Mark, error]) (recap report.Recap, last Mark, err error) {
	var turns []toldTurn // of the round being read
	tallies := map[unitKey]report.Player{}
	for mark, err := range marks {
		if err != nil {
			return recap, last, err
		}
		before, after := last.Fight(), mark.Fight()
		if n := len(recap.Story); n > 0 { // they belong to the round of the hit
			wounded := woundsThatStood(last.Wanted.Hit, &before, &after)
			recap.Story[n-1].Wounded = append(recap.Story[n-1].Wounded, wounded...)
		}
		if mark.Began.Round != last.Began.Round {
			closeRound(recap.Story, turns, tallies)
			recap.Story, turns = append(recap.Story, report.Chapter{Round: mark.Began.Round}), nil
		}
		chapter := &recap.Story[len(recap.Story)-1]
		chapter.Say, chapter.Finished = append(chapter.Say, mark.Say...), mark.Finished
		chapter.Arrivals = append(chapter.Arrivals, newlyJoined(&before, &after)...)
		for _, turn := range mark.Turns { // a card changed by hand can have a side's turn told twice
			turns = slices.DeleteFunc(turns, func(told toldTurn) bool { return told.Side == turn.Side })
			turns = append(turns, toldTurn{turn, &after})
		}
		chapter.Gone = append(chapter.Gone, newlyGone(&before, &after)...)
		last = mark
	}
	closeRound(recap.Story, turns, tallies)
	recap.Fight, recap.Seed = last.Fight(), last.Seed
	recap.Need, recap.WaitsFor = last.Wanted.Need, last.Wanted.Sides
	for _, at := range recap.Places() {
		unit, player := recap.Unit(at), tallies[keyOf(&recap.Fight, at)]
		if unit.Kind == fight.Player && unit.Joined()+player.Hits > 0 {
			player.At = at
			recap.Players = append(recap.Players, player)
		}
	}
	return recap, last, nil
}

// A unitKey finds a unit from one mark to the next, between which its place may change.
type unitKey struct{ side, unit resolve.Name }

func keyOf(f *fight.Fight, at fight.Place) unitKey {
	return unitKey{f.Sides[at.Side].Name, f.Unit(at).Name}
}

// A toldTurn is a turn, and the fight that its places are in.
type toldTurn struct {
	Turn
	fight *fight.Fight
}

// closeRound puts the turns that stood into the last chapter, and into each player's tally.
func closeRound(chapters []report.Chapter, turns []toldTurn, tallies map[unitKey]report.Player) {
	for _, turn := range turns {
		chapter := &chapters[len(chapters)-1]
		chapter.Attacked = chapter.Attacked || turn.Attacked
		if turn.Disaster {
			chapter.Disasters = append(chapter.Disasters, turn.Side)
		}
		for _, hits := range turn.Hits {
			key := unitKey{turn.Side, hits.Player}
			tallies[key] = report.Player{Hits: tallies[key].Hits + hits.Count, Out: tallies[key].Out + hits.Out}
			if hits.Out > 0 {
				chapter.AddFallen(turn.Side, hits.Player, report.GroupOf(turn.fight, hits.On, hits.Out))
			}
		}
	}
}

// newlyJoined finds reinforcements, whether they were planned or added to a line.
func newlyJoined(before, after *fight.Fight) (joined []report.Group) {
	had := map[unitKey]int{}
	for _, at := range before.Places() {
		had[keyOf(before, at)] = before.Unit(at).Joined()
	}
	for _, at := range after.Places() {
		more := after.Unit(at).Joined() - had[keyOf(after, at)]
		if more > 0 && len(had) > 0 {
			joined = append(joined, report.GroupOf(after, at, more))
		}
	}
	return joined
}

func newlyGone(before, after *fight.Fight) (gone []resolve.End) {
	for _, side := range after.Sides {
		wasGone := func(s resolve.Side) bool { return s.Name == side.Name && s.Gone != "" }
		if side.Gone != "" && !slices.ContainsFunc(before.Sides, wasGone) {
			gone = append(gone, resolve.End{Reason: side.Gone, Side: side.Name})
		}
	}
	return gone
}

// woundsThatStood compares the players who were hit with what the next line recorded of them.
func woundsThatStood(hit []fight.Place, before, after *fight.Fight) (wounded []report.Wounded) {
	for _, at := range hit {
		if !slices.Contains(after.Places(), at) || after.Unit(at).Name != before.Unit(at).Name {
			continue
		}
		was, is := before.Unit(at), after.Unit(at)
		if is.Wounds > was.Wounds || is.Out > was.Out {
			player := report.Wounded{Name: is.Name, Wounds: is.Wounds - was.Wounds, Out: is.Out > was.Out}
			wounded = append(wounded, player)
		}
	}
	return wounded
}
