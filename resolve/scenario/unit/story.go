package unit

import (
	"iter"
	"slices"
)

// phrases cuts some text wherever one thing of a list may end and the next begin.
func (ts tokens) phrases() iter.Seq[tokens] {
	return func(yield func(tokens) bool) {
		start := 0
		for i := 1; i <= len(ts); i++ {
			if i < len(ts) && !ts.beginsPhrase(start, i) {
				continue
			}
			if !yield(ts[start:i]) {
				return
			}
			start = i
		}
	}
}

// beginsPhrase reports whether the phrase that begins at start is over at i.
func (ts tokens) beginsPhrase(start, i int) bool {
	switch t := ts[i]; {
	case t.depth > 0, t.is(")"):
		return false
	case ts.endsPhrase(i), t.is(".") && i == len(ts)-1, t.isSpacedSlash():
		return true
	case t.fate == aside: // A sentence or a weapon's name goes on wherever its line breaks.
		return t.kind == word && ts[i-1].fate != aside && !ts[i-1].is(":")
	case t.is("and", "&"), t.kind == word && ts[i-1].is(")"):
		return true
	case t.is("("): // After a name they are its own, even on the next line.
		return t.startsLine && ts[i-1].kind != word
	default: // A line in lower case is a thing of its own only if the line above was.
		return t.startsLine && (!t.isLowerCaseWord() || ts[start].startsLine || ts.followsGap(i))
	}
}

// markAllButNames marks some prose. A name that stands alone in it may be one more item of a list,
// as in "Claws: Str+d6, Flight", and is left to be listed.
func (ts tokens) markAllButNames(f fate) {
	start, followsName := 0, false
	for phrase := range ts.phrases() {
		end := start + len(phrase)
		isIntroduced := start == 0 && phrase[0].kind == sign // Armor +2: Scales
		endsSeries := phrase[0].is("and") && !followsName    // It sees in Dim and Dark.
		isWrapped := phrase[0].startsLine && ts.at(start-1).kind == word && ts.at(end).is(".", ";")
		followsName = phrase.isName() && !isIntroduced && !endsSeries && !isWrapped
		if !followsName {
			phrase.mark(f)
		}
		start = end
	}
}

// isName reports whether a phrase is a few words with capitals, such as "Ace of Spades",
// before any colon or dash.
func (ts tokens) isName() bool {
	const longest = 4
	words := ts.outsideBrackets().leaving(token.isRead)
	if end := slices.IndexFunc(words, func(t token) bool { return t.is(":") || t.isDash() }); end > 0 {
		words = words[:end]
	}
	words = slices.DeleteFunc(words, func(t token) bool { return t.kind != word })
	if len(words) == 0 || len(words) > longest {
		return false
	}
	first, last := words[0], words[len(words)-1]
	return first.isTitled() && last.isTitled() && first.stat == "" && last.stat == ""
}

// setStoryAside finds the sentences of a part. Only their dice and bonuses have any bearing.
func (p part) setStoryAside() {
	for i := 0; i < len(p.tokens); i++ {
		if end := p.sentenceEnd(i); end > i && p.mayBeginStory(i) {
			p.tokens[i:end].markAllButNames(aside)
			i = end - 1
		}
	}
}

// mayBeginStory tells a sentence from a list that reads like one, as "Chain mail shirt, pike." does.
func (p part) mayBeginStory(i int) bool {
	switch before := p.at(i - 1); {
	case before.is("."), p.followsHeading(i), p.followsGap(i) && !before.is(bullet):
		return true
	case p.in == gear, p.in == loot:
		return false
	default:
		return i == 0 || p.at(i).startsLine || before.is(":") || before.isDash()
	}
}

// sentenceEnd gives the index after the full stop of a sentence that begins at i, or else i.
// A sentence has a capital, and soon two words in lower case.
func (ts tokens) sentenceEnd(i int) int {
	const soon, longest = 7, 100
	if !ts[i].isTitled() || ts[i].depth > 0 {
		return i
	}
	inLowerCase := 0
	for end := i + 1; end < min(i+longest, len(ts)); end++ {
		isSentence := inLowerCase >= 2
		switch t := ts[end]; {
		case t.depth > 0:
		case t.is(".", "?") && isSentence:
			return end + 1
		case t.is(bullet), ts.followsGap(end), !isSentence && (t.is(".", ":") || end > i+soon):
			return i
		case t.startsLine && t.isTitled() && (end < i+soon || ts.beginsTitle(end)):
			return i
		case t.isLowerCaseWord():
			inLowerCase++
		}
	}
	return i
}
