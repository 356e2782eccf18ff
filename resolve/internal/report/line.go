package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A tone stresses words, but never carries a meaning that they lack.
type tone uint8

const (
	normal tone = iota
	faint
	strong
	good
	wary
	bad
	red
	green
	joker
)

// A kind says where a span's text came from, and so how it must be protected.
type kind uint8

const (
	proseKind  kind = iota // from a language's phrases
	figureKind             // dice, sums and cards: unbroken, and always left to right
	quotedKind             // a user's or a terrain's: any script, any punctuation
)

type span struct {
	text string
	kind kind
	tone tone
}

// A line is a run of spans, before any wrapping.
type line []span

func prose(text string) line    { return line{{text: text}} }
func figure(text string) line   { return line{{text: text, kind: figureKind}} }
func number(n int) line         { return prose(strconv.Itoa(n)) }
func signed(n int) line         { return figure(fmt.Sprintf("%+d", n)) }
func words(parts ...line) line  { return join(" ", parts...) }
func concat(parts ...line) line { return slices.Concat(parts...) }

func quoted[T ~string](text T) line {
	if text == "" {
		return nil
	}
	return line{{text: string(text), kind: quotedKind}}
}

// join leaves out the empty parts.
func join(separator string, parts ...line) line {
	size := len(parts)
	for _, part := range parts {
		size += len(part)
	}
	joined := make(line, 0, size)
	for _, part := range parts {
		if len(joined) > 0 && len(part) > 0 {
			joined = append(joined, span{text: separator})
		}
		joined = append(joined, part...)
	}
	return joined
}

// in is the line in another tone.
func (l line) in(t tone) line {
	l = slices.Clone(l)
	for i := range l {
		l[i].tone = t
	}
	return l
}

// glue stands for a space at which a line must not wrap.
const glue = "\u00a0"

func (l line) unbroken() line {
	l = slices.Clone(l)
	for i := range l {
		l[i].text = strings.ReplaceAll(l[i].text, " ", glue)
	}
	return l
}

// width counts terminal cells.
func (l line) width() int {
	width := 0
	for _, s := range l {
		width += cells(s.text)
	}
	return width
}

func cells(text string) int {
	width := 0
	for _, r := range text {
		if width++; r >= utf8.RuneSelf && !strings.ContainsRune("♣♦♥♠█"+glue, r) { // these spare most results uniseg's tables
			return uniseg.StringWidth(text)
		}
	}
	return width
}

// The marks of the Unicode bidirectional algorithm.
const (
	leftToRightMark    = "\u200e"
	rightToLeftMark    = "\u200f"
	leftToRightIsolate = "\u2066"
	firstStrongIsolate = "\u2068"
	popIsolate         = "\u2069"
)

// isolated is the span's text, kept from trading places with its neighbours
// where it may run against them.
func (s span) isolated(rightToLeft bool) string {
	text := strings.ReplaceAll(s.text, glue, " ")
	switch {
	case s.kind == figureKind && rightToLeft:
		// FriBidi 1.0.8 lets an earlier isolate turn -2 round, unless the mark is there too.
		return leftToRightIsolate + leftToRightMark + text + popIsolate
	case s.kind == quotedKind && (rightToLeft || strings.ContainsFunc(text, runsRightToLeft)):
		return firstStrongIsolate + text + popIsolate
	}
	return text
}

func runsRightToLeft(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac,
		unicode.Thaana, unicode.Nko, unicode.Samaritan, unicode.Mandaic, unicode.Adlam)
}

// directed puts a mark at each end of a right-to-left line. The first tells a
// display that looks for it; the two together hold the order in one that does not.
func directed(text string, rightToLeft bool) string {
	if rightToLeft && text != "" {
		return rightToLeftMark + text + rightToLeftMark
	}
	return text
}

// labelled is a sentence of the form "label: text."
func labelled(label, text line) line { return concat(label, prose(": "), text, prose(".")) }
