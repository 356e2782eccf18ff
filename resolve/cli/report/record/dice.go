package record

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/roll"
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

type (
	volleyJSON struct {
		headJSON
		Target int         `json:"target"`
		Shots  []shotJSON  `json:"shots"`
		Hits   int         `json:"hits"`
		Raises int         `json:"raises"`
		Losses *lossesJSON `json:"losses"`
	}
	shotJSON struct {
		Side   *resolve.Name `json:"side"`
		Roll   rollJSON      `json:"roll"`
		Result string        `json:"result"`
		Damage *damageJSON   `json:"damage"`
		Shaken *bool         `json:"shaken"`
		Wounds *int          `json:"wounds"`
	}
	damageJSON struct {
		Dice     []roll.Faces `json:"dice"`
		Modifier int          `json:"modifier"`
		Total    int          `json:"total"`
	}
	lossesJSON struct {
		Out    int `json:"out"`
		Shaken int `json:"shaken"`
		Wounds int `json:"wounds"`
	}
)

func volleyOf(v report.Volley) volleyJSON {
	losses := v.Losses(v.Shots)
	out := volleyJSON{
		headJSON: headOf("attack", v.Round, v.Seed),
		Target:   v.Target(),
		Hits:     losses.Hits,
		Raises:   losses.Raises,
		Losses: when(v.Harms(), lossesJSON{
			Out:    losses.Out,
			Shaken: losses.Shaken,
			Wounds: losses.Wounds,
		}),
	}
	for _, shot := range v.Shots {
		out.Shots = append(out.Shots, shotJSON{
			Side:   when(shot.Side != "", shot.Side),
			Roll:   rollOf(shot.Roll, v.Target()),
			Result: shot.Outcome().String(),
			Damage: damageOf(shot.Damage),
			Shaken: when(v.Harms(), shot.Shaken),
			Wounds: when(v.Harms(), shot.Wounds),
		})
	}
	return out
}

func damageOf(d *roll.DamageResult) *damageJSON {
	if d == nil {
		return nil
	}
	out := &damageJSON{Dice: d.Dice, Modifier: d.Modifiers.Sum(), Total: d.Total}
	if d.Raise != nil {
		out.Dice = append(slices.Clip(d.Dice), d.Raise)
	}
	return out
}
