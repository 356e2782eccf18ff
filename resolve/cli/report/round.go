package report

import (
	"math"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/roll"
)

// A Round is the result of a step, or of all of them.
type Round struct {
	fight.Fight
	Command line.Command
	Seed    resolve.Seed // empty if no chance was used
	Next    []string     // the words of the next command, for JSON
	Notes   string       // the file that has this result too, for JSON; only where a pipe needs to know
	Say     []string     // the GM's own words
	IsNew   bool         // the troops start afresh
	Resumed bool         // the order was told by an earlier command
}

func (r Round) blocks(l *voice) []layout.Block {
	if l.brief {
		return slices.Concat([]layout.Block{r.inBrief(l)}, r.unplayed(l), r.sayings(l), r.ending(l))
	}
	blocks := append([]layout.Block{r.heading(l)}, r.sayings(l)...)
	blocks = append(blocks, r.unplayed(l)...)
	if news := layout.Words(r.stood(l), r.arrivals(l)); len(news) > 0 {
		blocks = append(blocks, layout.Paragraph(news))
	}
	if r.tracked() {
		blocks = append(blocks, l.tracking(r.Round))
	}
	if r.Step == resolve.Dealt {
		blocks = append(blocks, l.hands(r.Round))
	}
	if r.Step >= resolve.Resolved {
		if r.tracked() {
			blocks = append(blocks, layout.Gap{})
		}
		blocks = append(blocks, r.order(l)...)
	}
	for _, morale := range r.Morales {
		blocks = append(blocks, layout.Paragraph(r.morale(l, morale)))
	}
	for _, at := range r.Fearless {
		blocks = append(blocks, layout.Paragraph(r.fearless(l, at)))
	}
	if strength := r.strength(l); len(strength) > 0 && (r.End == nil || len(r.Turns) > 0) {
		blocks = append(blocks, layout.Gap{}, layout.Paragraph(strength))
	}
	return append(blocks, r.ending(l)...)
}

func (r Round) sayings(l *voice) (blocks []layout.Block) {
	for _, said := range r.Say {
		blocks = append(blocks, layout.Paragraph(l.Said.With(layout.Quoted(said))))
	}
	return blocks
}

func (r Round) unplayed(l *voice) []layout.Block {
	if !r.IsNew {
		return nil
	}
	return l.unplayed(&r.Fight)
}

// Unplayed is one line on the attacks that the troops have but the rules lack, or "" if there are none.
func (s Style) Unplayed(f *fight.Fight) string {
	return strings.TrimSpace(layout.Screen{Width: math.MaxInt}.Text(s.voice().unplayed(f)...))
}

// unplayed names as many of those attacks as fit on a line.
func (l *voice) unplayed(f *fight.Fight) []layout.Block {
	var attacks []prose
	for _, at := range f.Places() {
		for _, attack := range f.Unit(at).Unplayed.Attacks {
			if f.Unit(at).Count > 0 && !f.AtTable(f.Unit(at)) {
				attacks = append(attacks, layout.Words(layout.Quoted(attack), layout.Bracketed(l.name(f.Unit(at).Name))))
			}
		}
	}
	for named := min(len(attacks), 5); named > 0; named-- {
		told := l.Unplayed.With(l.and(append(attacks[:named:named], l.Some(l.More, len(attacks)-named))))
		if named == 1 || told.Width() <= layout.PageWidth {
			return []layout.Block{layout.Paragraph(told.In(layout.Wary))}
		}
	}
	return nil
}

// stood tells of each hit on a player that the line left unsoaked.
func (r Round) stood(l *voice) (told prose) {
	for _, at := range r.Places() {
		if unit := r.Unit(at); unit.Stood != (fight.Blow{}) {
			told = layout.Words(told, l.Stood.With(l.unitName(&r.Fight, at), l.blow(unit.Stood)))
		}
	}
	return told
}

