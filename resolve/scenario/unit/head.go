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
var kinds = byWord(map[fight.Kind][]string{
	fight.Extra:    {"extra", "extras"},
	fight.WildCard: {"wild card", "wildcard", "wild-card", "wc"},
	fight.Player:   {"player", "pc"},
})

// A head is "[COUNT] [NAME] [(Wild Card) | (player)]".
type head struct {
	count   int // 0 if none is written
	name    resolve.Name
	kind    fight.Kind
	hasKind bool // The kind is written, if only as "(Extra)".

	// These are what the name says, as in "orcs (Hardy)" and "gunmen (round 4)".
	// The words stay in the name, since a seed's dice depend on it.
	abilities ability.Set
	arrives   int
}

// mayBeWildCard reports whether the head is of one fighter, and leaves its kind open.
func (h head) mayBeWildCard() bool { return !h.hasKind && h.count <= 1 }

// maxHeadBytes is far more than any name needs. It spares a long line of a stat block the search.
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
		kind, isKind := kindNamed(word)
		switch {
		case isKind: // (Wild Card)
			h.kind = max(h.kind, kind) // A player is a Wild Card too.
			h.hasKind = true
		case isCount: // 9, 9x, (9)
			if err := h.setCount(count, word); err != nil {
				return h, err
			}
		case multiplies(words, i): // the x of "riflemen x 9"
		case len(name) > 0 && words[i-1] != name[len(name)-1]: // Hans (WC) the tall
			return h, fmt.Errorf("%q stands apart from the name %q: put a colon before the stats",
				word, strings.Join(name, " "))
		default:
			name = append(name, word)
		}
	}
	if h.kind != fight.Extra && h.count > 1 {
		return h, fmt.Errorf(
			"%q is %d fighters, but a Wild Card or player is one: give each a line", written, h.count)
	}
	if len(name) == 0 {
		return h, nil
	}
	if err := checkName(name); err != nil {
		return h, err
	}
	h.readName(name)
	err = h.name.UnmarshalText([]byte(strings.TrimRight(strings.Join(name, " "), ", ")))
	return h, err
}

// kindNamed reads a kind in brackets. Only WC may stand without them.
func kindNamed(word string) (kind fight.Kind, ok bool) {
	if unbracketed(word) == word && !strings.EqualFold(word, "wc") {
		return kind, false
	}
	kind, ok = kinds[text.Term(unbracketed(word))]
	return kind, ok
}

func (h *head) setCount(count int, written string) error {
	if h.count > 0 {
		return fmt.Errorf("%q is a second count", written)
	}
	if count < 1 || count > fight.MaxFighters {
		return fmt.Errorf("%q is not a count from 1 to %d", written, fight.MaxFighters)
	}
	h.count = count
	return nil
}

var (
	wildCardTitle = regexp.MustCompile(`(?i)(^| )(wild[ -]?card|דמות ראשית) `)
	arrival       = regexp.MustCompile(
		`(?i)^(?:(?:arrives?|from|in|on|round|סיבוב|בסיבוב|הגעה) )+(\d+)$`)
)

// readName takes the kind, the abilities and the round of arrival that a name gives.
func (h *head) readName(words []string) {
	if h.mayBeWildCard() && wildCardTitle.MatchString(strings.Join(words, " ")) {
		h.kind = fight.WildCard
	}
	for _, word := range words {
		if !isBracketed(word) {
			continue
		}
		for note := range strings.SplitSeq(unbracketed(word), ",") {
			h.readNote(strings.TrimSpace(note))
		}
	}
}

