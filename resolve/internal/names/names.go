// Package names finds sides and units by what the GM typed, and says how little will do.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
)

// A Glossary has the Hebrew for the names in a built-in scenario. Either can be
// typed, but dice and next: lines go by the English, so a language changes no result.
// The zero Glossary knows each name by its own spelling alone.
type Glossary struct {
	Hebrew map[string]string
	Lang   string // in which names are shown
}

// Shown is a name as the GM sees it.
func (g Glossary) Shown(name resolve.Name) resolve.Name {
	if hebrew, ok := g.Hebrew[string(name)]; ok && g.Lang == "he" {
		return resolve.Name(hebrew)
	}
	return name
}

// Same reports whether typed is the whole of a name, in either language.
func (g Glossary) Same(typed, name resolve.Name) bool {
	return g.inEitherLanguage(name, typed, resolve.Name.Is)
}

func (g Glossary) inEitherLanguage(name, typed resolve.Name, fits func(name, typed resolve.Name) bool) bool {
	return fits(name, typed) || fits(resolve.Name(g.Hebrew[string(name)]), typed)
}

// Matches gives the indexes of the names that equal typed, or else of those that start with it.
func (g Glossary) Matches(typed resolve.Name, names []resolve.Name) []int {
	if equal := g.where(typed, names, resolve.Name.Is); len(equal) > 0 {
		return equal
	}
	return g.where(typed, names, resolve.Name.HasPrefix)
}

func (g Glossary) where(typed resolve.Name, names []resolve.Name, fits func(name, typed resolve.Name) bool) []int {
	var found []int
	for i, name := range names {
		if g.inEitherLanguage(name, typed, fits) {
			found = append(found, i)
		}
	}
	return found
}

// Fits is [Glossary.Matches], or failing that the names with a word that begins
// as typed does, with or without accents.
func (g Glossary) Fits(typed resolve.Name, names []resolve.Name) []int {
	if found := g.Matches(typed, names); len(found) > 0 {
		return found
	}
	return g.where(typed, names, hasWord)
}

func hasWord(name, typed resolve.Name) bool {
	whole, start, inWord := unaccented(name), unaccented(typed), false
	for i, r := range whole {
		if !inWord && start != "" && strings.HasPrefix(whole[i:], start) {
			return true
		}
		inWord = isInWord(r)
	}
	return false
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// AreAlike reports whether two names differ by no more than their accents.
func AreAlike(a, b resolve.Name) bool { return unaccented(a) == unaccented(b) }

// ownLetters are those that Unicode does not take for a letter with an accent.
var ownLetters = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe")

func unaccented(name resolve.Name) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, ownLetters.Replace(norm.NFD.String(name.Key())))
}

// Find wants exactly one match. What is the word for one of the names.
func (g Glossary) Find(what string, typed resolve.Name, names []resolve.Name) (int, error) {
	return g.only(what, typed, g.Fits(typed, names), names)
}

// only is the one index that was found. Its error lists the labels that would do.
func (g Glossary) only(what string, typed resolve.Name, found []int, labels []resolve.Name) (int, error) {
	if len(found) == 1 {
		return found[0], nil
	}
	var choices []resolve.Name
	for i, label := range labels {
		if len(found) == 0 || slices.Contains(found, i) {
			choices = append(choices, g.Shown(label))
		}
	}
	if len(found) > 1 {
		return 0, fmt.Errorf("%q could be %s: write one of those", typed, text.Either(choices))
	}
	if meant, ok := text.Nearest(string(typed), labels); ok {
		return 0, fmt.Errorf("no %s is called %.40q; did you mean %s?", what, typed, g.Shown(meant))
	}
	return 0, fmt.Errorf("no %s is called %.40q; %s", what, typed, text.Hint(string(typed), choices))
}

// Shortest is the least that finds names[i], as it is shown and in lower case.
func (g Glossary) Shortest(names []resolve.Name, i int) string {
	spelling := string(g.Shown(names[i]))
	for end := range spelling {
		prefix := resolve.Name(spelling[:end])
		if end > 0 && slices.Equal(g.Matches(prefix, names), []int{i}) {
			return strings.ToLower(spelling[:end])
		}
	}
	return spelling
}

// OfSides lists the names of a fight's sides.
func OfSides(f *fight.Fight) (names []resolve.Name) {
	for _, side := range f.Sides {
		names = append(names, side.Name)
	}
	return names
}
