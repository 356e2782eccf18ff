package text

import (
	"errors"
	"iter"
	"strings"
	"unicode/utf8"
)

// A Line is a line of a file, tidied and as it was.
type Line struct {
	Number int
	Text   string
	Raw    string
}

// Lines gives the lines of a decoded file after any front matter, each with
// an error if it is not UTF-8.
func Lines(file string) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		number, skip := 0, frontMatterLines(file)
		for raw := range strings.Lines(file) {
			if number++; number <= skip {
				continue
			}
			clean, err := cleanLine(raw)
			if !yield(Line{number, clean, raw}, err) {
				return
			}
		}
	}
}

// frontMatterLines counts the lines up to the end of a file's front matter.
func frontMatterLines(file string) int {
	number, open := 0, false
	for raw := range strings.Lines(file) {
		number++
		switch line := Tidy(raw); {
		case open && (line == "---" || line == "..."):
			return number
		case line == "---":
			open = true
		case !open && line != "":
			return 0
		}
	}
	return 0
}

// cleanLine is [Tidy] for a line of a file, which may be in a wrong encoding.
func cleanLine(line string) (string, error) {
	if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
		return "", errors.New("this is not UTF-8 text; save the file again with the encoding UTF-8")
	}
	return Tidy(line), nil
}
