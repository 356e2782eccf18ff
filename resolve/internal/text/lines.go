package text

import (
	"iter"
	"strings"
)

// A Line is a line of a file, tidied and as it was.
type Line struct {
	Number int
	Text   string
	Raw    string
}

// Lines gives the lines of a decoded file after any front matter, each with
// the error of [CleanLine].
func Lines(file string) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		number, skip := 0, frontMatterLines(file)
		for raw := range strings.Lines(file) {
			if number++; number <= skip {
				continue
			}
			clean, err := CleanLine(raw)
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
