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

// StripInvisible removes the direction marks and zero-width characters that
// pasting brings along. Joiners stay, because some scripts are spelt with them.
func StripInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\u00ad', '\u200b', '\u2060', '\ufeff':
			return -1
		}
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}

// Tidy cleans a name or a sentence: no marks, and single ordinary spaces.
func Tidy(text string) string { return squeeze(StripInvisible(text), "") }

// squeeze leaves one space between words, and none beside these signs.
func squeeze(text, signs string) string {
	var out strings.Builder
	out.Grow(len(text))
	isSign := func(c byte) bool { return strings.IndexByte(signs, c) >= 0 }
	for word := range strings.FieldsSeq(text) {
		if out.Len() > 0 && !isSign(out.String()[out.Len()-1]) && !isSign(word[0]) {
			out.WriteByte(' ')
		}
		out.WriteString(word)
	}
	return out.String()
}

// TidyNotation cleans dice, cards, numbers and keywords: nothing invisible, ASCII
// signs, and no spaces around signs and commas.
func TidyNotation(text string) string { return squeeze(strings.Map(PlainSign, text), ",+-:") }

// PlainSign maps a dash or a plus to its ASCII one, and drops what is invisible.
func PlainSign(r rune) rune {
	switch {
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
