package unit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// A Line is some text, read as a unit line as far as it can be. It may turn out to be none,
// as the heading of a side does.
type Line struct {
	head              head
	stats             stats
	headErr, statsErr error
	words             []string // after the colon
}

// ReadLine takes a line apart, and drops the marks of bold.
func ReadLine(line string) (l Line) {
	for strings.Contains(line, "**") || strings.Contains(line, "__") { // to drop one pair may make another
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ := strings.Cut(line, ":")
	l.head, l.headErr = readHead(text.Tidy(head))
	l.stats.values = map[stat]string{}
	stats, err := l.stats.cutWeapons(stats)
	l.words = statWords(stats)
	l.statsErr = cmp.Or(err, l.stats.readWords(l.words))
	for i := range l.stats.weapons { // as with Damage, a unit with only Fighting does not shoot
		l.stats.weapons[i].carried = l.stats.has(shooting) || !l.stats.has(fighting)
	}
	return l
}

// HasCountOrKind reports whether the line begins like "5 orcs" or "Gorbag (Wild Card)".
func (l Line) HasCountOrKind() bool { return l.head.count > 0 || l.head.hasKind }

// HasStats reports whether stats follow the colon, even if one of them is misspelt.
func (l Line) HasStats() bool {
	if s := l.stats; l.statsErr == nil || len(s.weapons) > 0 {
		return len(s.values)+len(s.weapons) > 0 || s.abilities != 0 || s.sizeByWord+s.shieldCover != ""
	}
	for i, word := range l.words {
		name, hasValue := statNamed(word), i+1 < len(l.words) && text.HasDigit(l.words[i+1])
		if isDice(strings.ToLower(word)) || name != "" && name != unusedStat && hasValue {
			return true
		}
	}
	return false
}

// cutWeapons reads each name that has a weapon's or a shield's numbers in brackets, and gives the rest of the line.
func (s *stats) cutWeapons(line string) (rest string, err error) {
	var kept strings.Builder
	start, open, depth := 0, 0, 0 // where this stat begins, where its bracket opens, and how many are open
	for i, r := range line {
		switch {
		case r == '(':
			if depth++; depth == 1 {
				open = i
			}
		case r == ')' && depth > 1:
			depth--
		case r == ')' && depth == 1:
			depth = 0
			if left, ok, readErr := s.readWeapon(line[start:open], line[open:i+1]); ok {
				kept.WriteString(left + ",")
				start, err = i+1, cmp.Or(err, readErr)
			}
		case depth == 0 && (r == ',' || r == ';' || i-start > maxHeadBytes):
			kept.WriteString(line[start:i])
			start = i
		}
	}
	return kept.String() + line[start:], err
}

// readWeapon reads the brackets after some words, and gives what is left of those for the other stats.
func (s *stats) readWeapon(words, brackets string) (left string, ok bool, err error) {
	notes := scan(text.Line{Text: brackets})
	if text.Term(strings.Trim(brackets, "()")) == "heavy" && armorWords.MatchString(words) {
		s.abilities |= heavyArmor
		return armorWords.ReplaceAllString(words, ""), true, nil
	}
	found := weaponsIn(notes)
	if len(found) == 0 || len(s.weapons) == maxWeapons {
		return "", false, nil
	}
	left, name := cutWeaponName(strings.TrimLeft(words, ",; "))
	found[0].name = name
	if found[0].isBolt() {
		found[0].values[damage] = cmp.Or(found[0].values[damage], boltDamage)
	}
	if v := found[0].values; v[damage]+v[shield] == "" || name == "" && left != "" {
		return words + brackets, name == "", nil
	}
	for _, w := range found {
		w.name = name
		s.keep(&s.weapons, w)
	}
	s.listIfUnread(append(tokens{{text: strings.ToValidUTF8(name, ""), kind: word}}, notes...))
	for i, t := range notes { // such as "Shoting d8"
		if _, near := text.Nearest(t.key, usedStats); near && t.stat == "" && !t.isRead && notes.at(i+1).kind == dice {
			err = notAStat(t.text)
		}
	}
	if !text.Printable(name) || utf8.RuneCountInString(name) > maxNameLength {
		err = fmt.Errorf("%.50q cannot name a weapon: use %d printable characters at most", name, maxNameLength)
	}
	return left, true, err
}

var armorWords = regexp.MustCompile(`(?i)(armou?r|שריון):? *\+?\d+ *$`)

// cutWeaponName parts a name from any label or stats that stand before it without a comma.
func cutWeaponName(written string) (before, name string) {
	words, start := strings.Fields(text.StripInvisible(strings.ReplaceAll(written, ":", ": "))), 0
	for i, word := range words {
		isValue := i > 0 && statNamed(strings.TrimSuffix(words[i-1], ":")) != "" && text.HasDigit(word)
		isLeftOver := i == start && (word == "." || word == "and" || i > 0 && word[0] == '(')
		if isValue || isLeftOver || strings.HasSuffix(word, ":") {
			start = i + 1
		}
	}
	isFiller := func(word string) bool { return word == "and" || labels[text.Term(strings.Trim(word, ":"))] == gear }
	return strings.Join(slices.DeleteFunc(slices.Clone(words[:start]), isFiller), " "), strings.Join(words[start:], " ")
}

// A statWord runs to a space or to punctuation, unless that is in brackets.
var statWord = regexp.MustCompile(`(?:\([^)]*|[^ ,;.:=|*_])+`)

// statWords splits the stats of a line. It parts "AP2" and "Size+1" into two, but not "Str+d6".
func statWords(written string) (words []string) {
	written = text.TidyNotation(strings.ReplaceAll(strings.ReplaceAll(written, "(", " ("), ")", ") "))
	for _, word := range statWord.FindAllString(written, -1) {
		if i := strings.IndexAny(word, "+-0123456789"); i > 0 {
			if name := statNamed(word[:i]); name != "" && name != strength {
				words, word = append(words, word[:i]), word[i:]
			}
		}
		words = append(words, word)
	}
	return words
}

// readWords reads names with their values, abilities, and damage that has no name before it.
func (s *stats) readWords(words []string) error {
	for len(words) > 0 {
		name, used := statAt(words)
		if name == "" && isBareDamage(strings.ToLower(words[0])) {
			name = mainDamage
		}
		if name == "" {
			switch found, used := matchAbility(words); {
			case used > 0:
				s.abilities, words = s.abilities|ability.Of(found), words[used-1:]
			case text.Term(words[0]) == "bolt":
				s.keep(&s.weapons, weapon{name: words[0], values: details{damage: boltDamage}})
			case sizeWords[text.Term(words[0])] != "":
				s.sizeByWord = sizeWords[text.Term(words[0])]
			default:
				return notAStat(words[0])
			}
			words = words[1:]
			continue
		}
		var value string
		value, words = cutValue(name, words[used:])
		switch {
		case name == unusedStat, name == size && value == "", name.isOtherSkill() && (s.has(name) || !isDice(value)):
			// These are passed over.
		case value == "":
			return fmt.Errorf("%q needs a value after it", name)
		case s.has(name) && s.values[name] != value:
			return fmt.Errorf("%s is given twice, as %.40q and %.40q", name, s.values[name], value)
		default:
			s.values[name] = value
		}
	}
	return nil
}

func notAStat(word string) error {
	known := append(text.Strings(usedStats), ability.Everything.Names("en")...)
	if meant, ok := text.Nearest(strings.TrimRight(word, "0123456789"), known); ok {
		return fmt.Errorf("%.40q is not a stat; did you mean %s?", word, meant)
	}
	return fmt.Errorf("%.40q is not a stat, nor an ability that is played, nor a weapon "+
		"with its damage in brackets; skirmish man files lists them", word)
}

// statAt finds the longest name of a stat that the words begin with, and says how many it takes.
func statAt(words []string) (name stat, used int) {
	for n := 1; n <= min(3, len(words)) && !text.HasDigit(words[n-1]); n++ {
		if found := statNamed(strings.Join(words[:n], " ")); found != "" {
			name, used = found, n
		}
	}
	return name, used
}

// cutValue takes the value of a stat: one word, and any in brackets around it, as in "7 (2)".
func cutValue(of stat, words []string) (value string, rest []string) {
	isValue := func(words []string) bool {
		if next, _ := statAt(words); next != "" {
			return next == strength && (of == mainDamage || of == meleeDamage)
		}
		return of != unusedStat && of != size && !of.isOtherSkill() || text.HasDigit(words[0])
	}
	end := 0
	for hasWord := false; end < len(words); end++ {
		if words[end][0] == '(' {
			continue
		}
		if hasWord || !isValue(words[end:]) {
			break
		}
		hasWord = true
	}
	return strings.Join(words[:end], ""), words[end:]
}

// isBareDamage takes Str+d6, 2d8 and d8+d6, but not one die, which may be a trait that has lost its name.
func isBareDamage(word string) bool {
	if _, ok := cutStrength(word); ok {
		return true
	}
	nearest, _, _ := strings.Cut(strings.TrimPrefix(word, "1-"), "/") // of a shotgun's 1-3d6 or 3d6/2d6/1d6
	return isDice(nearest) && (strings.Contains(word, "+") || text.HasDigit(word[:1]))
}

// cutStrength gives what follows "Str" in damage such as Str+d6.
func cutStrength(damage string) (rest string, ok bool) {
	end := strings.IndexAny(damage+"+", "+-")
	return strings.TrimSuffix(damage[end:], "+"), statNamed(damage[:end]) == strength
}

var dicePattern = regexp.MustCompile(`(?i)^\d*[dwק](4|6|8|10|12)($|[+-])`)

// isDice reports whether a word begins like d8 or 2d6.
func isDice(word string) bool { return dicePattern.MatchString(word) }
