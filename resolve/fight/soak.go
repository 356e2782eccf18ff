package fight

import (
	"fmt"
	"slices"

	"skirmish/resolve"
	"skirmish/roll"
)

// A settlement is all that the table has said of one player's pending hits. It is worked
// out only after the last word, so that nobody is put out by wounds that a later word takes back.
type settlement struct {
	isAnswered bool     // whether something was said that needs the hits to have landed
	recovered  bool     // whether the Spirit roll before a hit in doubt was a success
	soaks      []Change // the answers about Soak
	soakWord   int      // the index of the line's word that gave the last of those
	named      *int     // the player's wounds in all, if the GM named them in place of the hits'
	healed     int      // the wounds that the GM took off, as in -1wound
	isCounted  bool     // whether the GM has named the Bennies that are left
	after      []Change // what else follows once the hits have landed, such as a recovery
}

// add takes one change from the line's word with that index.
func (s *settlement) add(u *Unit, c Change, word int, edition roll.Edition) error {
	if row := c.Part.row(); row != nil && !row.isOfHits {
		s.isCounted = s.isCounted || c.Part == PartBennies && !c.More
		return u.apply(c, edition)
	}
	if c.Part == PartRecovers && u.Pending.InDoubt() >= 0 {
		s.recovered = true
		return nil
	}
	s.isAnswered = true
	if c.IsAboutSoak() {
		return s.addSoak(u, c, word)
	}
	trial := *u // This refuses what no player can be, such as 2shaken.
	if err := trial.apply(c, edition); err != nil {
		return err
	}
	switch {
	case c.Part == PartFine:
		s.nameWounds(u, Change{Part: PartWounds})
		s.after = append(s.after, Change{Part: PartOut}, Change{Part: PartShaken})
		u.clearHarm(func(row partRow) bool { return !row.isOfHits })
	case c.Part == PartWounds && c.Count < 0:
		s.healed -= c.Count
	case c.Part == PartWounds && c.More && s.named == nil && len(s.soaks) > 0: // It is on top of what is left.
		s.after = append(s.after, c)
	case c.Part == PartWounds && c.More && s.named == nil && u.Pending.Wounds() > 0:
		inPlace := u.Wounds + c.Count
		most := u.mostWounds(edition)
		return &UnclearWoundsError{u.Name, min(inPlace, most), min(inPlace+u.Pending.Wounds(), most)}
	case c.Part == PartWounds:
		s.nameWounds(u, c)
	default:
		s.after = append(s.after, c)
	}
	return nil
}

// addSoak adds an answer about Soak. With several hits that wound, one word
// answers them all, and so replaces the answers of any earlier word.
func (s *settlement) addSoak(u *Unit, c Change, word int) error {
	hasSeveralHits := len(u.Pending.Wounding()) > 1
	isSameWord := len(s.soaks) > 0 && word == s.soakWord
	switch {
	case isSameWord && !hasSeveralHits && (c.Unnumbered || s.soaks[len(s.soaks)-1].Unnumbered): // Only numbers add up.
		return &SoakCountError{u.Name, 1}
	case hasSeveralHits && !isSameWord:
		s.soaks = nil
	}
	s.soaks = append(s.soaks, c)
	s.soakWord = word
	return nil
}

// nameWounds puts the GM's own number in the place of the hits' wounds, and of any Soak of them.
func (s *settlement) nameWounds(u *Unit, c Change) {
	total := c.Count
	switch {
	case !c.More:
		s.healed = 0
	case s.named != nil:
		total += *s.named
	default:
		total += u.Wounds
	}
	s.named = &total
	s.soaks = nil
}

// A SoakCountError says that a word has too few or too many answers for a player's hits.
type SoakCountError struct {
	Player resolve.Name
	Hits   int // that wound
}

func (e *SoakCountError) Error() string {
	if e.Hits == 1 {
		return fmt.Sprintf("at most one hit wounds %s, and no other takes a Soak: give one answer", e.Player)
	}
	return fmt.Sprintf("%d hits wound %s, and a Benny Soaks one: answer each, in their order",
		e.Hits, e.Player)
}

// An UnclearWoundsError says that wounds were added to someone whose hits are not answered.
type UnclearWoundsError struct {
	Unit           resolve.Name
	InPlace, OnTop int // the wounds in all, if they are meant in the place of the hits', or on top
}

func (e *UnclearWoundsError) Error() string {
	return fmt.Sprintf("a hit on %s is pending, so give the wounds in all: "+
		"%d if these take the place of the hit's, or %d if they come on top", e.Unit, e.InPlace, e.OnTop)
}

