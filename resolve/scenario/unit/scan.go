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

// scan cuts plain text into tokens.
func scan(lines ...text.Line) tokens {
	var ts tokens
	for _, line := range lines {
		ts = ts.withLine(line)
	}
	ts = ts.joinSums()
	ts.countBrackets()
	return ts
}

// strengthOfSum is the start of a sum. A PDF may break it, as in "St r +d6", and the d8 of
// "Str(d8)+d6" only repeats the attribute.
var strengthOfSum = regexp.MustCompile(`(?i)\b(s) ?(t) ?(r)(?:ength)? ?(?:\(d\d+(?:\+\d)?\) ?)?\+`)

// withLine appends the tokens of a line.
func (ts tokens) withLine(line text.Line) tokens {
	next := token{line: line.Number, spaced: true, startsLine: true}
	next.inHeading = line.Kind == text.Heading
	for rest := strengthOfSum.ReplaceAllString(line.Text, "$1$2$3+"); rest != ""; {
		if rest[0] == ' ' {
			next.spaced = true
			rest = rest[1:]
			continue
		}
		last := ts.at(len(ts) - 1)
		next.text, next.kind, rest = cutToken(rest, last.kind == number && !next.spaced)
		endsAbbreviation := next.text == "." && last.is("imp", "impr", "min", "vs")
		if next.kind == none || endsAbbreviation {
			continue
		}
		t := next
		if isOneTerm(last, next) {
			ts = ts[:len(ts)-1]
			t = last
			t.text += " " + next.text
		}
		t.key = text.English(strings.ToLower(t.text))
		if t.key == "r" && strings.HasPrefix(rest, ":") { // R: 10/20/40
			t.key = "range"
		}
		if t.kind == word {
			t.stat = cmp.Or(abbreviations[t.key], statNamed(t.key))
		}
		ts = append(ts, t)
		next.spaced = false
		next.startsLine = t.is(bullet) // An item of a list counts as a line of its own.
	}
	return ts
}

// twoWordTerms are those that are neither labels nor Hebrew.
var twoWordTerms = []string{
	"wild card", "weird science", "common knowledge", "heavy weapon", "no recoil",
}

// isOneTerm reports whether two words make one token, as "Special Abilities" does.
func isOneTerm(first, second token) bool {
	if first.kind != word || second.kind != word {
		return false
	}
	pair := strings.ToLower(first.text + " " + second.text)
	isHebrewTerm := text.English(pair) != pair
	return labels[pair] != unlabelled || isHebrewTerm || slices.Contains(twoWordTerms, pair)
}

// countBrackets gives each token its depth. A bracket that was left open by a slip is taken to
// close at the next bullet or main label, so that it does not swallow the rest of the block.
func (ts tokens) countBrackets() {
	const deepest = 9
	var depth uint8
	for i, t := range ts {
		switch {
		case depth == 0:
		case t.is(")"), t.is(bullet) && !ts.closesSoon(i):
			depth--
		case t.is(mainLabels...) && ts.at(i+1).is(":"):
			depth = 0
		case t.is(mainLabels...) && t.startsLine && ts.at(i+1).startsLine:
			depth = 0
		}
		ts[i].depth = depth
		if t.is("(") {
			depth = min(depth+1, deepest)
		}
	}
}

// closesSoon reports whether the next bracket is near, and is a closing one.
// It is after the bullets of "(24/48/96 • 2d8 • AP 2)".
func (ts tokens) closesSoon(i int) bool {
	const near = 30
	soon := ts[i:min(i+near, len(ts))]
	return soon.at(soon.index("(", ")")).is(")")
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
	case len(name) > 1 && !text.HasDigit(name): // AP2 is a word and a number, but M1A1 is a name.
		return name, word, rest[len(name):]
	}
	return run, word, rest[len(run):]
}

// measures are the signs that end a number, as in 4′, 90° and 2½.
const measures = "'’′°%½¼¾²"

// signOf gives the usual form of a sign.
// Any strange character is taken for a bullet, which it mostly is in text from a PDF.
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
	case '—', '×', '‘', '’':
		return string(r), sign
	}
	switch plain := text.PlainSign(r); {
	case r < utf8.RuneSelf && unicode.IsPrint(r):
		return string(r), sign
	case touchesNumber && strings.ContainsRune(measures, r):
		return string(r), sign
	case plain == '-', plain == '+':
		return string(plain), sign
	}
	return bullet, sign
}
