package record

import (
	"slices"

	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

type (
	byHandJSON struct {
		targetJSON
		Soak      *prospectJSON `json:"soak"`
		Spirit    *prospectJSON `json:"spirit"`
		Ready     int           `json:"ready"`
		Recovered int           `json:"recovered"`
		Attacks   []optionJSON  `json:"attacks"`
	}
	prospectJSON struct {
		Die      string `json:"die"`
		Modifier int    `json:"modifier"`
	}
	optionJSON struct {
		Weapon string       `json:"weapon"`
		With   *string      `json:"with"`
		Die    string       `json:"die"`
		Dice   int          `json:"dice"`
		Damage string       `json:"damage"`
		AP     int          `json:"ap"`
		Needs  []neededJSON `json:"needs"`
	}
	neededJSON struct {
		targetJSON
		Total int `json:"total"`
	}
)

// byHandOf has an entry for each unit that the GM is to roll for: in its turn, or against a hit.
func byHandOf(r report.Round) (all []byHandJSON) {
	wanted := line.WantedBy(&r.Fight)
	for _, at := range r.Places() {
		unit := r.Unit(at)
		acts := slices.Contains(wanted.ByHand, at)
		soaks := slices.Contains(wanted.Hit, at)
		recovers := slices.Contains(wanted.Shaken, at)
		if unit.Kind == fight.Player || r.End != nil || !acts && !soaks && !recovers {
			continue
		}
		brief := r.BriefingOf(at)
		out := byHandJSON{
			targetJSON: targetOf(r, at),
			Soak:       when(soaks, prospectOf(brief.Soak)),
			Spirit:     when(recovers, prospectOf(brief.Spirit)),
			Attacks:    []optionJSON{},
		}
		if acts {
			out.Ready = brief.Ready
			out.Recovered = brief.Recovered
			for _, option := range brief.Options {
				out.Attacks = append(out.Attacks, optionOf(r, option))
			}
		}
		all = append(all, out)
	}
	return all
}

func prospectOf(p fight.Prospect) prospectJSON {
	return prospectJSON{Die: p.Trait.String(), Modifier: p.Modifiers.Sum()}
}

func optionOf(r report.Round, option fight.Option) optionJSON {
	out := optionJSON{
		Weapon: weaponKind(option.Melee),
		With:   when(option.Weapon.Name != "", option.Weapon.Name),
		Die:    option.Weapon.Skill.String(),
		Dice:   option.Dice,
		Damage: option.Damage.String(),
		AP:     option.Weapon.AP,
	}
	for _, needed := range option.Needs {
		out.Needs = append(out.Needs, neededJSON{targetOf(r, needed.At), needed.Total})
	}
	return out
}
