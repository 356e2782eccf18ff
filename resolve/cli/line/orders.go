package line

import (
	"errors"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/shell"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// The foes of an aim that are no unit. They count only in full, and before names.
const (
	anyFoe = "any"
	noFoe  = "none"
)

// takeOrders gives the fight each --aim, --hold and --mod of a unit, and
// refuses one that cannot apply.
func takeOrders(t table, in *input, past history) error {
	o := orderTaker{t, in, past}
	if err := takeEach(in, in.aims, o.takeAim); err != nil {
		return err
	}
	if err := takeEach(in, in.holds, o.takeHold); err != nil {
		return err
	}
	return takeEach(in, in.mods, o.takeMod)
}

// takeEach takes the values of a flag in the order in which the GM gave them.
// It says which of them an error is about.
func takeEach[T any](in *input, flags []given[T], take func(given[T]) error) error {
	for _, ofStage := range []bool{false, true} {
		for _, flag := range flags {
			if flag.ofStage != ofStage {
				continue
			}
			if err := take(flag); err != nil {
				item := in.item(flag.place)
				return fmt.Errorf("--%s %s: %w", item.Flag, item.Value, err)
			}
		}
	}
	return nil
}

// An orderTaker has what it takes to tell whether an order can apply.
type orderTaker struct {
	table
	in   *input
	past history
}

// A giver is the side or the unit that an order is given to.
type giver struct {
	fight.Place
	isUnit bool
}

// findGiver finds whom the order in a place is for. A unit must still be in the fight.
func (o orderTaker) findGiver(name resolve.Name, order place) (g giver, err error) {
	if len(o.Sides) == 0 {
		return g, errors.New("there is no such side: name it in an argument or with --side")
	}
	if !isForUnit(o.table, o.in, name) {
		g.Side, err = o.side(name)
		return g, err
	}
	g.isUnit = true
	g.Place, err = o.unit(name)
	if err != nil {
		sides := strings.Join(text.Strings(sideNames(o.Fight)), ", ")
		return g, fmt.Errorf("%w; the sides are %s", err, sides)
	}
	return g, o.checkIsInFight(g.Place, order)
}

// checkIsInFight refuses an order if its unit was out before it was given.
// If a later word of the line puts the unit out, or its whole side, the order just ends.
func (o orderTaker) checkIsInFight(at fight.Place, order place) error {
	unit := o.Unit(at)
	putsItOut := func(changed fight.Place) bool {
		return changed == at || changed.Side == at.Side && unit.Out < unit.Count
	}
	if !o.IsOutOfTheFight(at) || o.cameFirst(order, at.Side, putsItOut) {
		return nil
	}
	return fmt.Errorf("%s is out of the fight: name another unit, or leave the order out", unit.Name)
}

// checkSideIsThere is checkIsInFight for a side, which a state or a count
// of any of its units may leave beaten.
func (o orderTaker) checkSideIsThere(side int, order place) error {
	isOfTheSide := func(changed fight.Place) bool { return changed.Side == side }
	if o.Sides[side].Gone == "" || o.cameFirst(order, side, isOfTheSide) {
		return nil
	}
	return fmt.Errorf("%s is gone from the fight: leave the order out", o.Sides[side].Name)
}

// cameFirst reports whether an order was given before what has since become of a side or some of its units.
func (o orderTaker) cameFirst(order place, side int, isOne func(fight.Place) bool) bool {
	return order.origin == carried || o.past.changesAfter(order, side, isOne)
}

func (o orderTaker) takeAim(order given[Aim]) error {
	if !o.HasTroops() {
		return errors.New("an aim needs troops: give --scenario or --troops, or leave it out")
	}
	g, err := o.findGiver(order.value.Giver, order.place)
	if err != nil {
		return err
	}
	aim, err := o.aimAt(order.value.Foe, g.Side, order.place)
	switch {
	case err != nil:
		return err
	case !g.isUnit:
		o.Forces[g.Side].Aim = aim
		return o.checkSideIsThere(g.Side, order.place)
	case aim.Kind == fight.AtNone && o.IsPlayerAtTable(o.Unit(g.Place)):
		return o.playerHoldsByHimself(g.Place)
	}
	o.Unit(g.Place).Aim = aim
	return nil
}

// aimAt reads the foe of an aim that is given to a side, or to one of its units.
func (o orderTaker) aimAt(foe resolve.Name, side int, order place) (fight.Aim, error) {
	switch text.Term(string(foe)) {
	case anyFoe:
		return fight.Aim{Kind: fight.AtAny}, nil
	case noFoe:
		return fight.Aim{Kind: fight.AtNone}, nil
	}
	enemies := o.enemiesOf(side)
	target, err := o.names.unit(o.Fight, foe, enemies)

	// A friend counts if no enemy fits, or if the name is all of the friend's
	// and only part of the enemy's.
	friend, friendErr := o.unit(foe)
	if friendErr == nil && !o.Enemies(side, friend.Side) {
		if err != nil || o.names.same(foe, o.Unit(friend).Name) {
			return fight.Aim{}, fmt.Errorf("%s is a friend: aim at %s",
				o.Unit(friend).Name, text.Either(unitNames(o.Fight, enemies)))
		}
	}
	if err != nil {
		return fight.Aim{}, err
	}
	return fight.Aim{Kind: fight.AtTarget, Target: target}, o.checkIsInFight(target, order)
}

func (o orderTaker) playerHoldsByHimself(player fight.Place) error {
	miss := shell.Quote(string(o.names.handle(o.Fight, player)) + "=miss")
	return fmt.Errorf("%s is a player, who holds fire by giving no damage: leave the order out, and write %s",
		o.Unit(player).Name, miss)
}

func (o orderTaker) takeHold(order given[Holder]) error {
	g, err := o.findGiver(resolve.Name(order.value), order.place)
	switch {
	case err != nil:
		return err
	case !g.isUnit:
		isNew := order.origin == added && !o.Forces[g.Side].Holds
		o.Forces[g.Side].Holds = true
		if !isNew {
			return nil
		}
		return o.checkSideIsToAct(g.Side, o.Number, order.place)
	case o.IsPlayerAtTable(o.Unit(g.Place)):
		return o.playerHoldsByHimself(g.Place)
	}
	o.Unit(g.Place).HoldsIn = o.Number
	return o.checkTurnIsToCome(o.Unit(g.Place).Name, g.Side, o.Number)
}

// takeMod only checks the modifiers of sides, which applyMods has taken.
func (o orderTaker) takeMod(order given[scenario.Mod]) error {
	mod := order.value
	if !isForUnit(o.table, o.in, mod.Side) {
		return o.checkModOfSides(order)
	}
	g, err := o.findGiver(mod.Side, order.place)
	if err != nil {
		return err
	}
	o.Unit(g.Place).SetMod(fight.Modifier{Value: mod.Value, Round: mod.Round})
	return o.checkTurnIsToCome(o.Unit(g.Place).Name, g.Side, mod.Round)
}

// checkModOfSides refuses a modifier that the GM has added too late. Any other may
// be an alias's, or one that the line has carried since before the turn.
func (o orderTaker) checkModOfSides(order given[scenario.Mod]) error {
	mod := order.value
	if order.origin != added {
		return nil
	}
	if mod.Side == "" {
		turns := o.TurnOrder()
		return o.checkTurnIsToCome("every side", turns[len(turns)-1], mod.Round)
	}
	side, _ := o.side(mod.Side) // applyMods has found it.
	return o.checkSideIsToAct(side, mod.Round, order.place)
}

func (o orderTaker) checkSideIsToAct(side, round int, order place) error {
	if err := o.checkSideIsThere(side, order); err != nil {
		return err
	}
	return o.checkTurnIsToCome(o.Sides[side].Name, side, round)
}

// checkTurnIsToCome refuses an order for someone of a side that has had its turn of that round.
func (o orderTaker) checkTurnIsToCome(who resolve.Name, side, round int) error {
	if !o.IsPast(round, side) {
		return nil
	}
	return fmt.Errorf("%s has had its turn of round %d: go back to the line "+
		"that played it, or give the order for a later round", who, round)
}
