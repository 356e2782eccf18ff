package statline

import (
	"cmp"
	"strings"

	"skirmish/resolve/internal/text"
)

// A Line is a unit line, taken apart as far as it can be.
type Line struct {
	Head  Head
	Stats Stats
	Err   error // the first thing that is wrong with it

	writtenHead string
	unsplit     []string // the words after the colon, if they are not all stats
}

// Parse takes a unit line apart, and drops the marks of bold.
func Parse(line string) (l Line) {
	for strings.Contains(line, "**") || strings.Contains(line, "__") {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ := strings.Cut(line, ":")
	l.writtenHead = text.Tidy(head)
	l.Head, l.Err = ParseHead(l.writtenHead)
	words := statWords(stats)
	var err error
	l.Stats, err = split(words)
	if err != nil {
		l.Err, l.unsplit = cmp.Or(l.Err, err), words
	}
	return l
}

// HasStats tells what follows the colon of a unit line, if with a slip, from other text.
func (l Line) HasStats() bool {
	if l.unsplit == nil {
		return l.Stats != Stats{}
	}
	for i, word := range l.unsplit {
		stat, _ := Named(word)
		hasValue := i+1 < len(l.unsplit) && text.HasDigit(l.unsplit[i+1])
		if isDice(strings.ToLower(word)) || stat != Other && hasValue {
			return true
		}
	}
	return false
}
