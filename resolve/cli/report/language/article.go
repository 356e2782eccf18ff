package language

import (
	"strings"

	"skirmish/resolve/cli/report/layout"
)

func englishDefinite(name string) layout.Text {
	if first, rest, found := strings.Cut(name, " "); found && strings.EqualFold(first, "the") {
		name = rest
	}
	return Phrase("the %1").With(layout.Quoted(name))
}

// hebrewDefinite tells by the plural's ending where the article goes. In a construct
// only the second noun takes it, but an adjective takes it as well as its noun.
func hebrewDefinite(name string) layout.Text {
	first, rest, found := strings.Cut(name, " ")
	second := Phrase("ה%1").With(layout.Quoted(rest)).String()
	switch {
	case found && strings.HasSuffix(first, "י"):
		return layout.Quoted(first + " " + second)
	case strings.HasSuffix(first, "ים") && strings.HasSuffix(rest, "ים"):
		name = first + " " + second
	}
	return Phrase("ה%1").With(layout.Quoted(name))
}
