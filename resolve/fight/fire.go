package fight

import (
	"skirmish/resolve"
	"skirmish/roll"
)

// fire is the fifth step: the turns, morale, and any ending. It stops wherever the table is needed.
func (b *battle) fire() error {
	order := b.TurnOrder()
	for _, side := range order[b.resumesAt(order):] {
		if b.Sides[side].Gone != "" {
			continue
		}
		if b.stopsAtTurnOf(side) {
			return nil
		}
		if err := b.takeTurn(side); err != nil {
			return err
		}
	}
	for _, side := range b.moraleToCome(order) {
		if b.Asked == Play && b.moraleRestsOnASoak(side) {
			b.Stage = AtMorale
			b.Turn = side
			return nil
		}
		b.rollMorale(side)
	}
	b.End = b.ending()
	if b.End != nil && len(b.sidesWithHarmToRecord()) > 0 {
		b.End = nil
		b.Stage = Closing
		return nil
	}
	b.Stage = RoundOver
	return nil
}

// stopsAtTurnOf finds a side's enemies, and stops the round there if the table has yet to shoot at them.
func (b *battle) stopsAtTurnOf(side int) bool {
	b.findEnemies(side)
	if !b.tableShoots(side) || b.Forces[side].Answered {
		return false
	}
	b.Stage = AtTurn
	b.Turn = side
	b.WillRecover = b.previewRecoveries(side)
	return true
}

// previewRecoveries rolls for a side's Extras who are played by hand. Each roll has
// a stream of its own, so a copy of the fight rolls just what their turn will.
func (b *battle) previewRecoveries(side int) []UnitRoll {
	preview := battle{Fight: b.clone(), chance: b.chance}
	for _, at := range b.InFightWhere(side, b.IsByHand) {
		if !b.AtTable(b.Unit(at)) {
			preview.recover(at)
		}
	}
	return preview.Recoveries
}

// takeTurn has a side gain its Bennies, recover, land the table's hits and attack, in that order.
func (b *battle) takeTurn(side int) error {
	b.Turns = append(b.Turns, side)
	if b.JokerBringsBennies(side) {
		b.gainBennies(side)
	}
	units := b.Forces[side].Units
	for i := range units {
		switch at := (Place{side, i}); {
		case !units[i].IsShaken():
		case b.AtTable(&units[i]):
			b.BeganShaken = append(b.BeganShaken, at)
		default:
			b.recover(at)
		}
	}
	if b.tableShoots(side) {
		if err := b.landTypedHits(side); err != nil {
			return err
		}
	} else {
		b.Forces[side].forgetMisses()
	}
	for i := 0; i < len(units) && b.targets > 0; i++ {
		switch at := (Place{side, i}); {
		case units[i].readyFighters() == 0:
		case b.HoldsFire(at):
			b.Held = append(b.Held, at)
		case !b.AttacksFromTable(&units[i]):
			b.attack(at)
		}
	}
	return nil
}

// JokerBringsBennies reports whether each Wild Card of a side and its allies gains one
// as its turn begins.
func (f *Fight) JokerBringsBennies(side int) bool {
	return f.Rules.Edition == roll.SWADE && f.Sides[side].Verdict.JokerBonus != 0
}

// gainBennies gives one to each Wild Card who is no player, on the side that has the
// Joker, and on its allies.
func (b *battle) gainBennies(side int) {
	for friend := range b.Sides {
		if b.Enemies(side, friend) || b.Sides[friend].Gone != "" {
			continue
		}
		for i := range b.Forces[friend].Units {
			unit := &b.Forces[friend].Units[i]
			if unit.Kind == Extra || b.IsPlayerAtTable(unit) {
				continue
			}
			if unit.InFight() > 0 && unit.Bennies < MaxBennies {
				unit.Bennies++
				b.Bennies = append(b.Bennies, Benny{side, Place{friend, i}})
			}
		}
	}
}

// recover has each Shaken fighter of a unit roll Spirit.
func (b *battle) recover(at Place) {
	unit := b.Unit(at)
	spirit := Roll{Target: roll.Target, modifiers: b.recoveryModifiers(at)}
	for fighter := range unit.Shaken {
		spirit.throw = b.Rules.Edition.Throw(unit.Spirit, b.source("recover", at, fighter))
		b.Recoveries = append(b.Recoveries, UnitRoll{at, spirit})
		if spirit.Successes() > 0 {
			unit.Shaken--
		}
	}
}

// Decided reports whether the skirmish is over before anything more is played.
func (f *Fight) Decided() bool { return f.End != nil || f.Decision(f.LastGone) != nil }

// ending is how the skirmish ends after this round's shots and morale, if it does.
func (f *Fight) ending() *resolve.End {
	if end := f.Decision(f.LastGone); end != nil {
		return end
	}
	return f.OutOfRounds()
}

// aftermath has each Extra who is out roll Vigor.
func (b *battle) aftermath() {
	for _, at := range b.Places() {
		unit := b.Unit(at)
		for fighter := 0; unit.Kind == Extra && fighter < unit.Out; fighter++ {
			vigor := b.Rules.Edition.Throw(unit.Vigor, b.source("aftermath", at, fighter))
			switch successes := vigor.Successes(0, roll.Target); {
			case successes == 0:
				unit.Aftermath.Dead++
			case successes == 1 || b.Rules.Edition == roll.SWADE:
				unit.Aftermath.Wounded++
			default:
				unit.Aftermath.Fit++
			}
		}
	}
}
