// Package record gives results their shapes in JSON.
//
// The fields are promised: add to them, but never rename or remove one. A
// pointer is null where a step does not know its value.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

// Encode writes a result as one object on one line, or a table of odds as one for each row.
func Encode(result report.Result, style report.Style) (string, error) {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	var err error
	switch result := result.(type) {
	case report.Round:
		err = encoder.Encode(roundOf(result, style.Lang.Language()))
	case report.Volley:
		err = encoder.Encode(volleyOf(result))
	case report.Rolls:
		err = encoder.Encode(rollsOf(result))
	case report.Odds:
		err = encoder.Encode(oddsOf(result))
	case report.FightOdds:
		err = encoder.Encode(fightOddsOf(result))
	case report.Tuning:
		for _, row := range result.Rows {
			object := fightOddsOf(row)
			unit := row.Start.Unit(result.Unit)
			object.Count = &countJSON{unit.Name, unit.Count}
			err = errors.Join(err, encoder.Encode(object))
		}
	case report.Recap:
		err = encoder.Encode(recapOf(result, style))
	case report.Unmarked:
		err = encoder.Encode(unmarkedOf(result))
	case report.Table:
		err = encoder.Encode(tableOf(result))
	default:
		err = fmt.Errorf("%T has no shape in JSON", result)
	}
	return line.String(), err
}

// when points to value if that is known. Otherwise it is nil, which JSON writes as null.
func when[T any](known bool, value T) *T {
	if known {
		return &value
	}
	return nil
}

func headOf(command string, r resolve.Round, seed resolve.Seed) headJSON {
	return headJSON{
		Command: command,
		Seed:    when(seed != "", seed),
		Round:   r.Number,
		Rounds:  when(r.Rules.Rounds != resolve.Open, r.Rules.Rounds),
		Edition: r.Rules.Edition.String(),
	}
}

type (
	tableJSON struct {
		Command string    `json:"command"`
		Rows    []rowJSON `json:"rows"`
	}
	rowJSON struct {
		Ranks   []string `json:"ranks"`
		Range   string   `json:"range"`
		Penalty *int     `json:"penalty"`
		Club    clubJSON `json:"club"`
	}
	clubJSON struct {
		Kind      string `json:"kind"`
		Modifier  int    `json:"modifier"`
		RisksLead bool   `json:"risks_lead"`
		LosesLead bool   `json:"loses_lead,omitempty"`
	}
)

func tableOf(table report.Table) tableJSON {
	out := tableJSON{Command: "table"}
	for _, row := range table.Rules.Table() {
		var ranks []string
		for rank := row.Low; rank <= row.High; rank++ {
			ranks = append(ranks, rank.String())
		}
		out.Rows = append(out.Rows, rowJSON{
			Ranks:   ranks,
			Range:   row.Range.String(),
			Penalty: when(row.Range.Reaches(), row.Penalty),
			Club: clubJSON{
				Kind:      row.Club.String(),
				Modifier:  row.Obstacle,
				RisksLead: row.Lead != resolve.LostNever,
				LosesLead: row.Lead == resolve.LostAlways,
			},
		})
	}
	return out
}
