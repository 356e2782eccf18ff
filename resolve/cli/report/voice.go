package report

import (
	"cmp"
	"slices"

	"skirmish/resolve"
	"skirmish/resolve/cli/report/language"
	"skirmish/resolve/cli/report/layout"
)

// A voice is a language as one result speaks it.
type voice struct {
	*language.Language
	code  language.Code
	brief bool
	story bool
	names map[string]string // translations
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
