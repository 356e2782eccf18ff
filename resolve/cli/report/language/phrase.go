package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/cli/report/layout"
)

// A Phrase is a whole sentence or label, with %1, %2... for what goes into it.
//
// Words that agree with one of those are in braces: {1 hits/hit} for the singular and the
// plural, or four forms, with the masculine before the feminine of each. After " | " comes
// another wording, for a name of which too little is known to pick among those forms.
type Phrase string

const otherWording = " | "

// With fills the phrase in, in its first wording that is sure to agree.
func (p Phrase) With(args ...layout.Text) layout.Text {
	wording := ""
	for candidate := range strings.SplitSeq(string(p), otherWording) {
		var isSure bool
		if wording, isSure = inflect(candidate, args); isSure {
			break
		}
	}
	filled := fill(wording, args)
	if strings.HasPrefix(wording, "%") && strings.ContainsAny(wording[len(wording)-1:], ".:") {
		return filled.Capitalized()
	}
	return filled
}

// inflect puts one form in the place of each choice, and says whether all were known.
func inflect(wording string, args []layout.Text) (inflected string, isSure bool) {
	isSure = true
	for {
		before, rest, found := strings.Cut(wording, "{")
		inflected += before
		if !found {
			return inflected, isSure
		}
		choice, after, _ := strings.Cut(rest, "}")
		slot, forms, _ := strings.Cut(choice, " ")
		fitting := formsFor(argument(args, slot).Grammar(), strings.Split(forms, "/"))
		isSure = isSure && len(fitting) == 1
		inflected += fitting[0]
		wording = after
	}
}

// argument is the one that the digit at the start of some text stands for.
func argument(args []layout.Text, text string) layout.Text { return args[text[0]-'1'] }

// formsFor leaves those of two or four forms that could agree with a name.
func formsFor(name layout.Grammar, forms []string) []string {
	if name.Quantity == 0 {
		return forms
	}
	half := len(forms) / 2
	forms = forms[half*int(name.Quantity-layout.Singular):][:half]
	if half > 1 && name.Gender != 0 {
		return forms[name.Gender-layout.Masculine:][:1]
	}
	return slices.Compact(forms)
}

func fill(wording string, args []layout.Text) layout.Text {
	filled := make(layout.Text, 0, 1+2*len(args))
	for wording != "" {
		before, after, found := strings.Cut(wording, "%")
		if before != "" {
			filled = append(filled, layout.Prose(before)...)
		}
		if !found {
			break
		}
		filled = append(filled, afterPrefix(before, argument(args, after))...)
		wording = after[1:]
	}
	return filled
}

// afterPrefix is an argument as it follows some words, whose last letter may be a Hebrew
// prefix such as that for "and". The first case that fits decides.
func afterPrefix(before string, arg layout.Text) layout.Text {
	prefix, _ := utf8.DecodeLastRuneInString(before)
	if !strings.ContainsRune("ובכלמהש", prefix) {
		return arg
	}
	swallowsArticle := strings.ContainsRune("בכל", prefix)
	first, _ := utf8.DecodeRuneInString(arg.String())
	isForeign := unicode.In(first, unicode.Digit, unicode.Letter) && !unicode.Is(unicode.Hebrew, first)
	switch article := arg.Grammar().Article; {
	case swallowsArticle && article == layout.HasArticle: // בסמל
		return arg.WithoutArticle()
	case swallowsArticle && article == layout.MayHaveArticle, isForeign: // ב-הרצל, ו-3
		return layout.Concat(layout.Prose("-"), arg)
	}
	return arg
}
