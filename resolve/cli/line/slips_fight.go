package line

import (
	"errors"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
)

// countOnEveryStage refuses a stage's --count men=+2 if the piped line counts the men otherwise.
// If both come to the same number, an alias has added it at every stage, and it counts once.
func (c fightCheck) countOnEveryStage() error {
	addedByStage := map[fight.Place]place{}
	for _, count := range c.past.counts {
		if count.ofStage {
			if count.More {
				addedByStage[count.unit] = count.place
			}
			continue
		}
		if added, isAdded := addedByStage[count.unit]; isAdded && count.after != count.before {
			return c.slip(edits{added.at: nil, c.end(): {c.item(added)}},
				"the piped line has counted %s, so a stage cannot add to them: an alias would do so at every stage",
				count.Unit)
		}
	}
	return nil
}

// returnOfBeatenSide refuses fighters who are added to a beaten side, and
// would bring it back unnoticed.
func (c fightCheck) returnOfBeatenSide() error {
	for i, flag := range c.past.departures {
		gone := flag.value
		isReplaced := slices.ContainsFunc(c.past.departures[i+1:], func(later given[fight.Departure]) bool {
			return later.value.Side == gone.Side
		})
		side := c.table.Sides[gone.Side]
		isBack := gone.How == resolve.Beaten && side.Gone == ""
		if isBack && !isReplaced && c.addsFighters(gone.Side, flag.place) {
			undo := string(side.Name) + "=no"
			return c.slip(edits{c.end(): becomesFlag("gone", undo)},
				"%s is beaten, and more fighters would bring it back; to mean that, add --gone %s",
				side.Name, shell.Quote(undo))
		}
	}
	return nil
}

// addsFighters reports whether the GM has given a side a --troops or a --count after a place.
// A count such as +3 is the GM's wherever it stands, since no next: line has one.
func (c fightCheck) addsFighters(side int, since place) bool {
	for _, troop := range c.past.troops {
		if troop.unit.Side == side && troop.isAfter(since) {
			return true
		}
	}
	for _, count := range c.past.counts {
		isNew := count.More || count.isAfter(since)
		if count.unit.Side == side && isNew {
			return true
		}
	}
	return false
}

// playForGoneSide refuses a total or a card under the name of a side that had gone before it was given.
// A word without a name may only be keeping that side's place.
func (c fightCheck) playForGoneSide() error {
	for _, word := range c.wordsOfPlay() {
		side := c.table.Sides[word.side]
		if word.isNamed() && side.Gone != "" && c.past.wentBefore(word.side, word.place) {
			return c.slip(edits{word.at: nil}, "%s is gone from the fight, so %s would not count", side.Name, word)
		}
	}
	return nil
}

// wordsOfPlay are the totals and the cards, without any word that says that a side has none.
func (c fightCheck) wordsOfPlay() (words []argument) {
	for _, word := range c.args.tracking {
		if word.team.HasTotal() {
			words = append(words, word)
		}
	}
	for _, word := range c.args.cards {
		if !isNoCard(word.Value) && word.Value != "0" {
			words = append(words, word)
		}
	}
	for _, given := range c.done.rolls {
		words = append(words, given.word)
	}
	return words
}

// helpersAsSides refuses "9 5" where the players' side is waiting for its
// totals, and the 5 would be the roll of a side that has dice of its own.
func (c fightCheck) helpersAsSides() error {
	if len(c.args.cards) > 0 { // With real cards nobody rolls Tracking.
		return nil
	}
	words := c.args.tracking
	for i := 1; i < len(words); i++ {
		before, word := words[i-1], words[i]
		if !c.isBareTotal(before) || !c.isBareTotal(word) {
			continue
		}
		if c.rollsAtTable(before.side) && !c.rollsAtTable(word.side) {
			both := string(c.table.Sides[before.side].Name) + "=" + before.Value + "," + word.Value
			return c.slip(edits{before.at: nil, word.at: nil, c.end(): becomes(both)},
				"a helper's %s goes after a comma; for the roll of %s, write %s",
				word, c.table.Sides[word.side].Name, c.table.example(word.side, word.Value))
		}
	}
	return nil
}

func (c fightCheck) isBareTotal(word argument) bool {
	return !word.isNamed() && c.table.Sides[word.side].Team.HasTotal()
}

func (c fightCheck) rollsAtTable(side int) bool {
	return c.table.HasPlayersAtTable(side) || c.roster.usualTeam(side).Waits()
}

