// Package text reads text files, tidies what was typed or pasted, and suggests
// what a mistyped word meant.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable reports whether text is UTF-8 and free of control characters.
func Printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, isControl)
}

// isControl reports whether r could move a terminal's cursor or break a line.
func isControl(r rune) bool { return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' }

// isInvisible finds the direction marks and zero-width characters that pasting
// brings along. Joiners are not among them, because some scripts are spelt with them.
func isInvisible(r rune) bool {
	switch r {
	case '\u00ad', '\u200b', '\u2060', '\ufeff', '\u061c', '\u200e', '\u200f':
		return true
	}
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// StripInvisible removes the marks that pasting brings along.
func StripInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, text)
}

// Tidy cleans a name or a sentence: no marks, and single ordinary spaces.
func Tidy(text string) string {
	last := ' '
	return strings.TrimSuffix(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if isInvisible(r) || r == ' ' && last == ' ' {
			return -1
		}
		last = r
		return r
	}, text), " ")
}

// TidyNotation cleans dice, cards, numbers and keywords: nothing invisible, ASCII
// signs, and no spaces around signs and commas.
func TidyNotation(text string) string {
	text = Tidy(strings.Map(PlainSign, text))
	if !strings.Contains(text, " ") {
		return text
	}
	isSign := func(c byte) bool { return c == ',' || c == '+' || c == '-' || c == ':' }
	tight := make([]byte, 0, len(text))
	for i := range len(text) {
		if text[i] != ' ' || !isSign(text[i-1]) && !isSign(text[i+1]) { // a space is at neither end
			tight = append(tight, text[i])
		}
	}
	return string(tight)
}

// PlainSign maps a dash or a plus to its ASCII one, and drops what is invisible.
func PlainSign(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r == '＋':
		return '+'
	}
	return r
}

// Keyword is the form in which commands, flags and choices are compared.
func Keyword(text string) string { return strings.ToLower(TidyNotation(text)) }
