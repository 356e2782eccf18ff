package terrain

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
)

// rollPrefix finds a number or a range, any punctuation after it, and the rest.
var rollPrefix = regexp.MustCompile(`^[(\[]?(\d{1,3})(?:(?: ?\p{Pd} ?| to |\.\.)(\d{1,3})|\+)?` +
	`(?:([.):\]]+ | ?[\p{Pd},;|:=] )(.*)|([.):\]]+|[–—])(\D.*|$)| (.*)|)$`)

// Where a list has such as "1 - Mud", "2 - 3 wolves" is no range.
var (
	dashAndText  = regexp.MustCompile(`^\d+ \p{Pd} \pL`)
	dashAndCount = regexp.MustCompile(`^(\d+) \p{Pd} (\d+ \pL)`)
)

// A number is what a line begins with: a roll, or a count as in "2 herons".
type number struct {
	low, high  int
	punctuated bool
	rest       string
}

func numberOf(e entry) (n number, ok bool) {
	found := rollPrefix.FindStringSubmatch(e.sentence)
	if found == nil {
		return n, false
	}
	n.low, _ = strconv.Atoi(found[1])
	n.high, _ = strconv.Atoi(cmp.Or(found[2], found[1]))
	n.punctuated, n.rest = found[3]+found[5] != "", found[4]+found[6]+found[7]
	return n, true
}

// leastDie is how many numbers must count on for that to be no chance.
const leastDie = 4

// beginsRun reports whether enough count on from the first. What reads like counts needs as many as 2d6 has.
func beginsRun(entries []entry, likeCounts bool) bool {
	length := leastDie
	if likeCounts {
		length = 11
	}
	for i := 1; i < min(length, len(entries)); i++ {
		above, _ := numberOf(entries[i-1])
		if n, _ := numberOf(entries[i]); n.low != above.high+1 {
			return false
		}
	}
	return len(entries) >= length
}

// withoutNumbers takes off the rolls that number the lines. A number with only a space after it is one if it
// counts on from the line before, as most numbers of the list do. Once two such have, the next may skip.
func withoutNumbers(entries []entry) []entry {
	numbered, next := slices.Clone(entries), 1
	numbers := 0  // lines that begin with one
	bare := 0     // rolls with only a space after them
	counts := 0   // rolls that read like a count too, as in "2 herons fly up."
	sure := false // some roll has punctuation after it
	hasDashes := slices.ContainsFunc(entries, func(e entry) bool { return dashAndText.MatchString(e.sentence) })
	for i, e := range entries {
		if hasDashes {
			e.sentence = dashAndCount.ReplaceAllString(e.sentence, "$1. $2")
		}
		n, ok := numberOf(e)
		if !ok {
			continue
		}
		numbers++
		isLower := beginsLower(n.rest)
		isRange := n.high != n.low && (!isLower || bare > 0 && n.low > next)
		beginsAnew := n.low == 1 && (i == 0 || e.afterGap || !numbered[i-1].marked || !isLower) ||
			beginsRun(entries[i:], isLower)
		skips := bare >= 2 && n.low > next && e.Indent() == entries[i-1].Indent() && e.afterGap == entries[1].afterGap
		countsOn := cmp.Or(n.low, 100) == next // the 00 of a d100 follows 99
		if !n.punctuated && !isRange && !beginsAnew && !countsOn && !skips {
			continue
		}
		numbered[i].sentence, numbered[i].marked, next = n.rest, true, n.high+1
		sure = sure || n.punctuated
		if !n.punctuated {
			bare++
		}
		if n.high == n.low && isLower && (endsSentence(n.rest) || len(entries) >= leastDie) {
			counts++
		}
	}
	if sure || bare >= 2 && 2*bare > numbers && (counts < bare || bare >= leastDie) {
		return numbered
	}
	return entries
}
