package report

import (
	"slices"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// hitFlag is how the GM plays what the program does not.
var hitFlag = layout.Figure("--hit")

// strikes tells each hit that the GM decided.
func (r Round) strikes(l *voice) (notes layout.Notes) {
	for _, shot := range r.ShotsBy(fight.GM.Side) {
		notes = append(notes, r.hitNote(l, shot, l.Struck))
	}
	return append(notes, noteOf(r.wastedHits(l, fight.GM.Side))...)
}

// heldFire names the units of a side that held their fire, unless the whole side did.
func (r Round) heldFire(l *voice, side int) prose {
	isOfOther := func(at fight.Place) bool { return at.Side != side }
	held := slices.DeleteFunc(slices.Clone(r.Held), isOfOther)
	force := r.Forces[side]
	hasAttacked := force.Answered || len(r.ShotsBy(side)) > 0
	if len(held) > 0 && force.Aim.Kind == fight.AtNone && !hasAttacked {
		return l.Holds.With()
	}
	return l.about(l.HoldFire, &r.Fight, held)
}

// aimedHits says where the hits of those players land who follow an aim.
func (r Round) aimedHits(l *voice, players []fight.Place) (sentences []prose) {
	var targets []fight.Place
	aiming := map[fight.Place][]fight.Place{}
	for _, at := range players {
		toHits := r.ToHitOf(at)
		if len(toHits) == 0 {
			continue
		}
		usual := toHits[0].At
		aim := fight.Aim{Kind: fight.AtTarget, Target: usual}
		if r.Unit(at).Aim != aim && r.Forces[at.Side].Aim != aim {
			continue
		}
		if aiming[usual] == nil {
			targets = append(targets, usual)
		}
		aiming[usual] = append(aiming[usual], at)
	}
	for _, target := range targets {
		phrase := l.TheirHitsLand
		if len(aiming[target]) == len(players) {
			phrase = l.HitsLand
		}
		names := l.units(&r.Fight, aiming[target])
		sentences = append(sentences, phrase.With(l.unit(&r.Fight, target), names))
	}
	return sentences
}

// ordersOfSide is a side's aim, for its row of the state.
func (r Round) ordersOfSide(l *voice, side int) prose {
	return r.aim(l, r.Forces[side].Aim, l.HoldingFire.With())
}

// ordersOf lists the orders of a unit that still stand.
func (r Round) ordersOf(l *voice, at fight.Place) prose {
	unit := r.Unit(at)
	orders := []prose{r.aim(l, unit.Aim, l.ByHand.With())}
	if unit.HoldsIn > 0 {
		orders = append(orders, l.HoldingNow.With())
	}
	for _, mod := range unit.Mods {
		phrase := l.Mod
		if mod.Round > 0 {
			phrase = l.ModIn
		}
		orders = append(orders, phrase.With(layout.Signed(mod.Value), layout.Number(mod.Round)))
	}
	return layout.Join(", ", orders...)
}

func (r Round) aim(l *voice, aim fight.Aim, ifNone prose) prose {
	switch aim.Kind {
	case fight.AtNone:
		return ifNone
	case fight.AtTarget:
		return l.Aiming.With(l.unit(&r.Fight, aim.Target))
	}
	return nil
}
