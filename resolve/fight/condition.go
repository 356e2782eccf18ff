package fight

// A Condition is what the fight has done to a unit. It counts fighters, and
// never says which, so that a next: line can carry all of it.
type Condition struct {
	Out, Shaken     int
	Wounds, Bennies int       // of a Wild Card, or the pooled wounds of Resilient Extras; the Bennies left
	Aftermath       Aftermath // of Extras, once the skirmish is over
	Absent          bool      // it has not arrived, and counts for nothing

	// Of a player at the table.
	Pending Blow // this command's hits, which count for nothing until the next line has answered them
	WasHit  bool // this command's line had such hits pending
	Stood   Blow // and these they were, if nothing of them was soaked
}
