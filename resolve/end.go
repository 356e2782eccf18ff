package resolve

// An Ending is a way for a skirmish to be over.
type Ending string

// The endings. The GM may call GivesUp, Caught and Retreats. A single side is
// gone from a skirmish when it Retreats, is Beaten or has Left.
const (
	Ambush     Ending = "ambush"
	NoDecision Ending = "no-decision"
	GivesUp    Ending = "gives-up"
	Caught     Ending = "caught"
	Retreats   Ending = "retreats"
	Beaten     Ending = "beaten"
	Left       Ending = "left"
)

// An End says how a skirmish ended.
type End struct {
	Reason Ending
	Side   Name // who ambushed, or was the last to go; else empty
}

// Last reports whether no round can follow r.
func (r Round) Last() bool {
	return r.Number >= MaxRounds || r.Rules.Rounds != Open && r.Number >= r.Rules.Rounds
}

func (r *Round) ending() *End {
	if r.End != nil { // such as the GM's call
		return r.End
	}
	for i := range r.Sides {
		if side := &r.Sides[i]; side.Verdict.Ambushes {
			return &End{Ambush, side.Name}
		}
	}
	if r.finished() {
		return r.OutOfRounds()
	}
	return nil
}

// OutOfRounds is the ending of a last round that decides nothing, and nil for any earlier one.
func (r *Round) OutOfRounds() *End {
	if r.Last() {
		return &End{Reason: NoDecision}
	}
	return nil
}

// Present counts the sides that are not gone.
func (r *Round) Present() (sides int) {
	for i := range r.Sides {
		if r.Sides[i].Gone == "" {
			sides++
		}
	}
	return sides
}

// Contested reports whether two enemies are left to fight.
func (r *Round) Contested() bool {
	for a := range r.Sides {
		for b := range a {
			if r.Sides[a].Gone == "" && r.Sides[b].Gone == "" && r.Enemies(a, b) {
				return true
			}
		}
	}
	return false
}

// Holds reports whether a side holds the field: it is there, and no enemy is.
func (r *Round) Holds(side int) bool { return r.Sides[side].Gone == "" && !r.Contested() }

// Decision ends a skirmish that departures have left uncontested, in the name of
// the side that went last. It is nil for any other.
func (r *Round) Decision(lastGone int) *End {
	if r.Contested() || r.Present() == len(r.Sides) {
		return nil
	}
	return &End{r.Sides[lastGone].Gone, r.Sides[lastGone].Name}
}
