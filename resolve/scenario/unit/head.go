package unit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/fight"
	"skirmish/resolve/fight/ability"
	"skirmish/resolve/internal/text"
)

// kinds are the words that may stand in brackets after a name.
var kinds = map[string]fight.Kind{
	"extra": fight.Extra, "extras": fight.Extra, "player": fight.Player, "pc": fight.Player,
	"wild card": fight.WildCard, "wildcard": fight.WildCard, "wild-card": fight.WildCard, "wc": fight.WildCard,
}

// A head is "[COUNT] [NAME] [(Wild Card) | (player)]".
type head struct {
	count   int // 0 if none is written
	name    resolve.Name
	kind    fight.Kind
	hasKind bool // it is written, if only as "(Extra)"

	// What the name says, as in "orcs (Hardy)" and "gunmen (round 4)". It stays in the name, on which dice depend.
	abilities ability.Set
	arrives   int
}

// maxHeadBytes is far more than any name needs, and spares a long line of a stat block the search for one.
const maxHeadBytes = 4096

// readHead reads what stands before the colon of a unit line.
func readHead(written string) (h head, err error) {
	if written == "" {
		return h, errors.New(`the unit has neither a count nor a name, as in "9 riflemen"`)
	}
	if len(written) > maxHeadBytes {
		return h, fmt.Errorf("%.40q... is too long for a count and a name", written)
	}
	var name []string
	words := headWords(written)
	for i, word := range words {
		count, isCount := countAt(words, i)
		kind, isKind := kinds[text.Term(unbracketed(word))]
		switch {
		case isKind && (unbracketed(word) != word || strings.EqualFold(word, "wc")): // only WC needs no brackets
			h.kind, h.hasKind = max(h.kind, kind), true // a player is a Wild Card too
		case isCount && h.count > 0:
			return h, fmt.Errorf("%q is a second count", word)
		case isCount && (count < 1 || count > fight.MaxFighters):
			return h, fmt.Errorf("%q is not a count from 1 to %d", word, fight.MaxFighters)
		case isCount:
			h.count = count
		case multiplies(words, i):
		case len(name) > 0 && words[i-1] != name[len(name)-1]:
			return h, fmt.Errorf("%q stands apart from the name %q: put a colon before the stats",
				word, strings.Join(name, " "))
		default:
			name = append(name, word)
		}
	}
	if h.kind != fight.Extra && h.count > 1 {
		return h, fmt.Errorf("%q is %d fighters, but a Wild Card or player is one: give each a line", written, h.count)
	}
	if len(name) == 0 {
		return h, nil
	}
	if err := checkNameWords(name); err != nil {
		return h, err
	}
	h.readName(name)
	err = h.name.UnmarshalText([]byte(strings.TrimRight(strings.Join(name, " "), ", ")))
	return h, err
}

var (
	wildCardTitle = regexp.MustCompile(`(?i)(^| )(wild[ -]?card|דמות ראשית) `)
	arrival       = regexp.MustCompile(`(?i)^(?:(?:arrives?|from|in|on|round|סיבוב|בסיבוב|הגעה) )+(\d+)$`)
)

// readName takes the kind, the abilities and the round of arrival that a name tells.
func (h *head) readName(words []string) {
	if !h.hasKind && h.count <= 1 && wildCardTitle.MatchString(strings.Join(words, " ")) {
		h.kind = fight.WildCard
	}
	for _, word := range words {
		if !isBracketed(word) {
			continue
		}
		for note := range strings.SplitSeq(unbracketed(word), ",") {
			if a, used := matchAbility(strings.Fields(note)); used > 0 && used == len(strings.Fields(note)) {
				h.abilities |= ability.Of(a)
			} else if round := arrival.FindStringSubmatch(strings.TrimSpace(note)); round != nil {
				_ = text.ParseNumber(&h.arrives, round[1], 1, resolve.MaxRounds) // any other number is only a name
			}
		}
	}
}

func isBracketed(word string) bool { return word[0] == '(' || word[0] == '[' }

