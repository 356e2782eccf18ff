package resolve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"skirmish/cards"
	"skirmish/roll"
)

// Play takes the four steps of a round.
func Play(r Round, chance Chance) (Round, error) {
	r, err := Track(r, chance)
	if err != nil {
		return Round{}, err
	}
	r, err = Deal(r, nil, chance)
	if err != nil {
		return Round{}, err
	}
	return Complicate(Resolve(r), chance), nil
}

// Track rolls each side's Team, which earns a card for a success and one for
// each raise. It fails with an [AskError] if a roll has yet to be made at the table.
func Track(r Round, chance Chance) (Round, error) {
	r.Sides = slices.Clone(r.Sides)
	r.Step = Tracked
	for i := range r.Sides {
		side := &r.Sides[i]
		if side.Gone != "" {
			continue
		}
		result := side.Team.Roll(r.TrackingCheck(side), func(member int) roll.Source {
			return chance.InRound(r.Number, "track", r.streamName(i), strconv.Itoa(member))
		})
		rolls := []roll.Result{result.Lead}
		for _, helper := range result.Helpers {
			rolls = append(rolls, helper.Result)
		}
		for _, one := range rolls {
			if one.Trait.Kind() == roll.Ask {
				trait := cmp.Or(r.Rules.Trait, roll.Tracking)
				return Round{}, &AskError{side.Name, side.Team, trait, needs(one, roll.Target)}
			}
		}
		side.Tracking = &result
		side.Cards = result.Lead.Successes(roll.Target)
	}
	return r, nil
}

// Deal gives each side its number of Cards from one fresh deck, less the cards
// in without. It fails if the deck holds too few.
func Deal(r Round, without cards.Hand, chance Chance) (Round, error) {
	r.Sides = slices.Clone(r.Sides)
	r.Step = Dealt
	var counts []int
	for _, side := range r.Sides {
		counts = append(counts, side.cardsDue())
	}
	hands, err := cards.Deal(chance.InRound(r.Number, "deal"), counts, without)
	if err != nil {
		return Round{}, err
	}
	for i, hand := range hands {
		r.Sides[i].Hand = hand
	}
	return r, nil
}

// Resolve judges each side's Hand. An obstacle leaves its side [Pending].
func Resolve(r Round) Round {
	r.Sides = slices.Clone(r.Sides)
	r.Step = Resolved
	r.judgeHands()
	r.End = r.ending()
	return r
}

// Complicate makes the obstacle roll of each pending side, with its Attempt or
// else its tracker's dice. A side that has neither stays pending. Hands that
// have no verdicts yet are resolved first.
func Complicate(r Round, chance Chance) Round {
	if !slices.ContainsFunc(r.Sides, func(s Side) bool { return s.Verdict.Status != 0 }) {
		r = Resolve(r)
	}
	r.Sides = slices.Clone(r.Sides)
	r.Step = Complicated
	for i := range r.Sides {
		if side := &r.Sides[i]; side.rollsForObstacle() {
			throw := r.rollObstacle(side, chance.InRound(r.Number, "complication", r.streamName(i)))
			result := throw.Result(r.ObstacleModifiers(*side)...)
			side.Obstacle = &result
		}
	}
	r.End = r.ending()
	return r
}

// Simulate takes a step by the same rules, but in place, with every roll from
// src, and with no record of the dice. All sides must have dice. It is for a
// simulation, which through the four functions above takes six times the work.
func (r *Round) Simulate(step Step, without cards.Hand, src roll.Source) {
	r.Step = step
	switch step {
	case Tracked:
		for i := range r.Sides {
			if side := &r.Sides[i]; side.Gone == "" {
				shared := func(int) roll.Source { return src }
				side.Cards = side.Team.Successes(r.TrackingCheck(side), shared)
			}
		}
	case Dealt:
		var deck cards.Deck
		deck.Remove(without...)
		for i := range r.Sides {
			side := &r.Sides[i]
			side.Hand = deck.Draw(src, side.Hand[:0], side.cardsDue())
		}
	case Resolved:
		r.judgeHands()
		r.End = r.ending()
	case Complicated:
		for i := range r.Sides {
			if side := &r.Sides[i]; side.rollsForObstacle() {
				r.rollObstacle(side, src)
			}
		}
		r.End = r.ending()
	}
}

// An AskError says that a side's Tracking has a roll which is yet to be made at the table.
type AskError struct {
	Side  Name
	Team  roll.Team
	Trait roll.Skill
	Needs string // what that roll must show, in words
}

