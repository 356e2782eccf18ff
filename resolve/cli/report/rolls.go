package report

import (
	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
)

// Rolls are the result of the roll command.
type Rolls struct {
	Round   resolve.Round
	Results []resolve.FreeRoll
	Target  int
	Seed    resolve.Seed // empty if no chance was used
}

// Tally says how many are trait rolls, and how many of those succeed.
func (r Rolls) Tally() (traits, successes int) {
	for _, result := range r.Results {
		if result.Roll != nil {
			traits++
			successes += min(1, result.Roll.Successes(r.Target))
		}
	}
	return traits, successes
}

func (r Rolls) blocks(l *voice) []layout.Block {
	var rows layout.List
	for i, result := range r.Results {
		label := layout.Words(l.name(result.Side), layout.Quoted(result.Label))
		if len(label) == 0 {
			label = layout.Concat(layout.Prose("#"), layout.Number(i+1))
		}
		if result.Roll == nil {
			dice, modifier := l.notation(*result.Sum)
			if l.brief {
				dice = layout.Words(dice, modifier)
			}
			rows = append(rows, layout.RowOf(label, layout.Words(dice, l.damage(*result.Total))))
			continue
		}
		outcome := l.Failure.With().In(layout.Wary)
		if successes := result.Roll.Successes(r.Target); successes > 0 {
			raises := l.Some(l.Raises, successes-1)
			outcome = layout.Join(", ", l.Success.With(), raises).In(layout.Good)
		}
		rows = append(rows, layout.RowOf(label, l.wholeRoll(*result.Roll), outcome))
	}
	traits, successes := r.Tally()
	head := layout.Heading{Title: l.RollTitle.With(), Aside: l.seedOf(r.Seed)}
	if traits > 0 {
		head.Title = l.RollAgainst.With(layout.Number(r.Target))
	}
	blocks := []layout.Block{head, rows}
	if traits > 1 {
		tally := l.Succeeded.With(layout.Number(successes), layout.Number(traits))
		blocks = append(blocks, layout.Paragraph(tally.In(layout.Strong)))
	}
	return blocks
}
