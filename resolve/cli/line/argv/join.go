package argv

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// joinSplitArgs tidies arguments of the form [NAME=]NOTATION, and joins those that the
// shell split at a space.
func (l *Line) joinSplitArgs() {
	var args []string
	var flagsBefore []int
	for i, word := range l.Args {
		arg, last := tidyArg(word), len(args)-1
		if last >= 0 && continues(args[last], arg) {
			args[last] += arg
			continue
		}
		if last >= 0 && isNamed(arg) { // "French=d8, Germans=d6"
			args[last] = strings.TrimSuffix(args[last], ",")
		}
		args, flagsBefore = append(args, arg), append(flagsBefore, l.flagsBefore[i])
	}
	l.Args, l.flagsBefore = args, flagsBefore
}

// checkApart refuses two arguments that would join, though flags stand between them.
func checkApart(before, after string) error {
	before, after = tidyArg(before), tidyArg(after)
	if !continues(before, after) {
		return nil
	}
	err := fmt.Errorf("%q stands apart from %q: write %[2]s%[1]s if they belong together", after, before)
	if text.IsDigits(after[1:]) && strings.Contains("+-", after[:1]) {
		return fmt.Errorf("%w, or --mod %s for every roll", err, after)
	}
	return err
}

// tidyArg cleans NAME=NOTATION, where the name is optional and stays text.
func tidyArg(word string) string {
	if name, value, ok := strings.Cut(word, "="); ok {
		return text.Tidy(name) + "=" + text.TidyNotation(value)
	}
	return text.TidyNotation(word)
}

func isNamed(arg string) bool { return strings.Index(arg, "=") > 0 }

// continues reports whether the shell split one piece of notation in two, as
// in "d8, d6" or "d8 -2". A sign joins a number too, so that "9 -2" reaches the
// dice parser whole and is refused there as ambiguous.
func continues(before, after string) bool {
	if before == "" || after == "" || after == "--" || isNamed(after) {
		return false
	}
	last, first := before[len(before)-1:], after[:1]
	return strings.Contains(",:=+-", last) || strings.Contains(",:=", first) ||
		strings.Contains("0123456789!", last) && strings.Contains("+-", first)
}

// splitAtNonBreakingSpaces parts words that were pasted with those between them,
// which a shell hands over as one. Such a space inside a name stays.
func splitAtNonBreakingSpaces(words []string) []string {
	var split []string
	for _, word := range words {
		if pieces := strings.FieldsFunc(word, isNonBreaking); areSeveralWords(pieces) {
			split = append(split, pieces...)
		} else {
			split = append(split, word)
		}
	}
	return split
}

func isNonBreaking(r rune) bool { return r == '\u00a0' || r == '\u2007' || r == '\u202f' }

// areSeveralWords reports whether pieces cannot be one word: they hold a flag that
// is not "--flag=NAME ...", or a second name.
func areSeveralWords(pieces []string) bool {
	switch {
	case len(pieces) < 2:
		return false
	case slices.ContainsFunc(pieces[1:], looksLikeFlag):
		return true
	case looksLikeFlag(pieces[0]):
		return !isNamed(pieces[0])
	}
	return strings.Count(strings.Join(pieces, ""), "=") > 1
}
