package text

import (
	"strings"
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
		beginsList := i == marker && strings.ContainsRune(".)-+", r)
		if beginsList || isLinkMark(text, i) || strings.ContainsRune("\\`*_[]<>|~&#$%=^", r) {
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
