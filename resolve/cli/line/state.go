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

	at int // where it stands among the items of its line
}

func (l *State) UnmarshalText(word []byte) (err error) {
	name, state, ok := strings.Cut(string(word), "=")
	if !ok && text.Term(name) == "none" {
		return nil
	}
	l.Unit = resolve.Name(name)
	if !ok || l.Unit.Key() == "" {
		return fmt.Errorf("%q is not UNIT=STATE, such as riflemen=3out,1shaken or Scout=shaken,1wound", word)
	}
	l.Changes, err = parseState(state)
	if err != nil {
		return fmt.Errorf("%s: %w", word, err)
	}
	return nil
}

func (l State) String() string {
	if l.Unit == "" {
		return "none"
	}
	items := make([]string, len(l.Changes))
	for i, change := range l.Changes {
		items[i] = change.String()
	}
	return string(l.Unit) + "=" + strings.Join(items, ",")
}

func parseState(state string) (changes []fight.Change, _ error) {
	for item := range strings.SplitSeq(state, ",") {
		change, ok := parseChange(item)
		if !ok {
			return nil, fmt.Errorf("%q is not a state: write such as "+
				"3out, shaken, recovers, 2wounds, +1wound, -1wound, 1benny, fine, soaked or 1soaked", item)
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// parseChange reads a sign, a number and a word that may be cut short: "2wounds", "+1w", "-1out" or "shaken".
func parseChange(item string) (c fight.Change, ok bool) {
	item, c.More = strings.CutPrefix(item, "+")
	item, isFewer := strings.CutPrefix(item, "-")
	number, word := cutNumber(item)
	c.Count, c.More, c.Unnumbered = 1, c.More || isFewer, number == ""
	if number != "" && text.ParseNumber(&c.Count, number, 0, fight.MaxFighters) != nil {
		return c, false
	}
	if isFewer {
		c.Count = -c.Count
	}
	isBare := c.Unnumbered && !c.More
	word = strings.NewReplacer("benny", "bennie", "soaks", "soaked").Replace(text.Term(word))
	begins := func(whole string) bool { return word != "" && strings.HasPrefix(whole, word) }

	// In this order, so that "s" is Shaken and "so" a Soak.
	for _, c.Part = range fight.CountedParts() {
		if begins(string(c.Part)) {
			return c, true
		}
	}
	for _, c.Part = range []fight.Part{fight.PartFine, fight.PartStands, fight.PartSoaked, fight.PartPending} {
		if begins(string(c.Part)) && (isBare || c.Part == fight.PartSoaked && !isFewer) {
			c.Unnumbered = isBare
			return c, true
		}
	}
	if slices.ContainsFunc([]string{"recovers", "recovered", "recovery", "unshaken"}, begins) {
		c.Part = fight.PartRecovers
		return c, isBare
	}
	c.Part = fight.Part(word)
	return c, isBare && slices.Contains([]fight.Part{fight.PartIfShaken, fight.PartUnlessRecovered}, c.Part)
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
