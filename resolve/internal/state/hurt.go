package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A Hurt is UNIT=STATE, such as riflemen=3out,1shaken. The zero Hurt is "none",
// which says that nobody was forgotten.
type Hurt struct {
	unit  resolve.Name
	marks []mark
}

// A mark sets one part of a unit's condition.
type mark struct {
	part  part
	count int  // or unnumbered
	more  bool // the count is added to what there is
}

type part string

const (
	out     part = "out"
	shaken  part = "shaken"
	wounds  part = "wounds"
	bennies part = "bennies"
	fine    part = "fine" // clears all but the Bennies

	unnumbered = -1
)

func (h *Hurt) UnmarshalText(word []byte) error {
	unit, state, ok := strings.Cut(string(word), "=")
	if !ok && text.Term(unit) == "none" {
		return nil
	}
	if h.unit = resolve.Name(unit); !ok || h.unit.Key() == "" {
		return fmt.Errorf("%q is not UNIT=STATE, such as riflemen=3out,1shaken or Scout=shaken,1wound", word)
	}
	for item := range strings.SplitSeq(state, ",") {
		m, err := parseMark(item)
		if err != nil {
			return fmt.Errorf("%s: %w", word, err)
		}
		h.marks = append(h.marks, m)
	}
	return nil
}

// parseMark reads "2wounds", "2 wounds", "2w", "+1wound" or "shaken".
func parseMark(item string) (mark, error) {
	if term := text.Term(item); term == "unshaken" || term == "recovered" {
		return mark{part: shaken}, nil
	}
	m := mark{count: unnumbered}
	item, m.more = strings.CutPrefix(item, "+")
	rest := strings.TrimLeft(item, "0123456789")
	if rest != item {
		if err := text.ParseNumber(&m.count, item[:len(item)-len(rest)], 0, fight.MaxFighters); err != nil {
			return m, err
		}
	}
	var words []string
	for word := range strings.FieldsSeq(rest) { // Hebrew spells out one and two
		if n := slices.Index([]string{"one", "two"}, text.Term(word)); n >= 0 && m.count == unnumbered {
			m.count = n + 1
		} else {
			words = append(words, word)
		}
	}
	word := strings.Replace(text.Term(strings.Join(words, " ")), "benny", "bennie", 1)
	for _, m.part = range []part{out, shaken, wounds, bennies, fine} {
		if word != "" && strings.HasPrefix(string(m.part), word) && (m.part != fine || m.count == unnumbered && !m.more) {
			return m, nil
		}
	}
	return m, fmt.Errorf("%q is not a state: write such as 3out, shaken, 0shaken, 2wounds, +1wound, 1benny or fine", item)
}

func (h Hurt) String() string {
	if h.unit == "" {
		return "none"
	}
	items := make([]string, len(h.marks))
	for i, m := range h.marks {
		items[i] = m.String()
	}
	return string(h.unit) + "=" + strings.Join(items, ",")
}

func (m mark) String() string {
	switch {
	case m.more:
		return "+" + mark{part: m.part, count: m.count}.String()
	case m.count == unnumbered:
		return string(m.part)
	case m.count == 1 && m.part == wounds:
		return "1wound"
	case m.count == 1 && m.part == bennies:
		return "1benny"
	}
	return strconv.Itoa(m.count) + string(m.part)
}

// applyTo gives the unit with these marks on it.
func (h Hurt) applyTo(u fight.Unit) (fight.Unit, error) {
	for _, m := range h.marks {
		if m.more {
			m = mark{part: m.part, count: max(m.count, -m.count) + map[part]int{out: u.Out, shaken: u.Shaken, wounds: u.Wounds, bennies: u.Bennies}[m.part]}
			if m.part == wounds { // one hit can do more than it takes to put a Wild Card out
				m.count = min(m.count, fight.FatalWounds)
			}
		}
		if err := m.check(u); err != nil {
			return u, err
		}
		count := max(m.count, -m.count) // unnumbered is one
		switch m.part {
		case fine:
			u.Condition = fight.Condition{Bennies: u.Bennies}
		case out:
			if u.Out = count; count == 0 {
				u.Wounds = min(u.Wounds, fight.FatalWounds-1)
			}
		case shaken:
			u.Shaken = count
		case wounds:
			if count == fight.FatalWounds || u.Wounds == fight.FatalWounds { // being out follows the last wound
				u.Out = count / fight.FatalWounds
			}
			u.Wounds = count
		case bennies:
			u.Bennies = count
		}
	}
	// Those who were Shaken may be the ones who are now out.
	if u.Count == 1 || !slices.ContainsFunc(h.marks, func(m mark) bool { return m.part == shaken }) {
		u.Shaken = min(u.Shaken, u.InFight())
	}
	if u.Shaken > u.InFight() {
		return u, fmt.Errorf("%d out and %d Shaken are more than the %d of %s", u.Out, u.Shaken, u.Count, u.Name)
	}
	return u, nil
}

func (m mark) check(u fight.Unit) error {
	most := map[part]int{out: u.Count, shaken: u.Count, wounds: fight.FatalWounds, bennies: fight.MaxBennies}[m.part]
	switch {
	case m.part == fine:
	case u.Kind == fight.Extra && (m.part == wounds || m.part == bennies) && m.count != 0:
		return fmt.Errorf("an Extra has no %s, and one wound puts it out: write %s=1out", m.part, u.Name)
	case m.count == unnumbered && (u.Count > 1 || m.part == bennies):
		return fmt.Errorf("%q needs a number here, as in %s=%s", m.part, u.Name, mark{part: m.part, count: 1})
	case m.count > most:
		return fmt.Errorf("%q is more than %s can have: %d at most", m, u.Name, most)
	}
	return nil
}

// hurtOf is the --hurt that brings a fresh unit to this one's condition.
// It is not ok for a unit that is still fresh.
func hurtOf(name resolve.Name, u fight.Unit) (h Hurt, ok bool) {
	h.unit = name
	for _, m := range []mark{{part: out, count: u.Out}, {part: shaken, count: u.Shaken}, {part: wounds, count: u.Wounds}} {
		if m.count > 0 && u.Count == 1 && m.part != wounds {
			m.count = unnumbered
		}
		if m.count != 0 {
			h.marks = append(h.marks, m)
		}
	}
	if u.Bennies != u.StartingBennies {
		h.marks = append(h.marks, mark{part: bennies, count: u.Bennies})
	}
	return h, len(h.marks) > 0
}
