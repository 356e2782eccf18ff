package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"skirmish/cards"
	"skirmish/roll"
)

// Track rolls each side's Team, which earns a card for a success and one for
// each raise. It fails if a roll has yet to be asked for.
func Track(r Round, chance Chance) (Round, error) { return r.after(Tracked, nil, chance) }

// Deal gives each side its number of Cards from one fresh deck, less the cards
// in without. It fails if the deck holds too few.
func Deal(r Round, without cards.Hand, chance Chance) (Round, error) {
	return r.after(Dealt, without, chance)
}

// Resolve judges each side's Hand. An obstacle leaves its side [Pending].
func Resolve(r Round) Round {
	r, _ = r.after(Resolved, nil, nil) // cannot fail
	return r
}

// Complicate makes the obstacle roll of each pending side, with its Attempt or
// else its tracker's dice. A side that has neither stays pending. Hands that
// have no verdicts yet are resolved first.
func Complicate(r Round, chance Chance) Round {
	if !slices.ContainsFunc(r.Sides, func(s Side) bool { return s.Verdict.Status != 0 }) {
		r = Resolve(r)
	}
	r, _ = r.after(Complicated, nil, chance) // cannot fail
	return r
}

// after takes a step on a copy of r, leaving the caller's sides untouched.
func (r Round) after(step Step, without cards.Hand, chance Chance) (Round, error) {
	r.Sides = slices.Clone(r.Sides)
	if err := r.Take(step, without, Dice{Chance: chance}); err != nil {
		return Round{}, err
	}
	return r, nil
}

// Take is [Track], [Deal], [Resolve] or [Complicate] in place, for a caller that
// owns r and its sides and plays very many rounds.
func (r *Round) Take(step Step, without cards.Hand, dice Dice) error {
	r.Step = step
	switch step {
	case Tracked:
		return r.track(dice)
	case Dealt:
		return r.deal(without, dice)
	case Resolved:
		r.resolve()
	case Complicated:
		r.complicate(dice)
	}
	r.End = r.ending()
	return nil
}

func (r *Round) track(dice Dice) error {
	for i := range r.Sides {
		side := &r.Sides[i]
		if side.Gone != "" {
			continue
		}
		check := r.trackingCheck(side)
		if dice.Shared != nil {
			side.Cards = side.Team.Successes(check, func(int) roll.Source { return dice.Shared })
			continue
		}
		result := side.Team.Roll(check, func(member int) roll.Source {
			return r.stream(dice.Chance, "track", r.streamName(i), strconv.Itoa(member))
		})
		if err := checkRolled(side, r.Rules.Trait, result); err != nil {
			return err
		}
		side.Tracking, side.Cards = &result, result.Lead.Successes(roll.Target)
	}
	return nil
}

// An AskError says that a side's Tracking has a roll which is yet to be made at the table.
type AskError struct {
	Side  Name
	Team  roll.Team
	Trait roll.Skill
	Needs string // what that roll must show, in words
}

func (e *AskError) Error() string {
	return fmt.Sprintf("%s=%s: put the total rolled for %s in place of ask\n%s", e.Side, e.Team, e.Trait, e.Needs)
}

func checkRolled(side *Side, trait roll.Skill, result roll.TeamResult) error {
	rolls := []roll.Result{result.Lead}
	for _, helper := range result.Helpers {
		rolls = append(rolls, helper.Result)
	}
	for _, r := range rolls {
		if r.Trait.Kind() == roll.Ask {
			return &AskError{side.Name, side.Team, cmp.Or(trait, roll.Tracking), needs(r, roll.Target)}
		}
	}
	return nil
}

// needs says what a roll that is yet to be made must show.
func needs(r roll.Result, target int) string {
	sum := r.Modifiers.Sum()
	if sum == 0 {
		return fmt.Sprintf("it needs %d or more", target)
	}
	return fmt.Sprintf("it needs %d or more; type the total before the %+d is applied", r.Modifiers.Needs(target), sum)
}

func (r *Round) deal(without cards.Hand, dice Dice) error {
	if dice.Shared != nil {
		var deck cards.Deck
		deck.Remove(without...)
		for i := range r.Sides {
			side := &r.Sides[i]
			side.Hand = deck.Draw(dice.Shared, side.Hand[:0], side.cardsDue())
		}
		return nil
	}
	counts := make([]int, len(r.Sides))
	for i := range r.Sides {
		counts[i] = r.Sides[i].cardsDue()
	}
	hands, err := cards.Deal(r.stream(dice.Chance, "deal"), counts, without)
	for i, hand := range hands {
		r.Sides[i].Hand = hand
	}
	return err
}

func (s *Side) cardsDue() int {
	if s.Gone != "" {
		return 0
	}
	return s.Cards
}

func (r *Round) resolve() {
	tops := make([]cards.Card, 0, 8)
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
		side.Verdict.judge(&r.Rules, card, &seen)
		side.Scene = r.scene(side.Verdict.Complication, card)
	}
}

func (r *Round) complicate(dice Dice) {
	for i := range r.Sides {
		side := &r.Sides[i]
		if side.Verdict.Status != Pending {
			continue
		}
		trait := side.ObstacleTrait()
		if trait.Kind() == roll.Ask {
			continue
		}
		src := dice.Source(r.Number, func() []string { return []string{"complication", r.streamName(i)} })
		throw := r.Rules.Edition.Throw(trait, src)
		modifiers := r.obstacleModifiers(side)
		side.Verdict = side.Verdict.After(throw.Successes(roll.Modifiers(modifiers[:]).Sum(), roll.Target))
		if dice.Shared == nil {
			result := throw.Result(modifiers[:]...)
			side.Obstacle = &result
		}
	}
}

// ObstacleTrait is what [Complicate] rolls for the side. A typed tracking total
// never serves twice.
func (s Side) ObstacleTrait() roll.Trait {
	if s.Attempt != nil {
		return *s.Attempt
	}
	return s.Team.Again().Lead
}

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

// PlayToEnd plays r and each round after it, up to the last or an ambush.
func PlayToEnd(r Round, chance Chance) ([]Round, error) {
	if err := r.CheckEnds(); err != nil {
		return nil, err
	}
	var rounds []Round
	for {
		played, err := Play(r, chance)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, played)
		if played.End != nil {
			return rounds, nil
		}
		r = played.Next()
	}
}

// CheckEnds fails unless r can be played to an end without the GM or the table.
func (r Round) CheckEnds() error {
	if r.Rules.Rounds == Open && !r.Rules.Ambush {
		return errors.New("an open skirmish has no last round to play to: give it a length, or allow an ambush")
	}
	return r.CheckDice()
}

// CheckDice fails unless every side can go on round after round without a
// roll at the table.
func (r Round) CheckDice() error {
	for _, side := range r.Sides {
		if side.Gone == "" && !side.Team.HasDice() {
			return fmt.Errorf("%s=%s: this needs dice such as d8; a total or ask serves one round only",
				side.Name, side.Team)
		}
	}
	return nil
}
