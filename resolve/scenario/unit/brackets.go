package unit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// cutWeapons reads each name on a unit line that has a weapon's or a shield's numbers in brackets,
// and gives the rest of the line.
func (s *stats) cutWeapons(line string) (rest string, err error) {
	var kept strings.Builder
	start := 0 // where the current stat begins
	open := 0  // where its outermost bracket opens
	depth := 0
	for i, r := range line {
		switch {
		case r == '(':
			if depth == 0 {
				open = i
			}
			depth++
		case r == ')' && depth > 1:
			depth--
		case r == ')' && depth == 1:
			depth = 0
			if left, ok, readErr := s.readBrackets(line[start:open], line[open:i+1]); ok {
				kept.WriteString(left + ",")
				start = i + 1
				err = cmp.Or(err, readErr)
			}
		case depth > 0:
		case r == ',', r == ';', i-start > maxHeadBytes:
			kept.WriteString(line[start:i])
			start = i
		}
	}
	return kept.String() + line[start:], err
}

// armorPoints finds the "Armor +4" before "(Heavy)".
var armorPoints = regexp.MustCompile(`(?i)(armou?r|שריון):? *\+?\d+ *$`)

// readBrackets reads the brackets after some words, and gives what is left of both for the other
// stats. It is not ok if more brackets may follow for the same name, as in "Sting (mk 2) (Str+d4)".
func (s *stats) readBrackets(words, brackets string) (left string, ok bool, err error) {
	if text.Term(strings.Trim(brackets, "()")) == "heavy" && armorPoints.MatchString(words) {
		s.abilities |= heavyArmor
		return armorPoints.ReplaceAllString(words, ""), true, nil
	}
	notes := scan(text.Line{Text: brackets})
	items := itemsIn(notes)
	if len(items) == 0 || len(s.weapons) == maxWeapons {
		return "", false, nil
	}
	left, name := cutWeaponName(strings.TrimLeft(words, ",; "))
	for i := range items {
		items[i].name = name
	}
	first := &items[0]
	if first.isBolt() {
		first.values[damage] = cmp.Or(first.values[damage], boltDamage)
	}
	switch {
	case !first.has(damage, coverGiven): // Range (12/24/48)
		return words + brackets, name == "", nil
	case name == "" && left != "": // The brackets belong to a stat, as in "Pace 6 (2d6)".
		return words + brackets, true, nil
	}

	for _, it := range items {
		s.add(it.weapon)
	}
	s.listIfItMatters(append(tokens{{text: strings.ToValidUTF8(name, ""), kind: word}}, notes...))
	return left, true, cmp.Or(checkWeaponName(name), checkSpelling(notes))
}

func checkWeaponName(name string) error {
	if !text.Printable(name) || utf8.RuneCountInString(name) > maxNameLength {
		return fmt.Errorf("%.50q cannot name a weapon: use %d printable characters at most",
			name, maxNameLength)
	}
	return nil
}

// checkSpelling refuses such as "Shoting d8" among a weapon's notes.
func checkSpelling(notes tokens) error {
	for i, t := range slices.Backward(notes) {
		isUnknown := t.stat == "" && !t.isRead()
		if !isUnknown || notes.at(i+1).kind != dice {
			continue
		}
		if _, isNear := text.Nearest(t.key, usedStats); isNear {
			return notAStat(t.text)
		}
	}
	return nil
}

// cutWeaponName parts a name from any label or stats that stand before it without a comma,
// as in "Shooting d8 Gear: rifle".
func cutWeaponName(written string) (before, name string) {
	words := strings.Fields(text.StripInvisible(strings.ReplaceAll(written, ":", ": ")))
	start := 0
	for i, word := range words {
		followsStat := i > 0 && statNamed(strings.TrimSuffix(words[i-1], ":")) != ""
		switch {
		case strings.HasSuffix(word, ":"): // Gear:
			start = i + 1
		case followsStat && text.HasDigit(word): // Shooting d8
			start = i + 1
		case i > start: // The name has begun.
		case word == ".", word == "and", i > 0 && word[0] == '(': // the (2) of Toughness 7 (2)
			start = i + 1
		}
	}
	stats := slices.DeleteFunc(slices.Clone(words[:start]), func(word string) bool {
		return word == "and" || labels[text.Term(strings.Trim(word, ":"))] == gear
	})
	return strings.Join(stats, " "), strings.Join(words[start:], " ")
}
