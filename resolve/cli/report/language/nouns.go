package language

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/internal/text"
)

// A Name is that of a side or a unit.
type Name struct {
	Text     string
	Fighters int             // 0 for a side
	Hebrew   text.HebrewName // zero unless it is a built-in one
}

func (n Name) isBuiltin() bool { return n.Hebrew.Definite != "" }

// hasArticle reports whether a built-in name takes one, as a rank does and Robin does not.
func (n Name) hasArticle() bool { return n.isBuiltin() && n.Hebrew.Definite != n.Hebrew.Bare }

// englishNoun gives the article to a group, and to a built-in name that takes it. A side
// is a group if its name looks like a plural. Else its number is not known.
func englishNoun(n Name) layout.Text {
	isGroup := n.Fighters > 1 || n.Hebrew.IsPlural || n.Fighters == 0 && (n.isBuiltin() || looksPlural(n.Text))
	var grammar layout.Grammar
	switch {
	case isGroup:
		grammar.Quantity = layout.Plural
	case n.Fighters == 1:
		grammar.Quantity = layout.Singular
	}
	if !isGroup && !n.hasArticle() {
		return layout.Quoted(n.Text).As(grammar)
	}
	name := n.Text
	if first, rest, found := strings.Cut(name, " "); found && strings.EqualFold(first, "the") {
		name = rest
	}
	return Phrase("the %1").With(layout.Quoted(name)).As(grammar)
}

// looksPlural is true of Bandits and Red Heroes, but not of Texas, Marcus or Grukk's Orcs.
func looksPlural(name string) bool {
	stem, endsInS := strings.CutSuffix(name, "s")
	last, _ := utf8.DecodeLastRuneInString(stem)
	return endsInS && unicode.IsLower(last) && !strings.ContainsRune("aiosu", last) && !strings.ContainsAny(name, "'’")
}

func englishPart(l *Language, count int, unit layout.Text) layout.Text {
	return Phrase("%1 of %2").With(l.Numeral(count), unit)
}

func englishLast(unit layout.Text) layout.Text { return Phrase("the last of %1").With(unit) }

// hebrewNoun leaves a GM's own name as he typed it, and knows only what its ending or its fighters show.
func hebrewNoun(n Name) layout.Text {
	if n.isBuiltin() {
		return layout.Quoted(n.Hebrew.Definite).As(builtinGrammar(n.Hebrew))
	}
	var grammar layout.Grammar
	first, _, _ := strings.Cut(n.Text, " ")
	switch {
	case n.Fighters == 1:
		grammar.Quantity = layout.Singular
	case strings.HasSuffix(first, "ים") && !strings.HasSuffix(first, "נשים") || strings.HasSuffix(first, "אנשים"):
		grammar.Quantity = layout.Plural
		grammar.Gender = layout.Masculine
	case n.Fighters > 1:
		grammar.Quantity = layout.Plural
	}
	if strings.HasPrefix(n.Text, "ה") {
		grammar.Article = layout.MayHaveArticle
	}
	return layout.Quoted(n.Text).As(grammar)
}

func builtinGrammar(name text.HebrewName) layout.Grammar {
	grammar := layout.Grammar{Quantity: layout.Singular, Gender: layout.Masculine}
	if name.IsPlural {
		grammar.Quantity = layout.Plural
	}
	if name.IsFeminine {
		grammar.Gender = layout.Feminine
	}
	if strings.HasPrefix(name.Definite, "ה") && name.Definite != name.Bare {
		grammar.Article = layout.HasArticle
	}
	return grammar
}

// takesHebrewNumeral reports whether a name is a masculine plural with an article, so that one can
// say "two of the riflemen". Of any other unit one counts the fighters, which needs nothing of its name.
func takesHebrewNumeral(unit layout.Text) bool {
	grammar := unit.Grammar()
	isDefinite := grammar.Article != 0 || strings.Contains(unit.String(), " ה")
	return isDefinite && grammar.Quantity == layout.Plural && grammar.Gender == layout.Masculine
}

func hebrewLast(unit layout.Text) layout.Text {
	if takesHebrewNumeral(unit) {
		return Phrase("האחרון מ%1").With(unit)
	}
	return Phrase("הלוחם האחרון מיחידת %1").With(unit)
}

func hebrewPart(l *Language, count int, unit layout.Text) layout.Text {
	if takesHebrewNumeral(unit) {
		return Phrase("%1 מ%2").With(l.Numeral(count), unit)
	}
	fighters := Plural{"אף לוחם", "לוחם אחד", "שני לוחמים", "%1 לוחמים"}
	return Phrase("%1 מיחידת %2").With(l.Count(fighters, count), unit)
}

// FightersOf is so many of a unit's fighters, as in "two of the riflemen".
func (l *Language) FightersOf(count int, unit layout.Text) layout.Text {
	return l.part(l, count, unit).As(Fighters(count))
}

// LastOf is the one fighter whom a unit of several has left.
func (l *Language) LastOf(unit layout.Text) layout.Text {
	grammar := Fighters(1)
	grammar.Article = layout.HasArticle
	return l.last(unit).As(grammar)
}

// Again is the target of a hit, as the subject of its outcome. A lone fighter whose
// gender is known is named once more. Only Hebrew needs that subject.
func Again(target layout.Text, fighters int) layout.Text {
	if fighters == 1 && target.Grammar().Gender != 0 {
		return target
	}
	return layout.Prose("המטרה").As(layout.Grammar{Quantity: layout.Singular, Gender: layout.Feminine})
}

// Fighters is the grammar of so many fighters who have no names.
func Fighters(count int) layout.Grammar {
	return layout.Grammar{Quantity: layout.QuantityOf(count), Gender: layout.Masculine}
}

// List joins items as "a, b and c". Several names are masculine if any is, and feminine if all are.
func (l *Language) List(items []layout.Text) layout.Text {
	items = slices.DeleteFunc(slices.Clone(items), func(item layout.Text) bool { return len(item) == 0 })
	last := len(items) - 1
	if last <= 0 {
		return layout.Concat(items...)
	}
	grammar := layout.Grammar{Quantity: layout.Plural, Gender: layout.Feminine, Article: items[0].Grammar().Article}
	for _, item := range items {
		gender := item.Grammar().Gender
		if gender != layout.Feminine && grammar.Gender != layout.Masculine {
			grammar.Gender = gender
		}
	}
	return l.And.With(layout.Join(", ", items[:last]...), items[last]).As(grammar)
}
