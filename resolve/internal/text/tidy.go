package text

import (
	"regexp"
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

// invisible has the zero-width characters and the direction marks that pasting brings along.
// Joiners are not among them, because some scripts are spelt with them.
const invisible = "\u00ad\u200b\u2060\ufeff" +
	"\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

// StripInvisible removes the invisible characters that pasting brings along.
func StripInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(invisible, r) {
			return -1
		}
		return r
	}, text)
}

// Tidy cleans a name or a sentence: nothing invisible, and single ordinary spaces.
func Tidy(text string) string { return strings.Join(strings.Fields(StripInvisible(text)), " ") }

// TidyNotation cleans dice, cards, numbers and keywords: nothing invisible, ASCII
// signs, and no spaces around signs and commas.
func TidyNotation(text string) string {
	return spacedSign.ReplaceAllString(Tidy(strings.Map(PlainSign, text)), "$1")
}

var spacedSign = regexp.MustCompile(` ?([,+:-]) ?`)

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
