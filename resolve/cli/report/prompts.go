package report

import (
	"slices"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// prompts tell a side's players what to do, once in each turn.
func (r Round) prompts(l *voice, side int) (prompts []prose) {
	if l.story {
		return nil
	}
	waits, hadTurn := r.waitsForDamage(side), slices.Contains(r.Turns, side)
	toldBefore := r.Resumed && hadTurn && r.Turns[0] == side
	hasPlayers := slices.ContainsFunc(append(r.Allies(side), side), r.HasPlayersAtTable)
	if (waits || hadTurn && !toldBefore) && r.JokerBringsBennies(side) && hasPlayers {
		prompts = append(prompts, l.PlayersBenny.With())
	}
	if waits || hadTurn && !r.Forces[side].Answered {
		prompts = append(prompts, r.shakenPlayers(l, side))
	}
	if waits {
		prompts = append(prompts, r.playersAim(l, side))
	}
	return prompts
}

func (r Round) waitsForDamage(side int) bool {
	if r.Finished() { // and Waiting would work out the next round
		return false
	}
	need, sides := r.Waiting()
	return need == fight.Damage && slices.Contains(sides, side)
}

// shakenPlayers reminds of the Spirit rolls with which a side's turn begins.
func (r Round) shakenPlayers(l *voice, side int) (told prose) {
	for i, unit := range r.Forces[side].Units {
		switch r.SpiritRollOf(fight.Place{Side: side, Unit: i}) {
		case fight.SpiritRollUnlessSoaked:
			told = layout.Words(told, l.PlayerMaybeShaken.With(l.name(unit.Name)))
		case fight.SpiritRollDue:
			told = layout.Words(told, l.PlayerShaken.With(l.name(unit.Name)))
		}
	}
	return told
}

// playersAim says what the players need, and for which units that differs.
func (r Round) playersAim(l *voice, side int) prose {
	player := slices.IndexFunc(r.Forces[side].Units, func(u fight.Unit) bool { return u.Kind == fight.Player })
	aims := r.AimsOf(fight.Place{Side: side, Unit: player})
	usual := aims[0]
	var others prose
	var dodging ability.Set
	alike := 0
	for _, aim := range aims {
		dodging |= r.Dodging(aim.At)
		if aim.ToShoot != usual.ToShoot {
			others = layout.Words(others, layout.Labelled(l.unitName(&r.Fight, aim.At), total(aim.ToShoot)))
		} else {
			alike++
		}
	}
	toHit, forRaise := total(usual.ToShoot), total(usual.ToShoot+roll.Raise)
	told := l.PlayersShootAny.With(toHit, forRaise)
	if others != nil && alike > 1 {
		told = l.PlayersShootMost.With(toHit, forRaise)
	} else if others != nil {
		told = l.PlayersShoot.With(l.unitName(&r.Fight, usual.At), toHit, forRaise)
	}
	told = layout.Words(told.In(layout.Strong), others, layout.Bracketed(l.including(dodging)))
	if r.PlayersCanMelee(side) {
		return layout.Words(told, l.PlayersMelee.With(total(usual.InMelee)))
	}
	return told
}

func (l *voice) including(abilities ability.Set) prose {
	if abilities == 0 {
		return nil
	}
	return l.Including.With(l.abilities(abilities))
}
