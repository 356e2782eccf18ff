package state

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// Understood is a scenario as a file that loads again, with every default
// filled in and its words in a language.
func (s Source) Understood(lang string) (string, error) {
	scenario, err := Load(State{Scenario: s}, Setting{Lang: lang, Unattended: true})
	if err != nil {
		return "", err
	}
	g, err := scenario.standing()
	if err == nil {
		g, err = g.onTerrain()
	}
	if err != nil {
		return "", err
	}
	return g.print(), nil
}

func (g Game) print() string {
	var file strings.Builder
	s, lang := g.scenario, g.scenario.Lang
	term := func(word string) string { return text.Translate(g.Glossary().In(lang, word), lang) }
	setting := func(key, value string) {
		fmt.Fprintf(&file, "%s: %s\n", text.EscapeMarkdown(term(key), true), text.EscapeMarkdown(value, false))
	}
	mods := func(side resolve.Name) {
		for _, mod := range s.mods {
			if mod.name == side {
				setting("mod", mod.value.String())
			}
		}
	}
	yes := map[bool]string{true: term("yes"), false: term("no")}
	trait := []rune(g.Rules.Trait)
	trait[0] = unicode.ToTitle(trait[0])

	fmt.Fprintf(&file, "# %s\n\n", text.EscapeMarkdown(g.Glossary().In(lang, cmp.Or(s.file.title, s.file.path)), false))
	setting("trait", term(string(trait)))
	setting("terrain", term(cmp.Or(string(s.state.Terrain), "none")))
	setting("rounds", term(Length(g.Rules.Rounds).String()))
	mods("")
	setting("ambush", yes[g.Rules.Ambush])
	setting("advantage", yes[g.Rules.Advantage])
	setting("morale", yes[g.Morale])
	for i, side := range g.Sides {
		fmt.Fprintf(&file, "\n## %s\n", text.EscapeMarkdown(g.Glossary().In(lang, string(side.Name)), false))
		setting(string(trait), text.TranslateDice(side.Team.String(), lang))
		mods(side.Name)
		for _, unit := range g.Forces[i].Units {
			if unit.Name == side.Name { // as a unit's name, a side's might read as a count or a stat
				unit.Name = ""
			}
			unit.Name = resolve.Name(g.Glossary().In(lang, string(unit.Name)))
			fmt.Fprintf(&file, "- %s\n", text.EscapeMarkdown(unit.Line(lang), true))
		}
	}
	return file.String()
}
