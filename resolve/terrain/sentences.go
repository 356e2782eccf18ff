package terrain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// embedded matches a picture of Obsidian's, "![[mud.png|200]]", or the start of a note, "![[Mud]]".
var embedded = text.OnDemand(`!(?:\[\[[^\[\]]*\.\w{3,4}(?:[|#\\][^\[\]]*)?\]\]|(\[\[))`)

// plain is a line without its markup or its pictures.
func plain(line string) string { return text.Plain(embedded().ReplaceAllString(line, "$1")) }

// hasWords reports whether a line has a letter or a digit. One that has neither only separates.
func hasWords(line string) bool {
	return strings.ContainsFunc(line, unicode.IsLetter) || strings.ContainsFunc(line, unicode.IsDigit)
}

func beginsLower(sentence string) bool {
	first, _ := utf8.DecodeRuneInString(sentence)
	return unicode.IsLower(first)
}

// endsSentence looks for a full stop or the like, which may be inside quotes.
func endsSentence(sentence string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(sentence, `"'”’`))
	return strings.ContainsRune(".!?…", last)
}

// between is what a mark at each end of a line encloses, if the line has just those two.
func between(line, mark string) (inner string, ok bool) {
	inner, opens := strings.CutPrefix(line, mark)
	inner, closes := strings.CutSuffix(inner, mark)
	return inner, opens && closes && !strings.Contains(inner, mark)
}

// asName ends a name with a colon, for its text to follow, unless it is a sentence already.
func asName(name string) string {
	if endsSentence(name) {
		return name
	}
	return strings.TrimSuffix(name, ":") + ":"
}

// joined puts a space between two texts, either of which may be empty.
func joined(first, second string) string { return strings.TrimSpace(first + " " + second) }
