package record

import (
	"slices"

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
		Earlier *earlierJSON    `json:"earlier,omitempty"`
	}
	earlierJSON struct {
		Seed  resolve.Seed   `json:"seed"`
		Round int            `json:"round"`
		Sides []resolve.Name `json:"sides"`
	}
	// unmarkedJSON has the fields of every recap. These three hide those of its head, as null.
	unmarkedJSON struct {
		recapJSON
		Round   *int    `json:"round"`
		Rounds  *int    `json:"rounds"`
		Edition *string `json:"edition"`
	}
	chapterJSON struct {
		Round int           `json:"round"`
		Text  string        `json:"text"`
		Lacks []report.Lack `json:"lacks"`
		Say   []string      `json:"say"`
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
		Behind *int            `json:"behind"`
		Troops []troopJSON     `json:"troops"`
	}
)

func recapOf(r report.Recap, style report.Style) recapJSON {
	out := recapJSON{headJSON: headOf("recap", r.Round, r.Seed), Players: []playerJSON{}}
	out.End = endOf(r.End)
	out.Next = r.Next
	for _, c := range r.Story {
		out.Story = append(out.Story, chapterJSON{
			Round: c.Round,
			Text:  style.Tell(r, c),
			Lacks: lacksOf(c),
			Say:   append([]string{}, c.Say...),
		})
	}
	for _, p := range r.Players {
		out.Players = append(out.Players, playerJSON{
			Side: r.Sides[p.At.Side].Name,
			Name: r.Unit(p.At).Name,
			Hits: p.Hits,
			Out:  p.Out,
		})
	}
	for i, side := range r.Sides {
		out.Sides = append(out.Sides, recapSideJSON{
			Name:   side.Name,
			Gone:   when(side.Gone != "", side.Gone),
			Behind: when(side.Behind > 0, side.Behind),
			Troops: troopsOf(report.Round{Fight: r.Fight}, i),
		})
	}
	if len(r.WaitsFor) > 0 {
		out.Waiting = &waitingJSON{r.Sides[r.WaitsFor[0]].Name, r.Need}
	}
	if r.Earlier != nil {
		out.Earlier = &earlierJSON{r.Earlier.Seed, r.Earlier.Round, r.Earlier.Sides}
	}
	return out
}

func unmarkedOf(u report.Unmarked) unmarkedJSON {
	return unmarkedJSON{recapJSON: recapJSON{
		headJSON: headOf("recap", resolve.Round{}, u.Seed),
		Story:    []chapterJSON{},
		Players:  []playerJSON{},
		Sides:    []recapSideJSON{},
		End:      endOf(u.End),
		Next:     u.Next,
	}}
}

func lacksOf(c report.Chapter) []report.Lack {
	lacks := []report.Lack{c.GapBefore.Lacks, c.GapAfter.Lacks}
	return slices.DeleteFunc(lacks, func(lack report.Lack) bool { return lack == "" })
}
