package line

import (
	"skirmish/cards"
	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/scenario"
)

// Typed is a command line as Kong has parsed it.
type Typed struct {
	Command Command
	Words   []Word
	Flags   Flags
	Line    argv.CommandLine // the same line, for the order of its words

	// These hold for this command alone, and are not written into the next.
	End      *End       // the ending that the GM calls
	Without  cards.Hand // the cards that are left out of the deal
	Hits     []Hit      // the harm that the GM decides
	Says     bool       // whether the line has a --say
	Lang     string     // the language of built-in terrains and names
	PlaysOut bool       // whether it has --to-end, or asks for the odds

	// OnlyRecords keeps a line from playing, even if it has all that it needs.
	OnlyRecords bool
}

// An input is all that a reading starts from. No step changes it.
//
// Kong keeps each flag's values in a list of their own, and so loses their order on
// the line. Here each value whose order matters has its place again.
type input struct {
	typed    Typed
	file     scenario.Scenario // as it was loaded
	scenario scenario.Scenario // with the line's settings
	names    Glossary

	places []place // one for each item of the line
	words  []argument
	troops []given[Troop]
	counts []given[Count]
	mods   []given[scenario.Mod]
	leads  []given[LostLead]
	aims   []given[Aim]
	hurt   []given[State]
	gone   []given[Gone]
	holds  []given[Holder]
	hits   []given[Hit]
}

// A place is where an item stands on its line.
type place struct {
	at      int  // its index
	ofStage bool // whether a stage of a pipe gave it, and not the piped line
	origin  origin
}

// An origin says who put an item on the line. A next: line ends with a mark or a pending hit
// wherever it matters. On a line that has neither, nothing tells the two origins apart.
type origin int

const (
	unknown origin = iota
	carried        // by the next: line
	added          // by the GM, after all that was carried
)

// isAfter reports whether the GM gave one item after another. The flags of a
// pipe's stage were given last, though some stand first so that the piped line wins.
func (p place) isAfter(other place) bool {
	if p.ofStage != other.ofStage {
		return p.ofStage
	}
	return p.at > other.at
}

// A given is the value of a flag, in its place.
type given[T any] struct {
	value T
	place
}

func valuesOf[T any](flags []given[T]) (values []T) {
	for _, flag := range flags {
		values = append(values, flag.value)
	}
	return values
}

func newInput(file scenario.Scenario, typed Typed) *input {
	flags := typed.Flags
	in := &input{
		typed:    typed,
		file:     file,
		scenario: withSettings(file, flags),
		names:    Glossary{Hebrew: file.Hebrew, Lang: typed.Lang},
		places:   placesOf(typed),
	}
	for _, word := range inPlaces(in, "", typed.Words) {
		in.words = append(in.words, argument{Word: word.value, place: word.place})
	}
	in.troops = inPlaces(in, "troops", flags.Troops)
	in.counts = inPlaces(in, "count", flags.Count)
	in.mods = inPlaces(in, "mod", flags.Mod)
	in.leads = inPlaces(in, "lost-lead", flags.LostLead)
	in.aims = inPlaces(in, "aim", flags.Aim)
	in.hurt = inPlaces(in, "hurt", flags.Hurt)
	in.gone = inPlaces(in, "gone", flags.Gone)
	in.holds = inPlaces(in, "hold", flags.Hold)
	in.hits = inPlaces(in, "hit", typed.Hits)
	return in
}

// inPlaces pairs the values of a flag, or for "" the arguments, with their places.
func inPlaces[T any](in *input, flag string, values []T) (all []given[T]) {
	for i, at := range in.typed.Line.Places(flag) {
		all = append(all, given[T]{values[i], in.places[at]})
	}
	return all
}

func placesOf(typed Typed) (places []place) {
	end := endOfCarried(typed)
	for at, item := range typed.Line.Items {
		p := place{at: at, ofStage: item.OfStage}
		switch {
		case end >= 0 && at > end:
			p.origin = added
		case end >= 0 && !item.OfStage:
			p.origin = carried
		}
		places = append(places, p)
	}
	return places
}

// endOfCarried is the index of the last item that a next: line has, or -1 if the line does not show it.
func endOfCarried(typed Typed) int {
	end := -1
	for i, at := range typed.Line.Places("hurt") {
		if typed.Flags.Hurt[i].hasPendingHit() {
			end = at
		}
	}
	for at, item := range typed.Line.Items {
		// Stored lines have their departures right after the pending hits, and may have no mark.
		followsHits := item.Flag == "gone" && end >= 0 && at == end+1 && !typed.Line.Items[end].Is(argv.Mark)
		if at > end && item.Is(argv.Mark) || followsHits {
			end = at
		}
	}
	return end
}

// item is what was typed in a place.
func (in *input) item(p place) argv.Item { return in.typed.Line.Items[p.at] }
