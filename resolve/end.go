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
	if r.Last() && r.finished() {
		return &End{Reason: NoDecision}
	}
	return nil
}
