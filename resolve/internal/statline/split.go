package statline

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// split finds the stats in their words.
func split(words []string) (s Stats, err error) {
	for len(words) > 0 {
		stat, used := cutName(words)
		if used == 0 && !isBareDamage(strings.ToLower(words[0])) {
			found, used := ability.Match(words)
			if used == 0 {
				return s, notAStat(words[0])
			}
			s.Abilities, words = s.Abilities|ability.Of(found), words[used:]
			continue
		}
		var value string
		value, words = cutValue(stat, words[used:])
		switch {
		case stat == Other:
		case value == "":
			return s, fmt.Errorf("%q needs a value after it", stat)
		case s.Has(stat) && s.Values[stat] != value:
			return s, fmt.Errorf("%s is given twice, as %.40q and %.40q", stat, s.Values[stat], value)
		default:
			s.Values[stat] = value
		}
	}
	return s, nil
}

// notAStat is the error for such a word. Most are never shown, so the suggestion waits until one is.
type notAStat string

func (word notAStat) Error() string {
	known := slices.Concat(statNames[:], ability.Everything.Names("en"))
	if meant, ok := text.Nearest(strings.TrimRight(string(word), "0123456789"), known); ok {
		return fmt.Sprintf("%.40q is not a stat; did you mean %s?", string(word), meant)
	}
	return fmt.Sprintf("%.40q is not a stat, nor an ability that is played; skirmish man files lists them",
		string(word))
}

// statWords splits at punctuation and spaces. It keeps what is in brackets as
// one word, and parts "AP2" and "Size+1" into two.
func statWords(written string) (words []string) {
	inBrackets := false
	isGap := func(r rune) bool {
		inBrackets = r == '(' || inBrackets && r != ')'
		return !inBrackets && strings.ContainsRune(" ,;.:=|*_", r)
	}
	written = text.TidyNotation(strings.ReplaceAll(strings.ReplaceAll(written, "(", " ("), ")", ") "))
	for word := range strings.FieldsFuncSeq(written, isGap) {
		if i := strings.IndexAny(word, "+-0123456789"); i > 0 {
			if stat, ok := Named(word[:i]); ok && stat != Strength {
				words, word = append(words, word[:i]), word[i:]
			}
		}
		words = append(words, word)
	}
	return words
}

// cutName reads the longest name of up to three words. With none it uses no words, as for bare damage.
func cutName(words []string) (stat Stat, used int) {
	stat = Damage
	for n := 1; n <= min(3, len(words)) && !text.HasDigit(words[n-1]); n++ {
		if found, known := Named(strings.Join(words[:n], " ")); known {
			stat, used = found, n
		}
	}
	return stat, used
}

// isBareDamage takes Str+d6, 2d8 and d8+d6, but not one die, which may be a trait that has lost its name.
func isBareDamage(word string) bool {
	if _, ok := CutStrength(word); ok {
		return true
	}
	nearest, _, _ := strings.Cut(strings.TrimPrefix(word, "1-"), "/") // of a shotgun
	return isDice(nearest) && (strings.Contains(word, "+") || text.HasDigit(word[:1]))
}

// cutValue takes one word, unless that names the next stat, and any in brackets around it.
func cutValue(stat Stat, words []string) (value string, rest []string) {
	for taken := false; len(words) > 0; words = words[1:] {
		if words[0][0] != '(' {
			if taken || !isValue(stat, words) {
				break
			}
			taken = true
		}
		value += words[0]
	}
	return value, words
}

func isValue(of Stat, words []string) bool {
	if next, used := cutName(words); used > 0 {
		return next == Strength && (of == Damage || of == Melee)
	}
	return of != Other || text.HasDigit(words[0])
}

// isDice reports whether word starts like d8 or 2d6.
func isDice(word string) bool {
	rest := strings.TrimLeft(word, "0123456789")
	return slices.ContainsFunc([]string{"d", "w", "ק"}, func(letter string) bool {
		faces, ok := strings.CutPrefix(rest, letter)
		faces, _, _ = strings.Cut(strings.ReplaceAll(faces, "-", "+"), "+")
		return ok && slices.Contains([]string{"4", "6", "8", "10", "12"}, faces)
	})
}
