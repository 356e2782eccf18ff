// Package freeroll makes the rolls of an evening that are no step of a round.
package freeroll

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Request is one roll to make: a trait roll, or dice to be summed.
type Request struct {
	Label string
	Side  resolve.Name
	Mod   int // conditions, on a trait roll
	Trait roll.Trait
	Sum   *roll.Damage
}

// A Result has either a trait roll or a sum.
type Result struct {
	Request
	Roll  *roll.Result
	Total *roll.DamageResult
}

// Parse reads "[LABEL:]DICE,...". What can be a trait is one, unless plain is set.
func Parse(word string, plain bool) (requests []Request, err error) {
	label := ""
	for item := range strings.SplitSeq(word, ",") {
		if before, after, ok := strings.Cut(item, ":"); ok {
			label, item = before, after
			if new(roll.Skill).UnmarshalText([]byte(label)) != nil {
				return nil, fmt.Errorf("%.40q cannot be a label: use 1 to 40 characters", label)
			}
		}
		if traits, err := roll.ParseGroup(item); err == nil && !plain && traits[0].Kind() != roll.Ask {
			for _, trait := range traits {
				requests = append(requests, Request{Label: label, Trait: trait})
			}
			continue
		}
		sum, err := roll.ParseDice(item, plain)
		if err != nil {
			return nil, err
		}
		if !sum.HasDice() {
			return nil, fmt.Errorf("%q has no dice to roll", item)
		}
		requests = append(requests, Request{Label: label, Sum: &sum})
	}
	return requests, nil
}

// Roll makes the rolls. Under one seed, another round, label or die gives other dice.
func Roll(round resolve.Round, requests []Request, chance resolve.Chance) ([]Result, error) {
	if len(requests) > roll.MaxGroup {
		return nil, fmt.Errorf("%d rolls are too many: %d at most", len(requests), roll.MaxGroup)
	}
	results := make([]Result, len(requests))
	for i, r := range requests {
		src := chance(strconv.Itoa(round.Number), "roll", r.Side.Key(), strings.ToLower(r.Label),
			r.Trait.String(), fmt.Sprint(r.Sum), strconv.Itoa(i))
		results[i].Request = r
		if r.Sum != nil {
			total := r.Sum.Roll(src, false)
			results[i].Total = &total
		} else {
			conditions := roll.Modifier{Value: r.Mod, Reason: resolve.ForConditions}
			result := round.Rules.Edition.Throw(r.Trait, src).Result(conditions)
			results[i].Roll = &result
		}
	}
	return results, nil
}
