package report

import (
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario"
)

// A voice is a language as one result speaks it.
type voice struct {
	*language.Language
	code  language.Code
	brief bool
	story bool
	names text.Glossary // nil unless the sides and units are built-in ones
}

func (s Style) voice() *voice {
	return &voice{Language: s.Lang.Language(), code: s.Lang, brief: s.Brief, story: s.Story, names: s.Hebrew}
}

// name is a name alone, as a label has it.
func (l *voice) name(name resolve.Name) prose {
	if hebrew, ok := l.names[string(name)]; ok && l.code == language.Hebrew {
		return layout.Quoted(hebrew.Bare)
	}
	return layout.Quoted(name)
}

func (l *voice) sideName(name resolve.Name) prose { return l.name(name).In(layout.Strong) }

// noun is the name of so many fighters, as a sentence has it.
func (l *voice) noun(name resolve.Name, fighters int) prose {
	return l.Noun(language.Name{Text: string(name), Fighters: fighters, Hebrew: l.names[string(name)]})
}

// side is a side in a sentence. English knows a built-in name, such as French, in any game.
func (l *voice) side(name resolve.Name) prose {
	if known := scenario.HebrewNames()[string(name)]; known.IsPlural && l.code == language.English {
		return l.Noun(language.Name{Text: string(name), Hebrew: known})
	}
	return l.noun(name, 0)
}

// label is a unit at the head of a row.
func (l *voice) label(f *fight.Fight, at fight.Place) prose {
	name, side := l.shortName(f, at)
	return layout.Words(l.name(name), side)
}

// unit is all of a unit in a sentence.
func (l *voice) unit(f *fight.Fight, at fight.Place) prose {
	name, side := l.shortName(f, at)
	return layout.Words(l.noun(name, max(f.Unit(at).Count, 1)), side)
}

// shortName is what a unit is called. "Grukk, Orc Chieftain" is "Grukk", if no other
// name begins so, and a unit with a namesake has its side after it.
func (l *voice) shortName(f *fight.Fight, at fight.Place) (name resolve.Name, side prose) {
	name = f.Unit(at).Name
	short, _, hasTitle := strings.Cut(string(name), ", ")
	beginsSo := func(other fight.Place) bool {
		return other != at && f.Unit(other).Name.HasPrefix(resolve.Name(short))
	}
	if hasTitle && !slices.ContainsFunc(f.Places(), beginsSo) {
		return resolve.Name(short), nil
	}
	if own := f.Sides[at.Side].Name; name != own && f.Namesake(at) {
		return name, layout.Bracketed(l.name(own))
	}
	return name, nil
}

// units is a list of some units in a sentence.
func (l *voice) units(f *fight.Fight, places []fight.Place) prose {
	var names []prose
	for _, at := range places {
		names = append(names, l.unit(f, at))
	}
	return l.List(names)
}

// about is a sentence about some units, or nothing if there are none.
func (l *voice) about(sentence language.Phrase, f *fight.Fight, places []fight.Place) prose {
	if len(places) == 0 {
		return nil
	}
	return sentence.With(l.units(f, places))
}

// some is so many of a unit's fighters, as in "two of the riflemen".
func (l *voice) some(unit prose, count, of int) prose {
	if of == 1 {
		return unit
	}
	return l.FightersOf(count, unit)
}
