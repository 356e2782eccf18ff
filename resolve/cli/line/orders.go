package line

import (
	"errors"
	"fmt"
	"slices"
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
func (r *reader) takeOrders() error {
	flags := r.typed.Flags
	return inOrder(
		func() error { return takeEach(r, "aim", flags.Aim, r.takeAim) },
		func() error { return takeEach(r, "hold", flags.Hold, r.takeHold) },
		func() error { return takeEach(r, "mod", flags.Mod, r.takeModOfUnit) },
	)
}

// takeEach takes the values of a flag in the order in which the GM gave them, each with
// its index on the line. It says which of them an error is about.
func takeEach[T any](r *reader, flag string, values []T, take func(value T, at int) error) error {
	places := r.typed.Line.Places(flag)
	for _, ofStage := range []bool{false, true} {
		for i, at := range places {
			item := r.typed.Line.Items[at]
			if item.OfStage != ofStage {
				continue
			}
			if err := take(values[i], at); err != nil {
				return fmt.Errorf("--%s %s: %w", flag, item.Value, err)
			}
		}
	}
	return nil
}

// A giver is the side or the unit that an order is given to.
type giver struct {
	fight.Place
	isUnit bool
}

// findGiver finds whom the order with that index is for, which must still be in the fight.
func (r *reader) findGiver(name resolve.Name, at int) (g giver, err error) {
	if len(r.roster.names) == 0 {
		return g, errors.New("there is no such side: name it in an argument or with --side")
	}
	if !r.isForUnit(name) {
		g.Side, err = r.Names.find("side", name, r.roster.names)
		return g, err
	}
	g.isUnit = true
	g.Place, err = r.Names.unit(&r.Fight, name, r.Places())
	if err != nil {
		sides := strings.Join(text.Strings(r.roster.names), ", ")
		return g, fmt.Errorf("%w; the sides are %s", err, sides)
	}
	return g, r.checkIsInFight(g.Place, at)
}

// checkIsInFight refuses the order with that index if its unit was out before it was given.
// If a later word of the line puts the unit out, the order just ends.
func (r *reader) checkIsInFight(unit fight.Place, at int) error {
	if !r.IsOutOfTheFight(unit) {
		return nil
	}
	changes := r.departuresOf(unit.Side)
	for _, state := range r.stateWords {
		if state.place == unit {
			changes = append(changes, state.at)
		}
	}
	for _, count := range r.counts {
		if count.place == unit {
			changes = append(changes, count.at)
		}
	}
	if r.isAnyLater(changes, at) {
		return nil
	}
	return fmt.Errorf("%s is out of the fight: name another unit, or leave the order out", r.Unit(unit).Name)
}

// checkSideIsThere is checkIsInFight for a side, which a state or a count
// of any unit may leave beaten.
func (r *reader) checkSideIsThere(side, at int) error {
	changes := r.typed.Line.Places("gone", "hurt", "count", "")
	if r.Sides[side].Gone == "" || r.isAnyLater(changes, at) {
		return nil
	}
	return fmt.Errorf("%s is gone from the fight: leave the order out", r.Sides[side].Name)
}

// departuresOf lists the indexes of a side's --gone.
func (r *reader) departuresOf(side int) (places []int) {
	for i, at := range r.typed.Line.Places("gone") {
		if r.departures[i].Side == side {
			places = append(places, at)
		}
	}
	return places
}

func (r *reader) isAnyLater(items []int, than int) bool {
	return slices.ContainsFunc(items, func(at int) bool { return r.isLater(at, than) })
}

// isLater reports whether the GM gave one item of the line after another. The flags of
// a pipe's stage were given last, though they stand first so that the piped line wins.
func (r *reader) isLater(a, b int) bool {
	if items := r.typed.Line.Items; items[a].OfStage != items[b].OfStage {
		return items[a].OfStage
	}
	return a > b
}

func (r *reader) takeAim(order Aim, at int) error {
	if !r.HasTroops() {
		return errors.New("an aim needs troops: give --scenario or --troops, or leave it out")
	}
	g, err := r.findGiver(order.Giver, at)
	if err != nil {
		return err
	}
	aim, err := r.aimAt(order.Foe, g.Side, at)
	switch {
	case err != nil:
		return err
	case !g.isUnit:
		r.Forces[g.Side].Aim = aim
		return r.checkSideIsThere(g.Side, at)
	case aim.Kind == fight.AtNone && r.AtTable(r.Unit(g.Place)):
		return r.playerHoldsByHimself(g.Place)
	}
	r.Unit(g.Place).Aim = aim
	return nil
}

// aimAt reads the foe of an aim that is given to a side, or to one of its units.
func (r *reader) aimAt(foe resolve.Name, side, at int) (fight.Aim, error) {
	switch text.Term(string(foe)) {
	case anyFoe:
		return fight.Aim{Kind: fight.AtAny}, nil
	case noFoe:
		return fight.Aim{Kind: fight.AtNone}, nil
	}
	enemies := r.enemiesOf(side)
	target, err := r.Names.unit(&r.Fight, foe, enemies)

	// A friend counts if no enemy fits, or if the name is all of the friend's
	// and only part of the enemy's.
	friend, friendErr := r.Names.unit(&r.Fight, foe, r.Places())
	if friendErr == nil && !r.Enemies(side, friend.Side) {
		if err != nil || r.Names.same(foe, r.Unit(friend).Name) {
			return fight.Aim{}, fmt.Errorf("%s is a friend: aim at %s",
				r.Unit(friend).Name, text.Either(unitNames(&r.Fight, enemies)))
		}
	}
	if err != nil {
		return fight.Aim{}, err
	}
	return fight.Aim{Kind: fight.AtTarget, Target: target}, r.checkIsInFight(target, at)
}

func (r *reader) playerHoldsByHimself(player fight.Place) error {
	miss := shell.Quote(string(r.Names.handle(&r.Fight, player)) + "=miss")
	return fmt.Errorf("%s is a player, who holds fire by giving no damage: leave the order out, and write %s",
		r.Unit(player).Name, miss)
}

func (r *reader) takeHold(holder Holder, at int) error {
	g, err := r.findGiver(resolve.Name(holder), at)
	switch {
	case err != nil:
		return err
	case !g.isUnit:
		r.Forces[g.Side].Holds = true
		return nil
	case r.AtTable(r.Unit(g.Place)):
		return r.playerHoldsByHimself(g.Place)
	}
	r.Unit(g.Place).HoldsIn = r.Number
	return r.checkTurnIsToCome(g.Place, r.Number)
}

// takeModOfUnit passes over the modifiers of sides, which applyMods has taken.
func (r *reader) takeModOfUnit(mod scenario.Mod, at int) error {
	if !r.isForUnit(mod.Side) {
		return nil
	}
	g, err := r.findGiver(mod.Side, at)
	if err != nil {
		return err
	}
	r.Unit(g.Place).SetMod(fight.Modifier{Value: mod.Value, Round: mod.Round})
	return r.checkTurnIsToCome(g.Place, mod.Round)
}

func (r *reader) checkTurnIsToCome(unit fight.Place, round int) error {
	if !r.IsPast(round, unit.Side) {
		return nil
	}
	return fmt.Errorf("%s has had its turn of round %d: press Up to go back to the line "+
		"that played it, or give the order for a later round", r.Unit(unit).Name, round)
}

// aimFlags are the aims that stand, each side's before those of its units.
func (g *Game) aimFlags(f *fight.Fight) (flags []Aim) {
	add := func(giver resolve.Name, aim fight.Aim) {
		if aim.Kind != fight.AtAny {
			flags = append(flags, Aim{Giver: giver, Foe: foeLabel(f, aim)})
		}
	}
	for side, force := range f.Forces {
		add(f.Sides[side].Name, force.Aim)
		for i, unit := range force.Units {
			add(g.Names.labelBesideSides(f, fight.Place{Side: side, Unit: i}), unit.Aim)
		}
	}
	return flags
}

func foeLabel(f *fight.Fight, aim fight.Aim) resolve.Name {
	if aim.Kind == fight.AtNone {
		return noFoe
	}
	name := label(f, aim.Target)
	if term := text.Term(string(name)); term == anyFoe || term == noFoe {
		return fullLabel(f, aim.Target)
	}
	return name
}

func (g *Game) holdFlags(f *fight.Fight) (flags []Holder) {
	for side, force := range f.Forces {
		if force.Holds {
			flags = append(flags, Holder(f.Sides[side].Name))
		}
	}
	for _, at := range f.Places() {
		if f.Unit(at).HoldsIn == f.Number {
			flags = append(flags, Holder(g.Names.labelBesideSides(f, at)))
		}
	}
	return flags
}

// modFlags has the sides' modifiers without those of rounds that are past, and then the units'.
func (g *Game) modFlags(f *fight.Fight) []scenario.Mod {
	isPast := func(mod scenario.Mod) bool { return mod.Round != 0 && mod.Round < f.Number }
	flags := slices.DeleteFunc(slices.Clone(g.sideMods), isPast)
	for _, at := range f.Places() {
		for _, mod := range f.Unit(at).Mods {
			unit := g.Names.labelBesideSides(f, at)
			flags = append(flags, scenario.Mod{Side: unit, Value: mod.Value, Round: mod.Round})
		}
	}
	return flags
}
