package statline

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// Slips says where a unit line that loads surely means something else.
func (l Line) Slips() (warnings []string) {
	head, stats := l.Head, &l.Stats
	if what, how := swallowed(string(head.Name)); what != "" {
		warnings = append(warnings, fmt.Sprintf("%q is read as a name, with %s in it; %s", head.Name, what, how))
	}
	_, byStrength := CutStrength(stats.Values[Damage])
	if byStrength && stats.Has(Shooting) && stats.Has(Fighting) && !stats.Has(Melee) {
		warnings = append(warnings, fmt.Sprintf(
			"%s shoots with Damage %s at any range; for a hand weapon, write Melee %[2]s",
			l.writtenHead, stats.Values[Damage]))
	}
	return warnings
}

// swallowed finds what a name has taken in, and says how that is written.
func swallowed(name string) (what, how string) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" ()[],", r) })
	if len(words) < 2 {
		return "", ""
	}
	for i, word := range words {
		next := strings.Join(words[i+1:min(i+2, len(words))], "")
		isKind := kindMarks[text.English(word)] > Extra && !text.IsDigits(next) // as "Player 2" is not
		if isKind || kindMarks[text.English(word+" "+next)] > Extra {
			return "a kind", "put that in brackets after the name"
		}
		if slices.Contains([]string{"round", "arrives", "סיבוב"}, word) && text.IsDigits(next) {
			return "a round", "to arrive then, write Arrives " + next + " after a colon"
		}
	}
	if count, ok := strings.CutPrefix(words[0], "+"); ok && text.IsDigits(count) {
		return "a count", "to add to a unit, use --count"
	}
	// Only after a bracket or a comma, since "Undead archers" is a fair name.
	for i, r := range name {
		if !strings.ContainsRune("([,", r) {
			continue
		}
		if _, used := ability.Match(strings.Fields(strings.ReplaceAll(name[i:], ",", " "))); used > 0 {
			return "an ability", "to play that, write it after a colon"
		}
	}
	return "", ""
}
