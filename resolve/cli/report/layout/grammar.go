package layout

import (
	"slices"
	"unicode/utf8"
)

// Grammar is what a sentence must know of a name, for other words to agree with
// it. Each part that is not known is zero.
type Grammar struct {
	Quantity Quantity
	Gender   Gender
	Article  Article
}

// A Quantity is a grammatical number.
type Quantity uint8

// The quantities.
const (
	Singular Quantity = iota + 1
	Plural
)

// QuantityOf is that of a count.
func QuantityOf(count int) Quantity {
	if count == 1 {
		return Singular
	}
	return Plural
}

// A Gender is a grammatical one.
type Gender uint8

// The genders.
const (
	Masculine Gender = iota + 1
	Feminine
)

// An Article says whether the first letter of a name is one, in a language that joins it to the word.
type Article uint8

// What can be known of an article.
const (
	HasArticle Article = iota + 1
	MayHaveArticle
)

// As is the text as a name with that grammar.
func (l Text) As(grammar Grammar) Text {
	if len(l) == 0 {
		return nil
	}
	l = slices.Clone(l)
	l[0].grammar = grammar
	return l
}

// Grammar is that of the name with which the text begins.
func (l Text) Grammar() Grammar {
	if len(l) == 0 {
		return Grammar{}
	}
	return l[0].grammar
}

// WithoutArticle is a text that has one without its first letter.
func (l Text) WithoutArticle() Text {
	l = slices.Clone(l)
	_, size := utf8.DecodeRuneInString(l[0].text)
	l[0].text = l[0].text[size:]
	return l
}
