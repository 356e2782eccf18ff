package roll

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits of the notation.
const (
	MaxTotal = 99  // the highest typed total
	MaxGroup = 100 // the most characters in a group such as 8e6
	minTotal = -20
	maxFaces = 1000
)

const (
	digits       = "0123456789"
	diceLetters  = "dwק" // English, German and Hebrew
	extraLetters = "eנ"
)

var kindWords = [...]string{Ask: "ask", Crit: "crit", Pass: "pass", Fail: "fail"}

var hebrewKinds = map[string]Kind{
	"לשאול":       Ask,
	"כשלון קריטי": Crit,
	"קריטי":       Crit,
	"הצלחה":       Pass,
	"כשלון":       Fail,
	"כישלון":      Fail,
}

// ParseTrait reads one character's roll in any letter case: dice such as d8,
// e6 or d4-2, a total, or one of the words ask, crit, pass and fail.
func ParseTrait(text string) (Trait, error) {
	trait, count, err := parseCounted(text)
	if err == nil && count > 1 {
		return Trait{}, fmt.Errorf("%q is %d Extras, but one character makes this roll: write %s",
			text, count, trait)
	}
	return trait, err
}

// ParseGroup reads a trait, or a number of like Extras such as 3e6, for a roll
// whose raises count. So it refuses pass and fail.
func ParseGroup(text string) ([]Trait, error) {
	trait, count, err := parseCounted(text)
	if err != nil {
		return nil, err
	}
	if trait.kind == Pass || trait.kind == Fail {
		return nil, fmt.Errorf("%q settles only an obstacle; this roll needs dice, a total or crit",
			text)
	}
	return slices.Repeat([]Trait{trait}, count), nil
}

// UnmarshalText is [ParseTrait].
func (t *Trait) UnmarshalText(text []byte) (err error) {
	*t, err = ParseTrait(string(text))
	return err
}

func (t Trait) String() string {
	switch t.kind {
	case WildCard:
		return t.die.String() + signed(t.number)
	case Extra:
		return "e" + strconv.Itoa(int(t.die)) + signed(t.number)
	case Typed:
		return strconv.Itoa(t.number)
	}
	return kindWords[t.kind]
}

func signed(modifier int) string {
	if modifier == 0 {
		return ""
	}
	return fmt.Sprintf("%+d", modifier)
}

func parseCounted(text string) (trait Trait, count int, err error) {
	if text == "" {
		return Trait{}, 0, errors.New("a roll is missing: write dice such as d8, or a total")
	}
	if kind := slices.Index(kindWords[:], strings.ToLower(text)); kind >= 0 {
		return Trait{kind: Kind(kind)}, 1, nil
	}
	if kind, ok := hebrewKinds[text]; ok {
		return Trait{kind: kind}, 1, nil
	}
	sum, err := parseSum(text, "d8, d4-2, 3e6 or 9, with commas between rolls", gameDice)
	if err != nil {
		return Trait{}, 0, err
	}
	if len(sum.dice) == 0 {
		return Trait{kind: Typed, number: sum.number}, 1, nil
	}
	dice := sum.dice[0]
	trait = Trait{kind: WildCard, die: dice.die, number: sum.number}
	switch {
	case len(sum.dice) > 1:
		return Trait{}, 0, fmt.Errorf(
			"%q adds dice up, as damage does; put commas between characters: %s,%s",
			text, dice.die, sum.dice[1].die)
	case strings.ContainsRune(extraLetters, dice.letter):
		trait.kind = Extra
	case dice.count > 1:
		return Trait{}, 0, fmt.Errorf(
			"%q is damage, not a trait: write %s for a Wild Card, or %de%d for %[3]d Extras",
			text, dice.die, dice.count, dice.die)
	}
	return trait, dice.count, nil
}

// A sum is the shape that traits and damage share: dice and a modifier, or a
// total alone.
type sum struct {
	dice   []diceTerm
	number int
}

// A diceTerm is some dice of one size, such as 2d8.
type diceTerm struct {
	count  int
	letter rune
	die    Die
}

