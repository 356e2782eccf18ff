package record

import (
	"skirmish/resolve"
)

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
	}
)

func tableOf() tableJSON {
	out := tableJSON{Command: "table"}
	for _, row := range resolve.Table() {
		var ranks []string
		for rank := row.Low; rank <= row.High; rank++ {
			ranks = append(ranks, rank.String())
		}
		club := clubJSON{row.Club.String(), row.Obstacle, row.RisksLead}
		out.Rows = append(out.Rows, rowJSON{ranks, row.Range.String(), when(row.Range.Reaches(), row.Penalty), club})
	}
	return out
}
