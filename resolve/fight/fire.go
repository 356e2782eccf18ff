package fight

import (
	"strconv"

	"skirmish/resolve/fight/ability"
	"skirmish/roll"
)

// fire is the fifth step. It stops at the turn of a side whose players have yet to shoot.
func (b *battle) fire() error {
	if b.Closing {
		b.Step, b.Closing, b.End = Fired, false, b.ending()
		return nil
	}
	order := b.AppendTurnOrder(make([]int, 0, 8))
	for _, side := range order[b.resumesAt(order):] {
		if b.Sides[side].Gone != "" {
			continue
		}
		b.findEnemies(side)
		if b.playersShoot(side) && !b.Forces[side].Answered {
			b.Turn = b.Sides[side].Name
			return nil
		}
		if err := b.takeTurn(side); err != nil {
			return err
		}
	}
	b.rollMorale(order)
	b.Step, b.Turn, b.End = Fired, "", b.ending()
	if b.End != nil && len(b.sidesWithAPlayerHit()) > 0 {
		b.Closing, b.End = true, nil // for the GM to record the harm first
	}
	return nil
}

func (b *battle) takeTurn(side int) error {
	b.Turns = append(b.Turns, side)
	if b.JokerBringsBennies(side) {
		b.gainBennies(side)
	}
	units := b.Forces[side].Units
	for i := range units {
		if units[i].Shaken > 0 && !b.AtTable(&units[i]) {
			b.recover(Place{side, i})
		}
	}
	if b.playersShoot(side) {
		if err := b.landTypedHits(side); err != nil {
			return err
		}
	}
	for i := 0; i < len(units) && b.targets > 0; i++ {
		if !b.AtTable(&units[i]) {
			b.attack(Place{side, i})
		}
	}
	return nil
}

// JokerBringsBennies reports whether each of a side's Wild Cards gains one as its turn begins.
func (f *Fight) JokerBringsBennies(side int) bool {
	return f.Rules.Edition == roll.SWADE && f.Sides[side].Verdict.JokerBonus != 0
}

func (b *battle) gainBennies(side int) {
	for i := range b.Forces[side].Units {
		unit := &b.Forces[side].Units[i]
		isOwnWildCard := unit.Kind != Extra && !b.AtTable(unit)
		if isOwnWildCard && unit.InFight() > 0 && unit.Bennies < MaxBennies {
			unit.Bennies++
			b.Bennies = append(b.Bennies, Place{side, i})
		}
	}
}

// source is the stream of one fighter's rolls of one kind in this round.
func (b *battle) source(kind string, at Place, fighter int) roll.Source {
	if b.dice.Shared != nil { // so short that it is inlined
		return b.dice.Shared
	}
	return b.stream(kind, at, fighter)
}

func (b *battle) stream(kind string, at Place, fighter int) roll.Source {
	return b.dice.Source(b.Number, func() []string {
		return []string{kind, b.Sides[at.Side].Name.Key(), b.Unit(at).Name.Key(), strconv.Itoa(fighter)}
	})
}

func (b *battle) recover(at Place) {
	unit, edition := b.Unit(at), b.Rules.Edition
	spirit := Roll{Target: roll.Target}
	b.addPersonal(&spirit.modifiers, at.Side, unit)
	spirit.modifiers.grant(unit.Abilities, ability.Recovery, edition)
	spirit.modifiers.grant(b.leaders(at), ability.LedRecovery, edition)
	for fighter := range unit.Shaken {
		spirit.throw = edition.Throw(unit.Spirit, b.source("recover", at, fighter))
		b.Recoveries = append(b.Recoveries, UnitRoll{at, spirit})
		if spirit.Successes() > 0 {
			unit.Shaken--
		}
	}
}
