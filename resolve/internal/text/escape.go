package text

import "strings"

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
		makesLink := strings.HasPrefix(text[i:], "://") || r == '.' && strings.HasSuffix(text[:i], "www")
		if beginsList || makesLink || strings.ContainsRune("\\`*_[]<>|~&#$%=^", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// Fence is the shortest run of at least so many backticks that code does not hold.
func Fence(code string, least int) string {
	fence := strings.Repeat("`", least)
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence
}
