package report

import (
	"encoding/json"

	"skirmish/resolve"
	"skirmish/resolve/internal/freeroll"
)

// Rolls are the result of the roll command.
type Rolls struct {
	Round   resolve.Round
	Results []freeroll.Result
	Target  int
	Seed    resolve.Seed // empty if no chance was used
}

// count says how many are trait rolls, and how many of those succeed.
func (r Rolls) count() (traits, successes int) {
	for _, result := range r.Results {
		if result.Roll != nil {
			traits, successes = traits+1, successes+min(1, result.Roll.Successes(r.Target))
		}
	}
	return traits, successes
}

func (r Rolls) blocks(l *language) []block {
	var rows list
	for i, result := range r.Results {
		label := words(l.name(result.Side), quoted(result.Label))
		if len(label) == 0 {
			label = concat(prose("#"), number(i+1))
		}
		if result.Roll == nil {
			dice, modifier := l.damageDice(*result.Sum)
			if l.brief {
				dice = words(dice, modifier)
			}
			rows = append(rows, cellsRow(label, words(dice, l.damage(*result.Total, false))))
			continue
		}
		outcome := l.failure.with().in(wary)
		if successes := result.Roll.Successes(r.Target); successes > 0 {
			outcome = join(", ", l.success.with(), l.some(l.raises, successes-1)).in(good)
		}
		rows = append(rows, cellsRow(label, l.roll(*result.Roll, l.modifiers(result.Roll.Modifiers)), outcome))
	}
	traits, successes := r.count()
	if traits == 0 {
		return []block{heading{l.rollTitle.with(), l.seedOf(r.Seed)}, rows}
	}
	blocks := []block{heading{l.rollAgainst.with(number(r.Target)), l.seedOf(r.Seed)}, rows}
	if traits > 1 {
		blocks = append(blocks, paragraph(l.succeeded.with(number(successes), number(traits)).in(strong)))
	}
	return blocks
}

type (
	rollsJSON struct {
		headJSON
		Target    int            `json:"target"`
		Rolls     []freeRollJSON `json:"rolls"`
		Successes int            `json:"successes"`
	}
	freeRollJSON struct {
		Label *string       `json:"label"`
		Side  *resolve.Name `json:"side"`
		Roll  *rollJSON     `json:"roll"`
		Sum   *damageJSON   `json:"sum"`
	}
)

func (r Rolls) encode(e *json.Encoder, _ *language) error {
	out := rollsJSON{headJSON: newHeadJSON("roll", r.Round, r.Seed), Target: r.Target}
	_, out.Successes = r.count()
	for _, result := range r.Results {
		one := freeRollJSON{Label: when(result.Label != "", result.Label), Side: when(result.Side != "", result.Side), Sum: newDamageJSON(result.Total)}
		if result.Roll != nil {
			one.Roll = when(true, newRollJSON(*result.Roll, r.Target))
		}
		out.Rolls = append(out.Rolls, one)
	}
	return e.Encode(out)
}
