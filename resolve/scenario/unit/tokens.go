package unit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number, some dice or a sign.
type token struct {
	text string // as it was written
	key  string // in lower case and in English
	stat stat   // that it names, if any
	line int
	kind tokenKind

	depth      uint8 // how many pairs of brackets it is inside; a bracket is outside its own pair
	spaced     bool  // A space or a line break comes before it.
	startsLine bool
	inHeading  bool
	fate       fate
}

// A fate is what has become of a token.
type fate uint8

const (
	unread fate = iota // It will be listed as not played.
	aside              // It is listed only to explain a die or a bonus that is not played.
	taken              // It is played, has no bearing, or has been listed.
)

func (t token) isRead() bool { return t.fate == taken }

type tokenKind uint8

const (
	none tokenKind = iota // past either end
	word
	number
	dice // such as d8+1, 2d6, Str+d6 or 1-3d6
	sign
)

// is reports whether the token has any of the keys.
func (t token) is(keys ...string) bool { return slices.Contains(keys, t.key) }

// isTitled reports whether t is a word that does not begin in lower case. All Hebrew words are.
func (t token) isTitled() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return t.kind == word && !unicode.IsLower(first)
}

func (t token) isLowerCaseWord() bool { return t.kind == word && !t.isTitled() }

func (t token) isValue() bool { return t.kind == number || t.kind == dice }

func (t token) isArmor() bool { return t.is("armor", "armour") }

// isSpacedSlash tells the slash that parts two things from the one in "Bite/Claws".
func (t token) isSpacedSlash() bool { return t.is("/") && t.spaced }

// isDash tells a dash or a minus from the hyphen of "semi-auto".
func (t token) isDash() bool {
	if t.is("-") {
		return t.spaced
	}
	return t.is("—")
}

// continuesPhrase reports whether t is a word that goes on with those before it.
// A capital at the start of a line begins something new.
func (t token) continuesPhrase() bool {
	if t.startsLine {
		return t.isLowerCaseWord()
	}
	return t.kind == word
}

// tokens are a whole block or a part of one.
// A pasted line may break anywhere, so a break is only a hint.
type tokens []token

// at is the token at an index, or one of no kind past either end.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// index is that of the first token with any of the keys, or -1.
func (ts tokens) index(keys ...string) int {
	return slices.IndexFunc(ts, func(t token) bool { return t.is(keys...) })
}

func (ts tokens) has(keys ...string) bool { return ts.index(keys...) >= 0 }

func (ts tokens) hasWord() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.kind == word })
}

func (ts tokens) hasValue() bool { return slices.ContainsFunc(ts, token.isValue) }

// standsApart reports whether the token at i begins a line, or follows anything but a word.
func (ts tokens) standsApart(i int) bool { return ts[i].startsLine || ts.at(i-1).kind != word }

// beginsNewLine reports whether a line begins at i with a capital, and not inside a wrapped name.
func (ts tokens) beginsNewLine(i int) bool {
	return ts.at(i).startsLine && ts.at(i).isTitled() && !ts.at(i-1).isTitled()
}

// endsLine reports whether a line ends before i.
func (ts tokens) endsLine(i int) bool { return i >= len(ts) || ts[i].startsLine }

// endsPhrase finds a comma, a semicolon, a bullet or a full stop, but not the point of "Colt .45".
func (ts tokens) endsPhrase(i int) bool {
	if ts.at(i).is(".") {
		return ts.at(i + 1).spaced
	}
	return ts.at(i).is(",", ";", bullet)
}

// isSeparatingDash finds the dash of "Flight - It flies", which cannot be a minus.
func (ts tokens) isSeparatingDash(i int) bool {
	if ts.at(i).is("-") {
		return ts[i].spaced && ts.at(i+1).spaced
	}
	return ts.at(i).is("—")
}

// valueAfter gives the index of the value of the stat whose name ends before i. A colon or a
// dash may stand between them, but the minus of "Parry -1" is part of the value.
func (ts tokens) valueAfter(i int) int {
	i = ts.skip(i, ":", "=")
	isBeforeDie := ts.at(i).is("-") && ts.at(i+1).kind == dice
	if ts.isSeparatingDash(i) || isBeforeDie {
		return i + 1
	}
	return i
}

// followsGap reports whether a blank line stands before i.
func (ts tokens) followsGap(i int) bool { return i > 0 && ts[i].line > ts[i-1].line+1 }

// followsHeading reports whether a heading ends before i.
func (ts tokens) followsHeading(i int) bool { return ts.at(i-1).inHeading && ts.at(i).startsLine }

// mark settles the fate of the tokens. What has been taken stays so.
func (ts tokens) mark(f fate) {
	for i := range ts {
		ts[i].fate = max(ts[i].fate, f)
	}
}

// skip gives the index of the first token from i on that has none of the keys. It gives up
// after a few, or a long run of them would be walked again from each.
func (ts tokens) skip(i int, keys ...string) int {
	const longest = 8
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
