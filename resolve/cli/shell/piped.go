package shell

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"skirmish/resolve/cli/report/layout"
	"skirmish/resolve/internal/text"
)

// Piped is what an earlier stage of a pipe wrote.
type Piped struct {
	Format layout.Format
	Body   string // the text to be copied through
	// Last is the last line, with any add: or notes: line above it. It is empty
	// in JSON, where each object is a whole result.
	Last  string
	Notes string   // the file that has the ending already, if the input names one
	Next  []string // the words to go on with, or nil if the skirmish is over
}

// ParsePiped reads the last line of input. That line is never run.
func ParsePiped(input string) (Piped, error) {
	input = strings.TrimRight(input, " \t\n")
	if input == "" {
		return Piped{}, errors.New("the piped input is empty; did an earlier command fail?")
	}
	if !isSafeToCopy(input) {
		return Piped{}, errors.New(
			"the piped input is not UTF-8 text, or holds a control character")
	}
	start := strings.LastIndexByte(input, '\n') + 1
	last := input[start:]
	notes := ""
	for start > 0 {
		above := strings.LastIndexByte(input[:start-1], '\n') + 1
		if file, ok := strings.CutPrefix(input[above:start-1], notesMarker); ok {
			notes = file
		} else if !strings.HasPrefix(input[above:], addMarker) {
			break
		}
		start = above
	}
	piped := Piped{
		Format: layout.PlainText,
		Body:   input[:start],
		Last:   input[start:] + "\n",
		Notes:  notes,
	}
	var err error
	if strings.HasPrefix(last, "{") {
		piped = Piped{Format: layout.JSON, Body: input + "\n"}
		piped.Next, piped.Notes, err = readJSON(last)
	} else if _, format, ok := CutDone(last); ok {
		piped.Format = format
	} else if command, format, ok := CutNext(last); ok {
		piped.Format = format
		piped.Next, err = WordsOf(command)
	} else {
		err = errors.New(`it is no "next:" line; was --no-next given earlier in the pipe?`)
	}
	if err != nil {
		return Piped{}, fmt.Errorf("the piped input ends in %.40q: %w", last, err)
	}
	return piped, nil
}

// CutNext is the inverse of [NextLine], as far as the text of the command.
func CutNext(line string) (command string, _ layout.Format, ok bool) {
	return cutLastLine(line, nextMarker, "`")
}

// CutDone is the inverse of [DoneLine].
func CutDone(line string) (summary string, _ layout.Format, ok bool) {
	return cutLastLine(line, doneMarker, "*")
}

// cutLastLine gives what follows a marker, without the signs that Markdown has round it.
func cutLastLine(line, marker, sign string) (rest string, _ layout.Format, ok bool) {
	rest, ok = strings.CutPrefix(line, marker)
	if strings.HasPrefix(rest, sign) {
		return strings.Trim(rest, sign), layout.Markdown, ok
	}
	return rest, layout.PlainText, ok
}

// Values are those that the next command gives a flag.
func (p Piped) Values(flag string) (values []string) {
	for i, word := range p.Next {
		value, isJoined := strings.CutPrefix(word, "--"+flag+"=")
		followsFlag := i > 0 && p.Next[i-1] == "--"+flag
		if isJoined || followsFlag {
			values = append(values, value)
		}
	}
	return values
}

// WithWords is the same text, with more words at the end of its next command.
func (p Piped) WithWords(words []string) Piped {
	if p.Next == nil || len(words) == 0 {
		return p
	}
	p.Next = slices.Concat(p.Next, words)
	if p.Format != layout.JSON {
		p.Last = p.Last[:lastLineStart(p.Last)] + NextLine(p.Next, p.Format)
		return p
	}
	start := lastLineStart(p.Body)
	var object struct{ Next json.RawMessage }
	_ = json.Unmarshal([]byte(p.Body[start:]), &object) // ParsePiped has read it already.
	next, _ := json.Marshal(p.Next)                     // Strings always marshal.
	p.Body = p.Body[:start] + strings.Replace(p.Body[start:], string(object.Next), string(next), 1)
	return p
}

// lastLineStart is the offset of the last line of a text that ends in a line break.
func lastLineStart(lines string) int {
	return strings.LastIndexByte(lines[:len(lines)-1], '\n') + 1
}

// Story is the copied text without its colours.
func (p Piped) Story() string {
	parts := strings.Split(p.Body, "\x1b[")
	for i := 1; i < len(parts); i++ {
		_, parts[i], _ = strings.Cut(parts[i], "m")
	}
	return strings.Trim(strings.Join(parts, ""), "\n")
}

// isSafeToCopy allows no control characters but line ends, tabs and colours.
func isSafeToCopy(input string) bool {
	isAllowed := func(r rune) bool { return r == '\n' || r == '\t' }
	for i, part := range strings.Split(input, "\x1b[") {
		if i > 0 && !strings.HasPrefix(strings.TrimLeft(part, "0123456789;"), "m") {
			return false
		}
		for field := range strings.FieldsFuncSeq(part, isAllowed) {
			if !text.Printable(field) {
				return false
			}
		}
	}
	return true
}

// maxCommandBytes refuses a huge command before it is cut into words, which
// would take many times its size in memory.
const maxCommandBytes = 64 << 10

var errLongCommand = errors.New("its command is too long: 64 KiB at most")

// WordsOf is the inverse of [Command].
func WordsOf(command string) ([]string, error) {
	if len(command) > maxCommandBytes {
		return nil, errLongCommand
	}
	words, err := shellquote.Split(command)
	if err != nil {
		return nil, err
	}
	if len(words) < 2 || words[0] != Program {
		return nil, errors.New("it is no " + Program + " command")
	}
	return words[1:], nil
}

func readJSON(object string) (words []string, notes string, err error) {
	var result struct {
		Next  json.RawMessage
		End   *struct{}
		Notes string
	}
	err = json.Unmarshal([]byte(object), &result)
	if len(result.Next) > maxCommandBytes {
		return nil, "", errLongCommand
	}
	if err == nil && result.Next != nil {
		err = json.Unmarshal(result.Next, &words)
	}
	switch {
	case err == nil && len(words) > 0:
		return words, result.Notes, nil
	case err == nil && result.End != nil:
		return nil, result.Notes, nil
	}
	return nil, "", errors.New(`it is no JSON result with a "next" or an "end"`)
}
