package report

import (
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// morale tells the rolls that sides with heavy losses made after the turns.
func (r Round) morale(l *voice) (text prose) {
	for _, morale := range r.Morales {
		outcome := l.StandsFirm.With()
		if morale.Successes() == 0 {
			outcome = l.Breaks.With().In(layout.Bad)
		}
		if !l.brief {
			outcome = layout.Words(outcome, layout.Bracketed(l.wholeRoll(morale.Result())).In(layout.Faint))
		}
		side := l.side(r.Sides[morale.By.Side].Name).In(layout.Strong)
		text = layout.Words(text, l.Morale.With(side, outcome))
	}
	for _, at := range r.Fearless {
		text = layout.Words(text, l.IsFearless.With(l.side(r.Sides[at.Side].Name).In(layout.Strong)))
	}
	return text
}

// state has a row for each side: its strength, and whatever of its units the GM would
// else keep on paper. Without troops it has only the sides that are gone.
func (r Round) state(l *voice) (rows layout.List) {
	for i, side := range r.Sides {
		if !r.HasTroops() {
			if side.Gone != "" {
				gone := l.Gone[side.Gone].With()
				rows = append(rows, layout.RowOf(l.sideName(side.Name), gone, nil))
			}
			continue
		}
		inFight, atStart := r.Forces[i].Strength()
		strength := l.Strength.With(layout.Number(inFight), layout.Number(atStart))
		if r.Forces[i].Halved() {
			strength = strength.In(layout.Wary)
		}
		units := []prose{r.ordersOfSide(l, i)}
		for unit := range r.Forces[i].Units {
			at := fight.Place{Side: i, Unit: unit}
			state := layout.Join(", ", r.stateOf(l, at), l.fatigue(*r.Unit(at)), r.ordersOf(l, at))
			if len(state) > 0 {
				units = append(units, layout.Join(": ", l.label(&r.Fight, at), state))
			}
		}
		if side.Gone != "" {
			units = []prose{l.Gone[side.Gone].With().In(layout.Bad)}
		}
		details := layout.Join("; ", units...)
		rows = append(rows, layout.RowOf(l.sideName(side.Name), strength, details))
	}
	return rows
}

// stateOf is a unit's harm and Bennies, and is empty if there is nothing to tell.
func (r Round) stateOf(l *voice, at fight.Place) prose {
	unit := *r.Unit(at) // This is a copy, changed below to show the pending hits.
	pending := unit.Pending
	if len(pending) > 0 && unit.IsShaken() {
		unit.Shaken = 1
	}
	state := l.harm(unit)
	switch {
	case unit.Joined() == 0:
		return nil
	case unit.Count == 1 && unit.Out > 0:
		return state
	case unit.Kind == fight.Extra && unit.Out > 0 && len(r.Forces[at.Side].Units) > 1:
		strength := l.Strength.With(layout.Number(unit.InFight()), layout.Number(unit.Count))
		return layout.Join(", ", strength.Unbroken(), state)
	case r.WouldFall(at):
		inAll := l.Count(l.Parts[fight.PartWounds], unit.Wounds+pending.Wounds())
		state = layout.Words(l.UnlessSoaked.With(l.OutWith.With(inAll)), l.eachHit(pending))
	case pending.Wounds() > 0 && unit.Wounds > 0:
		more := layout.Number(pending.Wounds())
		state = layout.Words(l.MoreUnlessSoaked.With(state, more), l.eachHit(pending))
	case pending.Wounds() > 0:
		unit.Wounds = pending.Wounds()
		state = layout.Words(l.UnlessSoaked.With(l.harm(unit)), l.eachHit(pending))
	}
	if r.showsBennies(unit) {
		bennies := l.Count(l.Parts[fight.PartBennies], unit.Bennies)
		state = layout.Join(", ", state, bennies.Unbroken())
	}
	return state
}

func (r Round) showsBennies(unit fight.Unit) bool {
	switch {
	case r.IsPlayerAtTable(&unit): // The chips on the table are the truth.
		return unit.BenniesAreNews
	case unit.Kind == fight.Player:
		return unit.Bennies != unit.StartingBennies
	}
	return unit.Kind == fight.WildCard
}

// eachHit gives the wounds of each hit, as in (1+2), where there are several to Soak.
func (l *voice) eachHit(pending fight.Blows) prose {
	var wounds []string
	for _, blow := range pending.Wounding() {
		wounds = append(wounds, strconv.Itoa(blow.Wounds))
	}
	if len(wounds) < 2 {
		return nil
	}
	return layout.Figure("(" + strings.Join(wounds, "+") + ")")
}

// harm lists a unit's harm. For a group it leaves out how many are out, since its
// strength shows that. Fatigue is told apart, since it is not of only some fighters.
func (l *voice) harm(unit fight.Unit) prose {
	if unit.Count == 1 && unit.Out > 0 {
		return l.IsOut.With()
	}
	if unit.Count == 1 && unit.Shaken > 0 {
		return l.blow(unit.Wounds)
	}
	var parts []prose
	for _, part := range fight.CountedParts() {
		switch count := unit.Of(part); {
		case count == 0 || !part.IsHarm():
		case part == fight.PartOut || part == fight.PartFatigue:
		default:
			parts = append(parts, l.Count(l.Parts[part], count).Unbroken())
		}
	}
	return l.List(parts)
}

// fatigue is the level that all of a unit's fighters have, if any is in the fight.
func (l *voice) fatigue(unit fight.Unit) prose {
	level := l.Some(l.Parts[fight.PartFatigue], unit.Fatigue)
	switch {
	case level == nil || unit.InFight() == 0:
		return nil
	case unit.InFight() > 1:
		return l.AllAre.With(level)
	}
	return level
}

// blow is what a hit that Shakes does to one fighter.
func (l *voice) blow(wounds int) prose {
	if wounds == 0 {
		return l.Shaken.With()
	}
	return l.ShakenWith.With(l.Count(l.Parts[fight.PartWounds], wounds).Unbroken())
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
	losses := layout.ByFormat{OnTerminal: r.lossList(l), InMarkdown: r.lossTable(l)}
	return []layout.Block{story, losses}
}

func (r Round) endingStory(l *voice) prose {
	what := l.Endings[r.End.Reason].Story.With(l.side(r.End.Side))
	story := l.EndsSkirmish.With(what)
	switch {
	case r.End.Reason == resolve.Ambush:
		story = l.EndsInAmbush.With(what)
	case r.End.Reason == resolve.NoDecision && r.HasTroops():
		story = l.EndsWithLosses.With(what)
	case r.End.Reason == resolve.NoDecision:
		story = layout.Sentence(what)
	}
	return layout.Words(story, r.alliesHold(l)).In(layout.Strong)
}

// alliesHold names those who hold the field, where the ending does not make that plain.
func (r Round) alliesHold(l *voice) prose {
	var names []prose
	for i, side := range r.Sides {
		if r.Holds(i) {
			names = append(names, l.side(side.Name))
		}
	}
	if len(names) < 2 {
		return nil
	}
	return l.HoldTheField.With(l.List(names))
}

// joined lists a force's units, without those that never came.
func joined(force fight.Force) []fight.Unit {
	neverCame := func(u fight.Unit) bool { return u.Joined() == 0 }
	return slices.DeleteFunc(slices.Clone(force.Units), neverCame)
}

func (r Round) lossList(l *voice) (rows layout.List) {
	for i, side := range r.Sides {
		var units []prose
		for _, unit := range joined(r.Forces[i]) {
			unit.Shaken = 0 // Being Shaken ends with the fight.
			state := l.harm(unit)
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				state = layout.Join(", ",
					l.Some(l.Dead, a.Dead), l.Some(l.Wounded, a.Wounded), l.Some(l.Fit, a.Fit))
			}
			state = layout.Join(", ", state, l.fatigue(unit))
			if len(state) > 0 {
				units = append(units, layout.Join(": ", l.name(unit.Name), state))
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
			name := layout.Words(l.name(unit.Name), layout.Bracketed(l.fatigue(unit)))
			cells := []prose{
				l.name(side.Name), name,
				layout.Number(unit.Count), layout.Number(unit.Out),
			}
			if a := unit.Aftermath; unit.Kind == fight.Extra {
				cells = append(cells,
					layout.Number(a.Dead), layout.Number(a.Wounded), layout.Number(a.Fit))
			} else {
				cells = append(cells, nil, nil, nil, layout.Number(unit.Wounds))
			}
			table = append(table, layout.RowOf(cells...))
		}
	}
	return table
}
