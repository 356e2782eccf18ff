package line

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A State is UNIT=STATE, such as riflemen=3out,1shaken. The zero State is "none",
// which says that nobody was forgotten.
type State struct {
	Unit    resolve.Name
	Changes []fight.Change
}

func (s *State) UnmarshalText(word []byte) (err error) {
	name, state, ok := strings.Cut(string(word), "=")
	if !ok && text.Term(name) == "none" {
		return nil
	}
	s.Unit = resolve.Name(name)
	if !ok || s.Unit.Key() == "" {
		return fmt.Errorf("%q is not UNIT=STATE, such as riflemen=3out,1shaken or Scout=shaken,1wound", word)
	}
	s.Changes, err = parseState(state)
	if err != nil {
		return fmt.Errorf("%s: %w", word, err)
	}
	return nil
}

func (s State) String() string {
	if s.isNone() {
		return "none"
	}
	items := make([]string, len(s.Changes))
	for i, change := range s.Changes {
		items[i] = change.String()
	}
	return string(s.Unit) + "=" + strings.Join(items, ",")
}

func (s State) isNone() bool { return s.Unit == "" }

func (s State) hasPendingHit() bool {
	return slices.ContainsFunc(s.Changes, func(c fight.Change) bool { return c.Part == fight.PartPending })
}

// isAllFatigue reports whether changes are of the one kind that a whole side can be given.
func isAllFatigue(changes []fight.Change) bool {
	return !slices.ContainsFunc(changes, func(c fight.Change) bool { return c.Part != fight.PartFatigue })
}

func parseState(state string) (changes []fight.Change, _ error) {
	for item := range strings.SplitSeq(state, ",") {
		change, ok := parseChange(item)
		if !ok {
			return nil, fmt.Errorf("%q is not a state: write such as "+
				"3out, shaken, recovers, 2wounds, +1wound, -1wound, 1benny, fatigued, fine, soaked or 1soaked; "+
				"a penalty to attacks is a --mod, such as --mod chief=-2@4", item)
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// parseChange reads a sign, a number and a word that may be cut short:
// "2wounds", "+1w", "-1out" or "shaken".
func parseChange(item string) (c fight.Change, ok bool) {
	item, isMore := strings.CutPrefix(item, "+")
	item, isFewer := strings.CutPrefix(item, "-")
	number, word := cutNumber(item)
	c = fight.Change{Count: 1, More: isMore || isFewer, Unnumbered: number == ""}
	if number != "" && text.ParseNumber(&c.Count, number, 0, fight.MaxFighters) != nil {
		return c, false
	}
	if isFewer {
		c.Count = -c.Count
	}
	if level, ok := levelOfFatigue(word); ok && c.Unnumbered && !c.More {
		return fight.Change{Part: fight.PartFatigue, Count: level}, true
	}
	for _, part := range partsBeginningWith(word) {
		c.Part = part
		switch {
		case slices.Contains(fight.CountedParts(), part): // It takes any sign and number.
			return c, true
		case part == fight.PartSoaked && !isFewer: // 2soaked, and +soaked for 1soaked
			c.Unnumbered = c.Unnumbered && !c.More
			return c, true
		case c.Unnumbered && !c.More: // The other words stand bare.
			return c, true
		}
	}
	return c, false
}

// levelOfFatigue reads "fatigued" or "exhausted", which may be cut short. A lone "f" is for fine.
func levelOfFatigue(word string) (level int, ok bool) {
	switch word = text.Term(word); {
	case word == "" || word == "f":
		return 0, false
	case strings.HasPrefix("fatigued", word):
		return fight.Fatigued, true
	}
	return fight.Exhausted, strings.HasPrefix("exhausted", word)
}

// partsBeginningWith lists what a word could be short for. The likeliest
// comes first, so that "s" is Shaken, "f" is fine, and "so" is a Soak.
func partsBeginningWith(word string) (parts []fight.Part) {
	word = strings.NewReplacer("benny", "bennie", "soaks", "soaked").Replace(text.Term(word))
	if word == "" {
		return nil
	}
	begins := func(whole string) bool { return strings.HasPrefix(whole, word) }
	fine := []fight.Part{fight.PartFine}
	ofHits := []fight.Part{fight.PartStands, fight.PartSoaked, fight.PartPending}
	for _, part := range slices.Concat(fine, fight.CountedParts(), ofHits) {
		if begins(string(part)) {
			parts = append(parts, part)
		}
	}
	if slices.ContainsFunc([]string{"recovers", "recovered", "recovery", "unshaken"}, begins) {
		parts = append(parts, fight.PartRecovers)
	}
	if whole := fight.Part(word); whole.TellsOfBlow() {
		parts = append(parts, whole) // Only next: lines have these, so they are never cut short.
	}
	return parts
}

// cutNumber parts a state's number from its word. A Soak may have it last, as in
// "soak2", and Hebrew spells out one and two.
func cutNumber(item string) (number, word string) {
	const digits = "0123456789"
	if word := strings.TrimLeft(item, digits); word != item {
		return strings.TrimSuffix(item, word), word
	}
	if word := strings.TrimRight(item, digits); word != item && strings.HasPrefix(text.Term(word), "soak") {
		return item[len(word):], strings.TrimRight(word, ": ")
	}
	fields := strings.Fields(item)
	for i, field := range fields {
		if number, ok := map[string]string{"one": "1", "two": "2"}[text.Term(field)]; ok {
			return number, strings.Join(slices.Delete(fields, i, i+1), " ")
		}
	}
	return "", item
}
