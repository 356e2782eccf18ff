package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Line is a line of a file.
type Line struct {
	Number int
	Raw    string // as it was saved
	Text   string // tidied, and without HTML comments

	Kind    Kind
	Level   int      // of a Heading: 2 for ##
	Content string   // the Text without the # of a Heading or the bullet of an Item
	Cells   []string // of a Row, each with its inline markup
}

// A LineError is what is wrong with a line of a file. Its text begins with the number.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("%d: %v", e.Line, e.Err) }

// ErrorAt makes a [LineError] of a message, which it formats as [fmt.Errorf] does.
func ErrorAt(line int, format string, args ...any) error {
	return LineError{line, fmt.Errorf(format, args...)}
}

// Lines gives the lines of a decoded file after any front matter, and what each is.
// One blank line stands for many.
func Lines(file string) (lines []Line, err error) {
	// A comment leaves its line ends behind, so that the lines after it keep their numbers.
	visible := htmlComment.ReplaceAllStringFunc(file, func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	number := 0
	for raw := range strings.Lines(file) {
		number++
		if !utf8.ValidString(raw) || strings.Contains(raw, "\x00") {
			return nil, ErrorAt(number,
				"this is not UTF-8 text; save the file again with the encoding UTF-8")
		}
		line := Line{Number: number, Raw: raw}
		line.Text, visible, _ = strings.Cut(visible, "\n")
		line.Text = Tidy(line.Text)
		followsText := len(lines) > 0 && lines[len(lines)-1].Text != ""
		if line.Text != "" || followsText {
			lines = append(lines, line)
		}
	}
	lines = lines[frontMatterLines(lines):]
	Classify(lines)
	return lines, nil
}

// htmlComment matches a whole comment, so one that is never closed stays as text.
var htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)

// frontMatterLines counts the lines up to the end of a file's front matter.
func frontMatterLines(lines []Line) int {
	if len(lines) == 0 || lines[0].Text != "---" {
		return 0
	}
	inside := lines[1:]
	end := slices.IndexFunc(inside, func(line Line) bool {
		return line.Text == "---" || line.Text == "..."
	})
	if end < 0 || !isFrontMatter(inside[:end]) {
		return 0
	}
	return end + 2
}

// isFrontMatter tells front matter from ordinary text, which may stand between two rules as well.
func isFrontMatter(lines []Line) bool {
	var content []string
	for _, line := range lines {
		if line.Text != "" && line.Text[0] != '#' {
			content = append(content, line.Text)
		}
	}
	switch {
	case len(content) == 0:
		return true
	case strings.IndexAny(content[0], "-*+|0123456789"+otherBullets) == 0: // - Mud
		return false
	case len(content) == 1: // draft
		return true
	default: // Several lines need a key, as in "tags: swamp".
		return strings.Contains(strings.Join(content, ""), ":")
	}
}
