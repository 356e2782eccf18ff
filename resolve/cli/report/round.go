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
	Command  line.Command
	Seed     resolve.Seed // empty if no chance was used
	Next     []string     // the words of the next command, for JSON
	Notes    string       // the notes file that has this result, for a later stage of a JSON pipe
	Say      []string     // the GM's own words
	IsNew    bool         // whether the troops start afresh
	Numbered bool         // whether its line gave the number of the round
	Resumed  bool         // whether an earlier command has shown the order
	Retold   bool         // whether an earlier command has told what the clubs bring
}

func (r Round) blocks(l *voice) (blocks []layout.Block) {
	say := func(text prose) {
		if len(text) > 0 {
			blocks = append(blocks, layout.Paragraph(text))
		}
	}
	if l.brief {
		say(r.inBrief(l))
	} else {
		blocks = append(blocks, r.heading(l))
	}
	if r.IsNew {
		blocks = append(blocks, l.unplayed(&r.Fight)...)
	}
	for _, said := range r.Say {
		say(l.Said.With(layout.Quoted(said)))
	}
	if l.brief {
		say(r.waitsForSoak(l))
		return append(blocks, r.ending(l)...)
	}
	say(r.sinceLast(l))
	if strikes := r.strikes(l); len(strikes) > 0 {
		blocks = append(blocks, strikes)
	}
	if r.tracked() {
		blocks = append(blocks, l.tracking(r.Round))
	}
	if r.tracked() && r.Step > resolve.Tracked {
		blocks = append(blocks, layout.Gap{})
	}
	if order := r.order(l); len(order) > 0 {
		blocks = append(blocks, order)
	}
	say(r.optionalRules(l))
	say(r.morale(l))
	say(r.waitsForSoak(l))
	if state := r.state(l); len(state) > 0 && r.End == nil {
		blocks = append(blocks, layout.Gap{}, state)
	}
	return append(blocks, r.ending(l)...)
}

// inBrief runs a round into one paragraph, without its dice.
func (r Round) inBrief(l *voice) prose {
	head := r.heading(l)
	seed := layout.Bracketed(head.Aside).In(layout.Faint)
	text := layout.Words(head.Title.In(layout.Strong), seed)
	text = layout.Words(layout.Concat(text, layout.Prose(":")), r.sinceLast(l))
	for _, note := range r.strikes(l) {
		text = layout.Words(text, note.Text)
	}
	for _, side := range r.Sides {
		if r.Step == resolve.Tracked && side.Tracking != nil {
			earned := layout.Labelled(l.sideName(side.Name), l.Count(l.Cards, side.Cards))
			text = layout.Words(text, earned)
		}
	}
	for _, row := range r.order(l) {
		last := len(row.Cells) - 1
		label := layout.Words(row.Cells[:last]...)
		if row.Ranked && row.Place == 0 { // "No card" must not run into the side's name.
			label = layout.Join(", ", row.Cells[:last]...)
		}
		text = layout.Words(text, layout.Labelled(label, row.Cells[last]))
		for _, note := range row.Notes {
			text = layout.Words(text, note.Text)
		}
	}
	text = layout.Words(text, r.morale(l))
	for _, row := range r.state(l) {
		state := layout.Words(row.Cells[0], row.Cells[1])
		if r.Asked != fight.PlayOut { // In an unattended fight, nobody acts on the details.
			state = layout.Words(state, layout.Bracketed(row.Cells[2]))
		}
		if r.End == nil {
			text = layout.Words(text, layout.Sentence(state))
		}
	}
	return text
}

// sinceLast is what has happened since the last result: hits that stood, whom they
// felled, and arrivals.
func (r Round) sinceLast(l *voice) prose {
	var text prose
	var stood, fallen []fight.Place
	hits := 0
	for _, at := range r.Places() {
		if r.Unit(at).Stood > 0 {
			stood = append(stood, at)
			hits += r.Unit(at).Stood
		}
		if r.Unit(at).WasHit && r.Unit(at).Out > 0 {
			fallen = append(fallen, at)
		}
	}
	if hits > 0 {
		text = l.Stood.With(l.units(&r.Fight, stood), l.Count(l.Hits, hits))
	}
	text = layout.Words(text, l.about(l.GoDown, &r.Fight, fallen).In(layout.Bad))
	var arrived []Group
	for _, at := range r.Arrivals() {
		if r.Step > 0 && r.Command.BeginsRound() {
			arrived = append(arrived, GroupOf(&r.Fight, at, r.Unit(at).Count))
		}
	}
	return layout.Words(text, l.arrivals(arrived).In(layout.Strong))
}

