package line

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

// A Glossary finds sides and units by what the GM typed, and says how little will do.
//
// It has the Hebrew for the names in a built-in scenario. Either can be typed, but
// dice and next: lines go by the English, so a language changes no result.
type Glossary struct {
	Hebrew text.Glossary
	Lang   string // in which names are shown
}

// shown is a name as the GM sees it.
func (g Glossary) shown(name resolve.Name) resolve.Name {
	if hebrew, ok := g.Hebrew[string(name)]; ok && g.Lang == "he" {
		return resolve.Name(hebrew.Bare)
	}
	return name
}

// search gives the indexes of the names that pass the first test that any
// name passes, in either language.
func (g Glossary) search(typed resolve.Name, names []resolve.Name, tests ...func(name, typed resolve.Name) bool) []int {
	var found []int
	for _, passes := range tests {
		for i, name := range names {
			hebrew := g.Hebrew[string(name)]
			isAsInASentence := hebrew.Definite != "" && typed.Is(resolve.Name(hebrew.Definite))
			if passes(name, typed) || passes(resolve.Name(hebrew.Bare), typed) || isAsInASentence {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// same reports whether typed is the whole of a name.
func (g Glossary) same(typed, name resolve.Name) bool {
	return len(g.search(typed, []resolve.Name{name}, resolve.Name.Is)) > 0
}

// beginning finds the names that equal typed, or else those that start with it.
func (g Glossary) beginning(typed resolve.Name, names []resolve.Name) []int {
	return g.search(typed, names, resolve.Name.Is, resolve.Name.HasPrefix)
}

func (g Glossary) beginsAny(typed resolve.Name, names []resolve.Name) bool {
	return len(g.beginning(typed, names)) > 0
}

// fitting is beginning or, failing that, the names with a later word that
// starts so, with or without accents.
func (g Glossary) fitting(typed resolve.Name, names []resolve.Name) []int {
	return g.search(typed, names, resolve.Name.Is, resolve.Name.HasPrefix, hasWord)
}

// hasWord reports whether any word of a name starts with what was typed,
// as "weber" does in Leutnant Weber.
func hasWord(name, typed resolve.Name) bool {
	whole, start := unaccented(name), unaccented(typed)
	if start == "" {
		return false
	}
	inWord := false
	for i, r := range whole {
		if !inWord && strings.HasPrefix(whole[i:], start) {
			return true
		}
		inWord = isInWord(r)
	}
	return false
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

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

// find wants exactly one name to fit. What says what they are names of, for its error.
func (g Glossary) find(what string, typed resolve.Name, names []resolve.Name) (int, error) {
	return g.onlyOne(what, typed, g.fitting(typed, names), names)
}

// onlyOne is the one index that was found. Its error lists the labels that would do.
func (g Glossary) onlyOne(what string, typed resolve.Name, found []int, labels []resolve.Name) (int, error) {
	if len(found) == 1 {
		return found[0], nil
	}
	var choices []resolve.Name
	for i, label := range labels {
		if len(found) == 0 || slices.Contains(found, i) {
			choices = append(choices, g.shown(label))
		}
	}
	if len(found) > 1 {
		return 0, fmt.Errorf("%q could be %s: write one of those", typed, text.Either(choices))
	}
	if meant, ok := text.Nearest(string(typed), labels); ok {
		return 0, fmt.Errorf("no %s is called %.40q; did you mean %s?", what, typed, g.shown(meant))
	}
	return 0, fmt.Errorf("no %s is called %.40q; %s", what, typed, text.Hint(string(typed), choices))
}

// unit finds UNIT or SIDE/UNIT among some places of a fight.
func (g Glossary) unit(f *fight.Fight, typed resolve.Name, among []fight.Place) (fight.Place, error) {
	if len(among) == 0 {
		return fight.Place{}, fmt.Errorf("no unit is called %q, since the sides have no troops", typed)
	}
	typed, among = g.cutSide(f, typed, among)
	labels := make([]resolve.Name, len(among))
	for i, at := range among {
		labels[i] = label(f, at)
	}
	i, err := g.onlyOne("unit", typed, g.fitting(typed, unitNames(f, among)), labels)
	return among[i], err
}

// cutSide narrows a search for SIDE/UNIT to that side's units. Either name
// may hold a slash of its own, so a name that begins a unit's stays whole,
// and otherwise each slash is tried, from the last.
func (g Glossary) cutSide(f *fight.Fight, typed resolve.Name, among []fight.Place) (resolve.Name, []fight.Place) {
	if g.beginsAny(typed, unitNames(f, among)) {
		return typed, among
	}
	for slash := len(typed) - 1; slash > 0; slash-- {
		if typed[slash] != '/' {
			continue
		}
		sides := g.fitting(typed[:slash], sideNames(f))
		isOthers := func(at fight.Place) bool { return !slices.Equal(sides, []int{at.Side}) }
		if own := slices.DeleteFunc(slices.Clone(among), isOthers); len(own) > 0 {
			return typed[slash+1:], own
		}
	}
	return typed, among
}

// label is what a next: line calls a unit.
func label(f *fight.Fight, at fight.Place) resolve.Name {
	if f.Namesake(at) {
		return fullLabel(f, at)
	}
	return f.Unit(at).Name
}

func fullLabel(f *fight.Fight, at fight.Place) resolve.Name {
	return f.Sides[at.Side].Name + "/" + f.Unit(at).Name
}

// findsSide reports whether a name fits a side, which then goes before any unit.
func (g Glossary) findsSide(f *fight.Fight, name resolve.Name) bool {
	return len(g.fitting(name, sideNames(f))) > 0
}

// labelBesideSides is what a next: line calls a unit where a side could be named as well.
func (g Glossary) labelBesideSides(f *fight.Fight, at fight.Place) resolve.Name {
	if g.findsSide(f, f.Unit(at).Name) {
		return fullLabel(f, at)
	}
	return label(f, at)
}

// handle is a short way to type a unit: the first word of its name that finds it
// and no side, as "grukk" does Grukk the Ashen, or else its label.
func (g Glossary) handle(f *fight.Fight, at fight.Place) resolve.Name {
	shown := strings.ToLower(string(g.shown(f.Unit(at).Name)))
	words := strings.FieldsFunc(shown, func(r rune) bool { return !isInWord(r) && r != '-' })
	for _, word := range words {
		word := resolve.Name(strings.Trim(word, "-"))
		found, err := g.unit(f, word, f.Places())
		if err == nil && found == at && word != "the" && !g.beginsAny(word, sideNames(f)) {
			return word
		}
	}
	return g.shown(label(f, at))
}

// shortest is the least that finds names[i], as it is shown and in lower case.
func (g Glossary) shortest(names []resolve.Name, i int) string {
	spelling := string(g.shown(names[i]))
	for end := range spelling {
		if end > 0 && slices.Equal(g.beginning(resolve.Name(spelling[:end]), names), []int{i}) {
			return strings.ToLower(spelling[:end])
		}
	}
	return spelling
}

func sideNames(f *fight.Fight) (names []resolve.Name) {
	for _, side := range f.Sides {
		names = append(names, side.Name)
	}
	return names
}

func unitNames(f *fight.Fight, places []fight.Place) (names []resolve.Name) {
	for _, at := range places {
		names = append(names, f.Unit(at).Name)
	}
	return names
}
