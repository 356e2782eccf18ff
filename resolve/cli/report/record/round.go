package record

import (
	"strings"

	"skirmish/cards"
	"skirmish/resolve"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/cli/report/language"
	"skirmish/roll"
)

type (
	headJSON struct {
		Command string        `json:"command"`
		Seed    *resolve.Seed `json:"seed"`
		Round   int           `json:"round"`
		Rounds  *int          `json:"rounds"`
		Edition string        `json:"edition"`
	}
	roundJSON struct {
		headJSON
		Sides   []sideJSON     `json:"sides"`
		Turns   []turnJSON     `json:"turns"`
		Hits    []firedJSON    `json:"hits"`
		Morale  []moraleJSON   `json:"morale"`
		Waiting *waitingJSON   `json:"waiting"`
		ByHand  []byHandJSON   `json:"by_hand,omitempty"`
		Say     []string       `json:"say"`
		Notes   string         `json:"notes,omitempty"`
		Order   []resolve.Name `json:"order"`
		End     *endJSON       `json:"end"`
		Next    []string       `json:"next"`
	}
	sideJSON struct {
		Name         resolve.Name      `json:"name"`
		Track        *trackJSON        `json:"track"`
		Hand         []string          `json:"hand"`
		Card         *string           `json:"card"`
		Range        *string           `json:"range"`
		Penalty      *int              `json:"penalty"`
		JokerBonus   *int              `json:"joker_bonus"`
		Complication *complicationJSON `json:"complication"`
		Status       *string           `json:"status"`
		LostLead     *bool             `json:"lost_lead"`
		Gone         *resolve.Ending   `json:"gone"`
		Troops       []troopJSON       `json:"troops"`
		Allies       []resolve.Name    `json:"allies"`
	}
	trackJSON struct {
		Tracker rollJSON     `json:"tracker"`
		Helpers []helperJSON `json:"helpers"`
		Help    int          `json:"help"`
		Cards   int          `json:"cards"`
	}
	helperJSON struct {
		Skill *string  `json:"skill"`
		Roll  rollJSON `json:"roll"`
	}
	rollJSON struct {
		Trait     roll.Faces `json:"trait"`
		Wild      roll.Faces `json:"wild"`
		Modifier  int        `json:"modifier"`
		Total     *int       `json:"total"`
		Successes int        `json:"successes"`
		Critical  bool       `json:"critical"`
		Confirm   int        `json:"confirm,omitempty"`
	}
	complicationJSON struct {
		Kind     string    `json:"kind"`
		Modifier int       `json:"modifier"`
		Text     string    `json:"text"`
		Roll     *rollJSON `json:"roll"`
		Disaster *textJSON `json:"disaster"`
	}
	textJSON struct {
		Text string `json:"text"`
	}
	endJSON struct {
		Reason resolve.Ending `json:"reason"`
		Side   *resolve.Name  `json:"side"`
	}
)

func roundOf(r report.Round, l *language.Language) roundJSON {
	out := roundJSON{
		headJSON: headOf(string(r.Command), r.Round, r.Seed),
		Turns:    turnsOf(r),
		Hits:     strikesOf(r),
		Morale:   moraleOf(r),
		Waiting:  waitingOf(r),
		ByHand:   byHandOf(r),
		Say:      append([]string{}, r.Say...),
		Notes:    r.Notes,
		End:      endOf(r.End),
		Next:     r.Next,
	}
	for i, side := range r.Sides {
		out.Sides = append(out.Sides, sideOf(side, r.Step, l))
		out.Sides[i].Troops = troopsOf(r, i)
		out.Sides[i].Allies = []resolve.Name{}
		for _, ally := range r.Allies(i) {
			out.Sides[i].Allies = append(out.Sides[i].Allies, r.Sides[ally].Name)
		}
	}
	if r.Step >= resolve.Resolved {
		out.Order = []resolve.Name{}
		for _, side := range r.Order() {
			out.Order = append(out.Order, side.Name)
		}
	}
	return out
}

func endOf(end *resolve.End) *endJSON {
	if end == nil {
		return nil
	}
	return &endJSON{end.Reason, when(end.Side != "", end.Side)}
}

func sideOf(side resolve.Side, step resolve.Step, l *language.Language) sideJSON {
	v := side.Verdict
	top := side.Hand.Top()
	resolved := step >= resolve.Resolved && !side.Absent()
	out := sideJSON{
		Gone:       when(side.Gone != "", side.Gone),
		Name:       side.Name,
		Card:       when(top != cards.None, top.String()),
		Range:      when(resolved, v.Row.Range.String()),
		Penalty:    when(v.Row.Range.Reaches(), v.Row.Penalty),
		JokerBonus: when(resolved, v.JokerBonus),
		Status:     when(resolved, v.Status.String()),
		LostLead:   when(resolved, v.LostLead),
	}
	if side.Tracking != nil {
		out.Track = trackOf(side)
	}
	if step >= resolve.Dealt {
		out.Hand = make([]string, len(side.Hand))
		for i, card := range side.Hand {
			out.Hand[i] = card.String()
		}
	}
	if v.Complication != resolve.NoComplication {
		out.Complication = &complicationJSON{
			Kind:     v.Complication.String(),
			Modifier: v.Row.Obstacle,
			Text:     l.Scene(side),
			Disaster: when(v.Status == resolve.Disaster, textJSON{l.DisasterScene(side)}),
		}
	}
	if side.Obstacle != nil {
		out.Complication.Roll = when(true, rollOf(*side.Obstacle, roll.Target))
	}
	return out
}

func trackOf(side resolve.Side) *trackJSON {
	out := &trackJSON{
		Tracker: rollOf(side.Tracking.Lead, roll.Target),
		Helpers: []helperJSON{},
		Help:    side.Tracking.Help,
		Cards:   side.Cards,
	}
	for _, helper := range side.Tracking.Helpers {
		skill := when(helper.Skill != "", strings.ToLower(string(helper.Skill)))
		out.Helpers = append(out.Helpers, helperJSON{skill, rollOf(helper.Result, roll.Target)})
	}
	return out
}

func rollOf(r roll.Result, target int) rollJSON {
	total, known := r.Total()
	return rollJSON{
		Trait:     r.Faces,
		Wild:      r.Wild,
		Modifier:  r.Modifiers.Sum(),
		Total:     when(known, total),
		Successes: r.Successes(target),
		Critical:  r.Critical(),
		Confirm:   r.Confirm(),
	}
}