// Unplayed is one line on the attacks that the troops have but the rules lack, or "" if
// there are none.
func (s Style) Unplayed(f *fight.Fight) string {
	return strings.TrimSpace(layout.Screen{Width: math.MaxInt}.Text(s.voice().unplayed(f)...))
}

// unplayed names as many of those attacks as fit on a line.
func (l *voice) unplayed(f *fight.Fight) []layout.Block {
	var attacks []prose
	for _, at := range f.Places() {
		for _, attack := range f.Unit(at).Unplayed.Attacks {
			if f.Unit(at).Count > 0 && !f.AttacksFromTable(f.Unit(at)) {
				owner := layout.Bracketed(l.name(f.Unit(at).Name))
				attacks = append(attacks, layout.Words(layout.Quoted(attack), owner))
			}
		}
	}
	for named := min(len(attacks), 5); named > 0; named-- {
		more := l.Some(l.More, len(attacks)-named)
		text := l.Unplayed.With(l.List(append(attacks[:named:named], more)), hitFlag)
		if named == 1 || text.Width() <= layout.PageWidth {
			return []layout.Block{layout.Paragraph(text.In(layout.Wary))}
		}
	}
	return nil
}

func (r Round) tracked() bool {
	hasTracked := func(side resolve.Side) bool { return side.Tracking != nil }
	return slices.ContainsFunc(r.Sides, hasTracked)
}

func (r Round) heading(l *voice) layout.Heading {
	h := l.heading(r.Round, nil, r.Seed)
	subject := r.subject(l)
	if !r.namesRound() {
		h.Title = subject.Capitalized()
		subject = nil
	}
	if r.IsNew {
		h.Title = l.NewFight.With(h.Title)
	}
	h.Title = layout.Join(": ", h.Title, subject)
	return h
}

// namesRound is false for one of the house rule's four steps that was not told its round,
// since a GM runs the same line from the shell's history in every round.
func (r Round) namesRound() bool {
	switch r.Command {
	case line.Track, line.Deal, line.Resolve, line.Complication:
		return r.Numbered
	}
	return true
}

