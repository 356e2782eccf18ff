package notes

import (
	"cmp"
	"iter"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

// Recap sums up the marks that stand, and gives the last of them.
func Recap(marks iter.Seq2[Mark, error]) (recap report.Recap, last Mark, err error) {
	var turns []toldTurn    // of the round being read
	var stood []report.Deed // the wounds that its hits left on players
	tallies := map[unitKey]report.Player{}
	for mark, err := range marks {
		if err != nil {
			return recap, last, err
		}
		before, after := last.Fight(), mark.Fight()
		stood = append(stood, woundsThatStood(&last, &before, &after)...)
		if mark.Began.Round != last.Began.Round {
			closeRound(recap.Story, turns, stood, tallies)
			recap.Story, turns, stood = append(recap.Story, report.Chapter{Round: mark.Began.Round}), nil, nil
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
	closeRound(recap.Story, turns, stood, tallies)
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
func closeRound(chapters []report.Chapter, turns []toldTurn, stood []report.Deed, tallies map[unitKey]report.Player) {
	if len(chapters) == 0 {
		return
	}
	chapter := &chapters[len(chapters)-1]
	for _, turn := range turns {
		if turn.Disaster {
			chapter.Disasters = append(chapter.Disasters, report.Disaster{Side: turn.Side, Text: turn.Mishap})
		}
		for _, hits := range turn.Hits {
			key := unitKey{turn.Side, hits.Player}
			tallies[key] = report.Player{Hits: tallies[key].Hits + hits.Count, Out: tallies[key].Out + hits.Out}
			isPending := turn.fight.Unit(hits.On).Pending.Wounds() > 0 // so only the next mark knows what came of it
			if hits.Out+hits.Wounds > 0 && !isPending {
				by, on := []resolve.Name{turn.attacker(hits)}, report.GroupOf(turn.fight, hits.On, hits.Out)
				chapter.Deeds = append(chapter.Deeds, report.Deed{By: by, On: on, Wounds: hits.Wounds})
			}
		}
	}
	chapter.Deeds = append(chapter.Deeds, stood...)
}

func (t Turn) attacker(hits Hits) resolve.Name { return cmp.Or(hits.Player, hits.By, t.Side) }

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

// woundsThatStood compares the players who were hit in one result with what the next recorded of them.
func woundsThatStood(earlier *Mark, before, after *fight.Fight) (deeds []report.Deed) {
	for _, at := range earlier.Wanted.Hit {
		if !slices.Contains(after.Places(), at) || after.Unit(at).Name != before.Unit(at).Name {
			continue
		}
		was, is := before.Unit(at), after.Unit(at)
		deed := report.Deed{On: report.GroupOf(after, at, max(is.Out-was.Out, 0)), Wounds: is.Wounds - was.Wounds}
		var enemies []resolve.Name // who attacked, for a mark that does not say who hit
		for _, turn := range earlier.Turns {
			side := slices.IndexFunc(before.Sides, func(s resolve.Side) bool { return s.Name == turn.Side })
			if turn.Attacked && side >= 0 && before.Enemies(side, at.Side) {
				enemies = append(enemies, turn.Side)
			}
			for _, hits := range turn.Hits {
				if hits.On == at && hits.Wounds > 0 {
					deed.By = append(deed.By, turn.attacker(hits))
				}
			}
		}
		if deed.By == nil && len(enemies) == 1 {
			deed.By = enemies
		}
		if deed.On.Count > 0 || deed.Wounds > 0 {
			deeds = append(deeds, deed)
		}
	}
	return deeds
}
