package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/odds"
)

// FightOdds are the simulated chances of a fight with troops.
type FightOdds struct {
	Start   fight.Fight
	Chances odds.Fight
	Exact   *[2]odds.Side // the exact chances of the cards, for JSON; nil with more than two sides
	Seed    resolve.Seed
}

func (o FightOdds) blocks(l *voice) []layout.Block {
	blocks := []layout.Block{l.heading(o.Start.Round, l.OddsTitle.With(), o.Seed)}
	for first := 0; first < len(o.Start.Sides); first += 2 { // Two columns fit a screen.
		blocks = append(blocks, o.columns(l, first, min(first+2, len(o.Start.Sides))))
	}
	if chances := o.wildCards(l); len(chances) > 0 {
		blocks = append(blocks, layout.Paragraph(l.GoOut.With(layout.Join(", ", chances...))))
	}
	for i, side := range o.Chances.Sides {
		if side.PlayerOut != nil {
			chance := layout.Figure(o.percent(*side.PlayerOut))
			name := l.side(o.Start.Sides[i].Name)
			blocks = append(blocks, layout.Paragraph(l.AnyPlayerOut.With(name, chance)))
		}
	}
	ending := func(e resolve.Ending) prose { return layout.Figure(o.percent(o.Chances.Endings[e])) }
	rounds := mean(o.Chances.Rounds)
	overall := l.Overall.With(ending(resolve.NoDecision), ending(resolve.Ambush), rounds)
	blocks = append(blocks, layout.Paragraph(overall), o.caveats(l))
	return append(blocks, l.unplayed(&o.Start)...)
}

// wildCards gives each one's chance to go out.
func (o FightOdds) wildCards(l *voice) (chances []prose) {
	for _, at := range o.Start.Places() {
		for _, card := range o.Chances.Sides[at.Side].WildCards {
			if card.Name == o.Start.Unit(at).Name {
				chance := layout.Figure(o.percent(card.Out))
				name := l.label(&o.Start, at)
				chances = append(chances, layout.Concat(name, layout.Prose(layout.Glue), chance))
			}
		}
	}
	return chances
}

func (o FightOdds) caveats(l *voice) layout.Paragraph {
	caveats := l.Simulated.With(layout.Number(o.Chances.Trials), o.plusOrMinus(), o.assumptions(l))
	var defaults []prose
	for _, at := range o.Start.Places() {
		if unit := o.Start.Unit(at); unit.Toughness.Total == 0 && unit.Count > 0 {
			defaults = append(defaults, l.label(&o.Start, at))
		}
	}
	if len(defaults) > 0 {
		caveats = layout.Words(caveats, l.DefaultStats.With(layout.Join(", ", defaults...)))
	}
	return layout.Paragraph(caveats.In(layout.Faint))
}

// columns sets the sides from first up to end beside each other.
func (o FightOdds) columns(l *voice, first, end int) layout.Grid {
	var g layout.Grid
	labels := []language.Phrase{"", l.HoldsField, l.IsBeaten, l.Retreats, l.MeanLosses, l.LossOdds}
	for _, label := range labels {
		g = append(g, layout.RowOf(label.With()))
	}
	for side := first; side < end; side++ {
		for n, cell := range o.column(l, side) {
			if n == len(g) {
				g = append(g, layout.Row{Cells: make([]prose, 1+side-first)})
			}
			g[n].Cells = append(g[n].Cells, cell)
		}
	}
	return g
}

func (o FightOdds) column(l *voice, i int) []prose {
	const besideLabel = 0.7 // the share of its usual length that a bar has beside a label
	side := o.Chances.Sides[i]
	chance := func(p float64, t layout.Tone) prose {
		return bar(fmt.Sprintf("%6s", o.percent(p)), p, t)
	}
	cells := []prose{
		l.sideName(o.Start.Sides[i].Name),
		chance(side.Holds, layout.Green),
		chance(side.Beaten, layout.Red),
		chance(side.Retreats, layout.Wary),
		l.MeanOf.With(mean(side.Out), layout.Number(len(side.Losses)-1)),
	}
	for _, b := range bins(side.Losses) {
		label := fmt.Sprintf("%-6s%5s", b.label, o.percent(b.chance))
		cells = append(cells, bar(label, b.chance*besideLabel, layout.Normal))
	}
	return cells
}

// A bin is a bar of a histogram.
type bin struct {
	label  string
	chance float64
}

// bins gathers the chances of 0, 1, 2... into a few bars.
func bins(chances []float64) (all []bin) {
	const most = 6
	low := 0
	for part := range slices.Chunk(chances, (len(chances)+most-1)/most) {
		b := bin{label: strconv.Itoa(low)}
		low += len(part)
		if len(part) > 1 {
			b.label += "-" + strconv.Itoa(low-1)
		}
		for _, chance := range part {
			b.chance += chance
		}
		all = append(all, b)
	}
	return all
}

func (o FightOdds) plusOrMinus() prose {
	step := o.step()
	return layout.Figure("±" + rounded(math.Ceil(100*o.margin()/step)*step, step) + "%")
}

// margin is the widest margin of any chance, with those of the histograms' bars.
func (o FightOdds) margin() float64 {
	margin := o.Chances.Margin
	for _, side := range o.Chances.Sides {
		for _, b := range bins(side.Losses) {
			margin = max(margin, o.Chances.MarginOf(b.chance))
		}
	}
	return margin
}

// step is the last place of a percentage: a whole per cent, or less if the margin supports it.
// Rounding to tens would add an error as large as the margin itself.
func (o FightOdds) step() float64 { return min(lastPlace(100*o.margin()), 1) }

func lastPlace(margin float64) float64 { return math.Pow(10, math.Ceil(math.Log10(margin))) }

func rounded(value, step float64) string {
	decimals := max(0, int(math.Round(-math.Log10(step))))
	return strconv.FormatFloat(math.Round(value/step)*step, 'f', decimals, 64)
}

// percent never rounds what happened to 0, or what can fail to 100.
func (o FightOdds) percent(chance float64) string {
	switch step := o.step(); {
	case chance > 0 && 100*chance < step/2:
		return "<" + rounded(step, step) + "%"
	case chance < 1-1e-9 && 100*chance >= 100-step/2:
		return ">" + rounded(100-step, step) + "%"
	default:
		return rounded(100*chance, step) + "%"
	}
}

// mean is in tenths, or in hundredths if its margin supports them.
// A margin of 0 may only mean that there were too few fights to differ.
func mean(m odds.Mean) prose {
	if m.Margin > 0 && m.Margin <= 0.01 {
		return layout.Figure(rounded(m.Value, 0.01))
	}
	return tenths(m)
}

func tenths(m odds.Mean) prose { return layout.Figure(rounded(m.Value, 0.1)) }
