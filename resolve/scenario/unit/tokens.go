package unit

import (
	"cmp"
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
	line int
	kind tokenKind
	stat stat // that it names, if any

	depth      int  // how many brackets it stands inside; a bracket does not stand inside its own pair
	spaced     bool // a space or a line break comes before it
	startsLine bool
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

func (ts tokens) countDice() (count int) {
	for _, t := range ts {
		if t.kind == dice {
			count++
		}
	}
	return count
}

// skip gives the index of the first token from i on that has none of the keys.
func (ts tokens) skip(i int, keys ...string) int {
	for ts.at(i).is(keys...) {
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

// scan cuts plain text into tokens.
func scan(lines []flatLine) tokens {
	var ts tokens
	for _, line := range lines {
		next := token{line: line.number, spaced: true, startsLine: true}
		for rest := line.text; rest != ""; {
			if rest[0] == ' ' {
				next.spaced, rest = true, rest[1:]
				continue
			}
			var used int
			next.text, next.kind, used = cutToken(rest)
			rest = rest[used:]
			endsAbbreviation := next.text == "." && ts.at(len(ts)-1).is("imp", "impr", "min", "vs")
			if next.kind == none || endsAbbreviation {
				continue
			}
			next.key = next.text
			if next.kind == word || next.kind == dice {
				next.key = text.English(strings.ToLower(next.text))
			}
			next.stat = ""
			if next.kind == word {
				next.stat = cmp.Or(abbreviations[next.key], statNamed(next.key))
			}
			ts = append(ts, next)
			next.spaced, next.startsLine = false, next.is(bullet) // an item begins a line of its own
		}
	}
	return ts.joinSums()
}

// cutToken reads the first token of some text. A quotation mark has no kind, and is dropped.
func cutToken(rest string) (written string, kind tokenKind, used int) {
	count := digitsAt(rest, 0)
	letters := lettersAt(rest, count)
	end := digitsAt(rest, letters)
	switch {
	case end == 0:
		first, size := utf8.DecodeRuneInString(rest)
		written, kind = signOf(first, rest[:size])
		return written, kind, size
	case lettersAt(rest, end) > end: // such as M1A1
		end = len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return isLetter(r) || text.IsDigit(r) }))
	case end == count:
		return rest[:end], number, end
	case end == letters:
	case slices.Contains([]string{"d", "D", "ק"}, rest[count:letters]):
		return rest[:end], dice, end
	case count == 0 && letters > 1: // AP2
		end = letters
	}
	return rest[:end], word, end
}

// digitsAt gives the index after the digits that begin at i.
func digitsAt(line string, i int) int {
	for i < len(line) && text.IsDigit(rune(line[i])) {
		i++
	}
	return i
}

// lettersAt gives the index after the letters that begin at i.
func lettersAt(line string, i int) int {
	for length, r := range line[i:] {
		if !isLetter(r) {
			return i + length
		}
	}
	return len(line)
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// signOf gives the usual form of a sign. Any strange character is taken for a bullet, as it mostly is in a PDF.
func signOf(r rune, written string) (string, tokenKind) {
	switch r {
	case '"', '“', '”', '″', '!':
		return "", none
	case '[', '{':
		return "(", sign
	case ']', '}':
		return ")", sign
	case '|':
		return ";", sign
	case '—', '×', '‘', '’':
		return written, sign
	}
	if r < utf8.RuneSelf && unicode.IsPrint(r) {
		return written, sign
	}
	if plain := text.PlainSign(r); plain == '-' || plain == '+' {
		return string(plain), sign
	}
	return bullet, sign
}

// joinSums makes one token of each sum of dice.
func (ts tokens) joinSums() tokens {
	var joined tokens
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
	switch first := ts[i]; {
	case first.kind == dice && ts.isSpread(i):
		return i + 5
	case first.kind == dice || first.isStrength():
	case first.is("1") && ts.at(i+1).is("-") && ts.at(i+2).kind == dice && ts.at(i + 2).key[0] == '3':
		end += 2 // 1-3d6
	default:
		return end
	}
	for ts.continuesSum(end) {
		end += 2
	}
	return end
}

// isSpread finds a shotgun's 3d6/2d6/1d6.
func (ts tokens) isSpread(i int) bool {
	begins := func(at int, count byte) bool { return ts.at(at).kind == dice && ts.at(at).key[0] == count }
	return begins(i, '3') && ts.at(i+1).is("/") && begins(i+2, '2') && ts.at(i+3).is("/") && ts.at(i+4).kind == dice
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
	isBonus := after.is("parry", "armor", "reach", "ap") && ts.at(ts.skip(i+3, ":")).kind != number
	isProse := after.isLowerCaseWord() && !after.is("damage")
	return !operator.spaced || !isBonus && !isProse
}

// strengthFirst spells a sum as a unit line has it: d6+Str becomes Str+d6.
func strengthFirst(sum tokens) string {
	var terms []string
	for _, t := range sum {
		if !t.isStrength() {
			terms = append(terms, t.key)
		} else if len(terms) > 0 && terms[len(terms)-1] == "+" {
			terms = terms[:len(terms)-1]
		}
	}
	spelling := strings.Join(terms, "")
	switch {
	case !slices.ContainsFunc(sum, token.isStrength):
		return spelling
	case strings.HasPrefix(spelling, "+") || strings.HasPrefix(spelling, "-"):
		return "Str" + spelling
	}
	return "Str+" + spelling
}
