package text

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	tables "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"
)

// A Kind is what Markdown takes a line for.
type Kind int

// The kinds of line.
const (
	Blank Kind = iota
	Prose
	Heading
	Item // of a list
	Quote
	Rule    // or the underline of a title
	Row     // of a table
	Divider // under the head of a table
)

// blockParser knows no code blocks, since a GM's file has none: indented or
// fenced lines are read like any others.
var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.New(parser.WithDefaultParsers(false), parser.WithExtensions(extension.NewTableParser()),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewThematicBreakParser(), 1),
			util.Prioritized(parser.NewListParser(), 2),
			util.Prioritized(parser.NewListItemParser(), 3),
			util.Prioritized(parser.NewATXHeadingParser(), 4),
			util.Prioritized(parser.NewBlockquoteParser(), 5),
			util.Prioritized(parser.NewParagraphParser(), 6),
		))
})

// MarkBlocks fills in what each line is, from its Raw and its Text.
func MarkBlocks(lines []Line) {
	source, starts := commonMark(lines)
	// The walk cannot fail, since its function does not.
	_ = ast.Walk(blockParser().Parse(source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if i := sort.SearchInts(starts, node.Pos()+1) - 1; entering && i >= 0 {
			lines[i].mark(node, source)
		}
		return ast.WalkContinue, nil
	})
}

// mark takes the outermost block that begins on the line, and leaves the rest of it as text.
func (l *Line) mark(node ast.Node, source []byte) {
	if cell, ok := node.(*tables.TableCell); ok && cell.Parent().Kind() == tables.KindTableRow {
		l.Cells = append(l.Cells, sourceOf(cell, source))
	}
	if l.Kind != Prose {
		return
	}
	switch node := node.(type) {
	case *ast.Heading:
		l.Kind, l.Depth, l.Content = Heading, node.Level, sourceOf(node, source)
	case *ast.ListItem:
		l.Kind = Item
		_, l.Content, _ = strings.Cut(l.Text, " ")
		for outer := node.Parent(); outer != nil; outer = outer.Parent() {
			if outer.Kind() == ast.KindListItem {
				l.Depth++
			}
		}
	case *ast.Blockquote:
		l.Kind = Quote
	case *ast.ThematicBreak:
		l.Kind = Rule
	}
}

func sourceOf(block ast.BlockNode, source []byte) (content string) {
	for _, segment := range block.Source() {
		content += segment.Str(source)
	}
	return strings.TrimSpace(content)
}

// commonMark writes lines as a GM types them in the Markdown that they stand
// for, and says where each begins. A blank line parts them, or CommonMark would
// join an unmarked line to the one above.
func commonMark(lines []Line) (source []byte, starts []int) {
	columns, inList := 0, false // the width of the table being written; whether a list may be open
	for i := range lines {
		line := &lines[i]
		line.Kind, line.Content = roughKind(lines, i), line.Text
		if line.Kind == Row {
			row := "|" + strings.TrimPrefix(line.Text, "|") + " |"
			// A head for each width, since a table may lack one and no row may lose a cell.
			if width := strings.Count(row, "|") - strings.Count(row, `\|`) - 1; width != columns {
				source = fmt.Appendf(source, "\n%s|\n%[1]s|\n", strings.Repeat("|:-", width))
				columns = width
			}
			starts, source = append(starts, len(source)), append(source, row+"\n"...)
			continue
		}
		starts = append(starts, len(source))
		if line.Kind != Prose {
			continue
		}
		isMarked := line.mayBeMarked()
		if isMarked || inList { // all that other prose can do is end a list
			source = append(source, "\n"+line.strict()+"\n"...)
		}
		columns, inList = 0, isMarked || inList && line.Indent() > 0
	}
	return source, starts
}

// mayBeMarked is false for a line that begins with a word, bold or not.
func (l Line) mayBeMarked() bool {
	first, _, _ := strings.Cut(l.Text, " ")
	return first[0] == '#' || first[0] == '>' || !strings.ContainsFunc(first, unicode.IsLetter)
}

// roughKind finds the blank lines and the tables, and leaves the rest as Prose.
func roughKind(lines []Line, i int) Kind {
	isDivider := func(i int) bool {
		return i < len(lines) && strings.Contains(lines[i].Text, "|") && strings.Trim(lines[i].Text, "|-:+= ") == ""
	}
	inTable := i > 0 && lines[i-1].InTable() || isDivider(i+1) || strings.HasPrefix(lines[i].Text, "|")
	switch {
	case lines[i].Text == "":
		return Blank
	case !inTable || !strings.Contains(lines[i].Text, "|"):
		return Prose
	case isDivider(i):
		return Divider
	}
	return Row
}

// InTable reports whether the line is part of a table.
func (l Line) InTable() bool { return l.Kind == Row || l.Kind == Divider }

// otherBullets are those of word processors.
const otherBullets = "•◦▪‣·–—●"

// strict is the line with marks that CommonMark knows.
func (l Line) strict() string {
	const (
		deepest   = 3  // any more would be code
		markBytes = 16 // the rest cannot change the line's kind, and goldmark is slow on many marks in a row
	)
	if len(l.Text) >= 3 && strings.Trim(l.Text, "-=*_ ") == "" {
		return "***"
	}
	if title := strings.TrimLeft(l.Text, "#"); title != l.Text {
		return strings.Repeat("#", min(len(l.Text)-len(title), 6)) + " " + title
	}
	line := l.Text
	marker, item, _ := strings.Cut(line, " ")
	if utf8.RuneCountInString(marker) == 1 && strings.Contains(otherBullets, marker) {
		line = "- " + item
	}
	return strings.Repeat(" ", min(l.Indent(), deepest)) + line[:min(len(line), markBytes)]
}

// Indent is how far in the line begins.
func (l Line) Indent() int {
	margin := l.Raw[:len(l.Raw)-len(strings.TrimLeft(l.Raw, " \t"))]
	return len(margin) + 3*strings.Count(margin, "\t")
}
