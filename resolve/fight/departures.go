package fight

import "skirmish/resolve"

// A Departure takes a side out of the skirmish. An empty How undoes an earlier one.
type Departure struct {
	Side int
	How  resolve.Ending
}

// Depart records departures in their order, once the losses are recorded. A
// side is beaten just as long as it has nobody in the fight, listed or not.
func (f *Fight) Depart(departures ...Departure) {
	var order []int
	for _, d := range departures {
		if d.How == resolve.Beaten && f.HasTroops() && !f.Forces[d.Side].emptied() {
			d.How = ""
		}
		f.Sides[d.Side].Gone = d.How
		order = append(order, d.Side)
	}
	for _, side := range order {
		if f.Sides[side].Gone != "" {
			f.LastGone = side
		}
	}
	for side := range f.Sides {
		if f.Sides[side].Gone == "" && f.Forces[side].emptied() {
			f.dismiss(side, resolve.Beaten)
		}
	}
}

func (f *Fight) dismiss(side int, how resolve.Ending) { f.Sides[side].Gone, f.LastGone = how, side }

// Departures are those that bring a fresh fight to this one's. The last to go is last.
func (f *Fight) Departures() (all []Departure) {
	for n := range f.Sides {
		side := (f.LastGone + 1 + n) % len(f.Sides)
		if how := f.Sides[side].Gone; how != "" {
			all = append(all, Departure{Side: side, How: how})
		}
	}
	return all
}
