package shell

import (
	"errors"
	"strings"
	"unicode"
)

// Quote leaves a word bare only if no shell gives any of it a meaning.
// A leading "=" has one in zsh.
func Quote(word string) string {
	special := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("_-+=,.:/@", r)
	}
	if word != "" && word[0] != '=' && !strings.ContainsFunc(word, special) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// split undoes quotes and backslashes as a POSIX shell would, and expands nothing.
func split(command string) ([]string, error) {
	var words []string
	var word strings.Builder
	var open byte // the quote that has yet to close
	begun := false
	for i := 0; i < len(command); i++ {
		c := command[i]
		switch {
		case open == 0 && c == ' ':
			if begun {
				words = append(words, word.String())
				word.Reset()
			}
			begun = false
			continue
		case open == 0 && (c == '\'' || c == '"'):
			open = c
		case open != 0 && c == open:
			open = 0
		case c == '\\' && i+1 < len(command) && escapes(open, command[i+1]):
			i++
			word.WriteByte(command[i])
		default:
			word.WriteByte(c)
		}
		begun = true
	}
	if open != 0 {
		return nil, errors.New("a quote is left open")
	}
	if begun {
		words = append(words, word.String())
	}
	return words, nil
}

func escapes(open, next byte) bool {
	return open == 0 || open == '"' && strings.IndexByte("\"\\$`", next) >= 0
}