// arrived lists the units whose arrival this result tells: that which begins their round.
func (r Round) arrived() []fight.Place {
	if r.Step == 0 || !r.Command.BeginsRound() {
		return nil
	}
	return r.Arrivals()
}

func (r Round) arrivals(l *voice) prose {
	var groups []Group
	for _, at := range r.arrived() {
		groups = append(groups, GroupOf(&r.Fight, at, r.Unit(at).Count))
	}
	return l.arrivals(groups).In(layout.Strong)
}

func (r Round) tracked() bool {
	return slices.ContainsFunc(r.Sides, func(side resolve.Side) bool { return side.Tracking != nil })
}

func (r Round) heading(l *voice) layout.Heading {
	h := l.heading(r.Round, nil, r.Seed)
	if r.IsNew {
		h.Title = l.NewFight.With(h.Title)
	}
	h.Title = layout.Join(": ", h.Title, r.subject(l))
	return h
}

// subject names a step that is shown alone.
func (r Round) subject(l *voice) prose {
	switch {
	case r.Step == 0 || r.Resumed && r.End != nil && len(r.Turns) == 0:
		return l.EndTitle.With()
	case r.Step == resolve.Tracked:
		return l.skill(r.Rules.Trait)
	case r.tracked() || r.Command == line.Round:
		return nil
	case r.Command == line.Fire:
		return l.FireTitle.With()
	case r.Step == resolve.Dealt:
		return l.DealTitle.With()
	case r.Step == resolve.Resolved:
		return l.ResolveTitle.With()
	}
	return l.ComplicationTitle.With()
}

func (l *voice) heading(r resolve.Round, subject prose, seed resolve.Seed) layout.Heading {
	round := l.Round
	if r.Rules.Rounds == resolve.Open {
		round = l.OpenRound
	}
	title := round.With(layout.Number(r.Number), layout.Number(r.Rules.Rounds))
	return layout.Heading{Title: layout.Join(": ", title, subject), Aside: l.seedOf(seed)}
}

func (l *voice) seedOf(seed resolve.Seed) prose {
	if seed == "" {
		return nil
	}
	return l.Seed.With(layout.Quoted(seed))
}

func (l *voice) tracking(r resolve.Round) layout.List {
	var rows layout.List
	for _, side := range r.Sides {
		if side.Tracking == nil {
			continue
		}
		var helpers layout.List
		for _, helper := range side.Tracking.Helpers {
			skill := l.Helper.With()
			if helper.Skill != "" {
				skill = l.skill(helper.Skill)
			}
			rolled := layout.Words(skill, l.wholeRoll(helper.Result))
			helpers = append(helpers, layout.RowOf(nil, rolled, layout.Signed(helper.Help)))
		}
		lead := side.Tracking.Lead
		modifiers := l.leadModifiers(lead.Modifiers, side.Tracking.Offered)
		rolled := layout.Words(l.skill(r.Rules.Trait), l.roll(lead, modifiers))
		earned := l.Count(l.Cards, side.Cards).In(layout.Good)
		if side.Cards == 0 {
			earned = earned.In(layout.Bad)
		}
		rows = append(append(rows, layout.RowOf(l.sideName(side.Name), rolled, earned)), helpers...)
	}
	return rows
}

// leadModifiers says so when the help falls short of what the helpers offered.
func (l *voice) leadModifiers(modifiers roll.Modifiers, offered int) prose {
	var shown prose
	for i, modifier := range modifiers {
		if modifier.Reason == roll.Help && modifier.Value < offered {
			shown = layout.Words(shown, l.MostHelp.With(layout.Signed(modifier.Value)).Unbroken())
		} else {
			shown = layout.Words(shown, l.modifiers(modifiers[i:i+1]))
		}
	}
	return shown
}

func (l *voice) hands(r resolve.Round) layout.List {
	var rows layout.List
	for _, side := range r.Sides {
		if !side.Absent() {
			rows = append(rows, layout.RowOf(l.sideName(side.Name), l.hand(side.Hand)))
		}
	}
	return rows
}
