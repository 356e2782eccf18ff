package notes

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/line"
	"skirmish/resolve/cli/report"
	"skirmish/resolve/fight"
)

// PointOf is where a command begins that plays on from a fight. Open counts the
// obstacles that its line left open before any answer.
func PointOf(command line.Command, start *fight.Fight, open int) Point {
	return Point{Round: start.Number, Step: int(command.From()), Open: open, Turns: turnsOf(start)}
}

func turnsOf(f *fight.Fight) int {
	if !f.InMidFire() {
		return 0
	}
	return len(f.HadTurns()) + 1
}

// MarkOf makes the mark of a result. The caller fills in what only the command knows:
// Seed, Began, Builtin and Look.
func MarkOf(r report.Round) Mark {
	m := Mark{
		New:        r.IsNew,
		Rounds:     r.Rules.Rounds,
		Edition:    r.Rules.Edition,
		Say:        r.Say,
		Finished:   r.Finished(),
		Wanted:     wantedOf(line.WantedBy(&r.Fight)),
		Next:       r.Next,
		Idle:       r.Step == 0,
		Unattended: r.Asked == fight.PlayOut,
		TurnsAfter: turnsOf(&r.Fight),
		Struck:     struckIn(&r.Fight),
	}
	for _, side := range r.Turns {
		m.Turns = append(m.Turns, turnOf(r, side))
	}
	for i, side := range r.Sides {
		m.Sides = append(m.Sides, Side{
			Name:     side.Name,
			Gone:     side.Gone,
			Alliance: side.Alliance,
			Behind:   behind(&r.Fight, side),
			Aim:      aimOf(r.Forces[i].Aim),
			Units:    unitsOf(&r.Fight, i),
		})
		if side.Verdict.Status != 0 {
			m.Cards = append(m.Cards, cardOf(side))
		}
	}
	if r.End != nil {
		m.End = &End{r.End.Reason, r.End.Side}
	}
	return m
}

// behind is the round in which a side has yet to feel a lost lead, or 0.
func behind(f *fight.Fight, side resolve.Side) int {
	lostLead := side.Verdict.LostLead
	switch {
	case f.End != nil || side.Gone != "":
		return 0
	case f.Finished(), lostLead && !f.Last(): // The lead may be lost while the round is still open.
		return resolve.Behind(f.Number, side.Behind, lostLead)
	case side.Behind < f.Number:
		return 0
	}
	return side.Behind
}

func cardOf(side resolve.Side) Card {
	verdict := side.Verdict
	card := Card{
		Side:     side.Name,
		Card:     side.Hand.Top().String(),
		Scene:    side.Scene.Text,
		LostLead: verdict.LostLead,

		IsOutranked: verdict.Status == resolve.NoAdvantage,
	}
	switch {
	case verdict.Status == resolve.Blocked:
		card.Trouble = Blocked
	case verdict.Status == resolve.Pending:
		card.Trouble = Obstacle
	case verdict.Status == resolve.Disaster:
		card.Trouble = Disaster
		if side.Scene.Disaster != "" {
			card.Obstacle = side.Scene.Text
			card.Scene = side.Scene.Disaster
		}
	case verdict.Complication == resolve.Obstacle:
		card.Trouble = Cleared
	}
	return card
}

func turnOf(r report.Round, side int) Turn {
	shots := r.ShotsBy(side)
	turn := Turn{
		Side:     r.Sides[side].Name,
		Disaster: r.Sides[side].Verdict.Status == resolve.Disaster,
		Attacked: len(shots) > 0 || r.Forces[side].Answered,
	}
	if turn.Disaster {
		turn.Mishap = cardOf(r.Sides[side]).Scene
	}
	for _, shot := range shots {
		if shot.Hit == nil {
			continue
		}
		hit := hitOf(shot)
		switch by := r.Unit(shot.By); {
		case shot.Typed && !shot.Named:
		case by.Kind == fight.Player:
			hit.Player = by.Name
		default:
			hit.By = by.Name
		}
		// A recap has no use for a harmless hit, unless it counts in a player's score.
		if hit.Player != "" || hit.Out+hit.Wounds > 0 {
			turn.Hits = withHit(turn.Hits, hit)
		}
	}
	for _, wasted := range r.WastedHits {
		if wasted.Side == side && wasted.By != nil {
			target := *cmp.Or(wasted.Target, wasted.By)
			hit := Hits{Player: r.Unit(*wasted.By).Name, On: placeOf(target), Count: 1}
			turn.Hits = withHit(turn.Hits, hit)
		}
	}
	return turn
}

