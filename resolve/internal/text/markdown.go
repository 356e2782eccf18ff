package text

import (
	"strings"
	"unicode/utf8"
)

// EscapeMarkdown keeps text from being read as markup, that of Obsidian too.
// At the start of a line that includes the markers of lists and rules.
func EscapeMarkdown(text string, startsLine bool) string {
	marker := -1
	if startsLine {
		marker = len(text) - len(strings.TrimLeft(text, "0123456789"))
	}
	var out strings.Builder
	for i, r := range text {
		if strings.ContainsRune("\\`*_[]<>|~&#$%=^", r) || isLinkMark(text, i) || i == marker && strings.ContainsRune(".)-+", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// isLinkMark finds what would turn an address into a link.
func isLinkMark(text string, i int) bool {
	return strings.HasPrefix(text[i:], "://") || text[i] == '.' && strings.HasSuffix(text[:i], "www")
}

// Fence is the shortest run of at least so many backticks that code does not hold.
func Fence(code string, least int) string {
	fence := strings.Repeat("`", least)
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence
}

// StripBold drops the marks of bold from a line of Markdown, and undoes its escapes.
func StripBold(line string) string {
	var out strings.Builder
	for i := 0; i < len(line); i++ {
		switch pair := line[i:min(i+2, len(line))]; {
		case pair == "**" || pair == "__":
			i++
		case len(pair) == 2 && pair[0] == '\\' && strings.Contains("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", pair[1:]):
			i++
			fallthrough
		default:
			out.WriteByte(line[i])
		}
	}
	return out.String()
}

// CutBullet takes the bullet, or a number such as "1.", off an item of a list.
func CutBullet(line string) (item string, ok bool) {
	marker, item, _ := strings.Cut(line, " ")
	number := strings.TrimRight(marker, ".)")
	if len(marker) == len(number)+1 && IsDigits(number) || utf8.RuneCountInString(marker) == 1 && strings.Contains("-*+•◦▪‣·–—●", marker) {
		return item, true
	}
	return line, false
}

// IsRule reports whether a line is a rule, or underlines a title.
func IsRule(line string) bool { return len(line) >= 3 && strings.Trim(line, "-=*_ ") == "" }
