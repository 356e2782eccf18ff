package terrain

import (
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// add says what an item of a list or a row of a table is, given the role of its heading.
func (r *reader) add(under role, scene resolve.Scene) {
	if saysNothing(scene.Disaster) {
		scene.Disaster = ""
	}
	switch {
	case scene.Text == "" || saysNothing(scene.Text): // No encounter.
		r.passOver(scene.Text + " " + scene.Disaster)
	case !under.isDisasterOrBlock(): // Deep mud.
		r.Obstacles = append(r.Obstacles, scene)
	case scene.Disaster != "": // Only an obstacle can have a disaster.
		r.passOver(scene.Text + " " + scene.Disaster)
	case under == disasterText: // "A boot is lost.", under "Disasters"
		r.disasters = append(r.disasters, scene)
	default: // "Tall reeds.", under "Blocked"
		r.Blocks = append(r.Blocks, scene)
	}
}

var nothingHappens = text.OnDemand(`^(none|n/a|uneventful|כלום|` +
	`(nothing|no (\w+ )?(complication|encounter|event|obstacle|hazard|disaster|effect)s?)` +
	`( happens| occurs| unusual| special| of note| of interest| at all| here| today| this time)*)$`)

// saysNothing reports whether a sentence is only such as "None" or "Nothing happens."
func saysNothing(sentence string) bool {
	return nothingHappens().MatchString(text.Term(strings.Trim(sentence, "().! ")))
}

// dealDisasters gives the disasters that had a list of their own, in turn, to the obstacles that
// have none. In a file with nothing else, such as a list of natural disasters, they are the
// obstacles.
func (r *reader) dealDisasters() {
	if len(r.Obstacles) == 0 {
		r.Obstacles = r.disasters
		return
	}
	dealt := 0
	for i := range r.Obstacles {
		if r.Obstacles[i].Disaster == "" {
			r.Obstacles[i].Disaster = r.disasters.Pick(dealt).Text
			dealt++
		}
	}
	for _, spare := range r.disasters[min(dealt, len(r.disasters)):] {
		r.passOver(spare.Text)
	}
}
