package unit

import (
	"fmt"
	"regexp"
	"strings"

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
	for strings.Contains(line, "**") || strings.Contains(line, "__") {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ := strings.Cut(line, ":")
	l.head, l.headErr = readHead(text.Tidy(head))
	l.words = statWords(stats)
	l.stats, l.statsErr = readStats(l.words)
	return l
}

// HasCountOrKind reports whether the line begins like "5 orcs" or "Gorbag (Wild Card)".
func (l Line) HasCountOrKind() bool { return l.head.count > 0 || l.head.hasKind }

// HasStats reports whether stats follow the colon, even if one of them is misspelt.
func (l Line) HasStats() bool {
	if l.statsErr == nil {
		return l.stats != stats{}
	}
	for i, word := range l.words {
		name, hasValue := statNamed(word), i+1 < len(l.words) && text.HasDigit(l.words[i+1])
		if isDice(strings.ToLower(word)) || name != "" && name != unusedStat && hasValue {
			return true
		}
	}
	return false
}

// IsSurelyAUnit holds for such as "5 orcs: Fighting d6", which no line of a stat block looks like.
func (l Line) IsSurelyAUnit() bool { return l.headErr == nil && l.HasCountOrKind() && l.HasStats() }

// statWords splits at punctuation and spaces. It keeps what is in brackets as
// one word, and parts "AP2" and "Size+1" into two.
func statWords(written string) (words []string) {
	inBrackets := false
	isGap := func(r rune) bool {
		inBrackets = r == '(' || inBrackets && r != ')'
		return !inBrackets && strings.ContainsRune(" ,;.:=|*_", r)
	}
	written = text.TidyNotation(strings.NewReplacer("(", " (", ")", ") ").Replace(written))
	for word := range strings.FieldsFuncSeq(written, isGap) {
		if i := strings.IndexAny(word, "+-0123456789"); i > 0 {
			if name := statNamed(word[:i]); name != "" && name != strength {
				words, word = append(words, word[:i]), word[i:]
			}
		}
		words = append(words, word)
	}
	return words
}

// readStats reads names with their values, abilities, and damage that has no name before it.
func readStats(words []string) (s stats, err error) {
	written := map[stat]string{}
	for len(words) > 0 {
		name, used := statAt(words)
		if name == "" && isBareDamage(strings.ToLower(words[0])) {
			name = mainDamage
		}
		if name == "" {
			found, used := matchAbility(words)
			if used == 0 {
				return s, notAStat(words[0])
			}
			s.abilities |= ability.Of(found)
			words = words[used:]
			continue
		}
		var value string
		value, words = cutValue(name, words[used:])
		switch {
		case name == unusedStat:
		case value == "":
			return s, fmt.Errorf("%q needs a value after it", name)
		case written[name] != "" && written[name] != value:
			return s, fmt.Errorf("%s is given twice, as %.40q and %.40q", name, written[name], value)
		default:
			written[name] = value
			s.set(name, value)
		}
	}
	return s, nil
}

func notAStat(word string) error {
	known := append(text.Strings(usedStats), ability.Everything.Names("en")...)
	if meant, ok := text.Nearest(strings.TrimRight(word, "0123456789"), known); ok {
		return fmt.Errorf("%.40q is not a stat; did you mean %s?", word, meant)
	}
	return fmt.Errorf("%.40q is not a stat, nor an ability that is played; skirmish man files lists them", word)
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
		return of != unusedStat || text.HasDigit(words[0])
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

var dicePattern = regexp.MustCompile(`^\d*[dwק](4|6|8|10|12)($|[+-])`)

// isDice reports whether a word begins like d8 or 2d6.
func isDice(word string) bool { return dicePattern.MatchString(word) }
