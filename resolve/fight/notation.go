package fight

import (
	"strconv"
	"strings"
	"unicode"

	"skirmish/resolve/internal/statline"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// ParseUnit reads "[COUNT] [NAME] [(Wild Card) | (player)] [: STAT, STAT...]",
// as people paste it. The name may be left empty.
func ParseUnit(line string) (Unit, error) { return UnitOf(statline.Parse(line)) }

// UnitOf is [ParseUnit] for a line that the skirmish command has taken apart, or made of a stat block.
func UnitOf(line statline.Line) (Unit, error) {
	if line.Err != nil {
		return Unit{}, line.Err
	}
	kind := [...]Kind{statline.WildCard: WildCard, statline.Player: Player}[line.Head.Kind]
	stats, err := readStats(line.Stats, kind)
	unit := Unit{Name: line.Head.Name, Kind: kind, Count: max(line.Head.Count, 1), Stats: stats}
	unit.Bennies = unit.StartingBennies
	return unit, err
}

// Line is the unit as [ParseUnit] reads it, with every stat, in a language.
func (u *Unit) Line(lang string) string {
	var stats []string
	add := func(name, value string, has bool) {
		if has {
			stats = append(stats, text.Translate(name, lang)+" "+text.TranslateDice(value, lang))
		}
	}
	add("Shooting", u.Shooting.As(roll.WildCard).String(), u.Shooting.HasDice())
	add("Fighting", u.Fighting.As(roll.WildCard).String(), u.Fighting.HasDice())
	add("Damage", u.Damage.String(), true)
	add("AP", strconv.Itoa(u.AP), true)
	add("RoF", strconv.Itoa(u.Rate), true)
	if u.Melee != nil {
		add("Melee", u.Melee.Damage.String(), true)
		add("Melee AP", strconv.Itoa(u.Melee.AP), true)
	}
	add("Toughness", u.Toughness.String(), u.Toughness.Total > 0)
	add("Parry", strconv.Itoa(u.Parry), true)
	add("Cover", strconv.Itoa(u.Cover), true)
	add("Spirit", u.Spirit.As(roll.WildCard).String(), true)
	add("Vigor", u.Vigor.As(roll.WildCard).String(), true)
	add("Bennies", strconv.Itoa(u.StartingBennies), u.Kind != Extra)
	add("Arrives", strconv.Itoa(u.Arrives), u.Arrives > 1)
	return u.head(lang) + ": " + strings.Join(append(stats, u.Abilities.Names(lang)...), ", ")
}

func (u *Unit) head(lang string) string {
	head := string(u.Name)
	if first, _, _ := strings.Cut(head, " "); statline.IsTimes(first) { // as in "X Wing"
		head = strconv.Itoa(u.Count) + "x " + head
	} else if u.Kind == Extra || head == "" || unicode.IsDigit(rune(head[0])) {
		head = strings.TrimSpace(strconv.Itoa(u.Count) + " " + head)
	}
	if u.Kind != Extra {
		head += " (" + text.Translate([...]string{WildCard: "Wild Card", Player: "player"}[u.Kind], lang) + ")"
	}
	return head
}
