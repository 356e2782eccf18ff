package statline

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/resolve"
	"skirmish/resolve/internal/text"
)

// A Kind is marked in brackets after a name. Of two marks the later kind counts.
type Kind int

// The kinds.
const (
	Unmarked Kind = iota
	Extra
	WildCard
	Player
)

var kindMarks = map[string]Kind{
	"extra": Extra, "extras": Extra, "player": Player, "pc": Player,
	"wild card": WildCard, "wildcard": WildCard, "wild-card": WildCard, "wc": WildCard,
}

// MaxCount is the most fighters that a unit can have.
const MaxCount = 100

// A Head is "[COUNT] [NAME] [(Wild Card) | (player)]".
type Head struct {
	Count int // 0 if none is written
	Name  resolve.Name
	Kind  Kind
}

// IsMarked reports whether the head has a count or a kind, as only a unit's would.
func (h Head) IsMarked() bool { return h.Count > 0 || h.Kind != Unmarked }

// ParseHead reads what stands before the colon, once it is tidy.
func ParseHead(written string) (h Head, err error) {
	if written == "" {
		return h, errors.New(`the unit has neither a count nor a name, as in "9 riflemen"`)
	}
	var name []string
	words := headWords(written)
	for i, word := range words {
		count, isCount := countAt(words, i)
		switch kind := kindOf(word); {
		case kind != Unmarked:
			h.Kind = max(h.Kind, kind)
		case isCount && h.Count > 0:
			return h, fmt.Errorf("%q is a second count", word)
		case isCount && (count < 1 || count > MaxCount):
			return h, fmt.Errorf("%q is not a count from 1 to %d", word, MaxCount)
		case isCount:
			h.Count = count
		case multiplies(words, i):
		case len(name) > 0 && words[i-1] != name[len(name)-1]:
			return h, fmt.Errorf("%q stands apart from the name %q: put a colon before the stats",
				word, strings.Join(name, " "))
		default:
			name = append(name, word)
		}
	}
	if h.Kind > Extra && h.Count > 1 {
		return h, fmt.Errorf("%q is %d fighters, but a Wild Card or player is one: give each a line", written, h.Count)
	}
	if len(name) == 0 {
		return h, nil
	}
	if err := checkNameWords(name); err != nil {
		return h, err
	}
	err = h.Name.UnmarshalText([]byte(strings.TrimRight(strings.Join(name, " "), ", ")))
	return h, err
}

func unbracketed(word string) string { return strings.TrimSpace(strings.Trim(word, "()[],")) }

// kindOf needs brackets round any mark but WC.
func kindOf(word string) Kind {
	if inner := unbracketed(word); inner != word || strings.EqualFold(word, "wc") {
		return kindMarks[text.Term(inner)]
	}
	return Unmarked
}

// countAt reads a count. A bare number after a name is none, but part of that name.
func countAt(words []string, i int) (count int, ok bool) {
	if i > 0 && !strings.ContainsAny(words[i], "([xX×") && !IsTimes(words[i-1]) {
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
	return IsTimes(words[i]) && (followsCount || precedesCount)
}

// IsTimes reports whether a word may be the sign between a count and a name.
func IsTimes(word string) bool { return word == "×" || strings.EqualFold(word, "x") }

// headWords splits at spaces, but keeps what is in brackets as one word.
func headWords(head string) (words []string) {
	for head = strings.TrimSpace(head); head != ""; head = strings.TrimSpace(head) {
		end := wordEnd(head)
		words, head = append(words, head[:end]), head[end:]
	}
	return words
}

// wordEnd also parts a mark or a count from a name that touches it, as in "Scout(player)" and "9×men".
func wordEnd(head string) int {
	end := strings.IndexByte(head+" ", ' ')
	if open := strings.IndexAny(head[:end], "(["); open >= 0 {
		inner, _, closed := strings.Cut(strings.ReplaceAll(head[open+1:], "]", ")"), ")")
		if open > 0 && (kindMarks[text.Term(inner)] != Unmarked || text.IsDigits(inner)) {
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

// checkNameWords refuses a name that has swallowed a stat or a misspelt mark,
// since the unit would then fight with the defaults.
func checkNameWords(words []string) error {
	for i, word := range words {
		hasValue := i+1 < len(words) && text.HasDigit(words[i+1][:1])
		isBracketed := word[0] == '(' || word[0] == '['
		if !hasValue && !isBracketed && !text.HasDigit(word) {
			continue
		}
		inner := text.Term(strings.Trim(word, "()[],;."))
		// Stats from Melee on are newer than some names, such as "Melee 2", which must still load.
		if hasValue && slices.Contains(statNames[:Melee], inner) || isDice(inner) {
			return fmt.Errorf(`%q looks like a stat: put a colon after the name, as in "9 riflemen: Shooting d8"`, word)
		}
		if !isBracketed || len(inner) <= 3 {
			continue
		}
		if mark, near := text.Nearest(inner, []string{"wild card", "player"}); near {
			return fmt.Errorf("%q is unknown; did you mean (%s)?", word, mark)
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