func unbracketed(word string) string { return strings.TrimSpace(strings.Trim(word, "()[],")) }

// countAt reads a count. A bare number after a name is none, but part of that name.
func countAt(words []string, i int) (count int, ok bool) {
	if i > 0 && !strings.ContainsAny(words[i], "([xX×") && !isTimes(words[i-1]) {
		return 0, false
	}
	digits := strings.Trim(unbracketed(words[i]), "xX×")
	if !text.IsDigits(digits) {
		return 0, false
	}
	count, _ = strconv.Atoi(digits) // too large a one is refused like any other
	return count, true
}

// multiplies reports whether a word is the x of "9 x riflemen" or "riflemen x 9".
func multiplies(words []string, i int) bool {
	followsCount, precedesCount := i == 1 && text.IsDigits(words[0]), i+1 < len(words) && text.IsDigits(words[i+1])
	return isTimes(words[i]) && (followsCount || precedesCount)
}

// isTimes reports whether a word may be the sign between a count and a name.
func isTimes(word string) bool { return word == "×" || strings.EqualFold(word, "x") }

// headWords splits at spaces, but keeps what is in brackets as one word.
func headWords(head string) (words []string) {
	for head != "" {
		end := wordEnd(head)
		words, head = append(words, head[:end]), strings.TrimSpace(head[end:])
	}
	return words
}

// wordEnd also parts a kind or a count from a name that touches it, as in "Scout(player)" and "9×men".
func wordEnd(head string) int {
	end := strings.IndexByte(head+" ", ' ')
	if open := strings.IndexAny(head[:end], "(["); open >= 0 {
		inner, _, closed := strings.Cut(strings.ReplaceAll(head[open+1:], "]", ")"), ")")
		if _, isKind := kinds[text.Term(inner)]; open > 0 && (isKind || text.IsDigits(inner)) {
			return open
		}
		if !closed {
			return end
		}
		after := open + len(inner) + len("()")
		return after + strings.IndexByte(head[after:]+" ", ' ')
	}
	before, after, _ := strings.Cut(head[:end], "×")
	switch {
	case before == "" || after == "":
		return end
	case text.IsDigits(before):
		return len(before + "×")
	}
	return len(before)
}

// checkNameWords refuses a name that has swallowed a stat or a misspelt kind,
// since the unit would then fight with the defaults.
func checkNameWords(words []string) error {
	for i, word := range words {
		hasValue := i+1 < len(words) && text.HasDigit(words[i+1][:1])
		if !hasValue && !isBracketed(word) && !text.HasDigit(word) { // most words of a block's prose end here
			continue
		}
		inner := text.Term(strings.Trim(word, "()[],;."))
		// Stored files may have a unit called "Melee 2", from before Melee and the stats after it were known.
		isStat := slices.Contains(usedStats[:slices.Index(usedStats, meleeDamage)], stat(inner))
		if hasValue && isStat || isDice(inner) {
			return fmt.Errorf(`%q looks like a stat: put a colon after the name, as in "9 riflemen: Shooting d8"`, word)
		}
		kind, isNear := text.Nearest(inner, []string{"wild card", "player"})
		if isNear && isBracketed(word) && len(inner) > 3 {
			return fmt.Errorf("%q is unknown; did you mean (%s)?", word, kind)
		}
	}
	name := strings.Join(words, " ")
	switch term := text.Term(name); {
	case strings.HasSuffix(term, "wild card"):
		return fmt.Errorf(`%q needs brackets, as in "Leutnant (Wild Card)"`, name)
	case strings.LastIndexAny(name, "([") > strings.LastIndexAny(name, ")]"):
		return fmt.Errorf("%q leaves a bracket open", name)
	case term == "attributes" || term == "skills" || term == "gear":
		return fmt.Errorf(`%q is part of a stat block, not a unit: put the block under a heading such as "### 5 orcs"`+
			", with #### for any heading inside it", name)
	}
	return nil
}
