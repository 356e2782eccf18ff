package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/scenario/unit"
	"skirmish/resolve/terrain"
	"skirmish/roll"
)

// Print is the scenario as it was understood, with its words in a language, and a remark under
// each unit that has something which is not played. It loads again and plays the same.
func (s Scenario) Print(lang string) string {
	p := printer{Scenario: s, lang: lang}
	trait := []rune(s.Rules().Trait)
	trait[0] = unicode.ToTitle(trait[0])
	yesOrNo := map[bool]string{true: "yes", false: "no"}

	fmt.Fprintf(&p.out, "# %s\n\n", text.EscapeMarkdown(p.name(cmp.Or(s.Title, s.Path)), false))
	if s.namesEdition || s.Edition != roll.Deluxe {
		p.setting("edition", s.Edition.String())
	}
	p.setting("trait", string(trait))
	p.setting("terrain", string(cmp.Or(s.Terrain, terrain.None)))
	p.setting("rounds", s.Rounds.String())
	for _, alliance := range s.Alliances {
		p.setting("allies", strings.Join(text.Strings(alliance.Sides), ", "))
	}
	p.mods("")
	p.setting("ambush", yesOrNo[s.Ambush])
	p.setting("advantage", yesOrNo[s.Advantage])
	p.setting("morale", yesOrNo[s.Morale])
	if s.TwoLosesLead { // A GM who plays the usual reading need not know of the other.
		p.setting("two loses lead", "yes")
	}

	for _, side := range s.Sides {
		fmt.Fprintf(&p.out, "\n## %s\n", text.EscapeMarkdown(p.name(string(side.Name)), false))
		p.pair(p.term(string(trait)), text.TranslateDice(side.Team.String(), lang))
		p.mods(side.Name)
		for _, u := range side.Units {
			p.unit(u, side.Name)
		}
	}
	for _, line := range s.Unplayed {
		fmt.Fprintf(&p.out, "\n> Not played: %s\n", text.EscapeMarkdown(line, false))
	}
	return p.out.String()
}

type printer struct {
	Scenario
	lang string
	out  strings.Builder
}

// unit prints a unit line, and under it a remark with whatever is not played.
func (p *printer) unit(u fight.Unit, side resolve.Name) {
	// A side's name, such as "2 Para", might read as a count or a stat on a unit line.
	if u.Name == side {
		u.Name = ""
	}
	u.Name = resolve.Name(p.name(string(u.Name)))
	u.Ranged = p.weapon(u.Ranged)
	u.Hand = p.weapon(u.Hand)
	fmt.Fprintf(&p.out, "- %s\n", text.EscapeMarkdown(unit.Print(u, p.lang), true))
	if all := slices.Concat(u.Unplayed.Attacks, u.Unplayed.Others); len(all) > 0 {
		list := text.EscapeMarkdown(strings.Join(all, "; "), false)
		fmt.Fprintf(&p.out, "  > %s: %s\n", p.term("Not played"), list)
	}
}

// name translates a name of a built-in scenario.
func (p *printer) name(name string) string {
	if p.lang == "he" {
		return cmp.Or(p.Hebrew[name].Bare, name)
	}
	return name
}

// weapon is a copy with its name translated.
func (p *printer) weapon(w *fight.Weapon) *fight.Weapon {
	if w == nil {
		return nil
	}
	named := *w
	named.Name = p.name(w.Name)
	return &named
}

// term translates a word of the game too.
func (p *printer) term(word string) string { return text.Translate(p.name(word), p.lang) }

func (p *printer) pair(key, value string) {
	fmt.Fprintf(&p.out, "%s: %s\n", text.EscapeMarkdown(key, true), text.EscapeMarkdown(value, false))
}

func (p *printer) setting(name, value string) {
	if p.lang == "he" {
		name = settings[name]
	}
	p.pair(name, p.term(value))
}

func (p *printer) mods(side resolve.Name) {
	for _, mod := range p.Mods {
		if mod.Side == side {
			p.setting("mod", Mod{Value: mod.Value, Round: mod.Round}.String())
		}
	}
}