// settle works the hits out one by one, and records what is left of them. They stay
// pending if the table has given only a Spirit roll, and there are still wounds to Soak.
func (s *settlement) settle(u *Unit, edition roll.Edition) error {
	soaks, err := s.soakOfEach(u)
	if err != nil {
		return err
	}
	if s.recovered {
		u.recoverBeforeDoubt()
	}
	isOpen := !s.recovered || u.Pending.Wounds() > 0
	if isOpen && !s.isAnswered {
		return nil
	}

	wounds := u.Wounds
	if s.named != nil {
		wounds = s.landNamedWounds(u)
	} else {
		u.Landed = make([]int, len(u.Pending))
		for i, blow := range u.Pending {
			u.Landed[i] = u.land(blow, soaks[i])
			wounds += u.Landed[i]
		}
	}
	u.SawArrivals = u.outlivesEarlierBlows(edition)
	if s.leavesAllAsReported(soaks) {
		u.Stood = len(u.Pending)
	}
	if !s.isCounted {
		u.Bennies = max(u.Bennies-s.benniesSpent(u), 0)
	}
	u.WasHit = true
	u.Pending = nil
	u.setWounds(max(wounds-s.healed, 0), edition)
	for _, c := range s.after {
		// Only +1out or +1shaken can fail by now, for a player who is that already.
		_ = u.apply(c, edition)
	}
	u.Shaken = min(u.Shaken, u.InFight())
	return nil
}

// benniesSpent counts the hits whose final answer is a Soak, even one that has failed.
func (s *settlement) benniesSpent(u *Unit) (spent int) {
	final := s.soaks
	if len(u.Pending.Wounding()) <= 1 && len(final) > 0 { // They are all about one hit.
		final = final[len(final)-1:]
	}
	for _, answer := range final {
		if answer.Part == PartSoaked {
			spent++
		}
	}
	return spent
}

// outlivesEarlierBlows reports whether a unit whose blows are landing has
// any after this round's arrivals, and can bear those before them.
func (u *Unit) outlivesEarlierBlows(edition roll.Edition) bool {
	wounds := u.Wounds
	for i, blow := range u.Pending {
		switch {
		case blow.AfterArrivals:
			return wounds <= u.bearableWounds(edition)
		case u.Landed != nil:
			wounds += u.Landed[i]
		default: // The GM has named the wounds in all, so only the report can tell.
			wounds += blow.Wounds
		}
	}
	return false
}

func (s *settlement) leavesAllAsReported(soaks []soak) bool {
	if s.named != nil || s.recovered {
		return false
	}
	return !slices.ContainsFunc(soaks, func(one soak) bool { return one != soak{} })
}

// soakOfEach shares the answers out among the hits, as those were reported.
func (s *settlement) soakOfEach(u *Unit) ([]soak, error) {
	each := make([]soak, len(u.Pending))
	wounding := len(u.Pending.Wounding())
	if wounding <= 1 {
		for i, blow := range u.Pending {
			if blow.Wounds > 0 || wounding == 0 {
				each[i] = soakOf(s.soaks...)
			}
		}
		return each, nil
	}

	isLoneStands := len(s.soaks) == 1 && s.soaks[0].Part == PartStands
	if len(s.soaks) == 0 || isLoneStands {
		return each, nil
	}
	if len(s.soaks) != wounding {
		return nil, &SoakCountError{u.Name, wounding}
	}
	s.named = nil // These answers came later, and are about the hits themselves.
	answers := s.soaks
	for i, blow := range u.Pending {
		if blow.Wounds > 0 {
			each[i] = soakOf(answers[0])
			answers = answers[1:]
		}
	}
	return each, nil
}

// landNamedWounds takes the wounds that the GM has named for one hit, and gives the
// player's wounds in all.
func (s *settlement) landNamedWounds(u *Unit) int {
	if *s.named <= u.Wounds {
		return *s.named
	}
	blow := Blow{Wounds: *s.named - u.Wounds, ThenRecovers: !u.IsShaken()}
	return u.Wounds + u.land(blow, soakOf(s.soaks...))
}

// A soak is what a Benny took off one hit. The zero soak takes nothing.
type soak struct {
	all    bool
	wounds int
}

// soakOf adds up the answers about one hit.
func soakOf(answers ...Change) (sum soak) {
	for _, c := range answers {
		switch {
		case c.Part == PartStands:
			sum = soak{}
		case c.Unnumbered:
			sum.all = true
		default:
			sum.wounds += c.Count
		}
	}
	return sum
}

// cancels reports whether nothing is left of a hit with so many wounds.
func (s soak) cancels(wounds int) bool { return s.all || s.wounds >= max(wounds, 1) }

// land settles whether one blow leaves a player Shaken, and gives the wounds that are left of it.
func (u *Unit) land(blow Blow, soaked soak) (wounds int) {
	wounds = blow.Wounds
	if blow.IfShaken && u.Shaken == 0 {
		wounds = 0
	}
	switch {
	case !soaked.cancels(wounds):
		u.Shaken = 1
		wounds -= soaked.wounds
	case wounds > 0: // A full Soak ends an earlier Shaken too.
		u.Shaken = 0
		wounds = 0
	}
	if blow.ThenRecovers {
		u.Shaken = 0
	}
	return wounds
}

// LetHitsStand records in full every hit that is still pending.
func (f *Fight) LetHitsStand() { f.letHitsStandOn(func(*Unit) bool { return true }) }

func (f *Fight) letHitsStandOn(isOne func(*Unit) bool) {
	for _, at := range f.Places() {
		if u := f.Unit(at); len(u.Pending) > 0 && isOne(u) {
			stands := settlement{isAnswered: true}
			_ = stands.settle(u, f.Rules.Edition) // Only an answer can be at fault.
		}
	}
}
