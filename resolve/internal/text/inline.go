package text

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"
)

// inlineParser takes whatever it is given for one paragraph.
var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.New(parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1),
			util.Prioritized(parser.NewLinkParser(), 2),
			util.Prioritized(parser.NewEmphasisParser(), 3),
		))
})

// A rewrite deals with markup that CommonMark lacks. It is tried on text that has one of its signs.
type rewrite struct {
	signs   string
	pattern func() *regexp.Regexp
	keep    string
}

func rewriting(signs, pattern, keep string) rewrite {
	return rewrite{signs, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), keep}
}

var rewrites = []rewrite{
	rewriting("[", `^\[[ xX]\] |\[\^\w+\]`, ""), // tasks and footnotes
	rewriting("%^", `%%.*?%%| \^[\w-]+$`, ""),   // Obsidian's comments and anchors
	rewriting("<", `(?i)<br ?/?>`, " "),
	rewriting("<", `</?[a-zA-Z][^<>]*>`, ""),
	rewriting("[", `\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\[[^\]]*\]`, "$1$2"), // links to notes and references
	rewriting("[", `\]\([^)]* [^)]*\)`, "]()"),                                      // an address with a space in it
	rewriting("~=", `~~(.*?)~~|==(.*?)==`, "$1$2"),
	rewriting("`", "`dice(?:[+-]|-mod)?: ?([^`|]*)[^`]*`", "$1"), // Obsidian's dice
}

// maxMarkupBytes keeps goldmark, which is slow on thousands of open marks, from the longest lines.
const maxMarkupBytes = 8 << 10

// HasMarkup reports whether a line has any sign that [Plain] may act on.
func HasMarkup(line string) bool { return strings.ContainsAny(line, markupSigns) }

const inlineSigns = "*_`[\\&" // of CommonMark

var markupSigns = func() string {
	signs := inlineSigns
	for _, r := range rewrites {
		signs += r.signs
	}
	return signs
}()

// Plain is what a reader would see of a line of Markdown, once it is rendered.
func Plain(line string) string {
	for _, r := range rewrites {
		if strings.ContainsAny(line, r.signs) {
			line = r.pattern().ReplaceAllString(line, r.keep)
		}
	}
	if len(line) > maxMarkupBytes {
		return Tidy(StripBold(line))
	}
	if strings.ContainsAny(line, inlineSigns) {
		line = rendered(escapeTimes(line))
	}
	line = StripBold(line)
	if decoded := html.UnescapeString(line); Printable(decoded) {
		line = decoded
	}
	return Tidy(line)
}

// rendered is the text of CommonMark's inline markup.
func rendered(source []byte) string {
	var plain strings.Builder
	// The walk cannot fail, since its function does not.
	_ = ast.Walk(inlineParser().Parse(source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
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

// escapeTimes keeps a star after a digit and before a number or dice from being taken for emphasis.
func escapeTimes(line string) (source []byte) {
	for i := range len(line) {
		if line[i] == '*' && i > 0 && IsDigits(line[i-1:i]) {
			after := strings.TrimLeft(line[i+1:min(i+3, len(line))], "dD")
			if after != "" && IsDigits(after[:1]) {
				source = append(source, '\\')
			}
		}
		source = append(source, line[i])
	}
	return source
}

// StripBold drops the marks of bold from a line of Markdown, and undoes its escapes.
// It takes those that CommonMark would leave too, as in "**Tracking:**d6".
func StripBold(line string) string {
	const escapable = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	var out strings.Builder
	for {
		i := strings.IndexAny(line, `*_\`)
		if i < 0 || i == len(line)-1 {
			return out.String() + line
		}
		out.WriteString(line[:i])
		switch pair := line[i : i+2]; {
		case pair == "**" || pair == "__":
			line = line[i+2:]
		case pair[0] == '\\' && strings.Contains(escapable, pair[1:]):
			out.WriteByte(pair[1])
			line = line[i+2:]
		default:
			out.WriteByte(pair[0])
			line = line[i+1:]
		}
	}
}
