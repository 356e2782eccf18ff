package unit

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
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

// A Line is some text, read as a unit line as far as it can be. It may turn out to be none,
// as the heading of a side does.
type Line struct {
	head              head
	stats             stats
	headErr, statsErr error
	words             []string // those after the colon, without the weapons
}

// ReadLine takes a line apart, and drops the marks of bold.
func ReadLine(line string) (l Line) {
	// To drop one pair of marks may bring two others together, as in "*__*".
	for strings.Contains(line, "**") || strings.Contains(line, "__") {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ := strings.Cut(line, ":")
	l.head, l.headErr = readHead(text.Tidy(head))
	l.stats.values = map[stat]string{}
	stats, err := l.stats.cutWeapons(stats)
	l.words = statWords(stats)
	l.statsErr = cmp.Or(err, l.stats.readWords(l.words))
	for i := range l.stats.weapons { // A weapon's kind may depend on a skill that follows it.
		w := &l.stats.weapons[i]
		w.kind = l.stats.kindOf(w)
	}
	return l
}

// HasCountOrKind reports whether the line begins like "5 orcs" or "Gorbag (Wild Card)".
func (l Line) HasCountOrKind() bool { return l.head.count > 0 || l.head.hasKind }

// NamesAThing reports whether the name is that of a weapon or of supplies, as in "50 gold".
func (l Line) NamesAThing() bool { return thingCalled(string(l.head.name)) != unknownName }

// HasStats reports whether stats follow the colon, even if one of them is misspelt.
func (l Line) HasStats() bool {
	switch s := l.stats; {
	case len(s.weapons) > 0:
		return true
	case l.statsErr != nil:
		return lookLikeStats(l.words)
	case s.sizeByWord != "", s.shieldCover != "":
		return true
	default:
		return len(s.values) > 0 || s.abilities != 0
	}
}

// lookLikeStats reports whether some words have dice, or a stat that is played with a number.
func lookLikeStats(words []string) bool {
	for i, word := range words {
		hasValue := i+1 < len(words) && text.HasDigit(words[i+1])
		switch name := statNamed(word); {
		case isDice(word):
			return true
		case name == "", name == unusedStat:
		case hasValue:
			return true
		}
	}
	return false
}

// A statWord runs to a space or to punctuation, unless that is in brackets.
var statWord = regexp.MustCompile(`(?:\([^)]*|[^ ,;.:=|*_])+`)

var spacedBrackets = strings.NewReplacer("(", " (", ")", ") ")

// statWords splits the stats of a line. It parts "AP2" and "Size+1" into two, but not "Str+d6".
func statWords(written string) (words []string) {
	written = text.TidyNotation(spacedBrackets.Replace(written))
	for _, word := range statWord.FindAllString(written, -1) {
		if i := strings.IndexAny(word, "+-0123456789"); i > 0 {
			if name := statNamed(word[:i]); name != "" && name != strength {
				words = append(words, word[:i])
				word = word[i:]
			}
		}
		words = append(words, word)
	}
	return words
}

// readWords reads all the stats of a line but for its weapons in brackets.
func (s *stats) readWords(words []string) (err error) {
	for len(words) > 0 && err == nil {
		words, err = s.readFirst(words)
	}
	return err
}

// readFirst reads what the words begin with, and gives the rest. The first case that fits decides.
func (s *stats) readFirst(words []string) (rest []string, err error) {
	if name, used := statAt(words); name != "" { // Shooting d8
		return s.readStat(name, words[used:])
	}
	if isBareDamage(strings.ToLower(words[0])) { // 2d6
		return s.readStat(mainDamage, words)
	}
	if found, used := matchAbility(words); used > 0 { // Hardy
		s.abilities |= ability.Of(found)
		return words[used:], nil
	}
	switch term := text.Term(words[0]); {
	case term == "bolt":
		s.keep(weapon{name: words[0], values: details{damage: boltDamage}})
	case sizeWords[term] != "": // Large
		s.sizeByWord = sizeWords[term]
	default:
		return nil, notAStat(words[0])
	}
	return words[1:], nil
}

// readStat gives a stat the value that the words begin with, and gives the rest.
func (s *stats) readStat(name stat, words []string) (rest []string, err error) {
	value, rest := cutValue(name, words)
	switch {
	case name == unusedStat: // Notice d6
	case name == size && value == "": // In "Size Large" the next word says it.
	case name.isOtherSkill() && !isDice(value): // Faith
	case name.isOtherSkill() && s.has(name): // Its first die counts.
	case value == "":
		return nil, fmt.Errorf("%q needs a value after it", name)
	case s.has(name) && s.values[name] != value:
		return nil, fmt.Errorf("%s is given twice, as %.40q and %.40q", name, s.values[name], value)
	default:
		s.values[name] = value
	}
	return rest, nil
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
	const longest = 3 // Rate of Fire
	for n := 1; n <= min(longest, len(words)) && !text.HasDigit(words[n-1]); n++ {
		if found := statNamed(strings.Join(words[:n], " ")); found != "" {
			name, used = found, n
		}
	}
	return name, used
}

// cutValue takes the value of a stat: one word, and any in brackets around it, as in "7 (2)".
func cutValue(of stat, words []string) (value string, rest []string) {
	end := pastBracketed(words, 0)
	if end < len(words) && beginsWithValue(of, words[end:]) {
		end = pastBracketed(words, end+1)
	}
	return strings.Join(words[:end], ""), words[end:]
}

// pastBracketed gives the index of the first word from i on that is not in brackets.
func pastBracketed(words []string, i int) int {
	for i < len(words) && words[i][0] == '(' {
		i++
	}
	return i
}

// beginsWithValue reports whether the first word is meant as the value of a stat.
func beginsWithValue(of stat, words []string) bool {
	switch next, _ := statAt(words); {
	case next == strength: // Damage Str
		return of == mainDamage || of == meleeDamage
	case next != "":
		return false
	case of == unusedStat, of == size, of.isOtherSkill(): // These may stand without a value.
		return text.HasDigit(words[0])
	}
	return true
}

// isBareDamage takes Str+d6, 2d8 and d8+d6, but not one die, which may be a trait without its name.
func isBareDamage(word string) bool {
	if _, ok := cutStrength(word); ok {
		return true
	}
	// A shotgun's 1-3d6 or 3d6/2d6/1d6 is known by its 3d6.
	nearest, _, _ := strings.Cut(strings.TrimPrefix(word, "1-"), "/")
	if !isDice(nearest) {
		return false
	}
	return strings.Contains(word, "+") || text.HasDigit(word[:1])
}
