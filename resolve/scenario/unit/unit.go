// Package unit reads a unit from a line or from a pasted stat block, and prints it as a line.
//
// Both readers collect the stats and the weapons that were written. One function, build,
// chooses among the weapons and gives the other stats their defaults.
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

// Print is the unit as [Parse] reads it, in a language, without the stats that have their defaults.
func Print(u fight.Unit, lang string) string {
	head := string(u.Name)
	if first, _, _ := strings.Cut(head, " "); isTimes(first) { // or "1 X Wing" would lose its X
		head = fmt.Sprintf("%dx %s", u.Count, head)
	} else if u.Kind == fight.Extra || head == "" || unicode.IsDigit(rune(head[0])) {
		head = strings.TrimSpace(fmt.Sprintf("%d %s", u.Count, head))
	}
	usual, _ := Parse(head)
	if u.Kind != fight.Extra || usual.Kind != fight.Extra {
		head += " (" + text.Translate([]string{"Extra", "Wild Card", "player"}[u.Kind], lang) + ")"
		usual, _ = Parse(head)
	}

	p := printer{lang: lang}
	if w := u.Ranged; w != nil && isPlain(w) {
		p.add(w.Skill != usual.Spirit || u.Unarmed.HasDice(), "Shooting", w.Skill)
		p.add(w.Damage.String() != usualDamage || u.Hand != nil, "Damage", w.Damage)
		p.add(w.AP > 0, "AP", w.AP)
		p.add(w.Rate > 1, "RoF", w.Rate)
	} else if w != nil {
		p.addWeapon(w, cmp.Or(string(w.SkillName), string(shooting)))
	}
	if w := u.Hand; w != nil && isPlain(w) {
		p.add(w.Skill != usual.Spirit, "Fighting", w.Skill)
		p.add(true, "Melee", w.Damage)
		p.add(w.AP > 0, "Melee AP", w.AP)
	} else if w != nil {
		p.addWeapon(w, string(fighting))
	}
	p.add(u.Unarmed.HasDice(), "Fighting", u.Unarmed)
	p.add(u.Toughness != usual.Toughness, "Toughness", u.Toughness)
	p.add(u.Parry != usual.Parry, "Parry", u.Parry)
	p.add(u.Cover != usual.Cover, "Cover", u.Cover)
	p.add(u.Size != usual.Size, "Size", u.Size)
	p.add(u.Spirit != usual.Spirit, "Spirit", u.Spirit)
	p.add(u.Vigor != usual.Vigor, "Vigor", u.Vigor)
	p.add(u.StartingBennies != usual.StartingBennies, "Bennies", u.StartingBennies)
	p.add(max(u.Arrives, usual.Arrives) > 1, "Arrives", u.Arrives)
	return strings.TrimSuffix(head+": "+strings.Join(append(p.stats, u.Abilities.Names(lang)...), ", "), ": ")
}

// isPlain reports whether stats such as Damage and AP can say all about a weapon.
func isPlain(w *fight.Weapon) bool {
	return w.Name == "" && w.SkillName == "" && !w.Heavy && !w.NoRecoil
}

type printer struct {
	lang  string
	stats []string
}

func (p *printer) add(isNeeded bool, name string, value any) {
	if die, ok := value.(roll.Trait); ok {
		value = die.As(roll.WildCard) // which is written d6, and not e6
	}
	if isNeeded {
		written := text.Translate(name, p.lang) + " " + text.TranslateDice(fmt.Sprint(value), p.lang)
		p.stats = append(p.stats, strings.TrimSpace(written))
	}
}

func (p *printer) addWeapon(w *fight.Weapon, skill string) {
	notes := printer{lang: p.lang}
	notes.add(true, strings.ToUpper(skill[:1])+strings.Replace(skill[1:], " s", " S", 1), w.Skill)
	notes.add(true, "Damage", w.Damage)
	notes.add(w.AP > 0, "AP", w.AP)
	notes.add(w.Rate > 1, "RoF", w.Rate)
	notes.add(w.NoRecoil, "No Recoil", "")
	notes.add(w.Heavy, "Heavy", "")
	p.stats = append(p.stats, strings.TrimSpace(w.Name+" ("+strings.Join(notes.stats, ", ")+")"))
}
