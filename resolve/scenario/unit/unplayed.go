package unit

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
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
var closeGaps = strings.NewReplacer("( ", "(", ",)", ")", " ()", "", " :", ":")

// listRest lists whatever no reader has taken, unless it has no bearing. Nothing else drops a word
// of a block, so a reader that does not know a thing need not remember to list it.
func (r *blockReader) listRest(unitName string) {
	for _, p := range r.parts {
		p.setStoryAside()
		for phrase := range p.phrases() {
			if r.listIfItMatters(phrase) {
				continue
			}
			switch left := phrase.unreadWords(); {
			case p.in == unlabelled && left.repeats(unitName):
			case left.at(len(left)-1).is(":") && phrase.hasWeapon(): // "Melee:" only introduces it.
			case r.isCounted(left): // mail (+2)
			default:
				r.listByTitle(left)
			}
		}
	}
}

// listByTitle lists the name of something, unless that says nothing.
func (s *stats) listByTitle(ts tokens) {
	switch {
	case !ts.hasWord(): // the "1." of a list
	case ts.at(0).is("none"), ts.at(0).is("n") && ts.at(2).is("a"): // N/A
	case len(ts) == 1 && ts[0].isOnlyALabel(): // Spells
	default:
		s.list(ts)
	}
	ts.mark(taken)
}

// isOnlyALabel leaves out the labels that are also the names of a power and of an Edge.
func (t token) isOnlyALabel() bool {
	return labels[t.key] != unlabelled && !t.isArmor() && !t.is("power points")
}

// isCounted reports whether something only gives a bonus that the Parry or the Toughness includes.
func (s *stats) isCounted(ts tokens) bool {
	hasArmor := strings.Contains(s.values[toughness], "(")
	isCounted := false
	for i, t := range ts {
		switch {
		case s.couldMatter(ts, i):
			return false
		case ts.isBonus(i), hasArmor && t.isArmor() && ts.at(i+1).kind != word && len(ts) > 1:
			isCounted = true
		}
	}
	return isCounted
}

// hasWeapon reports whether a phrase has the name and the damage of a weapon that was read.
func (ts tokens) hasWeapon() bool {
	isName := func(t token) bool { return t.fate == aside }
	isDamage := func(t token) bool { return t.isRead() && t.kind == dice }
	return slices.ContainsFunc(ts, isName) && slices.ContainsFunc(ts, isDamage)
}

// repeats reports whether some words are only the unit's name, as a sheet's title is.
func (ts tokens) repeats(unitName string) bool {
	written := text.Keyword(ts[ts.index(":")+1:].String()) // Name: Ann
	return written != "" && strings.Contains(text.Keyword(unitName), written)
}

// listIfItMatters lists what is left of a phrase if that has a die or a bonus, and says if it did.
func (s *stats) listIfItMatters(ts tokens) bool {
	for i, t := range ts {
		if !t.isRead() && s.couldMatter(ts, i) {
			s.list(ts.leaving(token.isRead))
			ts.mark(taken)
			return true
		}
	}
	return false
}

// unreadWords is what is left of a phrase. The brackets of a thing that was read are its notes.
func (ts tokens) unreadWords() tokens {
	isSettled := func(t token) bool { return t.fate != unread }
	if slices.ContainsFunc(ts, isSettled) {
		ts = ts.outsideBrackets()
	}
	return ts.leaving(isSettled)
}

func (ts tokens) outsideBrackets() tokens {
	return ts.leaving(func(t token) bool { return t.depth > 0 || t.is("(", ")") })
}

// leaving is the start of a phrase without some tokens, and without the signs that followed them.
func (ts tokens) leaving(isLeftOut func(token) bool) (left tokens) {
	const longest = 30
	for _, t := range ts {
		last := left.at(len(left) - 1)
		followsText := last.kind == word || last.isValue()
		isStray := !followsText && t.is(",", ";", ":", ".", bullet)
		if len(left) == 0 {
			isStray = isStray || t.is("/", "&", "and", "or", "—")
		}
		if !isLeftOut(t) && !isStray && len(left) < longest {
			left = append(left, t)
		}
	}
	return left
}

// couldMatter finds dice, AP, "Wild Card", or a bonus that the unit's stats do not include.
func (s *stats) couldMatter(ts tokens, i int) bool {
	switch {
	case ts[i].kind == dice, ts.pastWildCard(i) > i:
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
		short := strings.TrimRight(item, " ,.:;/-—")
		if utf8.RuneCountInString(item) > longest {
			short = fmt.Sprintf("%.*s…", longest, item)
		}
		if short != "" && !slices.Contains(kept, short) {
			kept = append(kept, short)
		}
	}
	return kept
}
