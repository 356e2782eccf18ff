package fight

import (
	"fmt"
	"slices"

	"skirmish/roll"
)

// A StateWord is one word about a unit, such as riflemen=3out,1shaken.
type StateWord struct {
	At       Place
	Changes  []Change
	WasAlone bool // whether the unit has grown from one fighter, so "out" may stand for "1out"
	IsNews   bool // whether the GM has added it to this line
	OfSide   bool // it is for each unit of that side that is in the fight

	YetToJoin int // how many of the unit's fighters a later word of the line brings
}

// Record applies words in their order. Those that follow the pending hits on a player answer
// them, and hits that no word answers stay pending. With an error it says which word is at fault.
func (f *Fight) Record(words ...StateWord) (faulty int, err error) {
	settlements := map[Place]*settlement{}
	for _, at := range f.Places() {
		settlements[at] = &settlement{}
	}
	for i, word := range words {
		for _, at := range f.unitsOf(word) {
			if err := f.Unit(at).record(word, i, settlements[at], f.Rules.Edition); err != nil {
				return i, err
			}
		}
	}
	for _, at := range f.Places() {
		if err := settlements[at].settle(f.Unit(at), f.Rules.Edition); err != nil {
			return settlements[at].soakWord, err
		}
	}
	return 0, nil
}

func (f *Fight) unitsOf(word StateWord) []Place {
	if !word.OfSide {
		return []Place{word.At}
	}
	return slices.DeleteFunc(f.Places(), func(at Place) bool {
		return at.Side != word.At.Side || f.Unit(at).InFight() == 0
	})
}

// record applies the word with that index. What it says of pending hits goes into their settlement.
func (u *Unit) record(word StateWord, index int, hits *settlement, edition roll.Edition) error {
	if u.Absent {
		return fmt.Errorf("%s is not in the fight before round %d", u.Name, u.Arrives)
	}
	changes := word.Changes
	var newHits []Change
	beginsHit := func(c Change) bool { return c.Part == PartPending }
	if i := slices.IndexFunc(changes, beginsHit); i >= 0 {
		changes, newHits = changes[:i], changes[i:]
	}
	wasOut := u.InFight() == 0
	for _, c := range changes {
		if word.WasAlone && c.Part.countsFighters() {
			c.Unnumbered = false
		}
		if word.OfSide {
			c = u.shareOfFatigue(c)
		}
		u.BenniesAreNews = u.BenniesAreNews || word.IsNews && c.Part == PartBennies
		var err error
		if len(u.Pending) > 0 {
			err = hits.add(u, c, index, edition)
		} else {
			err = u.apply(c, edition)
		}
		if err != nil {
			return err
		}
	}

	if word.IsNews && wasOut && u.InFight() == 0 && u.Shaken > 0 {
		return fmt.Errorf("%s is out, and so cannot be Shaken: to undo the fall, begin with 0out", u.Name)
	}

	// Those who were Shaken may be the ones who are now out, unless this word has counted them.
	isShaken := func(c Change) bool { return c.Part == PartShaken }
	countsShaken := slices.ContainsFunc(changes, isShaken)
	if u.Count == 1 || !countsShaken {
		u.Shaken = min(u.Shaken, u.leftBy(word))
	}
	if u.Shaken > u.InFight() {
		return fmt.Errorf("%d out and %d Shaken are more than the %d of %s",
			u.Out, u.Shaken, u.Count, u.Name)
	}
	if newHits == nil {
		return nil
	}
	return u.addPending(newHits)
}

// leftBy counts those whom a word leaves in the fight. Those who join after it count
// only if it has more out than there were, and so must have meant them too.
func (u *Unit) leftBy(word StateWord) int {
	if left := u.InFight() - word.YetToJoin; left >= 0 {
		return left
	}
	return u.InFight()
}

// shareOfFatigue is what a change to a whole side's Fatigue means for one of its units. As in
// a chase, a level that is named lowers nobody, and one that is added puts nobody out.
func (u *Unit) shareOfFatigue(c Change) Change {
	switch {
	case c.More:
		c.Count = min(c.Count, Exhausted-u.Fatigue)
	case c.Count > 0:
		c.Count = max(c.Count, u.Fatigue)
	}
	return c
}