// readNote reads "Hardy" or "round 4" from the brackets in a name. Anything else is only a name.
func (h *head) readNote(note string) {
	words := strings.Fields(note)
	if a, used := matchAbility(words); used > 0 && used == len(words) {
		h.abilities |= ability.Of(a)
	}
	if round := arrival.FindStringSubmatch(note); round != nil {
		// A number that is no round, as in "round 0", is only part of the name.
		_ = text.ParseNumber(&h.arrives, round[1], 1, resolve.MaxRounds)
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
	count, _ = strconv.Atoi(digits) // One that overflows is refused as too large.
	return count, true
}

// multiplies reports whether a word is the x of "9 x riflemen" or "riflemen x 9".
func multiplies(words []string, i int) bool {
	if !isTimes(words[i]) {
		return false
	}
	followsCount := i == 1 && text.IsDigits(words[0])
	precedesCount := i+1 < len(words) && text.IsDigits(words[i+1])
	return followsCount || precedesCount
}

// isTimes reports whether a word may be the sign between a count and a name.
func isTimes(word string) bool { return word == "×" || strings.EqualFold(word, "x") }

// headWords splits at spaces, but keeps what is in brackets as one word.
func headWords(head string) (words []string) {
	for head != "" {
		end := wordEnd(head)
		words = append(words, head[:end])
		head = strings.TrimSpace(head[end:])
	}
	return words
}

// wordEnd gives the length of the first word. It parts a kind or a count from a name that
// touches it, as in "Scout(player)" and "9×men".
func wordEnd(head string) int {
	first, _, _ := strings.Cut(head, " ")
	if open := strings.IndexAny(first, "(["); open >= 0 {
		inner, _, isClosed := strings.Cut(strings.ReplaceAll(head[open+1:], "]", ")"), ")")
		_, isKind := kinds[text.Term(inner)]
		isKindOrCount := isKind || text.IsDigits(inner)
		switch {
		case isKindOrCount && open > 0: // Scout(player)
			return open
		case !isClosed:
			return len(first)
		}
		after := open + len(inner) + len("()")
		return after + strings.IndexByte(head[after:]+" ", ' ')
	}
	before, after, _ := strings.Cut(first, "×")
	switch {
	case before == "" || after == "":
		return len(first)
	case text.IsDigits(before): // 9×men
		return len(before + "×")
	}
	return len(before) // men×9
}

// checkName refuses a name that has swallowed a stat or a misspelt kind,
// since the unit would then fight with the defaults.
func checkName(words []string) error {
	for i, word := range words {
		hasValue := i+1 < len(words) && text.HasDigit(words[i+1][:1])
		if err := checkNameWord(word, hasValue); err != nil {
			return err
		}
	}
	name := strings.Join(words, " ")
	switch term := text.Term(name); {
	case strings.HasSuffix(term, "wild card"):
		return fmt.Errorf(`%q needs brackets, as in "Leutnant (Wild Card)"`, name)
	case strings.LastIndexAny(name, "([") > strings.LastIndexAny(name, ")]"):
		return fmt.Errorf("%q leaves a bracket open", name)
	case term == "attributes", term == "skills", term == "gear":
		return fmt.Errorf(`%q is part of a stat block, not a unit: put the block under a heading `+
			`such as "### 5 orcs"`, name)
	}
	return nil
}

// statsNotInNames leaves out Melee, Arrives and Size, since a stored file may have a unit
// that is called "Melee 2".
var statsNotInNames = usedStats[:slices.Index(usedStats, meleeDamage)]

func checkNameWord(word string, hasValue bool) error {
	if !hasValue && !isBracketed(word) && !text.HasDigit(word) {
		return nil // This spares most words of a block's prose the checks below.
	}
	inner := text.Term(strings.Trim(word, "()[],;."))
	isStat := hasValue && slices.Contains(statsNotInNames, stat(inner))
	if isStat || isDice(inner) {
		return fmt.Errorf(`%q looks like a stat: put a colon after the name, `+
			`as in "9 riflemen: Shooting d8"`, word)
	}
	kind, isNear := text.Nearest(inner, []string{"wild card", "player"})
	if isNear && isBracketed(word) && len(inner) > 3 {
		return fmt.Errorf("%q is unknown; did you mean (%s)?", word, kind)
	}
	return nil
}
