package scenario

import (
	"sync"

	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// An Ahead is a scenario that is loaded in the background, in case it is wanted.
// The zero Ahead has none.
type Ahead struct {
	source  Source
	edition *roll.Edition
	load    func() (File, error)
}

// LoadAhead begins to load the scenario, unless it is such as a pipe, which reading would use up.
func (s Source) LoadAhead(edition *roll.Edition) Ahead {
	if text.IsPath(string(s)) && !text.IsRegular(string(s)) {
		return Ahead{}
	}
	load := sync.OnceValues(func() (File, error) { return s.Load(edition) })
	go load()
	return Ahead{s, edition, load}
}

// Load is [Source.Load], which is under way or done if it is the one that was begun.
func (a Ahead) Load(s Source, edition *roll.Edition) (File, error) {
	sameEdition := edition == a.edition || edition != nil && a.edition != nil && *edition == *a.edition
	if a.load == nil || s != a.source || !sameEdition {
		return s.Load(edition)
	}
	return a.load()
}
