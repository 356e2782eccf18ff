// Package unit reads a unit from a line or from a pasted stat block, and prints it as a line.
//
// Both readers collect the stats that were written, and one function, build, gives
// the rest their defaults.
package unit

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// Parse reads "[COUNT] [NAME] [(Wild Card) | (player)] [: STAT, STAT...]",
// as people paste it. The name may be left empty.
func Parse(line string) (fight.Unit, error) {
	l := ReadLine(line)
	if err := cmp.Or(l.headErr, l.statsErr); err != nil {
		return fight.Unit{}, err
	}
	return build(l.head, l.stats)
}

// Print is the unit as [Parse] reads it, with every stat, in a language.
func Print(u fight.Unit, lang string) string {
	head := string(u.Name)
	if first, _, _ := strings.Cut(head, " "); isTimes(first) { // or "1 X Wing" would lose its X
		head = fmt.Sprintf("%dx %s", u.Count, head)
	} else if u.Kind == fight.Extra || head == "" || unicode.IsDigit(rune(head[0])) {
		head = strings.TrimSpace(fmt.Sprintf("%d %s", u.Count, head))
	}
	switch u.Kind {
	case fight.WildCard:
		head += " (" + text.Translate("Wild Card", lang) + ")"
	case fight.Player:
		head += " (" + text.Translate("player", lang) + ")"
	}

	var stats []string
	add := func(name string, value any) {
		stats = append(stats, text.Translate(name, lang)+" "+text.TranslateDice(fmt.Sprint(value), lang))
	}
	if u.Ranged != nil {
		add("Shooting", u.Ranged.Skill.As(roll.WildCard)) // which is written d6, and not e6
	}
	if skill := u.Fighting(); skill.HasDice() {
		add("Fighting", skill.As(roll.WildCard))
	}
	main := cmp.Or(u.Ranged, u.Hand)
	add("Damage", main.Damage)
	add("AP", main.AP)
	add("RoF", main.Rate)
	if u.Ranged != nil && u.Hand != nil {
		add("Melee", u.Hand.Damage)
		add("Melee AP", u.Hand.AP)
	}
	if u.Toughness.Total > 0 {
		add("Toughness", u.Toughness)
	}
	add("Parry", u.Parry)
	add("Cover", u.Cover)
	add("Spirit", u.Spirit.As(roll.WildCard))
	add("Vigor", u.Vigor.As(roll.WildCard))
	if u.Kind != fight.Extra {
		add("Bennies", u.StartingBennies)
	}
	if u.Arrives > 1 {
		add("Arrives", u.Arrives)
	}
	return head + ": " + strings.Join(append(stats, u.Abilities.Names(lang)...), ", ")
}
