package text

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"
)

// inlineParser takes whatever it is given for one paragraph.
var inlineParser = parser.New(parser.WithDefaultParsers(false),
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(parser.NewLinkParser(), 2),
		util.Prioritized(parser.NewEmphasisParser(), 3),
	))

// htmlTags tell markup from a gap to be filled in, as in "A <monster> waits".
const htmlTags = `\w|h\w|[ou]l|li|t[dhr]|t?body|thead|table|em|strong|su[bp]|span|div|font|` +
	`small|big|mark|code|kbd|del|ins|strike|center|pre|blockquote|details|summary`

// rewrites deal with markup that CommonMark lacks, in this order.
var rewrites = []struct {
	pattern *regexp.Regexp
	keep    string
}{
	// The box of a task, "[x] ", and the mark of a footnote, "[^1]", are dropped.
	{regexp.MustCompile(`^\[[ xX]\] |\[\^\w+\]`), ""},
	// So are Obsidian's comments, "%%later%%", and its anchors, " ^table".
	{regexp.MustCompile(`%%.*?%%| \^[\w-]+$`), ""},
	// A line break or the end of a cell in HTML parts two words.
	{regexp.MustCompile(`(?i)<br ?/?>|</t[dh]>`), " "},
	// Any other tag is dropped.
	{regexp.MustCompile(`(?i)</\w+>|<\w+ [^<>]*=[^<>]*>|<(?:` + htmlTags + `) ?/?>`), ""},
	// A link by name, "[[page|words]]" or "[words][1]", leaves its words.
	{regexp.MustCompile(`\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\[[^\]]*\]`), "$1$2"},
	// CommonMark would not take "[words](my page.md)" for a link, because of the space.
	{regexp.MustCompile(`\]\([^)]* [^)]*\)`), "]()"},
	// "~~Struck~~" and "==marked==" words stay.
	{regexp.MustCompile(`~~(.*?)~~|==(.*?)==`), "$1$2"},
	// Obsidian's "`dice: 2d6|avg`" leaves its dice.
	{regexp.MustCompile("`dice(?:[+-]|-mod)?: ?([^`|\\\\]*)[^`]*`"), "$1"},
}

// product finds such as 2*d6, whose star must not be taken for emphasis.
var product = regexp.MustCompile(`\d(\*[dD]?\d+)+`)

// maxMarkupBytes keeps the longest lines from goldmark, which is slow on thousands of open
// brackets.
const maxMarkupBytes = 8 << 10

// markupSigns has a character of every kind of markup. Most cells of a table have none, and
// need no parser.
const markupSigns = "[]%^<~=`*_&\\\n"

// Plain is what a reader would see of a line of Markdown, once it is rendered.
func Plain(line string) string {
	if !strings.ContainsAny(line, markupSigns) {
		return Tidy(line)
	}
	for _, r := range rewrites {
		line = r.pattern.ReplaceAllString(line, r.keep)
	}
	if len(line) > maxMarkupBytes {
		return Tidy(StripBold(line))
	}
	line = product.ReplaceAllStringFunc(line, strings.NewReplacer("*", `\*`).Replace)
	line = StripBold(rendered([]byte(line)))
	if decoded := html.UnescapeString(line); Printable(decoded) {
		line = decoded
	}
	return Tidy(line)
}

// rendered is the text of CommonMark's inline markup.
func rendered(source []byte) string {
	var plain strings.Builder
	root := inlineParser.Parse(source)
	// The walk cannot fail, since its function does not.
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.Image:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			if entering {
				plain.WriteString(node.Value.Str(source))
			}
		case *ast.CodeSpan:
			if entering {
				plain.WriteString(node.Value.Str(source))
			}
		}
		return ast.WalkContinue, nil
	})
	return plain.String()
}

// StripBold drops the marks of bold from a line of Markdown, and undoes its escapes.
// It takes those that CommonMark would leave too, as in "**Tracking:**d6".
func StripBold(line string) string { return boldOrEscape.ReplaceAllString(line, "$1") }

var boldOrEscape = regexp.MustCompile(`\*\*|__|\\([[:punct:]])`)
