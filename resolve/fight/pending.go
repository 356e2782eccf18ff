package fight

import (
	"errors"
	"fmt"
	"slices"
)

// A Blow is one hit on a Wild Card at the table, as the result reported it. It Shakes, and
// counts for nothing until the player has had the chance to Soak it.
type Blow struct {
	Wounds int

	// IfShaken says that its one wound is only for being Shaken already.
	IfShaken bool
	// AfterSpiritRoll says that the player began a turn Shaken just before it, and
	// that the table has not said whether he recovered in that turn.
	AfterSpiritRoll bool
	// AfterArrivals says that it fell after units joined the player's side, in the round that is
	// being played. Any other blow that is pending before the fire is of the round before.
	AfterArrivals bool
	// ThenRecovers says that the player is known to have recovered after it.
	ThenRecovers bool
}

// Blows are the hits that are pending on one player, in the order in which they fell.
type Blows []Blow

// maxBlows keeps a next: line short. Nobody has the Bennies to survive so many.
const maxBlows = 30

// with adds a blow. Past the limit its wounds go to the last one.
func (all Blows) with(blow Blow) Blows {
	all = slices.Clone(all) // Copies of a fight share the old list.
	if len(all) < maxBlows {
		return append(all, blow)
	}
	last := &all[len(all)-1]
	*last = Blow{Wounds: last.Wounds + blow.Wounds}
	return all
}

// Wounds is what the blows do if none is soaked.
func (all Blows) Wounds() (wounds int) {
	for _, blow := range all {
		wounds += blow.Wounds
	}
	return wounds
}

// Wounding lists the blows that wound, each of which takes a Soak of its own.
func (all Blows) Wounding() Blows {
	return slices.DeleteFunc(slices.Clone(all), func(blow Blow) bool { return blow.Wounds == 0 })
}

// inNextRound is the blows as the next round finds them, when all are older than its arrivals.
func (all Blows) inNextRound() Blows {
	all = slices.Clone(all)
	for i := range all {
		all[i].AfterArrivals = false
	}
	return all
}

// InDoubt finds the blow that follows a Spirit roll of which nobody has heard, or gives -1.
func (all Blows) InDoubt() int {
	return slices.IndexFunc(all, func(blow Blow) bool { return blow.AfterSpiritRoll })
}

// IsShaken reports whether a player is Shaken, if every pending hit stands.
func (u *Unit) IsShaken() bool {
	if len(u.Pending) == 0 {
		return u.Shaken > 0
	}
	return !u.Pending[len(u.Pending)-1].ThenRecovers
}

// recoverAfter has a player recover from Shaken once so many of the pending hits have fallen.
func (u *Unit) recoverAfter(blows int) {
	u.Pending = slices.Clone(u.Pending) // Copies of a fight share the old list.
	if blows == 0 {
		u.Shaken = 0
		return
	}
	u.Pending[blows-1].ThenRecovers = true
}

// recoverBeforeDoubt takes the Spirit roll before the blow in doubt for a success.
func (u *Unit) recoverBeforeDoubt() {
	doubtful := u.Pending.InDoubt()
	u.recoverAfter(doubtful)
	blow := &u.Pending[doubtful]
	if blow.IfShaken {
		blow.Wounds = 0
	}
	blow.IfShaken = false
	blow.AfterSpiritRoll = false
}

// Changes carry the blows to the next line. Each blow begins with the word "pending".
func (all Blows) Changes() (changes []Change) {
	word := func(part Part) Change { return Change{Part: part, Count: 1, Unnumbered: true} }
	for _, blow := range all {
		changes = append(changes, word(PartPending), word(PartShaken))
		if blow.Wounds > 0 {
			wounds := min(blow.Wounds, MaxFighters)
			changes = append(changes, Change{Part: PartWounds, Count: wounds, More: true})
		}
		switch {
		case blow.AfterSpiritRoll && blow.IfShaken:
			changes = append(changes, word(PartUnlessRecovered))
		case blow.AfterSpiritRoll:
			changes = append(changes, word(PartAfterSpiritRoll))
		case blow.IfShaken:
			changes = append(changes, word(PartIfShaken))
		}
		if blow.AfterArrivals {
			changes = append(changes, word(PartAfterArrivals))
		}
		if blow.ThenRecovers {
			changes = append(changes, word(PartRecovers))
		}
	}
	return changes
}

// addPending is the inverse of [Blows.Changes]. The first change is "pending".
func (u *Unit) addPending(changes []Change) error {
	var blows Blows
	for _, c := range changes {
		if c.Part == PartPending {
			blows = append(blows, Blow{})
		} else if err := blows[len(blows)-1].describe(c); err != nil {
			return err
		}
	}
	if u.Kind == Extra || changes[len(changes)-1].Part == PartPending {
		return errors.New("only a hit on a Wild Card can be pending, as in pending,shaken,+1wound")
	}
	for _, blow := range blows {
		u.Pending = u.Pending.with(blow)
	}
	return nil
}

// describe takes one of the changes that follow the word "pending".
func (b *Blow) describe(c Change) error {
	switch {
	case c.Part == PartShaken && c.Count == 1: // Every blow Shakes.
	case c.Part == PartWounds && c.More && c.Count >= 0:
		b.Wounds += c.Count
	case c.Part == PartIfShaken:
		b.IfShaken = true
	case c.Part == PartUnlessRecovered:
		b.IfShaken = true
		b.AfterSpiritRoll = true
	case c.Part == PartAfterSpiritRoll:
		b.AfterSpiritRoll = true
	case c.Part == PartAfterArrivals:
		b.AfterArrivals = true
	case c.Part == PartRecovers:
		b.ThenRecovers = true
	default:
		return fmt.Errorf("%q cannot be pending: give it a word of its own", c)
	}
	return nil
}
