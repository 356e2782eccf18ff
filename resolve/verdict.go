package resolve

import "skirmish/cards"

// A Status says whether a side may act, or the first reason why not.
type Status int

// The statuses, in order of precedence. The zero Status is not yet resolved.
const (
	Ambushed Status = iota + 1
	NoCard
	Blocked
	Pending // waiting for an obstacle roll
	Disaster
	OutOfRange
	NoAdvantage
	Ready
)

func (s Status) String() string {
	return [...]string{
		"", "ambushed", "no-card", "blocked", "pending", "disaster", "out-of-range", "no-advantage", "ready",
	}[s]
}

// A Verdict is what the round's cards mean for one side.
type Verdict struct {
	Status       Status
	Row          Row // the zero Row without a card
	Complication Complication
	JokerBonus   int
	First        bool // acts before every other side
	Ambushes     bool // ends the skirmish by ambush
	LostLead     bool // in this round

	outranked bool // under the advantage rule, has no one to attack
}

// Judge gives the verdict on one side, from the highest card of every side. All are enemies.
func (rules Rules) Judge(tops []cards.Card, side int) Verdict {
	var seen standings
	for other, top := range tops {
		seen.add(tops[side], top, other != side)
	}
	var v Verdict
	v.judge(&rules, tops[side], &seen)
	return v
}

// standings are what all the sides' cards come to for one of them.
type standings struct {
	higher, jokers                int8
	enemies, inReach, enemyJokers int8
}

func (s *standings) add(own, top cards.Card, isEnemy bool) {
	if top > own {
		s.higher++
	}
	if top.Rank() == cards.Joker {
		s.jokers++
	}
	if !isEnemy {
		return
	}
	s.enemies++
	if hasAdvantage(own, top) {
		s.inReach++
	}
	if top.Rank() == cards.Joker {
		s.enemyJokers++
	}
}

func (v *Verdict) judge(rules *Rules, card cards.Card, seen *standings) {
	v.Complication, v.LostLead = NoComplication, false
	ambush := rules.Ambush && seen.jokers == 1
	v.Row, v.JokerBonus = rowOf(card), jokerBonus(card)
	v.First = card != cards.None && seen.higher == 0
	v.Ambushes = ambush && card.Rank() == cards.Joker
	v.outranked = rules.Advantage && seen.enemies > 0 && seen.inReach == 0
	switch {
	case ambush && seen.enemyJokers > 0:
		v.Status = Ambushed
	case card == cards.None:
		v.Status = NoCard
	case ambush || card.Suit() != cards.Clubs:
		v.Status = v.unhindered()
	case v.Row.Club == SightBlocked:
		v.Status, v.Complication = Blocked, SightBlocked
	default:
		v.Status, v.Complication = Pending, Obstacle
	}
}

func (v *Verdict) unhindered() Status {
	switch {
	case !v.Row.Range.Reaches():
		return OutOfRange
	case v.outranked:
		return NoAdvantage
	}
	return Ready
}

// After is a pending verdict once its obstacle roll has had so many successes.
func (v Verdict) After(successes int) Verdict {
	if successes > 0 {
		v.Status = v.unhindered()
	} else {
		v.Status, v.LostLead = Disaster, v.Row.RisksLead
	}
	return v
}
