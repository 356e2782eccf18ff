package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

var usualToughness = resolve.Toughness{Total: 5}

// stats are those that a skirmish uses, each with the way to put its value in place.
var stats = [...]struct {
	name string
	read func(*Stats, string) error
}{
	{"shooting", func(s *Stats, v string) error { return readDie(&s.Shooting, v) }},
	{"fighting", func(s *Stats, v string) error { return readDie(&s.Fighting, v) }},
	{"spirit", func(s *Stats, v string) error { return readDie(&s.Spirit, v) }},
	{"vigor", func(s *Stats, v string) error { return readDie(&s.Vigor, v) }},
	{"strength", func(_ *Stats, v string) error { return readDie(new(roll.Trait), v) }}, // serves only the damage
	{"damage", func(s *Stats, v string) error { return s.Damage.UnmarshalText([]byte(v)) }},
	{"toughness", func(s *Stats, v string) error { return s.Toughness.UnmarshalText([]byte(v)) }},
	{"ap", func(s *Stats, v string) error { return text.ParseNumber(&s.AP, v, 0, roll.MaxTotal) }},
	{"rof", func(s *Stats, v string) error { return text.ParseNumber(&s.Rate, v, 1, resolve.MaxRate) }},
	{"parry", func(s *Stats, v string) error { return text.ParseNumber(&s.Parry, v, 1, roll.MaxTotal) }},
	{"bennies", func(s *Stats, v string) error { return text.ParseNumber(&s.StartingBennies, v, 0, MaxBennies) }},
	{"cover", func(s *Stats, v string) error {
		return text.ParseNumber(&s.Cover, strings.TrimPrefix(v, "-"), 0, roll.MaxModifier)
	}},
}

// A statLine is the value of each of the stats, as it was written.
type statLine [len(stats)]string

func statNames() (names [len(stats)]string) {
	for i := range stats {
		names[i] = stats[i].name
	}
	return names
}

func statIndex(name string) int {
	names := statNames()
	return slices.Index(names[:], name)
}

// otherStats are what a book's stat block has besides, each between spaces.
const otherStats = " attributes skills derived pace range shots charisma size agility smarts" +
	" academics athletics battle boating climbing common-knowledge driving electronics faith focus gambling guts" +
	" hacking healing intimidation investigation knowledge language lockpicking navigation notice occult performance" +
	" persuasion piloting psionics repair research riding science spellcasting stealth streetwise survival swimming" +
	" taunt thievery throwing tracking weird-science "

var statSynonyms = map[string]string{"rate-of-fire": "rof", "vigour": "vigor", "benny": "bennies", "dmg": "damage", "str": "strength"}

func readDie(trait *roll.Trait, value string) error {
	if err := trait.UnmarshalText([]byte(value)); err != nil || trait.HasDice() {
		return err
	}
	return fmt.Errorf("%q is not a die such as d8", value)
}

func parseStats(written string, kind Kind) (Stats, error) {
	line, err := splitStats(written)
	if err != nil {
		return Stats{}, err
	}
	line = line.withDefaults(kind)
	var s Stats
	for i, stat := range stats {
		if line[i] == "" {
			continue
		}
		if err := stat.read(&s, line[i]); err != nil {
			return Stats{}, fmt.Errorf("%s: %w", stat.name, err)
		}
	}
	if kind == Extra && s.StartingBennies > 0 {
		return Stats{}, fmt.Errorf("only a Wild Card has Bennies: mark the unit %q", "(Wild Card)")
	}
	roller := roll.WildCard
	if kind == Extra {
		roller = roll.Extra
	}
	s.Shooting, s.Fighting, s.Spirit, s.Vigor = s.Shooting.As(roller), s.Fighting.As(roller), s.Spirit.As(roller), s.Vigor.As(roller)
	return s, nil
}

func (line statLine) withDefaults(kind Kind) statLine {
	fill := func(name, value string) string {
		i := statIndex(name)
		line[i] = cmp.Or(line[i], value)
		return line[i]
	}
	if fill("fighting", "") == "" {
		fill("shooting", "d6")
	}
	if kind != Player {
		fill("toughness", usualToughness.String())
	}
	fill("bennies", [...]string{WildCard: "2", Player: "3"}[kind])
	fill("rof", "1")
	fill("parry", "5")
	fill("spirit", "d6")
	fill("vigor", "d6")
	if first, rest, _ := strings.Cut(fill("damage", "2d8"), "+"); isStrength(first) {
		line[statIndex("damage")] = strings.TrimSuffix(fill("strength", "d6")+"+"+rest, "+")
	}
	return line
}

func isStrength(word string) bool { return statName(word) == "strength" }

func statName(words ...string) string {
	name := strings.ReplaceAll(text.Term(strings.Join(words, " ")), " ", "-")
	return cmp.Or(statSynonyms[name], name)
}

// splitStats finds the stats, with or without punctuation between them.
func splitStats(written string) (statLine, error) {
	var line statLine
	for words := statWords(written); len(words) > 0; {
		name, used := cutStatName(words)
		if name == "" {
			word := strings.TrimRight(words[0], "0123456789")
			names := statNames()
			return line, fmt.Errorf("%.40q is not a stat; %s", words[0], text.Hint(word, names[:]))
		}
		var value string
		value, words = cutStatValue(name, words[used:])
		switch i := statIndex(name); {
		case i < 0:
		case value == "":
			return line, fmt.Errorf("%q needs a value after it", name)
		case line[i] != "" && line[i] != value:
			return line, fmt.Errorf("%s is given twice, as %.40q and %.40q", name, line[i], value)
		default:
			line[i] = value
		}
	}
	return line, nil
}

// statWords splits at punctuation and spaces. It keeps what is in brackets as
// one word, and parts "AP2" into two.
func statWords(written string) (words []string) {
	inBrackets := false
	written = text.TidyNotation(strings.ReplaceAll(strings.ReplaceAll(written, "(", " ("), ")", ") "))
	for word := range strings.FieldsFuncSeq(written, func(r rune) bool {
		inBrackets = r == '(' || inBrackets && r != ')'
		return !inBrackets && strings.ContainsRune(" ,;.:=|*_", r)
	}) {
		if i := strings.IndexAny(word, "-0123456789"); i > 0 && statIndex(statName(word[:i])) >= 0 && !isStrength(word[:i]) {
			words, word = append(words, word[:i]), word[i:]
		}
		words = append(words, word)
	}
	return words
}

// cutStatName reads a name of up to three words. Bare dice are the damage.
func cutStatName(words []string) (name string, used int) {
	for used = 1; used <= min(3, len(words)) && !strings.ContainsAny(words[used-1], "0123456789"); used++ {
		name = statName(words[:used]...)
		if statIndex(name) >= 0 || strings.Contains(otherStats, " "+name+" ") {
			return name, used
		}
	}
	first, _, isSum := strings.Cut(words[0], "+")
	if isStrength(first) || isDice(strings.ToLower(words[0])) && (isSum || unicode.IsDigit(rune(first[0]))) {
		return "damage", 0
	}
	return "", 0
}

// cutStatValue takes one word, unless that names the next stat, and any in brackets around it.
func cutStatValue(name string, words []string) (value string, rest []string) {
	for taken := false; len(words) > 0; words = words[1:] {
		if word := words[0]; word[0] != '(' {
			if taken {
				break
			}
			_, used := cutStatName(words)
			isValue := used == 0 && (statIndex(name) >= 0 || strings.ContainsAny(word, "0123456789"))
			if !isValue && (name != "damage" || !isStrength(word)) {
				break
			}
			taken = true
		}
		value += words[0]
	}
	return value, words
}
