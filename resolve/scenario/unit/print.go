package unit

import (
	"cmp"
	"fmt"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// Print is the unit as [Parse] reads it, in a language, without the stats that have their defaults.
func Print(u fight.Unit, lang string) string {
	head := countAndName(u)
	usual, _ := Parse(head)
	if u.Kind != fight.Extra || usual.Kind != fight.Extra {
		head += " (" + text.Translate(kindNames[u.Kind], lang) + ")"
		usual, _ = Parse(head)
	}

	p := printer{lang: lang}
	p.addWeapons(u, usual.Spirit) // Every trait has the same default die.
	p.add(u.Toughness != usual.Toughness, "Toughness", u.Toughness)
	p.add(u.Parry != usual.Parry, "Parry", u.Parry)
	p.add(u.Cover != usual.Cover, "Cover", u.Cover)
	p.add(u.Size != usual.Size, "Size", u.Size)
	p.add(u.Spirit != usual.Spirit, "Spirit", u.Spirit)
	p.add(u.Vigor != usual.Vigor, "Vigor", u.Vigor)
	p.add(u.StartingBennies != usual.StartingBennies, "Bennies", u.StartingBennies)
	p.add(max(u.Arrives, usual.Arrives) > 1, "Arrives", u.Arrives)
	all := append(p.stats, u.Abilities.Names(lang)...)
	return strings.TrimSuffix(head+": "+strings.Join(all, ", "), ": ")
}

var kindNames = map[fight.Kind]string{
	fight.Extra: "Extra", fight.WildCard: "Wild Card", fight.Player: "player",
}

// countAndName leaves out the count of a Wild Card or a player, unless the name needs it.
func countAndName(u fight.Unit) string {
	name := string(u.Name)
	first, _, _ := strings.Cut(name, " ")
	switch {
	case isTimes(first): // "1 X Wing" would be read as one Wing.
		return fmt.Sprintf("%dx %s", u.Count, name)
	case u.Kind == fight.Extra, name == "", text.HasDigit(name[:1]):
		return strings.TrimSpace(fmt.Sprintf("%d %s", u.Count, name))
	}
	return name
}

// A printer collects the stats of a line, or those in a weapon's brackets.
type printer struct {
	lang  string
	stats []string
}

func (p *printer) add(isNeeded bool, name string, value any) {
	if !isNeeded {
		return
	}
	if die, ok := value.(roll.Trait); ok {
		value = die.As(roll.WildCard) // An Extra's die would be written e6, and not d6.
	}
	written := text.Translate(name, p.lang) + " " + text.TranslateDice(fmt.Sprint(value), p.lang)
	p.stats = append(p.stats, strings.TrimSpace(written))
}

func (p *printer) addWeapons(u fight.Unit, usualSkill roll.Trait) {
	switch w := u.Ranged; {
	case w == nil:
	case needsBrackets(w):
		p.addInBrackets(w, cmp.Or(stat(w.SkillName), shooting))
	default:
		p.add(w.Skill != usualSkill || u.Unarmed.HasDice(), "Shooting", w.Skill)
		p.add(w.Damage.String() != usualDamage || u.Hand != nil, "Damage", w.Damage)
		p.add(w.AP > 0, "AP", w.AP)
		p.add(w.Rate > 1, "RoF", w.Rate)
	}
	switch w := u.Hand; {
	case w == nil:
	case needsBrackets(w):
		p.addInBrackets(w, fighting)
	case u.Kind == fight.Player && u.Ranged == nil && w.Damage.String() == usualDamage && w.AP == 0:
		p.add(true, "Fighting", w.Skill) // The damage is only a default, since a player rolls his own.
	default:
		p.add(w.Skill != usualSkill, "Fighting", w.Skill)
		p.add(true, "Melee", w.Damage)
		p.add(w.AP > 0, "Melee AP", w.AP)
	}
	p.add(u.Unarmed.HasDice(), "Fighting", u.Unarmed)
}

// needsBrackets reports whether a weapon has more to it than stats such as Damage and AP can say.
func needsBrackets(w *fight.Weapon) bool {
	isNamed := w.Name != "" || w.SkillName != ""
	return isNamed || w.Heavy || w.NoRecoil
}

// addInBrackets writes such as "rifle (Shooting d8, Damage 2d8, AP 2)".
func (p *printer) addInBrackets(w *fight.Weapon, skill stat) {
	notes := printer{lang: p.lang}
	notes.add(true, skill.title(), w.Skill)
	notes.add(true, "Damage", w.Damage)
	notes.add(w.AP > 0, "AP", w.AP)
	notes.add(w.Rate > 1, "RoF", w.Rate)
	notes.add(w.NoRecoil, "No Recoil", "")
	notes.add(w.Heavy, "Heavy", "")
	p.stats = append(p.stats, strings.TrimSpace(w.Name+" ("+strings.Join(notes.stats, ", ")+")"))
}