// subject names a step that is shown alone.
func (r Round) subject(l *voice) prose {
	switch {
	case len(r.Strikes) > 0:
		return l.StrikeTitle.With()
	case r.Step == 0 && r.End == nil:
		return l.RecordTitle.With()
	case r.showsOnlyTheEnd():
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

// showsOnlyTheEnd reports whether the fight has ended without this command playing anything.
func (r Round) showsOnlyTheEnd() bool {
	switch {
	case r.End == nil:
		return false
	case r.Resumed && len(r.Turns) == 0:
		return true
	}
	return r.Step == 0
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

// tracking gives each side a row: what it earned, and then the dice of its tracker and its helpers.
func (l *voice) tracking(r resolve.Round) (rows layout.List) {
	for _, side := range r.Sides {
		if side.Tracking == nil {
			continue
		}
		lead := side.Tracking.Lead
		var modifiers prose
		for i, modifier := range lead.Modifiers {
			shown := l.modifiers(lead.Modifiers[i : i+1])
			if modifier.Reason == roll.Help && modifier.Value < side.Tracking.Offered {
				shown = l.MostHelp.With(layout.Signed(modifier.Value)).Unbroken()
			}
			modifiers = layout.Words(modifiers, shown)
		}
		var helpers []prose
		if slices.ContainsFunc(side.Tracking.Helpers, isNews) {
			for _, helper := range side.Tracking.Helpers {
				rolled := l.wholeRoll(helper.Result)
				helpers = append(helpers, l.skillRoll(helper.Skill, helper.Result, rolled))
			}
		}
		dice := l.roll(lead, modifiers)
		if len(helpers) > 0 {
			dice = l.Helpers.With(dice, layout.Join(", ", helpers...))
		}
		earned := l.Count(l.Cards, side.Cards).In(layout.Good)
		if side.Cards == 0 {
			earned = earned.In(layout.Bad)
		}
		dice = l.skillRoll(r.Rules.Trait, lead, dice).In(layout.Faint)
		rows = append(rows, layout.RowOf(l.sideName(side.Name), earned, dice))
	}
	return rows
}

// isNews is false of a total that a player has rolled, unless the program has changed it.
func isNews(helper roll.HelperResult) bool {
	return helper.Trait.Kind() != roll.Typed || len(helper.Modifiers) > 0
}

// order lists the sides with their cards and, once those are resolved, in their order
// and with what each does.
func (r Round) order(l *voice) (rows layout.List) {
	if r.Step == resolve.Dealt {
		for _, side := range r.Sides {
			if !side.Absent() {
				rows = append(rows, layout.RowOf(l.sideName(side.Name), l.hand(side.Hand)))
			}
		}
	}
	for place, i := range r.TurnOrder() {
		side := r.Sides[i]
		isUnseen := !r.Resumed || slices.Contains(r.Turns, i) || r.waitsForDamage(i)
		if r.Step < resolve.Resolved || side.Absent() || !isUnseen {
			continue
		}
		status := l.status(r.Round, side.Verdict)
		row := layout.RowOf(l.sideName(side.Name), l.hand(side.Hand), status)
		row.Ranked = true
		if len(side.Hand) > 0 {
			row.Place = place + 1
		}
		if !r.Resumed {
			row.Notes = r.complication(l, side)
		}
		row.Notes = append(row.Notes, r.turn(l, i)...)
		rows = append(rows, row)
	}
	return rows
}

func (l *voice) status(r resolve.Round, v resolve.Verdict) prose {
	text := l.Statuses[v.Status].With(l.reach(v.Row))
	if v.LostLead {
		text = l.statusWithLostLead(r, v)
	}
	switch v.Status {
	case resolve.Ready:
		// To act is the usual case, and goes without saying.
		return l.reach(v.Row).In(layout.Good)
	case resolve.Disaster, resolve.Ambushed:
		return text.In(layout.Bad)
	}
	return text.In(layout.Wary)
}

// statusWithLostLead names the penalty only if a round is left for it.
func (l *voice) statusWithLostLead(r resolve.Round, v resolve.Verdict) prose {
	reach := l.reach(v.Row)
	status := l.Statuses[v.Status].With(reach)
	penalty := layout.Signed(resolve.LostLeadPenalty)
	switch {
	case v.Status == resolve.Disaster && r.Last():
		return l.LeadLostAtEnd.With(reach)
	case v.Status == resolve.Disaster:
		return l.LeadLost.With(reach, penalty)
	case r.Last():
		return l.LeadLostAnywayAtEnd.With(status)
	}
	return l.LeadLostAnyway.With(status, penalty)
}

func (l *voice) reach(row resolve.Row) prose {
	return l.Ranges[row.Range].With(layout.Signed(row.Penalty))
}

// complication tells of a side's Joker, or of what its club brings.
func (r Round) complication(l *voice, side resolve.Side) []layout.Note {
	verdict := side.Verdict
	switch {
	case verdict.JokerBonus != 0:
		bonus := l.JokerBonus.With(layout.Signed(verdict.JokerBonus))
		return []layout.Note{{Text: bonus.In(layout.Joker)}}
	case verdict.Complication == resolve.NoComplication:
		return nil
	}
	scene := noteOf(layout.Quoted(l.Scene(side)))
	if r.Retold {
		scene = nil
	}
	// A line that only records leaves even the program's own roll to the next line.
	isPutOff := r.Asked == fight.Record && side.ObstacleTrait().HasDice()
	asks := !l.story && !isPutOff
	if verdict.Status == resolve.Pending && asks {
		isZero := func(m roll.Modifier) bool { return m.Value == 0 }
		modifiers := slices.DeleteFunc(r.ObstacleModifiers(side), isZero)
		request := l.ToRoll.With(l.skill(r.Rules.Trait), total(modifiers.Needs(roll.Target)))
		return append(scene, layout.Note{Text: request, Aside: l.modifiers(modifiers)})
	}
	if side.Obstacle == nil {
		return scene
	}
	dice := l.skillRoll(r.Rules.Trait, *side.Obstacle, l.wholeRoll(*side.Obstacle))
	outcome := layout.Note{Text: l.Cleared.With(l.side(side.Name)), Aside: dice}
	if verdict.Status == resolve.Disaster {
		disaster := l.Disaster.With().In(layout.Bad)
		outcome.Text = layout.Words(disaster, layout.Quoted(l.DisasterScene(side)))
	}
	if kind := side.Obstacle.Trait.Kind(); kind == roll.Pass || kind == roll.Fail {
		outcome.Aside = nil
	}
	return append(scene, outcome)
}

// optionalRules says what advantage and ambush mean for this order, where it does not
// show that itself.
func (r Round) optionalRules(l *voice) (text prose) {
	if r.Step < resolve.Resolved || r.Resumed {
		return nil
	}
	if r.Rules.Advantage && r.Present() > 2 {
		text = l.AdvantageRule.With()
	}
	isIdleJoker := func(side resolve.Side) bool {
		return side.Verdict.JokerBonus != 0 && !side.Verdict.Ambushes
	}
	if r.Rules.Ambush && slices.ContainsFunc(r.Sides, isIdleJoker) {
		text = layout.Words(text, l.AmbushCancelled.With())
	}
	return text
}
