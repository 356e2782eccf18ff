package terrain

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"skirmish/resolve/internal/text"
)

type rewrite struct {
	pattern *regexp.Regexp
	keep    string
}

// markup is Markdown's inline markup, and Obsidian's, with what to keep of each.
// A Markdown parser would add half to the start-up time of every command.
var markup = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile(`^\[[ xX]\] |\[\^\w+\]|!\[[^\]]*\]\([^)]*\)|<!--.*?-->|%%.*?%%| \^[\w-]+$`), ""},
		{regexp.MustCompile(`(?i)<br ?/?>`), " "},
		{regexp.MustCompile(`</?[a-zA-Z][^<>]*>`), ""},
		{regexp.MustCompile(`\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\](?:\([^)]*\)|\[[^\]]*\])`), "$1$2"},
		{regexp.MustCompile("~~(.*?)~~|==(.*?)==|`(.*?)`"), "$1$2$3"},
		{regexp.MustCompile(`(^|[^\\*])\*{1,3}([^*\s](?:[^*]*[^*\s\\])?)\*{1,3}|(^|[^\pL\d\\_])_{1,3}([^_]+)_{1,3}`), "$1$2$3$4"},
	}
})

// stripMarkup leaves what a reader of the rendered Markdown would see.
func stripMarkup(line string) string {
	if !strings.ContainsAny(line, "[<%^~=`*_\\&") {
		return line
	}
	for _, m := range markup() {
		line = m.pattern.ReplaceAllString(line, m.keep)
	}
	if line = text.StripBold(line); text.Printable(html.UnescapeString(line)) {
		line = html.UnescapeString(line)
	}
	return text.Tidy(line)
}
