// Package shell is everything that depends on a shell: quoting, the last line
// of a result, the text that one stage of a pipe hands the next, and completion.
package shell

import (
	"cmp"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Program begins every command that is printed.
const Program = "skirmish"

// Command is the program and these words, ready for a shell to run.
func Command(words []string) string { return Program + " " + Join(words) }

// Join quotes words for a shell.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(word)
	}
	return strings.Join(quoted, " ")
}

// Quote writes a word so that sh, bash, zsh, fish and PowerShell all read it
// alike. It stays bare only if none of them gives any of it a meaning.
func Quote(word string) string {
	bare := strings.IndexFunc(word+" ", needsQuotes)
	// At the start of a word, = makes a path in zsh, and @ or a comma makes a
	// variable or a list in PowerShell.
	if word == "" || strings.Contains("=@,", word[:1]) {
		bare = 0
	} else if bare == len(word) && !isCutByPowerShell(word) {
		return word
	}
	if pieces := quotedPieces(word); len(pieces) <= 1 || bare == 0 {
		return cmp.Or(strings.Join(pieces, ""), "''")
	}
	// PowerShell joins quoted pieces only in a word that begins bare.
	_, size := utf8.DecodeRuneInString(word)
	return word[:size] + strings.Join(quotedPieces(word[size:]), "")
}

func needsQuotes(r rune) bool {
	if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
		return false
	}
	return !strings.ContainsRune("_-+=,.:/@", r)
}

// isCutByPowerShell reports whether PowerShell would take a bare word apart.
func isCutByPowerShell(word string) bool {
	if strings.Contains(word+",", ",,") { // It looks like a list with a gap.
		return true
	}
	// It may look like an option of PowerShell's own, as -name:value and -name.ext do.
	return word[0] == '-' && strings.ContainsAny(word, ":.,")
}

// quotedPieces cuts a word into as few quoted pieces as will hold it.
func quotedPieces(word string) (pieces []string) {
	for word != "" {
		single := singleQuotable(word)
		double := strings.IndexAny(word+`"`, "\"“”„$`\\!")
		switch {
		case single > 0 && single >= double:
			pieces = append(pieces, "'"+word[:single]+"'")
			word = word[single:]
		case double > 0:
			pieces = append(pieces, `"`+word[:double]+`"`)
			word = word[double:]
		default:
			pieces = append(pieces, `\\`)
			word = word[1:]
		}
	}
	return pieces
}

// singleQuotable measures how much of a word fits in single quotes. PowerShell
// ends those at a curly quote too. Fish reads a backslash as an escape before
// another or the closing quote, and no spelling of that suits PowerShell as well.
func singleQuotable(word string) int {
	end := strings.IndexAny(word+"'", "'‘’‚‛")
	isPowerShell := os.Getenv("PSModulePath") != ""
	if i := strings.Index(word[:end]+`\`, `\\`); i >= 0 && !isPowerShell {
		return i
	}
	return end
}
