package unit

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

var dicePattern = regexp.MustCompile(`(?i)^\d*[dwק](4|6|8|10|12)($|[+-])`)

// isDice reports whether a word begins like d8 or 2d6.
func isDice(word string) bool { return dicePattern.MatchString(word) }

// cutStrength gives what follows "Str" in damage such as Str+d6.
func cutStrength(damage string) (rest string, ok bool) {
	end := strings.IndexAny(damage+"+", "+-")
	return strings.TrimSuffix(damage[end:], "+"), statNamed(damage[:end]) == strength
}

func (t token) isStrength() bool { return t.is("str", "st", "strength") }

// addsToStrength reports whether t is a sum such as Str+d6.
func (t token) addsToStrength() bool { return strings.HasPrefix(t.key, "Str") }

// isOneDie tells d8, 1d8 and d12+2, which may be traits, from 2d6 and d8+d6.
func (t token) isOneDie() bool {
	hasCount := text.HasDigit(t.key[:1]) && !strings.HasPrefix(t.key, "1d")
	return !hasCount && strings.Count(t.key, "d") <= 1
}

// joinSums makes one token of each sum of dice.
func (ts tokens) joinSums() tokens {
	joined := ts[:0]
	for i := 0; i < len(ts); {
		sum, end := ts[i], ts.sumEnd(i)
		if end > i+1 {
			sum.kind = dice
			sum.text = strings.ReplaceAll(ts[i:end].String(), " ", "")
			sum.key = strengthFirst(ts[i:end])
			sum.stat = "" // The Str of Str+d6 is no longer the name of a stat.
		}
		joined = append(joined, sum)
		i = end
	}
	return joined
}

// sumEnd is the index after the sum that begins at i, or else after that token.
func (ts tokens) sumEnd(i int) int {
	end := i + 1
	switch first := ts[i]; {
	case ts.isShotgunByRange(i): // 3d6/2d6/1d6
		return i + 5
	case first.is("1") && ts.at(i+1).is("-") && ts.at(i+2).isDiceFrom("3"): // 1-3d6
		end += 2
	case first.kind != dice && !first.isStrength():
		return end
	}
	for ts.continuesSum(end) {
		end += 2
	}
	return end
}

func (ts tokens) isShotgunByRange(i int) bool {
	if !ts.at(i+1).is("/") || !ts.at(i+3).is("/") {
		return false
	}
	return ts[i].isDiceFrom("3") && ts[i+2].isDiceFrom("2") && ts.at(i+4).kind == dice
}

// isDiceFrom reports whether t is dice that are written with this count first.
func (t token) isDiceFrom(count string) bool {
	return t.kind == dice && strings.HasPrefix(t.key, count)
}

// continuesSum reports whether the sign at i and the term after it belong to the dice before.
func (ts tokens) continuesSum(i int) bool {
	operator, term, after := ts.at(i), ts.at(i+1), ts.at(i+2)
	switch {
	case term.kind == dice, term.isStrength(): // d8 + d6
		return operator.is("+")
	case !operator.is("+", "-"), term.kind != number:
		return false
	case after.is("/") && ts.at(i+3).kind == number: // d6 - 3/6/12
		return false
	case !operator.spaced: // d6+1
		return true
	case after.isLowerCaseWord() && !after.is("damage"): // d6 +1 when charging
		return false
	case after.is("parry", "armor", "reach", "ap", "shooting", "fighting"):
		// The +1 is the die's in "d6 +1 AP 2", but not in "d6 +1 Parry".
		return ts.at(ts.skip(i+3, ":")).isValue()
	}
	return true
}

// isPartOfSum reports whether the term at i is all that could be read of a longer sum.
func (ts tokens) isPartOfSum(i int) bool {
	switch t, before := ts.at(i), ts.at(i-1); {
	case t.isStrength(): // Str+d 6
		return ts.at(i + 1).is("+")
	case t.kind != dice, t.addsToStrength():
		return false
	case before.kind == number && t.isOneDie(): // (2 d6 damage)
		return ts.at(i-2).is("(", ",", ":")
	default: // Stg+d6
		return before.is("+")
	}
}

// strengthFirst spells a sum as a unit line has it: d6+Str becomes Str+d6.
func strengthFirst(sum tokens) string {
	var others strings.Builder
	for i, t := range sum {
		if !t.isStrength() && !sum.at(i+1).isStrength() { // The plus before Str goes with it.
			others.WriteString(t.key)
		}
	}
	switch {
	case sum[0].isStrength():
		return "Str" + others.String()
	case slices.ContainsFunc(sum, token.isStrength):
		return "Str+" + others.String()
	}
	return others.String()
}
