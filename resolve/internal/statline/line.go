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

	WrittenHead, WrittenStats string
}

// Parse takes a unit line apart.
func Parse(line string) (l Line) {
	var headErr, statsErr error
	l.WrittenHead, l.WrittenStats = Cut(line)
	l.Head, headErr = ParseHead(l.WrittenHead)
	l.Stats, statsErr = split(l.WrittenStats)
	l.Err = cmp.Or(headErr, statsErr)
	return l
}

// Cut parts a unit line's head from its stats, and drops the marks of bold.
func Cut(line string) (head, stats string) {
	for strings.Contains(line, "**") || strings.Contains(line, "__") {
		line = strings.ReplaceAll(strings.ReplaceAll(line, "**", ""), "__", "")
	}
	head, stats, _ = strings.Cut(line, ":")
	return text.Tidy(head), stats
}
