package report

import (
	"cmp"
	"slices"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/fight"
)

// A voice is a language as one result speaks it.
type voice struct {
	*language.Language
	code  language.Code
	brief bool
	story bool
	names map[string]string // the translations of the sides' and units' names
}

func (s Style) voice() *voice {
	l := &voice{Language: s.Lang.Language(), code: s.Lang, brief: s.Brief, story: s.Story}
	if s.Lang == language.Hebrew {
		l.names = s.Hebrew
	}
	return l
}

func (l *voice) name(name resolve.Name) prose {
	return layout.Quoted(cmp.Or(l.names[string(name)], string(name)))
}

func (l *voice) sideName(name resolve.Name) prose { return l.name(name).In(layout.Strong) }

// and lists items as "a, b and c".
func (l *voice) and(items []prose) prose {
	items = slices.DeleteFunc(slices.Clone(items), func(item prose) bool { return len(item) == 0 })
	if last := len(items) - 1; last > 0 {
		return l.And.With(layout.Join(", ", items[:last]...), items[last])
	}
	return layout.Concat(items...)
}

// unit is how a unit is spoken of. "Grukk, Orc Chieftain" is "Grukk", if no other
// name begins so, and a unit with a namesake has its side after it.
func (l *voice) unit(f *fight.Fight, at fight.Place) prose {
	name := f.Unit(at).Name
	short, _, hasTitle := strings.Cut(string(name), ", ")
	beginsSo := func(other fight.Place) bool {
		return other != at && f.Unit(other).Name.HasPrefix(resolve.Name(short))
	}
	if hasTitle && !slices.ContainsFunc(f.Places(), beginsSo) {
		return l.name(resolve.Name(short))
	}
	if side := f.Sides[at.Side].Name; name != side && f.Namesake(at) {
		return layout.Words(l.name(name), layout.Bracketed(l.name(side)))
	}
	return l.name(name)
}

// units names some units, and counts their fighters for a verb to agree with.
func (l *voice) units(f *fight.Fight, places []fight.Place) (_ prose, fighters int) {
	return l.listed(f, places, l.unit)
}

// groups is like units, but gives each unit of several its article.
func (l *voice) groups(f *fight.Fight, places []fight.Place) (_ prose, fighters int) {
	return l.listed(f, places, l.all)
}

func (l *voice) listed(
	f *fight.Fight, places []fight.Place, name func(*fight.Fight, fight.Place) prose,
) (_ prose, fighters int) {
	var names []prose
	for _, at := range places {
		names = append(names, name(f, at))
		fighters += f.Unit(at).Count
	}
	return l.and(names), fighters
}

// whole is all of a unit that has so many fighters. The name of several is a plural,
// so it can take an article. Any words after the first span only tell it from a namesake.
func (l *voice) whole(name prose, fighters int) prose {
	if fighters == 1 || len(name) == 0 {
		return name
	}
	return layout.Concat(l.Definite(name[:1].String()), name[1:])
}

// some is so many of a unit's fighters, as in "two of the riflemen".
func (l *voice) some(name prose, count, of int) prose {
	if of == 1 {
		return name
	}
	return l.OfThe.With(l.Numeral(count), l.whole(name, of))
}

// all is every fighter of a unit.
func (l *voice) all(f *fight.Fight, at fight.Place) prose {
	return l.whole(l.unit(f, at), f.Unit(at).Count)
}

// oneOf is one fighter of a unit.
func (l *voice) oneOf(f *fight.Fight, at fight.Place) prose {
	return l.some(l.unit(f, at), 1, f.Unit(at).Count)
}

// group is a unit of which so many fighters do the same, and no other does otherwise.
func (l *voice) group(f *fight.Fight, at fight.Place, fighters int) prose {
	if fighters == 1 {
		return l.oneOf(f, at)
	}
	return l.whole(l.unit(f, at), fighters)
}
