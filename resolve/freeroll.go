package resolve

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/roll"
)

// A FreeRoll is a roll that is no step of a round: a trait roll, or dice to be summed.
type FreeRoll struct {
	Label string
	Side  Name
	Mod   int // the modifier for conditions, on a trait roll
	Trait roll.Trait
	Sum   *roll.Damage

	// RollFreely fills in one of these.
	Roll  *roll.Result
	Total *roll.DamageResult
}

// RollFreely makes the rolls. Under one seed, another round, label or die gives other dice.
func RollFreely(round Round, rolls []FreeRoll, chance Chance) ([]FreeRoll, error) {
	if len(rolls) > roll.MaxGroup {
		return nil, fmt.Errorf("%d rolls are too many: %d at most", len(rolls), roll.MaxGroup)
	}
	rolls = slices.Clone(rolls)
	for i, r := range rolls {
		src := chance(strconv.Itoa(round.Number), "roll", r.Side.Key(), strings.ToLower(r.Label),
			r.Trait.String(), fmt.Sprint(r.Sum), strconv.Itoa(i))
		if r.Sum != nil {
			total := r.Sum.Roll(src, false)
			rolls[i].Total = &total
		} else {
			conditions := roll.Modifier{Value: r.Mod, Reason: ForConditions}
			result := round.Rules.Edition.Throw(r.Trait, src).Result(conditions)
			rolls[i].Roll = &result
		}
	}
	return rolls, nil
}
