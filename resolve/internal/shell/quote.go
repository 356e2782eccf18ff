// Package shell is everything that depends on a shell: quoting, the last line
// of a result, the text that one stage of a pipe hands the next, and completion.
package shell

import (
	"strings"
	"unicode"
)

// Program begins every command that is printed.
const Program = "skirmish"

// Command is the program and these words, ready for a shell to run.
func Command(words []string) string { return Program + " " + Join(words) }

// Join quotes words for a shell.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

// quote leaves a word bare only if no shell gives any of it a meaning.
// A leading "=" has one in zsh.
func quote(word string) string {
	special := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("_-+=,.:/@", r)
	}
	if word != "" && word[0] != '=' && !strings.ContainsFunc(word, special) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