func struckIn(f *fight.Fight) (struck []Hits) {
	for _, shot := range f.ShotsBy(fight.GM.Side) {
		hit := hitOf(shot)
		becameShaken := shot.Hit.Shaken && !shot.WasShaken
		if becameShaken && !f.AtTable(f.Unit(shot.At)) {
			hit.Shook = 1
		}
		if shot.Hit.Soaks && shot.Hit.Wounds == 0 {
			hit.Soaked = 1
		}
		struck = withHit(struck, hit)
	}
	return struck
}

// hitOf is what a shot that hit did, without its attacker.
func hitOf(shot fight.Shot) Hits {
	if shot.Hit.Out {
		return Hits{On: placeOf(shot.At), Count: 1, Out: 1}
	}
	return Hits{On: placeOf(shot.At), Count: 1, Wounds: shot.Hit.Wounds}
}

// withHit adds a hit to a list that has one entry for each attacker and target.
func withHit(list []Hits, hit Hits) []Hits {
	i := slices.IndexFunc(list, func(h Hits) bool {
		return h.Player == hit.Player && h.By == hit.By && h.On == hit.On
	})
	if i < 0 {
		return append(list, hit)
	}
	list[i].Count += hit.Count
	list[i].Out += hit.Out
	list[i].Wounds += hit.Wounds
	list[i].Soaked += hit.Soaked
	list[i].Shook += hit.Shook
	return list
}

func unitsOf(f *fight.Fight, side int) (units []Unit) {
	for i, u := range f.Forces[side].Units {
		unit := Unit{
			Name:      u.Name,
			Kind:      storedAs(kinds, u.Kind),
			Count:     u.Count,
			Absent:    u.Absent,
			Parts:     Parts(u.Parts),
			Size:      u.Size,
			Aftermath: [...]int{u.Aftermath.Dead, u.Aftermath.Wounded, u.Aftermath.Fit},
			Pending:   Blow{Shaken: len(u.Pending) > 0, Wounds: u.Pending.Wounds()},
			HitBy:     attackersOf(f, fight.Place{Side: side, Unit: i}),
			Landed:    u.Landed,
			Aim:       aimOf(u.Aim),
			HoldsIn:   u.HoldsIn,
		}
		for _, mod := range u.Mods {
			unit.Mods = append(unit.Mods, Modifier(mod))
		}
		for _, blow := range u.Pending {
			unit.PendingHits = append(unit.PendingHits, blow.Wounds)
		}
		if u.Arrives > 1 {
			unit.Arrives = u.Arrives
		}
		units = append(units, unit)
	}
	return units
}

// attackersOf lists who made each hit that a result has left pending on a player.
func attackersOf(f *fight.Fight, player fight.Place) (attackers []Attacker) {
	for _, shot := range f.Shots {
		if shot.At != player || shot.Hit == nil || !shot.Hit.Shaken || !f.AtTable(f.Unit(player)) {
			continue
		}
		if shot.By.Side == fight.GM.Side {
			attackers = append(attackers, Attacker{})
			continue
		}
		attacker := Attacker{Side: f.Sides[shot.By.Side].Name}
		if shot.Named || !shot.Typed {
			attacker.Unit = f.Unit(shot.By).Name
		}
		attackers = append(attackers, attacker)
	}
	return attackers
}
