package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"skirmish/resolve/internal/text"
	"skirmish/roll"
)

// kindMarks are the words that may stand in brackets after a name.
var kindMarks = map[string]Kind{"extra": Extra, "extras": Extra, "wild card": WildCard, "wildcard": WildCard, "wild-card": WildCard, "wc": WildCard, "player": Player, "pc": Player}

// ParseUnit reads "[COUNT] [NAME] [(Wild Card) | (player)] [: STAT, STAT...]",
// as people paste it. The name may be left empty.
func ParseUnit(line string) (Unit, error) {
	for strings.Contains(line, "**") || strings.Contains(line, "__") {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ := strings.Cut(line, ":")
	unit, err := parseHead(text.Tidy(head))
	if err != nil {
		return Unit{}, err
	}
	unit.Stats, err = parseStats(stats, unit.Kind)
	unit.Bennies = unit.StartingBennies
	return unit, err
}

func parseHead(head string) (unit Unit, err error) {
	if head == "" {
		return unit, fmt.Errorf("the unit has neither a count nor a name, as in %q", "9 riflemen")
	}
	var name []string
	words := headWords(head)
	for i, word := range words {
		inner := strings.TrimSpace(strings.Trim(word, "()[],"))
		kind, isKind := kindMarks[text.Term(inner)]
		count, isCount := strings.Trim(strings.ToLower(inner), "x×"), false
		if text.IsDigits(count) { // a bare number after a name is part of it
			isCount = i == 0 || strings.ContainsAny(word, "([xX×") || isTimes(words[i-1])
		}
		switch {
		case isKind && (inner != word || text.Term(word) == "wc"):
			unit.Kind = max(unit.Kind, kind)
		case isCount && unit.Count > 0:
			return unit, fmt.Errorf("%q is a second count", word)
		case isCount:
			unit.Count, _ = strconv.Atoi(count)
			if unit.Count < 1 || unit.Count > MaxFighters {
				return unit, fmt.Errorf("%q is not a count from 1 to %d", word, MaxFighters)
			}
		case isTimes(word) && (i == 1 && text.IsDigits(words[0]) || i+1 < len(words) && text.IsDigits(words[i+1])):
		case len(name) > 0 && words[i-1] != name[len(name)-1]:
			return unit, fmt.Errorf("%q stands apart from the name %q: put a colon before the stats", word, strings.Join(name, " "))
		default:
			name = append(name, word)
		}
	}
	unit.Count = max(unit.Count, 1)
	if unit.Kind != Extra && unit.Count > 1 {
		return unit, fmt.Errorf("%q is %d fighters, but a Wild Card or player is one: give each a line", head, unit.Count)
	}
	if len(name) > 0 {
		err = cmp.Or(checkNameWords(name), unit.Name.UnmarshalText([]byte(strings.TrimRight(strings.Join(name, " "), ", "))))
	}
	return unit, err
}

func isTimes(word string) bool { return word == "×" || strings.EqualFold(word, "x") }

// headWords splits at spaces, but keeps what is in brackets as one word. It also
// parts a mark or a count from a name that touches it, as in "Scout(player)".
func headWords(head string) (words []string) {
	for head = strings.TrimSpace(head); head != ""; head = strings.TrimSpace(head) {
		end := strings.IndexByte(head+" ", ' ')
		if open := strings.IndexAny(head[:end], "(["); open >= 0 {
			inner, _, closed := strings.Cut(strings.ReplaceAll(head[open+1:], "]", ")"), ")")
			if _, isKind := kindMarks[text.Term(inner)]; open > 0 && (isKind || text.IsDigits(inner)) {
				end = open
			} else if closed {
				rest := head[open+len(inner)+2:]
				end = len(head) - len(rest) + strings.IndexByte(rest+" ", ' ')
			}
		} else if before, after, ok := strings.Cut(head[:end], "×"); ok && before != "" && after != "" {
			end = len(before)
			if text.IsDigits(before) {
				end += len("×")
			}
		}
		words, head = append(words, head[:end]), head[end:]
	}
	return words
}

// checkNameWords refuses a name that has swallowed a stat or a misspelt mark,
// since the unit would then fight with the defaults.
func checkNameWords(words []string) error {
	for i, word := range words {
		inner := text.Term(strings.Trim(word, "()[],;."))
		if isDice(inner) || statIndex(inner) >= 0 && i+1 < len(words) && unicode.IsDigit(rune(words[i+1][0])) {
			return fmt.Errorf("%q looks like a stat: put a colon after the name, as in %q", word, "9 riflemen: Shooting d8")
		}
		if mark, near := text.Nearest(inner, []string{"wild card", "player"}); near && len(inner) > 3 && strings.ContainsAny(word[:1], "([") {
			return fmt.Errorf("%q is unknown; did you mean (%s)?", word, mark)
		}
	}
	switch name := strings.Join(words, " "); {
	case strings.HasSuffix(text.Term(name), "wild card"):
		return fmt.Errorf("%q needs brackets, as in %q", name, "Leutnant (Wild Card)")
	case strings.LastIndexAny(name, "([") > strings.LastIndexAny(name, ")]"):
		return fmt.Errorf("%q leaves a bracket open", name)
	}
	return nil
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

// Line is the unit as [ParseUnit] reads it, with every stat, in a language.
func (u *Unit) Line(lang string) string {
	head := string(u.Name)
	if first, _, _ := strings.Cut(head, " "); isTimes(first) { // as in "X Wing"
		head = strconv.Itoa(u.Count) + "x " + head
	} else if u.Kind == Extra || head == "" || unicode.IsDigit(rune(head[0])) {
		head = strings.TrimSpace(strconv.Itoa(u.Count) + " " + head)
	}
	if u.Kind != Extra {
		head += " (" + text.Translate([...]string{WildCard: "Wild Card", Player: "player"}[u.Kind], lang) + ")"
	}
	var stats []string
	add := func(name string, value string, has bool) {
		if has {
			stats = append(stats, text.Translate(name, lang)+" "+text.TranslateDice(value, lang))
		}
	}
	add("Shooting", u.Shooting.As(roll.WildCard).String(), u.Shooting.HasDice())
	add("Fighting", u.Fighting.As(roll.WildCard).String(), u.Fighting.HasDice())
	add("Damage", u.Damage.String(), true)
	add("AP", strconv.Itoa(u.AP), true)
	add("RoF", strconv.Itoa(u.Rate), true)
	add("Toughness", u.Toughness.String(), u.Toughness.Total > 0)
	add("Parry", strconv.Itoa(u.Parry), true)
	add("Cover", strconv.Itoa(u.Cover), true)
	add("Spirit", u.Spirit.As(roll.WildCard).String(), true)
	add("Vigor", u.Vigor.As(roll.WildCard).String(), true)
	add("Bennies", strconv.Itoa(u.StartingBennies), u.Kind != Extra)
	return head + ": " + strings.Join(stats, ", ")
}
