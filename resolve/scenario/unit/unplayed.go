package unit

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxListed is more than anyone will read.
const maxListed = 1000

// list adds some words to what is not played.
func (s *stats) list(item tokens) {
	if len(s.unplayed.Others) < maxListed {
		s.unplayed.Others = append(s.unplayed.Others, closeGaps.Replace(item.String()))
	}
}

// closeGaps tidies brackets from which the words that were read have been taken.
var closeGaps = strings.NewReplacer("( ", "(", ",)", ")", " ()", "")

// listUnread lists each phrase that has a die or a bonus which no reader has taken.
func (s *stats) listUnread(ts tokens) {
	start := 0
	for i, t := range ts {
		if t.depth > 0 {
			continue
		}
		if ts.endsPhrase(i) || ts.beginsNewLine(i) {
			s.listIfUnread(ts[start:i])
			start = i
		}
	}
	s.listIfUnread(ts[start:])
}

// listIfUnread lists what is left of a phrase, if that could bear on a fight.
func (s *stats) listIfUnread(ts tokens) {
	const longest = 30
	var left tokens
	matters := false
	for i, t := range ts {
		last := left.at(len(left) - 1)
		followsText := last.kind == word || last.isValue()
		switch {
		case t.isRead:
			continue
		case t.is(",", ";", ":", ".", bullet) && !followsText: // What it followed has been read.
			continue
		case len(left) < longest:
			left = append(left, t)
		}
		matters = matters || s.couldMatter(ts, i)
	}
	if matters {
		s.list(left)
	}
}

// couldMatter finds dice, AP, or a bonus that the unit's stats do not include.
func (s *stats) couldMatter(ts tokens, i int) bool {
	switch {
	case ts[i].kind == dice:
		return true
	case ts[i].is("ap", apAtTimesKey):
		return ts.at(i+1).kind == number
	}
	return ts.isBonus(i) && !s.includesBonus(ts, i)
}

// includesBonus reports whether the bonus at i is in the unit's Parry or its Toughness already.
func (s *stats) includesBonus(ts tokens, i int) bool {
	if of, _, _ := ts.bonusAt(i); of == parry || ts.at(i-1).is("parry") {
		return s.has(parry) || !s.isBlock
	}
	return ts.isArmorBonus(i) && strings.Contains(s.values[toughness], "(")
}

// isArmorBonus reports whether the bonus at i gives points of armour.
func (ts tokens) isArmorBonus(i int) bool {
	before, after := ts.at(i-1), ts.at(i+2)
	switch {
	case !ts[i].is("+"), before.stat != "": // Notice +2
		return false
	case before.isArmor(), after.kind != word: // Armor +2, mail (+2)
		return true
	}
	return after.isArmor() && ts.endsNote(i+3) // "+2 Armor" does, but not "+2 Armor vs arrows".
}

// shortList has each item once, and none longer than a short line.
func shortList(items []string) (kept []string) {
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
