package unit

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxListed is more than anyone will read.
const maxListed = 1000

func (s *stats) list(item tokens) {
	if len(s.unplayed.Others) < maxListed {
		s.unplayed.Others = append(s.unplayed.Others, closeGaps.Replace(item.String()))
	}
}

// listUnread lists each phrase that has a die or a bonus which no reader has taken.
func (s *stats) listUnread(ts tokens) {
	start := 0
	for i := 0; i <= len(ts); i++ {
		t := ts.at(i)
		endsPhrase := t.kind == none || t.is(",", ";", bullet) || t.is(".") && ts.at(i+1).spaced
		if t.depth == 0 && (endsPhrase || ts.beginsNewLine(i)) {
			s.listIfUnread(ts[start:i])
			start = i
		}
	}
}

// listIfUnread lists what is left of a phrase, if that has a die or a bonus.
func (s *stats) listIfUnread(ts tokens) {
	const longest = 30
	var left tokens
	matters := false
	for i, t := range ts {
		last := left.at(len(left) - 1)
		isStray := t.is(",", ";", ":", ".", bullet) && last.kind != word && !last.isValue()
		if t.isRead || isStray {
			continue
		}
		if len(left) < longest {
			left = append(left, t)
		}
		isAP := t.is("ap") && ts.at(i+1).kind == number
		matters = matters || t.kind == dice || isAP || ts.isBonus(i) && !s.isCounted(ts, i)
	}
	if matters {
		s.list(left)
	}
}

var closeGaps = strings.NewReplacer("( ", "(", ",)", ")", " ()", "")

// isCounted reports whether the bonus at i is in the unit's Parry, or in the brackets of its Toughness.
func (s *stats) isCounted(ts tokens, i int) bool {
	if of, _, _ := ts.bonusAt(i); of == parry || ts.at(i-1).is("parry") {
		return s.has(parry) || !s.isBlock
	}
	isArmor := ts.at(i+2).kind != word || ts.at(i+2).is("armor", "armour") && ts.endsNote(i+3) ||
		ts.at(i-1).is("armor", "armour")
	return isArmor && ts.at(i).is("+") && ts.at(i-1).stat == "" && strings.Contains(s.values[toughness], "(")
}

// listed has each item once, and none longer than a short line.
func listed(items []string) (kept []string) {
	const longest = 60
	for _, item := range items {
		short := strings.TrimRight(item, " ,.:")
		if utf8.RuneCountInString(item) > longest {
			short = fmt.Sprintf("%.*s…", longest, item)
		}
		if short != "" && !slices.Contains(kept, short) {
			kept = append(kept, short)
		}
	}
	return kept
}
