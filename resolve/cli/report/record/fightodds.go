package record

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

type (
	fightOddsJSON struct {
		Trials  int                        `json:"trials"`
		Margin  float64                    `json:"margin"`
		Rounds  float64                    `json:"rounds"`
		Endings map[resolve.Ending]float64 `json:"endings"`
		Sides   []forceOddsJSON            `json:"sides"`
	}
	forceOddsJSON struct {
		Name      resolve.Name   `json:"name"`
		Holds     float64        `json:"holds"`
		Beaten    float64        `json:"beaten"`
		Retreats  float64        `json:"retreats"`
		Out       float64        `json:"out"`
		Losses    []float64      `json:"losses"`
		WildCards []wildCardJSON `json:"wild_cards"`
		PlayerOut *float64       `json:"player_out"`
	}
	wildCardJSON struct {
		Name   resolve.Name `json:"name"`
		Out    float64      `json:"out"`
		Wounds float64      `json:"wounds"`
	}
)

func fightOddsOf(o report.FightOdds) oddsJSON {
	c := o.Chances
	out := oddsJSON{headJSON: headOf("odds", o.Start.Round, o.Seed)}
	out.Fight = &fightOddsJSON{Trials: c.Trials, Margin: c.Margin, Rounds: c.Rounds.Value, Endings: c.Endings}
	if o.Exact != nil {
		out.Sides = sideOddsOf(report.Odds{Round: o.Start.Round, Sides: *o.Exact})
	}
	for i, s := range c.Sides {
		side := forceOddsJSON{
			Name: o.Start.Sides[i].Name, Holds: s.Holds, Beaten: s.Beaten, Retreats: s.Retreats,
			Out: s.Out.Value, Losses: s.Losses, WildCards: []wildCardJSON{}, PlayerOut: s.PlayerOut,
		}
		for _, card := range s.WildCards {
			side.WildCards = append(side.WildCards, wildCardJSON{card.Name, card.Out, card.Wounds.Value})
		}
		out.Fight.Sides = append(out.Fight.Sides, side)
	}
	return out
}
