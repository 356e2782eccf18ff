package record

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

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

func rollsOf(r report.Rolls) rollsJSON {
	out := rollsJSON{headJSON: headOf("roll", r.Round, r.Seed), Target: r.Target}
	_, out.Successes = r.Tally()
	for _, result := range r.Results {
		one := freeRollJSON{
			Label: when(result.Label != "", result.Label),
			Side:  when(result.Side != "", result.Side),
			Sum:   damageOf(result.Total),
		}
		if result.Roll != nil {
			one.Roll = when(true, rollOf(*result.Roll, r.Target))
		}
		out.Rolls = append(out.Rolls, one)
	}
	return out
}
