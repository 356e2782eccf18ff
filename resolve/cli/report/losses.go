package report

import (
	"slices"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// strength says how many of each side are in the fight, or without troops only who is gone.
func (r Round) strength(l *voice) (told prose) {
	for i, side := range r.Sides {
		force := &r.Forces[i]
		inFight, atStart := force.Strength()
		var parts []prose
		if atStart > 0 {
			parts = []prose{l.Strength.With(l.sideName(side.Name), layout.Number(inFight), layout.Number(atStart))}
		}
		switch {
		case side.Gone != "" && atStart == 0:
			parts = append(parts, layout.Join(": ", l.sideName(side.Name), l.Gone[side.Gone].With()))
		case side.Gone != "":
			parts = append(parts, l.Gone[side.Gone].With().In(layout.Bad))
		case 2*inFight < atStart:
			parts = append(parts, l.BelowHalf.With().In(layout.Wary))
		case atStart > 0 && force.Halved():
			parts = append(parts, l.Halved.With().In(layout.Wary))
		}
		if side.Gone == "" {
			parts = append(parts, r.hurt(l, i)...)
		}
		told = layout.Words(told, layout.Sentence(layout.Join(", ", parts...)))
	}
	return told
}

// hurt names a side's units that are Shaken, and its Wild Cards who are hurt.
func (r Round) hurt(l *voice, side int) (told []prose) {
	shaken := 0
	for _, unit := range r.Forces[side].Units {
		if unit.Joined() == 0 {
			continue
		}
		state := l.state(unit)
		shaken += unit.Shaken
		switch unsettled := unit.Pending.Shaken && !l.story && r.Step > 0; {
		case unsettled && len(state) > 0:
			told = append(told, l.HitAgain.With(layout.Words(l.name(unit.Name), state)))
		case unsettled:
			told = append(told, l.Unsettled.With(l.name(unit.Name)))
		case len(state) > 0:
			told = append(told, layout.Words(l.name(unit.Name), state))
		}
	}
	if l.brief {
		return []prose{l.Some(l.Parts[fight.PartShaken], shaken)}
	}
	return told
}

// state lists a unit's harm. How many Extras are out shows in their side's strength.
func (l *voice) state(unit fight.Unit) prose {
	if unit.Kind != fight.Extra && unit.Out > 0 {
		return l.IsOut.With()
	}
	var parts []prose
	for _, part := range fight.CountedParts() {
		switch count := unit.Of(part); {
		case count == 0 || !part.IsHarm() || part == fight.PartOut:
		case part == fight.PartShaken && unit.Kind != fight.Extra:
			parts = append(parts, l.Shaken.With())
		default:
			parts = append(parts, l.Count(l.Parts[part], count))
		}
	}
	return l.and(parts)
}

// blow is what a hit does to a player.
func (l *voice) blow(b fight.Blow) prose {
	player := fight.Unit{Kind: fight.Player}
	player.Shaken, player.Wounds = 1, b.Wounds
	return l.state(player)
}

// ending tells how the skirmish ended, if it has, and what it cost.
func (r Round) ending(l *voice) []layout.Block {
	if r.End == nil {
		return nil
	}
	story := layout.Paragraph(r.endingStory(l))
	if !r.HasTroops() {
		return []layout.Block{story}
	}
	return []layout.Block{story, layout.ByFormat{OnTerminal: r.lossList(l), InMarkdown: r.lossTable(l)}}
}

func (r Round) endingStory(l *voice) prose {
	return layout.Words(l.Endings[r.End.Reason].Story.With(l.name(r.End.Side)), r.alliesHold(l)).In(layout.Strong)
}

// alliesHold names those who hold the field, where the ending does not make that plain.
func (r Round) alliesHold(l *voice) prose {
	var names []prose
	for i, side := range r.Sides {
		if r.Holds(i) {
			names = append(names, l.name(side.Name))
		}
	}
	if len(names) < 2 {
		return nil
	}
	return l.HoldTheField.With(l.and(names))
}

// joined leaves out the units that never came.
func joined(force fight.Force) []fight.Unit {
	return slices.DeleteFunc(slices.Clone(force.Units), func(u fight.Unit) bool { return u.Joined() == 0 })
}

func (r Round) lossList(l *voice) (rows layout.List) {
	for i, side := range r.Sides {
		var units []prose
		for _, unit := range joined(r.Forces[i]) {
			unit.Shaken = 0 // which does not outlast the fight
			state := l.state(unit)
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				state = layout.Join(", ", l.Some(l.Dead, a.Dead), l.Some(l.Wounded, a.Wounded), l.Some(l.Fit, a.Fit))
			}
			if len(state) > 0 {
				units = append(units, layout.Words(l.name(unit.Name), state))
			}
		}
		inFight, atStart := r.Forces[i].Strength()
		lost := l.Lost.With(layout.Number(atStart-inFight), layout.Number(atStart))
		rows = append(rows, layout.RowOf(l.sideName(side.Name), lost, layout.Join("; ", units...)))
	}
	return rows
}

func (r Round) lossTable(l *voice) layout.Grid {
	head := layout.RowOf()
	for _, title := range l.LossColumns {
		head.Cells = append(head.Cells, title.With())
	}
	table := layout.Grid{head}
	for i, side := range r.Sides {
		for _, unit := range joined(r.Forces[i]) {
			cells := []prose{l.name(side.Name), l.name(unit.Name), layout.Number(unit.Count), layout.Number(unit.Out)}
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				cells = append(cells, layout.Number(a.Dead), layout.Number(a.Wounded), layout.Number(a.Fit))
			} else {
				cells = append(cells, nil, nil, nil, layout.Number(unit.Wounds))
			}
			table = append(table, layout.RowOf(cells...))
		}
	}
	return table
}
