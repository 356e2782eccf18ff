package report

import (
	"skirmish/resolve/fight"
)

// strength says how many of each side are in the fight, or without troops only who is gone.
func (r Round) strength(l *language) (told line) {
	for i, side := range r.Sides {
		force := &r.Forces[i]
		inFight, atStart := force.Strength()
		var parts []line
		if atStart > 0 {
			parts = append(parts, l.strength.with(l.sideName(side.Name), number(inFight), number(atStart)))
		}
		switch {
		case side.Gone != "" && atStart == 0:
			parts = append(parts, join(": ", l.sideName(side.Name), l.gone[side.Gone].with()))
		case side.Gone != "":
			parts = append(parts, l.gone[side.Gone].with().in(bad))
		case 2*inFight < atStart:
			parts = append(parts, l.belowHalf.with().in(wary))
		case atStart > 0 && force.Halved():
			parts = append(parts, l.halved.with().in(wary))
		}
		if side.Gone == "" {
			parts = append(parts, l.hurt(force)...)
		}
		if sentence := join(", ", parts...); len(sentence) > 0 {
			told = words(told, concat(sentence, prose(".")))
		}
	}
	return told
}

// hurt counts a force's Shaken Extras, and names its Wild Cards who are hurt.
func (l *language) hurt(force *fight.Force) []line {
	shaken, named := 0, []line{nil}
	for _, unit := range force.Units {
		if unit.Kind == fight.Extra || l.brief {
			shaken += unit.Shaken
		} else if state := l.wildCardState(unit); len(state) > 0 {
			named = append(named, words(l.name(unit.Name), state))
		}
	}
	named[0] = l.some(l.shakenCount, shaken)
	return named
}

func (l *language) wildCardState(unit fight.Unit) line {
	switch {
	case unit.Out > 0:
		return l.isOut.with()
	case unit.Shaken > 0 && unit.Wounds > 0:
		return l.shakenAnd.with(l.count(l.wounds, unit.Wounds))
	case unit.Shaken > 0:
		return l.shaken.with()
	}
	return l.some(l.wounds, unit.Wounds)
}

// ending tells how the skirmish ended, if it has, and what it cost.
func (r Round) ending(l *language) []block {
	if r.End == nil {
		return nil
	}
	story := paragraph(l.endings[r.End.Reason].story.with(l.name(r.End.Side)).in(strong))
	if !r.HasTroops() {
		return []block{story}
	}
	return []block{story, byFormat{onTerminal: r.lossList(l), inMarkdown: r.lossTable(l)}}
}

func (r Round) lossList(l *language) (rows list) {
	for i, side := range r.Sides {
		var units []line
		for _, unit := range r.Forces[i].Units {
			unit.Shaken = 0 // which does not outlast the fight
			state := l.wildCardState(unit)
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				state = join(", ", l.some(l.dead, a.Dead), l.some(l.wounded, a.Wounded), l.some(l.fit, a.Fit))
			}
			if len(state) > 0 {
				units = append(units, words(l.name(unit.Name), state))
			}
		}
		inFight, atStart := r.Forces[i].Strength()
		rows = append(rows, cellsRow(l.sideName(side.Name), l.lost.with(number(atStart-inFight), number(atStart)), join("; ", units...)))
	}
	return rows
}

func (r Round) lossTable(l *language) grid {
	head := cellsRow()
	for _, title := range l.lossColumns {
		head.cells = append(head.cells, title.with())
	}
	table := grid{head}
	for i, side := range r.Sides {
		for _, unit := range r.Forces[i].Units {
			cells := []line{l.name(side.Name), l.name(unit.Name), number(unit.Count), number(unit.Out)}
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				cells = append(cells, number(a.Dead), number(a.Wounded), number(a.Fit))
			} else {
				cells = append(cells, nil, nil, nil, number(unit.Wounds))
			}
			table = append(table, cellsRow(cells...))
		}
	}
	return table
}
