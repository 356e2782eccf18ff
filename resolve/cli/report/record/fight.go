package record

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

type (
	troopJSON struct {
		Name  resolve.Name `json:"name"`
		Kind  string       `json:"kind"`
		Count int          `json:"count"`
		fight.Parts
		Aftermath *aftermathJSON `json:"aftermath"`
		Arrives   int            `json:"arrives"`
		Size      int            `json:"size"`
	}
	aftermathJSON struct {
		Dead    int `json:"dead"`
		Wounded int `json:"wounded"`
		Fit     int `json:"fit"`
	}
	turnJSON struct {
		Side       resolve.Name   `json:"side"`
		Recoveries []recoveryJSON `json:"recoveries"`
		Recovered  []resolve.Name `json:"recovered,omitempty"`
		Shots      []firedJSON    `json:"shots"`
	}
	recoveryJSON struct {
		Unit resolve.Name `json:"unit"`
		Roll rollJSON     `json:"roll"`
	}
	firedJSON struct {
		Unit      *resolve.Name `json:"unit"`
		Target    targetJSON    `json:"target"`
		Roll      *rollJSON     `json:"roll"`
		Result    string        `json:"result"`
		Damage    *damageJSON   `json:"damage"`
		Toughness *int          `json:"toughness"`
		WasShaken bool          `json:"was_shaken"`
		Soak      *rollJSON     `json:"soak"`
		Shaken    bool          `json:"shaken"`
		Wounds    int           `json:"wounds"`
		Out       bool          `json:"out"`
		Weapon    *string       `json:"weapon"`
		With      *string       `json:"with"`
		Abilities []string      `json:"abilities,omitempty"`
		InAll     *int          `json:"wounds_in_all,omitempty"`
	}
	targetJSON struct {
		Side resolve.Name `json:"side"`
		Unit resolve.Name `json:"unit"`
	}
	moraleJSON struct {
		Side resolve.Name `json:"side"`
		Roll rollJSON     `json:"roll"`
	}
	waitingJSON struct {
		Side resolve.Name `json:"side"`
		For  fight.Need   `json:"for"`
	}
)

func troopsOf(r report.Round, side int) (troops []troopJSON) {
	for _, u := range r.Forces[side].Units {
		hasAftermath := r.End != nil && u.Kind == fight.Extra && u.Joined() > 0
		aftermath := when(hasAftermath, aftermathJSON(u.Aftermath))
		troops = append(troops, troopJSON{
			Name:      u.Name,
			Kind:      u.Kind.String(),
			Count:     u.Count,
			Arrives:   max(u.Arrives, 1),
			Parts:     u.Parts,
			Size:      u.Size,
			Aftermath: aftermath,
		})
	}
	return troops
}

func turnsOf(r report.Round) []turnJSON {
	turns := []turnJSON{}
	for _, side := range r.Turns {
		turn := turnJSON{
			Side:       r.Sides[side].Name,
			Recoveries: []recoveryJSON{},
			Shots:      []firedJSON{},
		}
		for _, player := range r.Recovered {
			if player.Side == side {
				turn.Recovered = append(turn.Recovered, r.Unit(player).Name)
			}
		}
		for _, recovery := range r.Recoveries {
			if recovery.By.Side == side {
				spirit := recoveryJSON{r.Unit(recovery.By).Name, fighterRollOf(recovery.Roll)}
				turn.Recoveries = append(turn.Recoveries, spirit)
			}
		}
		for _, shot := range r.ShotsBy(side) {
			turn.Shots = append(turn.Shots, firedOf(r, shot))
		}
		turns = append(turns, turn)
	}
	return turns
}

func strikesOf(r report.Round) []firedJSON {
	hits := []firedJSON{}
	for _, shot := range r.ShotsBy(fight.GM.Side) {
		hits = append(hits, firedOf(r, shot))
	}
	return hits
}

func firedOf(r report.Round, shot fight.Shot) firedJSON {
	out := firedJSON{
		Target:    targetOf(r, shot.At),
		Roll:      when(!shot.Typed, fighterRollOf(shot.Roll)),
		Result:    shot.Outcome.String(),
		Toughness: when(shot.Toughness > 0, shot.Toughness),
		WasShaken: shot.WasShaken,
	}
	if !shot.Typed || shot.Named {
		out.Unit = &r.Unit(shot.By).Name
	}
	abilities := shot.Roll.Abilities()
	if shot.With != nil && shot.With.Name != "" {
		out.With = &shot.With.Name
	}
	if hit := shot.Hit; hit != nil {
		abilities |= hit.Abilities
		out.Damage = damageOf(when(true, hit.Damage()))
		out.Shaken = hit.Shaken
		out.Wounds = hit.Wounds
		out.Out = hit.Out
		out.InAll = when(r.AtTable(r.Unit(shot.At)), hit.InAll)
		if hit.Soaks {
			out.Soak = when(true, fighterRollOf(hit.Soak))
			abilities |= hit.Soak.Abilities()
		}
	}
	out.Weapon = when(!shot.Typed, weaponKind(shot.Melee))
	out.Abilities = abilities.Names("en")
	return out
}

func targetOf(r report.Round, at fight.Place) targetJSON {
	return targetJSON{r.Sides[at.Side].Name, r.Unit(at).Name}
}

func weaponKind(isMelee bool) string {
	if isMelee {
		return "melee"
	}
	return "ranged"
}

func moraleOf(r report.Round) []moraleJSON {
	rolls := []moraleJSON{}
	for _, morale := range r.Morales {
		side := r.Sides[morale.By.Side].Name
		rolls = append(rolls, moraleJSON{Side: side, Roll: fighterRollOf(morale.Roll)})
	}
	return rolls
}

func waitingOf(r report.Round) *waitingJSON {
	if need, sides := r.Waiting(); len(sides) > 0 {
		return &waitingJSON{r.Sides[sides[0]].Name, need}
	}
	return nil
}

func fighterRollOf(r fight.Roll) rollJSON { return rollOf(r.Result(), r.Target) }