// noCardForMiss refuses f=none after the players' card, where it would take their attack away.
func (c fightCheck) noCardForMiss() error {
	if c.typed.Command != Fire {
		return nil
	}
	for _, word := range c.args.cards {
		first := c.firstCardsOf(word.side)
		takesCardAway := isNoCard(word.Value) && !isNoCard(first.Value)
		if takesCardAway && c.table.HasPlayersAtTable(word.side) {
			return c.slip(edits{word.at: becomes(string(word.Name) + "=miss")},
				"%s would take their card away: for no hits write %s=miss, or for no card change %s",
				word, word.Name, first)
		}
	}
	return nil
}

// firstCardsOf is the first word of cards for a side that has one. On a
// next: line that is the card as it was dealt.
func (c fightCheck) firstCardsOf(side int) argument {
	return c.args.cards[slices.IndexFunc(c.args.cards, argument{side: side}.isOfSameSide)]
}

// cardChangesTurns refuses a card that replaces a side's first in mid-round,
// if a side would then fire twice or not at all.
func (c fightCheck) cardChangesTurns() error {
	if c.table.Stage != fight.AtTurn || c.table.Decided() {
		return nil
	}
	asDealt := *c.table.Fight
	asDealt.Sides = slices.Clone(c.table.Sides)
	for _, word := range c.args.cards {
		held, _ := parseHolding(c.firstCardsOf(word.side).Value) // It has been read once.
		asDealt.Sides[word.side].Hand, _ = parseHand(held.hand)
	}
	hadTurns := func(f fight.Fight) []int { return slices.Sorted(slices.Values(f.HadTurns())) }
	if slices.Equal(hadTurns(asDealt), hadTurns(*c.table.Fight)) {
		return nil
	}
	return errors.New("with that card, other sides would have had their turns already\n" +
		"go back a line, to the one that began this round's fire, and change the card there")
}

// rollWithoutObstacle refuses a roll from the table for a side whose card brings no obstacle.
// It goes by the card alone, since a later line may have the side gone or ambushed.
func (c fightCheck) rollWithoutObstacle() error {
	if c.table.Decided() {
		return nil
	}
	for _, given := range c.done.rolls {
		side := c.table.Sides[given.word.side]
		if !given.roll.IsTotal() || side.Gone != "" || resolve.BringsObstacle(side.Hand.Top()) {
			continue
		}
		mend := given.removal()
		if open := c.table.OpenObstacles(); len(open) == 1 { // It was most likely meant for that side.
			mend[c.end()] = becomes(string(c.table.Sides[open[0]].Name) + "=" + given.roll.String())
		}
		return c.slip(mend, "%s has no obstacle, so the roll %s would count for nothing", side.Name, given.roll)
	}
	return nil
}

// removal is the edits that take the roll off its line.
func (o obstacleRoll) removal() edits {
	if o.hand == "" {
		return edits{o.word.at: nil}
	}
	mend := edits{o.word.at: becomes(Word{Name: o.word.Name, Value: o.hand}.String())}
	if o.word.rollAt > 0 {
		mend[o.word.rollAt] = nil
	}
	return mend
}

// damageAfterTheEnd refuses hits that would count for nothing, because no more turns are played.
func (c fightCheck) damageAfterTheEnd() error {
	isOver := c.table.Stage > fight.AtTurn || c.table.Decision(c.table.LastGone) != nil
	if len(c.done.damage) == 0 {
		return nil
	}
	mend := edits{}
	for _, at := range c.typed.Line.Places("end") {
		mend[at] = nil
	}
	switch {
	case isOver:
		for _, word := range c.done.damage {
			mend[word.at] = nil
		}
		return c.slip(mend, "the shooting is over, so %s would not count", c.done.damage[0])
	case c.table.End != nil:
		return c.slip(mend, "--end plays nothing, so %s would not count: play that first, or leave it out", c.done.damage[0])
	}
	return nil
}

// damageReplaced refuses two words of hits under one side's name, of which only the
// last would count. Hits under a player's name add up, so those are no slip.
func (c fightCheck) damageReplaced() error {
	bySide := map[int][]argument{}
	for _, word := range c.done.damage {
		if !word.byName {
			bySide[word.side] = append(bySide[word.side], word)
		}
	}
	for side := range c.table.Sides {
		if words := bySide[side]; len(words) > 1 {
			return c.slip(joinWithCommas(words[0], words[1:]),
				"%s would replace %s; to correct it, leave the first out", words[1], words[0])
		}
	}
	return nil
}
