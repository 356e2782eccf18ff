package record

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
)

type (
	recapJSON struct {
		headJSON
		Story   []chapterJSON   `json:"story"`
		Players []playerJSON    `json:"players"`
		Sides   []recapSideJSON `json:"sides"`
		Waiting *waitingJSON    `json:"waiting"`
		End     *endJSON        `json:"end"`
		Next    []string        `json:"next"`
	}
	chapterJSON struct {
		Round int      `json:"round"`
		Text  string   `json:"text"`
		Say   []string `json:"say"`
	}
	playerJSON struct {
		Side resolve.Name `json:"side"`
		Name resolve.Name `json:"name"`
		Hits int          `json:"hits"`
		Out  int          `json:"out"`
	}
	recapSideJSON struct {
		Name   resolve.Name    `json:"name"`
		Gone   *resolve.Ending `json:"gone"`
		Troops []troopJSON     `json:"troops"`
	}
)

func recapOf(r report.Recap, style report.Style) recapJSON {
	out := recapJSON{headJSON: headOf("recap", r.Round, r.Seed), Players: []playerJSON{}}
	out.End, out.Next = endOf(r.End), r.Next
	for _, c := range r.Story {
		out.Story = append(out.Story, chapterJSON{c.Round, style.Tell(r, c), append([]string{}, c.Say...)})
	}
	for _, p := range r.Players {
		out.Players = append(out.Players, playerJSON{r.Sides[p.At.Side].Name, r.Unit(p.At).Name, p.Hits, p.Out})
	}
	for i, side := range r.Sides {
		troops := troopsOf(report.Round{Fight: r.Fight}, i)
		out.Sides = append(out.Sides, recapSideJSON{side.Name, when(side.Gone != "", side.Gone), troops})
	}
	if len(r.WaitsFor) > 0 {
		out.Waiting = &waitingJSON{r.Sides[r.WaitsFor[0]].Name, r.Need}
	}
	return out
}
