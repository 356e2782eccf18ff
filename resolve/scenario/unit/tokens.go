package unit

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// A token is a word, a number, some dice or a sign.
type token struct {
	text string // as it was written
	key  string // in lower case and in English
	stat stat   // that it names, if any
	line int
	kind tokenKind

	depth      uint8 // how many brackets it stands inside; a bracket does not stand inside its own pair
	spaced     bool  // a space or a line break comes before it
	startsLine bool
	isRead     bool // it is played or listed, or known to be of no account
}

type tokenKind uint8

const (
	none tokenKind = iota // past either end
	word
	number
	dice // such as d8+1, 2d6, Str+d6 or 1-3d6
	sign
)

// tokens are a whole block or a part of one. A pasted line may break anywhere, so a break is only a hint.
type tokens []token

// at is the token at an index, or one of no kind past either end.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (t token) is(keys ...string) bool { return slices.Contains(keys, t.key) }

// isTitled reports whether t is a word that does not begin in lower case.
func (t token) isTitled() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return t.kind == word && !unicode.IsLower(first)
}

func (t token) isLowerCaseWord() bool { return t.kind == word && !t.isTitled() }

func (ts tokens) has(keys ...string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.is(keys...) })
}

func (t token) isValue() bool { return t.kind == number || t.kind == dice }

// standsApart reports whether the token at i begins a line, or follows anything but a word.
func (ts tokens) standsApart(i int) bool { return ts[i].startsLine || ts.at(i-1).kind != word }

// beginsNewLine reports whether a line begins at i with a capital, and not in the middle of a wrapped name.
func (ts tokens) beginsNewLine(i int) bool {
	return ts.at(i).startsLine && ts.at(i).isTitled() && !ts.at(i-1).isTitled()
}

func (ts tokens) markRead() {
	for i := range ts {
		ts[i].isRead = true
	}
}

// skip gives the index of the first token from i on that has none of the keys.
func (ts tokens) skip(i int, keys ...string) int {
	const longest = 8 // or a long run of them would be walked again from each
	for last := i + longest; i < last && ts.at(i).is(keys...); {
		i++
	}
	return i
}

// pastBrackets gives the index after the few words in brackets that begin at i, or else i.
func (ts tokens) pastBrackets(i int) int {
	const longest = 12
	for end := i + 1; ts.at(i).is("(") && end < i+longest; end++ {
		if ts.at(end).is(")") {
			return end + 1
		}
	}
	return i
}

// String is the tokens as they were written, on one line.
func (ts tokens) String() string {
	var written strings.Builder
	for i, t := range ts {
		if i > 0 && t.spaced {
			written.WriteByte(' ')
		}
		written.WriteString(t.text)
	}
	return written.String()
}

// strengthWithDie is the start of "Str(d8)+d6".
var strengthWithDie = regexp.MustCompile(`(?i)\b(str|strength) ?\(d\d+(\+\d)?\) ?\+`)

// scan cuts plain text into tokens.
func scan(lines ...text.Line) tokens {
	var ts tokens
	for _, line := range lines {
		next := token{line: line.Number, spaced: true, startsLine: true}
		for rest := strengthWithDie.ReplaceAllString(line.Text, "$1+"); rest != ""; {
			if rest[0] == ' ' {
				next.spaced, rest = true, rest[1:]
				continue
			}
			last := ts.at(len(ts) - 1)
			next.text, next.kind, rest = cutToken(rest, last.kind == number && !next.spaced)
			endsAbbreviation := next.text == "." && last.is("imp", "impr", "min", "vs")
			if next.kind == none || endsAbbreviation {
				continue
			}
			t := next
			if t.kind == word && last.kind == word && isOneTerm(last.text+" "+t.text) {
				t, ts = last, ts[:len(ts)-1]
				t.text += " " + next.text
			}
			t.key = text.English(strings.ToLower(t.text))
			if t.key == "r" && strings.HasPrefix(rest, ":") { // as in "R: 10/20/40"
				t.key = "range"
			}
			if t.kind == word {
				t.stat = cmp.Or(abbreviations[t.key], statNamed(t.key))
			}
			ts = append(ts, t)
			next.spaced, next.startsLine = false, t.is(bullet) // an item begins a line of its own
		}
	}
	ts = ts.joinSums()
	ts.countBrackets()
	return ts
}

// isOneTerm holds for two words that make one token.
func isOneTerm(pair string) bool {
	pair = strings.ToLower(pair)
	return labels[pair] != unlabelled || text.English(pair) != pair ||
		slices.Contains([]string{"wild card", "weird science", "heavy weapon", "no recoil"}, pair)
}

// countBrackets gives each token its depth. A bracket that does not close soon after a
// bullet, or at all before a label, was a slip.
func (ts tokens) countBrackets() {
	var depth uint8
	for i, t := range ts {
		isAloneOnLine := t.startsLine && ts.at(i+1).startsLine
		if depth > 0 && (t.is(")") || t.is(bullet) && !ts.closesSoon(i)) {
			depth--
		} else if t.is(mainLabels...) && (ts.at(i+1).is(":") || isAloneOnLine) {
			depth = 0
		}
		ts[i].depth = depth
		if t.is("(") {
			depth = min(depth+1, 9)
		}
	}
}

