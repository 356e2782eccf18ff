package text

import (
	"regexp"
	"strings"
)

// A Kind is what a line is in Markdown.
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

// otherBullets are those of word processors.
const otherBullets = "•◦▪‣·–—●"

var (
	// A rule may follow a bullet. A long one may have words in it, as a banner does.
	rulePattern = regexp.MustCompile(
		`^([-=*_ ]{3,}$|[` + otherBullets + `] - ?-[- ]*$|-[- ]{15}|\*[* ]{15}|_[_ ]{15})`)
	itemPattern   = regexp.MustCompile(`^([-+*` + otherBullets + `]|\d{1,9}[.)])( |$)`)
	closingHashes = regexp.MustCompile(`(^| )#+$`)
)

// Classify says what each line is, by its Raw and its Text. It reads Markdown as a GM types it, and not
// as CommonMark has it: an unmarked line does not join the item above, and an indented one is not code.
func Classify(lines []Line) {
	isDivider := func(i int) bool {
		return i < len(lines) && strings.Contains(lines[i].Text, "|") && strings.Trim(lines[i].Text, "|-:+= ") == ""
	}
	for i := range lines {
		line := &lines[i]
		if line.Text == "" {
			line.Kind = Blank
			continue
		}
		line.Kind, line.Content = Prose, line.Text
		inTable := strings.Contains(line.Text, "|") &&
			(line.Text[0] == '|' || i > 0 && lines[i-1].InTable() || isDivider(i+1))
		switch {
		case inTable && isDivider(i):
			line.Kind = Divider
		case inTable:
			line.Kind, line.Cells = Row, cellsOf(line.Text)
		case rulePattern.MatchString(line.Text):
			line.Kind = Rule
		case line.Text[0] == '>':
			line.Kind = Quote
		case line.Text[0] == '#':
			title := strings.TrimLeft(line.Text, "#")
			line.Kind, line.Level = Heading, len(line.Text)-len(title)
			line.Content = strings.TrimSpace(closingHashes.ReplaceAllString(title, ""))
		case itemPattern.MatchString(line.Text):
			line.Kind = Item
			_, line.Content, _ = strings.Cut(line.Text, " ")
		}
	}
}

// cellsOf splits a row at each | that has no backslash before it.
func cellsOf(row string) []string {
	const escaped = "\x00" // which Lines has refused
	cells := strings.Split(strings.ReplaceAll(strings.TrimPrefix(row, "|"), `\|`, escaped), "|")
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.TrimSpace(cell), escaped, `\|`)
	}
	return cells
}

// InTable reports whether the line is part of a table.
func (l Line) InTable() bool { return l.Kind == Row || l.Kind == Divider }

// Indent is how far in the line begins. A tab counts as four spaces.
func (l Line) Indent() int {
	margin := l.Raw[:len(l.Raw)-len(strings.TrimLeft(l.Raw, " \t"))]
	return len(margin) + 3*strings.Count(margin, "\t")
}
