package terrain

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// A rewrite puts the Markdown for some other markup in its place.
type rewrite struct {
	pattern  *regexp.Regexp
	markdown string
}

// anyPage has the markup that can mean nothing else, wherever it stands.
var anyPage = []rewrite{
	// A web page has "<h2>Hazards</h2>" and "<li>Mud</li>".
	{regexp.MustCompile(`(?i)^<h[12][^<>]*>(.*)</h.>$`), "## $1"},
	{regexp.MustCompile(`(?i)^<h[3-6][^<>]*>(.*)</h.>$`), "### $1"},
	{regexp.MustCompile(`(?i)^(?:<[ou]l>)?<li(?: [^<>]*)?> ?(.*?)(?:</li>)?(?:</[ou]l>)?$`), "- $1"},
	{regexp.MustCompile(`(?i)^</?[ou]l>$`), ""},
	// A forum has "[b]Hazards[/b]", "[list]" and "[*]Mud".
	{regexp.MustCompile(`(?i)\[b\](.*?)\[/b\]`), "**$1**"},
	{regexp.MustCompile(`(?i)\[[iu]\](.*?)\[/[iu]\]`), "$1"},
	{regexp.MustCompile(`(?i)\[/?(?:list|size|color|url|spoiler|quote)(?:=[^\]]*)?\]($|[^(])`), "$1"},
	{regexp.MustCompile(`^\[\*\] ?`), "- "},
	// A wiki has "== Hazards ==", three apostrophes for bold, and heads that are "^ d6 ^ Hazard ^"
	// or "||d6||Hazard||".
	{regexp.MustCompile(`^== ([^=]+) ==$`), "## $1"},
	{regexp.MustCompile(`^={3,6} ?([^=]+?) ?={3,6}$`), "### $1"},
	{regexp.MustCompile(`'{3}(.+?)'{3}`), "**$1**"},
	// Obsidian has an anchor, "^hazards", under a list.
	{regexp.MustCompile(`^\^[\w-]+$`), ""},
	// A list of definitions has ": It is deep." under "Mud".
	{regexp.MustCompile(`^: `), ""},
}

// wikiPage has the markup that is a wiki's only on a page with a wiki's headings.
var wikiPage = []rewrite{
	// "==Hazards==" is a heading. Elsewhere it is marked text.
	{regexp.MustCompile(`^==([^= ][^=]*)==$`), "== $1 =="},
	// "# Mud" and "*Mud" are items.
	{regexp.MustCompile(`^[*#] ?([^*# ])`), "- $1"},
	// "** Mud" is a nested item.
	{regexp.MustCompile(`^[*#]{2,} ([^*]*)$`), "  - $1"},
	// A category or a template is no text of the page, so it becomes a remark.
	{regexp.MustCompile(`^(\[\[Category:.*\]\]|\{\{.*\}\})$`), "> $0"},
}

var (
	wikiHeading = regexp.MustCompile(`^==+ ?[^= ][^=]*==+$`)                 // == Hazards ==
	wikiHead    = regexp.MustCompile(`^(\^.*\^|\|\|[^|]+(\|\|[^|]+)*\|\|)$`) // ||d6||Hazard||
	letter      = regexp.MustCompile(`^\(?[a-zA-Z][.)] `)                    // a) Mud
)

// withoutOtherMarkup rewrites the lists, headings and tables of a wiki, a forum or a web page
// as Markdown.
func withoutOtherMarkup(lines []text.Line) []text.Line {
	rewrites := anyPage
	if isWikiPage(lines) {
		rewrites = slices.Concat(wikiPage, anyPage)
	}
	isLettered := hasLetters(lines)

	var rewritten []text.Line
	for _, line := range withoutWikiTables(lines) {
		markdown := line.Text
		if wikiHead.MatchString(markdown) {
			markdown = strings.NewReplacer("||", "|", "^", "|").Replace(markdown)
		}
		if isLettered {
			markdown = letter.ReplaceAllString(markdown, "- ")
		}
		for _, r := range rewrites {
			markdown = r.pattern.ReplaceAllString(markdown, r.markdown)
		}
		rewritten = append(rewritten, text.Line{
			Number: line.Number,
			Raw:    rawAfterRewrite(line, markdown),
			Text:   strings.TrimSpace(markdown),
		})
	}
	text.Classify(rewritten)
	return rewritten
}

// isWikiPage goes by a heading such as "== Hazards ==". Obsidian marks text with "==Mud==", so
// one with no spaces counts only on the first line.
func isWikiPage(lines []text.Line) bool {
	for i, line := range lines {
		isSure := i == 0 || strings.Contains(line.Text, "= ")
		if isSure && wikiHeading.MatchString(line.Text) {
			return true
		}
	}
	return false
}

// rawAfterRewrite keeps the indent of a line.
func rawAfterRewrite(line text.Line, markdown string) string {
	if markdown == line.Text {
		return line.Raw
	}
	return strings.Repeat(" ", line.Indent()) + markdown
}

// hasLetters reports whether a page has items such as "a) Mud" and "b) Fog".
func hasLetters(lines []text.Line) bool {
	var letters string
	for _, line := range lines {
		letters += strings.ToLower(strings.Trim(letter.FindString(line.Text), "(.) "))
	}
	return strings.HasPrefix(letters, "ab")
}