func (e *AskError) Error() string {
	return fmt.Sprintf("%s=%s: put the total rolled for %s in place of ask\n%s",
		e.Side, e.Team, e.Trait, e.Needs)
}

// needs says what a roll that is yet to be made must show.
func needs(r roll.Result, target int) string {
	sum := r.Modifiers.Sum()
	if sum == 0 {
		return fmt.Sprintf("it needs %d or more", target)
	}
	return fmt.Sprintf("it needs %d or more; type the total before the %+d is applied",
		r.Modifiers.Needs(target), sum)
}

func (s *Side) cardsDue() int {
	if s.Gone != "" {
		return 0
	}
	return s.Cards
}

// judgeHands gives each side its Verdict, and a Scene for any complication.
func (r *Round) judgeHands() {
	tops := make([]cards.Card, 0, MaxSides)
	for i := range r.Sides {
		tops = append(tops, r.Sides[i].Hand.Top())
	}
	for i := range r.Sides {
		side := &r.Sides[i]
		if side.Gone != "" {
			continue
		}
		card := tops[i]
		var seen standings
		for j := range r.Sides {
			// A side that went after the deal keeps its card, which the others' verdicts rest on.
			if other := &r.Sides[j]; other.Gone == "" || len(other.Hand) > 0 {
				seen.add(card, tops[j], r.Enemies(i, j))
			}
		}
		side.Verdict.judge(&r.Rules, card, seen)
		side.Scene = r.scene(side.Verdict.Complication, card)
	}
}

// rollsForObstacle reports whether the side has an obstacle, and need not wait for the table.
func (s *Side) rollsForObstacle() bool {
	return s.Verdict.Status == Pending && s.ObstacleTrait().Kind() != roll.Ask
}

// rollObstacle settles the side's Verdict, and gives the dice that did.
func (r *Round) rollObstacle(side *Side, src roll.Source) roll.Throw {
	throw := r.Rules.Edition.Throw(side.ObstacleTrait(), src)
	successes := throw.Successes(r.ObstacleModifiers(*side).Sum(), roll.Target)
	side.Verdict = side.Verdict.After(successes)
	return throw
}

// ObstacleTrait is what [Complicate] rolls for the side. A typed tracking total
// never serves twice.
func (s *Side) ObstacleTrait() roll.Trait {
	if s.Attempt != nil {
		return *s.Attempt
	}
	return s.Team.Again().Lead
}

// The reasons for the modifiers that a skirmish adds.
const (
	ForConditions roll.Reason = "conditions"
	ForLostLead   roll.Reason = "lost-lead"
	ForObstacle   roll.Reason = "obstacle"
	ForRange      roll.Reason = "range"
	ForCover      roll.Reason = "cover"
	ForJoker      roll.Reason = "joker"
	ForRate       roll.Reason = "rate-of-fire"
	ForShotgun    roll.Reason = "shotgun"
)

// LostLeadPenalty hampers a tracker in the round after losing the lead.
const LostLeadPenalty = -2

// TrackingCheck is what bears on a side's tracking roll in this round.
func (r *Round) TrackingCheck(side *Side) roll.Check {
	return roll.Check{
		Skill:    r.Rules.Trait,
		Edition:  r.Rules.Edition,
		Everyone: modifier(side.Conditions(r.Number), ForConditions),
		LeadOnly: modifier(r.lostLead(side), ForLostLead),
	}
}

// ObstacleModifiers is what bears on the obstacle roll in a side's Verdict. Any of them may be 0.
func (r *Round) ObstacleModifiers(side Side) roll.Modifiers {
	return roll.Modifiers{
		{Value: side.Verdict.Row.Obstacle, Reason: ForObstacle},
		{Value: side.Conditions(r.Number), Reason: ForConditions},
		{Value: r.lostLead(&side), Reason: ForLostLead},
	}
}

func (r *Round) lostLead(side *Side) int {
	if side.Behind == 0 || side.Behind != r.Number {
		return 0
	}
	return LostLeadPenalty
}

// modifier is a list of one, or of none if the value is 0.
func modifier(value int, reason roll.Reason) roll.Modifiers {
	if value == 0 {
		return nil
	}
	return roll.Modifiers{{Value: value, Reason: reason}}
}

// Behind is what [Side.Behind] becomes at the end of a round, from what it was
// and whether the lead was lost in that round.
func Behind(round, was int, lostLead bool) int {
	switch {
	case lostLead:
		return round + 1
	case was > round:
		return was
	}
	return 0
}
