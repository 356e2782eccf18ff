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
	Rule    // a line of dashes or the like, which may underline a title
	Row     // of a table
	Divider // under the head of a table
)

// otherBullets are those of word processors.
const otherBullets = "•◦▪‣·–—●"

var (
	rulePattern = regexp.MustCompile(`^([-=*_ ]{3,}$` + // --- or * * *
		`|[` + otherBullets + `] - ?-[- ]*$` + // Its first dash has become a bullet.
		`|-[- ]{15}|\*[* ]{15}|_[_ ]{15})`) // A long rule may have words in it, as a banner does.
	itemPattern   = regexp.MustCompile(`^([-+*` + otherBullets + `]|\d{1,9}[.)])( |$)`)
	closingHashes = regexp.MustCompile(`(^| )#+$`)
)

// Classify says what each line is, by its Raw and its Text. It reads Markdown as a GM types it,
// and not as CommonMark has it: an unmarked line does not join the item above, and an indented
// one is not code.
func Classify(lines []Line) {
	for i := range lines {
		line := &lines[i]
		line.Kind = kindOf(lines, i)
		line.Content = line.Text
		switch line.Kind {
		case Row:
			line.Cells = cellsOf(line.Text)
		case Heading:
			title := strings.TrimLeft(line.Text, "#")
			line.Level = len(line.Text) - len(title)
			line.Content = strings.TrimSpace(closingHashes.ReplaceAllString(title, ""))
		case Item:
			_, line.Content, _ = strings.Cut(line.Text, " ")
		}
	}
}

// kindOf says what line i is, once the lines above it are known. The first case that fits decides.
func kindOf(lines []Line, i int) Kind {
	switch text := lines[i].Text; {
	case text == "":
		return Blank
	case isInTable(lines, i) && isDivider(text): // |---|---|
		return Divider
	case isInTable(lines, i): // | 1 | Mud |
		return Row
	case rulePattern.MatchString(text): // ---
		return Rule
	case text[0] == '>': // > A remark.
		return Quote
	case text[0] == '#': // ## French
		return Heading
	case itemPattern.MatchString(text): // "- Mud" or "1. Mud"
		return Item
	default:
		return Prose
	}
}

// isInTable tells a line of a table from one that just has a bar in it.
func isInTable(lines []Line, i int) bool {
	switch text := lines[i].Text; {
	case !strings.Contains(text, "|"):
		return false
	case text[0] == '|': // | 1 | Mud |
		return true
	case i > 0 && lines[i-1].InTable(): // "1 | Mud" under "---|---"
		return true
	default: // "d6 | Hazard" above "---|---"
		return i+1 < len(lines) && isDivider(lines[i+1].Text)
	}
}

func isDivider(text string) bool {
	return strings.Contains(text, "|") && strings.Trim(text, "|-:+= ") == ""
}

// cellsOf splits a row at each | that has no backslash before it.
func cellsOf(row string) []string {
	const escaped = "\x00" // No line has this character, since Lines refuses it.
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

// AsRow is the line as a row of a table, for a caller that knows it to be one.
func (l Line) AsRow() Line {
	return Line{
		Number: l.Number, Raw: l.Raw, Text: l.Text,
		Kind: Row, Content: l.Text, Cells: cellsOf(l.Text),
	}
}
