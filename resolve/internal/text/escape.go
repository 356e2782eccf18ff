package text

import "strings"

// EscapeMarkdown keeps text from being read as markup, that of Obsidian too.
// At the start of a line that includes the markers of lists and rules.
func EscapeMarkdown(text string, startsLine bool) string {
	// The marker of a list comes after any digits, as in "12." or "-".
	marker := len(text) - len(strings.TrimLeft(text, "0123456789"))
	var out strings.Builder
	for i, r := range text {
		beginsList := startsLine && i == marker && strings.ContainsRune(".)-+", r)
		if beginsList || isMarkup(text[:i], text[i:]) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// isMarkup reports whether the first character of rest could be markup anywhere in a line.
func isMarkup(before, rest string) bool {
	switch rest[0] {
	case ':': // "https://" makes a link.
		return strings.HasPrefix(rest, "://")
	case '.': // So does "www.".
		return strings.HasSuffix(before, "www")
	default:
		return strings.ContainsAny(rest[:1], "\\`*_[]<>|~&#$%=^")
	}
}

// Fence is the shortest run of at least so many backticks that code does not hold.
func Fence(code string, least int) string {
	fence := strings.Repeat("`", least)
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence
}
