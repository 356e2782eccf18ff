package unit

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/resolve/internal/text"
)

// A bullet stands in flat text where an item of a list, or a row of a table, begins.
const bullet = "•"

const softHyphen = "\u00ad"

// flatten makes a block plain text, whether it is a list or a table.
// Each line that it gives has only a Number, a Text and a Kind.
func flatten(lines []text.Line) (flat []text.Line) {
	var head []string // of the table that a row is in
	for i, line := range lines {
		content := ""
		followsGap := i > 0 && line.Number > lines[i-1].Number+1
		if followsGap || hasDivider(lines[i:]) {
			head = nil // Another table may begin here.
		}
		switch {
		case line.Kind == text.Row && headsColumns(lines[i:]):
			head = plainCells(line)
		case line.Kind == text.Row && headsPairs(lines[i:]):
		case line.Kind == text.Row:
			content = rowText(head, plainCells(line))
		case line.Kind == text.Divider:
		default:
			head = nil
			content = lineText(line, isInList(lines, i))
		}
		if content == "" {
			continue
		}
		if last := len(flat) - 1; last >= 0 {
			flat[last].Text, content = unhyphenated(flat[last].Text, content)
		}
		if strings.HasSuffix(strings.TrimSpace(line.Raw), softHyphen) {
			content += "-" // The line's Text has lost it.
		}
		flat = append(flat, text.Line{Number: line.Number, Text: content, Kind: line.Kind})
	}
	return flat
}

// unquoted reads what is in a quote as if it stood outside.
func unquoted(lines []text.Line) []text.Line {
	isQuoted := func(line text.Line) bool { return strings.HasPrefix(line.Text, ">") }
	if !slices.ContainsFunc(lines, isQuoted) {
		return lines
	}
	lines = slices.Clone(lines)
	for i, line := range lines {
		inner := strings.TrimLeft(line.Text, "> ")
		lines[i] = text.Line{Number: line.Number, Raw: line.Raw, Text: inner}
	}
	text.Classify(lines)
	return lines
}

// isInList tells an item from the "1)" that ends a wrapped "(AP 1)". A number needs another beside it.
func isInList(lines []text.Line, i int) bool {
	isNumbered := func(at int) bool {
		isItem := at >= 0 && at < len(lines) && lines[at].Kind == text.Item
		return isItem && text.HasDigit(lines[at].Text[:1])
	}
	if isNumbered(i) {
		return isNumbered(i-1) || isNumbered(i+1)
	}
	return lines[i].Kind == text.Item
}

// lineText is a line that is not in a table, with the usual bullet if it begins an entry.
func lineText(line text.Line, isInList bool) string {
	first, rest, _ := strings.Cut(line.Text, " ")
	switch {
	case line.Kind == text.Rule || strings.HasPrefix(line.Text, "```"):
		return ""
	case line.Kind == text.Heading:
		return bullet + plain(line.Content)
	case isInList:
		return bullet + plain(strings.TrimPrefix(line.Content, "name: "))
	case first == "desc:": // In the YAML of Obsidian's stat blocks, this follows "- name: Claws".
		return ": " + plain(rest)
	case dingbat.MatchString(line.Text):
		return bullet + plain(rest)
	}
	return plain(line.Text)
}

// dingbat finds a PDF's bullet that was pasted as the letter that it is in its font.
var dingbat = regexp.MustCompile(`^[lnoquvwzØü] \p{Lu}`)

// plain is a line without its markup.
// It drops every * and _, since emphasis may begin on one line and end on another.
func plain(line string) string {
	if !strings.ContainsAny(line, "*_[<&`~=%^'\\\ufb00\ufb01\ufb02") {
		return line // This spares a file of many plain lines the parser.
	}
	return text.Plain(leftovers.Replace(forumTags.ReplaceAllString(line, "")))
}

// forumTags are those of BBCode, the "[edit]" that is copied with a wiki's headings,
// and the "[!note]" of a callout.
var forumTags = regexp.MustCompile(
	`(?i)\[/?(?:[biu]|list|size|colou?r|font|url|quote|code|center|spoiler)(?:=[^\]]*)?\]` +
		`|\[ ?edit(?: \| edit source)? ?\]|\[!\w+\][+-]?`)

// leftovers are the markup that the parser of Markdown would leave.
var leftovers = strings.NewReplacer(
	"[*]", bullet, // a forum's bullet
	"'''", "", `\*`, "", `\_`, "", "*", "", "_", "", // the emphasis of a wiki and of Markdown
	"\ufb01", "fi", "\ufb02", "fl", "\ufb00", "ff", // the ligatures of a PDF
)

// unhyphenated joins a word that was split at a line's end.
func unhyphenated(above, below string) (string, string) {
	start, split := strings.CutSuffix(above, "-")
	last, _ := utf8.DecodeLastRuneInString(start)
	first, _ := utf8.DecodeRuneInString(below)
	if !split || !unicode.IsLetter(last) || !unicode.IsLower(first) {
		return above, below
	}
	end := strings.IndexByte(below+" ", ' ')
	return start + below[:end], below[end:]
}
