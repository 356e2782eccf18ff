package terrain

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
)

// A number is what a line begins with. It is a roll, as in "2 Herons", or a count that belongs to
// the sentence, as in "2 herons fly up."
type number struct {
	low, high  int    // these are the same unless it is a range
	punctuated bool   // more than a space follows it
	rest       string // the line without it
}

func (n number) isRange() bool { return n.low != n.high }

// readsAsCount holds for "2 herons", but not for "2 Herons" or "1-2 herons".
func (n number) readsAsCount() bool { return !n.isRange() && beginsLower(n.rest) }

// numberPattern finds a number at the start of a line. Its groups are the low and the high end,
// and then the punctuation and the rest of the line in one of three forms.
var numberPattern = regexp.MustCompile(`^[(\[]?(\d{1,3})` +
	`(?:(?: ?\p{Pd} ?| to |\.\.)(\d{1,3})|\+)?` + // 1-4, 1 to 4, 1..4 or 4+
	`(?:([.):\]]+ | ?[\p{Pd},;|:=] )(.*)` + // "1. Mud" or "1 - Mud"
	`|([.):\]]+|[–—])(\D.*|$)` + // "1.Mud", but not "1.5 miles"
	`| (.*)|)$`) // "1 Mud", or "1" alone

func numberOf(sentence string) (n number, ok bool) {
	found := numberPattern.FindStringSubmatch(sentence)
	if found == nil {
		return n, false
	}
	n.low, _ = strconv.Atoi(found[1])
	n.high, _ = strconv.Atoi(cmp.Or(found[2], found[1]))
	n.punctuated = found[3]+found[5] != ""
	n.rest = found[4] + found[6] + found[7]
	return n, true
}

var (
	dashAndText  = regexp.MustCompile(`^\d+ \p{Pd} \pL`)         // 1 - Mud
	dashAndCount = regexp.MustCompile(`^(\d+) \p{Pd} (\d+ \pL)`) // 2 - 3 wolves
)

// The faces of the smallest die, and the totals of 2d6.
const (
	facesOfD4   = 4
	totalsOf2d6 = 11
)

// A numbering is what has been learnt of a list's numbers, from its top down to some line.
type numbering struct {
	entries []entry  // those with a roll have lost it, and are marked
	rolls   []number // the numbers that look like rolls
	bare    int      // how many of the rolls have no punctuation
	others  int      // how many numbers do not look like rolls
}

// withoutRolls takes the rolls off the lines of a numbered list, and marks those lines. It asks
// first whether each number looks like a roll, and then whether the list as a whole is numbered.
func withoutRolls(entries []entry) []entry {
	list := numbering{entries: slices.Clone(entries)}
	hasDashes := slices.ContainsFunc(entries, func(e entry) bool {
		return dashAndText.MatchString(e.sentence)
	})
	for i, e := range entries {
		if hasDashes { // Beside "1 - Mud", "2 - 3 wolves" is a roll and a count, and no range.
			e.sentence = dashAndCount.ReplaceAllString(e.sentence, "$1. $2")
		}
		n, ok := numberOf(e.sentence)
		switch {
		case !ok:
		case list.looksLikeRoll(i, n):
			list.takeRoll(i, n)
		default:
			list.others++
		}
	}
	if list.isNumbered() {
		return list.entries
	}
	return entries
}

func (l *numbering) takeRoll(i int, n number) {
	l.entries[i].sentence = n.rest
	l.entries[i].pair = pairOf(n.rest)
	l.entries[i].marked = true
	l.rolls = append(l.rolls, n)
	if !n.punctuated {
		l.bare++
	}
}

// next is the number that would count on from the last roll.
func (l *numbering) next() int {
	if len(l.rolls) == 0 {
		return 1
	}
	return l.rolls[len(l.rolls)-1].high + 1
}

// looksLikeRoll says whether the number of entry i is a roll, if the list is numbered at all.
func (l *numbering) looksLikeRoll(i int, n number) bool {
	skipsAhead := n.low > l.next()
	switch {
	case n.punctuated: // 7. Wolves
		return true
	case cmp.Or(n.low, 100) == l.next(): // "3 wolves" after "2 Mud", or "00 wolves" after "99 Mud"
		return true
	case n.isRange() && !beginsLower(n.rest): // 7-9 Wolves
		return true
	case n.isRange() && skipsAhead && l.bare > 0: // "7-9 wolves" after "1-4 mud"
		return true
	case n.low == 1 && !l.goesOnWithItem(i, n): // "1 Bats" begins a second list.
		return true
	case beginsRun(l.entries[i:], n): // "11 Mud" above 12, 13 and 14
		return true
	case skipsAhead && l.bare >= 2: // "4 Thorns" after "1 Mud" and "2 Fog"
		return l.isSetLikeTheList(i)
	default: // 7 wolves
		return false
	}
}

// goesOnWithItem reports whether entry i reads as more of the item just above it, as
// "1 in 6 chance to sink." does.
func (l *numbering) goesOnWithItem(i int, n number) bool {
	if i == 0 || l.entries[i].afterGap {
		return false
	}
	return l.entries[i-1].marked && beginsLower(n.rest)
}

// isSetLikeTheList reports whether entry i has the indent and the spacing of those above it.
// "10 more are on page 4.", after a blank line, has not.
func (l *numbering) isSetLikeTheList(i int) bool {
	e := l.entries[i]
	return e.indent == l.entries[i-1].indent && e.afterGap == l.entries[1].afterGap
}

// beginsRun reports whether too many lines count on from the first for that to be chance. Four
// are enough, but before a small letter, as in "2 wolves" and "3 bandits", it takes eleven.
func beginsRun(entries []entry, first number) bool {
	length := facesOfD4
	if beginsLower(first.rest) {
		length = totalsOf2d6
	}
	if len(entries) < length {
		return false
	}
	above, _ := numberOf(entries[0].sentence)
	for _, e := range entries[1:length] {
		n, _ := numberOf(e.sentence)
		if n.low != above.high+1 {
			return false
		}
		above = n
	}
	return true
}

// isNumbered says whether the numbers that look like rolls are rolls.
func (l *numbering) isNumbered() bool {
	switch {
	case l.bare < len(l.rolls): // One roll with punctuation, such as "1. Mud", settles it.
		return true
	case l.bare < 2: // "1 bear" alone numbers nothing.
		return false
	case l.bare <= l.others: // Of "3 wolves", "4 bandits", "1 bear" and "2 owls", too few count on.
		return false
	case l.bare >= facesOfD4: // "1 mud", "2 fog", "3 ice" and "4 rain" fill a die.
		return true
	default: // Two or three rolls will do, unless each of them reads as a count.
		return !all(l.rolls, number.readsAsCount)
	}
}
