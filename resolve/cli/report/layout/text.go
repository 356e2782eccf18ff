package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A Tone stresses words, but never carries a meaning that they lack.
type Tone uint8

// The tones.
const (
	Normal Tone = iota
	Faint
	Strong
	Good
	Wary
	Bad
	Red
	Green
	Joker
)

// A kind says where a span's text came from, and so how it must be protected.
type kind uint8

const (
	proseKind  kind = iota // from a language's phrases
	figureKind             // dice, sums and cards: unbroken, and always left to right
	quotedKind             // from a user or a terrain: any script, any punctuation
)

type span struct {
	text string
	kind kind
	tone Tone

	grammar Grammar // of the whole text that this span begins
}

// A Text is a run of spans, before any wrapping.
type Text []span

// Prose is the program's own words.
func Prose(text string) Text { return Text{{text: text}} }

// Figure is dice, a sum or a card.
func Figure(text string) Text { return Text{{text: text, kind: figureKind}} }

// Number is a count in a sentence.
func Number(n int) Text { return Prose(strconv.Itoa(n)) }

// Signed is a modifier.
func Signed(n int) Text { return Figure(fmt.Sprintf("%+d", n)) }

// Words joins parts with spaces.
func Words(parts ...Text) Text { return Join(" ", parts...) }

// Concat joins parts with nothing between them.
func Concat(parts ...Text) Text { return slices.Concat(parts...) }

// Sentence gives a line a capital and a full stop, unless it is empty.
func Sentence(l Text) Text {
	if len(l) == 0 {
		return nil
	}
	return Concat(l.Capitalized(), Prose("."))
}

// Quoted is text from a user or a file, which may hold anything.
func Quoted[T ~string](text T) Text {
	if text == "" {
		return nil
	}
	return Text{{text: string(text), kind: quotedKind}}
}

// Join leaves out the empty parts.
func Join(separator string, parts ...Text) Text {
	var joined Text
	for _, part := range parts {
		if len(joined) > 0 && len(part) > 0 {
			joined = append(joined, span{text: separator})
		}
		joined = append(joined, part...)
	}
	return joined
}

// In is the line in another tone.
func (l Text) In(t Tone) Text {
	l = slices.Clone(l)
	for i := range l {
		l[i].tone = t
	}
	return l
}

// Capitalized is the line as the start of a sentence. A user's text stays as it was typed.
func (l Text) Capitalized() Text {
	if len(l) == 0 || l[0].kind != proseKind {
		return l
	}
	l = slices.Clone(l)
	first, size := utf8.DecodeRuneInString(l[0].text)
	l[0].text = string(unicode.ToUpper(first)) + l[0].text[size:]
	return l
}

// Glue stands for a space at which a line must not wrap.
const Glue = "\u00a0"

// Unbroken is the line with no place to wrap at.
func (l Text) Unbroken() Text {
	l = slices.Clone(l)
	for i := range l {
		l[i].text = strings.ReplaceAll(l[i].text, " ", Glue)
	}
	return l
}

// Fitted is the line set at the far end of a width. A span that is wider is cut down.
func (l Text) Fitted(width int) Text {
	l = slices.Clone(l)
	for i := range l {
		l[i].text = clip(l[i].text, width)
	}
	return Concat(Prose(strings.Repeat(Glue, max(0, width-l.Width()))), l.Unbroken())
}

// String is the bare text.
func (l Text) String() string {
	var text strings.Builder
	for _, s := range l {
		text.WriteString(strings.ReplaceAll(s.text, Glue, " "))
	}
	return text.String()
}

// Width counts terminal cells.
func (l Text) Width() int {
	width := 0
	for _, s := range l {
		width += uniseg.StringWidth(s.text)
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
	text := strings.ReplaceAll(s.text, Glue, " ")
	switch s.kind {
	case figureKind:
		if rightToLeft {
			// FriBidi 1.0.8 lets an earlier isolate turn -2 round, unless the mark is there too.
			return leftToRightIsolate + leftToRightMark + text + popIsolate
		}
	case quotedKind:
		if rightToLeft || strings.ContainsFunc(text, runsRightToLeft) {
			return firstStrongIsolate + text + popIsolate
		}
	}
	return text
}

func runsRightToLeft(r rune) bool {
	return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac,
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

// Labelled is a sentence of the form "label: text."
func Labelled(label, text Text) Text { return Concat(label, Prose(": "), text, Prose(".")) }

// Bracketed puts brackets round a line, unless it is empty.
func Bracketed(l Text) Text {
	if len(l) == 0 {
		return nil
	}
	return Concat(Prose("("), l, Prose(")"))
}
