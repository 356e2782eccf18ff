package report

import (
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// A Round is the result of a step, or of all of them.
type Round struct {
	fight.Fight
	Command string
	Seed    resolve.Seed // empty if no chance was used
	Next    []string     // the words of the next command, for JSON
	Notes   string       // the file that has this result too, for JSON; only where a pipe needs to know
	IsNew   bool         // the troops start afresh
	Resumed bool         // the order was told by an earlier command
}

func (r Round) blocks(l *language) []block {
	if l.brief {
		return append([]block{r.inBrief(l)}, r.ending(l)...)
	}
	blocks := []block{r.heading(l)}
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
		blocks = append(blocks, r.order(l)...)
	}
	for _, morale := range r.Morales {
		blocks = append(blocks, paragraph(r.morale(l, morale)))
	}
	if strength := r.strength(l); len(strength) > 0 && (r.End == nil || len(r.Turns) > 0) {
		blocks = append(blocks, gap{}, paragraph(strength))
	}
	return append(blocks, r.ending(l)...)
}

func (r Round) tracked() bool {
	return slices.ContainsFunc(r.Sides, func(side resolve.Side) bool { return side.Tracking != nil })
}

func (r Round) heading(l *language) heading {
	h := l.heading(r.Round, nil, r.Seed)
	if r.IsNew {
		h.title = l.newFight.with(h.title)
	}
	h.title = join(": ", h.title, r.subject(l))
	return h
}

// subject names a step that is shown alone.
func (r Round) subject(l *language) line {
	switch {
	case r.Step == 0 || r.Resumed && r.End != nil && len(r.Turns) == 0:
		return l.endTitle.with()
	case r.Step == resolve.Tracked:
		return l.skill(r.Rules.Trait)
	case r.tracked() || r.Command == "round":
		return nil
	case r.Command == "fire":
		return l.fireTitle.with()
	case r.Step == resolve.Dealt:
		return l.dealTitle.with()
	case r.Step == resolve.Resolved:
		return l.resolveTitle.with()
	}
	return l.complicationTitle.with()
}

func (l *language) heading(r resolve.Round, subject line, seed resolve.Seed) heading {
	round := l.round
	if r.Rules.Rounds == resolve.Open {
		round = l.openRound
	}
	return heading{join(": ", round.with(number(r.Number), number(r.Rules.Rounds)), subject), l.seedOf(seed)}
}

func (l *language) seedOf(seed resolve.Seed) line {
	if seed == "" {
		return nil
	}
	return l.seed.with(quoted(seed))
}

func (l *language) tracking(r resolve.Round) list {
	var rows list
	for _, side := range r.Sides {
		if side.Tracking == nil {
			continue
		}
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
		rows = append(append(rows, cellsRow(l.sideName(side.Name), rolled, earned)), helpers...)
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
		if !side.Absent() {
			rows = append(rows, cellsRow(l.sideName(side.Name), l.hand(side.Hand)))
		}
	}
	return rows
}
