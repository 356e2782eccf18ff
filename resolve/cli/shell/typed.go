package shell

import (
	"regexp"
	"slices"
	"strings"
)

// token cuts a line of any of the four shells, and leaves each word as it was typed.
var token = regexp.MustCompile(strings.Join([]string{
	`(?P<skip>#.*|[\\` + "`" + `]\n|[\d*]?>&[\d-])`, // a comment, a line that goes on, or 2>&1
	`(?P<redirect>[\d&*]?>[>|]?|<+)`,
	`(?P<end>&&|\|\||[;&\n])`,
	`(?P<pipe>\|&?\s*)`,
	`(?P<word>(?:'[^']*'|"(?:\\.|[^"])*"|\([^()]*\)|` + "`[^`\n]*`|`." + `|\\.|[^\s|&;<>()])+)`,
}, "|"))

// A pipeline is one command of a typed line, or several with bars between them.
type pipeline []stage

// A stage is one command of a pipeline. Its words keep their quotes.
type stage struct {
	words   []string
	output  string // the word after > or >>
	appends bool   // whether the redirection was >>
}

// parseTyped cuts a typed line into the pipelines that run one after another.
func parseTyped(typed string) (line []pipeline) {
	ended := true
	redirect := ""
	for _, match := range token.FindAllStringSubmatch(typed, -1) {
		is := func(kind string) bool { return match[token.SubexpIndex(kind)] != "" }
		if is("skip") || is("end") {
			ended = ended || is("end")
			continue
		}
		if ended {
			line = append(line, pipeline{{}})
			ended = false
		}
		pipe := &line[len(line)-1]
		switch {
		case is("pipe"):
			*pipe = append(*pipe, stage{})
		case is("redirect"):
			redirect = match[0]
			continue
		default:
			(*pipe)[len(*pipe)-1].add(redirect, match[0])
		}
		redirect = ""
	}
	return line
}

// add takes a word, and the redirection before it if there is one.
func (s *stage) add(redirect, word string) {
	switch operator := strings.TrimLeft(redirect, "1&*"); operator {
	case "":
		s.words = append(s.words, word)
	case ">", ">|", ">>":
		s.output = word
		s.appends = operator == ">>"
	}
}

// command is the first word in lower case, without its folder.
func (s stage) command() string {
	if len(s.words) == 0 {
		return ""
	}
	return strings.ToLower(s.words[0][strings.LastIndexAny(s.words[0], `/\`)+1:])
}

// is reports whether the stage runs one of these commands.
func (s stage) is(commands ...string) bool { return slices.Contains(commands, s.command()) }
