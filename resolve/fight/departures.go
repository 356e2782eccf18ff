package fight

import (
	"cmp"
	"slices"

	"skirmish/resolve"
)

// A Departure takes a side out of the skirmish. An empty How undoes an earlier one.
type Departure struct {
	Side  int
	How   resolve.Ending
	Round int // the last round in which a unit arrives for it; 0 for the current round
}

// Depart records departures in their order, once the losses are recorded. A
// side is beaten just as long as it has nobody in the fight, listed or not.
func (f *Fight) Depart(departures ...Departure) {
	for _, d := range departures {
		f.depart(d)
	}
	for _, d := range departures {
		if f.Sides[d.Side].Gone != "" {
			f.LastGone = d.Side
		}
	}
	for side := range f.Sides {
		isOfSide := func(d Departure) bool { return d.Side == side }
		isListed := slices.ContainsFunc(departures, isOfSide)
		if !isListed && f.fellInTheRoundBefore(side) {
			for i := range f.Forces[side].Units {
				unit := &f.Forces[side].Units[i]
				unit.Absent = unit.Arrives >= f.Number
			}
		}
		if f.Sides[side].Gone == "" && f.Forces[side].emptied() {
			f.dismiss(side, resolve.Beaten)
		}
	}
}

// fellInTheRoundBefore reports whether the previous round's hits on players, now that
// they are settled, left a side with nobody. Any unit that was due in this round then
// comes too late.
func (f *Fight) fellInTheRoundBefore(side int) bool {
	if f.Number <= 1 || f.InMidFire() {
		return false
	}
	units := f.Forces[side].Units
	wasHit := func(u Unit) bool { return u.WasHit }
	survived := func(u Unit) bool { return u.Arrives < f.Number && (u.InFight() > 0 || u.SawArrivals) }
	return slices.ContainsFunc(units, wasHit) && !slices.ContainsFunc(units, survived)
}

func (f *Fight) depart(d Departure) {
	force := &f.Forces[d.Side]
	lastRound := min(cmp.Or(d.Round, f.Number), f.Number)
	// A beaten side's later units arrived in time only if they have losses to show for it.
	if d.How == resolve.Beaten {
		lastRound = 1
	}
	for i := range force.Units {
		unit := &force.Units[i]
		unit.Absent = unit.Arrives > lastRound && unit.Out == 0
	}
	f.Sides[d.Side].Gone = d.How
	if d.How == resolve.Beaten && f.HasTroops() && !force.emptied() {
		f.Sides[d.Side].Gone = ""
	}
	f.Muster()
}

func (f *Fight) dismiss(side int, how resolve.Ending) {
	f.Sides[side].Gone = how
	f.LastGone = side
}

// Departures are those that bring a fresh fight to this one's. The last to go is last.
func (f *Fight) Departures() (all []Departure) {
	for n := range f.Sides {
		d := Departure{Side: (f.LastGone + 1 + n) % len(f.Sides)}
		d.How = f.Sides[d.Side].Gone
		if d.How == "" {
			continue
		}
		for _, unit := range f.Forces[d.Side].Units {
			if unit.Absent && d.How != resolve.Beaten {
				d.Round = min(cmp.Or(d.Round, unit.Arrives), unit.Arrives-1)
			}
		}
		all = append(all, d)
	}
	return all
}
