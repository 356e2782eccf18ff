package guess

import (
	"slices"
	"strings"

	"skirmish/resolve/cli/line/argv"
	"skirmish/resolve/internal/text"
)

// A token is the least part of a line that means something.
type token struct {
	kind  kind
	text  string
	flags []argv.Item
}

type kind int

const (
	isFlag    kind = iota // --seed 4
	isName                // French= or French:
	isWord                // French, which may be a name or a part of one
	isItem                // d8, KH or 2, or anything that follows a name's =
	isComma               // what joins the next item to the same side
	isHelpers             // "helpers", after which all items are of the same side
	isSkill               // "notice", which the next item rolls
	isExtra               // "extra", which takes the Wild Die from the last item
	isVersus              // "vs", which ends a side
)

var (
	versusWords = []string{"vs", "vs.", "v", "versus", "against", "/", "נגד"}
	helperWords = []string{"help", "helper", "helpers", "helping", "assist", "assists", "support", "aid", "with", "+"}
	extraWords  = []string{"extra", "extras", "no-wild", "no-wild-die"}
	// skills are those that a helper is likely to have. Any other needs its colon.
	skills = []string{"tracking", "survival", "notice", "navigation", "stealth", "knowledge", "riding", "driving"}
	// fillers say nothing that the line needs.
	fillers = []string{"and", "card", "cards", "die", "dice", "rolls", "rolled", "roll", "draws", "has", "for"}
)

func isHelperWord(word string) bool { return slices.Contains(helperWords, word) }
func isExtraWord(word string) bool  { return slices.Contains(extraWords, word) }
func isSkillWord(word string) bool  { return slices.Contains(skills, text.Term(word)) }

// tokensOf cuts the loose words of a line into tokens.
func tokensOf(pieces []piece, why *Reasons) (tokens []token) {
	for _, piece := range pieces {
		if piece.flags != nil {
			tokens = append(tokens, token{kind: isFlag, flags: piece.flags})
		} else {
			tokens = append(tokens, tokensOfWord(piece.loose, why)...)
		}
	}
	return tokens
}

// tokensOfWord parts a name from its items. The first case that fits decides.
func tokensOfWord(word string, why *Reasons) []token {
	at := strings.IndexAny(word, "=:,")
	if at <= 0 || word[at] == ',' || isValue(word[:at]) {
		return tokensOfList(word, isWord)
	}
	name, list := word[:at], word[at+1:]
	switch head := tokenOf(name, isName); {
	case head.kind == isSkill && isSoleItem(list): // notice:d6
		return append([]token{head}, tokensOfList(list, isItem)...)
	case head.kind == isHelpers: // helpers=d6,d6
		return append([]token{head}, tokensOfList(list, isItem)...)
	case head.kind == isSkill: // tracking:d8,notice:d6
		return tokensOfList(word, isItem)
	}
	if word[at] == ':' {
		why.add(nameNeedsSign)
	}
	return append([]token{{kind: isName, text: name}}, tokensOfList(list, isItem)...)
}

func isSoleItem(list string) bool { return !strings.ContainsAny(list, ",/;") }

// tokensOfList takes items with commas or the like between them, and any spaces.
// A word that means nothing else is of the kind given.
func tokensOfList(list string, otherwise kind) (tokens []token) {
	if list == "/" {
		return []token{{kind: isVersus}}
	}
	list = strings.NewReplacer("/", " , ", ";", " , ", ",", " , ").Replace(list)
	for word := range strings.FieldsSeq(list) {
		if !slices.Contains(fillers, strings.ToLower(word)) {
			tokens = append(tokens, tokenOf(word, otherwise))
		}
	}
	return tokens
}

func tokenOf(word string, otherwise kind) token {
	t := token{kind: otherwise, text: word}
	switch lower := strings.ToLower(word); {
	case word == ",":
		t.kind = isComma
	case slices.Contains(versusWords, lower):
		t.kind = isVersus
	case isHelperWord(lower):
		t.kind = isHelpers
	case isExtraWord(lower):
		t.kind = isExtra
	case isSkillWord(lower):
		t.kind = isSkill
	case otherwise != isName && isValue(word):
		t.kind = isItem
	}
	return t
}

// joinCards makes one item of each card that is spelt in several words, as in "king of hearts".
func joinCards(tokens []token, why *Reasons) (joined []token) {
	const longest = 3
	for len(tokens) > 0 {
		used := 1
		first := tokens[0]
		for n := min(longest, len(tokens)); n > 0; n-- {
			if card, ok := cardOfWords(tokens[:n]); ok {
				first, used = token{kind: isItem, text: card}, n
				break
			}
		}
		if !strings.EqualFold(first.text, tokens[0].text) {
			why.add("a card is a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), in one word")
		}
		joined = append(joined, first)
		tokens = tokens[used:]
	}
	return joined
}

func cardOfWords(tokens []token) (card string, ok bool) {
	var words []string
	for _, t := range tokens {
		if t.kind != isWord && t.kind != isItem {
			return "", false
		}
		words = append(words, t.text)
	}
	return looseCard(strings.Join(words, " "))
}
