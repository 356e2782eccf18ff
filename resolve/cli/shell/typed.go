package shell

import (
	"regexp"
	"slices"
	"strings"

	"skirmish/resolve/internal/text"
)

// token cuts a line of any of the four shells, and leaves each word as it was typed.
var token = regexp.MustCompile(strings.Join([]string{
	`(?P<skip>#.*|[\\` + "`" + `]\n|[\d*]?>&[\d-])`, // a comment, a line that goes on, or 2>&1
	`(?P<redirect>[\d&*]?>>?|<+)`,
	`(?P<end>&&|\|\||[;&\n])`,
	`(?P<pipe>\|&?\s*)`,
	`(?P<word>(?:'[^']*'|"(?:\\.|[^"])*"|\([^()]*\)|` + "`[^`\n]*`|`." + `|\\.|[^\s|&;<>()])+)`,
}, "|"))

// A stage is one command of a typed pipe.
type stage struct {
	words    []string
	appendTo string // the word after >>
}

// appendedTo is the FILE of a typed line that ends in ">> FILE" or "| tee -a FILE",
// or else "". It is not unquoted, so the shell will read it as it did before.
// In a line of several commands, the last must be the one that was played.
func appendedTo(typed, played string) string {
	pipe, isAlone := lastPipe(typed)
	plays := func(s stage) bool { return slices.Contains(s.words, played) }
	if len(pipe) == 0 || !isAlone && !slices.ContainsFunc(pipe, plays) {
		return ""
	}
	last := pipe[len(pipe)-1]
	file := last.appendTo
	if file == "" {
		file = teeAppendsTo(last.words)
	}
	if !text.Printable(file) {
		return ""
	}
	return file
}

// lastPipe gives the stages of a line's last command, and whether that is its only one.
func lastPipe(typed string) (pipe []stage, isAlone bool) {
	commands, ended, redirect := 0, true, ""
	for _, match := range token.FindAllStringSubmatch(typed, -1) {
		is := func(kind string) bool { return match[token.SubexpIndex(kind)] != "" }
		if is("skip") || is("end") {
			ended = ended || is("end")
			continue
		}
		if ended {
			pipe, commands, ended = []stage{{}}, commands+1, false
		}
		switch current := &pipe[len(pipe)-1]; {
		case is("pipe"):
			pipe, redirect = append(pipe, stage{}), ""
		case is("redirect"):
			redirect = match[0]
		case redirect == "":
			current.words = append(current.words, match[0])
		case strings.TrimLeft(redirect, "1&*") == ">>":
			current.appendTo, redirect = match[0], ""
		default:
			redirect = ""
		}
	}
	return pipe, commands == 1
}

var (
	tee        = regexp.MustCompile(`(?i)^(.*/)?tee(-object)?$`)
	appendFlag = regexp.MustCompile(`(?i)^(-[ip]*a[ip]*|--?app(end)?)$`)
)

// teeAppendsTo is the first file of tee -a, or of PowerShell's Tee-Object -Append.
func teeAppendsTo(words []string) string {
	if len(words) == 0 || !tee.MatchString(words[0]) || !slices.ContainsFunc(words, appendFlag.MatchString) {
		return ""
	}
	for i, word := range words[1:] {
		if !strings.HasPrefix(word, "-") && !strings.EqualFold(words[i], "-Encoding") {
			return word
		}
	}
	return ""
}
