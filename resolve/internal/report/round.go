package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A Round is the result of a step, or of all four.
type Round struct {
	resolve.Round
	Command string
	Seed    resolve.Seed // empty if no chance was used
	Next    []string     // the words of the next command, for JSON
}

func (r Round) blocks(l *language) []block {
	blocks := []block{l.heading(r.Round, r.subject(l), r.Seed)}
	if r.tracked() {
		blocks = append(blocks, l.tracking(r.Round))
	}
	if r.Step == resolve.Dealt {
		blocks = append(blocks, l.hands(r.Round))
	}
	if r.Step >= resolve.Resolved {
		if r.tracked() {
			blocks = append(blocks, gap{})
		}
		blocks = append(blocks, l.order(r.Round)...)
	}
	if r.End != nil {
		story := l.endings[r.End.Reason].story.with(quoted(r.End.Side))
		blocks = append(blocks, paragraph(story.in(strong)))
	}
	return blocks
}

func (r Round) tracked() bool {
	return slices.ContainsFunc(r.Sides, func(side resolve.Side) bool { return side.Tracking != nil })
}

// subject names a step that is shown alone.
func (r Round) subject(l *language) line {
	switch {
	case r.Step == resolve.Tracked:
		return l.skill(r.Rules.Trait)
	case r.tracked():
		return nil
	case r.Step == resolve.Dealt:
		return l.dealTitle.with()
	case r.Step == resolve.Resolved:
		return l.resolveTitle.with()
	case r.Step == resolve.Complicated:
		return l.complicationTitle.with()
	}
	return l.endTitle.with()
}

func (l *language) heading(r resolve.Round, subject line, seed resolve.Seed) heading {
	round := l.round
	if r.Rules.Rounds == resolve.Open {
		round = l.openRound
	}
	h := heading{title: join(": ", round.with(number(r.Number), number(r.Rules.Rounds)), subject)}
	if seed != "" {
		h.seed = l.seed.with(quoted(seed))
	}
	return h
}

func (l *language) tracking(r resolve.Round) list {
	var rows list
	for _, side := range r.Sides {
		var helpers list
		offered := 0
		for _, helper := range side.Tracking.Helpers {
			skill := l.helper.with()
			if helper.Skill != "" {
				skill = l.skill(helper.Skill)
			}
			help := helper.Successes(roll.Target)
			helpers = append(helpers, cellsRow(nil, words(skill, l.roll(helper.Result, l.modifiers(helper.Modifiers))), signed(help)))
			offered += help
		}
		lead := side.Tracking.Lead
		rolled := words(l.skill(r.Rules.Trait), l.roll(lead, l.leadModifiers(lead.Modifiers, offered)))
		earned := l.count(l.cards, side.Cards).in(good)
		if side.Cards == 0 {
			earned = earned.in(bad)
		}
		rows = append(append(rows, cellsRow(sideName(side.Name), rolled, earned)), helpers...)
	}
	return rows
}

// leadModifiers says so when the help falls short of what the helpers offered.
func (l *language) leadModifiers(modifiers roll.Modifiers, offered int) line {
	var shown line
	for i, modifier := range modifiers {
		if modifier.Reason == roll.Help && modifier.Value < offered {
			shown = words(shown, l.mostHelp.with(signed(modifier.Value)).unbroken())
		} else {
			shown = words(shown, l.modifiers(modifiers[i:i+1]))
		}
	}
	return shown
}

func (l *language) hands(r resolve.Round) list {
	var rows list
	for _, side := range r.Sides {
		rows = append(rows, cellsRow(sideName(side.Name), l.hand(side.Hand)))
	}
	return rows
}
