package words

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A Hurt is UNIT=STATE, such as riflemen=3out,1shaken. The zero Hurt is "none",
// which says that nobody was forgotten.
type Hurt struct {
	Unit  resolve.Name
	Marks []fight.Mark
}

func (h *Hurt) UnmarshalText(word []byte) error {
	unit, state, ok := strings.Cut(string(word), "=")
	if !ok && text.Term(unit) == "none" {
		return nil
	}
	h.Unit = resolve.Name(unit)
	if !ok || h.Unit.Key() == "" {
		return fmt.Errorf("%q is not UNIT=STATE, such as riflemen=3out,1shaken or Scout=shaken,1wound", word)
	}
	for item := range strings.SplitSeq(state, ",") {
		mark, err := parseMark(item)
		if err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
		h.Marks = append(h.Marks, mark)
	}
	return nil
}

// parts are in the order in which a word that is cut short finds them.
var parts = []fight.Part{
	fight.PartOut, fight.PartShaken, fight.PartWounds, fight.PartBennies, fight.PartFine,
	fight.PartStands, fight.PartSoaked, fight.PartPending,
}

// parseMark reads "2wounds", "2 wounds", "2w", "+1wound", "-1out", "1soaked", "soak1", "shaken" or "recovers".
func parseMark(item string) (fight.Mark, error) {
	term := text.Term(item)
	isRecovery := func(word string) bool { return term != "" && strings.HasPrefix(word, term) }
	if slices.ContainsFunc([]string{"recovers", "recovered", "recovery", "unshaken"}, isRecovery) {
		return fight.Mark{Part: fight.PartShaken}, nil
	}
	if soak := strings.TrimRight(term, "0123456789"); strings.HasPrefix(soak, "soak") && !strings.HasSuffix(soak, "-") {
		item = term[len(soak):] + strings.TrimRight(soak, ": ")
	}
	mark, word, err := cutCount(item)
	if err != nil {
		return mark, err
	}
	word = strings.NewReplacer("benny", "bennie", "soaks", "soaked").Replace(text.Term(word))
	bare := mark.Unnumbered && !mark.More
	for _, part := range parts {
		fits := bare || part.Counts() && (part != fight.PartSoaked || mark.Count >= 0)
		if word != "" && strings.HasPrefix(string(part), word) && fits {
			mark.Part, mark.Unnumbered = part, mark.Unnumbered && (bare || part != fight.PartSoaked)
			return mark, nil
		}
	}
	const examples = "3out, shaken, recovers, 2wounds, +1wound, -1wound, 1benny, fine, soaked or 1soaked"
	return mark, fmt.Errorf("%q is not a state: write such as %s", item, examples)
}

// cutCount reads the sign and the number of a mark, which Hebrew spells out for one and two.
func cutCount(item string) (mark fight.Mark, rest string, err error) {
	if fewer, ok := strings.CutPrefix(item, "-"); ok && !strings.ContainsAny(fewer, "+-") {
		mark, rest, err = cutCount(fewer)
		return fight.Mark{Count: -mark.Count, More: true}, rest, err
	}
	item, mark.More = strings.CutPrefix(item, "+")
	rest = strings.TrimLeft(item, "0123456789")
	if rest != item {
		err = text.ParseNumber(&mark.Count, item[:len(item)-len(rest)], 0, fight.MaxFighters)
		return mark, rest, err
	}
	fields := strings.Fields(rest)
	for i, field := range fields {
		if n := slices.Index([]string{"one", "two"}, text.Term(field)); n >= 0 {
			mark.Count = n + 1
			return mark, strings.Join(slices.Delete(fields, i, i+1), " "), nil
		}
	}
	mark.Count, mark.Unnumbered = 1, true
	return mark, rest, nil
}

func (h Hurt) String() string { return h.In("en") }

// In spells the state in a language.
func (h Hurt) In(lang string) string {
	if h.Unit == "" {
		return "none"
	}
	items := make([]string, len(h.Marks))
	for i, mark := range h.Marks {
		word := strings.TrimLeft(mark.String(), "+-0123456789")
		items[i] = strings.TrimSuffix(mark.String(), word) + text.Translate(word, lang)
	}
	return string(h.Unit) + "=" + strings.Join(items, ",")
}