// A diceSet says which dice a sum may have.
type diceSet bool

const (
	gameDice diceSet = false
	anyDice  diceSet = true
)

// parseSum reads dice with a modifier, or a total. If text is neither, the error
// suggests the given examples.
func parseSum(text, examples string, allowed diceSet) (sum, error) {
	terms := splitAtSigns(strings.ToLower(text))
	if isNumber(terms[0]) {
		return parseTotal(text, terms)
	}
	var s sum
	for _, term := range terms {
		if err := s.add(term, allowed); errors.Is(err, errNotDice) {
			return sum{}, fmt.Errorf("%q %w; try %s", text, err, examples)
		} else if err != nil {
			return sum{}, fmt.Errorf("%q %w", text, err)
		}
	}
	if s.number < -MaxModifier || s.number > MaxModifier {
		return sum{}, fmt.Errorf("%q %w", text, modifierError())
	}
	return s, nil
}

var errNotDice = errors.New("is neither dice nor a total")

func modifierError() error {
	return fmt.Errorf("has too large a modifier: the limits are -%d and +%[1]d", MaxModifier)
}

func (s *sum) add(term string, allowed diceSet) error {
	if !isNumber(term) {
		dice, err := parseDiceTerm(strings.TrimPrefix(term, "+"), allowed)
		s.dice = append(s.dice, dice)
		return err
	}
	modifier, ok := between(term, -MaxModifier, MaxModifier)
	if !ok {
		return modifierError()
	}
	s.number += modifier
	return nil
}

func parseTotal(text string, terms []string) (sum, error) {
	switch {
	case len(terms) > 1 && !isNumber(terms[1]):
		return sum{}, fmt.Errorf("%q has %q after a total: "+
			"a state needs its unit's name and = before it, and a sum begins with its dice",
			text, terms[1])
	case len(terms) > 1:
		return sum{}, fmt.Errorf("%q could be one total or two: "+
			"add it up into one number, or put its side's name and = before the second", text)
	case text[0] == '+':
		return sum{}, fmt.Errorf(
			"%q could be a modifier or a total: write it after its die, as in d8%s, or write %s",
			text, text, text[1:])
	}
	total, ok := between(text, minTotal, MaxTotal)
	if !ok {
		return sum{}, fmt.Errorf("%q is out of bounds: a total runs from %d to %d",
			text, minTotal, MaxTotal)
	}
	return sum{number: total}, nil
}

func parseDiceTerm(term string, allowed diceSet) (diceTerm, error) {
	rest := strings.TrimLeft(term, digits)
	count := term[:len(term)-len(rest)]
	letter, size := utf8.DecodeRuneInString(rest)
	faces := strings.TrimSuffix(rest[size:], "!")
	if !strings.ContainsRune(diceLetters+extraLetters+"s", letter) || !isDigits(faces) {
		return diceTerm{}, errNotDice
	}
	die, ok := between(faces, 2, maxFaces)
	if allowed == gameDice && !Die(die).aces() {
		return diceTerm{}, errors.New("has a die that the game lacks: use d4, d6, d8, d10 or d12")
	}
	if !ok {
		return diceTerm{}, fmt.Errorf("has a die that is not from d2 to d%d", maxFaces)
	}
	dice := diceTerm{count: 1, letter: letter, die: Die(die)}
	if count != "" {
		dice.count, ok = between(count, 1, MaxGroup)
		if !ok {
			return diceTerm{}, fmt.Errorf("has a count that is not from 1 to %d", MaxGroup)
		}
	}
	return dice, nil
}

// splitAtSigns cuts "d12+1-2" into "d12", "+1" and "-2".
func splitAtSigns(text string) []string {
	var terms []string
	start := 0
	for i, r := range text {
		if i > 0 && strings.ContainsRune("+-", r) {
			terms = append(terms, text[start:i])
			start = i
		}
	}
	return append(terms, text[start:])
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

func isNumber(term string) bool { return isDigits(strings.TrimLeft(term, "+-")) }

func between(text string, low, high int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && low <= n && n <= high
}
