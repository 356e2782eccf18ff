package report

import (
	"cmp"
	"slices"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
)

// cards tells what went wrong in a round, and who could strike. Troops make
// enough of a story with their losses, so then it tells only the disasters.
func (r Recap) cards(l *voice, c Chapter) (text prose) {
	order := slices.Clone(c.Cards)
	slices.SortStableFunc(order, func(a, b Card) int { return cmp.Compare(b.Card, a.Card) })
	for _, card := range order {
		if card.Trouble == Disaster || !r.HasTroops() {
			text = layout.Words(text, l.trouble(card))
		}
		switch {
		case card.LostLead && card.Trouble == Disaster:
			text = layout.Words(text, l.CostsLead.With(l.side(card.Side)))
		case card.LostLead:
			text = layout.Words(text, l.TwoCostsLead.With(l.side(card.Side)))
		}
	}
	endsInAmbush := r.End != nil && r.End.Reason == resolve.Ambush && c.Round == r.Number
	if r.HasTroops() || endsInAmbush {
		return text
	}
	return layout.Words(text, l.strikers(order, c.HasAllCards))
}

// trouble tells what lay in a side's way, and what came of it.
func (l *voice) trouble(card Card) prose {
	side := l.side(card.Side)
	scene := layout.Quoted(card.Scene)
	switch card.Trouble {
	case Blocked:
		return layout.Words(scene, l.BlockedFor.With(side))
	case Disaster:
		if card.Obstacle != "" {
			return l.DisasterAt.With(side, layout.Quoted(card.Obstacle), scene)
		}
		return layout.Words(l.DisasterFor.With(side), scene)
	}
	if scene == nil {
		scene = l.SomeObstacle.With()
	}
	switch card.Trouble {
	case Obstacle:
		return layout.Words(scene, l.ObstacleFor.With(side))
	case Cleared:
		return layout.Words(scene, l.ClearedBy.With(side))
	}
	return nil
}

// strikers tells who could attack, and at what range. Only if it has every side's card can it say who came first.
func (l *voice) strikers(order []Card, isWhole bool) prose {
	able := slices.DeleteFunc(slices.Clone(order), func(card Card) bool { return !card.mayStrike() })
	if isWhole && len(order) == 2 && len(able) == 2 && able[0].reach() == able[1].reach() {
		return l.BothStrike.With(l.side(able[0].Side), l.AtRange[able[0].reach()].With())
	}
	var text prose
	for i, card := range able {
		phrase := l.ThenComes
		switch {
		case i > 0:
		case !isWhole:
			phrase = l.Strikes
		case len(able) == 1:
			phrase = l.OnlyStrikes
		default:
			phrase = l.StrikesFirst
		}
		text = phrase.With(l.side(card.Side), l.AtRange[card.reach()].With(), text)
	}
	return layout.Sentence(text)
}

func (c Card) reach() resolve.Range { return resolve.Rules{}.Judge([]cards.Card{c.Card}, 0).Row.Range }

func (c Card) mayStrike() bool {
	isUnhindered := c.Trouble == "" || c.Trouble == Cleared
	return isUnhindered && !c.IsOutranked && c.reach().Reaches()
}
