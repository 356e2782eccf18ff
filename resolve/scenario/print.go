package scenario

import (
	"cmp"
	"fmt"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/names"
	"skirmish/resolve/internal/text"
	"skirmish/resolve/internal/words"
)

// Print is the file as it was understood, with every default filled in and its
// words in a language. It loads again and plays the same.
func (f File) Print(lang string) string {
	p := printer{flags: &f.Flags, glossary: names.Glossary{Hebrew: f.Hebrew, Lang: lang}}
	fmt.Fprintf(&p, "# %s\n\n", text.EscapeMarkdown(p.name(resolve.Name(cmp.Or(f.Title, f.Path))), false))
	for _, s := range settings {
		p.setting(s)
	}
	for _, side := range f.Side {
		fmt.Fprintf(&p, "\n## %s\n", text.EscapeMarkdown(p.name(side.Name), false))
		p.pair(p.term(f.traitName()), text.TranslateDice(side.Value.String(), lang))
		p.setting(modOf(side.Name))
		for _, troop := range f.Troops {
			if troop.Side == side.Name {
				p.unit(troop)
			}
		}
	}
	return p.String()
}

type printer struct {
	strings.Builder
	flags    *Flags
	glossary names.Glossary
}

func (p *printer) name(name resolve.Name) string { return string(p.glossary.Shown(name)) }

func (p *printer) term(word string) string {
	return text.Translate(p.name(resolve.Name(word)), p.glossary.Lang)
}

func (p *printer) pair(key, value string) {
	fmt.Fprintf(p, "%s: %s\n", text.EscapeMarkdown(key, true), text.EscapeMarkdown(value, false))
}

func (p *printer) setting(s setting) {
	key := s.name
	if p.glossary.Lang == "he" {
		key = s.hebrew
	}
	for _, value := range s.show(p.flags) {
		p.pair(key, p.term(value))
	}
}

func (p *printer) unit(troop words.Troop) {
	unit := troop.Unit
	if unit.Name == troop.Side { // as a unit's name, a side's might read as a count or a stat
		unit.Name = ""
	}
	unit.Name = p.glossary.Shown(unit.Name)
	fmt.Fprintf(p, "- %s\n", text.EscapeMarkdown(unit.Line(p.glossary.Lang), true))
}