// closesSoon reports whether the next bracket is near, and is a closing one.
func (ts tokens) closesSoon(i int) bool {
	soon := ts[i:min(i+30, len(ts))]
	return soon.at(slices.IndexFunc(soon, func(t token) bool { return t.is("(", ")") })).is(")")
}

var (
	lettersAndDigits = regexp.MustCompile(`^[\pL\pM0-9]*`)
	someDice         = regexp.MustCompile(`^\d*[dDwWק]\d+$`)
)

// cutToken reads the first token of some text. A quotation mark has no kind, and is dropped.
func cutToken(rest string, touchesNumber bool) (written string, kind tokenKind, after string) {
	run := lettersAndDigits.FindString(rest)
	name := strings.TrimRightFunc(run, text.IsDigit)
	switch {
	case run == "":
		first, size := utf8.DecodeRuneInString(rest)
		written, kind = signOf(first, touchesNumber)
		return written, kind, rest[size:]
	case name == "":
		return run, number, rest[len(run):]
	case someDice.MatchString(run):
		return run, dice, rest[len(run):]
	case len(name) > 1 && !text.HasDigit(name): // AP2 is a word and a number, but M1 and M1A1 are names
		return name, word, rest[len(name):]
	}
	return run, word, rest[len(run):]
}

// measures are the signs that end a number, as in 4′, 90° and 2½.
const measures = "'’′°%½¼¾²"

// signOf gives the usual form of a sign. Any strange character is taken for a bullet, as it mostly is in a PDF.
func signOf(r rune, touchesNumber bool) (string, tokenKind) {
	switch r {
	case '"', '“', '”', '″', '!':
		return "", none
	case '[', '{':
		return "(", sign
	case ']', '}':
		return ")", sign
	case '|':
		return ";", sign
	}
	isUsual := r < utf8.RuneSelf && unicode.IsPrint(r) || strings.ContainsRune("—×‘’", r)
	if isUsual || touchesNumber && strings.ContainsRune(measures, r) {
		return string(r), sign
	}
	if plain := text.PlainSign(r); plain == '-' || plain == '+' {
		return string(plain), sign
	}
	return bullet, sign
}

// joinSums makes one token of each sum of dice.
func (ts tokens) joinSums() tokens {
	joined := ts[:0]
	for i := 0; i < len(ts); {
		sum, end := ts[i], ts.sumEnd(i)
		if end > i+1 {
			sum.stat = "" // the Str of Str+d6 is no longer the name of a stat
			sum.kind, sum.text = dice, strings.ReplaceAll(ts[i:end].String(), " ", "")
			sum.key = strengthFirst(ts[i:end])
		}
		joined, i = append(joined, sum), end
	}
	return joined
}

func (t token) isStrength() bool { return t.is("str", "st", "strength") }

// sumEnd is the index after the sum that begins at i, or else after that token.
func (ts tokens) sumEnd(i int) int {
	end := i + 1
	areDice := func(at int, count string) bool { return ts.at(at).kind == dice && strings.HasPrefix(ts[at].key, count) }
	switch first := ts[i]; {
	case areDice(i, "3") && ts.at(i+1).is("/") && areDice(i+2, "2") && ts.at(i+3).is("/") && ts.at(i+4).kind == dice:
		return i + 5 // a shotgun's 3d6/2d6/1d6
	case first.is("1") && ts.at(i+1).is("-") && areDice(i+2, "3"):
		end += 2 // or its 1-3d6
	case first.kind != dice && !first.isStrength():
		return end
	}
	for ts.continuesSum(end) {
		end += 2
	}
	return end
}

// continuesSum tells the +1 of "d6 +1, AP 2" from that of "d6 +1 Parry" or "d6 - 3/6/12".
func (ts tokens) continuesSum(i int) bool {
	operator, term, after := ts.at(i), ts.at(i+1), ts.at(i+2)
	if term.kind == dice || term.isStrength() {
		return operator.is("+")
	}
	if !operator.is("+", "-") || term.kind != number || after.is("/") && ts.at(i+3).kind == number {
		return false
	}
	isBonus := after.is("parry", "armor", "reach", "ap", "shooting", "fighting") && !ts.at(ts.skip(i+3, ":")).isValue()
	isProse := after.isLowerCaseWord() && !after.is("damage")
	return !operator.spaced || !isBonus && !isProse
}

// strengthFirst spells a sum as a unit line has it: d6+Str becomes Str+d6.
func strengthFirst(sum tokens) string {
	var others strings.Builder
	for i, t := range sum {
		if !t.isStrength() && !sum.at(i+1).isStrength() { // Str leaves its place with the plus before it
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
