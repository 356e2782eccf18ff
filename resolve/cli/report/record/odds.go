package record

import (
	"math"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

type (
	oddsJSON struct {
		headJSON
		Sides []sideOddsJSON `json:"sides"`
		Fight *fightOddsJSON `json:"fight,omitempty"`
		Count *countJSON     `json:"count,omitempty"`
	}
	countJSON struct {
		Unit  resolve.Name `json:"unit"`
		Count int          `json:"count"`
	}
	sideOddsJSON struct {
		Name     resolve.Name      `json:"name"`
		Cards    []chance          `json:"cards"`
		Range    map[string]chance `json:"range"`
		Blocked  chance            `json:"blocked"`
		Obstacle chance            `json:"obstacle"`
		Disaster chance            `json:"disaster"`
		Attack   chance            `json:"attack"`
		First    chance            `json:"first"`
		Ambush   chance            `json:"ambush"`
		Skirmish *skirmishJSON     `json:"skirmish"`
	}
	skirmishJSON struct {
		Attacks   chance `json:"attacks"`
		Disasters chance `json:"disasters"`
		Ambush    chance `json:"ambush"`
	}
)

// A chance is written to twelve places, which keeps the noise of floating
// point out of sight.
type chance float64

func (c chance) MarshalJSON() ([]byte, error) {
	rounded := math.Abs(math.Round(float64(c)*1e12)) / 1e12
	return strconv.AppendFloat(nil, rounded, 'f', -1, 64), nil
}

func oddsOf(o report.Odds) oddsJSON {
	return oddsJSON{headJSON: headOf("odds", o.Round, ""), Sides: sideOddsOf(o)}
}

func sideOddsOf(o report.Odds) (sides []sideOddsJSON) {
	for i, s := range o.Sides {
		side := sideOddsJSON{
			Name:     o.Round.Sides[i].Name,
			Range:    map[string]chance{},
			Blocked:  chance(s.Blocked),
			Obstacle: chance(s.Obstacle),
			Disaster: chance(s.Disaster),
			Attack:   chance(s.Attack),
			First:    chance(s.First),
			Ambush:   chance(s.Ambush),
		}
		for _, p := range s.Cards {
			side.Cards = append(side.Cards, chance(p))
		}
		for at, p := range s.Range {
			side.Range[resolve.Range(at).String()] = chance(p)
		}
		if all := s.Skirmish; all != nil {
			side.Skirmish = &skirmishJSON{
				Attacks:   chance(all.Attacks),
				Disasters: chance(all.Disasters),
				Ambush:    chance(all.Ambush),
			}
		}
		sides = append(sides, side)
	}
	return sides
}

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
	out.Fight = &fightOddsJSON{
		Trials:  c.Trials,
		Margin:  c.Margin,
		Rounds:  c.Rounds.Value,
		Endings: c.Endings,
	}
	if o.Exact != nil {
		out.Sides = sideOddsOf(report.Odds{Round: o.Start.Round, Sides: *o.Exact})
	}
	for i, s := range c.Sides {
		side := forceOddsJSON{
			Name:      o.Start.Sides[i].Name,
			Holds:     s.Holds,
			Beaten:    s.Beaten,
			Retreats:  s.Retreats,
			Out:       s.Out.Value,
			Losses:    s.Losses,
			WildCards: []wildCardJSON{},
			PlayerOut: s.PlayerOut,
		}
		for _, card := range s.WildCards {
			side.WildCards = append(side.WildCards, wildCardJSON{
				Name:   card.Name,
				Out:    card.Out,
				Wounds: card.Wounds.Value,
			})
		}
		out.Fight.Sides = append(out.Fight.Sides, side)
	}
	return out
}
